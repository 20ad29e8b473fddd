"""The Name Scores lesson: a pipeline of parse, sort, value, multiply and total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solver.lessons.slides import Slide, brief, shortened, watched
from solver.lessons.tracer import Step, Trace, listing_of, trace
from solver.letters import letters_of, scale_named, word_value
from solver.lists import NameList, read_names
from solver.prose import counted
from solver.puzzles.names import Name, NameScores, score_names

TRACED = (read_names, score_names)
NAMES_STEPPED = 7
# Capitals and an accent, so that the way of sorting shows.
EXAMPLE = "Zoe, Colin, adam, Émile, Mary-Jo"

_PARSE, _SORT, _SCORE, _WHY, _ANSWER = "Parse", "Sort", "Score each name", "Why sort?", "Answer"
_LONGEST_SUM = 9  # letters whose values are spelt out in a caption


@dataclass(frozen=True)
class Row:
    key: int  # stays with a name as it moves
    name: Name
    value: int | None = None
    score: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Ledger:
    """The names in some order, with as much of their arithmetic as is done."""

    rows: tuple[Row, ...]
    placed: bool = True  # whether the order gives them places yet
    current: int | None = None  # the place being worked on
    column: str = ""  # the field of that row that has just been filled
    unseen: int = 0  # names beyond the rows
    heading: str = ""
    total: int | None = None


def trace_names(names: Sequence[Name], scale: str) -> Trace[NameScores]:
    watch = ["ranked", "place", "name", "value", "score", "total"]
    return trace(lambda: score_names(names, scale=scale), [score_names], watch=watch)


def names_lesson(listed: NameList, scores: NameScores) -> list[Slide[Ledger]]:
    """The slides for a list that has been read and scored.

    A long list is traced on the names that sort first. Their places, scores and running totals are
    those of the whole list.
    """
    unseen = max(0, len(listed.names) - NAMES_STEPPED)
    names = sorted(scores.names[:NAMES_STEPPED], key=listed.names.index) if unseen else listed.names
    sort, *arithmetic, done = trace_names(names, scores.scale).steps
    typed = [Row(key, name) for key, name in enumerate(names)]
    ledger = Ledger(_in_order(typed, sort["ranked"]), unseen=unseen, heading="A to Z")

    slides = [
        Slide(
            _PARSE,
            Step(listing_of(read_names), "parse"),
            f"First the text is parsed, which turns it into a list of {counted(len(listed.names), 'name')}.",
            Ledger(tuple(typed), placed=False, unseen=unseen, heading="As given"),
            {"names": brief(listed.names), "len(names)": brief(len(listed.names))},
        ),
        Slide(
            _SORT,
            sort,
            "Sorting by letters alone, ignoring capitals, accents and hyphens, gives each name its place.",
            ledger,
            watched(sort, "ranked"),
            "When the names are sorted, which one will come first?",
        ),
    ]
    for step in arithmetic:
        slides.append(_arithmetic(step, ledger, scores.scale))
        ledger = slides[-1].scene
    ledger = replace(ledger, current=None, total=scores.total)
    slides += _why_sort(sort, typed, ledger, scores)
    caption = (
        f"Back in A to Z order, the answer for {counted(len(scores.names), 'name')} is {scores.total:,}."
    )
    slides.append(Slide(_ANSWER, done, caption, ledger, {"total": brief(scores.total)}))
    capped = f"Capped at the {NAMES_STEPPED} names that sort first; {unseen:,} more are scored unseen."
    return [replace(slide, note=capped) for slide in slides] if unseen else slides


def _in_order(rows: Sequence[Row], names: Sequence[Name]) -> tuple[Row, ...]:
    """The rows of these names, in their order. A repeated name has a row each time."""
    left = list(rows)
    return tuple(left.pop([row.name for row in left].index(name)) for name in names)


def _arithmetic(step: Step, ledger: Ledger, scale: str) -> Slide[Ledger]:
    place, name, value = step["place"], shortened(step["name"]), step["value"]
    if step.mark == "value":
        column, shown = "value", ["place", "name", "value"]
        letters, values = letters_of(step["name"]), scale_named(scale)
        terms = " + ".join(str(values[letter]) for letter in letters)
        working = f"{terms} = " if 1 < len(letters) <= _LONGEST_SUM else ""
        caption = f"The value of {name} is the sum of its letters: {working}{value:,}."
        question = f"What is the value of {name}?" if place <= 2 else ""
    elif step.mark == "multiply":
        column, shown = "score", ["value", "place", "score"]
        caption = f"{name} stands in place {place}, so it scores {value:,} × {place} = {step['score']:,}."
        question = f"{name} is worth {value:,}. What does it score?" if place in {2, 3} else ""
    else:
        column, shown = "total", ["score", "total"]
        score, total = step["score"], step["total"]
        caption = f"The running total takes in that score: {total - score:,} + {score:,} = {total:,}."
        question = "What is the running total now?" if place == 3 else ""
    rows = list(ledger.rows)
    rows[place - 1] = replace(rows[place - 1], **{column: step[column]})
    scene = replace(ledger, rows=tuple(rows), current=place, column=column)
    return Slide(_SCORE, step, caption, scene, watched(step, *shown), question)


def _why_sort(
    sort: Step, typed: Sequence[Row], ledger: Ledger, scores: NameScores
) -> Iterator[Slide[Ledger]]:
    """What the total would be if the sort were left out, or done another way."""
    right = scores.total
    question = "Would the total be the same with the names in another order?"
    names = [row.name for row in typed]
    orders = {}
    if not ledger.unseen:
        orders["As given"] = names, "Without the sort the values are the same but the places are not"
        if sorted(names) != names:
            why = "Python’s plain sorted() puts capitals first and accents last"
            orders["Plain sorted(names)"] = sorted(names), why
    shown = False
    for heading, (order, why) in orders.items():
        wrong = _rescored(_in_order(typed, order), heading, scores.scale)
        if wrong.total != right:
            caption = f"{why}, so the total would be {wrong.total:,}, not {right:,}."
            yield Slide(_WHY, sort, caption, wrong, {"ranked": brief(order)}, "" if shown else question)
            shown = True
    if shown:
        return
    last_first = scores.names[: -NAMES_STEPPED - 1 : -1]
    total = sum(place * value for place, value in enumerate(reversed(scores.values), start=1))
    rows = ledger.rows[::-1] if not ledger.unseen else [Row(-n, name) for n, name in enumerate(last_first, 1)]
    scene = replace(_rescored(rows, "Z to A", scores.scale), unseen=ledger.unseen, total=total)
    caption = (
        f"Sorted from Z to A, the same values take other places, and the total is {total:,}, not {right:,}."
    )
    if total == right:
        caption = "This list has the same total from Z to A, but in most lists a new order means a new total."
    yield Slide(_WHY, sort, caption, scene, {"ranked": brief(list(last_first))}, question)


def _rescored(rows: Sequence[Row], heading: str, scale: str) -> Ledger:
    """The ledger for an order that the real solver would never use."""
    total, rescored = 0, []
    for place, row in enumerate(rows, start=1):
        value = word_value(letters_of(row.name), scale_named(scale))
        total += value * place
        rescored.append(Row(row.key, row.name, value, value * place, total))
    return Ledger(tuple(rescored), heading=heading, total=total)
