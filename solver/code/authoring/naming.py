"""What tells one teacher's set from another.

A set's name, such as set-3fa9c1d2, is in its links, its file's name, pupils' saved code and their hand-ins.
It never changes. So a correction, even to the title, costs pupils no work, and two sets may share a title.
"""

import re

from solver.code.authoring.saved import SAVED_SETS
from solver.letters import fold
from solver.store import Store
from solver.store.store import checksum

NAME = re.compile(r"set-[0-9a-f]{8}")
_LONGEST_STEM = 40
# What a browser adds to the name of a second download, and Notepad to any file's.
_ENDING = re.compile(r"( ?\(\d+\))?(\.py|\.txt)*$", re.IGNORECASE)


def unused_name(store: Store, seed: str) -> str:
    name = f"set-{checksum(seed)}"
    return unused_name(store, name) if SAVED_SETS.key(name) in store.entries else name


def file_name(name: str, title: str) -> str:
    """What a set downloads as.

    >>> file_name("set-3fa9c1d2", "Year 9: Café lists")
    'year-9-cafe-lists-set-3fa9c1d2.py'
    """
    stem = "-".join(re.findall("[a-z0-9]+", fold(title)))[:_LONGEST_STEM].rstrip("-")
    return f"{stem or 'exercises'}-{name}.py"


def name_of_file(path: str, title: str) -> str:
    """The name of the set in a file. One that was written elsewhere is known by its file's name and title.

    >>> name_of_file("Copy of lists-set-3fa9c1d2 (1).py", "Lists")
    'set-3fa9c1d2'
    >>> name_of_file("week1.py", "Lists") == name_of_file("9A/Week1 (2).py", "Lists")
    True
    >>> name_of_file("week1.py", "Lists") == name_of_file("week2.py", "Lists")
    False
    """
    stem = _ENDING.sub("", path.rpartition("/")[2], count=1).lower()
    named = NAME.search(stem)
    return named[0] if named else f"set-{checksum(f'{stem}/{title}')}"
