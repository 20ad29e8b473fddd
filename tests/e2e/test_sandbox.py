"""Nothing that a pupil writes can hurt. test_browsers.py tries the walls in Firefox and WebKit too."""

import pytest
from playwright.sync_api import expect

from tests.code.marking.classwork import LETTER
from tests.e2e.walls import check_walls, listen
from tools.harness.coder import Coder
from tools.harness.driver import LAPTOP, PATIENCE_MS, App
from tools.harness.host import Host

TASK = "#/names/code?task=letter"
PROGRAM = "#/names/code?task=program"
# Counts the jobs, and keeps the workers that have been given one and not been ended.
WATCH_JOBS = """
Object.assign(globalThis, { jobs: 0, used: new Set() });
new MutationObserver(() => {
  const worker = document.getElementById("sandbox")?.contentWindow.Worker.prototype;
  if (!worker || worker.isWatched) return;
  const { postMessage, terminate } = worker;
  worker.isWatched = true;
  worker.postMessage = function (message) {
    if (message.text) jobs += 1, used.add(this);
    postMessage.call(this, message);
  };
  worker.terminate = function () { used.delete(this); terminate.call(this); };
}).observe(document, { childList: true, subtree: true });
"""
EMIT = """import sys
frame = sys._getframe()
while "emit" not in frame.f_locals:
    frame = frame.f_back
while True:
    frame.f_locals["emit"]("{}")
"""
WHOLE_LIBRARY = """import doctest, fractions, pprint, random, sqlite3, statistics, tomllib, unittest.mock
print(statistics.mean([fractions.Fraction(1, 3), 1]), "Ж".encode("cp866"), random.choice.__doc__[:6])
"""
AS_PUBLISHED = """import decimal, logging, os, pathlib, time
os.system("clear")
logging.warning("starting")
names = sorted(eval(f"[{pathlib.Path('data/22.txt').read_text()}]"))
total = sum(place * (ord(c) - 64) for place, name in enumerate(names, 1) for c in name)
print("Total:", decimal.Decimal(total) + 0, "in", time.process_time(), "s")
decimal.getcontext().prec = 1
print("Press Enter"), input()
"""
REACH_OUT = """import js, socket, urllib.request
from pyodide.code import run_js
from pyodide.http import open_url
for attempt in [
    lambda: js.indexedDB, lambda: js.fetch(URL), lambda: run_js("1"), lambda: open_url(URL),
    lambda: js.constructor.constructor("return self")(), lambda: urllib.request.urlopen(URL, timeout=1),
]:
    try:
        attempt()
        print("open", end=" ")
    except Exception:
        print("shut", end=" ")
"""


@pytest.fixture(scope="module")
def tab(browser, host):
    with browser.new_context(**LAPTOP, service_workers="block") as context:
        context.add_init_script(WATCH_JOBS)
        yield App(context.new_page(), host.url)


@pytest.fixture
def pupil(tab):
    return Coder(tab.open(PROGRAM))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("while True:\n    print('again' * 9)", "printed far too much"),
        ("def down(n):\n    return down(n + 1)\ndown(0)", "calls itself too many times"),
        (
            "from functools import cache\n@cache\ndef f(n):\n    return f(n + 1)\nf(0)",
            "calls itself too many",
        ),
        ("rows = []\nwhile True:\n    rows.append('x' * 10**7)", "ran out of memory"),
        ("while True:\n    open('big', 'ab').write(bytes(10**7))", "No space left"),
        ("import os\nos.abort()", "stopped by force"),
    ],
    ids=["printing", "recursion", "cached recursion", "memory", "files", "crash"],
)
def test_a_runaway_ends_in_a_plain_message_with_the_code_intact(pupil, code, message):
    pupil.write(code).press("Run").is_told(message).has(code)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "while True:\n    try:\n        pass\n    except:\n        pass",
            "still running when its time ran out",
        ),
        ("print(sum(range(10**12)))", "stopped by force"),
    ],
    ids=["loop", "sum"],
)
def test_what_never_ends_is_ended(pupil, code, message):
    pupil.write(code).press("Check").is_told(message).has(code)
    pupil.write("print(6 * 7)").press("Run").is_told("42")


def test_a_program_passes_as_its_author_wrote_it(pupil):
    pupil.write(AS_PUBLISHED).press("Check").is_told("with a remark").is_told("data/22.txt")
    pupil.write("import turtle").press("Check").is_told("comes with Python")


def test_code_that_forges_reports_without_end_is_ended(pupil):
    pupil.write(EMIT).press("Run").is_told("Finished")


def test_each_press_has_a_clean_interpreter_with_the_whole_library(pupil):
    code = "import math, random\nprint('turn', TURN, math.e > 2, random.random())\nmath.e = 0"
    printed = set()
    for turn in "12":
        pupil.write(code.replace("TURN", turn)).press("Run").is_told(f"turn {turn} True")
        printed.add(pupil.app.page.locator(".code-screen").inner_text().split()[-1])
    assert len(printed) == 2
    pupil.write(WHOLE_LIBRARY).press("Run").is_told(r"2/3 b'\x86' Choose")


def test_stop_a_second_press_and_leaving_each_end_the_worker(pupil):
    page = pupil.app.page

    for end_it in [
        lambda: pupil.press("Stop").is_told("Stopped"),
        lambda: pupil.write("print('second')").press("Run").is_told("second"),
        lambda: pupil.app.open("#/scrambled/solve"),
    ]:
        pupil.write("print(10**10**9)").press("Run")
        page.wait_for_function("() => used.size", timeout=PATIENCE_MS)
        end_it()
        assert page.evaluate("used.size") == 0


def test_code_reaches_no_saved_data_and_no_host(pupil, host):
    page = pupil.app.page
    with Host({"/": {}}) as other:
        url, heard = listen(other)
        pupil.write(REACH_OUT.replace("URL", repr(url))).press("Run").is_told(" ".join(["shut"] * 6))
        assert heard == []
    check_walls(page.evaluate, host)
    with pytest.raises(AssertionError, match="/leak"):  # the page's own policy would not be enough
        check_walls(page.evaluate, host, maker="window")


def test_it_loads_on_demand_runs_nothing_unasked_and_recovers_from_a_failed_download(site, new_app):
    with Host({"/": site}) as host:
        host.faults = {"sandbox-library.zip": lambda handler, _: handler.send_error(404)}
        app = new_app(url=host.url)
        app.page.add_init_script(WATCH_JOBS)
        app.open("#/names/solve")
        assert not [path for path, _ in host.sent if "sandbox" in path or "editor" in path]

        pupil = Coder(app.open(TASK)).write(LETTER).press("Check")
        expect(app.alert).to_contain_text("sandbox-library.zip")
        expect(app.page.locator("#stop")).to_have_count(0)
        host.faults = {}
        pupil.press("Retry").is_told("Passed")
        app.problems.clear()

        app.open(f"{TASK}&step=1&action=check&code=print(1)").reload()
        pupil.has(LETTER).press("Run").is_told("Returned")
        assert app.page.evaluate("jobs") == 1
