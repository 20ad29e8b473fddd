"""The git-ignored folder of what is fetched or generated once, for the page or for a command."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

Files = Mapping[str, bytes]  # contents by relative path

PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (PACKAGE / "_page").is_dir()
PAGE = PACKAGE / "_page" if _INSTALLED else PACKAGE.parent
_VERSIONS_KEPT = 8


def vendor_folder() -> Path:
    if not _INSTALLED:
        return PAGE / "static" / "vendor"
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(cache) / "letterbench"


def digest(parts: Iterable[bytes]) -> str:
    """A short name that changes whenever any of the parts does."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:10]


def digest_files(files: Files) -> str:
    return digest(part for name in sorted(files) for part in (name.encode(), files[name]))


def read_files(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def made_once(kind: str, key: str, doing: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for this key. It appears whole or not at all, even if two builds race."""
    folder = vendor_folder() / f"{kind}-{key}"
    if not folder.is_dir():
        print(f"{doing}…", file=sys.stderr)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / kind
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
        for old in sorted(folder.parent.glob(f"{kind}-*"), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return folder
