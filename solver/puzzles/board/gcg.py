"""Recorded games in GCG, the format that Quackle, Woogles and cross-tables write.

Each event is a line that names the player, usually gives the rack, and ends with the score and the total:

    >ann: DINNVWY 8D WINDY +32 32     a play            >ann: AEIIOUU -IUU +0 32    an exchange
    >bob: ADEEGIL 7C GALE +16 16      and then...       >bob: ADEEGIL - +0 0        a pass
    >bob: ADEEGIL -- -16 0            ...withdrawn      >ann: (challenge) +5 37     a bonus or penalty

A line that starts with # is a pragma. "#player1 ann Ann Lee" names a player, and "#rack1 AEINRST" gives
the tiles that she holds now. Quackle's "#incomplete AEINRST" gives those of whoever is to play.
"""

import re
from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.prose import counted
from solver.puzzles.board.editions import RACK_SIZE, Edition
from solver.puzzles.board.gcg_checks import check_pragma, check_scores
from solver.puzzles.board.position import (
    COORDINATES,
    EMPTY,
    SIZE,
    Board,
    Play,
    check_english,
    coordinate,
    in_order,
    read_rack,
    squares_from,
    without,
)
from solver.puzzles.board.scoring import play_of

MAX_FILE_BYTES = 200_000
MAX_TURNS = 200
MOST_PLAYERS = 4

# These are matched once each run of spaces has been made a single one.
_EVENT = re.compile(
    r""">\ ? (?P<nickname>[^:]+?) \ ?:\ ? (?P<rack>[A-Za-z?_]+ \ )?
    (?: (?P<at>\d\d?[A-Za-z] | [A-Za-z]\d\d?) \ (?P<word>[A-Za-z.()]+)
      | (?P<withdrawal>--)
      | (?P<swap>- [A-Za-z?_\d]*)
      | (?P<adjustment>\( [^()]* \)) )
    \ \+? (?P<score>-?\d{1,5}) (?: \ (?P<total>-?\d{1,9}) )? (?=\ |$)""",
    re.VERBOSE,
)
_PLAYER = re.compile(r"#player(?P<number>[1-4]) (?P<nickname>\S+) ?(?P<name>.*)")
_RACK = re.compile(r"#(?:rack(?P<number>[1-4])|incomplete)(?: (?P<rack>.*))?")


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
    def leave(self) -> str | None:
        """The tiles kept, or None if the record does not say which were exchanged."""
        if self.play and not self.withdrawn:
            return self.play.leave
        return None if self.exchanged.isdigit() else in_order(without(self.rack, self.exchanged.upper()))

    @property
    def description(self) -> str:
        if self.play:
            return f"{self.play.coordinate} {self.play.word}" + (", withdrawn" if self.withdrawn else "")
        return f"exchanged {self.exchanged}" if self.exchanged else "passed"


@dataclass(frozen=True)
class RecordedGame:
    turns: tuple[Turn, ...]
    board: Board  # at the end
    rack: str  # to play there, if the record gives one
    rack_owner: str
    totals: dict[str, int]  # by player, with bonuses and penalties as recorded
    events: str  # the game as GCG again, without its notes

    def position(self, number: int) -> tuple[Board, str]:
        """The board and rack before a turn. One past the last turn is the end of the record."""
        if number == len(self.turns) + 1:
            return self.board, self.rack
        if not 1 <= number <= len(self.turns):
            raise InputError(
                f"There is no turn {number}: the game has {counted(len(self.turns), 'turn')}.", "turn"
            )
        return self.turns[number - 1].board, self.turns[number - 1].rack


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            f"That file is too large for a board or a game: the limit is {MAX_FILE_BYTES // 1000} KB.", "file"
        )


def is_gcg(text: str) -> bool:
    return any(line.lstrip().startswith((">", "#player", "#rack")) for line in text.splitlines())


def read_game(text: str, edition: Edition) -> RecordedGame:
    """Replay a game. A phoney is scored like any word; a line that cannot be replayed is an InputError."""
    replay = _Replay(edition)
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            replay.read(" ".join(line.split()), number)
        except InputError as error:
            raise InputError(f"Line {number}: {error}", "file") from None
    game = replay.game()
    if not game.turns and not game.rack:
        raise InputError("That game has no moves, and no rack to play.", "file")
    check_scores([(turn.board, turn.play, turn.recorded_score) for turn in game.turns if turn.play], edition)
    return game


@dataclass
class _Player:
    nickname: str = ""
    full_name: str = ""
    name: str = ""  # unlike the nickname, no other player has it
    rack: str = ""  # from a #rack pragma
    total: int = 0
    recorded_total: int = 0
    has_played: bool = False

    def is_called(self, name: str) -> bool:
        return name.casefold() in (self.nickname.casefold(), self.full_name.casefold())


