"""Which Wordle guess to make next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest

from solver.letters import ALPHABET
from solver.lexicon import Level, Lexicon
from solver.lexicon.index import WordIndex, WordSet
from solver.puzzles.finder.wordle.colours import Guess

_SHORTLIST_WORK = 100_000  # guesses times candidates
_SHORTEST_LIST = 200


@dataclass(frozen=True)
class Suggestion:
    """A guess, and how many candidates it leaves, on average and at worst. A win leaves none."""

    word: str
    average: float
    worst: int
    could_win: bool


def suggestions(
    words: Sequence[str], lexicon: Lexicon, most: int = 3, hints_to_use: Sequence[Guess] = ()
) -> list[Suggestion]:
    """The guesses that would narrow some candidates most, best first. At least one could be the answer.

    They are chosen from the candidates and the familiar words. If there are many candidates, only the guesses
    whose letters divide them most evenly are tried. In hard mode, `hints_to_use` are the guesses so far.
    """
    index, winners = WordIndex(words, len(words[0])), set(words)
    levels = lexicon.by_commonness(lexicon.index_for(index.length).words)
    familiar = [word for level in levels[: Level.COMMON + 1] for word in level]
    for earlier in hints_to_use:  # every candidate uses them already
        familiar = list(filter(earlier.hints_are_used_by, familiar))
    guesses = list(filter(lexicon.may_ask, dict.fromkeys([*familiar, *words])))  # ties go to the familiar
    room = max(_SHORTEST_LIST, _SHORTLIST_WORK // len(words))
    if len(guesses) > room:
        evenness = _evenness(index, guesses)
        shortlist = {*nlargest(room, guesses, key=evenness.__getitem__)}
        shortlist.update(nlargest(room, filter(winners.__contains__, guesses), key=evenness.__getitem__))
        guesses = [guess for guess in guesses if guess in shortlist]
    scored = [_score_guess(guess, index, guess in winners) for guess in guesses]
    scored.sort(key=lambda each: (each.average, not each.could_win))
    best, could_win = scored[:most], [each for each in scored if each.could_win]
    # The game's answers are familiar words, so that is the kind to offer as a winner.
    winner = min(could_win, key=lambda each: lexicon.commonness(each.word) > Level.COMMON, default=None)
    return best if winner is None or winner in best else [*best[:-1], winner]


def _evenness(index: WordIndex, guesses: Iterable[str]) -> dict[str, int]:
    """A quick estimate of each guess's worth: a question is worth most if half of the answers are yes."""

    def worth(yes: WordSet) -> int:
        return yes.bit_count() * (len(index.words) - yes.bit_count())

    anywhere = {letter: worth(index.having(letter)) for letter in ALPHABET}
    in_place = [{letter: worth(words) for letter, words in column.items()} for column in index.at]
    return {
        guess: sum(map(anywhere.__getitem__, set(guess))) + sum(map(dict.__getitem__, in_place, guess))
        for guess in guesses
    }


def _score_guess(guess: str, index: WordIndex, could_win: bool) -> Suggestion:
    """Group the candidates by the colours that they would give.

    The colours answer two questions for each letter, and say nothing else: is it in this place, and does the
    answer have as many copies of it as the guess has used so far?
    """
    groups = [index.everything]
    for place, letter in enumerate(guess):
        for yes in index.having(letter, guess.count(letter, 0, place + 1)), index.at[place][letter]:
            if yes and yes != index.everything:
                groups = [half for group in groups for half in (group & yes, group & ~yes) if half]
    sizes = [group.bit_count() for group in groups]
    if could_win:
        sizes.remove(1)
    return Suggestion(
        guess, sum(size * size for size in sizes) / len(index.words), max(sizes, default=0), could_win
    )
