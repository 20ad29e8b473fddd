"""From whatever a teacher drops to a list of every file in it. A bad file spoils only itself."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from solver.code.judge.hand_in import MAX_NAME, is_hand_in, read_hand_in, tidy_name
from solver.code.judge.homework import name_in
from solver.code.judge.programs import notebook_source, source_in
from solver.code.marking.assignment import File
from solver.errors import InputError
from solver.lists.files import MAX_BYTES, check_size, decode

MAX_FILES = 20_000  # in one zip or one drop, whatever they are
MAX_TEXT = 1024**2  # bytes in a hand-in or a program
MAX_NOTEBOOK = 10 * MAX_TEXT  # it holds its pictures too
EMPTY_FOLDER = "It is an empty folder."

_PYTHON = (".py", ".pyw", ".py.txt")  # Notepad adds the .txt
_C = (".c", ".cpp", ".cc", ".cxx", ".h", ".hpp")
_DOCUMENT = re.compile(r"\.(docx?|odt|rtf|pages|gdoc|pdf|pptx|url|lnk|rar|7z|gz|tgz|tar|java|js|cs|sb3)$")
_LONGEST_PATH = 1000
_DEEPEST = 3  # a zip of classes' zips of pupils' zips
_LOCKED, _NAMED_IN_UTF8 = 0x1, 0x800  # flags of a zip's entry
# What systems, editors and the homework pack leave in a folder. A whole folder of it is listed once.
_CLUTTER = re.compile(
    r"(^|.*?/)(\.[^./][^/]*/?|(__MACOSX|__pycache__|venv|site-packages|node_modules)/|samples/(?=\d+/)"
    r"|(Thumbs\.db|desktop\.ini|~\$[^/]*)$)"
)
_NOT_WORK = "A system, an editor or the homework pack made it."
_LOOKS_LIKE_PYTHON = re.compile(r"^(def \w+\(.*:|[ \t]*print\(.*\))[ \t]*(#.*)?$", re.MULTILINE)
_BLACKBOARD_RECEIPT = re.compile(r"Name: *(.+ \(.+\))\s+Assignment:")
_NAME_IN_C = re.compile(r"^[ \t]*(?://|/?\*+) *(?:name|author|student) *:(.*?)(?:\*/)?$", re.I | re.M)

Reader = Callable[[], bytes]


def files_in(path: str, size: int, read: Reader) -> list[File]:
    """A file or, if it is a zip, those in it. `read` is called only if the contents could be of use."""
    return list(_Unpacker().files(path, size, read, depth=0))


def empty_folder(path: str) -> File:
    """It may be all that there is of a pupil."""
    path = unicodedata.normalize("NFC", path).rstrip("/")
    if clutter := _CLUTTER.match(f"{path}/"):
        return File(clutter[0], "clutter", reason=_NOT_WORK)
    return File(path, "document", reason=EMPTY_FOLDER)


class _Unpacker:
    """It counts the bytes that come out of one dropped file, however many zips that holds."""

    def __init__(self) -> None:
        self._unpacked = 0

    def files(self, path: str, size: int, read: Reader, depth: int) -> Iterator[File]:
        path = unicodedata.normalize("NFC", path)
        is_zip = path.lower().endswith(".zip")
        try:
            if clutter := _CLUTTER.match(path):
                yield File(clutter[0], "clutter", reason=_NOT_WORK)
            elif is_zip:
                check_size(size, "This zip")
                yield from self._files_in_zip(path, read(), depth)
            else:
                yield _file(path, size, read)
        except InputError as error:
            could_be_anything = is_zip or not path.lower().endswith((*_PYTHON, *_C, ".ipynb"))
            yield File(path, "document" if could_be_anything else "unreadable", reason=str(error))

    def _files_in_zip(self, path: str, data: bytes, depth: int) -> Iterator[File]:
        if depth == _DEEPEST:
            raise InputError("It is a zip within three other zips. Unpack the outer one first.")
        try:
            archive = ZipFile(BytesIO(data))
        except (BadZipFile, ValueError, NotImplementedError):
            raise InputError("This zip is cut short or damaged. Download it again.") from None
        if len(archive.infolist()) > MAX_FILES:
            raise InputError(f"This zip has more than the limit of {MAX_FILES:,} files.")
        listed = [(_name_of(entry), entry) for entry in archive.infolist()]
        entries = [(name, entry) for name, entry in listed if not name.endswith("/")]
        if not entries:
            raise InputError("This zip has nothing in it. Ask for it again.")
        in_use = {
            name[: slash.end()] for name, _ in listed for slash in re.finditer("/(?!$)", name[:_LONGEST_PATH])
        }
        for name, _ in listed:
            if name.endswith("/") and name != "/" and name not in in_use:
                yield empty_folder(f"{path}/{name}")
        for name, entry in entries:
            read = partial(self._unpack, archive, entry)
            for file in self.files(f"{path}/{name}", entry.file_size, read, depth + 1):
                yield replace(file, version="{:04}-{:02}-{:02}-{:02}-{:02}-{:02}".format(*entry.date_time))

    def _unpack(self, archive: ZipFile, entry: ZipInfo) -> bytes:
        if entry.flag_bits & _LOCKED:
            raise InputError("It is locked with a password. Unpack the zip, and drop what is in it.")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("It is packed in an unusual way. Unpack the zip, and drop what is in it.")
        if self._unpacked + entry.file_size > MAX_BYTES:
            raise InputError(f"Its zip unpacks to more than the limit of {MAX_BYTES // 1024**2} MB.")
        self._unpacked += entry.file_size
        try:
            with archive.open(entry) as file:
                return file.read(entry.file_size)  # no further, whatever the packed data holds
        except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
            raise InputError("It is damaged inside its zip. Download that again.") from None


def _file(path: str, size: int, read: Reader) -> File:
    name = path.lower()
    if name.endswith("/__init__.py") and not size:
        return File(path, "python")
    if name.endswith(".ipynb"):
        _check_size(size, MAX_NOTEBOOK)
        return _python_file(path, notebook_source(read()))
    if name.endswith((*_PYTHON, *_C)):
        _check_size(size, MAX_TEXT)
        text = _text_in(read())
        if name.endswith(_C):
            signed = _NAME_IN_C.search(text, 0, 500)
            return File(path, "c", text, signed=_tidied(signed[1]) if signed else "")
        return _hand_in_file(path, text) if is_hand_in(text) else _python_file(path, text)
    if name.endswith(".txt") and size <= MAX_TEXT and not name.endswith(("/names.txt", "/words.txt")):
        return _text_file(path, _text_in(read()))
    if "." not in name.rpartition("/")[2] and size <= MAX_TEXT:  # IDLE can save a program with no ending
        with suppress(InputError):
            return _text_file(path, _text_in(read()))
    if found := _DOCUMENT.search(name):
        return File(path, "document", reason=f"A {found[0]} file cannot be marked. Ask for the program.")
    return File(path, "data", reason="It is not a program.")


def _text_file(path: str, text: str) -> File:
    if is_hand_in(text):
        return _hand_in_file(path, text)
    if receipt := _BLACKBOARD_RECEIPT.match(text):
        return File(path, "data", reason="It is Blackboard’s receipt.", signed=_tidied(receipt[1]))
    if _LOOKS_LIKE_PYTHON.search(text) and "readme" not in path.lower():
        return _python_file(path, text)
    return File(path, "data", reason="It is not a program.")


def _python_file(path: str, text: str) -> File:
    return File(path, "python", text, signed=_tidied(name_in(text)))


def _hand_in_file(path: str, text: str) -> File:
    try:
        return File(path, "hand-in", text, signed=read_hand_in(text).name)
    except InputError as error:
        signed = re.search(r"(?m)^Name:(.*)", text)
        return File(path, "unreadable", reason=str(error), signed=_tidied(signed[1]) if signed else "")


def _check_size(size: int, limit: int) -> None:
    if not size:
        raise InputError("It is empty. Ask for it again.")
    if size > limit:
        raise InputError(f"It is larger than the limit of {limit // 1024**2} MB.")


def _text_in(data: bytes) -> str:
    try:
        text = source_in(data)
    except InputError:  # Notepad or an old editor saved it, and the pupil should lose no marks for that
        try:
            text = decode(data).text
        except InputError:
            raise InputError("It is not text, whatever its name says. Ask for it again.") from None
    if not text.strip():
        raise InputError("It is empty. Ask for it again.")
    return text


def _tidied(name: str) -> str:
    """A name, or "" for a blank that was left to be filled in."""
    is_blank = not re.search(r"[^\W_]", name) or re.search(r"(?i)\b(your|name|here)\b", name)
    return "" if is_blank else tidy_name(name)[:MAX_NAME]


def _name_of(entry: ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and Windows in its DOS code page."""
    is_text = entry.flag_bits & _NAMED_IN_UTF8 or entry.filename != entry.orig_filename
    try:
        name, _ = decode(entry.filename if is_text else entry.filename.encode("cp437"), "cp850")
    except InputError:  # it starts as some other kind of file does
        name = entry.filename
    return re.sub(r"(^|(?<=/))\.?/", "", name.replace("\\", "/")) or "/"
