"""Reads a list of words, however it was saved, and says what it skipped."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from solver.errors import InputError
from solver.letters import fold
from solver.lists.cells import is_heading, is_total, marker_remover, words_in
from solver.lists.entries import words_of
from solver.lists.files import check_count
from solver.lists.shapes import read_tables
from solver.lists.tables import (
    SAMPLE_ROWS,
    WIDEST_TABLE,
    Progress,
    Row,
    Table,
    cell_at,
    column_of,
    filled,
    is_rule,
    mostly,
    shortened,
    without_notes,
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
_AFTER_WORD = re.compile(r"/|\s*[\t;:=(\[{<#]|,|\s[-–—]\s|\s\s|\s[-+]?\d|[*$%+^~!]+$")
_LITTLE_WORDS = {"a", "an", "the", "of", "to", "or", "in", "that", "with", "for"}
_DEEPEST_HEADER = 10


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


def read_words(data: bytes | str, *, progress: Progress | None = None) -> WordList:
    r"""The words in a file or in pasted text.

    Where most entries are in lower case, or the file is a Hunspell dictionary, a capital marks a proper noun.

    >>> found = read_words("# pets\ncat;50\nCrème;20\ndog;45\nemu;5")
    >>> found.words
    ('cat', 'dog', 'emu')
    >>> found.summary
    '3 words read; 2 lines skipped: 1 comment (# pets), 1 proper noun or abbreviation (Crème)'
    """
    try:
        return _read(data, progress or (lambda _: None))
    except InputError as error:
        error.field = "words"
        raise


def _read(data: bytes | str, progress: Progress) -> WordList:
    tables, notes = read_tables(data, lambda done: progress(0.9 * done))
    skips: Skips = defaultdict(list)
    spellings: list[str] = []
    sheets = without_notes(tables)
    for table in sheets:
        spellings += _spellings(_entries(table, skips, notes), skips, notes)
        check_count(len(spellings))
    if len(tables) > 1:
        notes.append("from " + ", ".join(f"sheet '{table.sheet}'" for table in sheets))
    if _is_hunspell(sheets[0]) or _capitals_have_meaning(spellings):
        skips[_PROPER] = [spelling for spelling in spellings if not spelling.islower()]
        spellings = list(filter(str.islower, spellings))
    words: dict[str, None] = {}
    for spelling in spellings:
        if (word := fold(spelling)) in words:
            skips[_REPEAT].append(spelling)
        words[word] = None
    skipped = tuple(
        Skipped(reason[len(entries) > 1], len(entries), tuple(map(shortened, entries[:3])))
        for reason, entries in skips.items()
        if entries
    )
    if not words:
        raise InputError("; ".join(["The list has no words to use", *_why(skipped)]) + ".")
    progress(1)
    summary = "; ".join([f"{counted(len(words), 'word')} read", *_why(skipped), *dict.fromkeys(notes)])
    return WordList(tuple(words), skipped, summary)


def _why(skipped: tuple[Skipped, ...]) -> list[str]:
    reasons = (f"{s.count:,} {s.reason} ({s.examples[0]}{', …' * (s.count > 1)})" for s in skipped)
    total = counted(sum(s.count for s in skipped), "line")
    return [f"{total} skipped: {', '.join(reasons)}"] if skipped else []


def _is_hunspell(table: Table) -> bool:
    """Does it open with a count, and have affix flags after its words?"""
    return table.top[0][0].isdigit() and any(re.match(r"\S+/\w", row[0]) for row in table.top)


def _capitals_have_meaning(spellings: list[str]) -> bool:
    """Is the list in lower case, but for proper nouns? Not if many words are all in capitals."""
    lower, upper = (sum(map(test, spellings)) for test in (str.islower, str.isupper))
    return lower > len(spellings) / 2 and upper <= len(spellings) / 10


def _is_comment(row: Row) -> bool:
    return bool(row) and row[0].lstrip().startswith(("#", "//"))


def _entries(table: Table, skips: Skips, notes: list[str]) -> Iterator[str]:
    """The cells that should each begin with a word."""
    start, header = _find_header(table)
    for row in table.top[:start]:
        skips[_COMMENT if _is_comment(row) else _HEADING].append(", ".join(filled(row)))
    body = [row for row in table.top[start:] if not _is_comment(row)]
    rows = _without_comments(table.rows_from(start), skips)
    column = next((c for c, cell in enumerate(header) if _heads_words(cell)), None)
    if len(filled(header)) <= 1 and _is_all_words(body):
        return (
            word for row in rows for cell in row for word in (words_of(cell) if len(row) == 1 else [cell])
        )
    if column is None:
        columns = _word_columns(body)
        column = columns[0] if columns else 0
        if len(columns) > 1:
            notes.append(f"from column {column + 1}")
    return (cell_at(row, column) for row in rows)


def _without_comments(rows: Iterable[Row], skips: Skips) -> Iterator[Row]:
    for row in rows:
        if row and not row[0].isalpha() and _is_comment(row):
            skips[_COMMENT].append(", ".join(row).strip(", "))
        elif len(row) > 1 and row[0].istitle() and is_total(row[0]) and _is_totals_row(row):
            skips[_HEADING].append(row[0])
        else:
            yield row


def _is_totals_row(row: Row) -> bool:
    return row[0].startswith(("Total", "Grand")) and not any(cell.strip().isalpha() for cell in row[1:])


def _heads_words(cell: str) -> bool:
    return _WORD_HEADING.fullmatch(" ".join(words_in(cell))) is not None


def _find_header(table: Table) -> tuple[int, Row]:
    """The first row of words, and the header above it, if any. "Word" is a word too, so it needs evidence."""
    top = table.top
    if top[0][0].isdigit() and len(top[0]) == 1:
        return 1, ()  # a count
    for number, row in enumerate(top[:_DEEPEST_HEADER]):
        if len(row) > WIDEST_TABLE or (_is_comment(row) and row[0] != "#"):
            continue
        below = [row for row in top[number + 1 :] if not _is_comment(row)]
        if _heads_table(row, below, is_first=number == 0) or _heads_list(table, number, below):
            return number + 1, row
    return 0, ()


def _heads_table(row: Row, below: list[Row], *, is_first: bool) -> bool:
    """Has the row two headings, or one heading and a word above a column of numbers?"""
    known = [
        cell for cell in row if _heads_words(cell) or is_heading(cell) or cell.lower() in _OTHER_HEADINGS
    ]
    has_word_heading = any(map(_heads_words, known))
    if not below:
        return has_word_heading and len(known) == len(filled(row)) > 1
    if not has_word_heading and any(map(_heads_words, below[0])):
        return False  # group headings, above the real ones
    over_numbers = any(
        cell.replace(" ", "").isalpha()
        and mostly(lambda other: other[-1].isdigit(), column_of(below, column))
        for column, cell in enumerate(row)
    )
    return (len(known) > 1 and (is_first or has_word_heading)) or (bool(known) and over_numbers)


def _heads_list(table: Table, number: int, below: list[Row]) -> bool:
    """Is the row a lone "Word" that stands out: by its case, its order, or by heading a sheet?"""
    cell, *beside = filled(table.top[number])
    if beside or not below or len(filled(below[0])) > 1 or not _heads_words(cell):
        return False
    others = [filled(row)[0] for row in below]
    if any(filled(row)[0].isalpha() and n + 1 not in table.gaps for n, row in enumerate(table.top[:number])):
        return False  # there are words above it
    other_case = any(
        not test(cell) and mostly(test, others) for test in (str.islower, str.isupper, str.istitle)
    )
    out_of_order = len(others) > 2 and others == sorted(others) and cell > others[0]
    is_plain = cell.lower() in ("word", "words")
    return (
        not cell.isalpha()
        or other_case
        or (is_plain and (out_of_order or cell.istitle() or bool(table.sheet)))
    )


def _is_all_words(body: list[Row]) -> bool:
    """Is every cell a word of the list, as in "cat, dog, emu", rather than a word and facts about it?"""
    rows = [filled(row)[:WIDEST_TABLE] for row in body]
    if len(rows) == 1:
        return len(rows[0]) > 1 or _is_run_of_words(rows[0][0])
    if all(len(row) == 1 for row in rows):  # words with spaces between, unless they read like definitions
        rows = [row[0].split() for row in rows]
        if any(len(row) < 3 for row in rows[:-1]) or _LITTLE_WORDS & {
            word for row in rows for word in row[1:]
        }:
            return False
    cells = [cell for row in rows for cell in row]
    is_pairs = all(len(row) == 2 for row in rows)
    same_case = all(map(str.islower, cells)) or all(map(str.isupper, cells)) or all(map(str.istitle, cells))
    return not is_pairs and same_case and all(map(str.isalpha, cells)) and len(set(cells)) > 0.9 * len(cells)


def _is_run_of_words(line: str) -> bool:
    return " " in line and not _AFTER_WORD.search(line) and not _opens_with_headword(line)


def _word_columns(body: list[Row]) -> list[int]:
    """The columns that hold words. One that repeats itself, like parts of speech, comes last."""
    columns = {c: column_of(body, c) for c in range(min(WIDEST_TABLE, max(map(len, body), default=0)))}
    worded = [c for c, cells in columns.items() if 2 * len(cells) > len(body) and mostly(_has_word, cells)]
    single = [c for c in worded if mostly(lambda cell: " " not in cell, columns[c])]
    if worded and worded[0] not in single and mostly(_opens_with_headword, columns[worded[0]]):
        return worded[:1]
    return sorted(single or worded[:1], key=lambda c: 2 * len(set(columns[c])) <= len(columns[c]))


def _has_word(cell: str) -> bool:
    return re.match(r"(\W*\d+\W+|\W*)[^\W\d]{2,}(?![\w@]|-\w*-?\d)", cell) is not None


def _opens_with_headword(cell: str) -> bool:
    first, _, rest = cell.partition(" ")
    return first.isupper() and not rest.isupper()


def _spellings(entries: Iterator[str], skips: Skips, notes: list[str]) -> list[str]:
    """The word that each entry begins with, in the case that it was written in."""
    entries = filter(None, map(str.strip, entries))
    sample = list(islice(entries, SAMPLE_ROWS))
    entries = chain(sample, entries)
    if remove_marker := marker_remover(sample):
        entries, sample = map(remove_marker, entries), list(map(remove_marker, sample))
    # "ice cream" is a phrase among single words, but a word and its meaning where most lines are like it.
    defined = mostly(lambda entry: " " in _before_extras(entry), sample)
    if defined:
        notes.append("only the first word of each line was taken")
    spellings = []
    for entry in entries:
        if entry.isascii() and entry.isalpha():  # nearly every word, and quick
            spellings.append(entry)
        elif not is_rule(entry):
            spelling = _before_extras(entry)
            if spelling and (defined or _opens_with_headword(spelling)):
                spelling = spelling.split()[0]
            folded = fold(spelling)
            if folded.isascii() and folded.isalpha():
                spellings.append(spelling)
            else:
                skips[_PHRASE if " " in folded else _NOT_LETTERS].append(entry)
    return spellings


def _before_extras(entry: str) -> str:
    return _AFTER_WORD.split(entry[:200], maxsplit=1)[0].strip()
