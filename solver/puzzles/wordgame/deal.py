"""New and daily Word Games. Each starts from a familiar word, and is checked by the solver."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial

from solver.errors import InputError
from solver.letters import VOWELS
from solver.lexicon import Lexicon
from solver.play.challenge import is_common, wanted
from solver.play.classroom import jumbled
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.seeded_random import SeededRandom
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import RULE_SETS, Puzzle, Rule, Scoring, read_puzzle, rule_set_named
from solver.puzzles.wordgame.sources import NO_BEE, RACKS

# How many common words there are. Where one long word is all it takes, more of them make it easier.
WORDS_TO_FIND = {EASY: range(8, 16), MEDIUM: range(16, 36), HARD: range(36, 61)}
_WORDS_TO_CHOOSE_FROM = {EASY: range(110, 1000), MEDIUM: range(70, 110), HARD: range(1, 70)}
_LONGEST_SOURCE = {EASY: 7, MEDIUM: 8, HARD: 9}
_DAILY_BEE_WORDS = range(28, 29)
_COUNTDOWN_VOWELS = range(3, 6)  # of nine letters, which leaves four consonants or more


def new_wordgames(
    random: SeededRandom,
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
    sources = [word for word in RACKS if _is_suitable(word, rule_set.name, difficulty)]
    while True:
        misses: list[tuple[int, WordGame]] = []
        for puzzle in _puzzles_from(random.shuffled(sources), read, sizes, random, lexicon):
            game = WordGame(puzzle, lexicon)
            size = len(wanted(game, ()))
            if size in sizes:
                yield game
            if size:
                misses.append((_distance(size, sizes), game))
        if not misses:
            raise InputError("No new puzzle has any common word under these rules and words.", "rules")
        nearest = min(distance for distance, _ in misses)
        yield from (game for distance, game in misses if distance == nearest > 0)


def _is_suitable(source: str, rules: str, difficulty: Difficulty) -> bool:
    rule_set = RULE_SETS[rules]
    if rule_set.tiles is None:
        return len(source) <= _LONGEST_SOURCE[difficulty]
    if rule_set.scoring is Scoring.LONGEST and sum(map(source.count, VOWELS)) not in _COUNTDOWN_VOWELS:
        return False
    return rule_set.tiles == len(source if Rule.REPEATS in rule_set.forbids else set(source))


def _distance(size: int, sizes: range) -> int:
    return max(0, sizes[0] - size, size - sizes[-1])


def _puzzles_from(
    sources: Iterable[str],
    read: Callable[[str], Puzzle],
    sizes: range,
    random: SeededRandom,
    lexicon: Lexicon,
) -> Iterator[Puzzle]:
    for source in sources:
        if not lexicon.may_ask(source):  # the lists of hidden words are the user's to edit
            continue
        puzzle = read(source)
        if puzzle.rules.tiles:  # in these games the source word is the prize, so it is hidden
            if Rule.REPEATS in puzzle.rules.forbids:
                puzzle = read(jumbled(puzzle.letters, random, lexicon.facts))
            else:
                puzzle = read(_bee_tiles("".join(random.shuffled(puzzle.letters)), sizes, random, lexicon))
            if puzzle.letters in lexicon:
                continue
        yield puzzle


def _bee_tiles(letters: str, sizes: range, random: SeededRandom, lexicon: Lexicon) -> str:
    """The letters jumbled, after the first centre that leaves nearest to so many common words."""
    words = [word for word in lexicon.search(only=letters, min_length=4) if is_common(word, lexicon)]
    centre = min(letters, key=lambda letter: _distance(sum(letter in word for word in words), sizes))
    return jumbled(centre + letters.replace(centre, ""), random, lexicon.facts, keep=0)


def daily_wordgame(day: date, lexicon: Lexicon) -> WordGame:
    """A classic game."""
    by_letters = {"".join(sorted(word)): word for word in RACKS if len(word) in (7, 8)}  # no two anagrams
    source = _source_for(day, list(by_letters.values()))
    return WordGame(read_puzzle(source), lexicon)


def daily_bee(day: date, lexicon: Lexicon) -> WordGame:
    """A Bee whose source word is a pangram."""
    letter_sets = set(map(_distinct_letters, RACKS)) - set(map(_distinct_letters, NO_BEE))
    letters = _source_for(day, sorted(each for each in letter_sets if len(each) == RULE_SETS["bee"].tiles))
    tiles = _bee_tiles(letters, _DAILY_BEE_WORDS, SeededRandom("bee", day), lexicon)
    return WordGame(read_puzzle(tiles, rules="bee"), lexicon)


def _distinct_letters(word: str) -> str:
    return "".join(sorted(set(word)))


def _source_for(day: date, sources: Sequence[str]) -> str:
    """The sources take turns, so none returns until all have had theirs."""
    return SeededRandom("daily").shuffled(sources)[day.toordinal() % len(sources)]
