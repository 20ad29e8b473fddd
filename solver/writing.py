"""The one way in which a command writes a file."""

import os
import secrets
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from solver.errors import InputError

_STDIN = 0


def replace_file(
    path: Path, data: bytes, *, inputs: Iterable[str | Path] = (), piped: Sequence[bytes] = ()
) -> None:
    """Write the file whole or leave it as it was.

    It must not be one of `inputs`, be what stdin reads, or hold the bytes that were `piped` in.
    """
    try:
        if path.exists() and not path.is_file():  # a device or a pipe has nothing to lose
            path.write_bytes(data)
        elif _is_among(path, inputs) or (piped and path.exists() and path.read_bytes() in piped):
            raise InputError(f"{path} is an input, so it was not overwritten. Write to another file.")
        else:
            _replace(Path(os.path.realpath(path)), data)  # a link stays a link
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _is_among(path: Path, inputs: Iterable[str | Path]) -> bool:
    """By identity and not by name, since a file can have many: ./class.csv, CLASS.CSV, a link."""
    for source in [_STDIN, *inputs]:
        with suppress(OSError):
            if os.path.samestat(os.stat(source), path.stat()):  # noqa: PTH116
                return True
    return False


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".letterbench-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                path.open("ab").close()  # fails if it is read-only, which renaming would not notice
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
