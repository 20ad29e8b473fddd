"""A recorded game, turn by turn: each move beside the best one."""

from dataclasses import dataclass, replace

from solver.lexicon import Lexicon
from solver.play.views.screen import fields_named
from solver.prose import listed
from solver.puzzles.board.analysis import Analysis, analyse
from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.gcg import RecordedGame, Turn
from solver.puzzles.board.position import Play
from solver.puzzles.board.position_checks import unseen_tiles
from solver.puzzles.board.scoring import words_made
from solver.puzzles.board.strength import Exchange
from solver.puzzles.board.views.keeping import FieldChanges
from solver.puzzles.board.views.plays import name_of
from solver.puzzles.board.views.saved_game import WORD_SETTINGS
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request, address
from solver.web.widgets import disclosure, set_button

NO_GAME: FieldChanges = {"gcg": None, "game": None, "turn": None}


@dataclass(frozen=True)
class _Verdict:
    """One turn beside the best move."""

    turn: Turn
    analysis: Analysis
    remark: str  # why the best is missing, or scores less

    @property
    def missed(self) -> int:
        leave = self.turn.leave
        return 0 if leave is None else max(0, self.analysis.shortfall(self.turn.score, leave))


def fields_at(game: RecordedGame, number: int) -> FieldChanges:
    """The position before a turn, showing what was played. One past the last turn is the end of the game."""
    board, rack = game.position(number)
    play = game.turns[number - 1].play if number <= len(game.turns) else None
    position = {"turn": str(number), "board": board.compact(), "rack": rack}
    return {**position, "play": name_of(play) if play else None, "at": None, "page": None}


def review(
    request: Request, game: RecordedGame, number: int, lexicon: Lexicon, edition: Edition, sort: str
) -> tuple[Element, Child]:
    """The panel for one turn, and the table of them all."""

    def judge_all() -> list[_Verdict]:
        found = []
        for done, turn in enumerate(game.turns):
            request.progress(done / len(game.turns))
            order = "score" if _has_partial_rack(turn, edition) else sort  # what it keeps is not known
            analysis = analyse(turn.board, turn.rack, lexicon, edition, order, max(2, len(game.totals)))
            if turn.play in analysis.plays and analysis.shortfall(turn.score, turn.leave or "") == 0:
                analysis = replace(analysis, best=turn.play)  # of equals, the one that was played
            remark = _remark(turn, analysis, lexicon, edition)
            found.append(_Verdict(turn, replace(analysis, plays=()), remark))
        return found

    def step(label: str, to: int, name: str) -> Element:
        stays = not 1 <= to <= len(game.turns) + 1
        fields = fields_at(game, number if stays else to)
        return set_button(
            label, fields, aria_label=f"{name} turn", aria_disabled=stays and "true", data_repeats=True
        )

    verdicts = request.cache.get(review, (game.events, lexicon, edition, sort), judge_all)
    is_at_end = number > len(game.turns)
    if request.text("game"):
        game_address = address(request.tool, "play", fields_named(request, "game", *WORD_SETTINGS))
        close = el("a.button", "Close", href=game_address)
    else:
        close = set_button("Close", NO_GAME, aria_label="Close the game")
    panel = el(
        "section.board-review",
        el(
            "div.row",
            step("‹", number - 1, "Previous"),
            el("b", "End of the record" if is_at_end else f"Turn {number} of {len(game.turns)}"),
            step("›", number + 1, "Next"),
            close,
        ),
        _result(game, verdicts) if is_at_end else _comparison(game, number, verdicts[number - 1]),
        id="board-review",
        aria_label="Recorded game",
    )
    table = _all_turns(game, verdicts, number)
    return panel, bool(verdicts) and disclosure("board-turns", "Every turn", table, opened=True)


def _has_partial_rack(turn: Turn, edition: Edition) -> bool:
    return len(turn.rack) < RACK_SIZE < unseen_tiles(turn.board, turn.rack, edition).total()


