"""The Finder's view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.lexicon.queries import MAX_BLANKS, MAX_PATTERN, MAX_RACK
from solver.prose import counted, listed
from solver.puzzles.finder.solve import SORTS, FoundWord, NothingAskedError, Query, read_query
from solver.puzzles.finder.views import wordle
from solver.puzzles.finder.wordle import suggestions
from solver.web.markup import Child, Element, el
from solver.web.no_words import why_no_words
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import disclosure, headline, paged, set_button, toolbar, word_button

_PAGE_SIZE = 90
_LEVEL_HEADINGS = ("Everyday", "Common", "Standard", "Rarer")
_CONDITIONS = (
    "letters",
    "pattern",
    "include",
    "exclude",
    "length",
    "min-length",
    "max-length",
    "value",
    "exact",
)

# What is typed, what it means, and the fields that it sets.
_EXAMPLES = [
    ("retin??", "A rack with two blanks", {"letters": "retin??"}),
    ("c?o?s", "? is any one letter", {"pattern": "c?o?s"}),
    ("un*able", "* is any run of letters", {"pattern": "un*able"}),
    ("#@@@#", "@ is a vowel, # a consonant", {"pattern": "#@@@#"}),
    ("[bcr]at", "One of b, c and r", {"pattern": "[bcr]at"}),
    ("*q[^u]*", "A q with no u after it", {"pattern": "*q[^u]*"}),
    ("aeinrst + *z*", "Play a rack through a z on the board", {"letters": "aeinrst", "pattern": "*z*"}),
    ("listen", "Anagrams: use the whole rack", {"letters": "listen", "exact": "1"}),
    ("100", "Dollar words: a value of exactly 100", {"value": "100"}),
]


def solve(request: Request) -> Reply | Iterator[Reply]:
    if wordle.is_wanted(request):
        return _wordle(request)
    try:
        query = _query_from(request)
    except NothingAskedError:
        return Reply(el("div.finder", el("h2", "Type a rack or a pattern, or try an example"), _examples()))
    lexicon = lexicon_for(request)
    words = request.cache.call(Query.words, query, lexicon)  # so that turning a page does not search again
    if request.action == "copy":
        return Reply(copy="\n".join(words))
    count = counted(len(words), "word")
    body, awaits = _results(request, query, lexicon, words)
    html = el(
        "div.finder",
        headline(count if words else "No words", _other_conditions(query)),
        note(request),
        body,
        disclosure("finder-examples", "Examples to try", request.cache.call(_examples)),
        toolbar(copy=bool(words)),
    )
    return Reply(html, say=count, awaits=awaits)


def _wordle(request: Request) -> Reply | Iterator[Reply]:
    try:
        guesses = wordle.after_action(request)
    except InputError as error:  # after an action, the board stays as it is
        return Reply(None if request.action else wordle.first_screen(), error=error)
    changes: dict[str, str | None] = {}
    if request.action in wordle.ACTIONS:
        changes = {"guess": ",".join(map(str, guesses)), "page": None, "wordle": None if guesses else "1"}
        fields = {name: text for name, text in {**request.fields, **changes}.items() if text}
        request = replace(request, fields=fields)
    if not guesses:
        return Reply(wordle.first_screen(), fields=changes, focus="#wordle-guess" if request.action else "")
    query, lexicon = _query_from(request), lexicon_for(request)
    words = request.cache.call(Query.words, query, lexicon)
    if request.action == "copy":
        return Reply(copy="\n".join(words))
    count = counted(len(words), "word")
    body, awaits = _results(request, query, lexicon, words)

    def page(advice: Child) -> Element:
        figure = headline(count if words else "No words", _other_conditions(query))
        results = el("div.wordle-results", figure, note(request), advice, body)
        return el(
            "div.finder.wordle",
            wordle.board(guesses),
            results,
            toolbar(wordle.start_again(), copy=bool(words)),
        )

    def in_two_steps() -> Iterator[Reply]:
        """The candidates are ready at once, but the advice can take a few tenths of a second."""
        yield Reply(page(wordle.next_guesses(None)), say=count, fields=changes)
        best = request.cache.get(suggestions, (query, lexicon), lambda: suggestions(words, lexicon))
        yield Reply(page(wordle.next_guesses(best)))

    return in_two_steps() if len(words) > 2 else Reply(page(None), say=count, fields=changes, awaits=awaits)


def _results(request: Request, query: Query, lexicon: Lexicon, words: Sequence[str]) -> tuple[Child, str]:
    """The words or the reason that there are none, and any data file that the reply awaits."""
    if words:
        return _word_list(request, query, lexicon, words), ""
    if reason := query.contradiction():
        return el("p", reason), ""
    why = why_no_words(lexicon, query.words, "No word in this list fits.")
    return why.html, why.awaits


def _query_from(request: Request) -> Query:
    return read_query(
        letters=request.text("letters"),
        pattern=request.text("pattern"),
        include=request.text("include"),
        exclude=request.text("exclude"),
        length=request.number("length", least=1),
        min_length=request.number("min-length", least=1),
        max_length=request.number("max-length", least=1),
        exact=request.flag("exact"),
        value=request.number("value", least=1),
        sort=request.choice("sort", *SORTS),
        guesses=request.text("guess"),
    )


def _groups(words: Sequence[str], query: Query, lexicon: Lexicon) -> list[tuple[str, int]]:
    """The headings that the chosen order puts words under, and how many come under each."""
    if query.sort == "length":
        return [(counted(length, "letter"), size) for length, size in Counter(map(len, words)).items()]
    if query.sort == "common":
        return list(zip(_LEVEL_HEADINGS, map(len, lexicon.by_commonness(words)), strict=True))
    return [("", len(words))]


def _other_conditions(query: Query) -> str:
    """The conditions whose fields may be folded out of sight."""
    least, most = query.min_length, query.max_length
    if most:
        length = f"of {'' if least == most else f'{least} to '}{counted(most, 'letter')}"
    else:
        length = f"of {least} letters or more" if least > 1 else ""
    parts = [
        length,
        query.exact and "using the whole rack",
        query.include and f"with {listed(query.include.upper())}",
        query.exclude and f"without {listed(query.exclude.upper(), 'or')}",
        query.value and f"worth {query.value:,}",
    ]
    return ", ".join(part for part in parts if part)


def _examples() -> Child:
    cleared = dict.fromkeys(_CONDITIONS)
    buttons = [
        el("li", set_button([el("code", typed), " ", el("span", meaning)], cleared | fields))
        for typed, meaning, fields in _EXAMPLES
    ]
    limits = (
        f"A rack may have {MAX_RACK} letters, {MAX_BLANKS} of them blanks, and a pattern {MAX_PATTERN} "
        "characters. With both, the pattern's letters are free, as on a board, and the rack fills the rest."
    )
    return [el("ul.finder-examples", buttons), el("p.note", limits)]


def _word_list(request: Request, query: Query, lexicon: Lexicon, words: Sequence[str]) -> Child:
    page = paged(request, words, _PAGE_SIZE)
    rows = [query.described(word) for word in page.items]
    by_value = query.sort == "value"
    scored = by_value or query.sort == "scrabble" or bool(query.rack)

    def entry(row: FoundWord) -> Element:
        return el("li", _marked(row), scored and el("sub", row.value if by_value else row.score))

    groups: list[Child] = []
    start = 0
    for heading, size in request.cache.get(_groups, (query, lexicon), lambda: _groups(words, query, lexicon)):
        if shown := rows[max(0, start - page.start) : max(0, start + size - page.start)]:
            title = heading and el("h2", heading, el("span.note", f" {counted(size, 'word')}"))
            groups.append(el("div.group", title, el("ul.words", map(entry, shown))))
        start += size
    key = el(
        "p.note",
        "Pick a word for its meaning.",
        scored and f" The small number is its {'alphabet value' if by_value else 'Scrabble score'}.",
        any(row.blanks for row in rows) and [" A blank is ", el("mark", "marked"), " and scores nothing."],
    )
    # The id changes with the results, so the page replaces the list whole: far quicker than morphing.
    return [el("div", groups, id=f"found-{rows[0].word}-{len(words)}"), page.controls, key]


def _marked(row: FoundWord) -> Element:
    """A word's button, with the letters that blanks stand for marked."""
    if not row.blanks:
        return word_button(row.word)
    parts: list[Child] = []
    start = 0
    for place in row.blanks:
        parts += [row.word[start:place], el("mark", row.word[place])]
        start = place + 1
    spoken = f"{row.word}, with a blank for {listed(row.word[place].upper() for place in row.blanks)}"
    return word_button(row.word, parts, row.word[start:], aria_label=spoken)
