"""Writing a set: starting, saving, previewing, checking, and the file."""

from pathlib import Path

import pytest

from solver.code.authoring.examples import EXAMPLES
from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.judge.set_file import MAX_SET
from tests.code.authoring.teaching import SHOUT, Pupil, Teacher, open_file
from tests.tab import Tab

VERSION_1 = Path(__file__).with_name("saved-sets-1.json").read_bytes()


def sets_in(tab):
    return {key: SAVED_SETS.decode(text) for key, text in tab.saved.items() if key.startswith("exercises:")}


@pytest.mark.parametrize("example", [name for name, example in EXAMPLES.items() if example.source])
def test_each_example_starts_a_set_with_no_problems(example):
    tab = Tab("#/exercises/solve").act("start", value=example)
    assert tab.reply["job"] is None
    assert "No problems 2 tasks" in tab.act("check").run_jobs().text
    assert "inputs that Check tries" in tab.text


def test_typing_shows_the_task_and_runs_nothing():
    teacher = Teacher(SHOUT + "\nraise SystemExit\n")
    assert teacher.reply["job"] is None
    assert "Shout it Return word in capitals" in teacher.text
    assert "shout('hi') 'HI!'" in teacher.text.replace('"', "'")


def test_a_model_that_fails_its_example_is_reported_until_it_is_mended():
    teacher = Teacher(SHOUT.replace("'HI!'", "'HI'"))
    assert "1 problem Shout it:" in teacher.act("check").run_jobs().text
    assert "Check found 1 problem" in teacher.act("set-link").reply["dialog"]
    assert "before your last change" in teacher.write(SHOUT).text
    assert "Press Check" in teacher.act("set-link").reply["dialog"]
    assert "No problems" in teacher.act("check").run_jobs().text
    assert "banner" not in teacher.act("set-link").reply["dialog"]


def test_a_half_made_edit_is_kept_and_leaves_the_set_usable():
    broken = SHOUT + "def oops(:\n"
    teacher = Teacher().write(broken)
    assert "cannot be read" in teacher.text
    for action in ("check", "set-link", "try"):
        reply = teacher.act(action).reply
        assert not any([reply["job"], reply["dialog"], reply["go"]])
        assert f'data-error-line="{broken.count(chr(10))}"' in reply["html"]
    assert teacher.file()[1] == broken.encode()
    assert "Shout it" in Pupil(f"#/set/code?set={teacher.name}", teacher.saved).text


def test_two_tabs_that_edit_one_set_lose_neither_text():
    teacher = Teacher()
    teacher.act("edit", task=teacher.name, before="what another tab last saw", code=SHOUT + "# mine\n")
    texts = {SAVED_SETS.decode(text).text for text in teacher.saved.values()}
    assert texts == {SHOUT, SHOUT + "# mine\n"}


def test_a_downloaded_file_is_the_same_set_on_another_computer():
    teacher = Teacher()
    name, data = teacher.file()
    assert data == SHOUT.encode()
    elsewhere = open_file(Tab("#/exercises/solve"), name, data.replace(b"\n", b"\r\n"))
    assert elsewhere.fields["set"] == teacher.name
    assert [saved.text for saved in sets_in(elsewhere).values()] == [SHOUT]


def test_a_file_replaces_a_set_only_from_inside_its_editor_and_that_can_be_undone():
    teacher = Teacher()
    name, data = teacher.file()
    changed = data.replace(b"loud", b"noisy")
    assert len(sets_in(open_file(teacher.open("#/exercises/solve"), name, data))) == 1
    assert "noisy" in open_file(teacher, name, changed).text
    assert "Two loud" in teacher.act("take-back").act("").text
    assert len(sets_in(open_file(teacher.open("#/exercises/solve"), name, changed))) == 2


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.py", b""), ("a.py", b"\0\xff"), ("a.py", b"#" * (MAX_SET + 1)), ("a.docx", SHOUT.encode())],
    ids=["empty", "binary", "long", "document"],
)
def test_a_file_that_is_no_set_is_refused_by_name_and_changes_nothing(name, data):
    teacher = Teacher()
    before = teacher.saved
    assert name in open_file(teacher, name, data).error
    assert name in open_file(teacher.open("#/exercises/solve"), name, data).error
    assert teacher.saved == before


def test_thirty_sets_of_one_title_stay_apart_and_a_deletion_can_be_undone():
    teacher = Teacher()
    for _ in range(29):
        teacher.open("#/exercises/solve").act("duplicate", value=teacher.name)
    assert teacher.open("#/exercises/solve").text.count("Noise") == 30
    assert len(sets_in(teacher.act("delete", value=teacher.name))) == 29
    assert len(sets_in(teacher.act("take-back"))) == 30


def test_an_import_keeps_the_authors_newer_text_and_sets_the_older_aside():
    teacher = Teacher()
    export = Tab("#/saved/solve", teacher.saved).act("export").reply["download"]["text"].encode()
    newer = teacher.write(SHOUT + "# newer\n").saved
    merged = Tab("#/saved/solve", newer).import_file(export).saved
    assert merged.items() > newer.items()
    pupils = Pupil(teacher.link()).saved
    assert all(saved.is_own for saved in sets_in(Tab("#/saved/solve", pupils).import_file(export)).values())


def test_sets_of_version_1_open_whole():
    tab = Tab("#/saved/solve").import_file(VERSION_1)
    assert sets_in(tab) == {
        "exercises:set-0000000a": SavedSet("Noise", SHOUT, SHOUT + "def oops(:", 1_800_000_000, is_own=True),
        "exercises:set-0000000b": SavedSet("Noise", SHOUT, None, 1_800_000_000, is_own=False),
    }
    assert "cannot be read" in tab.open("#/exercises/solve?set=set-0000000a").text
    assert "Shout it" in tab.open("#/set/code?set=set-0000000b").text
