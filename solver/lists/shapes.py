"""From text to a table: works out what separates the cells, and splits the lines."""

import csv
import json
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from solver.errors import InputError
from solver.lists.files import MAX_ENTRIES, check_count, tidied
from solver.lists.tables import SAMPLE_ROWS, WIDEST_TABLE, Progress, Table, is_rule, mostly, non_empty

Splitter = Callable[[str], list[str]]

_SEPARATORS = "\t;|,，、"  # where two fit equally well, the earlier is less likely to be part of a cell
_NO_SEPARATOR = "\0"  # `tidied` leaves none of these
_QUOTED = r'"(?:[^"]|"")*+"'
_SUFFIX = r",(?= (?:(?i:jn?r|sn?r|ph\.?d|esq)\b\.?|I[IV]I?\b) *(?:,|$))"  # "King, Jr." is one cell
_ADDRESS = r" ?<[^\s<>@]+@[^\s<>@]+>"  # as after a name that was copied from an email
_DASH_OR_COLON = r"(?<=\w)(?:: +| +[-–—] +)(?=\S)"  # "Ann: 12", "Ann - 12"
_TITLE_ROWS = 100
_CHUNK = 1 << 17


def read_table(sheet: Table | str, progress: Progress, *, split: bool = True) -> Table:
    """The table in a sheet, which must not be empty. Without `split`, each line is one cell."""
    if isinstance(sheet, str):
        return _table_in_text(sheet, progress, split)
    if split:
        return sheet
    return replace(sheet, rows=[(" ".join(non_empty(row)),) for row in sheet.rows], separator="")


def _table_in_text(text: str, progress: Progress, split: bool) -> Table:
    if text.count("\n") > MAX_ENTRIES:
        lines = islice(re.finditer(r"\S.*", text), MAX_ENTRIES + _TITLE_ROWS + 1)
        check_count(sum(1 for _ in lines), spare=_TITLE_ROWS)
    table = _split(text, progress, split)
    if not table.rows:
        raise InputError("The list is empty.")
    return table


def _numbered(rows: Iterable[Sequence[str]], separator: str = "") -> Table:
    return Table.of(enumerate(rows, start=1), separator)


def _split(text: str, progress: Progress, split: bool) -> Table:
    text = re.sub(r"(?m)^ *```\w* *$", "", text) if "```" in text else text
    if declared := re.match(r'(?i)\n*"?sep=([^"\n])"?[,;\t ]*(?=\n|$)', text):
        text = text.replace(declared[0].strip("\n"), "", 1)
    if not split:
        return _unsplit(text, progress)
    if (rows := _json_rows(text)) is not None:
        return _numbered(rows)
    text = _plain_list(re.sub(_ADDRESS, "", text) if "@" in text else text)
    sample = [line[0][:_CHUNK] for line in islice(re.finditer(r"(?m)^.*\S.*", text), SAMPLE_ROWS)]
    sample = [line for line in sample if not re.match(r"#\s*\w+(:| \w)", line)]  # without comments
    if separator := declared[1] if declared else _separator(sample):
        return _numbered(_records(_unwrapped(text, sample, separator), separator, progress), separator)
    if any(re.match(rf' *{_QUOTED} +"', line) for line in sample):
        return _numbered(_records(text, " ", progress), " ")
    if splitter := _space_splitter([line.rstrip() for line in sample if not is_rule(line)]):
        return _numbered(map(splitter, _lines(text, " ", progress)), " ")
    return _unsplit(text, progress)


def _unsplit(text: str, progress: Progress) -> Table:
    if '"' in text:
        return _numbered(_records(text, _NO_SEPARATOR, progress))
    return Table.of_lines(list(_lines(text, _NO_SEPARATOR, progress)))


def _lines(text: str, separator: str, progress: Progress) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        if end == -1:
            end = len(text)
        if end - start > MAX_ENTRIES:  # one very long line
            check_count(len(re.findall(f"[^{re.escape(separator)}]{re.escape(separator)}", text[start:end])))
        yield from text[start:end].split("\n")
        progress(end / len(text))
        start = end + 1


def _records(text: str, separator: str, progress: Progress) -> Iterator[list[str]]:
    """The rows as `csv` reads them, except that a stray quote swallows no later line."""
    has_suffix = separator == "," and re.search(_SUFFIX, text, re.MULTILINE)
    lines = _lines(re.sub(f"(?m){_SUFFIX}", "\1", text) if has_suffix else text, separator, progress)
    if '"' not in text and not has_suffix:  # the same, and quicker
        yield from (line.lstrip(" ").split(separator) for line in lines)
        return
    record: list[str] = []
    put_back: deque[str] = deque()

    def feed() -> Iterator[str]:
        while (line := put_back.popleft() if put_back else next(lines, None)) is not None:
            record.append(line)
            yield line + "\n"

    reader, mark = None, re.escape(separator)
    while True:
        reader = reader or csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            put_back.extendleft(reversed(record[1:]))
            cells = re.findall(rf'{mark} *(?:"([^"]*)" *(?={mark}|$)|([^{mark}]*))', separator + record[0])
            reader, row = None, list(map("".join, cells))
        record.clear()
        yield [cell.replace("\1", ",") for cell in row] if has_suffix else row


