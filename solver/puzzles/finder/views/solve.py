"""The Finder's view."""

from solver.lexicon.queries import MAX_BLANKS, MAX_PATTERN, MAX_RACK
from solver.prose import counted
from solver.puzzles.finder.solve import NothingAskedError, Query
from solver.puzzles.finder.views.results import CONDITIONS, other_conditions, query_from, results
from solver.web.markup import Child, el
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import disclosure, headline, set_button, toolbar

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


def solve(request: Request) -> Reply:
    try:
        query = query_from(request)
    except NothingAskedError:
        return Reply(el("div.finder", el("h2", "Type a rack or a pattern, or try an example"), _examples()))
    lexicon = lexicon_for(request)
    words = request.cache.call(Query.words, query, lexicon)  # so that turning a page does not search again
    if request.action == "copy":
        return Reply(copy="\n".join(words))
    count = counted(len(words), "word")
    body, awaits = results(request, query, lexicon, words)
    html = el(
        "div.finder",
        headline(count if words else "No words", other_conditions(query)),
        note(request),
        body,
        disclosure("finder-examples", "Examples to try", request.cache.call(_examples)),
        bool(words) and toolbar(),
    )
    return Reply(html, say=count, awaits=awaits)


def _examples() -> Child:
    cleared = dict.fromkeys(CONDITIONS)
    buttons = [
        el("li", set_button([el("code", typed), " ", el("span", meaning)], cleared | fields))
        for typed, meaning, fields in _EXAMPLES
    ]
    limits = (
        f"A rack may have {MAX_RACK} letters, {MAX_BLANKS} of them blanks, and a pattern {MAX_PATTERN} "
        "characters. With both, the pattern's letters are free, as on a board, and the rack fills the rest."
    )
    return [el("ul.finder-examples", buttons), el("p.note", limits)]
