"""The Word Game's Solve view."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from math import ceil

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.prose import counted
from solver.puzzles.wordgame.rules import RULE_SETS, Rule, Scoring, letters_spelt
from solver.puzzles.wordgame.solve import (
    PANGRAM_BONUS,
    WordGameAnswer,
    has_words,
    length_points,
    solve_puzzle,
)
from solver.puzzles.wordgame.verdicts import Verdict
from solver.puzzles.wordgame.views.controls import centre_picker, rule_switches
from solver.puzzles.wordgame.views.request import puzzle_from
from solver.web.markup import Child, Element, el
from solver.web.no_words import NoWords, why_no_words
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import disclosure, headline, paged, toolbar, word_button

_PAGE_SIZE = 400
_LEFT_OUT_SHOWN = 60  # for each rule
_BEST_SHOWN = 12
_BAR_WIDTH, _BAR_HEIGHT, _LABEL_HEIGHT = 28, 40, 16
_LEVEL_NAMES = {level: str(level) for level in Level}

# Under these rules each word has the same reason, which the heading gives once.
_SELF_EVIDENT = (Rule.TOO_SHORT, Rule.NO_CENTRE, Rule.S_ENDINGS)


def solve(request: Request) -> Reply:
    puzzle, lexicon = puzzle_from(request), lexicon_for(request)
    answer = solve_puzzle(puzzle, lexicon)
    if request.action == "copy":
        return Reply(copy="\n".join(answer.words))
    try:
        verdict, error = (answer.why(request.text("why")) if request.text("why") else None), None
    except InputError as refusal:  # a slip in the small box should not take the answer away
        verdict, error = None, refusal
    figure, caption = _result(answer)
    no_words = None if answer.words else _why_none(answer, lexicon)
    # The tiles come before the words only where the player has to choose a centre.
    picker = el("div.centre-picker", centre_picker(request, puzzle))
    needs_centre = Rule.NO_CENTRE in RULE_SETS[puzzle.rules.name].forbids
    is_grid = needs_centre and len(puzzle.letters) == 9
    html = el(
        "div.wordgame",
        _verdict(verdict, answer, lexicon) if verdict else None,
        el(
            "div.overview.grid" if is_grid else "div.overview",
            headline(figure, caption),
            _best_words(answer),
            picker if needs_centre else None,
        ),
        note(request),
        no_words.html if no_words else _word_list(request, answer, lexicon),
        el("div.afterword", None if needs_centre else picker, _chart(answer.words)),
        rule_switches(request, puzzle, lexicon),
        _left_out(answer),
        bool(answer.words) and toolbar(),
    )
    say = verdict.reason if verdict else f"{figure} {caption}"
    return Reply(html, say=say, error=error, awaits=no_words.awaits if no_words else "")


def _result(answer: WordGameAnswer) -> tuple[str, str]:
    """The figure that the rule set is played for, and its caption."""
    words, rules, centre = counted(len(answer.words), "word"), answer.puzzle.rules, answer.puzzle.centre
    if rules.scoring is Scoring.POINTS:
        return words, f"for {counted(answer.points, 'point')}"
    if rules.scoring is Scoring.LONGEST and answer.longest:
        length = len(answer.longest[0])
        points = rules.points_for_length(length)
        bonus = f", and scores {points}" if points > length else ""
        return counted(length, "letter"), f"is the longest of {words}{bonus}"
    return words, centre and f"with\N{NO-BREAK SPACE}{centre.upper()}"


def _best_words(answer: WordGameAnswer) -> Child:
    """The words that a Bee or Countdown player came for."""
    rules = answer.puzzle.rules
    if rules.scoring is Scoring.LONGEST:
        label, words = "Longest:", answer.longest
    elif rules.scoring is Scoring.POINTS:
        label, words = "Pangrams:" if len(answer.pangrams) > 1 else "Pangram:", answer.pangrams
    else:
        return None
    shown = [word_button(word, style="best") for word in words[:_BEST_SHOWN]]
    return bool(words) and el("p.best-words", label, shown, len(words) > len(shown) and "…")


def _verdict(verdict: Verdict, answer: WordGameAnswer, lexicon: Lexicon) -> Element:
    """Whether a player may write the word. A verb's other forms are not listed, but any of them will do."""
    allowed = verdict.word in answer.playable
    lead = "No: " if not allowed else "Yes: " if verdict.accepted else f"Yes, in place of {verdict.rival}: "
    return el(
        "p.banner.word-check" if allowed else "p.banner.problem.word-check",
        el("strong", lead),
        f"{verdict.reason}. ",
        verdict.word in lexicon and word_button(verdict.word, "Meaning", style="meaning"),
    )


