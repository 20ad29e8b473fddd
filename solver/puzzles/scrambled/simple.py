"""Scrambled Scrabble, the obvious way: a whole program for the exercise.

It reads three lines (the length, the target and the bank) and prints the best value.
Letters must be small ones from a to z. solve.py also finds the word, and says why a puzzle cannot be done.
"""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
VOWELS = "aeiou"


def word_value(word: str) -> int:
    """The values of a word's letters, added up: a is 1 and z is 26."""
    value = 0
    for letter in word:
        value += ALPHABET.index(letter) + 1
    return value


def kind_of(letter: str) -> str:
    """V for a vowel and C for a consonant."""
    if letter in VOWELS:
        return "V"
    return "C"


def fits(target: str, pattern: str) -> bool:
    """Is every fixed letter of the kind that the pattern asks for?

    >>> fits("a-e", "VCV"), fits("a-e", "CVC")
    (True, False)
    """
    for place in range(len(target)):
        letter = target[place]
        if letter != "-" and kind_of(letter) != pattern[place]:
            return False
    return True


def patterns_that_fit(target: str) -> list[str]:
    """Of the two ways to alternate, those that agree with the fixed letters."""
    patterns = []
    for pair in ["VC", "CV"]:
        pattern = (pair * len(target))[: len(target)]
        if fits(target, pattern):  # step: shape
            patterns.append(pattern)
    return patterns


def pile_of(letters: str, kind: str) -> list[str]:
    """The letters of one kind, in the same order."""
    pile = []
    for letter in letters:
        if kind_of(letter) == kind:
            pile.append(letter)
    return pile


def is_enough(target: str, pattern: str, vowels: list[str], consonants: list[str]) -> bool:
    """Does each pile have a letter for every gap of its kind?"""
    gaps = []
    for place in range(len(target)):
        if target[place] == "-":
            gaps.append(pattern[place])
    return gaps.count("V") <= len(vowels) and gaps.count("C") <= len(consonants)


def fill(target: str, pattern: str, vowels: list[str], consonants: list[str]) -> str:
    """Give each gap the next letter from the pile that it needs. The piles are copied, to be used again.

    >>> fill("a-eci-", "VCVCVC", [], ["z", "y", "h"])
    'azeciy'
    """
    vowels, consonants = vowels.copy(), consonants.copy()
    word = list(target)
    for place in range(len(word)):
        if word[place] == "-":
            pile = consonants
            if pattern[place] == "V":
                pile = vowels
            word[place] = pile.pop(0)  # step: place
    return "".join(word)


def best_value(target: str, bank: str) -> int:
    """The value of the best word, whichever way it starts. 0 if there is none."""
    best = 0  # step: start
    patterns = patterns_that_fit(target)
    bank = "".join(sorted(bank, reverse=True))  # step: sort
    vowels = pile_of(bank, "V")
    consonants = pile_of(bank, "C")  # step: split
    for pattern in patterns:
        if is_enough(target, pattern, vowels, consonants):  # step: enough
            word = fill(target, pattern, vowels, consonants)
            best = max(best, word_value(word))  # step: value
    return best  # step: best


def main() -> None:
    input()  # the length, which Python can work out for itself
    target = input()
    bank = input()
    best = best_value(target, bank)
    if best == 0:
        print("Cannot be done!")
    else:
        print(best)


if __name__ == "__main__":
    main()
