"""Writing a build to disk, without harm to anything that is not from an earlier build.

A site's folder has a manifest of its files' hashes. The single file ends with its own hash.
"""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from solver.errors import InputError
from solver.fetched import Files
from solver.site import single_file
from solver.writing import replace_file

Hashes = dict[str, list[str]]  # by path, those that a file may have if nobody has edited it

MANIFEST = "letterbench-files.json"
_MANIFEST_VERSION = 1
_MARKER = ".nojekyll"  # only its presence matters, so the user's own will do


def check_folder(out: Path) -> None:
    """Refuse at once what is plainly the wrong place, since building takes a while."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, not a folder.")
    if (out / "index.html").exists() and "index.html" not in _read_manifest(out):
        raise _in_the_way(out / "index.html")


def write_site(site: Files, out: Path) -> None:
    """Write the site into a folder, and remove what is left of an earlier build there."""
    earlier = _read_manifest(out)
    wanted = {name: [_hash(data)] for name, data in site.items() if name != _MARKER}
    either = {name: sorted({*earlier.get(name, ()), *wanted.get(name, ())}) for name in earlier | wanted}
    for name, hashes in either.items():
        path = out / name
        is_ours = _has_hash(path, hashes) or (name == single_file.NAME and _is_single_file(path))
        if path.exists() and not is_ours:
            raise _in_the_way(path)

    out.mkdir(parents=True, exist_ok=True)
    _write_manifest(either, out)  # so that the next build knows every file, wherever this one stops
    # The page goes last, so that a site that is being served never names a file that is yet to come.
    for name in sorted(site, key=lambda name: (name == "index.html", not name.startswith("static/"))):
        if not (out / name).exists() or (name in wanted and not _has_hash(out / name, wanted[name])):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            replace_file(out / name, site[name])
    for name in earlier.keys() - site.keys():
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):  # the folder holds something else
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
    _write_manifest(wanted, out)


def check_single_file(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"A browser opens the single file only if its name ends in .html, unlike {path}.")
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file's name, such as {single_file.NAME}.")
    if path.exists() and path.stat().st_size and not _is_single_file(path):
        raise _in_the_way(path)


def write_single_file(page: bytes, path: Path) -> None:
    check_single_file(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, page)


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} has been edited, or is not from an earlier build that kept its hashes, so it was not "
        "replaced. Move it away, or write somewhere else."
    )


def _read_manifest(out: Path) -> Hashes:
    path = out / MANIFEST
    if not path.exists():
        return {}
    with suppress(ValueError, LookupError, TypeError):
        manifest = json.loads(path.read_bytes())
        hashes = {name: list(listed) for name, listed in dict(manifest["sha256"]).items()}
        is_inside = not any(Path(name).anchor or ".." in Path(name).parts for name in hashes)
        if manifest["version"] == _MANIFEST_VERSION and is_inside:
            return hashes
    raise _in_the_way(path)


def _write_manifest(hashes: Hashes, out: Path) -> None:
    manifest = {"version": _MANIFEST_VERSION, "sha256": hashes}
    replace_file(out / MANIFEST, json.dumps(manifest, sort_keys=True).encode())


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()


def _has_hash(path: Path, hashes: list[str]) -> bool:
    return path.is_file() and _hash(path.read_bytes()) in hashes


def _is_single_file(path: Path) -> bool:
    return path.is_file() and single_file.is_unedited(path.read_bytes())
