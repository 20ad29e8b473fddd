"""Reads a list of words, however it was saved, and says what it skipped."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import filterfalse

from solver.errors import InputError
from solver.letters import fold
from solver.lists.files import check_count
from solver.lists.flash_cards import without_card_markup
from solver.lists.labels import is_heading, marker_remover, without_notes, words_in
from solver.lists.remarks import Remark, summary_of
from solver.lists.shapes import read_table
from solver.lists.sheets import read_book
from solver.lists.tables import SAMPLE_ROWS, Progress, Row, cell_at, column_of, mostly, non_empty, width_of
from solver.prose import counted

Skips = defaultdict[str, list[str]]  # the entries, by why they were skipped

_HEADING, _PROPER = "heading(s) or total(s)", "proper noun(s) or abbreviation(s)"
_NOT_A_TO_Z = "with more than the letters A to Z"
_BRACKETS = re.compile(r"\([^()\n]{1,80}\)")
# An ending that is added as it stands, as in "annual(ly)" or "equip (-ped -ment)".
_ENDING = re.compile(r"e?s|d|(al)?ly|al|ion|ment|ness|ful|less|[a-z]?(ed|ing|er|est)")
_BEFORE_SLASH = re.compile(r"((?:\d+[.)] )?[^/\s]+) ?/ ?(?=[a-z]{2})")  # not Hunspell's "cat/SM"
_OPTIONAL_LETTERS = re.compile(r"([^\W\d]*)\(([^\W\d]+)\)(?=[^\W\d])")  # "colo(u)r", "(un)tie"
_WORD_HEADING = re.compile(
    r"(the |my |english |spelling |head ?)?(words?|terms?|entry|lemma|vocab(ulary)?|spellings?|answer"
    r"|mot|wort|palabra)( ?list)?"
)
_OTHER_HEADINGS = {"definition", "meaning", "pos", "length", "freq", "clue", "translation", "type", "example"}
# What follows a word and is plainly no part of it: Hunspell flags, a score, a definition, a comment.
_AFTER_WORD = re.compile(r"/|\s*[;:=(\[{<#]|,|\s[-–—]\s|\s[-+]?\d|[*$%+^~!]+$")
# "Week 1" or "Pets:", before or above some words.
_GROUP_LABEL = re.compile(r"^(?:(?:[A-Z]|week)[^:\d]{0,40} \d+(?::\s*|$)|[A-Z][^:]{0,40}:(?: (?=\w+$)|$))")
_GLOSS = re.compile(r"[^\W\d]+(:| [-–—]) [^\W\d]+")  # "cat: chat"
_DEFINITION = re.compile(r"[A-Z]{2,}\s.*[a-z]|\S+ (an?|the|to) |[^\t]*([:(\[=]|\s[-–—]\s)|.*\t[^\t]*\w \w")


@dataclass(frozen=True)
class Skipped:
    reason: str  # fits after the count: "12 repeats"
    count: int
    examples: tuple[str, ...]

    def __str__(self) -> str:
        more = ", …" if self.count > len(self.examples) else ""
        return f"{self.count:,} {self.reason} ({', '.join(self.examples)}{more})"


@dataclass(frozen=True)
class WordList:
    """The words in a list, and what else it held."""

    words: tuple[str, ...]  # folded to a to z, distinct, in the list's order
    skipped: tuple[Skipped, ...]
    remarks: tuple[Remark, ...]
    first_word_only: bool | None  # None if no line has a second word
    capitals_are_names: bool | None  # None if every word is in lower case, or none is
    code_page: str = ""  # of a file that is not Unicode

    @property
    def description(self) -> str:
        return f"{counted(len(self.words), 'word')} read"

    @property
    def summary(self) -> str:
        return summary_of(self.description, self.remarks)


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

    >>> read_words("# pets\ncat;50\nCrème;20\ndog;45\nemu;5").summary
    '3 words read; 2 lines skipped: 1 comment (# pets), 1 proper noun or abbreviation (Crème)'
    """
    report = progress or (lambda _done: None)
    skips: Skips = defaultdict(list)
    spellings: list[str] = []
    took_first, is_paired = None, False
    try:
        book = read_book(data, encoding, lambda done: report(done / 2))
        for title in (titles := without_notes(list(book.sheets))):
            sheet = book.sheets[title]
            if isinstance(sheet, str):  # a comma in brackets does not start another entry
                sheet = _BRACKETS.sub(lambda found: re.sub(", ?", " ", found[0]), without_card_markup(sheet))
            rows = read_table(sheet, lambda done: report(0.5 + done / 3)).rows
            is_hunspell = rows[0][0].isdigit() and any(re.match(r"\S+/\w", row[0]) for row in rows[:1000])
            rows, column = _below_heading(rows, skips, is_sheet=bool(title))
            top = ["\t".join(non_empty(row[:99]))[:999] for row in rows[:SAMPLE_ROWS]]
            is_glossary = isinstance(sheet, str) and _is_glossary(sheet)
            guess = column is not None or is_hunspell or is_glossary or _has_definitions(top)
            is_first = guess if first_word_only is None else first_word_only
            if any(re.match(r"[^/]*?[^\W\d][^/\w'’-][^/]*\b[^\W\d]{2}", line[:99]) for line in top):
                took_first = is_first
            is_paired |= not is_first and len(rows) > 2 and mostly(lambda row: len(row) == 2, rows[:99], 0.9)
            entries = _first_cells(rows, column) if is_first else _every_cell(rows, skips, first_word_only)
            entries = entries if is_hunspell else _with_alternatives(entries)
            spellings += _spellings(non_empty(entries), skips, is_first=is_first)
            check_count(len(spellings))
    except InputError as error:
        raise InputError(str(error), "words") from None
    lower, upper = (sum(map(test, spellings)) for test in (str.islower, str.isupper))
    if capitals_are_names is None:
        capitals_are_names = is_hunspell or (lower > len(spellings) / 2 and upper <= len(spellings) / 10)
    words: dict[str, None] = {}
    for spelling in spellings:
        if capitals_are_names and not spelling.islower():
            skips[_PROPER].append(spelling)
        elif (word := fold(spelling)) in words:
            skips["repeat(s)"].append(spelling)
        else:
            words[word] = None
    skipped = tuple(_skipped(why, entries) for why, entries in skips.items() if entries)
    remarks = []
    if skipped:
        lines = counted(sum(each.count for each in skipped), "line")
        remarks.append(Remark(f"{lines} skipped: {', '.join(map(str, skipped))}"))
    if not words:
        raise InputError(summary_of("The list has no words to use", remarks) + ".", "words")
    if took_first:
        remarks.append(Remark("only the first word of each line was taken"))
    if is_paired and took_first is False:
        remarks.append(Remark("both columns were taken as words"))
    if len(book.sheets) > 1:
        remarks.append(Remark("from " + ", ".join(f"sheet '{title}'" for title in titles)))
    remarks += book.remarks(titles, spellings + skips[_NOT_A_TO_Z])
    report(1)
    is_mixed = 0 < lower < len(spellings)
    capitals_are_names = capitals_are_names if is_mixed else None
    return WordList(tuple(words), skipped, tuple(remarks), took_first, capitals_are_names, book.code_page)


