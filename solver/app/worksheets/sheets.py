"""Printable sheets of puzzles and their answer key, for the page and the command alike."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from solver.letters import ALPHABET_VALUES
from solver.lexicon import Lexicon
from solver.lexicon.facts import Read
from solver.lists import read_names
from solver.play.challenges import WordGame, is_common
from solver.play.dice import Dice
from solver.play.generators import (
    NAMES_ASKED,
    Difficulty,
    familiar_names,
    new_scrambled,
    new_wordgames,
    pick_names,
)
from solver.puzzles.names.solve import score_names
from solver.puzzles.scrambled.solve import CANNOT, GAP, Scrambled
from solver.puzzles.wordgame.rules import RULE_SETS, Scoring
from solver.puzzles.wordgame.wording import question_for
from solver.web.markup import Child, Element, el

TITLES = {"wordgame": "Word Game", "scrambled": "Scrambled Scrabble", "names": "Name Scores"}
MOST_PUZZLES, MOST_PUPILS, LAST_SET = 12, 40, 999_999

# As many as fit on one side of A4 or Letter, when easy, medium and hard.
_USUAL_COUNTS = {"wordgame": (3, 2, 1), "scrambled": (7, 7, 7), "names": (3, 2, 2)}
_TRIES = 30  # at a puzzle or a sheet that has not been dealt already
_COUNTDOWN_LINES = 5


@dataclass(frozen=True)
class Order:
    """What a teacher asks for. The same order always gives the same sheets."""

    puzzle: str
    difficulty: Difficulty
    count: int | None  # puzzles on a sheet; None for a page's worth
    pupils: int  # different sheets
    set_number: int
    rules: str

    @property
    def puzzles_a_sheet(self) -> int:
        return self.count or _USUAL_COUNTS[self.puzzle][list(Difficulty).index(self.difficulty)]


@dataclass(frozen=True)
class _Item:
    """One puzzle: what tells it from others, how it is set under its number, and its answer."""

    identity: str
    task: Callable[[int], Element]
    answer: Child


def sheets(order: Order, lexicon: Lexicon, read_census: Read) -> Element:
    """A sheet for each pupil, and then the key, which starts a page of its own."""
    dice = Dice(order.puzzle, order.difficulty, order.set_number)
    items: Iterator[_Item]
    if order.puzzle == "wordgame":
        items = map(_wordgame_item, new_wordgames(dice, lexicon, order.difficulty, rules=order.rules))
    elif order.puzzle == "scrambled":
        items = map(
            _scrambled_item, iter(partial(new_scrambled, dice, lexicon.facts, order.difficulty), None)
        )
    else:
        names = familiar_names(read_names(read_census("census-names.txt")).names, lexicon.facts)
        items = iter(partial(_names_item, dice, names, order.difficulty), None)
    hands = _dealt(items, order)
    pages = [_sheet(order, number, hand) for number, hand in enumerate(hands, start=1)]
    return el("div.sheets", pages, _key(order, hands))


def _dealt(items: Iterator[_Item], order: Order) -> list[list[_Item]]:
    """No sheet has a puzzle twice, and no two sheets are alike, for as long as the puzzles last."""
    hands: list[dict[str, _Item]] = []
    for _ in range(order.pupils):
        for _ in range(_TRIES):
            hand: dict[str, _Item] = {}
            for item in islice(items, order.puzzles_a_sheet * _TRIES):
                hand[item.identity] = item
                if len(hand) == order.puzzles_a_sheet:
                    break
            if all(hand.keys() != other.keys() for other in hands):
                break
        hands.append(hand)
    return [list(hand.values()) for hand in hands]


def _label(order: Order, *more: str) -> Element:
    return el(
        "span.sheet-label", " · ".join([order.difficulty.capitalize(), f"Set {order.set_number}", *more])
    )


def _sheet(order: Order, number: int, hand: Sequence[_Item]) -> Element:
    return el(
        "article.sheet",
        el(
            "header",
            el("h2", TITLES[order.puzzle]),
            _label(order, *([f"Sheet {number}"] if order.pupils > 1 else [])),
            el("div.sheet-blanks", el("span.sheet-blank", "Name"), el("span.sheet-blank", "Date")),
        ),
        el("p.sheet-rules", _instructions(order)),
        order.puzzle != "wordgame"
        and el(
            "ul.sheet-values",
            [el("li", el("b", letter.upper()), " ", value) for letter, value in ALPHABET_VALUES.items()],
        ),
        [item.task(place) for place, item in enumerate(hand, start=1)],
    )


def _instructions(order: Order) -> str:
    if order.puzzle == "scrambled":
        return (
            "Fill each empty box with a letter from the bank, using each bank letter at most once, so that "
            "vowels (A, E, I, O, U) and consonants take turns. It need not be a real word. Make the whole "
            "word add up to as much as you can. If there is no way to fill it, write “Cannot be done!”"
        )
    if order.puzzle == "names":
        return (
            "Write the names in order from A to Z. A name’s value is the sum of its letters. "
            "Its score is its value times its place. What do the scores add up to?"
        )
    summary = RULE_SETS[order.rules].summary
    return summary if order.rules == "bee" else f"{summary} Use each tile at most once in a word."


def _key(order: Order, hands: Sequence[Sequence[_Item]]) -> Element:
    sections = [
        el(
            "section",
            order.pupils > 1 and el("h3", f"Sheet {number}"),
            [el("p", el("b", f"{place}."), " ", item.answer) for place, item in enumerate(hand, start=1)],
        )
        for number, hand in enumerate(hands, start=1)
    ]
    heading = el("header", el("h2", f"Answer key: {TITLES[order.puzzle]}"), _label(order))
    ties = order.puzzle == "scrambled" and el(
        "p", "Any word that keeps the rules and has this value is right."
    )
    return el("article.sheet.sheet-key", heading, ties, sections)


def _tiles(letters: str, centre_place: int = 0) -> Element:
    tiles = [
        el("span.sheet-slot")
        if letter == GAP
        else el("span.sheet-centre" if place == centre_place else "span", letter.upper())
        for place, letter in enumerate(letters, start=1)
    ]
    spoken = " ".join("blank" if letter == GAP else letter.upper() for letter in letters)
    return el("div.sheet-tiles", tiles, role="img", aria_label=spoken)


def _wordgame_item(game: WordGame) -> _Item:
    puzzle = game.puzzle
    words = game.answer.longest if game.scoring is Scoring.LONGEST else sorted(game.missing(()))
    common = [word for word in words if is_common(word, game.lexicon)]
    rare = [word for word in words if word not in common]
    other_forms = sorted(game.playable.difference(words)) if game.scoring is not Scoring.LONGEST else []
    lines = _COUNTDOWN_LINES if game.scoring is Scoring.LONGEST else -(-len(common) // 5) * 5

    def task(number: int) -> Element:
        return el(
            "section.sheet-puzzle",
            el("h3", f"{number}. {question_for(game)}"),
            _tiles(puzzle.letters, puzzle.centre_place),
            el("ol.sheet-lines", [el("li") for _ in range(lines)], aria_hidden="true"),
        )

    answer: Child = [
        el("b", puzzle.letters.upper()),
        f": {', '.join(common)}",
        bool(other_forms)
        and el("small", f"In place of another form of the same verb: {', '.join(other_forms)}"),
        bool(rare) and el("small", f"Rarer words, for a bonus: {', '.join(rare)}"),
    ]
    return _Item("".join(sorted(puzzle.letters)) + puzzle.centre, task, answer)


def _scrambled_item(puzzle: Scrambled) -> _Item:
    def task(number: int) -> Element:
        bank = el("p.sheet-bank", "Bank", el("b", " ".join(puzzle.bank.upper())))
        return el(
            "section.sheet-puzzle.sheet-board",
            el("h3", f"{number}."),
            el("div", _tiles(puzzle.target), bank),
            el("span.sheet-blank", "Value"),
        )

    if puzzle.word is None:
        answer: Child = [el("b", CANNOT), f" {puzzle.reason}"]
    else:
        answer = [el("b", puzzle.value), f": {puzzle.word.upper()}"]
    return _Item(f"{puzzle.target} {puzzle.bank}", task, answer)


def _names_item(dice: Dice, pool: Sequence[str], difficulty: Difficulty) -> _Item:
    names = [pool[position] for position in pick_names(dice, pool, difficulty, NAMES_ASKED[difficulty])]
    scores = score_names(names)

    def task(number: int) -> Element:
        head = el("tr", [el("th", title, scope="col") for title in ("Place", "Name", "Value", "Score")])
        rows = [el("tr", el("td", row.place), [el("td") for _ in range(3)]) for row in scores.rows()]
        total = el("tr", el("th", "Total", colspan=3, scope="row"), el("td"))
        table = el("table", el("thead", head), el("tbody", rows), el("tfoot", total))
        return el("section.sheet-puzzle", el("h3", f"{number}. {', '.join(names)}"), table)

    working = "; ".join(f"{row.name} {row.value} × {row.place} = {row.score}" for row in scores.rows())
    return _Item(" ".join(scores.names), task, [el("b", f"Total {scores.total}"), f": {working}"])
