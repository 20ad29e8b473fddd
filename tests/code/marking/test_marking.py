"""The Marking page, without a browser."""

import csv
import re
from html import unescape
from io import BytesIO, StringIO
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from solver.code.judge.homework import homework_pack
from solver.code.judge.subprocesses import lines_for
from solver.job import Job
from tests.code.judging import EXERCISE_SETS
from tests.code.marking.classwork import FROM_0, LETTER, PROGRAM, hand_in, zipped
from tests.tab import Tab


@pytest.fixture
def tab():
    return Tab("#/marking/solve").act("clear-now")


def drop(tab, files):
    as_bytes = ((name, data if isinstance(data, bytes) else data.encode()) for name, data in files.items())
    return tab.act("add", {f"work{place}": file for place, file in enumerate(as_bytes)})


def table(tab):
    rows = re.findall("<tr>(.*?)</tr>", "".join(re.findall("<tbody>.*?</tbody>", tab.reply["html"])))
    cells = [re.findall("<t[hd].*?</t[hd]>", row) for row in rows]
    return [[unescape(re.sub("<[^>]*>|–", "", cell)) for cell in row] for row in cells]


def pupils(tab):
    return [row[0] for row in table(tab)]


def key(pupil, task):
    return f'["{pupil}", "names", "{task}"]'


def test_a_class_is_marked_on_a_press_and_bad_files_spoil_only_themselves(tab):
    files = {
        "ada.txt": b"\xef\xbb\xbf" + hand_in("Ada", letter=LETTER, program=PROGRAM).replace(b"\n", b"\r\n"),
        "ben.txt": hand_in("Ben", letter="import os\nos.abort()", program=FROM_0),
        "cut.txt": hand_in("Cut", letter=LETTER)[:-9],
        "eve.txt": hand_in("=Eve()", letter="#" * 50_001),
        "zoë.py": FROM_0,
        "photo.png": b"\x89PNG",
    }
    drop(tab, {"9A.zip": zipped(files)})
    assert not tab.reply["job"]
    assert "4 pupils 6 answers to mark" in tab.text
    assert "9A.zip/cut.txt : This hand-in is cut short" in tab.text
    assert "1 other file left out" in tab.text

    fresh = []
    tab.act("mark")
    while job := tab.reply["job"]:
        fresh.append(job["fresh"])
        tab.act("ran", ran=lines_for(Job(**job)))
    assert sum(fresh) == 3  # once for each pupil whose code ran
    assert [row for row in table(tab) if "zo" not in row[0]] == [
        ["=Eve()", "Error", "Not handed in"],
        ["Ada", "Passed", "Passed"],
        ["Ben", "Stuck", "Wrong"],
    ]
    assert "Commonest mistakes Places start at 0 2 pupils Ben zoë" in tab.text
    assert tab.reply["say"] == "4 pupils 2 of 6 answers passed"

    dialog = tab.act("show", value=key("Ben", "program")).reply["dialog"]
    assert all(
        part in dialog for part in ("if places start at 0", "enumerate", "9A.zip/ben.txt", "Next: zoë")
    )
    text = tab.act("csv", value="names").reply["download"]["text"]
    assert list(csv.reader(StringIO(text)))[:4] == [
        ["\ufeffPupil", "Tasks passed", "A letter’s value", "The whole program", "Mistakes", "Files"],
        ["'=Eve()", "0", "Error", "", "too long to check", "9A.zip/eve.txt"],
        ["Ada", "2", "Passed", "Passed", "", "9A.zip/ada.txt"],
        ["Ben", "0", "Stuck", "Wrong", "had to be halted; places start at 0", "9A.zip/ben.txt"],
    ]


def test_stopping_leaving_and_late_work_lose_no_marks(tab):
    drop(tab, {name: hand_in(name[:-4], letter=LETTER) for name in ("Al.txt", "Bo.txt")}).act("mark")
    assert not tab.act("mark").reply["job"]  # a double tap
    tab.open("#/marking/solve")
    assert "Mark 2 answers" in tab.text
    tab.act("mark").act("ran", ran=lines_for(Job(**tab.reply["job"])))
    assert table(tab) == [["Al", "Passed"], ["Bo", "Marking…"]]
    assert table(tab.act("stopped")) == [["Al", "Passed"], ["Bo", "Not marked"]]
    assert "Mark 2 answers" in drop(tab, {"Cy.txt": hand_in("Cy", letter=LETTER)}).text
    assert pupils(tab.act("remove", value=key("Bo", "letter"))) == ["Al", "Cy"]
    assert "Clear these marks?" in tab.act("clear").reply["dialog"]
    assert "Drop your class" in tab.act("clear-now").text
    assert not tab.act("ran", ran=["{}"]).reply["job"]


def paths(*names):
    return {name: f"{PROGRAM}# {number}\n" for number, name in enumerate(names)}


def as_a_mac_zips(files):
    """With its names in UTF-8 that is not marked as such."""
    data = zipped({name.replace("ë", "e~~"): text for name, text in files.items()})
    return data.replace(b"~~", "\u0308".encode())


