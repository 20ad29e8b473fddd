"""A pupil's presses, through the session as the page sends them."""

import json
from base64 import b64decode
from html import unescape
from io import BytesIO
from pathlib import Path
from re import findall, search
from zipfile import ZipFile

import pytest

from solver.app.tools import TOOLS
from solver.code.judge.hand_in import read_hand_in
from solver.code.judge.jobs import MAX_SOURCE
from solver.code.judge.subprocesses import lines_for
from solver.code.saved import SAVED_CODE, SavedCode
from solver.job import Job
from tests.code.judging import EXERCISE_SETS
from tests.tab import Tab

NAMES = EXERCISE_SETS["names"]
KEY = "code:names/letter"
RIGHT = "def letter_value(letter):\n    return ord(letter) - 64\n"
FROM_ZERO = RIGHT.replace("64", "65")
EXPORT = (Path(__file__).parent / "saved-code-1.json").read_bytes()


class Pupil(Tab):
    def __init__(self, task="letter", tool="names", saved=None, query=""):
        super().__init__(f"#/{tool}/code?task={task}{query}", saved)

    @property
    def html(self):
        return self.reply["html"]

    @property
    def code(self):
        return unescape(search(r'data-code="([^"]*)"', self.html)[1])

    @property
    def boxes(self):
        return {name: unescape(text) for name, text in findall(r'data-box="(.*?)".*?>\n([^<]*)<', self.html)}

    @property
    def result(self):
        return search("Step through Check (.*) Hand in", self.text)[1]

    def type(self, code):
        self.now += 1
        return self.act("edit", task=self.fields["task"], before=self.code, code=code)

    def fill(self, box, text):
        return self.act("edit", task=self.fields["task"], **{box: text})

    def press(self, action, value=""):
        return self.act(action, value=value).run_jobs()

    def open_file(self, name, data):
        return self.act("open", {"own-file": (name, data)})


def passed(code, **more):
    return SAVED_CODE.encode(SavedCode(code, 1.0, code, **more))


@pytest.mark.parametrize("tool", EXERCISE_SETS)
def test_every_task_opens_on_its_starter_with_no_answer_no_save_and_no_run(tool):
    assert list(TOOLS[tool].views) in (["solve", "play", "explain", "code"], ["code"])
    for task in EXERCISE_SETS[tool].tasks:
        pupil = Pupil(task.name, tool)
        assert pupil.code == task.starter
        assert task.title in pupil.text
        assert bool(pupil.boxes) == any(case.call or case.files for case, _ in task.examples)
        assert "model answer" not in pupil.text
        assert (pupil.saved, pupil.reply["job"]) == ({}, None)


def test_with_no_task_named_it_opens_the_first_that_has_not_passed():
    assert Tab("#/names/code").fields == {"task": "letter"}
    assert Tab("#/names/code", {KEY: passed(RIGHT)}).fields == {"task": "name"}


def test_an_unknown_task_is_refused_by_name():
    pupil = Pupil()
    pupil.fields["task"] = "nope"
    assert "Choose letter, name" in pupil.act("").error


def test_from_a_named_mistake_to_a_pass_the_model_answer_and_the_next_task():
    pupil = Pupil().type(FROM_ZERO).press("check")
    assert "A is worth 0" in pupil.text
    assert "Input letter_value('A') Expected 1 Got 0" in pupil.text
    assert "Wrong answer" in pupil.reply["say"]
    assert "before your last change" in pupil.type(RIGHT).text
    pupil.press("check")
    assert "Passed all 26 cases Next: A name’s value" in pupil.text
    assert "model answer" in pupil.text
    assert "A letter’s value , passed" in Pupil("name", saved=pupil.saved).text
    assert pupil.fields == {"task": "letter"}