class _Replay:
    """A game as far as it has been read."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.players = [_Player() for _ in range(MOST_PLAYERS)]
        self.last_seat = -1  # of whoever took the latest turn
        self.board = Board()
        self.turns: list[Turn] = []
        self.lines: list[str] = []
        self.in_note = False

    def game(self) -> RecordedGame:
        """If the record has no rack for the player whose turn it is, it offers another's."""
        upcoming = self._seats_from(self.last_seat + 1)
        holder = next((self.players[seat] for seat in upcoming if self.players[seat].rack), _Player())
        totals = {player.name: player.total for player in self.players if player.nickname}
        events = "".join(f"{line}\n" for line in self.lines)
        return RecordedGame(tuple(self.turns), self.board, holder.rack, holder.name, totals, events)

    def read(self, line: str, number: int) -> None:
        if event := _EVENT.match(line):
            self._read_event(event, number)
            self.lines.append(event[0])
            self.in_note = False
        elif line.startswith("#"):
            self._read_pragma(line)
            self.in_note = line.startswith(("#note", "#description", "#comment"))  # these may run on
        elif line and (not self.in_note or re.match(r">\S+:", line)):
            if line.startswith(">"):
                check_english(line.partition(":")[2], "file")
            raise InputError(f"“{line[:50]}” is not a move such as “>ann: DINNVWY 8D WINDY +32 32”.")

    def _read_pragma(self, line: str) -> None:
        check_pragma(line, self.edition)
        if declared := _PLAYER.fullmatch(line):
            self._declare(int(declared["number"]) - 1, declared["nickname"], declared["name"])
            self.lines.append(line)
        elif held := _RACK.fullmatch(line):
            seat = int(held["number"]) - 1 if held["number"] else self._seat_to_play()
            self.players[seat].rack = read_rack(held["rack"] or "")
            self.lines.append(line)

    def _seat_to_play(self) -> int:
        players = max(2, sum(bool(player.nickname) for player in self.players))
        return (self.last_seat + 1) % players

    def _declare(self, seat: int, nickname: str, full_name: str) -> None:
        """Players who share a nickname go by their full names or, if they share that too, by number."""
        player = self.players[seat]
        player.nickname, player.full_name = nickname, full_name
        namesakes = [each for each in self.players if each.nickname == nickname]
        has_own_name = len({each.full_name for each in namesakes} - {""}) == len(namesakes)
        for place, each in enumerate(namesakes, start=1):
            each.name = each.full_name if has_own_name else f"{nickname} {place}"
        if len(namesakes) == 1:  # a nickname can hold no spaces, so Mary_Ann stands for Mary Ann
            player.name = full_name if nickname == full_name.replace(" ", "_") else nickname

    def _seats_from(self, first: int) -> list[int]:
        return [(first + offset) % MOST_PLAYERS for offset in range(MOST_PLAYERS)]

    def _seat_for(self, event: re.Match[str]) -> int:
        """Whose event it is. If a nickname is shared, the running total tells, or else the order of play."""
        nickname = event["nickname"]
        if all(player.nickname != nickname for player in self.players):
            self._declare(self._seat_for_newcomer(nickname), nickname, "")
        is_new_turn = not (event["withdrawal"] or event["adjustment"])
        in_turn = self._seats_from(self.last_seat + 1 if is_new_turn else self.last_seat)
        seats = [seat for seat in in_turn if self.players[seat].nickname == nickname]
        total_before = int(event["total"]) - int(event["score"]) if event["total"] else None
        return next((seat for seat in seats if self.players[seat].recorded_total == total_before), seats[0])

    def _seat_for_newcomer(self, nickname: str) -> int:
        """That of a player whom a pragma spells differently, or else the first that has not played."""
        free = [seat for seat, player in enumerate(self.players) if not player.has_played]
        if not free:
            raise InputError(f"A game has {MOST_PLAYERS} players at most, and {nickname[:20]} is another.")
        return next((seat for seat in free if self.players[seat].is_called(nickname)), free[0])

    def _read_event(self, event: re.Match[str], line: int) -> None:
        seat = self._seat_for(event)
        player, points = self.players[seat], int(event["score"])
        player.has_played = True
        player.recorded_total = int(event["total"] or player.recorded_total + points)
        if event["adjustment"]:
            check_english(event["adjustment"], "file")
            player.total += points
        elif event["withdrawal"]:
            self._withdraw(player)
        else:
            self._take_turn(player, event, line)
            self.last_seat = seat

    def _withdraw(self, player: _Player) -> None:
        last = self.turns[-1] if self.turns else None
        if not last or not last.play or last.withdrawn or last.player != player.name:
            raise InputError(f"{player.name} has no play to withdraw.")
        self.board, self.turns[-1] = last.board, replace(last, withdrawn=True)
        player.total -= last.score

    def _take_turn(self, player: _Player, event: re.Match[str], line: int) -> None:
        if len(self.turns) == MAX_TURNS:
            raise InputError(f"The limit is {MAX_TURNS} turns.")
        rack, player.rack = read_rack(event["rack"] or player.rack), ""
        turn = Turn(line, player.name, rack, self.board, int(event["score"]))
        if event["word"]:
            play = _read_play(self.board, event["at"], event["word"], self.edition)
            tiles = self.board.new_tiles(play)
            turn = replace(turn, play=play._replace(leave=in_order(without(rack, tiles.values()))))
            self.board = self.board.with_tiles(tiles)
        else:
            turn = replace(turn, exchanged=event["swap"][1:])
        self.turns.append(turn)
        player.total += turn.score


def _read_play(board: Board, at: str, written: str, edition: Edition) -> Play:
    """A tile that is played through may be written as a dot, as its letter, or in brackets."""
    if at.upper() not in COORDINATES:
        raise InputError(f"{at} is not on the board. Only a board of {SIZE} by {SIZE} can be scored.")
    start, step = COORDINATES[at.upper()]
    word = re.sub("[()]", "", written)
    squares = squares_from(start, step)
    if len(word) > len(squares):
        raise InputError(f"{written[:20]} at {at} runs off the board, which is {SIZE} by {SIZE}.")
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
    return play_of(board, tiles, step, edition)
