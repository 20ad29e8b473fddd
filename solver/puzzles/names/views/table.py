"""The table of scored names: which rows a request asks for, in what order, and one page of them."""

from collections.abc import Callable, Sequence

from solver.letters import fold, letters_of
from solver.lists.tables import shortened
from solver.prose import counted
from solver.puzzles.names.export import HEADINGS
from solver.puzzles.names.solve import DOLLAR, NameScores, Place, ScoredName, is_triangle
from solver.puzzles.names.views.request import names_key
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import paged, set_button

PAGE_SIZE = 40
LONGEST_SHOWN = 200  # characters of a name
_SORTS = [sign + heading.lower() for heading in HEADINGS for sign in ("", "-")]  # - is downwards


def places_shown(request: Request, scores: NameScores) -> Sequence[Place]:
    """The places that pass the `search` and `show` fields, in the order of the `sort` field."""
    key = (names_key(request), scores.scale, *map(request.text, ("search", "show", "sort")))
    return request.cache.get(places_shown, key, lambda: _sorted(request, scores, _filtered(request, scores)))


def _filtered(request: Request, scores: NameScores) -> Sequence[Place]:
    places: Sequence[Place] = range(1, len(scores.names) + 1)
    if request.text("show"):
        _, is_wanted = _shown_values(request)
        wanted = set(filter(is_wanted, scores.value_counts))
        places = [place for place in places if scores.values[place - 1] in wanted]
    if search := request.text("search"):
        places = list(filter(_matcher(request, search, scores), places))
    return places


def _shown_values(request: Request) -> tuple[str, Callable[[int], bool]]:
    """What the `show` field asks for, in words and as a test of a value."""
    show = request.text("show").lower()
    if show == "triangle":
        return "with a triangle-number value", is_triangle
    wanted = DOLLAR if show == "dollar" else request.number("show")
    return f"worth {wanted:,}", lambda value: value == wanted


def _matcher(request: Request, search: str, scores: NameScores) -> Callable[[Place], bool]:
    """A number finds places, values and scores; letters find the names that have them in a row."""
    digits = fold(search).replace(",", "")
    if digits.isascii() and digits.isdigit() and len(digits) < 20:
        number = int(digits)
        return lambda place: number in (place, value := scores.values[place - 1], place * value)
    if letters := letters_of(search):
        spellings = request.cache.get(
            _matcher, names_key(request), lambda: list(map(letters_of, scores.names))
        )
        return lambda place: letters in spellings[place - 1]
    return lambda place: search in scores.names[place - 1]


def _sorted(request: Request, scores: NameScores, places: Sequence[Place]) -> Sequence[Place]:
    sort = request.choice("sort", *_SORTS)
    downwards = sort.startswith("-")
    if sort.endswith("value"):
        return sorted(places, key=lambda place: scores.values[place - 1], reverse=downwards)
    if sort.endswith("score"):
        return sorted(places, key=lambda place: scores.values[place - 1] * place, reverse=downwards)
    return places[::-1] if downwards else places  # the order of names is the order of places


def table_view(request: Request, scores: NameScores, marked: range) -> Element:
    """The search box and a page of rows. The `marked` places stand out."""
    places = places_shown(request, scores)
    page = paged(request, places, PAGE_SIZE)
    sort = request.choice("sort", *_SORTS)
    table = el(
        "table.scores",
        el("thead", el("tr", (_heading(heading, sort) for heading in HEADINGS))),
        el("tbody", (_row(scores.row(place), place in marked) for place in page.items)),
        aria_labelledby="names-table",
    )
    search = el(
        "input", type="search", name="search", id="names-search", value=request.fields.get("search", ""),
        placeholder="Letters or a number", spellcheck="false", autocorrect="off", autocomplete="off",
    )  # fmt: skip
    return el(
        "section.names-table",
        el("h2", "The sorted list", id="names-table", tabindex=-1),
        el("div.fields", el("label.wide", "Search the table", search)),
        _filter_note(request, len(places), len(scores.names)),
        bool(places) and el("div.scrolls", table),
        page.controls,
    )


def _filter_note(request: Request, shown: int, listed: int) -> Child:
    filters = [
        *([_shown_values(request)[0]] if request.text("show") else []),
        *([f"matching “{shortened(request.text('search'))}”"] if request.text("search") else []),
    ]
    if not filters:
        return None
    note = f"{counted(shown, 'name') if shown else 'No names'} {' and '.join(filters)}."
    show_all = set_button(f"Show all {listed:,}", dict.fromkeys(("search", "show")))
    return el("p.row.filtered", el("span", note), show_all)


def _heading(heading: str, sort: str) -> Element:
    field = heading.lower()
    direction = {field: "ascending", f"-{field}": "descending"}.get(sort)
    # Values and scores start from the top, since the highest is what people look for.
    first, second = (f"-{field}", field) if field in ("value", "score") else (field, f"-{field}")
    button = set_button(heading, {"sort": second if sort == first else first}, id=f"sort-{field}")
    return el("th" if field == "name" else "th.number", button, scope="col", aria_sort=direction)


def _row(row: ScoredName, is_marked: bool) -> Element:
    return el(
        "tr.marked" if is_marked else "tr",
        el("td.number", row.place),
        el("td.name", shortened(row.name, LONGEST_SHOWN)),
        el("td.number", row.value),
        el("td.number", row.score),
        tabindex=is_marked and "-1",
    )
