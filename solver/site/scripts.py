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


@dataclass(frozen=True)
class Scripts:
    page: Files  # guard.js, start.js, main.js, what they share, and a chunk for each `import()`
    at_start: list[str]  # those of them that the page starts with
    workers: Files
    in_one_piece: bytes  # main.js with its chunks, for the single file
    styles: bytes


def bundled_scripts(packages: Path) -> Scripts:
    here, sources = Path(__file__).parent, PAGE / "static/js"
    recipe = read_files(sources, "**/*") | read_files(PAGE, "package-lock.json")
    recipe |= read_files(here, "bundle.mjs") | read_files(here, "scripts.py") | {"styles.css": _styles()}

    def bundle(folder: Path) -> None:
        (folder / "styles.css").write_bytes(recipe["styles.css"])
        run_node_tool("node", here / "bundle.mjs", packages, sources, *_WORKERS, folder=folder)

    folder = made_once("scripts", digest_files(recipe), "Bundling the scripts", bundle)
    main = json.loads((folder / "outputs.json").read_bytes())["page/main.js"]
    shared = [entry["path"] for entry in main["imports"] if entry["kind"] == "import-statement"]
    return Scripts(
        page=read_files(folder / "page", "*"),
        at_start=["start.js", *(path.removeprefix("page/") for path in shared), "main.js"],
        workers=read_files(folder / "workers", "*"),
        in_one_piece=(folder / "single/main.js").read_bytes(),
        styles=(folder / "styles.css").read_bytes(),
    )


def _styles() -> bytes:
    sheets = read_files(PAGE / "static", "css/*.css") | read_files(PACKAGE, "app/**/*.css")
    first = [sheets.pop("css/base.css"), sheets.pop("css/widgets.css")]
    return b"\n".join([*first, *sheets.values()])