def _skipped(why: str, entries: list[str]) -> Skipped:
    reason = why.replace("(s)", "s" if len(entries) > 1 else "")
    return Skipped(reason, len(entries), examples=tuple(entry[:40] for entry in entries[:3]))


def _below_heading(rows: list[Row], skips: Skips, *, is_sheet: bool) -> tuple[list[Row], int | None]:
    """The rows without comments, headings or a total, and the one column that is headed Word, if any."""
    comments = {row: None for row in rows if row[0].startswith(("#", "//")) and row[0] != "#"}
    skips["comment(s)"] += [", ".join(row) for row in rows if row in comments]
    rows = [row for row in rows if row not in comments]
    start = next((n + 1 for n in range(len(rows[:10])) if _is_heading(rows[:SAMPLE_ROWS], n, is_sheet)), 0)
    has_total = 0 < start < len(rows) and re.match("(Grand )?Total\t", "\t".join(rows[-1]))
    end = len(rows) - 1 if has_total else len(rows)
    skips[_HEADING] += [", ".join(non_empty(row)) for row in rows[:start] + rows[end:]]
    heading = rows[start - 1] if start else ()
    headed = [column for column, cell in enumerate(heading) if _heads_words(cell)]
    return rows[start:end], headed[0] if len(headed) == 1 and len(non_empty(heading)) > 1 else None


