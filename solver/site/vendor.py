"""Where the page's sources are, and the git-ignored folder of what is fetched or generated for it."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from solver.errors import InputError

Files = Mapping[str, bytes]  # contents by relative path

PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (PACKAGE / "_page").is_dir()
PAGE = PACKAGE / "_page" if _INSTALLED else PACKAGE.parent
_OLDEST_NODE = 20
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


def npm_packages() -> Path:
    """The node_modules folder of the packages that the page ships, fetched if need be."""
    manifests = read_files(PAGE, "package*.json")

    def install(folder: Path) -> None:
        for name, content in manifests.items():
            (folder / name).write_bytes(content)
        run_node_tool("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return (
        made_once("npm", digest_files(manifests), "Fetching PyScript and Pyodide", install) / "node_modules"
    )


def require_node() -> None:
    node = shutil.which("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout if node else ""
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < _OLDEST_NODE or not shutil.which("npm"):
        found = f"Node {version.strip()}" if major else "no Node"
        found += "" if shutil.which("npm") else " and no npm"
        raise InputError(
            f"The page needs Node {_OLDEST_NODE} or later, with npm, but this computer has {found}. "
            "Install it from nodejs.org, then try again."
        )


def run_node_tool(program: str, *arguments: str | Path, folder: Path) -> None:
    require_node()
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise InputError(f"{program} failed while setting up the page: {done.stderr.strip()[-600:]}")
