"""What the Finder and the Wordle helper share: the query in an address, and the words that it finds."""

from collections import Counter
from collections.abc import Sequence

from solver.lexicon import Lexicon
from solver.prose import counted, listed
from solver.puzzles.finder.solve import SORTS, FoundWord, Query, read_query
from solver.web.markup import Child, Element, el
from solver.web.no_words import why_no_words
from solver.web.protocol import Request
from solver.web.widgets import paged, word_button

_PAGE_SIZE = 90
_LEVEL_HEADINGS = ("Everyday", "Common", "Standard", "Rarer")
CONDITIONS = (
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


def results(request: Request, query: Query, lexicon: Lexicon, words: Sequence[str]) -> tuple[Child, str]:
    """The words or the reason that there are none, and any data file that the reply awaits."""
    if words:
        return _word_list(request, query, lexicon, words), ""
    if reason := query.contradiction():
        return el("p", reason), ""
    why = why_no_words(lexicon, query.words, "No word in this list fits.")
    return why.html, why.awaits


def query_from(request: Request, guesses: str = "") -> Query:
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
        guesses=guesses,
    )


def _groups(words: Sequence[str], query: Query, lexicon: Lexicon) -> list[tuple[str, int]]:
    """The headings that the chosen order puts words under, and how many come under each."""
    if query.sort == "length":
        return [(counted(length, "letter"), size) for length, size in Counter(map(len, words)).items()]
    if query.sort == "common":
        return list(zip(_LEVEL_HEADINGS, map(len, lexicon.by_commonness(words)), strict=True))
    return [("", len(words))]


def other_conditions(query: Query) -> str:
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