def _heads_words(cell: str) -> bool:
    return _WORD_HEADING.fullmatch(" ".join(words_in(cell))) is not None


def _is_heading(top: list[Row], index: int, is_sheet: bool) -> bool:
    """Is the row a count or a heading? "Word" is a word too, so it must stand out from the rows below."""
    cells, below = non_empty(top[index])[:99], top[index + 1 :]
    has_word = any(map(_heads_words, cells))
    if len(cells) > 1:
        known = sum(
            _heads_words(cell) or is_heading(cell) or cell.lower() in _OTHER_HEADINGS for cell in cells
        )
        words = (column for column, cell in enumerate(top[index][:99]) if cell.replace(" ", "").isalpha())
        over_numbers = any(mostly(lambda cell: cell[-1].isdigit(), column_of(below, c)) for c in words)
        is_top = index == 0 and bool(below) and not any(map(_heads_words, below[0][:99]))
        is_placed = has_word or (is_top and (over_numbers or 2 * known > len(cells)))
        return is_placed and known > 0 and known + over_numbers >= (2 if below else len(cells))
    cell, others = cells[0], [non_empty(row)[0] for row in below]
    if not (below and has_word) or any(non_empty(row)[0].islower() for row in top[:index]):
        return index == 0 and (cell.isdigit() or mostly(str.isdigit, others, 0.9))
    other_case = any(not is_in(cell) and mostly(is_in, others) for is_in in (str.islower, str.isupper))
    out_of_order = len(others) > 2 and others == sorted(others) and cell > others[0]
    stands_out = cell.lower() in ("word", "words", "spellings") and (
        out_of_order or cell.istitle() or is_sheet
    )
    return not cell.isalpha() or other_case or (stands_out and index == 0)


def _is_glossary(text: str) -> bool:
    """Is it a set of Anki's cards, or are most lines like "cat: chat"?"""
    return text.startswith("#separator:") or mostly(_GLOSS.fullmatch, text[:9999].strip().split("\n"), 0.7)


def _has_definitions(lines: list[str]) -> bool:
    """Does what follows the first word of a line describe it, rather than carry on the list?"""
    lines = [line for line in lines if not ("\t" in line and _GROUP_LABEL.match(line.split("\t")[0]))]
    lines = [re.sub(r"(?<!\S)\(?\d+[.)]?(?:\s|$)", "", line).strip() for line in lines]
    lines = [re.sub(r"(?<=\w)\(\w+\)| \([-–—][^()]*\)", "", line) for line in lines]  # endings
    tails = [word for line in lines for word in re.findall(r"[^\W\d]+", line)[1:]]
    is_repetitive = len(tails) >= len(lines) > 1 and len(set(tails)) <= 0.88 * len(tails)
    return is_repetitive or (mostly(_DEFINITION.match, lines) and (len(lines) > 1 or "\t" not in lines[0]))


def _first_cells(rows: list[Row], column: int | None) -> Iterator[str]:
    """The column headed Word, or else the first that holds words and does not repeat itself."""
    top, worded = rows[:SAMPLE_ROWS], re.compile(r"(\W*\d+\W+|\W*)[^\W\d]{2,}(?![\w@]|-\w*-?\d)").match
    fitting = (c for c in range(width_of(top)) if 2 * len({*filter(worded, column_of(top, c))}) > len(top))
    column = next(fitting, 0) if column is None else column
    return (cell_at(row, column) for row in rows)


