"""From a file to tables: works out what separates the cells, and splits the lines."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise

from solver.errors import InputError
from solver.lists.files import MAX_ENTRIES, check_count, check_size, decode
from solver.lists.tables import SAMPLE_ROWS, WIDEST_TABLE, Progress, Row, Table, filled, is_rule, mostly

Splitter = Callable[[str], Row]

_SEPARATORS = "\t;|,，、"  # where two fit equally well, the earlier is less likely to be part of a cell
_QUOTED = r'"(?:[^"]|"")*+"'
_SUFFIX = r"(?i:jn?r|sn?r|ph\.?d|esq)\b\.?|I[IV]I?\b"  # the comma of "King, Jr." separates nothing
_NUMBER = re.compile(r"[-+]?\d[\d.,]*%?")
_DASH_OR_COLON = r"(?<=\w)(?:: +| +[-–—] +)(?=\S)"  # "Ann: 12", "Ann - 12"
_TITLE_ROWS = 100
_CHUNK = 1 << 17


def read_tables(
    data: bytes | str, progress: Progress, *, split: bool = True
) -> tuple[list[Table], list[str]]:
    """The tables in a file (a workbook has one for each sheet), and notes on whatever had to be guessed.

    There is at least one, and none is empty. Without `split`, each line of text is one cell.
    """
    check_size(len(data))
    notes: list[str] = []
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from solver.lists.xlsx import read_sheets  # zip and XML would slow every start-up

        tables = read_sheets(data, progress)
    else:
        text, notes = decode(data)
        tables = [_read_text(text, progress, split)]
    if tables := [table for table in tables if table.top]:
        return tables, notes
    raise InputError("The list is empty.")


def _read_text(text: str, progress: Progress, split: bool) -> Table:
    if "```" in text:
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    text = re.sub(r"\n\n\n+", "\n\n", text.strip("\n"))
    if text.count("\n") > MAX_ENTRIES:
        lines = islice(re.finditer(r"\S.*", text), MAX_ENTRIES + _TITLE_ROWS + 1)
        check_count(sum(1 for _ in lines), spare=_TITLE_ROWS)
    declared = re.match(r'(?i)"?sep=(.)"?[,;\t ]*(\n|$)', text)
    text = text[declared.end() :] if declared else text
    if not split:
        return Table.of(zip(map(_unquote, _lines(text, progress))))
    if declared:
        return _delimited(text, declared[1], progress)
    if (rows := _json_rows(text)) is not None:
        return Table.of(rows)
    text = _plain_list(text)
    sample = list(islice(filter(str.strip, _lines(text, lambda _: None)), SAMPLE_ROWS))
    sample = [line[:_CHUNK] for line in sample if not re.match(r"#\s*\w+(:| \w)", line)]  # without comments
    if separator := _separator(sample):
        return _delimited(_unwrapped(text, sample, separator), separator, progress)
    if splitter := _space_splitter(sample):
        return Table.of(map(splitter, _lines(text, progress)), separator=" ")
    if '"' in text:
        return Table.of(zip(map(_unquote, _records(text, "\t", progress))))
    return Table.of(zip(_lines(text, progress)))


def _lines(text: str, progress: Progress) -> Iterator[str]:
    """The lines of a text, split a piece at a time so that they are never all in memory."""

    def pieces() -> Iterator[list[str]]:
        start = 0
        while start < len(text):
            end = text.find("\n", start + _CHUNK)
            end = len(text) if end < 0 else end
            yield text[start:end].split("\n")
            progress(end / len(text))
            start = end + 1

    return chain.from_iterable(pieces())


# JSON, and lists copied from programs


def _json_rows(text: str) -> list[Row] | None:
    """The rows of a JSON array of strings, arrays or objects; None if the text is not JSON."""
    if not re.match(r'\s*(\[|\{\s*")', text):
        return None
    import json

    try:
        is_json_lines = re.match(r"\{.*\}\n\{", text)
        items = json.loads("[" + re.sub(r"\n+", ",", text.strip()) + "]" if is_json_lines else text)
    except (ValueError, RecursionError) as error:
        if re.match(r'\s*(\[\s*)?\{\s*"', text):
            place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise InputError(f"The list looks like JSON, but it is broken{place}.") from None
        return None
    if isinstance(items, dict):  # {"names": [...]}, or {"word": its meaning, ...}
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else list(items)
    check_count(len(items), spare=_TITLE_ROWS)
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items[:SAMPLE_ROWS] for key in item))[:WIDEST_TABLE]
        items = [keys, *([item.get(key) for key in keys] for item in items)]
    rows = items if all(isinstance(item, list) for item in items) else [items]
    return [[_json_cell(value) for value in row] for row in rows]


def _json_cell(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() and value.isprintable() else decode(value)[0]  # \u escapes too
    return "" if value is None else str(value) if isinstance(value, int | float) else "#NESTED"


def _plain_list(text: str) -> str:
    """A list from a program or a word processor, without its brackets and with straight double quotes."""
    if found := re.match(r"\s*(?:(?:\w+ )?\w+ *= *[\[({]|\[(?![ xX]\])|[({](?=\s*[\"']))", text):
        inner = text[found.end() :].rstrip("; \n")
        if inner.endswith(("]", ")", "}")) and not re.search(r"[\[\]]", inner[:-1]):
            text = inner[:-1].strip()
            text = text.replace("\n", " ") if "," in text else text
    if re.match(r'\w+","\w', text) and "\n" not in text:  # Euler's line, without its outer quotes
        return '"' + text.removesuffix('"') + '"'
    if re.match(r"\s*[“”„]", text):
        return re.sub("[“”„]", '"', text)
    if re.match(rf"\s*({_QUOTED}, *)*['‘].*?['’]([,; ]+['‘\"]|[,;]? *(\n|$))", text[:1000]):
        return re.sub(r"(?<![^\s,;])['‘]([^\"\n]{0,200}?)['’](?![^\s,;])", r'"\1"', text)
    return text


# Cells with a mark between them


def _separator(sample: list[str]) -> str:
    """The mark that splits the most lines, if any does."""
    bare = re.sub(f"{_QUOTED}|, ?(?:{_SUFFIX})(?= *$)", "x", "\n".join(sample), flags=re.MULTILINE)
    lines = bare.split("\n")
    if not re.search(r"\S *\t+ *\S", bare):  # a tab that only indents or trails
        lines = [line.strip() for line in lines]
    counts = {mark: sum(mark in line for line in lines) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    # Commas inside aligned columns, as in "Smith, John   12", do not separate.
    if (
        best == ","
        and mostly(re.compile(r"[^\s,]  +[^\s,]").search, lines)
        and not re.search(r",[^\s\d]", bare)
    ):
        return ""
    return best if counts[best] else ""


def _unwrapped(text: str, sample: list[str], separator: str) -> str:
    """One line again, if the text is a list that was broken after its separators to fit the page."""
    *above, last = (line.strip() for line in sample)
    if (
        above
        and all(line.endswith(separator) for line in above)
        and len(filled(above[0].split(separator))) > 1
        and not text.rstrip().endswith(separator)
        and text[text.rfind("\n") + 1 :].count(separator) < above[0].count(separator)
        and not re.search(r"\d|(?i:name)", above[0] + last)
    ):
        return text.replace("\n", " ")
    return text


def _delimited(text: str, separator: str, progress: Progress) -> Table:
    mark = re.escape(separator)
    cells = re.compile(rf"(?:^|{mark})( *+{_QUOTED} *+(?={mark}|\Z)|[^{mark}]*)")
    if separator == "," and "\n" not in text:
        cells = re.compile(rf"(?:^|,)( *+{_QUOTED} *+(?=,|\Z)|[^,]*(?:, (?:{_SUFFIX})(?= *(?:,|\Z)))?)")

    def split(line: str) -> Row:
        if len(line) > MAX_ENTRIES:
            check_count(line.count(separator), spare=_TITLE_ROWS)
        if '"' not in line and (len(line) < len(text) or not re.search(f", (?:{_SUFFIX})", line)):
            return line.split(separator)
        quoted = line[1:-1].split(f'"{separator}"')
        if line[0] == line[-1] == '"' and line.count('"') == 2 * len(quoted):  # each cell in plain quotes
            return quoted
        # The pattern cannot match both an empty first cell and the separator after it.
        return [_unquote(cell) for cell in cells.findall(" " + line)]

    lines = _records(text, separator, progress) if '"' in text else _lines(text, progress)
    return Table.of(map(split, lines), separator=separator)


def _records(text: str, separator: str, progress: Progress) -> Iterator[str]:
    """The lines, joined where a quoted cell runs over several. A stray quote swallows nothing."""
    mark = re.escape(separator)
    cell = rf'(?: *+{_QUOTED} *+|[^"{mark}\n]*+)'
    well_formed = re.compile(rf"{cell}(?:{mark}{cell})*+")
    held: list[str] = []
    for line in _lines(text, progress):
        unpaired = line.count('"') % 2
        if not held and not unpaired:
            yield line
        elif not held or not unpaired:
            held.append(line)
        elif well_formed.fullmatch(record := "\n".join([*held, line])):
            yield record
            held = []
        else:
            yield from held
            held = [line]
    yield from held


def _unquote(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        return cell[1:-1].replace('""', '"')
    return cell


# Cells with only spaces between them


def _space_splitter(sample: list[str]) -> Splitter | None:
    """How to split lines at spaces; None where the spaces are part of the entries, as they usually are."""
    lines = [line.rstrip() for line in sample if not is_rule(line)]
    if any(re.match(rf' *{_QUOTED} +"', line) for line in lines):
        return lambda line: _counted([_unquote(cell) for cell in re.findall(rf"{_QUOTED}|\S+", line)])
    if len(lines) == 1:
        gap = r"(?:^|\s)\d+[.)]\s" if lines[0].startswith("1") else r"  +| [•·] "
        return (
            (lambda line: _counted(re.split(gap, line)))
            if len(re.findall(gap, lines[0].strip())) > 1
            else None
        )
    if all(re.search(_DASH_OR_COLON, line) for line in lines[1:]) and len(lines) > 1:
        return re.compile(_DASH_OR_COLON).split
    spaced = [line for line in lines if re.search(r"\S  +\S", line)]
    if len(spaced) > 1 and len(spaced) >= len(lines[lines.index(spaced[0]) :]) * 0.6 > len(lines) / 4:
        return _aligned_splitter(spaced)
    rows = [line.split() for line in lines[1:]]  # the first may be a header
    if len(rows) > 1 and len({len(row) for row in rows}) == 1 and len({row[0] for row in rows}) > 1:
        ends_in_number = all(len(row) > 1 and _NUMBER.fullmatch(row[-1]) for row in rows)
        return str.split if ends_in_number else None
    return None


def _counted(cells: list[str]) -> list[str]:
    check_count(len(cells), spare=_TITLE_ROWS)
    return cells


def _aligned_splitter(lines: list[str]) -> Splitter:
    """Cut where every line has a space, so that an empty cell does not shift its neighbours."""
    words = {span for line in lines for span in map(re.Match.span, re.finditer(r"\S+(?: \S+)*", line[:500]))}
    inked = {place for line in lines for place, character in enumerate(line[:500]) if character != " "}
    starts = sorted({start for start, _ in words if start - 1 not in inked and start > min(inked, default=0)})
    spans = list(pairwise([0, *starts, None]))

    def split(line: str) -> Row:
        cuts_a_word = any(len(line) > start and " " not in line[start - 1 : start + 1] for start in starts)
        cells = [line[start:end].strip() for start, end in spans]
        if cuts_a_word or any("  " in cell for cell in cells):
            return re.split(r"  +", line.strip())
        return cells

    return split
