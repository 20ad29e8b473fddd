"""The Name Scores lesson: a pipeline of parse, sort, value, multiply and total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solver.class_list.current_list import ClassList
from solver.explain.slides import Slide, short_repr, shortened, shown_variables
from solver.explain.tracer import Function, Step, Trace, listing_of, trace
from solver.letters import letters_of, scale_named, word_value
from solver.lists import read_names
from solver.prose import counted
from solver.puzzles.names import simple
from solver.puzzles.names.solve import Name, NameScores, score_names

TRACED = (simple.split_names, simple.total_score, read_names, score_names)
NAMES_STEPPED = 7

_PARSE, _SORT, _SCORE, _WHY, _ANSWER = "Parse", "Sort", "Score each name", "Why sort?", "Answer"
_WATCHED = ["text", "names", "ranked", "place", "name", "value", "score", "total"]
_LONGEST_SUM = 9  # letters whose values are spelt out in a caption


@dataclass(frozen=True)
class Row:
    key: int  # stays with a name as it moves
    name: Name
    value: int | None = None
    score: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class ScoreTable:
    """The names in some order, with as much of their arithmetic as is done."""

    rows: tuple[Row, ...]
    source: str = ""  # where they have just come from, before they have places
    current: int | None = None  # the place being worked on
    column: str = ""  # the field of that row that has just been filled
    unseen: int = 0  # names beyond the rows
    heading: str = ""
    total: int | None = None


def trace_names(names: Sequence[Name], scale: str) -> Trace[NameScores]:
    return trace(lambda: score_names(names, scale=scale), [score_names], watch=_WATCHED)


def trace_simple(names: Sequence[Name]) -> Trace[int]:
    """The simple version, given the names as the original file would have them."""
    text = ",".join(f'"{letters_of(name).upper()}"' for name in names)
    functions: list[Function] = [simple.split_names, simple.total_score]
    return trace(lambda: simple.total_score(simple.split_names(text)), functions, watch=_WATCHED)


def names_lesson(listed: ClassList, scores: NameScores, *, product: bool = False) -> list[Slide[ScoreTable]]:
    """The slides for a list that has been read and scored.

    They follow simple.py, or with `product` the real solver. A long list is traced on the names that sort
    first. Their places, scores and running totals are those of the whole list.
    """
    names = list(_in_list_order(scores.names[:NAMES_STEPPED], listed.names))
    unseen = len(scores.names) - len(names)
    if product:
        parse = Step(listing_of(read_names), "parse")
        sort, *arithmetic, done = trace_names(names, scores.scale).steps
        parsed = {"names": short_repr(listed.names), "len(names)": short_repr(len(listed.names))}
        sorting = "Sorting by letters alone, ignoring capitals, accents and hyphens,"
    else:
        parse, sort, *arithmetic, done = trace_simple(names).steps
        parsed = shown_variables(parse, "text", "names")
        sorting = "Sorting the list from A to Z"
    source = listed.origin.title or ", ".join(listed.names[: NAMES_STEPPED * 2])
    is_tidied = not product and parse["names"] != names
    given = tuple(Row(key, name) for key, name in enumerate(names))
    table = ScoreTable(_in_order(given, sorted(names, key=letters_of)), unseen=unseen, heading="A to Z")
    slides = [
        Slide(
            _PARSE,
            parse,
            f"First the text is parsed into a list: {shortened(listed.description, 100)}.",
            ScoreTable(
                given, source=shortened(" ".join(source[:99].split()), 40), unseen=unseen, heading="as given"
            ),
            parsed,
            note="The code is given plain capitals, as in the puzzle’s file." if is_tidied else "",
        ),
        Slide(
            _SORT,
            sort,
            f"{sorting} gives each name its place.",
            table,
            shown_variables(sort, "ranked"),
            "When the names are sorted, which one will come first?",
        ),
    ]
    for step in arithmetic:
        slides.append(_arithmetic(step, table, scores.scale))
        table = slides[-1].scene
    table = replace(table, current=None, total=scores.total)
    others = ([] if unseen else list(_other_sorts(sort, given, scores))) or [_backwards(sort, table, scores)]
    others[0] = replace(others[0], question="Would the total be the same with the names in another order?")
    caption = (
        f"Back in A to Z order, the answer for {counted(len(scores.names), 'name')} is {scores.total:,}."
    )
    slides += [*others, Slide(_ANSWER, done, caption, table, {"total": short_repr(scores.total)})]
    capped = f"Capped at the first {NAMES_STEPPED} places; {unseen:,} more are scored unseen."
    return [replace(slide, note=capped) for slide in slides] if unseen else slides


def _in_list_order(wanted: Sequence[Name], names: Sequence[Name]) -> Iterator[Name]:
    """The wanted names, in the order in which a longer list has them."""
    left = list(wanted)
    for name in filter(set(wanted).__contains__, names):
        if name in left:
            left.remove(name)
            yield name


def _in_order(rows: Sequence[Row], names: Sequence[Name]) -> tuple[Row, ...]:
    """The rows of these names, in their order. A repeated name has a row each time."""
    left = list(rows)
    return tuple(left.pop([row.name for row in left].index(name)) for name in names)


def _arithmetic(step: Step, table: ScoreTable, scale: str) -> Slide[ScoreTable]:
    place, value = step["place"], step["value"]
    name = shortened(table.rows[place - 1].name)
    if step.mark == "value":
        column, shown = "value", ["place", "name", "value"]
        letters, values = letters_of(step["name"]), scale_named(scale)
        terms = " + ".join(str(values[letter]) for letter in letters)
        working = f"{terms} = " if 1 < len(letters) <= _LONGEST_SUM else ""
        caption = f"The value of {name} is the sum of its letters: {working}{value:,}."
        question = f"What is the value of {name}?" if place <= 2 else ""
    elif step.mark == "multiply":
        column, shown = "score", ["value", "place", "score"]
        caption = (
            f"In place {place}, {name} scores value times place: {value:,} × {place} = {step['score']:,}."
        )
        question = f"{name} is worth {value:,}. What does it score?" if place in {2, 3} else ""
    else:
        column, shown = "total", ["score", "total"]
        score, total = step["score"], step["total"]
        caption = f"The running total takes in that score: {total - score:,} + {score:,} = {total:,}."
        question = "What is the running total now?" if place == 3 else ""
    rows = list(table.rows)
    rows[place - 1] = replace(rows[place - 1], **{column: step[column]})
    scene = replace(table, rows=tuple(rows), current=place, column=column)
    return Slide(_SCORE, step, caption, scene, shown_variables(step, *shown), question)


def _other_sorts(sort: Step, given: Sequence[Row], scores: NameScores) -> Iterator[Slide[ScoreTable]]:
    """The totals with no sort and with a careless one, where they are wrong."""
    names = [row.name for row in given]
    unsorted = _rescored(given, "as given", scores.scale)
    careless = _rescored(_in_order(given, sorted(names)), "plain sort", scores.scale)
    if unsorted.total != scores.total:
        why = "Without the sort the values are the same but the places are not"
        caption = f"{why}, so the total would be {unsorted.total:,}, not {scores.total:,}."
        yield Slide(_WHY, sort, caption, unsorted, {"names": short_repr(names)})
    if careless.total != scores.total:
        why = "Sorted just as they were typed, names go by character codes, where capitals and accents matter"
        caption = f"{why}, and the total would be {careless.total:,}."
        yield Slide(_WHY, sort, caption, careless, {"sorted(names)": short_repr(sorted(names))})


def _backwards(sort: Step, table: ScoreTable, scores: NameScores) -> Slide[ScoreTable]:
    """The total from Z to A, which needs only the values, however long the list."""
    names = list(scores.names[: -NAMES_STEPPED - 1 : -1])
    total = sum(place * value for place, value in enumerate(reversed(scores.values), start=1))
    rows = [Row(-n, name) for n, name in enumerate(names, 1)] if table.unseen else table.rows[::-1]
    scene = replace(_rescored(rows, "Z to A", scores.scale), unseen=table.unseen, total=total)
    caption = (
        f"From Z to A the same values take other places, and the total is {total:,}, not {scores.total:,}."
    )
    if total == scores.total:
        caption = "This list has the same total from Z to A, but in most lists a new order means a new total."
    return Slide(_WHY, sort, caption, scene, {"ranked[::-1]": short_repr(names)})


def _rescored(rows: Sequence[Row], heading: str, scale: str) -> ScoreTable:
    """The table for an order that the real solver would never use."""
    total, rescored = 0, []
    for place, row in enumerate(rows, start=1):
        value = word_value(letters_of(row.name), scale_named(scale))
        total += value * place
        rescored.append(Row(row.key, row.name, value, value * place, total))
    return ScoreTable(tuple(rescored), heading=heading, total=total)
