"""The page's JavaScript and styles, bundled."""

import json
from dataclasses import dataclass
from pathlib import Path

from solver.fetched import PACKAGE, PAGE, Files, digest_files, made_once, read_files
from solver.site.vendor import run_node_tool

# Scripts that run in a worker. Each becomes one file of the same name, with all that it imports.
_WORKERS = [
    "runtime/interpreter.js",
    "code/sandbox-worker.js",
]
# The style sheets of all that can show before Python has started: the frame, the forms, the worked examples
# and the pages of prose. The first screen waits for these, and for each that is named after a puzzle's
# folder. Any other sheet comes beside Python.
_FIRST_SHEETS = ["base", "widgets", "home", "teachers", "sheets", "class-list"]


@dataclass(frozen=True)
class Scripts:
    page: Files  # guard.js, compile.js, start.js, main.js, what they share, and a chunk for each `import()`
    at_start: list[str]  # those of them that the page starts with
    workers: Files
    in_one_piece: bytes  # main.js with its chunks, for the single file
    first_styles: bytes
    later_styles: bytes


def bundled_scripts(packages: Path) -> Scripts:
    here, sources, styles = Path(__file__).parent, PAGE / "static/js", _styles()
    recipe = read_files(sources, "**/*") | read_files(PAGE, "package-lock.json")
    recipe |= read_files(here, "bundle.mjs") | read_files(here, "scripts.py") | styles

    def bundle(folder: Path) -> None:
        for name, sheet in styles.items():
            (folder / name).write_bytes(sheet)
        run_node_tool("node", here / "bundle.mjs", packages, sources, *_WORKERS, folder=folder)

    folder = made_once("scripts", digest_files(recipe), "Bundling the scripts", bundle)
    main = json.loads((folder / "outputs.json").read_bytes())["page/main.js"]
    shared = [entry["path"] for entry in main["imports"] if entry["kind"] == "import-statement"]
    return Scripts(
        page=read_files(folder / "page", "*"),
        at_start=["compile.js", "start.js", *(path.removeprefix("page/") for path in shared), "main.js"],
        workers=read_files(folder / "workers", "*"),
        in_one_piece=(folder / "single/main.js").read_bytes(),
        first_styles=(folder / "first.css").read_bytes(),
        later_styles=(folder / "later.css").read_bytes(),
    )


def _styles() -> dict[str, bytes]:
    files = read_files(PAGE / "static", "css/*.css") | read_files(PACKAGE, "app/**/*.css")
    sheets = {Path(path).stem: sheet for path, sheet in files.items()}
    of_puzzles = [name for name in sorted(sheets) if (PACKAGE / "puzzles" / name).is_dir()]
    first = [sheets.pop(name) for name in _FIRST_SHEETS + of_puzzles]
    return {"first.css": b"\n".join(first), "later.css": b"\n".join(sheets.values())}
