"""Reads a list of words, however it was saved, and says what it skipped."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from solver.errors import InputError
from solver.letters import fold
from solver.lists.files import check_count, sheets_of
from solver.lists.labels import is_heading, marker_remover, without_notes, words_in
from solver.lists.shapes import read_table
from solver.lists.tables import (
    SAMPLE_ROWS,
    WIDEST_TABLE,
    Progress,
    Row,
    cell_at,
    column_of,
    filled,
    mostly,
    shortened,
    width_of,
)
from solver.prose import counted

# Why an entry is skipped, for one and for several.
Reason = tuple[str, str]
_HEADING = ("heading or total", "headings or totals")
_COMMENT = ("comment", "comments")
_PHRASE = ("phrase", "phrases")
_NOT_LETTERS = ("with more than the letters A to Z", "with more than the letters A to Z")
_PROPER = ("proper noun or abbreviation", "proper nouns or abbreviations")
_REPEAT = ("repeat", "repeats")

Skips = defaultdict[Reason, list[str]]

_WORD_HEADING = re.compile(
    r"(the |my |english |spelling |head ?)?(words?|terms?|entry|lemma|vocab(ulary)?|spellings?|answer"
    r"|mot|wort|palabra)( ?list)?"
)
_OTHER_HEADINGS = {"definition", "meaning", "pos", "length", "freq", "clue", "translation", "type", "example"}
# What follows a word and is plainly no part of it: Hunspell flags, a score, a definition, a comment.
_AFTER_WORD = re.compile(r"/|\s*[;:=(\[{<#]|,|\s[-–—]\s|\s[-+]?\d|[*$%+^~!]+$")
_LIST_LABEL = re.compile(
    r"(?:[^:]*\d[^:]*:|[^:]+:(?= \w+$)) ?"
)  # "Week 1: cat", "Pets: cat", before more words
_DEEPEST_HEADING = 10


@dataclass(frozen=True)
class Skipped:
    """The entries that were skipped for one reason."""

    reason: str  # fits after the count: "12 repeats"
    count: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class WordList:
    """The words in a list, and what else it held."""

    words: tuple[str, ...]  # folded to a to z, distinct, in the list's order
    skipped: tuple[Skipped, ...]
    summary: str
    first_word_only: bool | None = None  # None if no line has a second word
    capitals_are_names: bool | None = None  # None if every word is in lower case, or none is


def read_words(
    data: bytes | str,
    *,
    first_word_only: bool | None = None,
    capitals_are_names: bool | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> WordList:
    r"""The words in a file or in pasted text.

    Every word of a line is read, unless the lines look like definitions. Where most entries are in lower
    case, or the file is a Hunspell dictionary, a capital marks a proper noun. The options overrule both.

    >>> found = read_words("# pets\ncat;50\nCrème;20\ndog;45\nemu;5")
    >>> found.words
    ('cat', 'dog', 'emu')
    >>> found.summary
    '3 words read; 2 lines skipped: 1 comment (# pets), 1 proper noun or abbreviation (Crème)'
    """
    try:
        return _read(data, first_word_only, capitals_are_names, encoding, progress or (lambda _done: None))
    except InputError as error:
        error.field = "words"
        raise


def _read(
    data: bytes | str,
    first_only: bool | None,
    capitals: bool | None,
    encoding: str | None,
    progress: Progress,
) -> WordList:
    sheets, notes = sheets_of(data, encoding, lambda done: progress(done / 2))
    skips: Skips = defaultdict(list)
    spellings: list[str] = []
    titles, took_first = without_notes(list(sheets)), None
    for title in titles:
        rows = read_table(sheets[title], lambda done: progress(0.5 + done / 3)).rows
        is_hunspell = rows[0][0].isdigit() and any(re.match(r"\S+/\w", row[0]) for row in rows[:SAMPLE_ROWS])
        rows, column = _below_heading(rows, skips, is_sheet=bool(title))
        only_first = column is not None or is_hunspell or _has_definitions(rows[:SAMPLE_ROWS])
        only_first = only_first if first_only is None else first_only
        if any(
            len(re.findall(r"\b[^\W\d]{2,}", " ".join(row[:9])[:99].partition("/")[0])) > 1
            for row in rows[:99]
        ):
            took_first = only_first
        entries = (
            _first_entries(rows, column) if only_first else _every_entry(rows, skips, first_only is False)
        )
        spellings += _spellings(list(entries), skips, only_first=only_first)
        check_count(len(spellings))
    notes += ["only the first word of each line was taken"] * bool(took_first)
    notes += ["from " + ", ".join(f"sheet '{title}'" for title in titles)] * (len(sheets) > 1)
    lower, upper = (sum(map(test, spellings)) for test in (str.islower, str.isupper))
    if capitals is None:
        capitals = is_hunspell or (lower > len(spellings) / 2 and upper <= len(spellings) / 10)
    is_mixed = 0 < lower < len(spellings)
    if capitals:
        skips[_PROPER] = [spelling for spelling in spellings if not spelling.islower()]
    words: dict[str, None] = {}
    for spelling in filter(str.islower, spellings) if capitals else spellings:
        if (word := fold(spelling)) in words:
            skips[_REPEAT].append(spelling)
        words[word] = None
    skipped = tuple(
        Skipped(reason[len(entries) > 1], len(entries), tuple(map(shortened, entries[:3])))
        for reason, entries in skips.items()
        if entries
    )
    reasons = ", ".join(f"{s.count:,} {s.reason} ({s.examples[0]}{', …' * (s.count > 1)})" for s in skipped)
    why = [f"{counted(sum(s.count for s in skipped), 'line')} skipped: {reasons}"] * bool(skipped)
    if not words:
        raise InputError("; ".join(["The list has no words to use", *why]) + ".")
    progress(1)
    summary = "; ".join([f"{counted(len(words), 'word')} read", *why, *notes])
    return WordList(tuple(words), skipped, summary, took_first, capitals if is_mixed else None)


def _below_heading(rows: list[Row], skips: Skips, *, is_sheet: bool) -> tuple[list[Row], int | None]:
    """The rows without comments, headings or a total, and the column that is headed Word, if any."""
    if comments := {row for row in rows if row[0].startswith(("#", "//")) and row[0] != "#"}:
        skips[_COMMENT] += [", ".join(row) for row in rows if row in comments]
        rows = [row for row in rows if row not in comments]
    top = [tuple(filled(row)) if len(row) > WIDEST_TABLE else row for row in rows[:SAMPLE_ROWS]]
    start = next((n + 1 for n in range(len(top[:_DEEPEST_HEADING])) if _is_heading(top, n, is_sheet)), 0)
    has_total = start and len(rows[-1]) > 1 and re.match("(Grand )?Total", rows[-1][0]) and len(rows) > start
    skips[_HEADING] += [", ".join(filled(row)) for row in rows[:start] + rows[-1:] * bool(has_total)]
    heading = rows[start - 1] if start else ()
    headed = [column for column, cell in enumerate(heading) if _heads_words(cell)]
    column = headed[0] if len(headed) == 1 and len(filled(heading)) > 1 else None
    return rows[start : -1 if has_total else None], column


def _heads_words(cell: str) -> bool:
    return _WORD_HEADING.fullmatch(" ".join(words_in(cell))) is not None


def _is_heading(top: list[Row], index: int, is_sheet: bool) -> bool:
    """Is the row a count or a heading? "Word" is a word too, so it must stand out from the rows below."""
    cells, below = filled(top[index]), top[index + 1 :]
    if len(cells) > 1:
        known = [c for c in cells if _heads_words(c) or is_heading(c) or c.lower() in _OTHER_HEADINGS]
        has_word = any(map(_heads_words, known))
        if not below or not (has_word or index == 0) or (not has_word and any(map(_heads_words, below[0]))):
            return not below and has_word and known == cells
        over_numbers = any(
            cell.replace(" ", "").isalpha() and mostly(lambda other: other[-1].isdigit(), column_of(below, c))
            for c, cell in enumerate(top[index])
        )
        return 2 * len(known) >= min(len(cells), 4) + (len(known) < 2) * (2 - 2 * over_numbers) and bool(
            known
        )
    (cell,), others = cells, [filled(row)[0] for row in below]
    if not below or not _heads_words(cell) or any(filled(row)[0].islower() for row in top[:index]):
        return index == 0 and cell.isdigit()
    other_case = any(
        not test(cell) and mostly(test, others) for test in (str.islower, str.isupper, str.istitle)
    )
    out_of_order = len(others) > 2 and others == sorted(others) and cell > others[0]
    stands_out = cell.lower() in ("word", "words") and (out_of_order or cell.istitle() or is_sheet)
    return not cell.isalpha() or other_case or (stands_out and index == 0)


def _has_definitions(rows: list[Row]) -> bool:
    """Does what follows the first word of a line describe it, rather than carry on the list?"""
    lines = [re.sub(r"(?:^|(?<=\s))\(?\d+[.)]?(?: |\t|$)", "", "\t".join(filled(row[:99]))) for row in rows]
    lines = [line.strip() for line in lines if not (_LIST_LABEL.match(line.split("\t")[0]) and "\t" in line)]
    tails = [word for line in lines for word in re.findall(r"[^\W\d]+", line[:999])[1:]]
    described = re.compile(r"[A-Z]{2,}\s.*[a-z]|\S+ (an?|the|to) |[^\t]*([:(\[=]|\s[-–—]\s)|.*\t[^\t]*\w \w")
    is_repetitive = len(lines) > 1 and len(set(tails)) <= 0.7 * len(tails) and len(tails) >= len(lines)
    return (mostly(described.match, lines) and (len(lines) > 1 or "\t" not in lines[0])) or is_repetitive


def _first_entries(rows: list[Row], column: int | None) -> Iterator[str]:
    """The column headed Word, or else the first that holds words and does not repeat itself."""
    if column is None:
        sample = rows[:SAMPLE_ROWS]
        cells = [column_of(sample, number) for number in range(width_of(sample))]
        worded = re.compile(r"(\W*\d+\W+|\W*)[^\W\d]{2,}(?![\w@]|-\w*-?\d)")
        fits = [2 * len({*filter(worded.match, each)}) > len(sample) for each in cells]
        column = fits.index(True) if any(fits) else 0
    return (cell_at(row, column) for row in rows)


def _every_entry(rows: list[Row], skips: Skips, split_phrases: bool) -> Iterator[str]:
    """Every cell with a letter in it. Spaces separate words too, where they do so on most lines."""
    unmarked = marker_remover([row[0] for row in rows[:SAMPLE_ROWS]])
    spaced = [
        len(row) == 1 and " " in _AFTER_WORD.split(unmarked(row[0])[:200])[0] for row in rows[:SAMPLE_ROWS]
    ]
    split_phrases = (
        split_phrases or mostly(bool, spaced) or mostly(lambda r: ": " in r[0], rows[:SAMPLE_ROWS])
    )
    for row in rows:
        if len(row) == 1 and not split_phrases:
            yield row[0]
            continue
        if label := _LIST_LABEL.match(row[0]):
            skips[_HEADING].append(label[0].strip())
            row = (row[0][label.end() :], *row[1:])
        for cell in row:
            check_count(cell.count(" "))
            parts = (
                cell.split() if split_phrases and (len(row) == 1 or not mostly(str.isalpha, row)) else [cell]
            )
            yield from (part for part in parts if any(map(str.isalpha, part)))


def _spellings(entries: list[str], skips: Skips, *, only_first: bool) -> Iterator[str]:
    """The word that each entry begins with, in the case that it was written in."""
    unmarked = marker_remover(filled(entries[:SAMPLE_ROWS]))
    # "ice cream" is a phrase among single words, but a word and its meaning where most lines are like it.
    defined = only_first and mostly(
        lambda e: " " in _AFTER_WORD.split(unmarked(e)[:200])[0], entries[:SAMPLE_ROWS]
    )
    for entry in filter(None, entries):
        if entry.isascii() and entry.isalpha():  # nearly every word, and quick
            yield entry
            continue
        spelling = _AFTER_WORD.split(unmarked(entry)[:200], maxsplit=1)[0].strip()
        first, _, rest = spelling.partition(" ")
        spelling = first if defined or (first.isupper() and not rest.isupper()) else spelling
        if (folded := fold(spelling)).isascii() and folded.isalpha():
            yield spelling
        else:
            skips[_PHRASE if " " in folded else _NOT_LETTERS].append(entry)
