"""Slow machine: the verdicts on a mixed set of programs in the real page, at full speed and at a fifth of it.

For the slow round, the browser's page processes are paused for four fifths of every 50 ms, since Chromium's
own throttling does not reach workers. It takes about two minutes.
"""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from threading import Event, Thread

from playwright.sync_api import Page

from tools.benchmarks._browser import browser_page, site
from tools.benchmarks._shared import table
from tools.harness.coder import Coder
from tools.harness.driver import App

_RUNNING, _PAUSED = 0.01, 0.04  # seconds
_PATIENCE_MS = 600_000
_READ = "names = open('names.txt').read().replace('\"', '').split(',')\n"
_BUBBLE = """for end in reversed(range(len(names))):
    for i in range(end):
        if names[i] > names[i + 1]:
            names[i], names[i + 1] = names[i + 1], names[i]
"""
_PRINT = "print(sum(place * (ord(c) - 64) for place, name in enumerate(names, 1) for c in name))"
_ORDERS = """from itertools import permutations
letters, words = input(), set(open("words.txt").read().split())
orders = ("".join(order) for size in range(4, 13) for order in permutations(letters, size))
print(*sorted(words.intersection(orders)), sep="\\n")
"""
PROGRAMS = {
    "Bubble sort": ("names/code?task=program", _READ + _BUBBLE + _PRINT),
    "Not sorted": ("names/code?task=program", _READ + _PRINT),
    "Endless loop": ("names/code?task=program", "while True: pass"),
    "Every order, of 8 letters": ("wordgame/code?task=program", _ORDERS),
    "Every order, of 12 letters": ("wordgame/code?task=fast", _ORDERS),
}


def run() -> str:
    rows = []
    with browser_page(site()) as page:
        pupil = Coder(App(page, page.url).settled())
        for name, (address, source) in PROGRAMS.items():
            row = [name]
            for speed in (nullcontext(), _at_a_fifth(page)):
                pupil.app.open(f"#/{address}")
                pupil.write(f"{source}\n# {len(row)}")  # a change, so that the last verdict is outdated
                with speed:
                    row += _check(pupil)
            rows.append(row)
    return table(["Program", "At full speed", "Time", "At a fifth", "Time"], rows)


def _check(pupil: Coder) -> list[str]:
    began, page = time.perf_counter(), pupil.app.page
    page.locator("#check").click()
    headline = page.locator("#result:not(.outdated) .verdict-headline").inner_text(timeout=_PATIENCE_MS)
    return [headline, f"{time.perf_counter() - began:.0f} s"]


@contextmanager
def _at_a_fifth(page: Page) -> Iterator[None]:
    browser, finished = page.context.browser, Event()
    assert browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]

    def hold_back() -> None:
        while not finished.is_set():
            for number, seconds in [(signal.SIGSTOP, _PAUSED), (signal.SIGCONT, _RUNNING)]:
                for process in processes:
                    if process["type"] == "renderer":
                        with suppress(ProcessLookupError):
                            os.kill(process["id"], number)
                time.sleep(seconds)

    thread = Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
