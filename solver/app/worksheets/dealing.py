"""Sharing puzzles out among the sheets, with as little repetition as the supply allows."""

from collections.abc import Callable, Iterator, Sequence

from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.play.seeded_random import SeededRandom
from solver.play.views.paper import Order, Problem, Worksheet
from solver.prose import counted

Hand = Sequence[Problem]  # one sheet's puzzles

_MOST_REPEATS = 20  # by then a generator has little that is new to give
_RESHUFFLES = 30


def puzzles_a_sheet(order: Order, worksheet: Worksheet) -> int:
    return order.count or worksheet.usual_counts[order.difficulty]


def deal(
    order: Order,
    worksheet: Worksheet,
    lexicon: Lexicon,
    read: Read,
    progress: Callable[[float], None] = lambda _fraction: None,
) -> list[Hand]:
    """A hand for each pupil. Puzzles are used again only if they run out, and never on one sheet."""
    random, count = (
        SeededRandom(order.puzzle, order.difficulty, order.set_number),
        puzzles_a_sheet(order, worksheet),
    )
    stock = _different(worksheet.problems(order, random, lexicon, read), order.pupils * count, progress)
    hands: list[Hand] = [stock[start : start + count] for start in range(0, len(stock) - count + 1, count)]
    dealt = set(map(_identity, hands))
    while len(hands) < order.pupils:
        for _ in range(_RESHUFFLES):
            hand = random.shuffled(stock)[:count]
            if _identity(hand) not in dealt:
                break
        hands.append(hand)
        dealt.add(_identity(hand))
    return hands


def _different(problems: Iterator[Problem], wanted: int, progress: Callable[[float], None]) -> list[Problem]:
    stock: dict[str, Problem] = {}
    for drawn, problem in enumerate(problems, start=1):
        stock.setdefault(problem.identity, problem)
        repeats = drawn - len(stock)
        if len(stock) == wanted or repeats > min(_MOST_REPEATS, len(stock) + 2):
            break
        progress(max(len(stock) / wanted, repeats / _MOST_REPEATS))
    return list(stock.values())


def _identity(hand: Hand) -> frozenset[str]:
    return frozenset(problem.identity for problem in hand)


def shortage(order: Order, worksheet: Worksheet, hands: Sequence[Hand]) -> str:
    """What a teacher should know if the puzzles ran out; "" if no puzzle is on two sheets."""
    puzzles = len({problem.identity for hand in hands for problem in hand})
    if puzzles == order.pupils * puzzles_a_sheet(order, worksheet):
        return ""
    ran_out = f"The puzzles ran out after {puzzles}"
    different = len(set(map(_identity, hands)))
    if order.pupils == 1:
        return f"{ran_out}, so the sheet is short."
    if different < order.pupils:
        sets = counted(different, "different set")
        return f"{ran_out}, so the {order.pupils} sheets have only {sets} of them."
    return f"{ran_out}, so some are on more than one sheet. No two sheets are the same."
