"""Recorded games in GCG, the format that Quackle, Woogles and cross-tables write.

Each event is a line that names the player, usually gives the rack, and ends with the score and the total:

    >ann: DINNVWY 8D WINDY +32 32     a play            >ann: AEIIOUU -IUU +0 32    an exchange
    >bob: ADEEGIL 7C GALE +16 16      and then...       >bob: ADEEGIL - +0 0        a pass
    >bob: ADEEGIL -- -16 0            ...withdrawn      >ann: (challenge) +5 37     a bonus or penalty
"""

import re
from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.prose import counted
from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.position import COORDINATES, EMPTY, Board, Play, coordinate, line_through, read_rack
from solver.puzzles.board.scoring import working

MAX_FILE_BYTES = 200_000
MAX_TURNS = 200

_EVENT = re.compile(
    r"""> \s* (?P<player>[^:]+?) \s* : \s* (?P<rack>[A-Za-z?_]+ \s+)?
    (?: (?P<at>\d\d?[A-Za-z] | [A-Za-z]\d\d?) \s+ (?P<word>[A-Za-z.()]+)
      | (?P<withdrawal>--)
      | (?P<swap>- [A-Za-z?_\d]*)
      | (?P<adjustment>\( [^()]* \)) )
    \s+ \+? (?P<score>-?\d{1,5}) (?: \s+ -?\d+ )? (?=\s|$)""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Turn:
    """A play, an exchange or a pass."""

    line: int
    player: str
    rack: str  # as far as it is known
    board: Board  # before the turn
    recorded_score: int
    play: Play | None = None  # with our own score
    exchanged: str = ""  # the tiles, or how many
    withdrawn: bool = False

    @property
    def score(self) -> int:
        return self.play.score if self.play and not self.withdrawn else 0

    @property
    def description(self) -> str:
        if self.play:
            return f"{self.play.coordinate} {self.play.word}" + (", withdrawn" if self.withdrawn else "")
        return f"exchanged {self.exchanged}" if self.exchanged else "passed"


@dataclass(frozen=True)
class Game:
    turns: tuple[Turn, ...]
    board: Board  # at the end
    totals: dict[str, int]  # by player, with bonuses and penalties as recorded
    events: str  # the game as GCG again, without its notes

    def turn(self, number: int) -> Turn:
        if not 1 <= number <= len(self.turns):
            raise InputError(
                f"There is no turn {number}: the game has {counted(len(self.turns), 'turn')}.", "turn"
            )
        return self.turns[number - 1]


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            f"That file is too large for a board or a game: the limit is {MAX_FILE_BYTES // 1000} KB.", "file"
        )


def is_gcg(text: str) -> bool:
    return any(line.lstrip().startswith((">", "#player")) for line in text.splitlines())


def read_game(text: str, edition: Edition) -> Game:
    """Replay a game. A phoney is scored like any word; a line that cannot be replayed is an InputError."""
    game, in_note = Game((), Board(), {}, ""), False
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        event = _EVENT.match(line)
        try:
            if event:
                game, in_note = _after(game, event, number, edition), False
            elif line.startswith("#"):
                in_note = line.startswith(("#note", "#description", "#comment"))  # these may run on
            elif line and (not in_note or re.match(r">\S+:", line)):
                raise InputError(f"“{line[:50]}” is not a move such as “>ann: DINNVWY 8D WINDY +32 32”.")
        except InputError as error:
            raise InputError(f"Line {number}: {error}", "file") from None
    if not game.turns:
        raise InputError("That game has no moves.", "file")
    return game


def _after(game: Game, event: re.Match[str], line: int, edition: Edition) -> Game:
    player, points = event["player"], int(event["score"])
    board, turns = game.board, game.turns
    if event["withdrawal"]:
        last = turns[-1] if turns else None
        if not last or not last.play or last.withdrawn or last.player != player:
            raise InputError(f"{player} has no play to withdraw.")
        board, turns, points = last.board, (*turns[:-1], replace(last, withdrawn=True)), -last.score
    elif not event["adjustment"]:
        if len(turns) == MAX_TURNS:
            raise InputError(f"The limit is {MAX_TURNS} turns.")
        turn = Turn(line, player, read_rack(event["rack"] or ""), board, points)
        if event["word"]:
            play = _read_play(board, event["at"], event["word"], edition)
            turn, board = replace(turn, play=play), board.with_tiles(board.new_tiles(play))
        else:
            turn = replace(turn, exchanged=event["swap"][1:])
        turns, points = (*turns, turn), turn.score
    totals = game.totals | {player: game.totals.get(player, 0) + points}
    return Game(turns, board, totals, game.events + " ".join(event[0].split()) + "\n")


def _read_play(board: Board, at: str, written: str, edition: Edition) -> Play:
    """A tile that is played through may be written as a dot, as its letter, or in brackets."""
    if at.upper() not in COORDINATES:
        raise InputError(f"{at} is not on the board.")
    start, step = COORDINATES[at.upper()]
    word = re.sub("[()]", "", written)
    line = line_through(start, step)
    squares = line[line.index(start) :]
    if len(word) > len(squares):
        raise InputError(f"{written[:20]} at {at} runs off the board.")
    tiles = {}
    for square, tile in zip(squares, word, strict=False):
        there = board.squares[square]
        if there == EMPTY and tile == EMPTY:
            raise InputError(f"{written} at {at} plays through {coordinate(square)}, which is empty.")
        if there == EMPTY:
            tiles[square] = tile
        elif tile != EMPTY and tile.upper() != there.upper():
            raise InputError(f"{written} at {at} puts {tile} on {coordinate(square)}, which holds {there}.")
    if not 1 <= len(tiles) <= RACK_SIZE:
        raise InputError(
            f"{written} at {at} adds {counted(len(tiles), 'tile')}, and a play adds 1 to {RACK_SIZE}."
        )
    after = board.with_tiles(tiles)
    run = after.word_through(start, step)
    return Play(working(board, tiles, step, edition).score, after.text_of(run), run.start, step)
