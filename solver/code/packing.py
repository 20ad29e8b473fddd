"""An exercise file or a pupil's work as one field of a link: short, and unreadable at a glance."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from solver.code.judge.set_file import MAX_SET
from solver.errors import InputError

_VERSION = "1"
_LONGEST_CHARACTER = 4  # bytes
_DAMAGED = "This link is cut short or damaged. Ask for it again, or for the exercises as a file."


def packed(source: str) -> str:
    """Text that a link can hold as it is.

    >>> unpacked(packed("print('é')"))
    "print('é')"
    """
    data = zlib.compress(source.encode(errors="replace"), level=9)
    return f"{_VERSION}.{urlsafe_b64encode(data).decode().rstrip('=')}"


def unpacked(text: str) -> str:
    version, _, data = text.partition(".")
    if version != _VERSION:
        newer = "This link comes from a newer Letterbench. Reload this page to update it."
        raise InputError(newer if version.isdigit() and data else _DAMAGED)
    stream, most = zlib.decompressobj(), _LONGEST_CHARACTER * MAX_SET
    try:
        source = stream.decompress(urlsafe_b64decode(f"{data}=="), most).decode()
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    if not stream.eof:
        raise InputError(_DAMAGED)
    return source
