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


def pile_of(bank: str, kind: str) -> list[str]:
    """The bank's letters of one kind, with the most valuable first."""
    pile = []
    for letter in sorted(bank, reverse=True):
        if kind_of(letter) == kind:
            pile.append(letter)
    return pile


def fill(target: str, pattern: str, bank: str) -> str:
    """Give each gap the best letter left of the kind that it needs. "" if the bank runs out.

    >>> fill("a-eci-", "VCVCVC", "zyhdcb")
    'azeciy'
    """
    vowels = pile_of(bank, "V")
    consonants = pile_of(bank, "C")
    word = ""
    for place in range(len(target)):
        if target[place] != "-":
            word += target[place]
        elif pattern[place] == "V" and vowels:
            word += vowels.pop(0)
        elif pattern[place] == "C" and consonants:
            word += consonants.pop(0)
        else:
            return ""
    return word


def best_value(target: str, bank: str) -> int:
    """The value of the best word, whichever way it starts. 0 if there is none."""
    best = 0
    for pair in ["VC", "CV"]:
        pattern = (pair * len(target))[: len(target)]
        if fits(target, pattern):
            word = fill(target, pattern, bank)
            best = max(best, word_value(word))
    return best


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
