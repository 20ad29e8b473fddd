"""How hints are shown: the latest on a card by the guess, and all of them on a sheet."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solver.lexicon import Lexicon
from solver.play.challenge import Challenge, Word, wanted
from solver.play.hints import Hint
from solver.play.rounds import Round
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button


@dataclass(frozen=True)
class SpecialWords:
    """Words that a puzzle prizes. Its hints count them, and also count each pair of first letters."""

    noun: str  # for one of them
    includes: Callable[[Word], bool]


def card(game: Round, challenge: Challenge, special: SpecialWords | None) -> Child:
    hints, has_grid = game.open_hints(challenge), game.grid and challenge.has_grid
    if not (hints or has_grid):
        return None
    text: Child
    if hints:
        text = _clue(hints[-1], challenge.lexicon)
    else:
        words = wanted(challenge, game.found)
        firsts = sorted(Counter(word[0].upper() for word in words).items())
        counts: Child = [
            [" ", el("span.play-count", el("b", first), f"\N{NO-BREAK SPACE}{n}")] for first, n in firsts
        ]
        text = [_left(words, special), counts]
    more = has_grid and action_button("Grid", "hint-sheet", id="play-hint-sheet")
    return el("div.play-hint-card", el("p", text), more, id="play-hint-card")


def sheet(game: Round, challenge: Challenge, special: SpecialWords | None) -> Child:
    if not (game.grid and challenge.has_grid):
        return None
    words, lexicon = wanted(challenge, game.found), challenge.lexicon
    clues = [el("li", _clue(hint, lexicon)) for hint in game.open_hints(challenge)]
    starts = sorted(Counter(word[:2] for word in words if lexicon.may_ask(word[:2])).items())
    pairs = [el("li.play-count", el("b", start.upper()), f" {count}") for start, count in starts]
    return [
        el("p", _left(words, special)),
        bool(words) and _grid(words),
        bool(special and pairs) and [el("h3", "First two letters"), el("ul.play-pairs", pairs)],
        bool(clues) and [el("h3", "Clues"), el("ul.play-list", clues)],
    ]


def in_words(game: Round, challenge: Challenge) -> str:
    """The hint just taken, for a screen reader."""
    hints = game.open_hints(challenge)
    if not hints:
        return "The grid shows what is left to find."
    spelling = _spelling(hints[-1], challenge.lexicon)
    return f"{spelling}: {hints[-1].clue}" if not hints[-1].letters else f"{spelling}."


def _left(words: Sequence[Word], special: SpecialWords | None) -> str:
    left = f"{counted(len(words), 'word')} left"
    if special is None:
        return f"{left}."
    count = sum(map(special.includes, words))
    return f"{left}, with {counted(count, special.noun) if count else f'no {special.noun}'}."


def _clue(hint: Hint, lexicon: Lexicon) -> Child:
    pattern = " ".join(hint.start(lexicon).upper().ljust(len(hint.word), "_"))
    return [el("b.play-pattern", pattern, role="img", aria_label=_spelling(hint, lexicon)), " ", hint.clue]


def _spelling(hint: Hint, lexicon: Lexicon) -> str:
    start = hint.start(lexicon).upper()
    return counted(len(hint.word), "letter") + (f", starting {start}" if start else "")


def _grid(words: Sequence[Word]) -> Element:
    """How many words are left for each first letter and length."""
    counts = Counter((word[0], len(word)) for word in words)
    firsts, lengths = sorted({first for first, _ in counts}), sorted({length for _, length in counts})
    head = el("tr", el("th", "Letters", scope="row"), [el("th", length, scope="col") for length in lengths])
    rows = [
        el(
            "tr",
            el("th", f"{first.upper()}…", scope="row"),
            [el("td", counts[first, length] or "") for length in lengths],
        )
        for first in firsts
    ]
    table = el("table.play-grid", el("thead", head), el("tbody", rows))
    return el("div.scrolls", table, tabindex=0, role="group", aria_label="Words left, by start and length")
