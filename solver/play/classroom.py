"""Keeping jumbled letters fit for a classroom, where pupils will spot a rude word anywhere inside them."""

from solver.lexicon.facts import Facts
from solver.play.seeded_random import SeededRandom

_SHORTEST = 3
_SHUFFLES = 50


def spells_offence(text: str, facts: Facts) -> bool:
    """Whether any run of these letters is an offensive word."""
    return not facts.offensive_words.isdisjoint(_runs(text))


def spells_anything_rude(text: str, facts: Facts) -> bool:
    """The stricter test, for letters that we are free to put in another order: mild words count too."""
    return spells_offence(text, facts) or not facts.mild_words.isdisjoint(_runs(text))


def _runs(text: str) -> list[str]:
    return [text[start:end] for start in range(len(text)) for end in range(start + _SHORTEST, len(text) + 1)]


def jumbled(letters: str, random: SeededRandom, facts: Facts, *, keep: int | None = None) -> str:
    """The letters in another, harmless order, if one can be found. The letter at `keep` stays where it is."""
    for _ in range(_SHUFFLES):
        tiles = random.shuffled(letter for place, letter in enumerate(letters) if place != keep)
        if keep is not None:
            tiles.insert(keep, letters[keep])
        order = "".join(tiles)
        if order != letters and not spells_anything_rude(order, facts):
            return order
    return letters
