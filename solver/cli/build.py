"""Write the whole static site, ready for any host and any sub-path, or the whole product as one file.

The first run fetches the pinned PyScript and Pyodide, which needs Node 20 or later.

examples:
  letterbench build --out site
  letterbench build --single letterbench.html
"""

import argparse
import re
import sys
from pathlib import Path

from solver.errors import InputError
from solver.site.assemble import assemble
from solver.site.output import check_folder, check_single_file, write_single_file, write_site
from solver.site.single_file import NAME, single_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="the folder to write; only an earlier build is replaced"
    )
    parser.add_argument(
        "--single", type=Path, metavar="FILE", help="one HTML file that opens from a disk, with no network"
    )
    parser.add_argument(
        "--address",
        type=_web_address,
        metavar="URL",
        help="where the site is published, for link previews and for links made in the single file",
    )
    parser.add_argument("--repository", type=_web_address, metavar="URL", help="where the source is")


def run(args: argparse.Namespace) -> None:
    if not args.out and not args.single:
        raise InputError("Say what to write: --out DIR for a site, or --single FILE for one file.")
    if args.single:
        check_single_file(args.single)
    if args.out:
        check_folder(args.out)
    address = f"{args.address}/" if args.address else ""
    site = assemble(offline=True, address=address, repository=args.repository or "")
    page = single_file(site)
    if args.out:
        write_site(site | {NAME: page}, args.out)
        print(f"Wrote the site to {args.out}.", file=sys.stderr)
    if args.single:
        write_single_file(page, args.single)
        print(f"Wrote {args.single} ({len(page) / 1e6:.1f} MB).", file=sys.stderr)


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s\"<>#?]+", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/puzzles/")
    return text.removesuffix("index.html").rstrip("/")
