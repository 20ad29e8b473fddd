"""The site's page of licences and credits. Whatever is shipped must come with the text of its licence."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from solver.errors import InputError
from solver.fetched import PACKAGE, PAGE, Files, read_files
from solver.web.markup import el, render

Notice = tuple[str, str]  # a title and a text

# Texts for packages that come without any, in a folder for each: NAME-VERSION. An upgrade must check them.
_SUPPLIED = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_CENSUS = "The example names are the public-domain first-name lists of the 1990 United States census."
_NOT_SHIPPED = re.compile(r"ws|esbuild|@esbuild/.*|@types/.*")  # they run only under Node


def notices_page(packages: Path, wheels: Files, stylesheet: str) -> bytes:
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", "Licences and credits · Letterbench"),
        el("link", rel="icon", href="data:,"),
        el("link", rel="stylesheet", href=stylesheet),
    )
    lock = json.loads((PAGE / "package-lock.json").read_bytes())["packages"]
    titles = defaultdict(list)  # many packages share one text
    for title, text in [*_own_notices(), *npm_notices(packages, lock), *wheel_notices(wheels)]:
        titles[text.strip("\n")].append(title)
    sections = [
        el("details", el("summary", ", ".join(names)), el("pre.notice", text))
        for text, names in titles.items()
    ]
    back = el("p", el("a", "Back to the puzzles", href="./"))
    main = el("main", el("h1", "Licences and credits"), back, sections)
    return ("<!doctype html>\n" + render(el("html", head, el("body", main), lang="en"))).encode()


def _own_notices() -> Iterator[Notice]:
    yield "Letterbench", _text((PAGE / "LICENSE").read_bytes())
    for notice in sorted(PACKAGE.glob("**/data/notices/*.txt")):
        yield f"Word data: {notice.stem.upper()}", _text(notice.read_bytes())
    yield "Names", _CENSUS


def npm_notices(packages: Path, lock: dict[str, dict[str, object]]) -> Iterator[Notice]:
    for path, entry in lock.items():
        name = path.rpartition("node_modules/")[2]
        if name and not entry.get("dev") and not _NOT_SHIPPED.fullmatch(name):
            files = (packages.parent / path).iterdir()
            found = [file.read_bytes() for file in sorted(files) if _is_licence(file) and file.is_file()]
            yield from _notices_of(name, str(entry["version"]), found)


def wheel_notices(wheels: Files) -> Iterator[Notice]:
    for folder in sorted({path.partition("/")[0] for path in wheels if ".dist-info/" in path}):
        name, _, version = folder.removesuffix(".dist-info").partition("-")
        inside = [path for path in wheels if path.startswith(f"{folder}/")]
        found = [wheels[path] for path in inside if _is_licence(PurePosixPath(path))]
        yield from _notices_of(name, version, found)


def _notices_of(name: str, version: str, found: list[bytes]) -> list[Notice]:
    title, folder = f"{name} {version}", f"{name.rpartition('/')[2]}-{version}"
    if found:
        return [(title, "\n\n".join(map(_text, found)))]
    supplied = read_files(_SUPPLIED / folder, "*.txt")
    if not supplied:
        raise InputError(f"{title} has no licence file. Put its text in solver/site/licences/{folder}/.")
    return [(f"{title}: {file.removesuffix('.txt')}", _text(text)) for file, text in supplied.items()]


def _is_licence(file: Path | PurePosixPath) -> bool:
    return bool(_LICENCE_FILE.match(file.name))


def _text(data: bytes) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
