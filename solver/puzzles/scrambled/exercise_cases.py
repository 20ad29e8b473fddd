"""The inputs that Scrambled Scrabble's tasks are checked on, and how to make each simpler."""

from collections.abc import Iterable, Iterator
from random import Random

from solver.code.judge.shrinking import cuts, plainer
from solver.code.judge.tasks import Input
from solver.letters import ALPHABET
from solver.puzzles.scrambled.mistakes import FIXED_ALONE, IMPOSSIBLE
from solver.puzzles.scrambled.simple import VOWELS, is_enough, patterns_that_fit, pile_of
from solver.puzzles.scrambled.solve import GAP, LONGEST_TARGET

# As the exercise promises: a target with at least one fixed letter, and a bank as long, from Z to A.
Puzzle = tuple[str, str]

_LETTERS = {"V": VOWELS, "C": "".join(pile_of(ALPHABET, "C")) + "yy"}

EDGES: list[Puzzle] = [
    IMPOSSIBLE,
    *FIXED_ALONE.values(),
    *((f"{letter}-", "ub") for letter in ALPHABET),  # each letter's kind, fixed
    *(("a-", f"{letter}a") for letter in ALPHABET[1:]),  # and in the bank
    *[("a", "z"), ("ab", "zz"), ("aa", "zb"), ("bb", "ea"), ("abcd", "zyea")],  # no gaps
    *[
        ("a-b", "zea"),
        ("b-a", "zea"),
        ("a--a", "zyea"),
        ("b--b", "zyea"),
        ("-abb", "zyea"),
        ("ab-b-b", "zyuuea"),
    ],
    *[("aa-", "zea"), ("-a--e", "zyxea"), ("b---b", "zyuea")],
    *[("-a", "za"), ("-b", "zy"), ("--a", "zya"), ("--b", "zyx")],  # fixed only at the end
    *[("----a", "zyxea"), ("----b", "uoicb"), ("---b", "zuba")],
    *[("-a-", "zzb"), ("-b-", "uua"), ("-a-", "zea"), ("-b-", "zya"), ("--b", "zua"), ("---a", "zyua")],
    *[("z-z-", "zzua"), ("-z-z-", "zzuaa"), ("u-u-", "zuub"), ("-a-a-a", "dcbaaa")],
]
# Near the start they rise by little, so that work which explodes can still be timed more than once.
SIZES = [7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 24, 28, 33, 64, 129, 256, 513, 1023, LONGEST_TARGET]


def _bank(letters: Iterable[str]) -> str:
    return "".join(sorted(letters, reverse=True))


def _pattern(random: Random, size: int) -> str:
    return (random.choice(["VC", "CV"]) * size)[:size]


def solvable_puzzle(random: Random, size: int, gaps: float = 0.7) -> Puzzle:
    """A puzzle that can be done, with about this share of gaps."""
    pattern, fixed = _pattern(random, size), random.randrange(size)
    target = "".join(
        GAP if place != fixed and random.random() < gaps else random.choice(_LETTERS[kind])
        for place, kind in enumerate(pattern)
    )
    kinds = [
        kind if letter == GAP else random.choice("VC") for letter, kind in zip(target, pattern, strict=True)
    ]
    return target, _bank(random.choice(_LETTERS[kind]) for kind in kinds)


def random_puzzle(random: Random) -> Puzzle:
    """Usually one that can be done. Some have another bank, and some a letter changed."""
    size = random.randint(2, 6)
    target, bank = solvable_puzzle(random, size, gaps=0.5)
    chance = random.random()
    if chance < 0.2:
        return target, _bank(random.choices(ALPHABET + VOWELS * 3, k=size))
    if chance < 0.35:
        place = random.randrange(size)
        return target[:place] + random.choice(ALPHABET + VOWELS * 3) + target[place + 1 :], bank
    return target, bank


def large_puzzle(random: Random, size: int) -> Puzzle:
    """One that can be done, or at a few sizes one with a lone letter, or a clash only at its very end."""
    if size in (11, 33, 513):
        return solvable_puzzle(random, size, gaps=1)
    target, bank = solvable_puzzle(random, size)
    if size in (14, 129):
        pattern = patterns_that_fit(target)[0]
        return target[:-1] + ("b" if pattern[-1] == "V" else "a"), bank
    return target, bank


def simpler_puzzles(target: str, bank: str) -> Iterator[Puzzle]:
    """Fewer places, with as many letters fewer in the bank, and then plainer letters."""
    for start, end in cuts(len(target)):
        count = end - start
        if (target[:start] + target[end:]).strip(GAP):
            if len(bank) <= 8:
                banks = [bank[:place] + bank[place + count :] for place in range(len(bank) - count + 1)]
            else:
                spread = [
                    bank[place * len(bank) // (len(bank) - count)] for place in range(len(bank) - count)
                ]
                banks = ["".join(spread), bank[count:], bank[:-count]]
            yield from ((target[:start] + target[end:], less) for less in dict.fromkeys(banks))
    yield from ((other, bank) for other in plainer(target, "ab"))
    yield from ((target, _bank(other)) for other in plainer(bank, "abce"))


def random_fitting(random: Random) -> Input:
    target, _ = random_puzzle(random)
    return target, _pattern(random, len(target))


def simpler_fittings(target: str, pattern: str) -> Iterator[Input]:
    for start, end in cuts(len(target)):
        if end - start < len(target) and (start == 0 or end == len(target) or (end - start) % 2 == 0):
            yield target[:start] + target[end:], pattern[:start] + pattern[end:]
    yield from ((other, pattern) for other in plainer(target, "-ab"))


def random_filling(random: Random) -> Input:
    target, bank = solvable_puzzle(random, random.randint(2, 7))
    vowels, consonants = pile_of(bank, "V"), pile_of(bank, "C")
    pattern = next(each for each in patterns_that_fit(target) if is_enough(target, each, vowels, consonants))
    return target, pattern, tuple(vowels), tuple(consonants)


def simpler_fillings(
    target: str, pattern: str, vowels: tuple[str, ...], consonants: tuple[str, ...]
) -> Iterator[Input]:
    options = [(target[1:], pattern[1:], vowels, consonants), (target[:-1], pattern[:-1], vowels, consonants)]
    options += [(target, pattern, vowels[:-1], consonants)] * bool(vowels)
    options += [(target, pattern, vowels, consonants[:-1])] * bool(consonants)
    return (each for each in options if each[0] and is_enough(each[0], each[1], [*each[2]], [*each[3]]))
