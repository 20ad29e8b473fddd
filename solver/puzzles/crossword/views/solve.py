"""The Crossword view."""

from dataclasses import replace
from functools import partial

from solver.letters import letters_of
from solver.lexicon import Lexicon
from solver.lexicon.queries import ANY_RUN
from solver.prose import counted
from solver.puzzles.crossword.entries import grid_letters
from solver.puzzles.crossword.shape import Shape
from solver.puzzles.crossword.solve import (
    Answers,
    CrosswordSolver,
    Meaning,
    NothingAskedError,
    Query,
    read_query,
)
from solver.web.markup import Child, Element, el
from solver.web.no_words import why_no_words
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import (
    action_button,
    headline,
    paged,
    set_button,
    tile,
    tile_row,
    toolbar,
    word_button,
)

_PAGE_SIZE = 90
_PAGE_SIZE_WITH_SENSES = 20
_MOST_SENSES = 6  # on a name's card
_BOXES = ("pattern", "anagram", "means")
# What is typed, what it shows, and the fields that it sets.
_EXAMPLES = [
    ("l?n?o?", "Words and names", {"pattern": "l?n?o?"}),
    ("h?t d??", "A phrase", {"pattern": "h?t d??"}),
    ("3,5", "Means “frozen dessert”", {"pattern": "3,5", "means": "frozen dessert"}),
    ("o?c?????a", "Anagram of carthorse", {"pattern": "o?c?????a", "anagram": "carthorse"}),
]


def solve(request: Request) -> Reply:
    solver, lexicon = request.cache.call(CrosswordSolver, request.read), lexicon_for(request)
    if request.action == "define":
        return Reply(dialog=_card(request.inputs.get("value", ""), solver, lexicon))
    try:
        query = read_query(
            request.text("pattern"), means=request.text("means"), anagram=request.text("anagram")
        )
    except NothingAskedError:
        return Reply(el("div.crossword", el("h2", "Fill in a box, or try an example"), _examples()))
    answers = request.cache.call(solver.solve, query, lexicon)  # so that turning a page does not search again
    if request.action == "copy":
        return Reply(copy="\n".join(map(answers.spelling, answers.letters)))
    if not answers.letters:
        why, awaits = _why_none(query, solver, lexicon)
        html = el("div.crossword", headline("No answers", _squares(query.shape)), note(request), why)
        return Reply(html, say="No answers", awaits=awaits)
    count = counted(len(answers.letters), "answer")
    body = _answer_list(request, query, answers)
    html = el("div.crossword", headline(count, _squares(query.shape)), note(request), body, toolbar())
    return Reply(html, say=f"{count}, starting with {answers.spelling(answers.letters[0])}")


def _squares(shape: Shape | None) -> Child:
    """The pattern as it was read, in the squares of a grid."""
    if shape is None or ANY_RUN in shape.pattern.slots:
        return None
    lengths = ",".join(str(len(word)) for word in shape.words)
    words = [el("span", [el("b", slot if len(slot) == 1 else "") for slot in word]) for word in shape.words]
    hidden = [word.with_attributes(aria_hidden="true") for word in words]
    return el("span.squares", hidden, f"({lengths})")


def _answer_list(request: Request, query: Query, answers: Answers) -> Child:
    page = paged(request, answers.letters, _PAGE_SIZE_WITH_SENSES if answers.matches else _PAGE_SIZE)
    # Each answer has a row, down to the last one with a sense to show.
    rows = max((row for row, letters in enumerate(page.items, 1) if letters in answers.matches), default=0)
    suited = [_with_sense(letters, answers) for letters in page.items[:rows]]
    others = [el("li", _button(answers.spelling(letters))) for letters in page.items[rows:]]
    lists = [
        bool(suited) and el("ul.suited", suited),
        bool(suited and others) and el("h2", "Others that fit"),
        bool(others) and el("ul.words", others),
    ]
    # The id changes with the results, so the page replaces the list whole: far quicker than morphing.
    listed = el("div", lists, id=f"answers-{page.items[0]}-{page.items[-1]}")
    is_unmatched = bool(query.clue) and not answers.matches
    return [
        is_unmatched and el("p.note", "None is known to suit the clue, so the likeliest come first."),
        listed,
        page.controls,
        el("p.note", "Pick an answer for its meanings."),
    ]


def _with_sense(letters: str, answers: Answers) -> Element:
    meaning = answers.meaning(letters)
    sense = el("span", _sense(meaning) if meaning else "(fits the letters)")
    return el("li", _button(answers.spelling(letters)), " ", sense)


def _sense(meaning: Meaning) -> Child:
    return [meaning.name and el("i", f"{meaning.name}: "), meaning.gloss]


def _button(spelling: str) -> Element:
    """A word opens the usual card, which knows nothing of names and phrases."""
    if spelling == grid_letters(spelling):
        return word_button(spelling)
    return action_button(spelling, "define", "word", value=spelling)


def _card(spelling: str, solver: CrosswordSolver, lexicon: Lexicon) -> Element:
    letters = letters_of(spelling)
    senses = [el("li", _sense(meaning)) for meaning in solver.meanings(spelling, lexicon)[:_MOST_SENSES]]
    return el(
        "div.word-card",
        el("h2", spelling),
        tile_row([tile(letter) for letter in letters], " ".join(letters.upper()), small=True),
        el("ul.senses", senses) if senses else el("p", "There is no definition for this."),
    )


def _why_none(query: Query, solver: CrosswordSolver, lexicon: Lexicon) -> tuple[Child, str]:
    """The reason that nothing fits, and any data file that the reply awaits."""
    if reason := query.contradiction():
        return el("p", reason), ""
    if query.shape and query.shape.has_breaks:
        run = Shape((query.shape.pattern.slots,))
        if solver.fits_any(replace(query, shape=run), lexicon):
            button = set_button("Ignore the breaks", {"pattern": str(run)})
            text = "No phrase fits. A space or hyphen parts two words; use ? for a letter that you lack."
            return [el("p", text), button], ""
    if query.shape or query.anagram:
        otherwise = "No word, name or phrase fits. One of the crossing answers may be wrong."
    else:
        otherwise = "Nothing is known to mean that. Try other words, or give a pattern."
    why = why_no_words(lexicon, partial(solver.fits_any, query), otherwise)
    return why.html, why.awaits


def _examples() -> Element:
    buttons = [
        el("li", set_button([el("code", typed), " ", el("span", shows)], dict.fromkeys(_BOXES) | fields))
        for typed, shows, fields in _EXAMPLES
    ]
    return el("ul.finder-examples", buttons)
