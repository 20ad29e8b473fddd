"""Writing a build to disk, without harm to anything that is not from an earlier build."""

import json
import re
from contextlib import suppress
from pathlib import Path

from solver.errors import InputError
from solver.fetched import Files
from solver.site import single_file

_LIST = "offline-worker.js"  # it lists the files of its release, with their sizes
_SIZES = re.compile(rb'"sizes": (\{"static/app-[^}]*\})')
_HASHED_PATH = re.compile(r"static/[\w-]+-[0-9a-f]{10}(/\w[\w.-]*)+")


def check_folder(out: Path) -> None:
    """Refuse at once what is plainly the wrong place, since building takes a while."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, not a folder.")
    if (out / "index.html").exists() and "index.html" not in _earlier_build(out):
        raise _in_the_way(out / "index.html")


def write_site(site: Files, out: Path) -> None:
    """Write the site into a folder, and remove what is left of an earlier build there."""
    earlier = _earlier_build(out)
    for name, data in site.items():
        path = out / name
        is_harmless = name in earlier or not path.exists() or (path.is_file() and path.read_bytes() == data)
        if not is_harmless and name != ".nojekyll":
            raise _in_the_way(path)
    # The page goes last, so that a site that is being served never names a file that is yet to come.
    for name in sorted(site, key=lambda name: (name == "index.html", not name.startswith("static/"))):
        if name in earlier or not (out / name).exists():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(site[name])
    for name in filter(_HASHED_PATH.fullmatch, earlier - site.keys()):
        (out / name).unlink()
        with suppress(OSError):  # the folder holds something else
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()


def write_single_file(page: bytes, path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file's name, such as {single_file.NAME}.")
    if path.exists() and path.stat().st_size and not _is_single_file(path):
        raise InputError(f"{path} is not from an earlier build. Move it away, or choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page)


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} is not from an earlier build, or has been edited, so nothing was written. "
        "Move it away, or choose another folder."
    )


def _earlier_build(out: Path) -> set[str]:
    """The files in a folder that a build wrote, and that still have the size that it gave them."""
    listed = (out / _LIST).is_file() and _SIZES.search((out / _LIST).read_bytes())
    sizes = json.loads(listed[1]) if listed else {}
    ours = {name for name, size in sizes.items() if _size(out / name) == size}
    if listed:
        ours.add(_LIST)
    if _is_single_file(out / single_file.NAME):
        ours.add(single_file.NAME)
    return ours


def _size(path: Path) -> int | None:
    return path.stat().st_size if path.is_file() else None


def _is_single_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return single_file.MARK.encode() in file.read(200)
