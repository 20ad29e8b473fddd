"""The Solve view of name scores."""

from collections.abc import Iterator, Sequence
from itertools import compress
from operator import mul

from solver.class_list.current_list import ClassList, current_list, fields_for
from solver.class_list.views.box import with_list
from solver.errors import InputError
from solver.letters import SCALES, letters_of, word_value
from solver.lists.tables import first_few, shortened
from solver.prose import counted, listed
from solver.puzzles.names.export import as_cells, as_csv
from solver.puzzles.names.solve import DOLLAR, PROGRESS_EVERY, NameScores, Place, ScoredName, is_triangle
from solver.puzzles.names.views.chart import value_chart
from solver.puzzles.names.views.request import is_example, list_for, names_key, scores_for
from solver.puzzles.names.views.table import LONGEST_SHOWN, PAGE_SIZE, places_shown, table_view
from solver.web.markup import Child, Element, el
from solver.web.protocol import Download, Reply, Request
from solver.web.share import share
from solver.web.widgets import action_button, headline, set_button, tile, tile_row, toolbar

_EXAMPLE_NAME = "COLIN"
_FOCUS = {"to-table": "#names-table", "to-row": ".scores .marked"}  # on a phone they are far down the page
_LINK_NOTE = "The link holds the names, so anyone who has it can read them."
_REPEATS_SHOWN = 3
_MOST_LINKED = 30_000  # names; a link is refused well before this, so there is no need to join more


def solve(request: Request) -> Reply:
    return with_list(request, _solve, is_open=True)


def _solve(request: Request, panel: Element | None) -> Reply:
    found, scores = list_for(request), scores_for(request)
    if not found.names:
        return Reply(el("div", headline(0, "is the total score"), panel))
    if request.action in ("copy", "csv"):
        return _export(request, scores)
    if request.action == "link-names":
        return _link(request, found)
    name = request.text("name", _EXAMPLE_NAME if is_example(request) else "")
    letters = letters_of(name)
    is_scorable = 0 < len(letters) <= LONGEST_SHOWN
    name = next((scores.row(place).name for place in scores.places_of(name)), name)  # as the list spells it
    marked = (name, word_value(letters, SCALES[scores.scale])) if is_scorable else None
    lesson = el(
        "div",
        el("h2", "The working"),
        el("div.fields", el("label.wide", "Look up a name", _look_up_box(request, scores))),
        marked and _look_up(scores, *marked),
        el("h2", "Names by value"),
        value_chart(scores.value_counts, marked),
        request.cache.get(
            _highlights_view, (names_key(request), scores.scale), lambda: _highlights_view(scores)
        ),
    )
    view = el(
        "div",
        headline(scores.total, "is the total score"),
        is_example(request) and _example_note(request, found),
        panel,
        el("div.names-result", lesson, table_view(request, scores, scores.places_of(name))),
        toolbar(action_button("Download CSV", "csv"), link_action="link-names"),
    )
    problem = f"A name to look up needs from 1 to {LONGEST_SHOWN} of the letters A to Z."
    error = InputError(problem, "name") if name and not is_scorable else None
    return Reply(
        view, say=_announcement(request, scores, name), error=error, focus=_FOCUS.get(request.action, "")
    )


def _announcement(request: Request, scores: NameScores, name: str) -> str:
    said = [f"Total score {scores.total:,} for {counted(len(scores.names), 'name')}."]
    if name:
        places = scores.places_of(name)
        outcome = f"scores {scores.row(places[0]).score:,}" if places else "is not in the list"
        said.append(f"{shortened(name)} {outcome}.")
    if request.text("search") or request.text("show"):
        said.append(f"The table shows {counted(len(places_shown(request, scores)), 'name')}.")
    return " ".join(said)


def _export(request: Request, scores: NameScores) -> Reply:
    """Every page of the table as it is now sorted and filtered."""
    places = places_shown(request, scores)
    rows = map(scores.row, _with_progress(request, places))
    if request.action == "copy":
        return Reply(copy=as_cells(rows))
    download = Download("name-scores.csv", "text/csv;charset=utf-8", as_csv(rows))
    return Reply(download=download, toast=f"Saved {counted(len(places), 'name')}")


def _with_progress(request: Request, places: Sequence[Place]) -> Iterator[Place]:
    for start in range(0, len(places), PROGRESS_EVERY):
        request.progress(start / len(places))
        yield from places[start : start + PROGRESS_EVERY]


def _link(request: Request, found: ClassList) -> Reply:
    if is_example(request):
        return share(request, request.fields)
    names = fields_for(found.names[:_MOST_LINKED])
    return share(request, {**names, **request.fields}, _LINK_NOTE)


