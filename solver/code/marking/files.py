"""From whatever a teacher drops to the hand-ins and programs in it. A bad file spoils only itself."""

import re
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from solver.code.judge.hand_in import HandIn, is_hand_in, read_hand_in, source_in
from solver.code.judge.programs import notebook_source
from solver.errors import InputError
from solver.lists.files import MAX_BYTES, check_size, decode

MAX_FILES = 20_000  # in one zip or one drop, whatever they are
MAX_TEXT = 1024**2  # bytes in a hand-in or a program
_WANTED = (".py", ".ipynb", ".txt", ".zip")
_DEEPEST = 2  # a class's zip may hold pupils' zips
_LOCKED, _NAMED_IN_UTF8 = 0x1, 0x800  # flags of a zip's entry
# What systems, editors and the homework pack leave in a folder.
_CLUTTER = re.compile(
    r"(^|/)(\.[^./]|(__MACOSX|__pycache__|venv|site-packages|samples/[0-9]+)/|(__init__\.py|Thumbs\.db|desktop\.ini)$)"
)


@dataclass(frozen=True)
class Document:
    path: str  # with the name of any zip that it came in
    text: str

    @cached_property
    def content(self) -> HandIn | str:
        """A string is a plain program."""
        return read_hand_in(self.text) if is_hand_in(self.text) else self.text


@dataclass
class Contents:
    """What was in one dropped file."""

    documents: list[Document] = field(default_factory=list)
    problems: list[tuple[str, str]] = field(default_factory=list)  # paths, each with what is wrong
    others: list[str] = field(default_factory=list)  # the paths of files that are not code at all
    unpacked: int = 0  # bytes

    def add(self, path: str, size: int, read: Callable[[], bytes], depth: int = 0) -> None:
        """Take in a file. `read` is called only if it could be of use."""
        name = path.lower()
        if _CLUTTER.search(path):
            return
        try:
            if name.endswith(".zip"):
                check_size(size, "This zip")
                self._add_zip(path, read(), depth)
            elif not name.endswith(_WANTED) or (name.endswith(".txt") and size > MAX_TEXT):
                self.others.append(path)
            elif not size:
                raise InputError("It is empty. Ask for it again.")
            elif size > MAX_TEXT:
                raise InputError(f"It is larger than the limit of {MAX_TEXT // 1024**2} MB.")
            elif name.endswith(".ipynb"):
                self.documents.append(Document(path, notebook_source(read())))
            elif is_hand_in(text := source_in(read())):
                read_hand_in(text)  # to refuse a damaged one now
                self.documents.append(Document(path, text))
            elif name.endswith((".py", ".py.txt")):  # Notepad adds the .txt
                self.documents.append(Document(path, text))
            else:
                self.others.append(path)
        except InputError as error:
            self.problems.append((path, str(error)))

    def _add_zip(self, path: str, data: bytes, depth: int) -> None:
        if depth == _DEEPEST:
            raise InputError("It is a zip within two other zips. Unpack the outer one first.")
        try:
            archive = ZipFile(BytesIO(data))
        except (BadZipFile, ValueError, NotImplementedError):
            raise InputError("This zip is cut short or damaged. Download it again.") from None
        if len(archive.infolist()) > MAX_FILES:
            raise InputError(f"This zip has more than the limit of {MAX_FILES:,} files.")
        for entry in archive.infolist():
            name = _name_of(entry)
            if not name.endswith("/"):
                self.add(f"{path}/{name}", entry.file_size, partial(self._unpack, archive, entry), depth + 1)

    def _unpack(self, archive: ZipFile, entry: ZipInfo) -> bytes:
        if entry.flag_bits & _LOCKED:
            raise InputError("It is locked with a password. Unpack the zip, and drop what is in it.")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("It is packed in an unusual way. Unpack the zip, and drop what is in it.")
        if self.unpacked + entry.file_size > MAX_BYTES:
            raise InputError(f"Its zip unpacks to more than the limit of {MAX_BYTES // 1024**2} MB.")
        self.unpacked += entry.file_size
        try:
            with archive.open(entry) as file:
                return file.read(entry.file_size)  # no further, whatever the packed data holds
        except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
            raise InputError("It is damaged inside its zip. Download that again.") from None


def is_wanted(path: str) -> bool:
    """Whether a file has to be read to see what it is."""
    return path.lower().endswith(_WANTED) and not _CLUTTER.search(path)


def contents_of(path: str, size: int, read: Callable[[], bytes]) -> Contents:
    contents = Contents()
    contents.add(unicodedata.normalize("NFC", path), size, read)
    return contents


def _name_of(entry: ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and Windows in its DOS code page."""
    is_text = entry.flag_bits & _NAMED_IN_UTF8 or entry.filename != entry.orig_filename
    try:
        name, _ = decode(entry.filename if is_text else entry.filename.encode("cp437"), "cp850")
    except InputError:  # it starts as some other kind of file does
        name = entry.filename
    return name.replace("\\", "/")
