"""Write the whole static site, ready for any host and any sub-path.

The first run fetches the pinned PyScript and Pyodide, which needs Node 20 or later.

example:
  letterbench build --out site
"""

import argparse
import shutil
import sys
from pathlib import Path

from solver.errors import InputError
from solver.site.assemble import HASHED_FOLDER, assemble


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        required=True,
        type=Path,
        metavar="DIR",
        help="the folder to write; an earlier build is replaced",
    )


def run(args: argparse.Namespace) -> None:
    out: Path = args.out
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, not a folder.")
    if (out / "index.html").exists() and not (out / "offline-worker.js").exists():
        raise InputError(
            f"{out} holds an index.html that is not from an earlier build. Choose another folder."
        )
    site = assemble(offline=True)
    for folder in out.glob("static/*"):
        if HASHED_FOLDER.fullmatch(folder.name):
            shutil.rmtree(folder)
    for name, data in site.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    print(f"Wrote {len(site)} files to {out}.", file=sys.stderr)
