"""The Anagrams view, which streams its phrases in as the search finds them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from time import monotonic

from solver.prose import counted
from solver.puzzles.anagram.pacing import Batch
from solver.puzzles.anagram.solve import MAX_PHRASE, PATIENCE_SECONDS, USUAL_LIMIT, batches, read_wanted
from solver.web.markup import Child, Element, el
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import headline, paged, set_button, toolbar, word_button

_PAGE_SIZE = 60
_GREATEST_LIMIT = 1_000_000
_PAUSE_SECONDS = 0.03  # how long the page may wait for its chance to cancel
_REDRAW_SECONDS = 0.25
_EXAMPLES = ("Dormitory", "Astronomer", "Eleven plus two", "William Shakespeare")


@dataclass
class _Results:
    """What a search has found so far. Only one page of it is kept: the one wanted, or else the latest."""

    limit: int
    page: int
    count: int = 0
    kept: list[str] = field(default_factory=list)
    overflowed: bool = False

    def add(self, batch: Batch) -> None:
        self.overflowed = self.count + len(batch) > self.limit
        batch = batch[: self.limit - self.count]
        for number, phrase in zip(range(self.count, self.page * _PAGE_SIZE), batch, strict=False):
            if number % _PAGE_SIZE == 0:
                self.kept = []
            self.kept.append(phrase)
        self.count += len(batch)

    @property
    def on_wanted_page(self) -> bool:
        return self.count > (self.page - 1) * _PAGE_SIZE


def solve(request: Request) -> Reply | Iterator[Reply]:
    if not request.text("phrase"):
        return Reply(el("div.anagrams", el("h2", "Type a name or sentence, or try an example"), _examples()))
    wanted = read_wanted(
        request.text("phrase"),
        max_words=request.number("max-words", least=1),
        min_length=request.number("min-length", least=1) or 1,
        include=request.text("include"),
        exclude=request.text("exclude"),
    )
    limit = request.number("limit", least=1, most=_GREATEST_LIMIT) or USUAL_LIMIT
    results = _Results(limit, request.number("page", least=1) or 1)
    return _stream(request, batches(wanted, lexicon_for(request)), results)


def _stream(request: Request, found: Iterator[Batch], results: _Results) -> Iterator[Reply]:
    """Time is counted only while the search runs, so a hidden tab or an open card costs it nothing."""
    spent, next_redraw, resumed = 0.0, 0.0, monotonic()
    timed_out = False
    for batch in found:
        results.add(batch)
        if results.overflowed:
            break
        if (elapsed := monotonic() - resumed) < _PAUSE_SECONDS:
            continue
        spent += elapsed
        if timed_out := spent > PATIENCE_SECONDS:
            break
        if spent > next_redraw:
            next_redraw = spent + _REDRAW_SECONDS
            yield Reply(_view(request, results, "so far…", None, searching=True))
        else:
            yield Reply()
        resumed = monotonic()
    caption, advice = _ending(results, timed_out)
    yield Reply(
        _view(request, results, caption, advice), say=f"{counted(results.count, 'anagram')} {caption}"
    )


def _ending(results: _Results, timed_out: bool) -> tuple[str, Child]:
    """How the search ended, and what the user can do about it."""
    if timed_out:
        return f"found before the search was cut short at {PATIENCE_SECONDS} seconds", (
            "There may be more. To narrow the search, include a word or choose commoner words."
        )
    if results.overflowed:
        further = min(results.limit * 10, _GREATEST_LIMIT)
        button = set_button(f"Find up to {further:,}", {"limit": further, "page": results.page})
        return "and more: the search was cut short here", further > results.limit and button
    if not results.count:
        return "use exactly these letters", "Try more words, shorter words or a larger word list."
    return "in all", None


def _view(
    request: Request, results: _Results, caption: str, advice: Child, *, searching: bool = False
) -> Element:
    shown = results.kept if results.on_wanted_page or not searching else []
    groups = [
        [el("h2", counted(size, "word")), el("ul.phrases", map(_phrase, phrases))]
        for size, phrases in groupby(shown, lambda phrase: phrase.count(" ") + 1)
    ]
    return el(
        "div.anagrams",
        note(request),
        el("div.row", headline(counted(results.count, "anagram"), caption), advice and el("p", advice)),
        groups,
        bool(shown) and paged(request, range(results.count), _PAGE_SIZE).controls,
        toolbar(
            bool(shown) and el("button", "Copy this page", type="button", data_copy="\n".join(shown)),
            copy=False,
        ),
    )


def _phrase(phrase: str) -> Element:
    return el("li", [[word_button(word), " "] for word in phrase.split()])


def _examples() -> Child:
    cleared = dict.fromkeys(["include", "exclude"])
    buttons = [set_button(phrase, {**cleared, "phrase": phrase}) for phrase in _EXAMPLES]
    return [el("div.row", buttons), el("p.note", f"A phrase may have up to {MAX_PHRASE} letters.")]
