"""What cutting Python into parts saves: the bytes that each view waits for, beside one zip of every view.

The one zip leaves out what is imported only inside a function, such as openpyxl, which could still come late.
Zips are already compressed, so these are the bytes that a host sends.
"""

from statistics import median

from solver.app.tools import VIEWS
from solver.site.python_parts import python_files
from solver.site.vendor import npm_packages
from tools.benchmarks._shared import table


def run() -> str:
    python = python_files(npm_packages() / "pyodide")
    needs = {view: python.needs["/".join(view)] for view in VIEWS}
    sizes = {view: sum(len(python.parts[part]) for part in parts) for view, parts in needs.items()}
    one_zip = sum(len(python.parts[part]) for part in set().union(*needs.values()))
    rows = {
        "the Word Game in Solve": sizes["wordgame", "solve"],
        "the median view": median(sizes.values()),
        "the largest view": max(sizes.values()),
    }
    return table(
        ["Python beyond the session", "In parts", "In one zip"],
        [[title, f"{size / 1e3:.0f} KB", f"{one_zip / 1e3:.0f} KB"] for title, size in rows.items()],
    )
