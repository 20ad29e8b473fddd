"""The files that a teacher can start from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Example:
    title: str
    blurb: str
    source: str


_FUNCTIONS = '''\
"""Lists

Short tasks on loops and lists.
"""


# A task is a function whose docstring has an example.
# Its code is the model answer, which pupils are not shown.
def without_repeats(items):
    """Drop the repeats

    Return a list that has each item once, in the order in
    which they first appear.

    Hint: Keep a list of what you have seen.

    >>> without_repeats([5, 2, 5])
    [5, 2]
    """
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept


# The arguments of one call. Check uses this to try many.
def without_repeats_input(random):
    size = random.randint(0, 8)
    return ([random.randint(1, 5) for _ in range(size)],)


# A known mistake. A pupil who makes it is shown its docstring.
def without_repeats_wrong_sorted(items):
    """Your answer is sorted. Keep the items in their order."""
    return sorted(set(items))


def mean_length(words):
    """The mean length

    Return the mean number of letters in `words`, which is never empty.

    Hint: Add up the lengths, then divide by the number of words.

    >>> mean_length(["cat", "horse"])
    4.0
    """
    return sum(len(word) for word in words) / len(words)


def mean_length_input(random):
    animals = ["ox", "cat", "mole", "horse", "badger", "ostrich"]
    return (random.choices(animals, k=random.randint(1, 6)),)


def mean_length_wrong_rounded_down(words):
    """Your answer has lost its fraction. Divide with `/`, not `//`."""
    return sum(len(word) for word in words) // len(words)
'''

_PROGRAMS = '''\
"""Input and files

Whole programs that read and print.
"""


# A function with no parameters stands for a whole program.
# Its body is the model answer, which pupils are not shown.
def count_vowels():
    """Count the vowels

    Read one word, and print how many of its letters are vowels:
    a, e, i, o or u. The word may have capitals.

    Hint: `letter in "aeiou"` is True for a small vowel.

    Input:
        Orange
    Output:
        3
    """
    word = input("Word? ").lower()
    print(sum(letter in "aeiou" for letter in word))


# What is typed in one run. Check uses this to try many.
def count_vowels_input(random):
    size = random.randint(1, 8)
    return "".join(random.choices("aeioubcdstAEB", k=size))


# A known mistake. A pupil who makes it is shown its docstring.
def count_vowels_wrong_capitals():
    """A capital can be a vowel too. Try `word.lower()`."""
    print(sum(letter in "aeiou" for letter in input()))


def longest_word():
    """The longest word

    The file `words.txt` has one word on each line. Print the
    longest. If several are as long, print the first of them.

    Hint: `line.strip()` takes the line end off a line.

    File words.txt:
        cat
        horse
        mouse
    Output:
        horse
    """
    with open("words.txt") as file:
        print(max(file.read().split(), key=len))


def longest_word_input(random):
    animals = ["ox", "cat", "dog", "mole", "hare", "horse", "mouse"]
    words = random.sample(animals, random.randint(1, 6))
    return {"words.txt": "\\n".join(words) + "\\n"}


def longest_word_wrong_last_of_a_tie():
    """At a tie you print the later word. Use `>`, not `>=`."""
    with open("words.txt") as file:
        print(max(reversed(file.read().split()), key=len))
'''

EXAMPLES = {
    "functions": Example("Functions", "Two tasks on lists, with hints and known mistakes.", _FUNCTIONS),
    "programs": Example("Whole programs", "One that reads input, and one that reads a file.", _PROGRAMS),
    "empty": Example("An empty file", "Write or paste your own.", ""),
}
