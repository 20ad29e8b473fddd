"""A recorded game, turn by turn: each play beside the best one."""

from solver.lexicon import Lexicon
from solver.prose import listed
from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.gcg import Game, Turn
from solver.puzzles.board.position import Play
from solver.puzzles.board.position_checks import unseen_tiles
from solver.puzzles.board.solve import legal_plays
from solver.puzzles.board.views.plays import name_of
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import disclosure, set_button


def fields_at(game: Game, number: int) -> dict[str, str | None]:
    """The position before a turn, showing what was played. One past the last turn is the end of the game."""
    turn = game.turns[number - 1] if number <= len(game.turns) else None
    return {
        "turn": str(number),
        "board": (turn or game).board.compact(),
        "rack": turn.rack if turn else "",
        "play": name_of(turn.play) if turn and turn.play else None,
        "at": None,
    }


def review(
    request: Request, game: Game, number: int, lexicon: Lexicon, edition: Edition
) -> tuple[Element, Element]:
    """The panel for one turn, and the table of them all."""

    def search() -> list[Play | None]:
        found = []
        for done, turn in enumerate(game.turns):
            request.progress(done / len(game.turns))
            found.append(next(iter(legal_plays(turn.board, turn.rack, lexicon, edition)), None))
        return found

    def step(label: str, to: int, name: str) -> Element:
        stays = not 1 <= to <= len(game.turns) + 1
        fields = fields_at(game, number if stays else to)
        return set_button(
            label, fields, aria_label=f"{name} turn", aria_disabled=stays and "true", data_repeats=True
        )

    best = request.cache.get(review, (game.events, lexicon, edition), search)
    is_over = number > len(game.turns)
    panel = el(
        "section.board-review",
        el(
            "div.row",
            step("‹", number - 1, "Previous"),
            el("b", "End of the record" if is_over else f"Turn {number} of {len(game.turns)}"),
            step("›", number + 1, "Next"),
            set_button("Close", {"gcg": None, "turn": None}, aria_label="Close the game"),
        ),
        _result(game, best) if is_over else _comparison(game, number, best[number - 1], edition),
        id="board-review",
        aria_label="Recorded game",
    )
    return panel, disclosure("board-turns", "Every turn", _all_turns(game, best))


def _missed(turn: Turn, best: Play | None) -> int:
    """Never below 0, though a word that our list lacks can beat our best."""
    return max(0, best.score - turn.score) if best else 0


def _comparison(game: Game, number: int, best: Play | None, edition: Edition) -> Child:
    turn = game.turn(number)

    def show(label: str, play: Play) -> Element:
        return set_button(
            f"{label} for {play.score}", fields_at(game, number) | {"play": name_of(play)}, "word"
        )

    missed = _missed(turn, best)
    bag_has_tiles = unseen_tiles(turn.board, turn.rack, edition).total() > RACK_SIZE
    notes = [
        len(turn.rack) < RACK_SIZE
        and bag_has_tiles
        and "The record lacks some of this rack, so there may be better.",
        turn.play
        and turn.play.score != turn.recorded_score
        and f"The record gives it {turn.recorded_score} points.",
    ]
    return [
        el("p", f"{turn.player}: ", show(turn.description, turn.play) if turn.play else turn.description),
        best and el("p", "Best: ", show(name_of(best), best), " ", el("b", f"{missed or 'none'} missed")),
        [el("p.note", note) for note in notes if note],
    ]


def _result(game: Game, best: list[Play | None]) -> Element:
    missed = dict.fromkeys(game.totals, 0)
    for turn, play in zip(game.turns, best, strict=True):
        missed[turn.player] += _missed(turn, play)
    scores = (f"{player} scored {total} (missing {missed[player]})" for player, total in game.totals.items())
    return el("p", listed(scores), ".")


def _all_turns(game: Game, best: list[Play | None]) -> Element:
    rows = [
        el(
            "tr",
            el(
                "th",
                set_button(number, fields_at(game, number), "word", aria_label=f"Turn {number}"),
                scope="row",
            ),
            el("td", el("small", turn.player), " ", turn.description, bool(turn.score) and f" {turn.score}"),
            el("td", play and str(play)),
            el("td.number", _missed(turn, play)),
        )
        for number, (turn, play) in enumerate(zip(game.turns, best, strict=True), start=1)
    ]
    headings = el("tr", [el("th", name, scope="col") for name in ("Turn", "Played", "Best", "Missed")])
    return el("table.board-turns", el("thead", headings), el("tbody", rows))
