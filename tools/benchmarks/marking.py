"""Marking: how our own work grows with a class, and a class of 30 in the real page in full Chromium.

Growth is the CPU time, in CPython, of dropping a zip with a program for each pupil, confirming its task,
marking it and making the CSV: every request that the page would send. The programs differ by a comment, and a
third are wrong. The sandbox's answers are recorded beforehand and replayed, so no pupil's code is timed.

The class of 30 is elapsed time from the press on Mark to the last result, with a new interpreter for each
pupil. It needs a quiet machine. So does the start of another page, beside the largest assignment and without.
"""

import json
import re
import time
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import expect

from solver.app.session import Session
from solver.code.judge.subprocesses import lines_for
from solver.job import Job
from tools.benchmarks._browser import browser_page, site
from tools.benchmarks._shared import BenchmarkError, milliseconds, table, timed
from tools.harness.driver import App

SIZES = (100, 1000)
CLASS_SIZE = 30
_PATIENCE_MS = 900_000
_RIGHT = """\
names = sorted(open("names.txt").read().replace('"', "").split(","))
print(sum(place * sum(ord(c) - 64 for c in name) for place, name in enumerate(names, 1)))
"""
_WRONG = _RIGHT.replace("names, 1", "names")
_STOP = """() => new Promise((resolve) => {
  const began = performance.now();
  document.addEventListener("answer", () => {
    if (!document.querySelector("[data-stop]")) resolve(performance.now() - began);
  });
  document.querySelector("[data-stop]").click();
})"""
_PUPILS_COMMENT = re.compile(r"# pupil \d+")


def run() -> str:
    recorded: dict[str, list[str]] = {}
    _Teacher(recorded).mark(3)
    rows, times = [], []
    for size in SIZES:
        teacher = _Teacher(recorded)
        times.append(timed(teacher.mark, size)[0])
        sent = [f"{teacher.html / 1e6:.2f} MB", f"{teacher.written / 1e6:.2f} MB"]
        rows.append([f"{size:,}", milliseconds(times[-1]), *sent])
    ratio = times[-1] / times[0]
    growth = f"Ten times the files take {ratio:.1f} times the time."
    own_work = table(["Files", "Our own work", "HTML", "Written to storage"], rows)
    return "\n\n".join([own_work, growth, _in_the_page(teacher.export())])


def _download(size: int) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for number in range(size):
            path = f"Pupil {number}_{number + 100}_assignsubmission_file_/main.py"
            archive.writestr(path, f"{_RIGHT if number % 3 else _WRONG}# pupil {number}\n")
    return packed.getvalue()


def _passes(size: int) -> str:
    return f"{size - len(range(0, size, 3)):,} of {size:,} answers passed"


class _Teacher:
    """It sends Marking what the page would."""

    def __init__(self, recorded: dict[str, list[str]]) -> None:
        self._session, self._recorded = Session(progress=lambda _fraction: None), recorded
        self._fields: dict[str, str] = {}
        self.html = self.written = 0

    def mark(self, size: int) -> None:
        data = _download(size)
        reply = self._ask("add", data, uploads={"work": {"id": "1", "name": "9A.zip", "size": len(data)}})
        [subject] = re.findall('name="subject" value="(.*?)"', reply["html"])
        self._ask("confirm-task", inputs={"subject": subject, "value": "names/program"})
        reply, subject, sent = self._ask("mark"), "", 0
        while job := reply["job"]:
            sent, subject = sent + 1 if job["subject"] == subject else 0, job["subject"]
            running = {"subject": subject, "stage": "", "results": [self._lines(job)], "left_out": sent}
            reply = self._ask("ran", running=running)
        if _passes(size) not in reply["say"]:
            raise BenchmarkError(f"The marks are wrong: {reply['say']}")
        self._ask("csv")

    def export(self) -> bytes:
        return str(self._ask("export", tool="saved")["download"]["text"]).encode()

    def _lines(self, job: Mapping[str, Any]) -> list[str]:
        key = _PUPILS_COMMENT.sub("", job["text"])
        if key not in self._recorded:
            self._recorded[key] = lines_for(Job(**job))
        return self._recorded[key]

    def _ask(self, action: str, upload: bytes = b"", **more: object) -> dict[str, Any]:
        request = {"tool": "marking", "mode": "solve", "fields": self._fields, "action": action} | more
        reply: dict[str, Any] = json.loads(
            self._session.ask(json.dumps(request), [upload.__bytes__] * bool(upload))
        )
        self._fields |= {name: text for name, text in reply["fields"].items() if text}
        for key, text in reply["save"].items():
            self._session.remember(key, text)
            self.written += len(text or "")
        self.html += len(reply["html"] or "")
        return reply


def _in_the_page(export: bytes) -> str:
    with browser_page(site(), "#/marking/solve") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        began = time.perf_counter()
        app.upload("work", "9A.zip", _download(CLASS_SIZE)).press("Confirm")
        reading = _since(began)
        began = time.perf_counter()
        app.press(f"Mark {CLASS_SIZE} answers")
        expect(app.answer).to_contain_text(_passes(CLASS_SIZE), timeout=_PATIENCE_MS)
        marking = _since(began)
        without = _start_of_another_page(app)
        app.open("#/saved/solve").upload("export", "saved.json", export)
        expect(app.answer).to_contain_text("1 added")
        rows = [
            [f"Dropping a class of {CLASS_SIZE}, and confirming its task", milliseconds(reading)],
            ["Marking it", milliseconds(marking)],
            ["Starting another page", milliseconds(without)],
            [f"The same, with {SIZES[-1]:,} pupils' marks kept", milliseconds(_start_of_another_page(app))],
        ]
        answered, drawn = map(milliseconds, _stopping(app))
        rows += [["Stop in that assignment, until it says so", answered], ["Until its table is back", drawn]]
    return table(["In the page", "Time"], rows)


def _stopping(app: App) -> tuple[float, float]:
    largest = app.open("#/marking/solve").answer.get_by_role("listitem").filter(has_text=f"{SIZES[-1]:,}")
    largest.get_by_role("link").click()
    app.press("Mark all again")
    expect(app.answer).to_contain_text(f"3 of {SIZES[-1]:,}", timeout=_PATIENCE_MS)
    began = time.perf_counter()
    answered = app.page.evaluate(_STOP)
    app.answer.locator("table").wait_for()
    return answered, _since(began)


def _start_of_another_page(app: App) -> float:
    """The quickest of three reloads."""
    app.open("#/scrambled/solve?target=a-e&bank=zyx")
    times = []
    for _ in range(3):
        began = time.perf_counter()
        app.reload()
        times.append(_since(began))
    return min(times)


def _since(began: float) -> float:
    return (time.perf_counter() - began) * 1000