def _every_cell(rows: list[Row], skips: Skips, first_word_only: bool | None) -> list[str]:
    """Every cell with a word in it. Spaces separate words too, where they do so in half the cells."""
    cells = [cell for row in rows for cell in row if cell.isalpha() or any(map(str.isalpha, cell))]
    if not mostly(_GROUP_LABEL.fullmatch, cells[:SAMPLE_ROWS]):  # else the numbers are scores
        labels = map(_GROUP_LABEL.match, filterfalse(str.isalpha, cells))
        skips[_HEADING] += [label[0].strip(": ") for label in labels if label]
        cells = non_empty(cell if cell.isalpha() else _GROUP_LABEL.sub("", cell) for cell in cells)
    if first_word_only is not False and not _are_spaced(cells[:SAMPLE_ROWS], 0.49):
        return cells
    check_count(sum(cell.count(" ") for cell in cells))
    return [part for cell in cells for part in cell.split() if any(map(str.isalpha, part))]


def _with_alternatives(entries: Iterable[str]) -> Iterator[str]:
    """Each form that an entry gives.

    >>> list(_with_alternatives(["busy/business", "colo(u)r", "ant (he/she)"]))
    ['busy', 'business', 'color', 'colour', 'ant (he/she)']
    """
    for entry in entries:
        start = 0
        while "/" in entry and (first := _BEFORE_SLASH.match(entry, start)):
            yield first[1]
            start = first.end()
        entry = entry[start:]
        if "(" in entry and (optional := _OPTIONAL_LETTERS.match(entry)):
            yield optional[1] + entry[optional.end() :]
            entry = optional[1] + optional[2] + entry[optional.end() :]
        yield entry


def _are_spaced(entries: list[str], share: float = 0.5) -> bool:
    unmarked = marker_remover(entries)
    return mostly(lambda entry: " " in _AFTER_WORD.split(unmarked(entry)[:200])[0], entries, share)


def _spellings(entries: list[str], skips: Skips, *, is_first: bool) -> Iterator[str]:
    """The word that each entry begins with, in the case that it was written in."""
    unmarked = marker_remover(entries[:SAMPLE_ROWS])
    # "ice cream" is a phrase among single words, but a word and its meaning where most lines are like it.
    is_defined = is_first and _are_spaced(entries[:SAMPLE_ROWS])
    for entry in entries:
        if entry.isascii() and entry.isalpha():  # nearly every word, and quick
            yield entry
            continue
        spelling = _AFTER_WORD.split(unmarked(entry)[:200])[0].strip()
        first, _, rest = spelling.partition(" ")
        spelling = first if is_defined or (first.isupper() and not rest.isupper()) else spelling
        if (folded := fold(spelling)).isascii() and folded.isalpha():
            yield spelling
            if brackets := _BRACKETS.search(entry[:200]):
                yield from _longer_forms(spelling, entry, brackets, skips, is_first)
        else:
            skips["phrase(s)" if " " in folded else _NOT_A_TO_Z].append(entry)


def _longer_forms(word: str, entry: str, brackets: re.Match[str], skips: Skips, is_first: bool) -> list[str]:
    """What else "inward(s)" stands for. An ending that changes the stem, as in "baby(ies)", is only named."""
    parts = brackets[0].strip("()").replace("/", " ").split()
    endings = [part.lstrip("-–—") for part in parts]
    are_endings = entry[: brackets.start()].endswith(word) or endings != parts
    joins = all(_ENDING.fullmatch(end) and not re.search(r"y\+|e\+[aei]", f"{word}+{end}") for end in endings)
    if are_endings and joins:
        return [word + ending for ending in endings]
    if are_endings or not is_first:  # else the brackets are part of a definition
        skips["ending(s) or note(s) in brackets"].append(entry)
    return []