def _separator(sample: list[str]) -> str:
    """The mark that splits the most lines, if any does."""
    bare = re.sub(f"(?m){_QUOTED}|{_SUFFIX}", "x", "\n".join(sample))
    lines = bare.split("\n")
    if not re.search(r"\S *\t+ *\S", bare):  # a tab that only indents or trails
        lines = [line.strip() for line in lines]
    counts = {mark: sum(mark in line for line in lines) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    # Commas inside aligned columns, as in "Smith, John   12", do not separate.
    is_aligned = mostly(re.compile(r"[^\s,]  +[^\s,]").search, lines) and not re.search(r",[^\s\d]", bare)
    return best if counts[best] and not (best == "," and is_aligned) else ""


def _unwrapped(text: str, sample: list[str], separator: str) -> str:
    """One line again, if the text is a list that was broken after its separators to fit the page."""
    *above, last = [line.strip() for line in sample] or [""]
    is_wrapped = (
        len(above) > 0
        and all(line.endswith(separator) for line in above)
        and len(non_empty(sample[0].split(separator))) > 1
        and not text.rstrip().endswith(separator)
        and text.rstrip().rpartition("\n")[2].count(separator) < above[0].count(separator)
        and not re.search(r"\d|(?i:name)", above[0] + last)
    )
    return text.replace("\n", " ") if is_wrapped else text


def _space_splitter(lines: list[str]) -> Splitter | None:
    """How to split lines at spaces; None where the spaces are part of the entries, as they usually are."""
    if len(lines) == 1:
        gap = re.compile(r"(?:^|\s)\d+[.)]\s" if lines[0].startswith("1") else r"  +| [•·] ")
        return gap.split if len(gap.findall(lines[0].strip())) > 1 else None
    if lines and all(re.search(_DASH_OR_COLON, line) for line in lines[1:]):
        return re.compile(_DASH_OR_COLON).split
    spaced = [line for line in lines if re.search(r"\S  +\S", line)]
    if len(spaced) > 1 and len(spaced) >= len(lines[lines.index(spaced[0]) :]) * 0.6 > len(lines) / 4:
        return _aligned_splitter([line[:500] for line in spaced])
    rows = [line.split() for line in lines[1:]]  # the first may be a heading
    widths = {len(row) for row in rows}
    is_even = len(widths) == 1 and len({row[0] for row in rows}) > 1 and len(rows[0]) > 1
    return str.split if is_even and all(re.fullmatch(r"[-+]?\d[\d.,]*%?", row[-1]) for row in rows) else None


def _aligned_splitter(lines: list[str]) -> Splitter:
    """Cut where every line has a space, so that an empty cell does not shift its neighbours."""
    occupied = {place for line in lines for place, character in enumerate(line) if character != " "}
    words = {word.start() for line in lines for word in re.finditer(r"\S+(?: \S+)*", line)}
    starts = sorted(
        start for start in words if start - 1 not in occupied and start > min(occupied, default=0)
    )

    def split(line: str) -> list[str]:
        cuts_a_word = any(len(line) > start and " " not in line[start - 1 : start + 1] for start in starts)
        cells = [line[start:end].strip() for start, end in pairwise([0, *starts, None])]
        return re.split(r"  +", line.strip()) if cuts_a_word or any("  " in c for c in cells) else cells

    return split


def _json_rows(text: str) -> list[list[str]] | None:
    """The rows of a JSON array of strings, arrays or objects; None if the text is not JSON."""
    if not re.match(r'\s*(\[|\{\s*")', text):
        return None
    try:
        is_json_lines = re.match(r"\s*\{.*\}\n\{", text)
        items = json.loads("[" + re.sub(r"\n+", ",", text.strip()) + "]" if is_json_lines else text)
    except (ValueError, RecursionError) as error:
        if not re.match(r'\s*(\[\s*)?\{\s*"', text):
            return None
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"The list looks like JSON, but it is broken{place}.") from None
    if isinstance(items, dict):  # {"names": [...]}, or {"word": its meaning, ...}
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else list(items)
    check_count(len(items), spare=_TITLE_ROWS)
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items[:SAMPLE_ROWS] for key in item))[:WIDEST_TABLE]
        items = [keys, *([item.get(key) for key in keys] for item in items)]
    rows = items if all(isinstance(item, list) for item in items) else [items]
    return [list(map(_json_cell, row)) for row in rows]


def _json_cell(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() and value.isprintable() else tidied(value)  # \u escapes too
    if value is None:
        return ""
    return str(value) if isinstance(value, int | float) else "#NESTED"


def _plain_list(text: str) -> str:
    """A list from a program or a word processor, without its brackets and with straight double quotes."""
    if found := re.match(r"\s*(?:(?:\w+ )?\w+ *= *[\[({]|\[(?![ xX]\])|[({](?=\s*[\"']))", text):
        inner = text[found.end() :].rstrip("; \n")
        if inner.endswith(("]", ")", "}")) and not re.search(r"[\[\]]", inner[:-1]):
            text = inner[:-1].replace("\n", " ") if "," in inner else inner[:-1]
    if re.match(r'\w+","\w', text) and "\n" not in text.strip():  # Euler's line, without its outer quotes
        return '"' + text.strip().removesuffix('"') + '"'
    if re.match(r"\s*[“”„]", text):
        return re.sub("[“”„]", '"', text)
    if re.match(rf"\s*({_QUOTED}, *)*['‘].*?['’]([,; ]+['‘\"]|[,;]? *(\n|$))", text[:1000]):
        return re.sub(r"(?<![^\s,;])['‘]([^\"\n]{0,200}?)['’](?![^\s,;])", r'"\1"', text)
    return text
