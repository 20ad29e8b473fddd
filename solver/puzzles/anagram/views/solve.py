"""The Anagrams view, which streams its phrases in as the search finds them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from solver.lexicon import Lexicon
from solver.prose import counted
from solver.puzzles.anagram.counts import COUNTS_FILE, WordCounts
from solver.puzzles.anagram.likely import likely_batches
from solver.puzzles.anagram.solve import (
    MAX_PHRASE,
    TIMEOUT_SECONDS,
    USUAL_LIMIT,
    AnagramQuery,
    batches,
    read_query,
    soon_finds_any,
)
from solver.puzzles.anagram.views.choices import chips
from solver.puzzles.anagram.views.results import Results
from solver.web.markup import Child, Element, el
from solver.web.no_words import why_no_words
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import headline, paged, set_button, toolbar, word_button

_PAGE_SIZE = 40
_GREATEST_LIMIT = 1_000_000
_PAUSE_SECONDS = 0.03  # how long the page may wait for its chance to cancel
_REDRAW_SECONDS = 0.25
_EXAMPLES = ("Debit card", "Astronomer", "Eleven plus two", "William Shakespeare")


@dataclass(frozen=True)
class _Question:
    """All that decides which phrases there are, and in what order."""

    query: AnagramQuery
    lexicon: Lexicon
    counts: WordCounts | None  # for the likeliest order

    def begin(self) -> Results:
        if self.counts:
            return Results(partial(likely_batches, self.query, self.lexicon, self.counts))
        return Results(partial(batches, self.query, self.lexicon))


def solve(request: Request) -> Reply | Iterator[Reply]:
    if not request.text("phrase"):
        return Reply(el("div.anagrams", el("h2", "Type a name or sentence, or try an example"), _examples()))
    question = _question_from(request)
    limit = request.number("limit", least=1, most=_GREATEST_LIMIT) or USUAL_LIMIT
    results = request.cache.call(_Question.begin, question)
    if request.action == "copy":
        if not results.phrases:
            results.search(limit, TIMEOUT_SECONDS)
        return Reply(copy="\n".join(results.phrases[:limit]))
    return _stream(request, question, results, limit)


def _question_from(request: Request) -> _Question:
    query = read_query(
        request.text("phrase"),
        max_words=request.number("max-words", least=1),
        min_length=request.number("min-length", least=1) or 1,
        include=request.text("include"),
        exclude=request.text("exclude"),
        lengths=request.text("lengths"),
    )
    is_likely = request.choice("sort", "likely", "fewest") == "likely"
    counts = request.cache.call(WordCounts, request.read(COUNTS_FILE)) if is_likely else None
    return _Question(query, lexicon_for(request), counts)


def _stream(request: Request, question: _Question, results: Results, limit: int) -> Iterator[Reply]:
    """Show the wanted page as soon as it is full, and then go on counting, one past the limit."""
    page_end = min((request.number("page", least=1) or 1) * _PAGE_SIZE, limit + 1)
    enough = page_end if len(results.phrases) < page_end else limit + 1
    next_redraw = results.seconds + _REDRAW_SECONDS

    def is_over() -> bool:
        return results.is_complete or len(results.phrases) > limit or results.seconds > TIMEOUT_SECONDS

    while not is_over():
        results.search(enough, _PAUSE_SECONDS)
        if is_over():
            break
        if len(results.phrases) >= enough or results.seconds > next_redraw:
            next_redraw = results.seconds + _REDRAW_SECONDS
            enough = limit + 1 if len(results.phrases) >= enough else enough
            has_page = len(results.phrases) > page_end - _PAGE_SIZE
            yield Reply(_view(request, question, results.phrases, "so far…", listed=has_page))
        else:
            yield Reply()
    yield from _ending(request, question, results, limit)


def _ending(request: Request, question: _Question, results: Results, limit: int) -> Iterator[Reply]:
    """The last reply says how the search ended, and what the user can do about it."""
    advice: Child = None
    awaits = ""
    if len(results.phrases) > limit:
        caption, further = "and more: cut short here", min(limit * 10, _GREATEST_LIMIT)
        fields = {"limit": further, "page": request.text("page") or None}
        advice = further > limit and el("p", set_button(f"Find up to {further:,}", fields))
    elif not results.is_complete:
        caption = f"found before the search was cut short at {TIMEOUT_SECONDS} seconds"
        advice = el("p", "There may be more. To narrow the search, keep a word or choose commoner words.")
    elif results.phrases:
        caption = "in all"
    else:
        looser = "other lengths" if question.query.lengths else "allow more and shorter words"
        otherwise = f"Try other letters, or {looser}."
        why = why_no_words(question.lexicon, partial(soon_finds_any, question.query), otherwise)
        caption, advice, awaits = "use exactly these letters", why.html, why.awaits
    phrases = results.phrases[:limit]
    html = _view(request, question, phrases, caption, advice)
    yield Reply(html, say=f"{counted(len(phrases), 'anagram')} {caption}")
    if awaits:
        request.read(awaits)  # the page fetches it, and asks again


def _view(
    request: Request,
    question: _Question,
    phrases: list[str],
    caption: str,
    advice: Child = None,
    *,
    listed: bool = True,
) -> Element:
    page = paged(request, phrases if listed else [], _PAGE_SIZE)
    if question.counts:
        lists: Child = bool(page.items) and el("ul.phrases", map(_phrase, page.items))
    else:
        lists = [
            [el("h2", counted(size, "word")), el("ul.phrases", map(_phrase, group))]
            for size, group in groupby(page.items, lambda phrase: phrase.count(" ") + 1)
        ]
    return el(
        "div.anagrams",
        headline(counted(len(phrases), "anagram"), caption),
        note(request),
        chips(request),
        # The id changes with the letters, so the page replaces the list whole: far quicker than morphing.
        el("div", lists, id=f"phrases-{question.query.letters}"),
        page.controls,
        advice,
        bool(page.items) and el("p.note", "Pick a word for its meaning, or to keep it or leave it out."),
        bool(phrases) and toolbar(),
    )


def _phrase(phrase: str) -> Element:
    return el("li", [[word_button(word), " "] for word in phrase.split()])


def _examples() -> Child:
    cleared = dict.fromkeys(["include", "exclude", "limit", "lengths"])
    buttons = [set_button(phrase, {**cleared, "phrase": phrase}) for phrase in _EXAMPLES]
    return [el("div.row", buttons), el("p.note", f"A phrase may have up to {MAX_PHRASE} letters.")]
