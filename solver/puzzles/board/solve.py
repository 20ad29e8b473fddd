"""Every legal play of a rack on a board.

A play fills the gaps in one stretch of a row or column. So each stretch is a question for the word index:
which words of this length have the stretch's tiles in place, can be finished from the rack, and put a
letter that makes a cross word into each gap? Each condition is a set of words, and `&` combines them.
"""

from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from solver.letters import ALPHABET
from solver.lexicon import Lexicon
from solver.lexicon.index import Rack, WordSet
from solver.lexicon.queries import BLANK
from solver.puzzles.board.editions import RACK_SIZE, Edition, edition_named
from solver.puzzles.board.position import (
    ACROSS,
    CENTRE,
    DOWN,
    EMPTY,
    LINES,
    SIZE,
    Board,
    Play,
    Square,
    Step,
    read_board,
    read_rack,
)


def find_plays(rack: str, lexicon: Lexicon, board: str = "", *, edition: str = "scrabble") -> list[Play]:
    """Every legal play, best first. Each has a `coordinate`, a `word` and a `score`.

    A ? in the rack is a blank. The board is 15 lines of 15 characters: a dot for an empty square, a capital
    for a tile and a small letter for a blank. The edition is "scrabble" or "friends".

    >>> print(find_plays("jog", Lexicon.from_words(["go", "jog"]))[0])
    8F JOG 22
    """
    return legal_plays(read_board(board), read_rack(rack), lexicon, edition_named(edition))


def legal_plays(board: Board, rack: str, lexicon: Lexicon, edition: Edition) -> list[Play]:
    """Best first; among equals, across before down and then in reading order."""
    search = _Search(board, rack, lexicon, edition)
    plays = [
        play for line in LINES for stretch in search.stretches(line) for play in search.plays_in(stretch)
    ]
    return sorted(plays, key=attrgetter("score"), reverse=True)


class _CrossCheck(NamedTuple):
    """What the tiles on either side of a gap, at right angles to the play, ask of it."""

    letters: str  # those that make a word with them
    points: int  # their face value


class _Search:
    def __init__(self, board: Board, rack: str, lexicon: Lexicon, edition: Edition) -> None:
        self.board, self.rack, self.lexicon, self.edition = board, rack, lexicon, edition
        self.letters, self.blanks = rack.replace(BLANK, "").lower(), rack.count(BLANK)
        self.spelling = board.squares.lower()
        self.is_first_play = not board.tiles
        self.cross_checks: dict[Step, dict[Square, _CrossCheck]] = {
            ACROSS: dict(self._cross_checks(LINES[SIZE:])),
            DOWN: dict(self._cross_checks(LINES[:SIZE])),
        }
        self._makeable: dict[tuple[int, str], WordSet] = {}

    def _cross_checks(self, lines: list[range]) -> Iterator[tuple[Square, _CrossCheck]]:
        """For each gap beside a tile in these lines, what a play that crosses the line there must satisfy."""
        for line in lines:
            runs = self.board.text_of(line).split(EMPTY)  # a gap lies between each run and the next
            place = -1
            for before, after in pairwise(runs):
                place += len(before) + 1
                if before or after:
                    points = sum(self.edition.values[tile] for tile in before + after)
                    yield line[place], _CrossCheck(self._letters_between(before, after), points)

    def _letters_between(self, before: str, after: str) -> str:
        """The letters that the rack can supply to join two runs of tiles into a word."""
        pattern = (before + EMPTY + after).lower()
        shelf = self.lexicon.shelf(len(pattern))
        words = shelf.everything
        for place, letter in enumerate(pattern):
            if letter != EMPTY:
                words &= shelf.at[place][letter]
        in_gap = shelf.at[len(before)]
        choices = ALPHABET if self.blanks else set(self.letters)
        return "".join([letter for letter in choices if words & in_gap[letter]]) if words else ""

    def stretches(self, line: range) -> Iterator[range]:
        """Each stretch that touches a tile, has none just beyond its ends, and has few enough gaps."""
        text, checks = self.board.text_of(line) + EMPTY, self.cross_checks[line.step]
        anchors = [
            tile != EMPTY or square in checks or (square == CENTRE and self.is_first_play)
            for square, tile in zip(line, text, strict=False)
        ]
        for start in range(SIZE - 1):
            if text[start - 1] != EMPTY or True not in anchors[start:]:
                continue
            gaps, touches = 0, False
            for end in range(start, SIZE):
                touches = touches or anchors[end]
                if text[end] == EMPTY:
                    gaps += 1
                    check = checks.get(line[end])
                    if gaps > len(self.rack) or (check and not check.letters):
                        break
                    if gaps == 1:
                        # One tile that makes a word both ways is one play, and is listed as across.
                        is_repeat = bool(check) and line.step == DOWN
                if (
                    touches
                    and gaps
                    and end > start
                    and text[end + 1] == EMPTY
                    and not (gaps == 1 and is_repeat)
                ):
                    yield line[start : end + 1]

    def plays_in(self, stretch: range) -> list[Play]:
        pattern = self.spelling[stretch.start : stretch.stop : stretch.step]
        shelf, checks = self.lexicon.shelf(len(pattern)), self.cross_checks[stretch.step]
        words = shelf.everything
        for place, letter in enumerate(pattern):
            if letter != EMPTY:
                words &= shelf.at[place][letter]
        words = words and words & self._makeable_with(pattern)
        for place, square in enumerate(stretch):
            if words and square in checks:
                words &= shelf.having_at(place, checks[square].letters)
        return self._scored(shelf.words_in(words), stretch) if words else []

    def _makeable_with(self, pattern: str) -> WordSet:
        """The words of a pattern's length that the rack and the pattern's letters spell between them."""
        key = length, fixed = len(pattern), pattern.replace(EMPTY, "")
        if key not in self._makeable:
            shelf, tiles = self.lexicon.shelf(length), Rack(self.letters + fixed)
            self._makeable[key] = (
                shelf.makeable_with_blanks(tiles, self.blanks) if self.blanks else shelf.makeable(tiles)
            )
        return self._makeable[key]

    def _scored(self, words: list[str], stretch: range) -> list[Play]:
        """Real tiles go to the dearest gaps, which leaves any blank where it costs least."""
        values, template = self.edition.values, list(self.board.text_of(stretch))
        base, gaps = self._weights(stretch)
        plays = []
        for word in words:
            capitals, spelt, unplayed, score = word.upper(), template.copy(), self.rack, base
            for weight, place in gaps:
                tile = capitals[place]
                if tile in unplayed:
                    unplayed = unplayed.replace(tile, "", 1)
                    score += weight * values[tile]
                    spelt[place] = tile
                else:
                    spelt[place] = word[place]
            plays.append(Play(score, "".join(spelt), stretch.start, stretch.step))
        return plays

    def _weights(self, stretch: range) -> tuple[int, list[tuple[int, int]]]:
        """What any play here scores anyway; and for each gap, dearest first, how often its tile counts."""
        premiums, checks = self.edition.premiums, self.cross_checks[stretch.step]
        gaps, times, on_board = [], 1, 0
        for place, square in enumerate(stretch):
            tile = self.board.squares[square]
            if tile == EMPTY:
                gaps.append((place, premiums[square], checks.get(square)))
                times *= premiums[square].word
            else:
                on_board += self.edition.values[tile]
        base = on_board * times + (self.edition.bingo if len(gaps) == RACK_SIZE else 0)
        weights = []
        for place, premium, check in gaps:
            base += check.points * premium.word if check else 0
            weights.append((premium.letter * (times + premium.word if check else times), place))
        return base, sorted(weights, reverse=True)
