"""Scrambled Scrabble's Explain view."""

from collections import Counter
from collections.abc import Iterable

from solver.errors import InputError
from solver.explain.views.stage import (
    examples,
    lesson_reply,
    position_in,
    shows_product,
    size_class,
    source_switch,
)
from solver.letters import SCALES
from solver.puzzles.scrambled.lesson import Scene, has_simple_version, scrambled_lesson
from solver.puzzles.scrambled.solve import GAP, Scrambled, kind_of
from solver.puzzles.scrambled.views.pasting import with_pasted_puzzle
from solver.puzzles.scrambled.views.solve import read_answer
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import tile

_PLACES_SHOWN = 16
_SPARES_A_ROW = 8
_LABEL_WIDTH = 2  # in tiles
_EXAMPLES = {
    "Both piles": {"target": "--t--e-", "bank": "maubeozr"},
    "All gaps": {"target": "-----", "bank": "budoice"},
    "Too few": {"target": "--ap-", "bank": "ufdcb"},
    "A clash": {"target": "ma--e", "bank": "zutb"},
}


def explain(request: Request) -> Reply:
    return with_pasted_puzzle(request, _explain)


def _explain(request: Request) -> Reply:
    answer = read_answer(request)
    lesson = request.cache.call(scrambled_lesson, answer, shows_product(request))
    spelt = (letters for slide in lesson for letters in (slide.scene.word, slide.scene.bank))
    facts = request.facts
    if not request.flag("unfiltered") and any(
        facts.is_offensive(each) or facts.is_mild(each) for each in spelt
    ):
        problem = "the tiles would spell a word that the filter keeps out of lessons"
        raise InputError(f"The answer is “{answer}”, but on the way {problem}. Try other letters.", "bank")
    position = position_in(lesson, request)
    picture = _Picture(position.slide.scene, answer).draw()
    return lesson_reply(
        position,
        picture,
        aside=examples(position, _EXAMPLES),
        switch=has_simple_version(answer) and source_switch(request),
    )


class _Picture:
    """One board. A bank letter has the same id wherever it stands, so it is seen to move."""

    def __init__(self, board: Scene, answer: Scrambled) -> None:
        self._board = board
        self._answer = answer
        self._copies: Counter[str] = Counter()
        self._ids = {
            place: self._next_id(letter)
            for place, letter in enumerate(board.word)
            if answer.target[place] == GAP and letter != GAP
        }
        used = Counter(board.shape[place] for place in self._ids)
        self._piles = {kind: pile[used[kind] :] for kind, pile in (board.piles or {}).items()}

    def draw(self) -> Element:
        board, places = self._board, self._places()
        columns = [self._column(place) for place in places]
        rows = {f"{kind.capitalize()}s": pile for kind, pile in self._piles.items()} or {"Bank": board.bank}
        which = f"Places {places[0] + 1:,} to {places[-1] + 1:,} of {len(board.word):,}"
        kinds = Counter(kind_of(letter, self._answer.y_vowel) for letter in board.bank)
        widest = max(len(places), min(max(kinds.values(), default=0), _SPARES_A_ROW) + _LABEL_WIDTH)
        shown = " ".join("gap" if board.word[place] == GAP else board.word[place].upper() for place in places)
        return el(
            f"div.lesson-board.{size_class(widest)}",
            len(places) < len(board.word) and el("p.note", which),
            el("div.board-word", columns, role="img", aria_label=f"The word: {shown}"),
            el("p.lesson-verdict", board.verdict or (board.value is not None and f"Worth {board.value:,}")),
            el("div.board-bank", (self._row(label, letters) for label, letters in rows.items())),
        )

    def _places(self) -> range:
        """All of a short word; of a long one, the places around the one being worked on."""
        board = self._board
        latest = (board.wrong[-1:] if self._answer.clash else board.wrong[:1]) or board.focus[:1] or (0,)
        start = max(0, min(latest[0] - _PLACES_SHOWN + 4, len(board.word) - _PLACES_SHOWN))
        return range(start, min(start + _PLACES_SHOWN, len(board.word)))

    def _column(self, place: int) -> Element:
        board = self._board
        letter, kind = board.word[place], board.shape[place] if board.shape else ""
        styles = ["placed", "moves"] if place in self._ids else [kind] if kind and letter == GAP else []
        if place in board.wrong:
            styles.append("clash")
        challenger: Child = None
        if place == board.challenge:
            challenger = self._bank_tiles(self._piles[kind][0])
            self._piles[kind] = self._piles[kind][1:]
        return el(
            "div.board-place.focus" if place in board.focus else "div.board-place",
            el("span.board-number", place + 1),
            el("b.board-kind", kind[:1].upper()),
            self._tile(letter, styles, self._ids.get(place)),
            el("span.board-challenger", challenger),
        )

    def _row(self, label: str, letters: str) -> Child:
        shown = letters[: _SPARES_A_ROW if self._piles else 2 * _SPARES_A_ROW]
        more = len(letters) - len(shown)
        tiles = el(
            "div.board-pile",
            self._bank_tiles(shown) or el("span.note", "none"),
            more > 0 and el("span.note", f"+{more:,}"),
            role="img",
            aria_label=f"{' '.join(shown.upper()) or 'none'}{f' and {more} more' if more > 0 else ''}",
        )
        return el("span.lesson-label", label), tiles

    def _bank_tiles(self, letters: str) -> list[Element]:
        return [self._tile(letter, ["moves"], self._next_id(letter)) for letter in letters]

    def _tile(self, letter: str, styles: Iterable[str], id_: str | None) -> Element:
        return tile(letter, *styles, scale=SCALES[self._answer.scale], y_vowel=self._answer.y_vowel, id=id_)

    def _next_id(self, letter: str) -> str:
        self._copies[letter] += 1
        return f"bank-{letter}-{self._copies[letter]}"
