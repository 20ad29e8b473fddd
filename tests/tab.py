"""Talking to the page's Python as the page does, without a browser."""

import json
from binascii import crc32
from functools import cache, partial
from html import unescape
from re import sub
from urllib.parse import parse_qsl

from solver.app.session import Session
from solver.code.judge.subprocesses import lines_for
from solver.job import Job
from solver.site.data import data_files
from solver.store import TAB


@cache
def _site_files():
    return data_files()


def read_data(name):
    """A data file as the site serves it. Definitions exist only there."""
    return _site_files()[name]


def ask(session, tool, mode="solve", uploads=None, **request):
    """A reply, handing over data files as the page would. `uploads` has a file's name and bytes by field."""
    files = (uploads or {}).items()
    described = {
        field: {"id": f"{name} {crc32(data)}", "name": name, "size": len(data)}
        for field, (name, data) in files
    }
    message = json.dumps({"tool": tool, "mode": mode, "uploads": described, **request})
    readers = [partial(bytes, data) for _, (_, data) in files]
    while "needs" in (reply := json.loads(session.ask(message, readers))):
        session.provide(reply["needs"], read_data(reply["needs"]))
    return reply


class Tab:
    """An address, a clock and a browser's storage, kept up to date with each reply."""

    # One for all tabs, since it holds the lexicon.
    _session = Session(progress=lambda _fraction: None)

    def __init__(self, address, saved=None):
        self.saved = dict(saved or {})
        self.saved_in_tab = {}
        self.now, self.today = 1_800_000_000.0, "2027-01-15"
        self.open(address)

    def open(self, address):
        path, _, query = address.removeprefix("#/").partition("?")
        self.running = None  # leaving an address ends its job
        self.tool, self.mode = path.split("/")
        self.fields = dict(parse_qsl(query))
        return self.act("")

    def act(self, action, uploads=None, ran=(), **inputs):
        entries = self.saved | self.saved_in_tab
        for key, text in entries.items():
            self._session.remember(key, text)
        request = {"fields": self.fields, "action": action, "inputs": inputs, "uploads": uploads or {}}
        moment = {"now": self.now, "today": self.today, "site": "https://host/"}
        running = self._running_for(action, ran)
        self.reply = reply = ask(self._session, self.tool, self.mode, **request, **moment, running=running)
        for key in entries:
            self._session.remember(key, None)
        assert "fault" not in reply
        self._follow_job(action, running)
        entries = _changed(entries, reply["save"])
        self.saved = {key: text for key, text in entries.items() if not key.startswith(TAB)}
        self.saved_in_tab = {key: text for key, text in entries.items() if key.startswith(TAB)}
        self.fields = _changed(self.fields, reply["fields"])
        self.text = " ".join(unescape(sub("<[^>]*>", " ", reply["html"] or "")).split())
        self.error = reply["error"] and reply["error"]["message"]
        return self.open(reply["go"]) if reply["go"] else self

    def run_jobs(self):
        """Run each job that the view asks for, in a child process where the page has its sandbox."""
        while self.reply["job"]:
            self.act("ran", ran=lines_for(Job(**self.reply["job"])))
        return self

    def _running_for(self, action, lines):
        """As static/js/code/jobs.js describes it."""
        if not self.running or action == "stopped":
            return None
        return self.running | {"results": [*self.running["results"], lines] if action == "ran" else []}

    def _follow_job(self, action, sent):
        if job := self.reply["job"]:
            results = sent["results"] if sent and sent["subject"] == job["subject"] else []
            self.running = {"subject": job["subject"], "stage": job["stage"], "results": results}
        elif action in ("ran", "stopped"):
            self.running = None

    def guess(self, *guesses):
        for guess in guesses:
            self.act("guess", guess=guess)
        return self

    def import_file(self, data):
        return self.act("import", {"export": ("saved.json", data)})


def _changed(entries, changes):
    return {key: text for key, text in (entries | changes).items() if text is not None}
