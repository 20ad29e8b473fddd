"""Name Scores' Explain view."""

from solver.class_list.current_list import current_list
from solver.class_list.views.box import with_list, with_panel
from solver.explain.slides import shortened
from solver.explain.views.stage import (
    examples,
    lesson_reply,
    position_in,
    shows_product,
    size_class,
    source_switch,
)
from solver.letters import SCALES, Scale, letters_of
from solver.puzzles.names.lesson import Row, ScoreTable, names_lesson
from solver.puzzles.names.views.request import is_example, list_for, names_key, scores_for
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import tile

_LETTERS_SHOWN = 12


def explain(request: Request) -> Reply:
    return with_list(request, _explain)


def _explain(request: Request, panel: Element | None) -> Reply:
    scale = request.choice("scale", *SCALES)
    has_simple = scale == "alphabet"  # the simple version knows no other scale
    product = shows_product(request) or not has_simple
    lesson = request.cache.get(
        names_lesson,
        (names_key(request), scale, product),
        lambda: names_lesson(list_for(request), scores_for(request), product=product),
    )
    position = position_in(lesson, request)
    other: dict[str, dict[str, object]] = (
        {"Your list" if current_list(request.store) else "Five names": {"census": None}}
        if request.flag("census")
        else {"The puzzle’s 5,163 names": {"census": 1}}
    )
    picture = _picture(position.slide.scene, SCALES[scale])
    aside = is_example(request) and examples(position, other)
    reply = lesson_reply(position, picture, aside=aside, switch=has_simple and source_switch(request))
    return with_panel(reply, panel)


def _picture(table: ScoreTable, scale: Scale) -> Element:
    headings = [el("th.number", "Place"), el("th", f"Name ({table.heading})")]
    headings += [el("th.number", heading) for heading in ("Value", "Score", "Total")]
    rows = [_row(place, row, table) for place, row in enumerate(table.rows, start=1)]
    more = table.unseen > 0 and el("tr.note", el("td"), el("td", f"and {table.unseen:,} more", colspan=4))
    return el(
        "div.lesson-ledger.long" if len(rows) > 5 else "div.lesson-ledger",
        el("table", el("thead", el("tr", headings)), el("tbody", rows, more)),
        el("div.ledger-working", _working(table, scale)),
    )


def _row(place: int, row: Row, table: ScoreTable) -> Element:
    is_current = place == table.current

    def cell(column: str, number: int | None) -> Element:
        is_new = is_current and column == table.column
        return el("td.number.new" if is_new else "td.number", number is not None and f"{number:,}")

    return el(
        "tr.moves.current" if is_current else "tr.moves",
        el("td.number", not table.source and place),
        el("th", el("bdi", shortened(row.name)), scope="row"),
        cell("value", row.value),
        cell("score", row.score),
        cell("total", row.total),
        id=f"ledger-{row.key}",
    )


def _working(table: ScoreTable, scale: Scale) -> Child:
    """The sum that the current step does."""
    if table.source:
        return el("p.ledger-source", "From ", el("code", table.source))
    if table.current is None:
        return table.total is not None and el("p.lesson-verdict", f"Total {table.total:,}")
    row = table.rows[table.current - 1]
    value, score, total = row.value or 0, row.score or 0, row.total or 0
    if table.column == "score":
        return el("p.lesson-verdict", f"{value:,} × {table.current} = {score:,}")
    if table.column == "total":
        return el("p.lesson-verdict", f"{total - score:,} + {score:,} = {total:,}")
    letters = letters_of(row.name)
    tiles = [tile(letter, scale=scale) for letter in letters[:_LETTERS_SHOWN]]
    return [
        el(
            f"div.lesson-tiles.{size_class(len(tiles) + 4)}",
            tiles,
            len(letters) > len(tiles) and "…",
            aria_hidden="true",
        ),
        el("p.lesson-verdict", f"= {value:,}"),
    ]
