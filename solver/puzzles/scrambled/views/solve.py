"""Scrambled Scrabble's Solve view."""

import re
from dataclasses import replace
from itertools import islice

from solver.letters import SCALES
from solver.prose import counted
from solver.puzzles.scrambled.solve import CANNOT, GAP, Scrambled, parse_exercise_input, solve_scrambled
from solver.puzzles.scrambled.ties import count_ties, tied_words
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import headline, paged, tile, tile_row, toolbar, word_button

_TIES_SHOWN = 6
_UNUSED_SHOWN = 1024
_WORDS_A_PAGE = 200


def solve(request: Request) -> Reply:
    if re.fullmatch(r"\d+\s+\S+\s+\S.*", request.text("target"), re.DOTALL):
        return _pasted_puzzle(request)
    answer = read_answer(request)
    if request.flag("real"):
        return _real_words(request, answer)
    if request.action == "copy":
        return Reply(copy=f"{answer.word} = {answer.value}" if answer.word else f"{CANNOT} {answer.reason}")
    body = _solved(answer, answer.word) if answer.word else _unsolved(answer)
    return Reply(el("div", body, toolbar()), say=f"Best value {answer}." if answer.word else CANNOT)


def read_answer(request: Request) -> Scrambled:
    """The puzzle in a request's fields, solved."""
    return solve_scrambled(
        request.text("target"),
        request.text("bank"),
        y_vowel=request.flag("y-vowel"),
        scale=request.choice("scale", *SCALES),
    )


def _pasted_puzzle(request: Request) -> Reply:
    """Share a pasted three-line puzzle out between the two fields."""
    target, bank = parse_exercise_input(request.text("target"))
    fields = {"target": target, "bank": bank}
    reply = solve(replace(request, fields={**request.fields, **fields}))
    return replace(reply, fields=fields, focus="[name=bank]")


def _real_words(request: Request, answer: Scrambled) -> Reply:
    # Imported here because the plain puzzle, which most visits want, needs no lexicon.
    from solver.puzzles.scrambled.real_words import best_real_words
    from solver.web import own_words

    rows = best_real_words(
        answer.target,
        answer.bank,
        own_words.lexicon_for(request),
        alternate=not request.flag("no-alternation"),
        y_vowel=answer.y_vowel,
        scale=answer.scale,
    )
    if request.action == "copy":
        return Reply(copy="\n".join(f"{row.word} {row.value}" for row in rows) or CANNOT)
    body: Child = [headline(CANNOT), el("p", "No word in this list fits the target with the bank’s letters.")]
    if rows:
        page = paged(request, rows, _WORDS_A_PAGE)
        items = [
            el("li", word_button(row.word, row.word, " ", el("span.note", row.value))) for row in page.items
        ]
        body = [
            headline(rows[0].value, "is the best value of a real word"),
            _word_tiles(rows[0].word, answer),
            el("h2", counted(len(rows), "word fits", "words fit")),
            el("ul.words", items),
            page.controls,
        ]
    say = f"Best real word {rows[0].word}, {rows[0].value}." if rows else CANNOT
    return Reply(el("div", body, own_words.note(request), toolbar()), say=say)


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


def _solved(answer: Scrambled, word: str) -> Child:
    ties = count_ties(answer)
    shown = [el("li", tied) for tied in islice(tied_words(answer), _TIES_SHOWN if len(word) <= 60 else 2)]
    return [
        headline(answer.value, "is the best value"),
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
    tiles = [
        _tile(letter, answer, *(["clash"] if place in answer.clash else []))
        for place, letter in enumerate(answer.target)
    ]
    return [
        headline(CANNOT),
        el("p", answer.reason),
        tile_row(tiles, f"The target {answer.target}"),
        _bank_tiles("The bank", answer),
    ]
