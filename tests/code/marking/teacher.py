"""A teacher at the Marking page, without a browser."""

import csv
import re
from dataclasses import replace
from functools import cache
from html import unescape
from io import StringIO

from solver.code.judge.subprocesses import lines_for
from solver.code.marking.assignment import ASSIGNMENTS
from solver.job import Job
from tests.tab import Tab

_lines = cache(lines_for)


def lines_once(job):
    """Many pupils here hand in the same code, which need not run again."""
    return _lines(replace(job, fresh=False, subject=""))


class Marker(Tab):
    def __init__(self, saved=None):
        super().__init__("#/marking/solve", saved)

    def drop(self, files):
        pairs = ((name, data if isinstance(data, bytes) else data.encode()) for name, data in files.items())
        return self.act("add", {f"work{place}": file for place, file in enumerate(pairs)})

    def run_jobs(self):
        while self.reply["job"]:
            self.act("ran", ran=lines_once(Job(**self.reply["job"])))
        return self

    def stop(self):
        assert "Stopped" in self.act("stopped").text
        assert self.reply["stale"]
        return self.act("")

    def mark(self):
        return self.act("mark").run_jobs()

    def confirm(self, choice=None):
        """Answer the first question about a task: with the guess, unless told otherwise."""
        form = re.search('<form[^>]*"confirm-task".*?</form>', self.act("").reply["html"])[0]
        subject = re.search('name="subject" value="(.*?)"', form)[1]
        return self.act("confirm-task", subject=subject, value=choice or self.guess_in(form))

    @staticmethod
    def guess_in(html):
        return re.search('value="([^"]*)" selected', html)[1]

    def press(self, label):
        """The button whose name starts so, in the page or else in the dialog that is open."""
        for html in (self.reply["dialog"] or "", self.act("").reply["html"]):
            for attributes, inner in re.findall("<button(.*?)>(.*?)</button>", html):
                found = {name: unescape(text) for name, text in re.findall(r'([\w-]+)="(.*?)"', attributes)}
                if found.get("aria-label", unescape(re.sub("<.*?>", "", inner))).startswith(label):
                    return self.act(found["data-action"], value=found.get("value", ""))
        raise AssertionError(f"There is no button “{label}”.")

    def change(self, action, value):
        """Change a control of the dialog that is open."""
        subject = re.search(f'data-change="{action}" data-subject="(.*?)"', self.reply["dialog"])[1]
        return self.act(action, subject=subject, value=value)

    @property
    def assignment(self):
        return ASSIGNMENTS.decode(self.saved[ASSIGNMENTS.key(self.fields["assignment"])])

    def pupil_key(self, name):
        return next(key for key, pupil in self.assignment.pupils.items() if pupil.name == name)

    def file_key(self, ending):
        return next(key for key, file in self.assignment.files.items() if file.path.endswith(ending))

    def rows(self):
        """The CSV's. The page is as it was afterwards."""
        text = self.act("csv").reply["download"]["text"].removeprefix("\ufeff")
        self.act("")
        return list(csv.DictReader(StringIO(text)))

    def column(self, heading="Pupil"):
        return [row[heading] for row in self.rows()]