def test_the_failing_input_is_ready_to_run_again_after_a_repair():
    wrong = NAMES.main_task.model.replace("sorted(names)", "names")
    pupil = Pupil("program").type(wrong).press("check").press("run", "failing")
    assert pupil.boxes == {"names.txt": '"B","A"'}
    assert "Finished 4 Expected 5" in pupil.text
    assert "sort" in pupil.text.partition("Expected 5")[2]
    assert pupil.type(NAMES.main_task.model).press("run").result == "Console Finished 5 Expected 5"


def test_run_takes_the_pupils_own_call_input_and_files():
    pupil = Pupil().type(f"print('<hi>')\n{RIGHT}").fill("call", 'letter_value("Q")').press("run")
    assert pupil.result == "Console Finished <hi> Returned 17"
    assert "Python cannot read the call" in pupil.fill("call", "letter_value(").press("run").text
    pupil = Pupil("program", "wordgame").type("print(input('Letters? ') + open('words.txt').read())")
    pupil.fill("words.txt", "\nxyz").press("run").act("type", line="abc").run_jobs()
    assert "Finished Letters? abc abc xyz" in pupil.text
    assert Pupil("program", "wordgame", pupil.saved).boxes == {"words.txt": "\nxyz"}


def test_run_on_the_full_size_file_leaves_the_boxes_alone():
    pupil = Pupil("program").type("print(len(open('names.txt').read().split(',')))").press("run", "full-size")
    assert "Finished 5163" in pupil.text
    assert pupil.boxes == {"names.txt": '"BO","AL"'}
    pupil = Pupil("program", "wordgame").type(EXERCISE_SETS["wordgame"].main_task.model)
    assert "mineral" in pupil.press("run", "full-size").act("type", line="manlier").run_jobs().text


def test_an_error_marks_its_line_until_the_code_changes():
    pupil = Pupil().type("print('so far')\nprint(nope)\n").press("run")
    assert 'data-error-line="2"' in pupil.html
    assert "Error on line 2" in pupil.text
    assert "Stopped so far" in pupil.text
    assert "data-error-line" not in pupil.type("print(1)\n").html


def test_code_past_the_limit_is_kept_but_not_run():
    pupil = Pupil().type("#" * (MAX_SOURCE + 1)).act("check")
    assert "the limit is 50,000 characters" in pupil.text
    assert (pupil.reply["job"], len(pupil.code)) == (None, MAX_SOURCE + 1)


def test_stepping_shows_each_line_and_variable_and_a_link_to_it_runs_nothing():
    code = (
        "def name_value(name):\n    value = 0\n    for letter in name:\n        value = 1\n    return value\n"
    )
    pupil = Pupil("name").type(code).press("check").press("step", "failing")
    assert pupil.fields == {"task": "name", "step": "1"}
    assert "Line 2 sets value to 0." in pupil.open("#/names/code?task=name&step=3").text
    assert 'data-line="2" aria-current="step"' in pupil.html
    assert "Returned 1 Expected 2" in pupil.open("#/names/code?task=name&step=999").text
    other = Pupil("total", query="&step=3")
    assert (other.fields, other.reply["job"]) == ({"task": "total"}, None)


def test_stepping_code_that_does_not_compile_shows_the_error():
    pupil = Pupil().type("def f(:\n").press("step")
    assert "Error on line 1" in pupil.text
    assert "step" not in pupil.fields


def test_stop_and_leaving_each_end_a_check_and_keep_the_code():
    pupil = Pupil().type(RIGHT).act("check")
    assert "Checking… Stop" in pupil.text
    assert "Stopped" in pupil.act("stopped").text
    pupil.act("check").open("#/names/code?task=name").open("#/names/code?task=letter")
    assert "Checking" not in pupil.text
    assert pupil.code == RIGHT
    assert "Passed" not in pupil.act("ran", ran=[]).text


