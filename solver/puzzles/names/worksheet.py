"""Name scores on paper: whole lists, values alone, and dollar words."""

from collections.abc import Iterator, Sequence

from solver.letters import letters_of, word_value
from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.lists import read_names
from solver.play.difficulty import EASY, HARD, MEDIUM, Difficulty
from solver.play.seeded_random import SeededRandom
from solver.play.views.paper import Order, Problem, Worksheet
from solver.puzzles.names.dollar_words import EXACT, NEAR
from solver.puzzles.names.quiz import NAMES_ASKED, familiar_names, pick_names
from solver.puzzles.names.solve import DOLLAR, score_names
from solver.web.markup import Element, el

_DOLLAR_CHOICES = {EASY: 3, MEDIUM: 4, HARD: 5}
_DOLLAR_LENGTHS = {EASY: range(5, 8), MEDIUM: range(6, 9), HARD: range(8, 12)}
_SIZES = ((13, ""), (20, ".sheet-small"))  # the most letters and gaps that each size has room for
_LINE_LENGTH = 80  # about as many characters as fit across a sheet
_SCORES = (
    "Write the names in order from A to Z. A name’s value is the sum of its letters. "
    "Its score is its value times its place. What do the scores add up to?"
)
_VALUES = "Write each letter’s number under it. Then add the numbers to find the name’s value."
_DOLLARS = (
    "A costs 1, B costs 2, and so on up to Z at 26. Add up each word. In each group, circle the one word "
    "that costs exactly 100: a dollar in cents, or a pound in pence."
)


def _names_for(order: Order, lexicon: Lexicon, read: Read) -> Sequence[str]:
    return order.names or familiar_names(read_names(read("census-names.txt")).names, lexicon.facts)


def _lists(order: Order, random: SeededRandom, lexicon: Lexicon, read: Read) -> Iterator[Problem]:
    """Every name takes a turn before any returns, and those that suit the difficulty come first."""
    names, size = _names_for(order, lexicon, read), NAMES_ASKED[order.difficulty]
    waiting: list[int] = []
    while True:
        if not order.names:  # nobody is left out, so every list can suit the difficulty
            waiting = pick_names(random, names, order.difficulty, size)
        elif len(waiting) < size:
            next_round = pick_names(random, names, order.difficulty, len(names))
            fillers = [position for position in next_round if position not in waiting][: size - len(waiting)]
            waiting += fillers + [position for position in next_round if position not in fillers]
        yield _list([names[position] for position in waiting[:size]])
        del waiting[:size]


def _list(names: Sequence[str]) -> Problem:
    scores = score_names(names)
    listed = ("; " if any("," in name for name in names) else ", ").join(names)  # as with "Khan, Zara"
    heading = "h3.sheet-long-list" if len(listed) > _LINE_LENGTH else "h3"

    def task(number: int) -> Element:
        head = el("tr", [el("th", title, scope="col") for title in ("Place", "Name", "Value", "Score")])
        rows = [el("tr", el("td", row.place), [el("td") for _ in range(3)]) for row in scores.rows()]
        total = el("tr", el("th", "Total", colspan=3, scope="row"), el("td"))
        table = el("table", el("thead", head), el("tbody", rows), el("tfoot", total))
        return el("section.sheet-puzzle", el(heading, f"{number}. {listed}"), table)

    working = "; ".join(f"{row.name} {row.value} × {row.place} = {row.score}" for row in scores.rows())
    return Problem(" ".join(scores.names), task, [el("b", f"Total {scores.total}"), f": {working}"])


def _values(order: Order, random: SeededRandom, lexicon: Lexicon, read: Read) -> Iterator[Problem]:
    """Names that suit the difficulty come first."""
    names = _names_for(order, lexicon, read)
    return (_value(names[position]) for position in pick_names(random, names, order.difficulty, len(names)))


def _value(name: str) -> Problem:
    letters = letters_of(name)

    def task(number: int) -> Element:
        words = filter(None, map(letters_of, name.split()))
        sums = [el("div", [el("span", letter.upper()) for letter in word]) for word in words]
        return el(
            "section.sheet-puzzle.sheet-board.sheet-value",
            el("h3", f"{number}."),
            el("div.sheet-sum" + _size_class(name), sums, role="img", aria_label=name),
            el("span.sheet-blank", "Value"),
        )

    return Problem(letters, task, [el("b", f"{name} {word_value(letters)}"), f": {_sum_of(letters)}"])


def _size_class(name: str) -> str:
    """A longer name has smaller letters, so that it keeps to one line and its sheet to one side."""
    width = len(letters_of(name)) + len(name.split())
    return next((style for widest, style in _SIZES if width <= widest), ".sheet-tiny")


def _sum_of(letters: str) -> str:
    return " + ".join(str(word_value(letter)) for letter in letters)


def _dollar_words(order: Order, random: SeededRandom, lexicon: Lexicon, _read: Read) -> Iterator[Problem]:
    """Each group hides a dollar word among near misses. All take a turn before any returns."""
    lengths = _DOLLAR_LENGTHS[order.difficulty]
    exact, near = (
        [word for word in words if len(word) in lengths and lexicon.may_ask(word)] for words in (EXACT, NEAR)
    )
    while True:
        for answer in random.shuffled(exact):
            misses = random.shuffled(near)[: _DOLLAR_CHOICES[order.difficulty] - 1]
            yield _dollar_group(random.shuffled([answer, *misses]), answer)


def _dollar_group(words: Sequence[str], answer: str) -> Problem:
    def task(number: int) -> Element:
        head = el("tr", [el("th", title, scope="col") for title in (f"Group {number}", "Working", "Cost")])
        rows = [el("tr", el("td", word), el("td"), el("td")) for word in words]
        return el("section.sheet-puzzle.sheet-dollars", el("table", el("thead", head), el("tbody", rows)))

    others = ", ".join(f"{word} {word_value(word)}" for word in words if word != answer)
    return Problem(
        " ".join(sorted(words)),
        task,
        [el("b", answer), f": {_sum_of(answer)} = {DOLLAR}", el("small", others)],
    )


WORKSHEETS = {
    "names": Worksheet(
        "Name Scores",
        _lists,
        lambda _order: _SCORES,
        {EASY: 3, MEDIUM: 2, HARD: 2},
        shows_values=True,
        uses_names=True,
    ),
    "values": Worksheet(
        "Name Values",
        _values,
        lambda _order: _VALUES,
        dict.fromkeys(Difficulty, 8),
        shows_values=True,
        uses_names=True,
    ),
    "dollars": Worksheet(
        "Dollar Words",
        _dollar_words,
        lambda _order: _DOLLARS,
        {EASY: 5, MEDIUM: 4, HARD: 3},
        shows_values=True,
    ),
}
