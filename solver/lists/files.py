"""From the bytes of a file to clean text, or to a message that says what the file is instead."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import filterfalse, islice
from typing import NamedTuple

from solver.errors import InputError

MAX_BYTES = 50 * 1024 * 1024
MAX_ENTRIES = 2_000_000

SAVE_AS = "Open it in a spreadsheet and save it as .xlsx or CSV UTF-8."
COPY_OUT = "Copy the list out of it and paste that, or save it as plain text."
UNPACK = "Unpack it and choose the list inside."
_TYPE_OUT = "Type or paste the list, or choose a text, CSV or .xlsx file."

# What spreadsheets write when they are not told to use Unicode. Nothing in a file says which it is.
CODE_PAGES = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1254": "Windows-1254",
    "iso8859-2": "Latin-2",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "mac-roman": "Mac Roman",
}
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# The last is reported as Windows-1254, which has the same letters, but is less often taken for Icelandic.
_CANDIDATES = (*_UNICODE, *CODE_PAGES, "iso-8859-9")
# A word in these has no letter from A to Z. Left in the running, they would make Greek of "Chloé".
_OTHER_ALPHABETS = ("cp1251", "cp1253")
# By chardet's media type: what a file is, and what to do about it.
_BINARY_KINDS = (
    ("image/", "a picture", _TYPE_OUT),
    ("application/.*(zip|rar|tar|xz|7z|zstd)", "a compressed archive", UNPACK),
    ("", "a binary file of some kind", _TYPE_OUT),
)
# By how a file begins: documents that chardet does not name, or that may pass for text.
_DOCUMENTS = (
    (rb"\s*%PDF-", "a PDF", COPY_OUT),
    (rb"\xd0\xcf\x11\xe0", "an old Excel (.xls) or Word file, or one locked with a password", SAVE_AS),
    (rb"\{\\rtf", "a rich text (.rtf) document", COPY_OUT),
    (rb"(?is)\W*<(.*<)?(!doctype|html|table|svg|\?xml)", "a web page or XML file", SAVE_AS),
)
_NOT_PLAIN_TEXT = re.compile(rb"[\0-\x08\x0e-\x1a]")  # but UTF-16, or a picture
_ACCENTED_WORD = re.compile(rb"(?<![A-Za-z])(?=[A-Za-z\x80-\xff]{2})[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*")
_COLOUR_CODE = r"\x1b\[[0-9;]*m"
_CONTROL_CHARACTERS = dict.fromkeys([*range(9), *range(14, 32), 127])
_INVISIBLE = "[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060]"


class Decoded(NamedTuple):
    text: str
    code_page: str = ""  # the one that it was read in; "" for Unicode


def check_size(size: int, what: str = "The list") -> None:
    """Refuse more bytes than a browser tab can work on."""
    if size > MAX_BYTES:
        raise InputError(f"{what} is larger than the limit of {MAX_BYTES // 1024**2} MB.")


def check_count(entries: int, *, spare: int = 0) -> None:
    """Refuse too many entries. A rough count may include titles, so it is allowed to be a little over."""
    if entries > MAX_ENTRIES + spare:
        raise InputError(f"The list has more than the limit of {MAX_ENTRIES:,} entries.")


def not_a_list(kind: str, advice: str) -> InputError:
    """The error for a file of the wrong kind."""
    return InputError(f"This is {kind}, which cannot be read as a list. {advice}")


def decode(data: bytes | str, encoding: str | None = None) -> Decoded:
    r"""The text of any file that a user brings. `encoding` overrules the guess at an old code page.

    >>> decode(b"Zo\xeb\r\nAnn")
    Decoded(text='Zoë\nAnn', code_page='cp1252')
    """
    if isinstance(data, str):
        return Decoded(tidied(data))
    for start, kind, advice in _DOCUMENTS:
        if re.match(start, data[:1024]):
            raise not_a_list(kind, advice)
    detected = _detect_encoding(data)
    code_page = "" if detected in _UNICODE else encoding or detected
    try:
        return Decoded(tidied(data.decode(code_page or detected, "replace")), code_page)
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding “{encoding}”. Try cp1252 or cp1250.", "encoding") from None


def _detect_encoding(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:  # nothing to detect, so nothing to download
        return "utf-8"
    import chardet

    # chardet has learnt from prose, and judges accented names better with no columns of figures between them.
    words = [] if _NOT_PLAIN_TEXT.search(data, 0, 1024) else _ACCENTED_WORD.findall(data)
    sample = b" ".join([*words, b""]) or data
    is_latin = not re.search(rb"[\x80-\xff]{3}", sample)
    candidates = [name for name in _CANDIDATES if not (is_latin and name in _OTHER_ALPHABETS)]
    found = chardet.detect(sample, include_encodings=candidates, prefer_superset=True, compat_names=False)
    if found["encoding"] is None:
        media_type = found["mime_type"] or ""
        raise next(not_a_list(*told) for pattern, *told in _BINARY_KINDS if re.match(pattern, media_type))
    return found["encoding"]


def tidied(text: str) -> str:
    r"""Text with \n for every line end, whole accented letters, and no invisible characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", _without_double_encoding(text)))
        text = re.sub("[\ud800-\udfff]", "\ufffd", re.sub("[\x85\u2028\u2029]", "\n", text))
    for line_end in ("\r\n", "\r", "\v", "\f"):
        text = text.replace(line_end, "\n")
    return re.sub(_COLOUR_CODE, "", text).translate(_CONTROL_CHARACTERS)


def _without_double_encoding(text: str) -> str:
    """Mend UTF-8 that a spreadsheet took for Windows-1252 and saved again, which is sound Unicode by now.

    >>> _without_double_encoding("ZoÃ«"), _without_double_encoding("JOÃO")
    ('Zoë', 'JOÃO')
    """
    if re.search("[ÃÄÅ][^\x00-\x7f]|â€|ï»¿", text):
        with suppress(UnicodeError):
            # Windows passes on the five bytes that its code page leaves undefined; Python's codec does not.
            pieces = (each.encode("latin-1" if ord(each) < 256 else "cp1252") for each in text)
            return b"".join(pieces).decode()
    return text


def accented(entries: Iterable[str]) -> list[str]:
    """The first names or words by which a person can tell whether a code page is the right one."""
    return list(dict.fromkeys(islice(filterfalse(str.isascii, entries), 100)))
