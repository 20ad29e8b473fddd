"""Any file as sheets: a workbook has tables of cells, and a text file is one sheet of text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.lists.files import CODE_PAGES, accented, check_size, decode, not_a_list
from solver.lists.remarks import Remark, Topic
from solver.lists.tables import Progress, Table, first_few
from solver.prose import counted

Sheet = Table | str

# Letterbench's own files are text, so they would pass for a list: how each starts, what it is, and its place.
_OWN_FILES = (
    (r'\{\s*"format": ?"letterbench-saved-data"', "an export from Letterbench", "Import it in Saved data."),
    (r"Letterbench hand-in, version", "a pupil’s hand-in", "Open it in Marking or Code."),
)


@dataclass(frozen=True)
class Book:
    sheets: dict[str, Sheet]  # by title, which is "" for a text file
    code_page: str = ""  # of a text file that is not Unicode
    is_guess: bool = False  # whether that was left to chardet

    def remarks(self, titles: Sequence[str], entries: Sequence[str]) -> Iterator[Remark]:
        """What to say of the names or words that were taken from some sheets. It quotes no other cell."""
        sheets = [self.sheets[title] for title in titles]
        if hidden := sum(len(sheet.hidden) for sheet in sheets if isinstance(sheet, Table)):
            yield Remark(f"{counted(hidden, 'hidden row')} left out")
        if "\ufffd" in "".join(entries):
            yield Remark("some letters were lost (\ufffd) before the list got here, and count for nothing")
        if self.is_guess and (to_check := accented(entries)):
            read_as = f"read as {CODE_PAGES.get(self.code_page, self.code_page)} text"
            yield Remark(f"{read_as}, so check the accents in {first_few(to_check, 6)}", Topic.ENCODING)


def read_book(data: bytes | str, encoding: str | None, progress: Progress) -> Book:
    check_size(len(data))
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from solver.lists.workbook import read_sheets  # openpyxl would slow every start-up

        return Book({**read_sheets(data, progress)} or {"": ""})
    text, code_page = decode(data, encoding)
    for start, kind, advice in _OWN_FILES:
        if re.match(start, text):
            raise not_a_list(kind, advice)
    return Book({"": text}, code_page, is_guess=bool(code_page) and not encoding)
