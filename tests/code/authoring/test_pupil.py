"""A teacher's set on its way to pupils, and their work on its way back."""

import io
import re
from base64 import b64decode
from pathlib import Path
from zipfile import ZipFile

import pytest

from solver.code.judge.subprocesses import lines_for
from solver.code.packing import packed
from solver.job import Job
from tests.code.authoring.teaching import RIGHT, SHOUT, SWAPPED, Pupil, Teacher, open_file
from tests.tab import Tab

CORRECTED = SHOUT.replace("Noise", "Din").replace("Shout it", "Yell it")
LINK_1 = Path(__file__).with_name("link-1.txt").read_text(encoding="utf-8").strip()


def test_a_link_runs_nothing_and_is_needed_only_once():
    pupil = Pupil(Teacher().link())
    assert "Shout it" in pupil.text
    assert pupil.reply["job"] is None
    assert "file" not in pupil.fields
    back = Pupil("#/set/code", pupil.write(RIGHT).saved)
    [address] = re.findall(r'href="(.*?)"', back.reply["html"])
    assert "{word}!" in back.open(address).reply["html"]


def test_a_bookmark_in_another_browser_asks_for_the_set_and_shows_it_once_its_file_is_opened():
    teacher = Teacher()
    pupil = Pupil(f"#/set/code?set={teacher.name}")
    assert "does not have those tasks" in pupil.text
    assert "Shout it" in open_file(pupil, *teacher.file()).text


def test_a_link_of_version_1_opens():
    assert "Shout it" in Pupil(LINK_1).text


def test_the_teachers_code_and_the_pupils_are_never_in_one_job():
    pupil = Pupil(Teacher().link()).write(SWAPPED + "# pupils_own\n").act("check")
    runners = {"secret_": set(), "pupils_own": set()}
    while job := pupil.reply["job"]:
        for mark, seen in runners.items():
            seen |= {job["package"]} if mark in job["text"] else set()
        pupil.act("ran", ran=lines_for(Job(**job)))
    assert runners == {"secret_": {"reference"}, "pupils_own": {"runner"}}
    assert "Capitals should stay capitals" in pupil.text


@pytest.mark.parametrize("returns_without_the_link", [False, True])
def test_a_pupil_is_never_shown_the_teachers_code(returns_without_the_link):
    teacher = Teacher()
    pupil = Pupil(teacher.link())
    if returns_without_the_link:
        pupil.open(f"#/set/code?set={teacher.name}")
    assert "Passed" in pupil.write(RIGHT).act("check").run_jobs().text
    shown = [pupil.reply["html"]]
    pack = ZipFile(io.BytesIO(b64decode(pupil.act("homework", value="mine").reply["download"]["data"])))
    shown += [pack.read(name).decode() for name in pack.namelist()]
    for address in ("#/exercises/solve", f"#/exercises/solve?set={teacher.name}", "#/saved/solve"):
        shown.append(pupil.open(address).reply["html"])
    shown.append(pupil.open("#/exercises/solve").act("duplicate", value=teacher.name).reply["html"])
    assert not [text for text in shown if "secret" in text]


def test_a_correction_keeps_the_pupils_work_and_the_old_link_does_not_undo_it():
    teacher = Teacher()
    old = teacher.link()
    pupil = Pupil(old).write(RIGHT)
    for link in (teacher.write(CORRECTED).link(), old):
        assert "Yell it" in pupil.open(link).text
        assert "{word}!" in pupil.reply["html"]


def test_two_sets_with_the_same_title_and_tasks_share_no_work():
    teacher = Teacher()
    pupil = Pupil(teacher.link()).write(RIGHT)
    assert "{word}!" not in pupil.open(teacher.start(SHOUT).link()).reply["html"]
    assert pupil.open("#/set/code").text.count("Noise") == 2


def test_no_link_or_file_changes_the_authors_own_set():
    teacher = Teacher()
    before = teacher.saved
    teacher.open(f"#/set/code?set={teacher.name}&made=9999999999&file={packed(CORRECTED)}")
    open_file(teacher.open("#/set/code"), f"{teacher.name}.py", CORRECTED.encode())
    assert teacher.saved == before


def test_a_link_that_is_cut_short_anywhere_says_so_and_keeps_nothing():
    link = Teacher().link()
    for end in range(link.index("file=") + 6, link.index("&pupil"), 23):
        pupil = Pupil(link[:end])
        assert "cut short" in pupil.text
        assert pupil.saved == {}


def test_a_link_that_unpacks_to_too_much_is_refused():
    assert Pupil(f"#/set/code?set=set-0000000a&made=1&file={packed(SHOUT + '#' * 10**7)}").saved == {}


def test_the_file_is_the_same_set_as_the_link_wherever_code_is_given_it():
    teacher = Teacher()
    name, data = teacher.file()
    assert open_file(Pupil(), name, data).fields["set"] == teacher.name
    in_another_task = Pupil("#/names/code").act("open", {"own-file": (name, data)})
    assert in_another_task.fields["set"] == teacher.name
    assert list(in_another_task.saved) == [f"exercises:{teacher.name}"]


def test_marking_takes_hand_ins_for_the_set_that_was_written_here_or_comes_with_them():
    teacher = Teacher()
    link, file = teacher.link(), teacher.file()
    work = {"work": Pupil(link).write(RIGHT).hand_in("Al"), "work1": Pupil(link).write(SWAPPED).hand_in("Bo")}
    assert "teacher’s set" in Tab("#/marking/solve").act("add", work).text
    at_home = Tab("#/marking/solve").act("add", work | {"work2": file})
    for tab in (teacher.open("#/marking/solve").act("add", work), at_home):
        assert "1 of 2 answers passed" in tab.act("mark").run_jobs().text


def test_a_pupils_program_that_quotes_its_task_is_not_taken_for_a_set():
    program = SHOUT.partition("def shout_input")[0].encode()
    assert Pupil("#/names/code").act("open", {"own-file": ("al.py", program)}).tool == "names"
    assert (
        "Which task is al.py"
        in Teacher().open("#/marking/solve").act("add", {"work": ("al.py", program)}).text
    )


def test_marking_judges_afresh_after_a_correction_but_takes_none_from_among_the_work():
    teacher = Teacher()
    link, (name, _) = teacher.link(), teacher.file()
    work = {"work": Pupil(link).write(RIGHT).hand_in("Al")}
    assert (
        "differs" in Pupil(link).open("#/marking/solve").act("add", {"work": (name, CORRECTED.encode())}).text
    )
    teacher.open("#/marking/solve").act("add", work).act("mark").run_jobs()
    marks = f"#/marking/solve?assignment={teacher.fields['assignment']}"
    teacher.open(f"#/exercises/solve?set={teacher.name}").write(CORRECTED)
    assert "Mark 1 answer" in teacher.open(marks).text
