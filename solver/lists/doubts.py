"""The one rule for doubt: a row that is unlike its neighbours is named, whether it is scored or left out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from solver.letters import letters_of
from solver.lists.labels import LABEL_WORDS, PEOPLE, is_flag, is_heading, is_label, looks_like_name
from solver.lists.tables import SAMPLE_ROWS, Columns, Row, Table, cell_at, column_of, mostly, width_of

_SMALL_BLOCK = 5  # rows; a longer run between blank rows is a group, not a title or a footer
_PLAIN = re.compile(r'[A-Za-z][^0-9:<(/"@]*')


class Doubt(NamedTuple):
    reason: str
    scored: bool = True

    def __str__(self) -> str:
        return f"{'Scored, but' if self.scored else 'Left out:'} it {self.reason}."


NO_LETTERS = Doubt("has no letters from A to Z, or is a spreadsheet’s error", scored=False)
_OTHER_KIND = "has a number where others have a word"


def find_doubts(
    table: Table, names: list[str], start: int, heading: Row, chosen: Columns
) -> dict[int, Doubt]:
    """The doubtful rows from `start` on, by their index. `names` has each row's name."""
    body = range(start, len(names))
    apart = dict(_set_apart(table, names, body, bool(heading)))
    sample = [index for index in body[:SAMPLE_ROWS] if names[index] and index not in apart]
    plain = [index for index in sample if not is_label(names[index])]  # none in "Pupil A", "Pupil B"
    usual = Usual({names[index]: table.rows[index] for index in plain or sample}, heading, chosen)
    ends = {i for way in (body, body[::-1]) for i in takewhile(lambda i: is_label(names[i]), way[:20])}
    heading_name = " ".join(cell_at(heading, column) for column in chosen)

    def doubt_about(index: int) -> Doubt | None:
        name = names[index]
        if not name or name == heading_name:
            return Doubt("repeats the heading" if name else "has no name", scored=False)
        is_plain = _PLAIN.fullmatch(name) and LABEL_WORDS.isdisjoint(name.lower().replace(",", " ").split())
        if not is_plain and (not letters_of(name) or re.fullmatch(r"#\S*|(?i:n/a)", name)):
            return NO_LETTERS
        signs = usual.differences(table.rows[index], name, is_end=index in (start, body[-1]))
        if plain and (index in ends or not is_plain) and is_label(name):
            # One word, such as "school", may belong in a list of ordinary words.
            is_word = name.isalpha() and not signs and (name.islower() or index not in ends)
            is_sure = index in ends or signs or is_heading(name) or re.search(r"^\W|:|\d$", name)
            is_kept = (is_word or not is_sure) and index not in apart and not table.follows_blank(index)
            return (
                None if is_kept and len(body) > SAMPLE_ROWS else Doubt("reads like a title or total", is_kept)
            )
        if block := [names[other] for other in apart.get(index, ())]:
            is_footer = plain and (_OTHER_KIND in signs or mostly(is_label, block, 0 if signs else 0.5))
            return Doubt(", and ".join(["is set apart by a blank row", *signs[:1]]), not is_footer)
        if not is_plain and re.search(r'\d[A-Za-z]|\w.?[(:"/<@]["\s]*\w', name):
            return Doubt("has more than a name, and every letter counts")
        return Doubt(signs[0]) if signs else None

    return {index: doubt for index in body if (doubt := doubt_about(index))}