def test_a_pass_belongs_to_the_code_that_was_checked_and_can_be_asked_for_twice():
    pupil = Pupil().type(RIGHT).act("check")
    lines = lines_for(Job(**pupil.reply["job"]))
    assert "Checking…" in pupil.type(FROM_ZERO).text
    before = pupil.saved, pupil.running
    while job := pupil.act("ran", ran=lines).reply["job"]:
        before, lines = (pupil.saved, pupil.running), lines_for(Job(**job))
    pupil.saved, pupil.running = before  # as when the save loses a race with another tab
    work = SAVED_CODE.decode(pupil.act("ran", ran=lines).saved[KEY])
    assert (work.code, work.passed) == (FROM_ZERO, RIGHT)
    assert pupil.act("restore").code == RIGHT


def test_hints_come_one_at_a_time_and_are_remembered():
    pupil = Pupil()
    assert "whole alphabet" not in pupil.text
    assert "whole alphabet" in pupil.act("hint").text
    assert "counts places" not in pupil.text
    pupil = Pupil(saved=pupil.act("hint").act("hint").saved)
    assert "counts places" in pupil.text
    assert 'data-action="hint"' not in pupil.html


def test_reset_keeps_the_pass_and_can_be_undone():
    pupil = Pupil(saved={KEY: passed(RIGHT)}).type(FROM_ZERO).act("reset")
    assert pupil.code == NAMES.tasks[0].starter
    assert SAVED_CODE.decode(pupil.saved[KEY]).passed == RIGHT
    assert pupil.act("take-back").act("").code == FROM_ZERO


def test_an_edit_goes_to_its_own_task_after_the_pupil_has_moved_on():
    pupil = Pupil("name").act("edit", task="letter", before="", code=RIGHT)
    assert pupil.code == NAMES.tasks[1].starter
    assert list(pupil.saved) == [KEY]


def test_an_edit_that_was_typed_by_another_pupil_is_set_aside_and_not_shown():
    pupil = Pupil().act("edit", task="letter", owner="Ann", before="", code=RIGHT, call="letter_value('Q')")
    assert (pupil.code, pupil.boxes) == (Pupil().code, Pupil().boxes)
    assert [(key[:6], SAVED_CODE.decode(text).code) for key, text in pupil.saved.items()] == [
        ("aside:", RIGHT)
    ]


def test_a_refused_file_does_not_end_a_check():
    pupil = Pupil().type(RIGHT).act("check")
    lines = lines_for(Job(**pupil.reply["job"]))
    assert "not a Python file" in pupil.open_file("a.docx", b"PK").reply["toast"]
    assert "Passed" in pupil.act("ran", ran=lines).run_jobs().text


@pytest.mark.parametrize("theirs", [passed("# from another tab"), '{"version": 99}', "{"])
def test_an_edit_sets_aside_what_it_never_saw(theirs):
    pupil = Pupil()
    pupil.saved[KEY] = theirs
    assert pupil.type(RIGHT).code == RIGHT
    assert [text for key, text in pupil.saved.items() if key.startswith("aside:")] == [theirs]
    assert len(pupil.type(FROM_ZERO).saved) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_opens_as_code_or_as_data_and_can_be_undone(encoding):
    pupil = Pupil("program").open_file("MINE.PY", "# Zoë\r\nprint(1)\r\n".encode(encoding))
    assert pupil.code == "# Zoë\nprint(1)\n"
    assert pupil.open_file("p022_names.txt", '"ZOE"'.encode(encoding)).boxes == {"names.txt": '"ZOE"'}
    assert pupil.act("take-back").act("").boxes == {"names.txt": '"BO","AL"'}


