"""The list of plays, and the working of the one that is picked."""

from collections.abc import Sequence

from solver.puzzles.board.editions import Edition
from solver.puzzles.board.position import Board, Play, leave
from solver.puzzles.board.scoring import ScoredWord, working
from solver.puzzles.board.views.grid import move_button, premium_label
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import paged, set_button, word_button

_PAGE_SIZE = 24


def name_of(play: Play) -> str:
    """How the address names a play."""
    return f"{play.coordinate} {play.word}"


def spelt(word: str) -> Child:
    """A word in capitals, with its blanks marked."""
    return word if word.isupper() else [el("mark", tile.upper()) if tile.islower() else tile for tile in word]


def play_list(
    request: Request, plays: Sequence[Play], picked: Play | None, board: Board, rack: str
) -> Element:
    """One tap picks a play, and a second plays it."""
    page = paged(request, plays, _PAGE_SIZE)

    def entry(play: Play) -> Element:
        label: Child = [
            el("small", play.coordinate),
            " ",
            el("span", spelt(play.word)),
            " ",
            el("b", play.score),
        ]
        pick = {"play": name_of(play), "at": None, "page": request.fields.get("page")}
        if play == picked:
            return el("li", move_button(label, _played(play, board, rack), aria_pressed="true"))
        return el("li", set_button(label, pick, aria_pressed="false"))

    entries = el("ol", map(entry, page.items), aria_label="Plays, best first")
    return el("div.board-plays", entries, page.controls, id="board-plays")


def _played(play: Play, board: Board, rack: str) -> dict[str, str | None]:
    after = board.with_tiles(board.new_tiles(play))
    return {"board": after.compact(), "rack": leave(rack, board, play), "play": None, "at": None}


def play_working(play: Play, board: Board, rack: str, edition: Edition) -> Element:
    sums = working(board, board.new_tiles(play), play.step, edition)
    rows = [
        _row(word_button(word.word.lower(), spelt(word.word)), _sum(word), word.score) for word in sums.words
    ]
    if sums.bingo:
        rows.append(_row("Bonus", "all seven tiles", sums.bingo))
    left = leave(rack, board, play)
    return el(
        "div.board-working",
        el("table", el("tbody", rows), aria_label=f"How {name_of(play)} scores"),
        el(
            "div.row",
            el("span", ["Leaves ", el("b", " ".join(left))] if left else "Uses the whole rack"),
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
