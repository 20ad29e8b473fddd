"""The list of plays, and the working of the one that is picked."""

from solver.puzzles.board.analysis import Analysis
from solver.puzzles.board.editions import Edition
from solver.puzzles.board.position import Board, Play, without
from solver.puzzles.board.scoring import ScoredWord, working
from solver.puzzles.board.strength import Exchange, signed
from solver.puzzles.board.views.grid import move_button, premium_label
from solver.store.store import checksum
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import set_button, word_button

_PLAYS_AT_A_TIME = 24


def name_of(play: Play) -> str:
    """How the address names a play."""
    return f"{play.coordinate} {play.word}"


def spelt(word: str) -> Child:
    """A word in capitals, with its blanks marked."""
    return word if word.isupper() else [el("mark", tile.upper()) if tile.islower() else tile for tile in word]


def sort_buttons(sort: str) -> Element:
    def button(label: str, name: str, field: str | None) -> Element:
        return set_button(label, {"sort": field, "play": None}, aria_pressed=str(name == sort).lower())

    buttons = [button("Strongest", "strongest", None), button("Highest score", "score", "score")]
    return el("div.board-sort", buttons, role="group", aria_label="Order", id="board-sort")


def exchange_advice(analysis: Analysis) -> Element | None:
    best, outlook = analysis.best, analysis.outlook
    if not (outlook and isinstance(best, Exchange)):
        return None
    advice = "Stronger than any play: " if analysis.plays else "Best: "
    return el("p.banner", advice, el("b", f"exchange {best.tiles}"), f", which {outlook.reason(best.leave)}.")


def play_list(request: Request, analysis: Analysis, picked: Play | None, board: Board, rack: str) -> Element:
    """One tap picks a play, and a second plays it. `page` counts how often More has been pressed, from 1."""
    page, outlook = request.number("page", least=1) or 1, analysis.outlook
    shown = analysis.plays[: page * _PLAYS_AT_A_TIME]

    def kept(leave: str) -> Child:
        if outlook is None or not (leave or outlook.worth(leave)):
            return None
        return el("i", f"{leave or 'out'} {signed(outlook.worth(leave))}")

    def entry(play: Play) -> Element:
        label: Child = [
            el("small", play.coordinate),
            " ",
            el("span", spelt(play.word)),
            " ",
            el("b", play.score),
            " ",
            kept(play.leave),
        ]
        pick = {"play": name_of(play), "at": None, "page": request.fields.get("page")}
        if play == picked:
            return el("li", move_button(label, _played(play, board, rack), aria_pressed="true"))
        return el("li", set_button(label, pick, aria_pressed="false"))

    rest = len(analysis.plays) - len(shown)
    more = bool(rest) and el("li", set_button(f"More ({rest:,})", {"page": page + 1}, "more-plays"))
    # A list with another id is a new element, so it starts at its best play and not where the last was left.
    question = checksum(f"{board.squares} {rack} {len(analysis.plays)} {outlook is None}")
    entries = el("ol", map(entry, shown), more, aria_label="Plays, best first", id=f"plays-{question}")
    return el("div.board-plays", entries, id="board-plays")


def _played(play: Play, board: Board, rack: str) -> dict[str, str | None]:
    tiles = board.new_tiles(play)
    after = {"board": board.with_tiles(tiles).compact(), "rack": without(rack, tiles.values())}
    return {**after, "play": None, "at": None, "page": None}


def play_working(play: Play, analysis: Analysis, board: Board, rack: str, edition: Edition) -> Element:
    sums = working(board, board.new_tiles(play), play.step, edition)
    rows = [
        _row(word_button(word.word.lower(), spelt(word.word)), _sum(word), word.score) for word in sums.words
    ]
    if sums.bingo:
        rows.append(_row("Bonus", "all seven tiles", sums.bingo))
    kept = analysis.outlook.reason(play.leave) if analysis.outlook else f"keeps {play.leave or 'nothing'}"
    return el(
        "div.board-working",
        el("table", el("tbody", rows), aria_label=f"How {name_of(play)} scores"),
        el(
            "div.row",
            el("span", f"It {kept}"),
            move_button(f"Play it for {play.score}", _played(play, board, rack), "primary", id="board-play"),
        ),
        id="board-working",
    )


def _row(heading: Child, sum_: Child, score: int) -> Element:
    return el("tr", el("th", heading, scope="row"), el("td", sum_), el("td.number", score))


def _sum(word: ScoredWord) -> Child:
    """Such as (4×2 + 1 + 1) ×2, with each premium in its square's colour."""
    terms: list[Child] = []
    times: list[Child] = []
    for value, premium in zip(word.values, word.premiums, strict=True):
        style = f"span.x{premium_label(premium).lower()}"
        terms += [
            " + ",
            value,
            premium.letter > 1 and el(style, f"×{premium.letter}", title="letter premium"),
        ]
        times += [" ", el(style, f"×{premium.word}", title="word premium")] if premium.word > 1 else []
    return ["(", terms[1:], ")", times] if times else terms[1:]