@pytest.mark.parametrize(
    ("task", "name", "data", "message"),
    [
        ("letter", "a.docx", b"PK", "a.docx is not a Python file"),
        ("letter", "a.py", "x = 1".encode("utf-16"), "a.py is not plain text saved as UTF-8"),
        ("letter", "a.py", b"\n", "a.py is empty"),
        ("letter", "a.py", b"#" * 50_001, "limit of 50,000 characters"),
        ("program", "a.txt", b"A" * 500_000, "limit of 100,000 characters"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(task, name, data, message):
    pupil = Pupil(task).open_file(name, data)
    assert message in pupil.text
    assert pupil.saved == {}


def test_a_link_holds_the_task_and_nothing_of_the_pupils():
    dialog = Pupil(query="&names=Zoe").type(RIGHT).act("task-link").reply["dialog"]
    assert [unescape(url) for url in findall(r'data-copy="(.*?)"', dialog)] == [
        "https://host/#/names/code?task=letter",
        "https://host/#/names/code?task=letter&pupil=1",
    ]


def test_a_pupils_page_leads_only_to_other_pupils_pages():
    pupil = Pupil(query="&pupil=1").type(RIGHT).press("check")
    links = findall(r'href="(.*?)"', pupil.html)
    links += findall(r'href="(.*?)"', pupil.press("step").html)
    assert all(link.startswith("#/names/code?") and link.endswith("pupil=1") for link in links)
    pupil = Pupil(saved=pupil.saved, query="&pupil=1")
    assert "model answer" not in pupil.text
    assert "task-link" not in pupil.html
    assert "model answer" in Pupil(saved=pupil.saved, query="&pupil=1&answers=1").text


def test_hand_in_holds_the_name_what_passed_and_what_was_begun():
    assert "nothing to hand in" in Pupil().act("hand-in").reply["toast"]
    pupil = Pupil(saved={KEY: passed(RIGHT)}).type("broken(").open("#/names/code?task=name").type("# begun")
    assert "Check again to include your changes" in pupil.act("hand-in").reply["dialog"]
    refused = pupil.act("save-hand-in", name="  ").reply
    assert "Type your name" in refused["dialog"]
    assert refused["download"] is None
    file = pupil.act("save-hand-in", name=" Zoë  King").reply["download"]
    hand_in = read_hand_in(file["text"])
    assert (file["name"], hand_in.name) == ("Zoë-King.names.txt", "Zoë King")
    assert hand_in.code == {"letter": RIGHT, "name": "# begun"}


def test_the_homework_pack_is_a_zip_with_the_full_size_data():
    file = Pupil().act("homework").reply["download"]
    assert ZipFile(BytesIO(b64decode(file["data"]))).read("names-homework/names.txt").count(b",") == 5162


def test_version_1_opens_whole_and_exports_unchanged():
    saved = Tab("#/saved/solve").import_file(EXPORT).saved
    assert saved == json.loads(EXPORT)["entries"]
    for text in saved.values():
        again = json.loads(SAVED_CODE.encode(SAVED_CODE.decode(text)))
        assert again == json.loads(text) | {"version": 2, "lines": None}
    pupil = Pupil(saved=saved)
    assert (pupil.code, pupil.boxes) == (FROM_ZERO, {"call": "letter_value('Q')"})
    assert "Another hint (1 left)" in pupil.text
    assert pupil.act("restore").code == RIGHT


def test_version_2_opens_whole():
    saved = Tab("#/saved/solve").import_file((Path(__file__).parent / "saved-code-2.json").read_bytes()).saved
    lines = tuple(RIGHT.splitlines())
    assert SAVED_CODE.decode(saved[KEY]) == SavedCode("# my own try", 1.8e9, RIGHT, 2, {}, lines)


@pytest.mark.parametrize(
    ("updated", "in_use", "aside"), [(2e9, "# here", FROM_ZERO), (5.0, FROM_ZERO, "# here")]
)
def test_an_import_keeps_the_newer_code_in_use_and_loses_neither(updated, in_use, aside):
    saved = (
        Tab("#/saved/solve", {KEY: SAVED_CODE.encode(SavedCode("# here", updated, hints=2))})
        .import_file(EXPORT)
        .saved
    )
    work = SAVED_CODE.decode(saved[KEY])
    assert (work.code, work.passed, work.hints) == (in_use, RIGHT, 2)
    assert [SAVED_CODE.decode(text).code for key, text in saved.items() if key.startswith("aside:")] == [
        aside
    ]