TEAMS = "Student Work/Submitted files/{}/Euler 22/Version {}/main.py"
DROPS = {
    "loose": (paths("ada.py", "Ben Ode.PY", "cy.py.txt"), ["ada", "Ben Ode", "cy"]),
    "Google Classroom": (
        {"Euler-20270114T101500Z-001.zip": zipped(paths("Euler/Al.py", "Euler/main.py", "Euler/main(1).py"))},
        ["Al", "main", "main(1)"],
    ),
    "Teams": (
        {"One.zip": zipped(paths(TEAMS.format("Al", 1), TEAMS.format("Bo", 1), TEAMS.format("Bo", 2)))},
        ["Al", "Bo", "Bo (2)"],
    ),
    "Moodle": (
        {"CS.zip": zipped(paths("Al Ng_17_assignsubmission_file_/e.py", "Bo_9_assignsubmission_file/e.py"))},
        ["Al Ng", "Bo"],
    ),
    "Canvas": ({"s.zip": zipped(paths("ngal_123_456_e.py", "ob_LATE_124_457_main-1.py"))}, ["ngal", "ob"]),
    "a Mac": (
        {"Archive.zip": as_a_mac_zips(paths("w/Zoë.py", "w/Al.py", "__MACOSX/w/._Al.py", "w/.DS_Store"))},
        ["Al", "Zoë"],
    ),
    "Windows": ({"w.zip": zipped(paths("w\\Al.py", "w\\Bo.py", "w\\Thumbs.db"))}, ["Al", "Bo"]),
    "projects": (paths("9A/Al/main.py", "9A/Al/.env/a.py", "9A/Bo/main.py", "9A/Bo/venv/b.py"), ["Al", "Bo"]),
    "zips in a zip": ({"c.zip": zipped({f"{n}.zip": zipped(paths("main.py")) for n in "AB"})}, ["A", "B"]),
    "numbered": (paths("p10.py", "p9.py"), ["p9", "p10"]),
    "named inside": ({"main.py": f"# Name: Al Ng\n{PROGRAM}"}, ["Al Ng"]),
}  # fmt: skip


@pytest.mark.parametrize("kind", DROPS)
def test_pupils_are_told_apart_however_their_files_arrive(tab, kind):
    files, names = DROPS[kind]
    assert pupils(drop(tab, files)) == names
    assert "cannot be marked" not in tab.text
    assert "left out" not in tab.text
    assert pupils(drop(tab, files)) == names  # dropped twice


def test_a_second_hand_in_joins_the_first_unless_they_disagree(tab):
    files = {
        "a.txt": hand_in("Sam", "2027-01-12", letter=LETTER + "#"),
        "b.txt": hand_in("sam", "2027-01-11", letter=LETTER, program=PROGRAM),
        "c.txt": hand_in("Sam", "2027-01-10", letter=LETTER),
    }
    assert table(drop(tab, files)) == [
        ["Sam", "Not marked", "Not marked"],
        ["Sam (2)", "Not marked", "Not handed in"],
    ]


def test_a_homework_folder_is_marked_as_it_comes_back(tab):
    pack = ZipFile(BytesIO(homework_pack(EXERCISE_SETS["names"], {"names.txt": "x"})))
    files = {name: pack.read(name).decode() for name in pack.namelist()}
    first = "names-homework/task1_letter.py"
    files[first] = files[first].replace("return 0", "return ord(letter) - 64")
    named = {name: text.replace("# Name: ", "# Name: Bo") for name, text in files.items()}
    drop(tab, {"Al.zip": zipped(files), "work.zip": zipped(named)}).act("mark").run_jobs()
    assert table(tab) == [["Al", "Passed"], ["Bo", "Passed"]]


def test_the_task_of_plain_files_is_guessed_shown_and_can_be_changed(tab):
    assert "Choose a task" in drop(tab, {"al.py": "print(1)"}).text
    assert "Mark " not in tab.text
    assert '"names/letter" selected' in drop(tab, {"bo.py": LETTER}).reply["html"]
    for puzzle in ("names", "wordgame", "scrambled"):
        drop(tab.act("clear-now"), {"al.py": EXERCISE_SETS[puzzle].main_task.model})
        assert f'"{puzzle}/program" selected' in tab.reply["html"]
    assert '"wordgame/fast" selected' in tab.open("#/marking/solve?task=wordgame/fast").reply["html"]


def lying(data):
    """A zip whose one entry claims to be 10 bytes long."""
    place = data.index(b"PK\x01\x02") + 24
    return data[:place] + (10).to_bytes(4, "little") + data[place + 4 :]


def locked(data):
    place = data.index(b"PK\x01\x02") + 8
    return data[:place] + b"\x01" + data[place + 1 :]


BAD = {
    "cut short or damaged": lambda: {"a.zip": zipped(paths("a.py"))[:-30]},
    "damaged inside": lambda: {"a.zip": lying(zipped({"a.py": "#" * 5_000_000}))},
    "password": lambda: {"a.zip": locked(zipped(paths("a.py")))},
    "unusual way": lambda: {"a.zip": zipped(paths("a.py"), ZIP_BZIP2)},
    "within two other zips": lambda: {"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({})})})},
    "is empty": lambda: {"a.txt": ""},
    "limit of 1 MB": lambda: {"a.py": "#" * (2**20 + 1)},
    "unpacks to more than": lambda: {"a.zip": zipped({f"{n}.txt": " " * 2**20 for n in range(51)})},
    "UTF-8 text": lambda: {"a.py": PROGRAM.encode("utf-16")},
    "does not have": lambda: {"a.txt": hand_in("Al", later="pass"), "b.txt": hand_in("Bo", puzzle="chess")},
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_file_is_named_with_its_cause(tab, message):
    assert pupils(drop(tab, {**BAD[message](), "ok.txt": hand_in("Ok", letter=LETTER)})) == ["Ok"]
    assert message in tab.text


def test_too_many_files_are_refused_and_nothing_is_lost(tab):
    drop(tab, {"ok.txt": hand_in("Ok", letter=LETTER)})
    many = {f"{number}.py": "pass" for number in range(1001)}
    for files in (many, {"a.zip": zipped(many)}):
        assert "limit of 1,000" in drop(tab, files).error
        assert pupils(tab) == ["Ok"]
