"""Sharing puzzles out among the sheets, with as little repetition as the supply allows."""

from collections.abc import Callable, Iterator, Sequence

from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.play.seeded_random import SeededRandom
from solver.play.views.paper import Order, Problem, Worksheet
from solver.prose import counted

SheetProblems = Sequence[Problem]

_MOST_REPEATS = 20  # by then a generator has little that is new to give
_RESHUFFLES = 30


def puzzles_a_sheet(order: Order, worksheet: Worksheet) -> int:
    return order.count or worksheet.usual_counts[order.difficulty]


def allocate(
    order: Order,
    worksheet: Worksheet,
    lexicon: Lexicon,
    read: Read,
    progress: Callable[[float], None] = lambda _fraction: None,
) -> list[SheetProblems]:
    """Each pupil's puzzles. They are used again only if they run out, and never on one sheet."""
    random, count = (
        SeededRandom(order.puzzle, order.difficulty, order.set_number),
        puzzles_a_sheet(order, worksheet),
    )
    pool = _distinct_problems(
        worksheet.problems(order, random, lexicon, read), order.pupils * count, progress
    )
    by_sheet: list[SheetProblems] = [
        pool[start : start + count] for start in range(0, len(pool) - count + 1, count)
    ]
    used = set(map(_identity, by_sheet))
    while len(by_sheet) < order.pupils:
        for _ in range(_RESHUFFLES):
            on_sheet = random.shuffled(pool)[:count]
            if _identity(on_sheet) not in used:
                break
        by_sheet.append(on_sheet)
        used.add(_identity(on_sheet))
    return by_sheet


def _distinct_problems(
    problems: Iterator[Problem], wanted: int, progress: Callable[[float], None]
) -> list[Problem]:
    pool: dict[str, Problem] = {}
    for drawn, problem in enumerate(problems, start=1):
        pool.setdefault(problem.identity, problem)
        repeats = drawn - len(pool)
        if len(pool) == wanted or repeats > min(_MOST_REPEATS, len(pool) + 2):
            break
        progress(max(len(pool) / wanted, repeats / _MOST_REPEATS))
    return list(pool.values())


def _identity(on_sheet: SheetProblems) -> frozenset[str]:
    return frozenset(problem.identity for problem in on_sheet)


def shortage(order: Order, worksheet: Worksheet, by_sheet: Sequence[SheetProblems]) -> str:
    """What a teacher should know if the puzzles ran out; "" if no puzzle is on two sheets."""
    puzzles = len({problem.identity for on_sheet in by_sheet for problem in on_sheet})
    if puzzles == order.pupils * puzzles_a_sheet(order, worksheet):
        return ""
    ran_out = f"The puzzles ran out after {puzzles}"
    different = len(set(map(_identity, by_sheet)))
    if order.pupils == 1:
        return f"{ran_out}, so the sheet is short."
    if different < order.pupils:
        sets = counted(different, "different set")
        return f"{ran_out}, so the {order.pupils} sheets have only {sets} of them."
    return f"{ran_out}, so some are on more than one sheet. No two sheets are the same."
