"""Wordle: what the colours of a guess say about the answer."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.errors import InputError
from solver.letters import ALPHABET, fold, read_letters
from solver.lexicon import Lexicon
from solver.lexicon.queries import Pattern
from solver.prose import counted

GREEN, YELLOW, GREY = "g", "y", "-"
LONGEST_GUESS = 15
MOST_GUESSES = 20

# The squares of a shared result, in both palettes, and other ways to write a hyphen.
_OTHER_MARKS = str.maketrans("🟩🟧🟨🟦⬛⬜._", "ggyy----")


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

    @property
    def is_right(self) -> bool:
        return set(self.colours) == {GREEN}

    def fits(self, answer: str) -> bool:
        return colours_of(self.word, answer) == self.colours

    def hints_are_used_by(self, word: str) -> bool:
        """Hard mode's rule for a later guess: the greens stay in place, and the yellows are played again.

        >>> [Guess("crane", "-y--g").hints_are_used_by(word) for word in ("brace", "rebut", "house")]
        [True, False, False]
        """
        places = zip(self.word, self.colours, word, strict=True)
        keeps_greens = all(old == new for old, colour, new in places if colour == GREEN)
        return keeps_greens and self.found <= Counter(word)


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
