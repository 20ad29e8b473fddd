"""From the bytes of a file to clean text, or to a message that says what the file is instead."""

import codecs
import re
import unicodedata
from itertools import islice

from solver.errors import InputError
from solver.lists.remarks import Remark, Topic
from solver.lists.tables import first_few

MAX_BYTES = 50 * 1024 * 1024
MAX_ENTRIES = 2_000_000

SAVE_AS = "Open it in a spreadsheet and save it as .xlsx or CSV UTF-8."
COPY_OUT = "Copy the list out of it and paste that, or save it as plain text."
UNPACK = "Unpack it and choose the list inside."
_TYPE_OUT = "Type or paste the list, or choose a text, CSV or .xlsx file."

# How a file that is no list begins, what it is, and what to do about it.
_OTHER_KINDS = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP", "a picture", _TYPE_OUT),
    (rb"\0...ftyp(hei|mif|avif)|(<\?xml[^>]*>\s*)?<svg", "a picture", _TYPE_OUT),
    (rb"\s*%PDF-", "a PDF", COPY_OUT),
    (rb"\xd0\xcf\x11\xe0", "an old Excel (.xls) or Word file, or one locked with a password", SAVE_AS),
    (rb"\{\\rtf", "a rich text (.rtf) document", COPY_OUT),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY", "a compressed archive", UNPACK),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)", "a web page or XML file", SAVE_AS),
)
# What spreadsheets call CSV, Macintosh CSV and MS-DOS CSV. Nothing in a file says which it is.
_CODE_PAGES = {"cp1252": "Windows-1252", "cp1250": "Windows-1250", "mac_roman": "Mac Roman", "cp850": "DOS"}
_SAMPLE_SIZE = 65_536
_CONTROL = r"[\x00-\x08\x0e-\x1f\x7f]"
_COLOUR_CODE = r"\x1b\[[0-9;]*m"
_INVISIBLE = "[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060]"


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


def is_zip(data: bytes | str) -> bool:
    return isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def decode(data: bytes | str, encoding: str | None = None) -> tuple[str, list[Remark]]:
    r"""The text of a file, with \n for every line end, and remarks on whatever had to be guessed.

    `encoding` is for a file that is not Unicode.

    >>> text, [remark] = decode(b"Zo\xeb\r\nAnn")
    >>> text, remark.text
    ('Zoë\nAnn', 'read as Windows-1252 text, so check the accents in Zoë')
    """
    text, remarks = (data, []) if isinstance(data, str) else _decode_bytes(data, encoding)
    if not text.isascii():
        text = unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", _undo_double_encoding(text)))
        text = re.sub("[\ud800-\udfff]", "\ufffd", re.sub("[\x85\u2028\u2029]", "\n", text))
        if "\ufffd" in text:
            lost = "some letters were lost (\ufffd) before the list got here, and count for nothing"
            remarks.append(Remark(lost))
    text = re.sub("\r\n|[\r\v\f]", "\n", text)
    return re.sub(f"{_COLOUR_CODE}|{_CONTROL}", "", text), remarks


def accented_words(text: str) -> list[str]:
    """The words by which a person can tell whether the encoding is right."""
    lines = islice((line for line in text.split("\n") if not line.isascii()), 100)
    words = (word for line in lines for word in re.split(r'[ \t,;|"]', line[:_SAMPLE_SIZE]))
    return list(dict.fromkeys(word for word in words if not word.isascii()))


def guess_encoding(data: bytes) -> str:
    """The first guess at a text file's code page, or "" if it is Unicode. It is frozen: add no case."""
    if _wide_encoding(data) or _is_utf8(data):
        return ""
    sample = b"\n".join(line for line in data.splitlines() if not _is_utf8(line))[:_SAMPLE_SIZE]
    return min(_CODE_PAGES, key=lambda encoding: _count_wrong_signs(sample.decode(encoding, "replace")))


def _decode_bytes(data: bytes, encoding: str | None) -> tuple[str, list[Remark]]:
    for signature, kind, advice in _OTHER_KINDS:
        if re.match(signature, data[:1024], re.DOTALL):
            raise not_a_list(kind, advice)
    try:
        b"a".decode(encoding or "ascii", "replace")
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding “{encoding}”. Try cp1252 or cp1250.", "encoding") from None
    guess = guess_encoding(data)
    code_page = encoding if guess else None  # a Unicode file has none, whatever was asked for
    text = data.decode(_wide_encoding(data) or code_page or "utf-8", "replace")
    _refuse_binary(text)
    if encoding or not guess:
        return text, []
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    for number, line in enumerate(lines, start=1):
        # Latin scripts have an accent here and there; Cyrillic, Greek or Chinese has nothing else.
        if not _is_utf8(line) and re.search(rb"[\x80-\x9f\xa1-\xff]{4}", line):
            problem = f"Line {number:,} is in an old text encoding that is not Western."
            raise InputError(f"{problem} {SAVE_AS} Or give its encoding.", "encoding")
    # Lines that are sound UTF-8 stay so, since files get pasted together.
    text = "\n".join(line.decode("utf-8" if _is_utf8(line) else guess, "replace") for line in lines)
    guessed = (
        f"read as {_CODE_PAGES[guess]} text, so check the accents in {first_few(accented_words(text), 6)}"
    )
    return text, [Remark(guessed, Topic.ENCODING)]


def _wide_encoding(data: bytes) -> str:
    """UTF-16 or UTF-32, known by its mark or by a zero in every other byte; otherwise nothing."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        return "utf-32" if b"\0\0" in (data[:2], data[2:4]) else "utf-16"
    sample = data[:_SAMPLE_SIZE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 5 and min(even, odd) <= max(even, odd) / 5:
        return "utf-16-le" if odd > even else "utf-16-be"
    return ""


def _refuse_binary(text: str) -> None:
    # Fixed-width exports pad with NULs and terminals leave colour codes: neither makes a file binary.
    sample = re.sub(_COLOUR_CODE, "", text[:_SAMPLE_SIZE]).replace("\0", "").removesuffix("\x1a")
    if len(re.findall(_CONTROL, sample)) > max(1, len(sample) / 50):
        raise not_a_list("a binary file of some kind", _TYPE_OUT)


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode(errors="ignore").encode() == line


def _count_wrong_signs(text: str) -> int:
    """How often a word has a symbol for a letter, or a capital in its middle: signs of a wrong encoding."""
    count = 0
    for found in re.finditer(r"[^\x00-\x7f]", text):
        before, character, after = text[found.start() - 1 : found.start()], found[0], text[found.end() :][:1]
        if character.isupper():
            if before.islower() or (before.isalpha() and after.islower()):
                count += 1
        elif not character.isalpha() and character not in "’´“”«»–—…•·°®™€£\xa0":
            is_in_word = before.isalpha() or after.isalpha()
            count += 1 if is_in_word else 0
    return count


def _undo_double_encoding(text: str) -> str:
    """Mend UTF-8 that a spreadsheet took for Windows-1252 and saved again.

    >>> _undo_double_encoding("ZoÃ«"), _undo_double_encoding("JOÃO")
    ('Zoë', 'JOÃO')
    """
    if not re.search("[ÃÄÅ][^\x00-\x7f]|â€|ï»¿", text):
        return text
    # Windows passes on the five bytes that its encoding leaves undefined; Python's codec does not.
    as_bytes = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(128, 160)}
    try:
        return text.translate(as_bytes).encode("latin-1").decode()
    except UnicodeError:
        return text
