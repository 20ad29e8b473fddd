"""A game as it is saved: who plays, the moves so far, and the one in the making. rules.py replays it."""

from dataclasses import dataclass, field, replace
from functools import reduce

from solver.errors import InputError
from solver.lexicon.facts import Facts
from solver.play.difficulty import Difficulty
from solver.play.progress import Progress
from solver.play.saved import Record, game_kind
from solver.play.stage import Stage
from solver.prose import listed
from solver.puzzles.board.draft import Draft
from solver.puzzles.board.editions import edition_named
from solver.puzzles.board.gcg import MOST_PLAYERS
from solver.puzzles.board.position import ACROSS, DOWN, SQUARES, in_order, read_rack, without
from solver.puzzles.board.rules import Move, State

COMPUTER_SEAT = 1


@dataclass(frozen=True)
class Setup:
    seed: str
    players: tuple[str, ...]  # their names, in the order of play
    computer: Difficulty | None = None  # how well the second player plays, if it is not a person
    is_dealt: bool = True  # False to keep the score of a real board
    edition: str = "scrabble"

    @property
    def title(self) -> str:
        who = f"against the computer, {self.computer}" if self.computer else f"for {listed(self.players)}"
        return f"{edition_named(self.edition).title} {who}"


@dataclass(frozen=True)
class Game:
    """The methods that move take the game's `state`, which is worth caching."""

    setup: Setup
    moves: tuple[Move, ...] = ()
    draft: Draft = field(default_factory=Draft)
    is_rack_hidden: bool = False  # while the device passes to the next player
    hints: int = 0
    over: bool = False
    racks_left: tuple[str, ...] = ()  # at the end of a game on a real board

    @classmethod
    def new(cls, setup: Setup) -> "Game":
        return cls(setup)._at(replayed(setup, ()))

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.OVER
        return Stage.PLAYING if self.moves or self.draft.laid or not self.setup.computer else Stage.NEW

    def fits(self, state: State) -> bool:
        """Whether the draft is one that play could have left, as storage can be damaged."""
        draft = self.draft
        return (
            (self.over or not state.is_dealt or in_order(draft.rack) == in_order(state.rack))
            and all(square in SQUARES for square in [*draft.laid, draft.cursor or 0])
            and all(len(tile.letter) == 1 and tile.face in state.edition.bag for tile in draft.tiles)
            and draft.step in (ACROSS, DOWN)
        )

    def moved(self, move: Move, state: State) -> tuple["Game", State]:
        after = state.after(move)
        game = replace(self, moves=(*self.moves, move))
        if self.setup.computer and state.seat == COMPUTER_SEAT:
            return replace(game, over=after.is_over), after
        if self.setup.computer:  # the tiles kept stay as the player had arranged them
            kept = "".join(tile.face for tile in self.draft.tiles if tile.square is None)
            draft = Draft.of(after.racks[state.seat], without(kept, move.exchanged))
            return replace(game, draft=draft, over=after.is_over), after
        return game._at(after), after

    def undone(self) -> "Game":
        """Before a person's last move, with its tiles still in place; or before an early finish."""
        if self.over and not replayed(self.setup, self.moves).is_over:
            return replace(self, over=False, racks_left=())
        if not self.moves:
            return self
        number = len(self.moves) - 1
        if self.setup.computer and number % 2 == COMPUTER_SEAT:
            number -= 1
        game = replace(self, moves=self.moves[:number])._at(replayed(self.setup, self.moves[:number]))
        return replace(game, draft=game.draft.showing(dict(self.moves[number].tiles)))

    def finished(self, racks_left: tuple[str, ...] = ()) -> "Game":
        return replace(self, over=True, racks_left=racks_left, draft=self.draft.recalled())

    def merged(self, other: "Game") -> "Game | None":
        """The copy that carries on from the other."""
        shorter, longer = sorted([other, self], key=lambda game: len(game.moves))
        carries_on = longer.moves[: len(shorter.moves)] == shorter.moves
        return longer if carries_on and self.setup == other.setup else None

    def _at(self, state: State) -> "Game":
        """Ready for the player whose turn it is."""
        is_shared = self.setup.is_dealt and not self.setup.computer
        return replace(self, draft=Draft.of(state.rack), is_rack_hidden=is_shared, over=state.is_over)


def replayed(setup: Setup, moves: tuple[Move, ...], racks_left: tuple[str, ...] = ()) -> State:
    """The state after some moves, or an InputError if they break the rules."""
    players = len(setup.players)
    if not 2 <= players <= MOST_PLAYERS or len(racks_left) not in (0, players):
        raise InputError(f"A game has 2 to {MOST_PLAYERS} players.")
    start = State.new(edition_named(setup.edition), setup.seed, players, is_dealt=setup.is_dealt)
    state = reduce(State.after, moves, start)
    return state.with_racks_left(tuple(map(read_rack, racks_left))) if racks_left else state


def _progress(game: Game, _record: Record, _facts: Facts) -> Progress:
    state = replayed(game.setup, game.moves, game.racks_left)
    scores = state.final_scores if game.over else state.scores
    status = ", ".join(f"{name} {score}" for name, score in zip(game.setup.players, scores, strict=True))
    return Progress(status, float(game.over and scores[0] == max(scores)), hints=game.hints)


GAMES = game_kind("scrabble", Game, _progress)
