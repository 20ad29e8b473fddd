"""The slowest set of worksheets, in the page: easy Spelling Bees for 40 pupils, 12 each.

The clock runs from the key that turns 4 pupils into 40 until the new sheets are painted.
"""

from statistics import median

from solver.web.protocol import address
from tools.benchmarks._browser import browser_page, site, time_key
from tools.benchmarks._shared import milliseconds, table
from tools.harness.driver import App

LARGEST = {"puzzle": "wordgame", "rules": "bee", "difficulty": "easy", "pupils": "4", "count": "12"}
SETS = 3


def run() -> str:
    times = []
    with browser_page(site(), "#/worksheet/solve") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        for number in range(1, SETS + 1):
            app.open(address("worksheet", "solve", {**LARGEST, "set": str(number)}))
            app.field("pupils").press("End")
            times.append(time_key(page, "0"))
    row = ["Bee, easy, 40 pupils, 12 each", milliseconds(median(times)), milliseconds(max(times))]
    return table(["Worksheets", "Median", "Slowest"], [row])