def _why_none(answer: WordGameAnswer, lexicon: Lexicon) -> NoWords:
    puzzle, rules = answer.puzzle, answer.puzzle.rules
    if Rule.REPEATS in rules.forbids and len(puzzle.letters) < rules.min_length:
        return NoWords(el("p", f"A word needs {letters_spelt(rules.min_length)} or more."))
    if answer.left_out:
        otherwise = "The rules leave out every word that these letters make."
    else:
        otherwise = "These letters make no word that is in the list."
    return why_no_words(lexicon, partial(has_words, puzzle), otherwise)


def _chart(words: Sequence[str]) -> Child:
    """A bar for each length."""
    if not words:
        return None
    totals = Counter(map(len, words))
    counts = [(length, totals[length]) for length in range(min(totals), max(totals) + 1)]
    most = max(count for _, count in counts)
    step = max(_BAR_WIDTH, 8 * len(str(most)))
    floor = _LABEL_HEIGHT + _BAR_HEIGHT
    bars = []
    for place, (length, count) in enumerate(counts):
        height, middle = ceil(_BAR_HEIGHT * count / most), place * step + step // 2
        bars += [
            el("text", count, x=middle, y=floor - height - 4),
            el("rect", x=place * step + 3, y=floor - height, width=step - 6, height=height, rx=2),
            el("text.length", length, x=middle, y=floor + _LABEL_HEIGHT - 2),
        ]
    size = {"width": step * len(counts), "height": floor + _LABEL_HEIGHT}
    spoken = ", ".join(f"{count:,} of {counted(length, 'letter')}" for length, count in counts if count)
    picture = el(
        "svg", bars, viewBox=f"0 0 {size['width']} {size['height']}", role="img", aria_label=spoken, **size
    )
    return el(
        "figure.by-length",
        picture,
        el("figcaption.note", "Words by length"),
    )


def _word_list(request: Request, answer: WordGameAnswer, lexicon: Lexicon) -> Child:
    """A page of the words, longest first."""
    totals = Counter(map(len, answer.words))
    page = paged(request, sorted(answer.words, key=len, reverse=True), _PAGE_SIZE)
    levels = {word: lexicon.commonness(word) for word in page.items}
    groups = [
        el(
            "div.length-group",
            el(
                "h2",
                counted(length, "letter"),
                el("span.note", " ", _group_note(length, totals[length], answer)),
            ),
            el("div.words", [_entry(word, _LEVEL_NAMES[levels[word]], answer) for word in words]),
        )
        for length, words in groupby(page.items, len)
    ]
    return [_replaced_whole("words", answer, groups), page.controls, _key(levels.values())]


def _replaced_whole(name: str, answer: WordGameAnswer, children: Child) -> Element:
    """A part whose id changes with the letters, so the page replaces it whole: far quicker than morphing."""
    return el("div", children, id=f"{name}-{answer.puzzle.letters}")


def _group_note(length: int, words: int, answer: WordGameAnswer) -> str:
    if answer.puzzle.rules.scoring is Scoring.POINTS:
        return f"{words:,} × {counted(length_points(length), 'point')}"
    return counted(words, "word")


def _entry(word: str, level: str, answer: WordGameAnswer) -> Element:
    button = word_button(word, style=f"level-{level}", title=level)
    beside = []
    if answer.puzzle.rules.scoring is Scoring.POINTS and word in answer.pangrams:
        beside.append(f"+{PANGRAM_BONUS}, pangram")
    if word in answer.other_forms:
        beside.append(f"or {', '.join(answer.other_forms[word])}")
    return el("span.entry", button, "; ".join(beside)) if beside else button


def _key(levels: Iterable[Level]) -> Element:
    samples: Child = [[" ", el(f"span.level-{level}", str(level))] for level in sorted(set(levels))]
    return el("p.note.key", "Pick a word for its meaning. The type shows how common it is:", samples)


def _left_out(answer: WordGameAnswer) -> Child:
    if not answer.left_out:
        return None
    groups = [(rule, list(verdicts)) for rule, verdicts in groupby(answer.left_out, lambda each: each.rule)]
    # The last rules are the surprising ones, so they come first.
    parts = [_struck(answer, rule, verdicts) for rule, verdicts in reversed(groups) if rule]
    return disclosure(
        "left-out", f"Left out, and why ({len(answer.left_out):,})", _replaced_whole("reasons", answer, parts)
    )


def _struck(answer: WordGameAnswer, rule: Rule, verdicts: Sequence[Verdict]) -> Child:
    shown = sorted(verdicts, key=lambda each: -len(each.word))[:_LEFT_OUT_SHOWN]
    rest = len(verdicts) - len(shown)
    if rule in _SELF_EVIDENT:
        body = el("p", ", ".join(verdict.word for verdict in shown))
    else:
        body = el("ul.reasons", [el("li", verdict.short_reason) for verdict in shown])
    return [
        el("h3", answer.puzzle.rules.heading(rule), el("span.note", f" {len(verdicts):,} left out")),
        body,
        rest > 0 and el("p.note", f"And {rest:,} more. “Check a word” gives the reason for any of them."),
    ]