def _remark(turn: Turn, analysis: Analysis, lexicon: Lexicon, edition: Edition) -> str:
    if not turn.rack:
        return "The record has no rack for this turn, so there is no best move."
    words = words_made(turn.board, turn.play) if turn.play else []
    if lacking := [word for word in words if word not in lexicon]:
        is_hidden = all(word in lexicon.without_filter() for word in lacking)
        cause = "The filter hides" if is_hidden else "The word list in use lacks"
        return f"{cause} {listed(word.upper() for word in lacking)}, so Best leaves that play out."
    if turn.play and len(turn.rack) - len(turn.play.leave) < len(turn.board.new_tiles(turn.play)):
        return "The recorded rack lacks a tile that was played, so Best leaves that play out."
    if _has_partial_rack(turn, edition):
        return "The record lacks some of this rack, so Best is the highest score with the rest."
    if analysis.best is None:
        return "This rack has no legal play."
    if analysis.best.score < turn.score:
        return "Best scores less, but keeps better tiles."
    if analysis.outlook and turn.leave is None:
        return "The record does not say which tiles were exchanged."
    return ""


def _comparison(game: RecordedGame, number: int, verdict: _Verdict) -> Child:
    turn, best, outlook = verdict.turn, verdict.analysis.best, verdict.analysis.outlook

    def show(label: str, play: Play) -> Element:
        return set_button(
            f"{label} for {play.score}", fields_at(game, number) | {"play": name_of(play)}, "word"
        )

    def reason(leave: str | None) -> Child:
        return (
            outlook is not None and bool(turn.rack) and leave is not None and el("i", outlook.reason(leave))
        )

    played = show(turn.description, turn.play) if turn.play else turn.description
    is_misrecorded = turn.play and turn.play.score != turn.recorded_score
    notes = [verdict.remark, is_misrecorded and f"The record gives it {turn.recorded_score} points."]
    lines = [el("p", f"{turn.player}: ", played, " ", reason(turn.leave))]
    if best and best == turn.play and not turn.withdrawn:
        lines.append(el("p", el("b", "Best: nothing beats it.")))
    elif best:
        move = show(name_of(best), best) if isinstance(best, Play) else _named(best)
        missed = bool(verdict.missed) and el("b", f"{verdict.missed} missed")
        lines.append(el("p", "Best: ", move, " ", reason(best.leave), " ", missed))
    return [lines, [el("p.note", note) for note in notes if note]]


def _named(move: Play | Exchange | None) -> str:
    return f"exchange {move.tiles}" if isinstance(move, Exchange) else str(move or "")


def _result(game: RecordedGame, verdicts: list[_Verdict]) -> Child:
    missed = dict.fromkeys(game.totals, 0)
    for verdict in verdicts:
        missed[verdict.turn.player] += verdict.missed
    scores = (f"{player} scored {total} (missing {missed[player]})" for player, total in game.totals.items())
    whose = f"{game.rack_owner}’s rack" if game.rack_owner else "The rack"
    return [
        bool(verdicts) and el("p", listed(scores), "."),
        bool(game.rack) and el("p", f"{whose} is ", el("b", game.rack), "."),
    ]


def _all_turns(game: RecordedGame, verdicts: list[_Verdict], current: int) -> Element:
    def row(number: int, verdict: _Verdict) -> Element:
        turn = verdict.turn
        played: Child = [
            el("small", turn.player),
            " ",
            turn.description,
            bool(turn.score) and f" {turn.score}",
        ]
        return el(
            "tr",
            el("th", number, scope="row"),
            el("td", set_button(el("span", played), fields_at(game, number), "word", data_shows_board=True)),
            el(
                "td", _named(verdict.analysis.best), " ", bool(verdict.remark) and el("small", verdict.remark)
            ),
            el("td.number", verdict.missed),
            aria_current=number == current and "true",
        )

    headings = el("tr", [el("th", name, scope="col") for name in ("Turn", "Played", "Best", "Missed")])
    rows = [row(number, verdict) for number, verdict in enumerate(verdicts, start=1)]
    return el("table.board-turns", el("thead", headings), el("tbody", rows))