def _example_note(request: Request, found: ClassList) -> Element:
    afresh = dict.fromkeys(("census", "search", "show", "name"))
    if request.flag("census"):
        note = f"The {len(found.names):,} names of Project Euler’s problem 22, from the 1990 US census."
        other = set_button("Your list" if current_list(request.store) else "Five names", afresh)
    else:
        note = f"An example: {listed(found.names)}."
        other = set_button("Project Euler’s 5,163 names", afresh | {"census": 1})
    return el("p.row.understood", el("span", note), other)


def _look_up_box(request: Request, scores: NameScores) -> Element:
    hint = _EXAMPLE_NAME if is_example(request) else shortened(scores.names[0])
    return el(
        "input", name="name", id="names-look-up", value=request.fields.get("name", ""), placeholder=hint,
        spellcheck="false", autocorrect="off", autocomplete="off",
    )  # fmt: skip


def _look_up(scores: NameScores, name: str, value: int) -> Element:
    scale, letters = SCALES[scores.scale], letters_of(name)
    places = scores.places_of(name)
    rows = [scores.row(place) for place in places[:_REPEATS_SHOWN]]
    # A long sum may break before any plus sign.
    addition: list[Child] = [[el("wbr"), f"+{scale[letter]}"] for letter in letters[1:]]
    sharers = scores.value_counts.get(value, 0) - len(places)
    page = {"search": None, "show": None, "sort": None, "page": (places.start - 1) // PAGE_SIZE + 1}
    return el(
        "section.look-up",
        tile_row([tile(letter, scale=scale) for letter in letters], " ".join(letters.upper()), small=True),
        el(
            "p.working",
            f"{shortened(name)}: {scale[letters[0]]}",
            addition,
            f" = {value}",
            bool(rows) and _product(rows[0]),
        ),
        el("p", _place_sentence(scores, name, places, rows)),
        el(
            "p.row",
            bool(rows)
            and len(scores.names) > PAGE_SIZE
            and set_button("Show in the table", page, data_action="to-row"),
            sharers > 0 and _filter_button(f"{counted(sharers, 'other name')} worth {value:,}", value),
        ),
    )


def _product(row: ScoredName) -> Child:
    return [", ", el("span.product", f"× {row.place} = ", el("strong", row.score))]


def _place_sentence(scores: NameScores, name: str, places: range, rows: list[ScoredName]) -> str:
    if not rows:
        nearest = listed(shortened(row.name) for row in scores.neighbours(name))
        return f"It is not in the list. It would take place {places.start:,}, next to {nearest}."
    sentence = f"It takes place {places.start:,} of {len(scores.names):,}."
    if len(places) == 1:
        return sentence
    others = [f"{row.score} at place {row.place:,}" for row in rows[1:]]
    if len(places) > len(rows):
        others.append("so on")
    return f"{sentence} It is listed {len(places):,} times, and also scores {listed(others)}."


def _filter_button(label: str, show: int | str, spoken: str | None = None) -> Element:
    return set_button(label, {"show": show, "search": None}, data_action="to-table", aria_label=spoken)


def _highlights_view(scores: NameScores) -> Element:
    counts = scores.value_counts
    products = tuple(map(mul, scores.values, range(1, len(scores.values) + 1)))
    commonest = max(counts, key=counts.__getitem__)
    triangles = set(filter(is_triangle, counts))

    def group(numbers: tuple[int, ...], *wanted: int) -> list[str]:
        among = set(wanted)
        return list(compress(scores.names, map(among.__contains__, numbers)))

    def line(term: str, figure: str, names: list[str], show: int | str | None = None) -> Element:
        button = show is not None and len(names) > 1 and _filter_button("Show", show, f"Show: {term}")
        return el("div", el("dt", term), el("dd", el("span", el("b", figure), " ", first_few(names)), button))

    def record(term: str, numbers: tuple[int, ...], number: int) -> Element:
        return line(term, str(number), group(numbers, number), number if numbers is scores.values else None)

    def tally(term: str, show: str, *values: int) -> Element:
        names = group(scores.values, *values)
        return line(term, f"{counted(len(names), 'name')}:" if names else "None", names, show)

    return el(
        "section",
        el("h2", "Worth noticing"),
        el(
            "dl.highlights",
            record("Highest score", products, max(products)),
            record("Lowest score", products, min(products)),
            record("Highest value", scores.values, max(counts)),
            record("Lowest value", scores.values, min(counts)),
            tally(f"Biggest tie, at {commonest:,}", str(commonest), commonest)
            if counts[commonest] > 1
            else tally("Ties in value", ""),
            tally(f"Dollar words, worth exactly {DOLLAR}", "dollar", DOLLAR),
            tally("Triangle-number values (1, 3, 6, 10, …)", "triangle", *triangles),
        ),
    )
