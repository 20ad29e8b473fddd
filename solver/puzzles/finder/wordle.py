"""Wordle: what the colours of a guess say about the answer, and which guess to make next."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest

from solver.errors import InputError
from solver.letters import ALPHABET, fold, read_letters
from solver.lexicon import Level, Lexicon
from solver.lexicon.index import WordIndex, WordSet
from solver.lexicon.queries import Pattern
from solver.prose import counted

GREEN, YELLOW, GREY = "g", "y", "-"
LONGEST_GUESS = 15
MOST_GUESSES = 20

# The squares of a shared result, in both palettes, and other ways to write a hyphen.
_OTHER_MARKS = str.maketrans("🟩🟧🟨🟦⬛⬜._", "ggyy----")
_SHORTLIST_WORK = 100_000  # guesses times candidates
_SHORTEST_LIST = 200


def colours_of(guess: str, answer: str) -> str:
    """The colours that the game gives. A letter is yellow only while the answer has a copy of it to spare.

    >>> colours_of("speed", "abide"), colours_of("speed", "creep")
    ('--y-y', '-ygg-')
    """
    spare = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += GREEN
        elif letter in spare:
            spare.remove(letter)
            colours += YELLOW
        else:
            colours += GREY
    return colours


@dataclass(frozen=True)
class Guess:
    """A word that was played, and a colour for each of its letters."""

    word: str
    colours: str

    def __str__(self) -> str:
        return f"{self.word}:{self.colours}"

    @property
    def found(self) -> Counter[str]:
        """The answer has at least these letters."""
        return Counter(
            letter for letter, colour in zip(self.word, self.colours, strict=True) if colour != GREY
        )

    @property
    def pattern(self) -> Pattern:
        """The letters that each place of the answer may hold."""
        absent = set(self.word) - set(self.found)
        return Pattern(
            tuple(
                letter if colour == GREEN else "".join(x for x in ALPHABET if x != letter and x not in absent)
                for letter, colour in zip(self.word, self.colours, strict=True)
            )
        )

    def fits(self, answer: str) -> bool:
        return colours_of(self.word, answer) == self.colours


def read_guesses(typed: str | Iterable[str]) -> tuple[Guess, ...]:
    """Guesses written as word:colours, with commas or spaces between them.

    >>> [str(guess) for guess in read_guesses("CRANE:-Y—G, route:🟨⬛⬛⬛🟩")]
    ['crane:-y--g', 'route:y---g']
    """
    text = fold(typed if isinstance(typed, str) else " ".join(typed))
    entries = re.sub(r"\s*:\s*", ":", text).replace(",", " ").split()
    if len(entries) > MOST_GUESSES:
        raise InputError(f"Too many guesses: the limit is {MOST_GUESSES}.", "guess")
    guesses: list[Guess] = []
    for entry in entries:
        word, _, colours = entry.partition(":")
        word, colours = read_guess_word(word, guesses), colours.translate(_OTHER_MARKS)
        if len(colours) != len(word) or set(colours) - {GREEN, YELLOW, GREY}:
            raise InputError(
                f"{word.upper()} needs a colon and then {counted(len(word), 'colour')}: "
                "g for green, y for yellow and - for grey, as in crane:-y--g.",
                "guess",
            )
        guesses.append(Guess(word, colours))
    return tuple(guesses)


def read_guess_word(typed: str, earlier: Sequence[Guess]) -> str:
    """A guess's letters, which must be as many as the earlier guesses have."""
    word = read_letters(typed, "guess", limit=LONGEST_GUESS)
    if not word:
        raise InputError("Type the word that you guessed.", "guess")
    if earlier and len(word) != len(first := earlier[0].word):
        message = f"{word.upper()} has {counted(len(word), 'letter')}, but {first.upper()} has {len(first)}."
        raise InputError(message, "guess")
    return word


def candidates(guesses: Sequence[Guess], lexicon: Lexicon) -> list[str]:
    """The words that would have given those colours, A to Z."""
    index = lexicon.index_for(len(guesses[0].word))
    chosen = index.everything
    for guess in guesses:
        chosen &= guess.pattern.matches(index)
        for letter, times in guess.found.items():
            chosen &= index.having(letter, times)
    # The index has settled all but the letters that a guess repeats.
    repeating = [guess for guess in guesses if len(set(guess.word)) < len(guess.word)]
    words = index.words_in(chosen)
    for guess in repeating:
        words = list(filter(guess.fits, words))
    return words


def expected_colours(word: str, earlier: Sequence[Guess]) -> str:
    """The colours that earlier guesses have already settled for a new one, and grey for the rest.

    >>> expected_colours("route", read_guesses("crane:-y--g"))
    'y---g'
    """
    colours = [
        GREEN
        if any((guess.word[place], guess.colours[place]) == (letter, GREEN) for guess in earlier)
        else GREY
        for place, letter in enumerate(word)
    ]
    spare: Counter[str] = Counter()
    for guess in earlier:
        spare |= guess.found
    spare -= Guess(word, "".join(colours)).found
    for place, letter in enumerate(word):
        if colours[place] == GREY and spare[letter]:
            spare[letter] -= 1
            colours[place] = YELLOW
    return "".join(colours)


def clash(guesses: Sequence[Guess]) -> str:
    """Why no string of letters could have given these colours, if there is a plain reason."""
    for guess in guesses:
        marks = list(zip(guess.word, guess.colours, strict=True))
        for place, (letter, colour) in enumerate(marks):
            if colour == GREY and (letter, YELLOW) in marks[place:]:
                return f"In {guess.word.upper()}, a yellow {letter.upper()} cannot follow a grey one."
        for other in guesses:
            both = f"{guess.word.upper()} and {other.word.upper()}"
            for place, (letter, colour) in enumerate(marks):
                if colour == GREY and other.found[letter] > guess.found[letter]:
                    return f"{both} disagree about {letter.upper()}."
                if colour == GREEN and (other.word[place] == letter) != (other.colours[place] == GREEN):
                    return f"{both} disagree about place {place + 1}."
    return ""


@dataclass(frozen=True)
class Suggestion:
    """A guess, and how many candidates it leaves, on average and at worst. A win leaves none."""

    word: str
    average: float
    worst: int
    could_win: bool


def suggestions(words: Sequence[str], lexicon: Lexicon, most: int = 3) -> list[Suggestion]:
    """The guesses that would narrow some candidates most, best first. At least one could be the answer.

    They are chosen from the candidates and the familiar words. If there are many candidates, only the guesses
    whose letters divide them most evenly are tried.
    """
    index, winners = WordIndex(words, len(words[0])), set(words)
    levels = lexicon.by_commonness(lexicon.index_for(index.length).words)
    familiar = [word for level in levels[: Level.COMMON + 1] for word in level]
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
