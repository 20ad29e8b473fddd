"""The one rule for doubt: a row that is unlike its neighbours is named, whether it is scored or left out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from solver.letters import letters_of
from solver.lists.labels import (
    ADULTS,
    LABEL_WORDS,
    PEOPLE,
    heads_names,
    is_flag,
    is_heading,
    is_label,
    is_sentence,
    looks_like_name,
)
from solver.lists.tables import SAMPLE_ROWS, Columns, Row, Table, cell_at, column_of, mostly, width_of

_ROWS_COMPARED = 1000  # rows at each end; between them, a long list is searched only for labels and blanks
_SMALL_BLOCK = 5  # rows; a longer run between blank rows is a group, not a title or a footer
_NOT_PLAIN = re.compile(r"(?m)^(?![A-Za-z][A-Za-z ,.'-]*+$).*")
_SUSPECT_WORDS = LABEL_WORDS | {"and", "-"}
_MORE_THAN_A_NAME = re.compile(r'\d[A-Za-z]|\w.?[(:"/<@]["\s]*\w|\w ([-–—&+]|and|\d+[.)]) \w')
_NUMBER = re.compile(r"\d[\W\d]*")
# What a name is compared by. It is in doubt if it has a trait that most others lack.
_NAME_TRAITS = {
    "has a number in it": re.compile(r"\d").search,
    "is in capitals": re.compile(r"^[^a-z]*[A-Z]{3}[^a-z]*$").search,
    "has a title, as a teacher does": re.compile(r"(?i)\b(mrs?|ms|mx|miss|dr|prof)\b").search,
    "reads like a phrase": re.compile(r"^[A-Z].* [a-z]{2,}\W*$|( \S+){6}").search,
    "has a comma, and is taken as one name": re.compile(r", (?![JS]n?r\b|I[IV]I?\b)").search,
    "is a single letter": re.compile(r"^\w\W?$").search,
}
REPEATED = "is in the list already"
_LIKE_A_LABEL = "reads like a title or total"
_HAS_MORE = "has more than a name, and every letter counts"
_NUMBER_FOR_WORD = "has a number where others have a word"


class Doubt(NamedTuple):
    reason: str
    scored: bool = True

    def __str__(self) -> str:
        return f"{'Scored, but' if self.scored else 'Left out:'} it {self.reason}."


NO_LETTERS = Doubt("has no letters from A to Z, or is a spreadsheet’s error", scored=False)


def doubt_about_typed(name: str) -> Doubt | None:
    """The doubt about a name that is typed into a list by itself. If it can be scored, it is."""
    if not letters_of(name):
        return NO_LETTERS
    if is_label(name) or is_heading(name):
        return Doubt(_LIKE_A_LABEL)
    return Doubt(_HAS_MORE) if _MORE_THAN_A_NAME.search(name) else None


def find_doubts(
    table: Table, names: list[str], start: int, heading: Row, chosen: Columns
) -> dict[int, Doubt]:
    """The doubtful rows from `start` on, by their index. `names` has each row's name."""
    body, heading_name = range(start, len(names)), " ".join(cell_at(heading, column) for column in chosen)
    apart = dict(_set_apart(table, names, body, heading_name if heading else None))
    near = sorted(
        i for i in {*body[:_ROWS_COMPARED], *body[-_ROWS_COMPARED:]} if names[i] not in ("", heading_name)
    )
    sample = [index for index in near[:SAMPLE_ROWS] if index not in apart]
    plain = [index for index in sample if not is_label(names[index])]  # none in "Pupil A", "Pupil B"
    differences: dict[int, list[str]] = {}
    for index, sign in _differences(table, names, near, plain or sample, len(heading), chosen):
        differences.setdefault(index, []).append(sign)
    ends = {i for way in (body, body[::-1]) for i in takewhile(lambda i: is_label(names[i]), way[:20])}

    def doubt_about(index: int) -> Doubt | None:
        name, signs = names[index], differences.get(index, [])
        if not name or name == heading_name:
            return Doubt("repeats the heading" if name else "has no name", scored=False)
        if not letters_of(name) or re.fullmatch(r"#\S*|(?i:n/a)", name):
            return NO_LETTERS
        if signs and heading and index == start and heads_names(name):
            return Doubt("carries on the heading", scored=False)
        if plain and is_label(name):
            # One word, such as "school", may belong in a list of ordinary words.
            is_word = name.isalpha() and not signs and (name.islower() or index not in ends)
            is_title = index < plain[0] and len(table.rows[index]) == 1
            is_sure = is_title or signs or is_heading(name) or re.search(r"^\W|:|\d$", name)
            is_kept = (is_word or not is_sure) and index not in apart and not table.follows_blank(index)
            is_named = not is_kept or len(body) <= SAMPLE_ROWS
            return Doubt(_LIKE_A_LABEL, is_kept) if is_named else None
        if block := [names[other] for other in apart.get(index, ())]:
            is_remark = _NUMBER_FOR_WORD in signs or is_sentence(name)
            is_footer = plain and (is_remark or mostly(is_label, block, 0 if signs else 0.5))
            return Doubt(", and ".join(["is set apart by a blank row", *signs[:1]]), not is_footer)
        if _MORE_THAN_A_NAME.search(name):
            return Doubt(_HAS_MORE)
        return Doubt(signs[0]) if signs else None

    odd = {*differences, *apart, *ends, *_not_plain(names, heading_name)}
    return {index: doubt for index in sorted(odd) if index in body and (doubt := doubt_about(index))}


