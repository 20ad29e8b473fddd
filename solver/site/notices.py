"""The site's page of licences and credits."""

import json
from collections.abc import Iterator
from pathlib import Path

from solver.site.vendor import PACKAGE, PAGE
from solver.web.markup import el, render

# Pyodide's npm package has no licence file.
_PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
Our copy of its standard library is trimmed and precompiled.

It contains CPython, copyright 2001 Python Software Foundation, all rights reserved, under the PSF License
Agreement, with the libraries listed beside it at https://docs.python.org/3/license.html
It is built with Emscripten, copyright 2010 the Emscripten authors, under the MIT licence."""
_CENSUS = "The example names are the public-domain first-name lists of the 1990 United States census."
_NOT_SHIPPED = ("ws", "esbuild", "@esbuild/", "@types/")  # they run only under Node


def notices_page(packages: Path, stylesheet: str) -> bytes:
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", "Licences and credits · Letterbench"),
        el("link", rel="icon", href="data:,"),
        el("link", rel="stylesheet", href=stylesheet),
    )
    sections = [[el("h2", title), el("pre.notice", text.strip())] for title, text in _notices(packages)]
    main = el(
        "main", el("h1", "Licences and credits"), el("p", el("a", "Back to the puzzles", href="./")), sections
    )
    return ("<!doctype html>\n" + render(el("html", head, el("body", main), lang="en"))).encode()


def _notices(packages: Path) -> Iterator[tuple[str, str]]:
    yield "Letterbench", _text(PAGE / "LICENSE")
    for notice in sorted(PACKAGE.glob("*/data/notices/*.txt")):
        yield f"Word data: {notice.stem.upper()}", _text(notice)
    yield "Names", _CENSUS
    for path, entry in json.loads(_text(PAGE / "package-lock.json"))["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and not entry.get("dev") and not name.startswith(_NOT_SHIPPED):
            yield f"{name} {entry['version']}", _PYODIDE if name == "pyodide" else _licence(packages / name)


def _licence(package: Path) -> str:
    files = sorted(path for path in package.iterdir() if path.name.upper().startswith(("LICENSE", "LICENCE")))
    if files:
        return _text(files[0])
    return f"Licence: {json.loads(_text(package / 'package.json'))['license']}"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
