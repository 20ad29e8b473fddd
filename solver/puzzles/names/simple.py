"""Name scores, the obvious way: a whole program for Project Euler's problem 22.

It reads names.txt, which holds "MARY","PATRICIA",… on one line, and prints the total score.
Names must be capitals from A to Z. solve.py also copes with accents, hyphens and other scales.
"""

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def letter_value(letter: str) -> int:
    """A letter's place in the alphabet: A is 1 and Z is 26."""
    return ALPHABET.index(letter) + 1


def name_value(name: str) -> int:
    """The values of a name's letters, added up.

    >>> name_value("COLIN")
    53
    """
    value = 0
    for letter in name:
        value += letter_value(letter)
    return value


def split_names(text: str) -> list[str]:
    """The names in the text of a file, without their quotes."""
    names = []
    for piece in text.strip().split(","):
        names.append(piece.strip('"'))
    return names  # step: parse


def total_score(names: list[str]) -> int:
    """Sort the names, and add up each one's value times its place.

    >>> total_score(["BO", "AL"])
    47
    """
    ranked = sorted(names)  # step: sort
    total = 0
    place = 0
    for name in ranked:
        place += 1
        value = name_value(name)  # step: value
        score = value * place  # step: multiply
        total += score  # step: total
    return total  # step: done


def main() -> None:
    with open("names.txt") as file:
        names = split_names(file.read())
    print(total_score(names))


if __name__ == "__main__":
    main()
