"""The Word Game's Explain view."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solver.explain.slides import even_sample
from solver.explain.views.stage import examples, lesson_reply, position_in, size_class
from solver.lexicon import Lexicon
from solver.prose import counted
from solver.puzzles.wordgame.lesson import RaceScene, WordsScene, wordgame_lesson
from solver.puzzles.wordgame.race import amount
from solver.puzzles.wordgame.three_ways import CountingScene, IndexScene, PermutationScene
from solver.puzzles.wordgame.views.race import run_race
from solver.puzzles.wordgame.views.request import PUZZLE_FIELDS, puzzle_from
from solver.web import own_words
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import tile

_FOUND_SHOWN = 24
_COLUMNS = 9
_EXAMPLES = {
    letters: dict.fromkeys(PUZZLE_FIELDS) | {"letters": letters}
    for letters in ("STAR", "DEPOSIT", "UNCOPYRIGHTABLE")
}


def explain(request: Request) -> Reply | Iterator[Reply]:
    puzzle, lexicon = puzzle_from(request), own_words.lexicon_for(request)
    position = position_in(request.cache.call(wordgame_lesson, puzzle, lexicon, request.cache), request)
    match position.slide.scene:
        case RaceScene() as scene:
            return run_race(request, position, scene)
        case PermutationScene() as scene:
            picture = _permutation_picture(scene, lexicon)
        case CountingScene() as scene:
            picture = _counting_picture(scene)
        case IndexScene() as scene:
            picture = _index_picture(scene)
        case WordsScene() as scene:
            picture = _words_picture(scene)
    own = position.number == 1 and own_words.note(request)
    return lesson_reply(position, picture, aside=[own, examples(position, _EXAMPLES)])


def _tiles(tiles: Child, label: str) -> Element:
    return el("div.lesson-tiles", tiles, role="img", aria_label=label)


def _permutation_picture(scene: PermutationScene, lexicon: Lexicon) -> Element:
    """The letters, with those of the candidate lifted out into a row of their own."""
    left = dict(enumerate(scene.letters))
    lifted = []
    for letter in scene.candidate:
        place = next(place for place in left if left[place] == letter)
        lifted.append(tile(left.pop(place), "placed", "moves", id=f"rack-{place}"))
    rack = [
        tile(left[place], "moves", id=f"rack-{place}") if place in left else tile("")
        for place in range(len(scene.letters))
    ]
    is_done = scene.tries == scene.total
    shown = even_sample(list(filter(lexicon.may_ask, scene.found)), _FOUND_SHOWN)
    more = len(scene.found) - len(shown)
    verdict = "✓ a word" if scene.candidate in scene.found else ""
    return el(
        f"div.lesson-orders.{size_class(len(rack)) if len(rack) <= 20 else 'size-xs'}",
        _tiles(rack, f"The letters {' '.join(scene.letters.upper())}"),
        not (is_done and not lifted)
        and el("div.orders-try", lifted and _tiles(lifted, scene.candidate), el("b", verdict)),
        el("p.lesson-verdict", f"{amount(scene.tries)} {'try' if scene.tries == 1 else 'tries'}"),
        el(
            "ul.lesson-words",
            (el("li.moves", word, id=f"word-{word}") for word in shown),
            more > 0 and el("li.note", f"and {more:,} more"),
            aria_label="Words found",
        ),
    )


def _counting_picture(scene: CountingScene) -> Element:
    """The dozen words, and a column for each letter: how many there are, and how many the word needs."""
    need = Counter(scene.word)
    # Of many letters there is room only for those that the word needs.
    is_crowded = len(scene.have) > _COLUMNS
    letters = [*(need or scene.have)][:_COLUMNS] if is_crowded else [*(dict(scene.have) | need)]

    def state(number: int, word: str) -> tuple[str, str]:
        if word in scene.found:
            return "kept", "✓"
        is_out = number < scene.checked or (number == scene.checked and bool(scene.missing or not scene.word))
        return ("out", "✗") if is_out else ("waiting", "")

    def row(heading: str, counts: Sequence[Child]) -> Element:
        cells = zip(letters, counts, strict=True)
        return el(
            "tr",
            el("th", heading, scope="row"),
            (el("td.short" if letter in scene.missing else "td", count) for letter, count in cells),
        )

    items = []
    for number, word in enumerate(scene.words, start=1):
        style, sign = state(number, word)
        items.append(
            el(f"li.{style}{'.current' if word == scene.word else ''}", el("span", word), el("b", sign))
        )
    heads = [el("th", tile(letter, *([] if letter in scene.have else ["clash"]))) for letter in letters]
    return el(
        f"div.lesson-tally.{size_class(max(len(letters), min(len(scene.have), _COLUMNS)) + 2)}",
        el("ul.tally-words", items),
        el(
            "table",
            el("thead", el("tr", el("td"), heads, is_crowded and el("td", "…"))),
            el(
                "tbody",
                row("Have", [scene.have.get(letter, 0) for letter in letters]),
                row("Need", [need[letter] or None for letter in letters]),
            ),
        ),
    )


def _index_picture(scene: IndexScene) -> Element:
    """The words standing over their bits, which are set out like a sum."""
    numbers = range(len(scene.words) - 1, -1, -1)
    asked = scene.rows[1][2] if scene.letters_asked else 0

    def heading(number: int) -> Element:
        word = scene.words[number]
        letters = [
            el(
                "span.culprit" if asked >> number & 1 and letter in scene.letters_asked else "span",
                letter.upper(),
            )
            for letter in word
        ]
        return el(
            "th.survivor" if scene.survivors >> number & 1 else "th", letters, scope="col", aria_label=word
        )

    rows = [
        el(
            f"tr.{'result' if operator == '=' else 'term'}",
            el("th", el("b", operator), " ", label, scope="row"),
            (el(f"td.bit-{bits >> number & 1}", el("span", bits >> number & 1)) for number in numbers),
        )
        for operator, label, bits in scene.rows
    ]
    return el(
        "div.lesson-bits",
        _tiles(
            [tile(letter) for letter in scene.letters[:15]], f"The letters {' '.join(scene.letters.upper())}"
        ),
        el("table", el("thead", el("tr", el("td"), map(heading, numbers))), el("tbody", rows)),
    )


def _words_picture(scene: WordsScene) -> Element:
    words = [
        el("li.moves", el("s", word) if word in scene.struck else word, id=f"word-{word}")
        for word in scene.words
    ]
    rules = [
        el(
            "li.waiting" if struck is None else "li",
            heading,
            " ",
            struck is not None and el("b", f"−{struck:,}"),
        )
        for heading, struck in scene.rules
    ]
    return el(
        "div.lesson-cloud" if rules else "div.lesson-cloud.final",
        el("p.lesson-verdict", counted(scene.count, "word")),
        rules and el("ol.cloud-rules", rules),
        el("ul.lesson-words", words),
    )
