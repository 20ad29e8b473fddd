"""Scrambled Scrabble's Solve view."""

from collections.abc import Container
from dataclasses import replace
from functools import partial
from itertools import islice

from solver.letters import SCALES
from solver.prose import counted
from solver.puzzles.scrambled.solve import CANNOT, GAP, Scrambled, solve_scrambled
from solver.puzzles.scrambled.ties import count_ties, shown_ties, shown_word
from solver.puzzles.scrambled.views.pasting import with_pasted_puzzle
from solver.web.markup import Child, Element, el
from solver.web.protocol import NotHereYetError, Reply, Request
from solver.web.widgets import headline, paged, tile, tile_row, toolbar, word_button

_TIES_SHOWN = 6
_UNUSED_SHOWN = 1024
_WORDS_A_PAGE = 100


def solve(request: Request) -> Reply:
    return with_pasted_puzzle(request, _solve)


def _solve(request: Request) -> Reply:
    answer = read_answer(request)
    if request.flag("real"):
        return _real_words(request, answer)
    if answer.word is None:
        if request.action == "copy":
            return Reply(copy=f"{CANNOT} {answer.reason}")
        return Reply(el("div", _unsolved(answer), toolbar()), say=CANNOT)
    return _best_value(request, answer)


def _best_value(request: Request, answer: Scrambled) -> Reply:
    figure, say = headline(answer.value, "is the best value"), f"Best value {answer}."
    try:
        hidden = frozenset() if request.flag("unfiltered") else request.facts.offensive_words
    except NotHereYetError as missing:  # the value need not wait for the filter's list, but the word must
        if request.action:
            raise
        return Reply(el("div", figure, _target_tiles(answer)), say=say, awaits=str(missing))
    word = shown_word(answer, hidden)
    if request.action == "copy":
        return Reply(copy=f"{word} = {answer}" if word else str(answer))
    if word is None:
        body: Child = [_target_tiles(answer), el("p", "The filter for offensive words hides the best word.")]
    else:
        body = _solved(replace(answer, word=word), word, hidden)
    return Reply(el("div", figure, body, toolbar()), say=say)


def read_answer(request: Request) -> Scrambled:
    """The puzzle in a request's fields, solved."""
    return solve_scrambled(
        request.text("target"),
        request.text("bank"),
        y_vowel=request.flag("y-vowel"),
        scale=request.choice("scale", *SCALES),
    )


def _real_words(request: Request, answer: Scrambled) -> Reply:
    # Imported here because the plain puzzle, which most visits want, needs no lexicon.
    from solver.puzzles.scrambled.real_words import best_real_words
    from solver.web import own_words
    from solver.web.no_words import why_no_words

    lexicon = own_words.lexicon_for(request)
    search = partial(
        best_real_words,
        answer.target,
        answer.bank,
        alternate=not request.flag("no-alternation"),
        y_vowel=answer.y_vowel,
        scale=answer.scale,
    )
    rows = search(lexicon)
    if request.action == "copy":
        return Reply(copy="\n".join(f"{row.word} {row.value}" for row in rows) or CANNOT)
    if not rows:
        why = why_no_words(lexicon, search, "No word in this list fits the target with the bank’s letters.")
        html = el("div", headline(CANNOT), why.html, own_words.note(request))
        return Reply(html, say=CANNOT, awaits=why.awaits)
    page = paged(request, rows, _WORDS_A_PAGE)
    items = [el("li", word_button(row.word, row.word, " ", el("span.note", row.value))) for row in page.items]
    html = el(
        "div",
        headline(rows[0].value, "is the best value of a real word"),
        _word_tiles(rows[0].word, answer),
        el("h2", counted(len(rows), "word fits", "words fit")),
        el("ul.words", items),
        page.controls,
        own_words.note(request),
        toolbar(),
    )
    return Reply(html, say=f"Best real word {rows[0].word}, {rows[0].value}.")


def _tile(letter: str, answer: Scrambled, *styles: str) -> Element:
    return tile(letter, *styles, scale=SCALES[answer.scale], y_vowel=answer.y_vowel)


def _word_tiles(word: str, answer: Scrambled) -> Element:
    tiles = [
        _tile(letter, answer, *(["placed"] if slot == GAP else []))
        for letter, slot in zip(word, answer.target, strict=True)
    ]
    return tile_row(tiles, f"The word {' '.join(word.upper())}")


def _bank_tiles(heading: str, answer: Scrambled) -> Child:
    unused = answer.unused[:_UNUSED_SHOWN]
    row = tile_row([_tile(letter, answer) for letter in unused], " ".join(unused.upper()), small=True)
    rest = len(answer.unused) - len(unused)
    return [
        el("h2", heading),
        row if unused else el("p.note", "None."),
        rest > 0 and el("p", f"and {rest:,} more"),
    ]


def _solved(answer: Scrambled, word: str, hidden: Container[str]) -> Child:
    ties = count_ties(answer)
    shown = [
        el("li", tied) for tied in islice(shown_ties(answer, hidden), _TIES_SHOWN if len(word) <= 60 else 2)
    ]
    return [
        _word_tiles(word, answer),
        el("p.note", "Raised, coloured tiles came from the bank. Vowels are round."),
        _bank_tiles("Unused letters", answer),
        el("h2", "Only one word has this value" if ties == 1 else [_how_many(ties), " tie"]),
        el("ul.plain-words", shown, ties > len(shown) and el("li", "…")),
    ]


def _how_many(words: int) -> Child:
    digits = str(words)
    if len(digits) <= 15:
        return counted(words, "word")
    return [f"About {digits[0]}.{digits[1]} × 10", el("sup", len(digits) - 1), " words"]


def _unsolved(answer: Scrambled) -> Child:
    return [headline(CANNOT), el("p", answer.reason), _target_tiles(answer), _bank_tiles("The bank", answer)]


def _target_tiles(answer: Scrambled) -> Element:
    tiles = [
        _tile(letter, answer, *(["clash"] if place in answer.clash else []))
        for place, letter in enumerate(answer.target)
    ]
    return tile_row(tiles, f"The target {answer.target}")
