"""New and daily Scrambled Scrabble. Each starts from a familiar word, and is fit for a classroom."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import combinations

from solver.letters import ALPHABET, VOWELS
from solver.lexicon.facts import Facts
from solver.play.classroom import spells_anything_rude
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.seeded_random import SeededRandom
from solver.puzzles.scrambled.solve import GAP, Scrambled, solve_scrambled
from solver.puzzles.scrambled.sources import ALTERNATING
from solver.puzzles.scrambled.ties import tied_words

_TARGET_LENGTHS = {EASY: range(4, 6), MEDIUM: range(6, 8), HARD: range(8, 11)}
_SLOTS = {EASY: 2, MEDIUM: 4, HARD: 6}
_IMPOSSIBLE_IN_TWELVE = {EASY: 0, MEDIUM: 2, HARD: 3}
_DAILY_TRIES = 30
_CONSONANTS = [letter for letter in ALPHABET if letter not in VOWELS]


def new_scrambled(
    random: SeededRandom,
    facts: Facts,
    difficulty: Difficulty,
    *,
    y_vowel: bool = False,
    scale: str = "alphabet",
) -> Scrambled:
    """A word with slots in it, and a bank of as many letters, Z to A. Beyond easy, some cannot be done."""
    sources = _sources_for(difficulty)
    possible = random.below(12) >= _IMPOSSIBLE_IN_TWELVE[difficulty]
    while True:
        source = random.pick(sources)
        slots = random.shuffled(range(len(source)))[: _SLOTS[difficulty]]
        puzzle = solve_scrambled(
            *_dealt(source, slots, random, possible=possible), y_vowel=y_vowel, scale=scale
        )
        if _is_sound(puzzle, facts, possible=possible):
            return puzzle


def daily_scrambled(day: date, facts: Facts) -> Scrambled:
    """A hard puzzle. The source words take turns, and each has its slots elsewhere when it comes round."""
    sources, random = SeededRandom("daily").shuffled(_sources_for(HARD)), SeededRandom("scrambled", day)
    cycle, place = divmod(day.toordinal(), len(sources))
    source = sources[place]
    layouts = SeededRandom(source).shuffled(combinations(range(len(source)), _SLOTS[HARD]))
    possible = random.below(12) >= _IMPOSSIBLE_IN_TWELVE[HARD]
    for _ in range(_DAILY_TRIES):
        slots = random.shuffled(layouts[cycle % len(layouts)])
        puzzle = solve_scrambled(*_dealt(source, slots, random, possible=possible))
        if _is_sound(puzzle, facts, possible=possible):
            return puzzle
    return new_scrambled(random, facts, HARD)  # that target suggests a rude word, or can always be filled


def _sources_for(difficulty: Difficulty) -> list[str]:
    return [word for word in ALTERNATING if len(word) in _TARGET_LENGTHS[difficulty]]


def _dealt(source: str, slots: Sequence[int], random: SeededRandom, *, possible: bool) -> tuple[str, str]:
    """A target, and a bank with its missing letters: all of them or, to make it impossible, all but one."""
    target = "".join(GAP if place in slots else letter for place, letter in enumerate(source))
    tiles = [source[place] for place in slots[0 if possible else 1 :]]
    while len(tiles) < len(source):
        tiles.append(random.pick(_CONSONANTS if random.below(5) < 3 else sorted(VOWELS)))
    return target, "".join(sorted(tiles, reverse=True))


def _is_sound(puzzle: Scrambled, facts: Facts, *, possible: bool) -> bool:
    return (puzzle.word is not None) == possible and not puzzle.clash and _is_harmless(puzzle, facts)


def _is_harmless(puzzle: Scrambled, facts: Facts) -> bool:
    """Nothing offensive is in the bank or in any best word, or suggested by the target."""
    shown = [puzzle.bank, puzzle.target, *tied_words(puzzle)]
    suggested = map(re.compile(puzzle.target.replace(GAP, ".")).fullmatch, facts.offensive_words)
    return not any(suggested) and not any(spells_anything_rude(text, facts) for text in shown)