def _not_plain(names: list[str], heading: str) -> list[int]:
    """The indexes of the names that fail a quick test, which nearly every name passes."""
    text = "\n".join(names)
    words = text.lower().replace(",", " ")
    suspects = {heading, *_NOT_PLAIN.findall(text)}
    if not _SUSPECT_WORDS.isdisjoint(words.split()):
        lines = zip(names, words.split("\n"), strict=True)
        suspects.update(name for name, line in lines if not _SUSPECT_WORDS.isdisjoint(line.split()))
    return [index for index, name in enumerate(names) if name in suspects]


def _set_apart(
    table: Table, names: list[str], body: range, heading: str | None
) -> Iterator[tuple[int, range]]:
    """The rows that blank rows set apart from the main part, each with those that it stands among."""
    starts = list(filter(table.follows_blank, body[1:])) if table.numbers[-1] > len(names) else []
    if len(starts) > max(2, 0.7 * len(body)) or len(starts) >= len(body) - 1:
        return  # double spacing
    blocks = [range(*ends) for ends in pairwise([body.start, *starts, body.stop])]
    sizes = {block: len(block) - sum(is_label(names[i]) for i in block[:9]) for block in blocks}
    main = blocks[0] if heading and sizes[blocks[0]] else max(blocks, key=sizes.__getitem__)
    has_groups = is_label(names[main.start])
    for block in blocks:
        if repeats := [index for index in block[:3] if names[index] == heading]:  # another class
            yield from ((index, block[:1]) for index in range(block.start, repeats[0]))
        elif has_groups and is_label(names[block.start]) and sizes[block] == len(block) - 1:
            continue
        elif block is not main and len(block) <= _SMALL_BLOCK:
            yield from ((index, block) for index in block)
        elif len(table.rows[block.start]) == 1:  # perhaps a group's heading
            are_groups = len(blocks) > 2 or (starts and min(map(len, blocks)) > _SMALL_BLOCK)
            if block is not main or (are_groups and not heading):
                yield block.start, block[:1]


