"""Rows that may be one pupil's. They are never joined until the teacher says so."""

import re
from collections import defaultdict
from collections.abc import Collection

from solver.code.marking import path_names as names
from solver.code.marking.rows import Row

_MOST_IN_A_PUPILS_FOLDER = 12  # programs


def namesakes_among(rows: Collection[Row]) -> list[list[Row]]:
    """Groups with one name, in the order in which they came. Two ids are two people."""
    groups: dict[frozenset[str], list[Row]] = defaultdict(list)
    for row in rows:
        name = row.name_in_class or row.pupil.name
        if row.name_in_class or names.could_be_a_person(name):
            groups[frozenset([*names.words_of(name), *re.findall(r"\d+", name)])].append(row)
    return [
        group
        for group in groups.values()
        if len(group) > 1
        and sum(bool(row.pupil.platform_id) for row in group) <= 1
        and not all(row.pupil.is_apart for row in group)
    ]


def split_folders_among(rows: Collection[Row]) -> dict[str, list[Row]]:
    """Folders that were taken for a class, with a row for each file, but may be one pupil's. By path."""
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        first, *others = row.files.values()
        folder, _, last = first.origin.rpartition("/")
        if last == first.filename and all(file.origin == first.origin for file in others):
            groups[folder].append(row)
    return {
        folder: group
        for folder, group in groups.items()
        if 1 < len(group) <= _MOST_IN_A_PUPILS_FOLDER
        and _could_be_a_pupil(owner_of(folder))
        and not any(map(_is_known_apart, group))
    }


def owner_of(folder: str) -> str:
    """The name of the pupil whose folder it would be."""
    return names.without_copy_number(names.folder_name(folder.rpartition("/")[2]))


def _could_be_a_pupil(name: str) -> bool:
    return bool(name) and names.could_be_a_person(name) and not names.mentions_a_class(name)


def _is_known_apart(row: Row) -> bool:
    pupil, is_signed = row.pupil, any(file.signed for file in row.files.values())
    return is_signed or pupil.is_apart or pupil.is_renamed or names.is_full_name(pupil.name)
