"""Code: Check of a whole program, and saving as it is typed, in the real page in full Chromium.

The program is each puzzle's model answer. The wrong one has a slip in it, and is timed once, with its
shrinking and its search for known mistakes. The clock runs from the click on Check until the verdict is in
the page. Every press gets a new interpreter, which the page starts ahead, so each press comes after a pause.
A line typed at the console is timed from Enter until the program waits again.
A keystroke's clock runs until its save has been answered and painted; the editor shows it long before.
This is elapsed time, so it needs a quiet machine.
"""

from statistics import median

from playwright.sync_api import Page

from solver.code.sets import built_in
from tools.benchmarks._browser import browser_page, site, time_key
from tools.benchmarks._shared import milliseconds, table
from tools.harness.coder import Coder
from tools.harness.driver import App

ROUNDS = 5
_PAUSE_MS = 5000
# A change to each model answer that is no known mistake, so that every combination of those is tried.
_SLIPS = {
    "wordgame": ("sorted(found)", "sorted(found, key=lambda word: word[::-1])"),
    "scrambled": ("max(values)", "max(values) % 50"),
    "names": ("value * place", "value * min(place, 3)"),
}
_TIME_CHECK = """() => new Promise((resolve) => {
  const start = performance.now();
  const look = () => {
    if (!document.querySelector("#result:not(.outdated) .verdict")) return;
    document.removeEventListener("answer", look);
    resolve(performance.now() - start);
  };
  document.addEventListener("answer", look);
  document.getElementById("check").click();
})"""
_GAME = """words = set(open("words.txt").read().split())
while True:
    print(input("Word? ") in words)"""
_TIME_LINE = """() => new Promise((resolve) => {
  const start = performance.now();
  const look = () => {
    if (document.getElementById("stop")) return;
    document.removeEventListener("answer", look);
    resolve(performance.now() - start);
  };
  document.addEventListener("answer", look);
  Object.assign(document.getElementById("console-line"), { value: "stop" }).form.requestSubmit();
})"""


def run() -> str:
    rows = []
    with browser_page(site()) as page:
        pupil = Coder(App(page, page.url).settled())
        for name, (right, wrong) in _SLIPS.items():
            exercises = built_in(name)
            task = exercises.main_task
            pupil.app.open(f"#/{name}/code?task={task.name}")
            pupil.write(task.model).press("Check").is_told("Passed")
            checks = [_time_check(page, pupil, "Passed") for _ in range(ROUNDS)]
            pupil.editor.focus()
            keys = [time_key(page, key) for key in "# a comment that is typed"]
            pupil.write(task.model.replace(right, wrong))
            diagnosis = _time_check(page, pupil, "Wrong answer")
            times = map(milliseconds, [median(checks), max(checks), diagnosis, median(keys)])
            rows.append([exercises.title, *times])
        pupil.app.open("#/scratch/code")
        pupil.write(_GAME).press("Run").is_told("Waiting")
        line = milliseconds(median(_time_line(page) for _ in range(ROUNDS)))
    headings = [
        "Puzzle",
        "Check, median",
        "Slowest",
        "A wrong program",
        "A keystroke saved, median",
    ]
    return f"{table(headings, rows)}\n\nA line typed to a program that reads words.txt, median: {line}"


def _time_line(page: Page) -> float:
    page.wait_for_timeout(_PAUSE_MS)
    return float(page.evaluate(_TIME_LINE))


def _time_check(page: Page, pupil: Coder, verdict: str) -> float:
    page.wait_for_timeout(_PAUSE_MS)
    elapsed = float(page.evaluate(_TIME_CHECK))
    pupil.is_told(verdict)
    return elapsed
