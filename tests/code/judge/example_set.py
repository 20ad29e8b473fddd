"""Lists

Short tasks on loops and lists.
"""

import math
from collections import Counter

SCORES: list[int] = [3, 4, 4]


def without_repeats(items):
    """Drop the repeats

    Return a list that has each item once, in the order in which they first appear.

    Hint: Keep a list of what you have seen.

    >>> without_repeats([5, 2, 5])
    [5, 2]
    """
    return list(dict.fromkeys(items))


def without_repeats_input(random):
    return ([random.randint(1, 5) for _ in range(random.randint(0, 8))],)


def without_repeats_wrong_sorted(items):
    """Your answer is in rising order, not in the order of first appearance."""
    return sorted(set(items))


def without_repeats_wrong_endless(items):
    """Does your loop ever move on?"""
    while items:
        pass
    return items


def _total(numbers: list[float]) -> float:
    """Add up."""
    return math.fsum(numbers)


def mean(numbers: list[float], weight: float = 1) -> float:
    """Return the average of the numbers.

    >>> round(mean(SCORES), 2)
    3.67
    >>> mean([1, 2], weight=2)
    3.0
    >>> mean([])
    Traceback (most recent call last):
    ValueError: no numbers
    """
    if not numbers:
        raise ValueError("no numbers")
    return _total(numbers) / len(numbers) * weight


def mean_input(random):
    return ([random.uniform(0, 9) for _ in range(random.randint(0, 9))],)


def ex1(text):
    """Count

    >>> ex1("aab") == ({"a": 2, "b": 1}, {"a", "b"}, None)
    True
    """
    return Counter(text), set(text), None


def ex1_input(random):
    return "".join(random.choices("abc", k=random.randint(0, 5)))


def rotate(items):
    """Rotate in place

    >>> queue = [1, 2, 3]
    >>> rotate(queue)
    >>> queue
    [2, 3, 1]
    """
    items.append(items.pop(0))


def rotate_input(random):
    return (random.sample(range(9), random.randint(1, 6)),)


def stairs(height):
    """Stairs

    >>> stairs(2)
     #
    ##
    """
    for row in range(1, height + 1):
        print(("#" * row).rjust(height))


def stairs_input(random):
    return (random.randint(1, 9),)


def digits():
    """Add the digits

    Input: 123
    Output: 6
    """
    total = 0
    for digit in input("Number? "):
        value = int(digit)
        total += value
    print(total)


def digits_input(random):
    return "".join(random.choices("0123456789", k=random.randint(1, 9)))


def digits_large(random, size):
    """Think again.

    Sizes: 10, 20, 300 digits
    """
    return "".join(random.choices("0123456789", k=size))


def digits_wrong_starts_at_1():
    """Start at 0."""
    total = 1
    for digit in input("Number? "):
        value = int(digit)
        total += value
    print(total)


def digits_wrong_codes():
    """Use int."""
    total = 0
    for digit in input("Number? "):
        value = ord(digit)
        total += value
    print(total)


def guessing():
    """Guess the letter

    Input:
        c
        a
        c
    Output:
        Later
        Yes
    """
    secret = input()
    while (guess := input("Guess: ")) != secret:
        print("Later" if guess < secret else "Earlier")
    print("Yes")


def guessing_input(random):
    letters = random.sample("abcdef", random.randint(1, 4))
    return "\n".join([letters[-1], *letters])


def halves(word):
    """Both halves, in any order

    >>> sorted(halves("toad"))
    ['ad', 'to']
    """
    return [word[: len(word) // 2], word[len(word) // 2 :]]
