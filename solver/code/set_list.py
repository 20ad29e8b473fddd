"""Which exercise sets are built in, and the Tool that each needs. Dropping a file into sets/ adds one.

The page starts with this module, so it knows only their names and titles.
"""

import json
import re
from pathlib import Path
from typing import Any
from zipimport import zipimporter

from solver.tool import Tool

CODE_VIEW = "solver.code.views.view:code"
LISTING = "solver/code/set-titles.json"  # in the page's zip, which has no folder of sets to look through


def built_listing(path: str) -> Any:  # noqa: ANN401
    """Some JSON that the build has put beside this module in the page's zip. None anywhere else."""
    loader = __spec__ and __spec__.loader
    return json.loads(loader.get_data(path)) if isinstance(loader, zipimporter) else None


def _titles() -> dict[str, str]:
    """Each set's title by its name, in the order that their docstrings state."""
    if titles := built_listing(LISTING):
        return dict(titles)
    found = []
    for path in Path(__file__).with_name("sets").glob("[a-z]*.py"):
        heading = re.match(r'r?"""(.+)(?s:.*?)\nOrder: (\d+)\n', path.read_text(encoding="utf-8"))
        assert heading, f"{path.name} must start with a docstring that has a title and an Order: line"
        found.append((int(heading[2]), path.stem, heading[1]))
    return {name: title for _, name, title in sorted(found)}


TITLES = _titles()


def set_tool(name: str) -> Tool:
    """The tool for a set that belongs to no puzzle."""
    return Tool(name=name, title=TITLES[name], way=None, package="solver.code", views={"code": CODE_VIEW})
