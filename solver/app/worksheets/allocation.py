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
    """Each pupil's puzzles. Every one is used before any is used again, and none twice on one sheet."""
    random, count = (
        SeededRandom(order.puzzle, order.difficulty, order.set_number),
        puzzles_a_sheet(order, worksheet),
    )
    pool = _distinct_problems(
        worksheet.problems(order, random, lexicon, read), order.pupils * count, progress
    )
    by_sheet: list[SheetProblems] = []
    waiting = pool  # those that have yet to take their turn in this round
    for _ in range(order.pupils):
        used = set(map(_identity, by_sheet))
        for _ in range(_RESHUFFLES):
            on_sheet, left = _next_sheet(waiting, pool, count, random)
            if _identity(on_sheet) not in used:
                break
            waiting = random.shuffled(waiting if len(waiting) > count else pool)
        by_sheet.append(on_sheet)
        waiting = left
    return by_sheet


def _next_sheet(
    waiting: list[Problem], pool: list[Problem], count: int, random: SeededRandom
) -> tuple[list[Problem], list[Problem]]:
    """A sheet, and what is then left waiting. When a round ends, the next one fills the sheet up."""
    if len(waiting) >= count:
        return waiting[:count], waiting[count:]
    next_round = random.shuffled(pool)
    fillers = [problem for problem in next_round if problem not in waiting][: count - len(waiting)]
    return waiting + fillers, [problem for problem in next_round if problem not in fillers]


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