def _differences(
    table: Table, names: list[str], near: list[int], sample: list[int], width: int, chosen: Columns
) -> Iterator[tuple[int, str]]:
    """Each way in which one of the `near` rows is unlike those of the sample."""
    rows = [table.rows[index] for index in sample]
    cells = {column: column_of(rows, column) for column in range(width_of(rows)) if column not in chosen}
    full = [column for column in cells if len(cells[column]) > len(rows) / 2]
    numbers = [column for column in full if mostly(_NUMBER.fullmatch, cells[column])]
    words = [column for column in full if mostly(str.isalpha, cells[column])]
    whole = [column for column in numbers if mostly(str.isdigit, cells[column], 0.7)]
    always = {c for c in full if sum(not cell_at(row, c) for row in rows) <= 1}
    roles = {c: role for c in full if (role := _role(cells[c], len(rows)))}
    widest = max(width, max([*full, *chosen]) + 1)
    is_class = widest > 1 or len(near) <= SAMPLE_ROWS  # a long plain list may hold any words
    sampled = [names[index] for index in sample]
    unusual = {why: test for why, test in _NAME_TRAITS.items() if is_class and not mostly(test, sampled)}
    shapes = {
        i: (" " in names[i], "," in names[i], re.match(r"[\W\d]", table.rows[i][0]), table.indented[i])
        for i in near
    }
    usual = [mostly(bool, [shapes[i][trait] for i in sample], 0.59) for trait in range(4)]
    footer = (
        index
        for index in near[1:][-4:]
        if any(re.search(r"\d[.,]\d|%", cell_at(table.rows[index], column)) for column in whole)
        or _is_summary(
            table.rows[index : index + 2],
            [table.rows[i] for i in sample if i < index],
            numbers,
            may_be_range=" " not in names[index],
        )
    )
    seen, first_total = Counter[str](), next(footer, len(names))
    for index in near:
        row, name = table.rows[index] + ("",) * (widest - len(table.rows[index])), names[index]
        missing = [column for column in full if not row[column]]
        seen[name] += len(near) <= SAMPLE_ROWS
        signs = {
            "has more cells than the others": len(row) > widest
            and (width > 1 or any(map(looks_like_name, row[widest:]))),
            _NUMBER_FOR_WORD: any(_NUMBER.fullmatch(row[column]) for column in words),
            **{_other_role(row[c], role, c): row[c] not in (role, "") for c, role in roles.items()},
            "is blank in a chosen column": not all(row[column] for column in chosen),
            "lacks cells that the others have": missing
            and (3 * len(missing) >= len(full) or always.intersection(missing)),
            "has a word where others have a number": any(looks_like_name(row[c]) for c in numbers),
            "has figures like a total’s or an average’s, or follows them": index >= first_total,
            **{why: test(name) for why, test in unusual.items()},
            "is not written like the others": any(
                u and not s for u, s in zip(usual, shapes[index], strict=True)
            ),
            REPEATED: seen[name] > (1 if " " in name else 2),
        }
        yield from ((index, why) for why, is_so in signs.items() if is_so)


def _role(cells: list[str], rows: int) -> str:
    """What nearly every cell of a column says, if that could be a role or a status."""
    ((role, count),) = Counter(cells).most_common(1)
    is_usual = count >= 0.75 * rows > 2 and len(role) > 2 and not is_flag(role)
    return role[:40] if (role.lower() in PEOPLE or is_usual) and not _NUMBER.fullmatch(role) else ""


def _other_role(cell: str, usual: str, column: int) -> str:
    """A doubt travels with its name, so it quotes another cell only if that is a known word for a role."""
    if {cell.lower(), usual.lower()} <= PEOPLE | ADULTS:
        return f"says “{cell}” where others say “{usual}”"
    return f"differs from the others in column {column + 1}"


def _is_summary(rows: list[Row], above: list[Row], columns: list[int], *, may_be_range: bool) -> bool:
    """Is the first of two rows a sum or a mean of those above, or are the two their highest and lowest?

    One row alone at the top mark is a pupil who ties it, and so is any row with a full name.
    """
    verdicts = []
    for column in columns:
        marks = list(map(_value, filter(_NUMBER.fullmatch, column_of(above, column))))
        figures = [_value(cell_at(row, column)) for row in rows]
        if len(set(marks)) > 1:
            is_range = max(marks) - min(marks) > 9 and sorted(figures) == [min(marks), max(marks)]
            is_mean = figures[0] % 1 and abs(figures[0] - sum(marks) / len(marks)) < 0.06
            is_sum = len(marks) > 2 and figures[0] == sum(marks)
            verdicts.append((may_be_range and is_range) or is_mean or is_sum)
    return bool(verdicts) and all(verdicts)


def _value(cell: str) -> float:
    number = re.fullmatch(r"(\d{1,9}(?:\.\d{1,20})?) ?%?", cell.replace(",", "."))
    return float(number[1]) if number else -1
