"""New puzzles. Each starts from something familiar, is checked by the solver and is fit for a classroom."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import partial

from solver.errors import InputError
from solver.letters import ALPHABET, VOWELS, letters_of
from solver.lexicon import Lexicon
from solver.lexicon.facts import Facts
from solver.play.challenges import HUNT_GOAL, ValueHunt, WordGame, wanted
from solver.play.classroom import jumbled, spells_offence
from solver.play.dice import Dice
from solver.play.sources import ALTERNATING, RACKS
from solver.puzzles.names.solve import Name
from solver.puzzles.scrambled.solve import GAP, Scrambled, solve_scrambled
from solver.puzzles.scrambled.ties import tied_words
from solver.puzzles.wordgame.rules import RULE_SETS, Puzzle, Rule, Scoring, read_puzzle, rule_set_named


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


EASY, MEDIUM, HARD = Difficulty

# How many common words there are. Where one long word is all it takes, more of them make it easier.
WORDS_TO_FIND = {EASY: range(8, 16), MEDIUM: range(16, 36), HARD: range(36, 61)}
_WORDS_TO_CHOOSE_FROM = {EASY: range(110, 1000), MEDIUM: range(70, 110), HARD: range(1, 70)}
_LONGEST_SOURCE = {EASY: 7, MEDIUM: 8, HARD: 9}

_TARGET_LENGTHS = {EASY: range(4, 6), MEDIUM: range(6, 8), HARD: range(8, 11)}
_SLOTS = {EASY: 2, MEDIUM: 4, HARD: 6}
_IMPOSSIBLE_IN_TWELVE = {EASY: 0, MEDIUM: 2, HARD: 3}
_CONSONANTS = [letter for letter in ALPHABET if letter not in VOWELS]

_HUNT_VALUES = {
    "alphabet": {EASY: range(25, 46), MEDIUM: range(50, 91), HARD: range(100, 141)},
    "scrabble": {EASY: range(5, 9), MEDIUM: range(10, 16), HARD: range(18, 25)},
}
NAMES_ASKED = {EASY: 3, MEDIUM: 5, HARD: 8}
_NAME_LENGTHS = {EASY: range(1, 5), MEDIUM: range(5, 7), HARD: range(7, 1000)}
_NAMES_SAMPLED = 400
_FAMILIAR_NAMES = 600
_LOADED_NAMES = ("jesus", "johnny", "randy", "willie")


def new_wordgames(
    dice: Dice,
    lexicon: Lexicon,
    difficulty: Difficulty,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    allow: Sequence[str] = (),
    forbid: Sequence[str] = (),
) -> Iterator[WordGame]:
    """Word Games without end. No source word returns until the others have had their turn.

    If changed rules or an unusual list leave no puzzle of this difficulty, the nearest ones are used.
    """
    rule_set = rule_set_named(rules)
    sizes = (_WORDS_TO_CHOOSE_FROM if rule_set.scoring is Scoring.LONGEST else WORDS_TO_FIND)[difficulty]
    read = partial(read_puzzle, rules=rules, min_length=min_length, allow=allow, forbid=forbid)
    sources = [word for word in RACKS if _suits(word, rule_set.name, difficulty)]
    while True:
        misses: list[tuple[int, WordGame]] = []
        for game in _games_from(dice.shuffled(sources), read, dice, lexicon):
            size = len(wanted(game, ()))
            if size in sizes:
                yield game
            if size:
                misses.append((max(0, sizes[0] - size, size - sizes[-1]), game))
        if not misses:
            raise InputError("No new puzzle has any common word under these rules and words.", "rules")
        nearest = min(distance for distance, _ in misses)
        yield from (game for distance, game in misses if distance == nearest > 0)


def _suits(source: str, rules: str, difficulty: Difficulty) -> bool:
    rule_set = RULE_SETS[rules]
    if rule_set.tiles is None:
        return len(source) <= _LONGEST_SOURCE[difficulty]
    return rule_set.tiles == len(source if Rule.REPEATS in rule_set.forbids else set(source))


def _games_from(
    sources: Iterable[str], read: Callable[[str], Puzzle], dice: Dice, lexicon: Lexicon
) -> Iterator[WordGame]:
    for source in sources:
        if lexicon.facts.is_offensive(source):  # the list of offensive words is the user's to edit
            continue
        puzzle = read(source)
        if puzzle.rules.tiles:  # in these games the source word is the prize, so it is hidden
            puzzle = read(jumbled(puzzle.letters, dice, lexicon.facts))
            if puzzle.letters in lexicon:
                continue
        yield WordGame(puzzle, lexicon)


def new_scrambled(
    dice: Dice, facts: Facts, difficulty: Difficulty, *, y_vowel: bool = False, scale: str = "alphabet"
) -> Scrambled:
    """A word with slots in it, and a bank of as many letters, Z to A. Beyond easy, some cannot be done."""
    sources = [word for word in ALTERNATING if len(word) in _TARGET_LENGTHS[difficulty]]
    possible = dice.below(12) >= _IMPOSSIBLE_IN_TWELVE[difficulty]
    while True:
        source = dice.pick(sources)
        slots = dice.shuffled(range(len(source)))[: _SLOTS[difficulty]]
        target = "".join(GAP if place in slots else letter for place, letter in enumerate(source))
        tiles = [source[place] for place in slots[0 if possible else 1 :]]
        while len(tiles) < len(source):
            tiles.append(dice.pick(_CONSONANTS if dice.below(5) < 3 else sorted(VOWELS)))
        puzzle = solve_scrambled(target, "".join(sorted(tiles, reverse=True)), y_vowel=y_vowel, scale=scale)
        if (puzzle.word is not None) == possible and not puzzle.clash and _is_harmless(puzzle, facts):
            return puzzle


def _is_harmless(puzzle: Scrambled, facts: Facts) -> bool:
    """Nothing offensive is in the bank or in any best word, or suggested by the target."""
    shown = [puzzle.bank, puzzle.target, *tied_words(puzzle)]
    suggested = map(re.compile(puzzle.target.replace(GAP, ".")).fullmatch, facts.offensive_words)
    return not any(suggested) and not any(spells_offence(text, facts) for text in shown)


def new_hunt(dice: Dice, lexicon: Lexicon, difficulty: Difficulty, *, scale: str = "alphabet") -> ValueHunt:
    """A value that enough common words have."""
    for value in dice.shuffled(_HUNT_VALUES[scale][difficulty]):
        hunt = ValueHunt(value, lexicon, scale)
        if hunt.goal == HUNT_GOAL and value != 69:  # a class would not get past that one
            return hunt
    raise InputError("Too few common words are in this word list for a new hunt.", "value")


def pick_names(dice: Dice, names: Sequence[Name], difficulty: Difficulty, how_many: int) -> list[int]:
    """The positions, from 0, of different names: short ones if easy, long ones if hard."""
    positions: Iterable[int] = range(len(names))
    if len(names) > _NAMES_SAMPLED:
        positions = [dice.below(len(names)) for _ in range(_NAMES_SAMPLED)]
    distinct = {letters_of(names[position]): position for position in positions}
    distinct.pop("", None)
    suited_first = sorted(
        dice.shuffled(distinct), key=lambda name: len(name) not in _NAME_LENGTHS[difficulty]
    )
    return [distinct[name] for name in suited_first[:how_many]]


def familiar_names(census: Sequence[Name], facts: Facts) -> list[Name]:
    """The commonest of the census's names, less any that a class would snigger at."""
    return [name.title() for name in census[:_FAMILIAR_NAMES] if _is_plain_name(name.lower(), facts)]


def _is_plain_name(name: str, facts: Facts) -> bool:
    return name not in _LOADED_NAMES and not spells_offence(name, facts)