def _set_apart(table: Table, names: list[str], body: range, is_headed: bool) -> Iterator[tuple[int, range]]:
    """The rows that blank rows set apart from the main part, each with those that it stands among."""
    starts = list(filter(table.follows_blank, body[1:]))
    if len(starts) > max(2, 0.7 * len(body)) or len(starts) == len(body) - 1:
        return  # double spacing
    blocks = [range(*ends) for ends in pairwise([body.start, *starts, body.stop])]
    sizes = {block: len(block) - sum(is_label(names[i]) for i in block[:9]) for block in blocks}
    main = blocks[0] if is_headed and sizes[blocks[0]] else max(blocks, key=sizes.__getitem__)
    has_groups = is_label(names[main.start]) or (
        is_headed and names[blocks[-1].start] == names[body.start - 1]
    )
    for block in blocks:
        if block is main or (has_groups and is_label(names[block.start]) and sizes[block] == len(block) - 1):
            continue
        if len(block) <= _SMALL_BLOCK:
            yield from ((index, block) for index in block)
        elif len(table.rows[block.start]) == 1:  # perhaps a group's heading
            yield block.start, block[:1]
    are_groups = len(blocks) > 2 or (starts and min(map(len, blocks)) > _SMALL_BLOCK)
    if are_groups and not is_headed and not has_groups and len(table.rows[main.start]) == 1:
        yield main.start, main[:1]


class Usual:
    """What most rows of a table have in common. `rows` are some of them, by name."""

    def __init__(self, rows: dict[str, Row], heading: Row, chosen: Columns) -> None:
        cells = {c: column_of(rows.values(), c) for c in range(width_of(rows.values())) if c not in chosen}
        self._chosen, self._is_headed = chosen, len(heading) > 1
        self._filled = [column for column in cells if len(cells[column]) > len(rows) / 2]
        self._always = {column for column in cells if len(cells[column]) >= len(rows) - 1}
        self._width = max(len(heading), max([*self._filled, *chosen]) + 1)
        self._numbers = [column for column in self._filled if mostly(_is_number, cells[column])]
        self._whole = [c for c in self._numbers if sum(not cell.isdigit() for cell in cells[c]) <= 1]
        self._words = [column for column in self._filled if mostly(str.isalpha, cells[column])]
        self._roles: dict[int, str] = {}
        for column in self._filled:
            ((role, count),) = Counter(cells[column]).most_common(1)
            if role.lower() in PEOPLE or (
                count >= 0.75 * len(rows) > 2 and len(role) > 2 and not is_flag(role)
            ):
                self._roles |= {} if _is_number(role) else {column: role}
        self._spaces = sorted(name.count(" ") for name in rows or [""])
        self._has_commas = mostly(lambda name: "," in name, [*rows], 0.74)
        self._is_named = mostly(looks_like_name, [*rows][:60])

    def differences(self, row: Row, name: str, *, is_end: bool) -> list[str]:
        """The ways in which a row is unlike the others."""
        signs = list(self._of_cells(row, is_end)) if self._width > 1 or len(row) > 1 else []
        spaces, usual = name.count(" "), self._spaces[len(self._spaces) // 4]
        if (
            (usual and not spaces)
            or (self._has_commas and "," not in name)
            or spaces > usual + 3 - 2 * is_end
        ):
            signs.append("is not written like the other names")
        if self._is_named and not name.isalpha() and re.search(r"\d", name):
            signs.append("has a number in it")
        return signs

    def _of_cells(self, row: Row, is_end: bool) -> Iterator[str]:
        if len(row) > self._width and (self._is_headed or any(map(looks_like_name, row[self._width :]))):
            yield "has more cells than the others"
        row += ("",) * (self._width - len(row))
        if any(_is_number(row[column]) for column in self._words):
            yield _OTHER_KIND
        for column, role in self._roles.items():
            if row[column] not in (role, ""):
                yield f"says “{row[column][:40]}” where others say “{role[:40]}”"
        if not all(row[column] for column in self._chosen):
            yield "is blank in a chosen column"
        missing = [column for column in self._filled if not row[column]]
        if missing and (3 * len(missing) >= len(self._filled) or self._always.intersection(missing)):
            yield "lacks cells that the others have"
        if any(not _is_number(row[column]) and looks_like_name(row[column]) for column in self._numbers):
            yield "has a word where others have a number"
        if is_end and any(re.search(r"\d[.,]\d|%", row[column]) for column in self._whole):
            yield "has a fraction where others have whole numbers"


def _is_number(cell: str) -> bool:
    return cell.isdigit() or (cell[:1].isdigit() and not any(map(str.isalpha, cell)))
