"""Every legal play of a rack on a board.

A play fills the gaps in one stretch of a row or column. So each stretch is a question for the word index:
which words of this length have the stretch's tiles in place, can be finished from the rack, and put a
letter that makes a cross word into each gap? Each condition is a set of words, and `&` combines them.
"""

from functools import cache
from itertools import chain, pairwise
from operator import attrgetter

from solver.errors import InputError
from solver.letters import ALPHABET
from solver.lexicon import Lexicon
from solver.lexicon.index import NO_WORDS, WordSet
from solver.lexicon.queries import BLANK
from solver.prose import listed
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
    crosswise,
    in_order,
    read_board,
    read_rack,
)
from solver.puzzles.board.rack_words import RackWords
from solver.puzzles.board.strength import SORTS, Outlook
from solver.puzzles.board.stretches import Conditions, stretches


def find_plays(
    rack: str, lexicon: Lexicon, board: str = "", *, edition: str = "scrabble", sort: str = "score"
) -> list[Play]:
    """Every legal play, best first. Each has a `coordinate`, a `word` and a `score`.

    A ? in the rack is a blank. The board is 15 lines of 15 characters: a dot for an empty square, a capital
    for a tile and a small letter for a blank. The edition is "scrabble" or "friends". Best is the
    highest "score" or, if `sort` is "strongest", the highest score plus the worth of the tiles kept.

    >>> print(find_plays("jog", Lexicon.from_words(["go", "jog"]))[0])
    8F JOG 22
    """
    if sort not in SORTS:
        raise InputError(f"There is no order called “{sort[:20]}”: choose {listed(SORTS, 'or')}.", "sort")
    position, tiles, equipment = read_board(board), read_rack(rack), edition_named(edition)
    plays = legal_plays(position, tiles, lexicon, equipment)
    return Outlook(position, tiles, equipment).ranked(plays) if sort == "strongest" else plays


def legal_plays(board: Board, rack: str, lexicon: Lexicon, edition: Edition) -> list[Play]:
    """Highest score first; among equals, across before down and then in reading order."""
    search = _Search(board, rack, lexicon, edition)
    plays = chain.from_iterable(map(search.plays_along, LINES))
    return sorted(plays, key=attrgetter("score"), reverse=True)


class _Search:
    def __init__(self, board: Board, rack: str, lexicon: Lexicon, edition: Edition) -> None:
        self.board, self.rack, self.lexicon, self.edition = board, in_order(rack), lexicon, edition
        letters, blanks = rack.replace(BLANK, "").lower(), rack.count(BLANK)
        self.playable = ALPHABET if blanks else "".join(set(letters))
        self.rack_words = cache(lambda length: RackWords(lexicon.index_for(length), letters, blanks))
        self.finishable: dict[tuple[int, str], WordSet] = {}  # by length and fixed letters
        self.is_first_play = not board.squares.strip(EMPTY)
        # For a play in each direction: the letters that make a cross word at a gap, and the face value
        # of that word's other tiles. A gap with no tile on either side is in neither.
        self.cross_letters: dict[Step, dict[Square, str]] = {ACROSS: {}, DOWN: {}}
        self.cross_points: dict[Step, dict[Square, int]] = {ACROSS: {}, DOWN: {}}
        for line in LINES:
            self._cross_check(line)

    def _cross_check(self, line: range) -> None:
        text, step = self.board.text_of(line), crosswise(line.step)
        if not text.strip(EMPTY):
            return
        place = -1
        for before, after in pairwise(text.split(EMPTY)):  # a gap lies between each run and the next
            place += len(before) + 1
            if before or after:
                self.cross_letters[step][line[place]] = self._letters_between(before, after)
                self.cross_points[step][line[place]] = sum(
                    map(self.edition.values.__getitem__, before + after)
                )

    def _letters_between(self, before: str, after: str) -> str:
        """The letters that the rack can supply to join two runs of tiles into a word."""
        pattern = (before + EMPTY + after).lower()
        index = self.lexicon.index_for(len(pattern))
        words = index.everything
        for at, letter in zip(index.at, pattern, strict=True):
            if letter != EMPTY:
                words &= at[letter]
        in_gap = index.at[len(before)]
        return "".join([letter for letter in self.playable if words & in_gap[letter]]) if words else ""

    def plays_along(self, line: range) -> list[Play]:
        text = self.board.text_of(line).lower()
        cross = list(map(self.cross_letters[line.step].get, line))
        anchors = [place for place in range(SIZE) if text[place] != EMPTY or cross[place] is not None]
        if self.is_first_play and CENTRE in line:
            anchors = [line.index(CENTRE)]
        plays = []
        for first, length, fixed, tiles, checks in stretches(text, cross, anchors, len(self.rack)):
            if checks and length == len(fixed) + 1 and line.step == DOWN:
                continue  # one tile that makes a word both ways is one play, and is listed as across
            if words := self._words(length, fixed, tiles, checks):
                plays += self._scored(words, line[first : first + length])
        return plays

    def _words(self, length: int, fixed: str, tiles: Conditions, checks: Conditions) -> list[str]:
        finishable = self.finishable.get((length, fixed))
        if finishable == NO_WORDS:
            return []
        index = self.lexicon.index_for(length)
        words = finishable or index.everything
        for place, letter in tiles:
            words &= index.at[place][letter]
            if not words:
                return []
        if finishable is None:  # the slowest condition, so it is left until it matters, and then kept
            self.finishable[length, fixed] = self.rack_words(length).through(fixed)
            words &= self.finishable[length, fixed]
        for place, allowed in checks:
            words = words and words & index.having_at(place, allowed)
        return index.words_in(words) if words else []

    def _scored(self, words: list[str], stretch: range) -> list[Play]:
        """Real tiles go to the gaps that score most, which leaves any blank where it costs least."""
        values, spelt = self.edition.values, list(self.board.text_of(stretch))
        base, gaps = self._weights(stretch, spelt)
        rack, start, step = self.rack, stretch.start, stretch.step
        plays = []
        for word in words:
            capitals, unplayed, score = word.upper(), rack, base
            for weight, place in gaps:
                tile = capitals[place]
                if tile in unplayed:
                    unplayed = unplayed.replace(tile, "", 1)
                    score += weight * values[tile]
                    spelt[place] = tile
                else:
                    unplayed = unplayed.removeprefix(BLANK)
                    spelt[place] = word[place]
            plays.append(Play(score, "".join(spelt), start, step, unplayed))
        return plays

    def _weights(self, stretch: range, tiles: list[str]) -> tuple[int, list[tuple[int, int]]]:
        """What any play here scores anyway; and for each gap, best first, how often its tile counts."""
        premiums, cross_points = self.edition.premiums, self.cross_points[stretch.step]
        gaps, times, main_points, base = [], 1, 0, 0
        for place, square in enumerate(stretch):
            if tiles[place] != EMPTY:
                main_points += self.edition.values[tiles[place]]
                continue
            letter_times, word_times = premiums[square]
            times *= word_times
            if square in cross_points:
                base += cross_points[square] * word_times
                gaps.append((place, letter_times, word_times))
            else:
                gaps.append((place, letter_times, 0))
        base += main_points * times + (self.edition.bingo if len(gaps) == RACK_SIZE else 0)
        weights = [(letter_times * (times + cross_times), place) for place, letter_times, cross_times in gaps]
        weights.sort(reverse=True)
        return base, weights
