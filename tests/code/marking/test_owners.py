"""Whose each file is, however a class's work arrives."""

import random
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from solver.code.judge.homework import homework_pack
from solver.code.marking.assignment import ASSIGNMENTS, Assignment
from solver.code.marking.files import files_in
from solver.code.marking.intake import MAX_PROGRAMS, with_drop
from solver.code.marking.markbook import Markbook
from tests.code.judging import EXERCISE_SETS
from tests.code.marking.classwork import LETTER, PROGRAM, hand_in, zipped
from tests.code.marking.teacher import Marker


def paths(*names):
    return {name: f"{PROGRAM}# {number}\n" for number, name in enumerate(names)}


def as_a_mac_zips(files):
    """With its names in UTF-8 that is not marked as such."""
    data = zipped({name.replace("ë", "e~~"): text for name, text in files.items()})
    return data.replace(b"~~", "\u0308".encode())


TEAMS = "Student Work/Submitted files/{}/Euler 22/Version {}/main.py"
BLACKBOARD = "A long title, set_week 3_{}_attempt_2027-01-{}-14-02-11{}"
USES_HELPER = "from sums import value\nprint(value)"
DROPS = {
    "loose": (paths("ada.py", "Ben Ode.PY", "cy.py.txt", "di.txt"), ["ada", "Ben Ode", "cy", "di"]),
    "Google Classroom": (
        {"E-20270114T101500Z-001.zip": zipped(paths("Fun/Al.py", "Fun/main.py", "Fun/main(1).py"))},
        ["Al", "main", "main(1)"],
    ),
    "Classroom, with no names": (paths("Fun/main.py", "Fun/answer.py"), ["answer", "main"]),
    "Classroom's copies": (paths("Al Ng - main.py", "Euler 22 - Bo.py"), ["Al Ng", "Bo"]),
    "deep": (paths("x/" * 2000 + "al.py", "bo.py"), ["bo", "x"]),
    "Teams": (
        {"One.zip": zipped(paths(TEAMS.format("Al", 1), TEAMS.format("Bo", 1), TEAMS.format("Bo", 2)))},
        ["Al", "Bo"],
    ),
    "part of Teams": (paths(*(f"{n}/Fun/Version {v}/a.py" for n in "AB" for v in "12")), ["A", "B"]),
    "Moodle's namesakes": (
        paths("Al Ng_17_assignsubmission_file_/e.py", "Al Ng_9_assignsubmission_file_e.py"),
        ["Al Ng", "Al Ng"],
    ),
    "Canvas": ({"s.zip": zipped(paths("ngal_123_456_e.py", "ob_LATE_124_457_main-1.py"))}, ["ngal", "ob"]),
    "Canvas, anonymously": (
        paths("anon_a1B2c_456_a.py", "anon_a1B2c_457_b.py", "LATE_anon_Zz9yx_458_a.py", "LATE_125_459_a.py"),
        ["125", "anon_a1B2c", "anon_Zz9yx"],
    ),
    "a Canvas quiz": (paths("ng123_question_88_456_a.py", "ng124_question_88_457_a.py"), ["ng", "ng"]),
    "Classroom's uploads": (paths("Al Ng - totals.py") | {"IMG_2231 - Bo Day.jpg": "x"}, ["Al Ng", "Bo Day"]),
    "any names": (paths("Al Ng/tea.py", "Al Ng/jam.py", "Bo Li/egg.py", "Bo Li/ham.py"), ["Al Ng", "Bo Li"]),
    "like the rest": (paths("Al/a.py", "Mark/main.py", "Cy/tea.py", "Cy/jam.py"), ["Al", "Cy", "Mark"]),
    "classes among pupils": (
        paths("Al/a.py", "Bo/a.py", "Red Oak/Cy.py", "Red Oak/Di Ng.py"), ["Al", "Bo", "Cy", "Di Ng"]
    ),
    "an empty folder": ({"c.zip": zipped(paths("Al/main.py") | {"Al/x/": "", "Bo/": ""})}, ["Al", "Bo"]),
    "no pupil's folder": ({"c.zip": zipped(paths("al.py", "bo.py") | {"build/": ""})}, ["al", "bo"]),
    "only documents": ({"Al/a.docx": "x", "Bo/b.docx": "x"}, ["Al", "Bo"]),
    "no ending": (paths("al") | {"Makefile": "all:", "prog": b"\x7fELF\0\0"}, ["al"]),
    "not Canvas": (paths("hw_300_1041_e.py", "hw_300_1042_e.py"), ["hw_300_1041_e", "hw_300_1042_e"]),
    "Blackboard": (
        paths(BLACKBOARD.format("j_ng", 10, "_a.py"), BLACKBOARD.format("j_ng", 11, "_a.py"))
        | {BLACKBOARD.format(it, 10, ".txt"): f"Name: X Y ({it})\nAssignment: A" for it in ("j_ng", "bo")},
        ["bo", "j_ng"],
    ),
    "a Mac": (
        {"Archive.zip": as_a_mac_zips(paths("w/Zoë.py", "w/Al.py", "__MACOSX/w/._Al.py", "w/.DS_Store"))},
        ["Al", "Zoë"],
    ),
    "Windows": ({"w.zip": zipped(paths("w\\Al.py", "w\\Bo.py", "w\\Thumbs.db"))}, ["Al", "Bo"]),
    "projects": (paths("9A/Al/main.py", "9A/Al/.env/a.py", "9A/Bo/x/y.py", "9A/Bo/venv/b.py"), ["Al", "Bo"]),
    "modules": (
        {"Al/a.py": USES_HELPER, "Al/sums.py": "value = 1", "Bo/b.py": PROGRAM, "Bo/names.txt": "x"},
        ["Al", "Bo"],
    ),
    "a file for each task": (paths("Al/task1.py", "Al/task2.py"), ["Al"]),
    "files that were set": (paths("Al/tea.py", "Al/jam.py", "Bo/tea.py", "Bo/jam.py"), ["Al", "Bo"]),
    "classes": (paths("Ash/al.py", "Ash/bo.py", "Oak/al.py", "Oak/cy.py"), ["al", "al (Oak)", "bo", "cy"]),
    "late work": (paths("Year 9/amy.py", "Year 9/Late work/abe.py"), ["abe", "amy"]),
    "one pupil": (paths("class/amy.py"), ["amy"]),
    "zips in a zip": ({"c.zip": zipped({f"{n}.zip": zipped(paths("main.py")) for n in "AB"})}, ["A", "B"]),
    "numbered": (paths("s/student10/main.py", "s/student9/main.py"), ["student9", "student10"]),
    "named inside": ({"main.py": f"# Name: Al Ng\n{PROGRAM}"}, ["Al Ng"]),
    "named alike": (dict.fromkeys(["al.py", "bo.py"], f"# Name: Al\n{PROGRAM}"), ["Al", "Al (bo.py)"]),
    "named after a module": ({"string.py": PROGRAM, "al.py": "import string"}, ["al", "string"]),
    "other files": (
        paths("c/al.py") | dict.fromkeys(["c/al.pdf", "c/Zoë.docx", "c/instructions.pdf", "c/a.csv"], "x"),
        ["al", "Zoë"],
    ),
    "no program": (paths("c/Al/a.py") | {"c/Bo/photo.png": "x", "c/data/b.csv": "x"}, ["Al", "Bo"]),
}  # fmt: skip


@pytest.mark.parametrize("kind", DROPS)
def test_pupils_are_told_apart_however_their_files_arrive(kind):
    files, names = DROPS[kind]
    tab = Marker().drop(files)
    assert tab.column() == names
    assert tab.drop(files).column() == names  # dropped twice


def test_a_homework_folder_is_one_pupils_and_its_untouched_starters_are_not_marked():
    pack = ZipFile(BytesIO(homework_pack(EXERCISE_SETS["names"], {"names.txt": "x"})))
    untouched = {name: pack.read(name).decode() for name in pack.namelist()}
    first = "names-homework/task1_letter.py"
    files = untouched | {first: untouched[first].replace("return 0", "return ord(letter) - 64")}
    named = files | {first: files[first].replace("# Name: ", "# Name: Bo")}
    drop = {"Al.zip": zipped(files), "work.zip": zipped(named), "names-homework.zip": zipped(untouched)}
    rows = Marker().drop(drop).mark().rows()
    assert [(it["Pupil"], it["Mark"], it["Out of"]) for it in rows] == [
        ("Al", "10", "10"),
        ("Bo", "10", "10"),
    ]


def test_folders_that_may_be_classes_or_pupils_are_asked_about():
    files = paths("9A/al/tea.py", "9A/al/jam.py", "9A/bo/egg.py", "9A/bo/ham.py")
    apart = Marker().drop(files).press("No, a row for each file")
    assert "one pupil’s" not in apart.text
    assert apart.column() == ["egg", "ham", "jam", "tea"]
    tab = Marker().drop(files).press("Yes, a row for each folder")
    assert tab.column() == ["al", "bo"]
    assert tab.drop(paths("9A/al/pie.py")).column() == ["al", "bo"]


def test_a_second_anonymous_file_is_another_pupils():
    assert len(Marker().drop({"main.py": "print(1)"}).drop({"main.py": "print(2)"}).column()) == 2


def test_a_second_download_adds_only_what_is_new():
    work = paths("Fun/al.py", "Fun/bo.py", "Fun/main.py", "Fun/main(1).py")
    tab = Marker().drop({"Fun.zip": zipped(work)}).confirm()
    tab.drop({"Fun (1).zip": zipped(work | {"Fun/bo.py": "print(2)", "Fun/cy.py": PROGRAM})})
    assert tab.reply["undo"] == "Added 2 files. Passed over 3 that you had already."
    assert "Which task is cy.py" in tab.text
    assert tab.column() == ["al", "bo", "cy", "main", "main(1)"]


def lying(data):
    """A zip whose one entry claims to be 10 bytes long."""
    place = data.index(b"PK\x01\x02") + 24
    return data[:place] + (10).to_bytes(4, "little") + data[place + 4 :]


def locked(data):
    place = data.index(b"PK\x01\x02") + 8
    return data[:place] + b"\x01" + data[place + 1 :]


def nested(depth):
    return zipped({"Al.zip": nested(depth - 1)} if depth else {})


BAD = {
    "cut short or damaged": lambda: {"Al.zip": zipped(paths("a.py"))[:-30]},
    "damaged inside": lambda: {"9A.zip": lying(zipped({"Al.py": "#" * 500_000}))},
    "password": lambda: {"9A.zip": locked(zipped(paths("Al.py")))},
    "unusual way": lambda: {"9A.zip": zipped(paths("Al.py"), ZIP_BZIP2)},
    "within three other zips": lambda: {"9A.zip": nested(3)},
    "nothing in it": lambda: {"Al.zip": nested(0)},
    "is empty": lambda: {"Al.py": " \n"},
    "It is empty": lambda: {"Al.txt": ""},
    "limit of 1 MB": lambda: {"Al.py": "#" * (2**20 + 1)},
    "not text": lambda: {"Al.py": zipped(paths("word/document.xml"))},
    "hand-in is cut short": lambda: {"x.txt": hand_in("Al", letter=LETTER)[:-9]},
    "notebook is cut short": lambda: {"Al.ipynb": "{"},
    "which is not here": lambda: {"x.txt": hand_in("Al", puzzle="chess", mate="pass")},
}


@pytest.mark.parametrize("reason", BAD)
def test_a_pupil_whose_file_is_bad_keeps_a_row_with_the_reason(reason):
    tab = Marker().drop({**BAD[reason](), "ok.txt": hand_in("Ok", letter=LETTER)})
    assert tab.column() == ["Al", "Ok"]
    assert reason in tab.text
    assert reason in tab.rows()[0]["Notes"]


def test_a_zip_is_unpacked_only_so_far():
    bomb = zipped({f"{number}.txt": "1" * 2**20 for number in range(51)})
    assert "unpacks to more than" in files_in("a.zip", len(bomb), lambda: bomb)[-1].reason


def test_too_many_programs_are_refused_but_data_files_do_not_count():
    tab = Marker().drop({"ok.txt": hand_in("Ok", letter=LETTER)})
    names = [str(number) for number in range(MAX_PROGRAMS)]
    assert "limit of 5,000" in tab.drop({"a.zip": zipped({f"{it}.py": "pass" for it in names})}).error
    assert not tab.drop({"9A.zip": zipped({f"{it}.txt": "1" for it in names})}).error
    assert tab.column() == ["Ok"]


LAYOUTS = {
    "Moodle": "{name}_{id}_assignsubmission_file_/{file}",
    "Canvas": "{user}_{id}_{upload}_{file}",
    "Blackboard": "Week 3_u{id}_attempt_2027-01-1{attempt}-10-00-00_{file}",
    "Teams": "Submitted files/{name} {id}/Week 3/Version {attempt}/{file}",
    "folders": "Year 9/{name} {id}/{file}",
    "flat": "{name} {id} {upload} - {file}",
}
CONTENTS = {
    "main.py": PROGRAM,
    "euler.py": USES_HELPER,
    "sums.py": "value = 1",
    "empty.py": "",
    "names.txt": "x",
    "essay.docx": "x",
    "broken.zip": "x",
    "work.txt": hand_in("Sam", letter=LETTER).decode(),
}


def download(draw, layout):
    """Each file's path, with its pupil's id and its contents. Namesakes are many."""
    files = {".DS_Store": (None, "x"), "instructions.pdf": (None, "x")}
    for number in range(100, 100 + draw.randint(1, 8)):
        name = draw.choice(["Sam Lee", "Zoë Ng", "Al"])
        for attempt, file in enumerate(draw.sample(sorted(CONTENTS), draw.randint(1, 4))):
            facts = {"name": name, "user": name.lower().replace(" ", ""), "id": number, "file": file}
            path = layout.format(**facts, upload=1000 + len(files), attempt=1 + attempt // 3)
            files[path] = (number, CONTENTS[file])
    return files


@pytest.mark.parametrize("seed", range(150))
def test_every_file_ends_in_one_row_or_is_listed_in_any_order_and_any_batches(seed):
    draw = random.Random(seed)
    platform = draw.choice(sorted(LAYOUTS))
    files = download(draw, LAYOUTS[platform])
    waiting, assignment = draw.sample(sorted(files), len(files)), Assignment("")
    while waiting:
        batch = {path: files[path][1].encode() for path in waiting[: draw.randint(1, len(waiting))]}
        del waiting[: len(batch)]
        batch = {"work.zip": zipped(batch)} if draw.random() < 0.5 else batch
        found = [it for path, data in batch.items() for it in files_in(path, len(data), data.__bytes__)]
        before, assignment = assignment, with_drop(assignment, found)
        assert before.pupils.items() <= assignment.pupils.items()  # no name has changed
    assert ASSIGNMENTS.decode(ASSIGNMENTS.encode(assignment)) == assignment

    def path_of(key):
        return assignment.files[key].path.removeprefix("work.zip/")

    book = Markbook(assignment, EXERCISE_SETS.get)
    assert sorted(map(path_of, [*book.left_out, *(key for row in book.rows for key in row.files)])) == sorted(
        files
    )
    assert all(book.left_out.values())
    for row in book.rows:
        in_use = {work.file_key for work in [*row.unplaced, *(it.work for it in row.answers.values())]}
        assert all(key in in_use or row.unmarked[key] for key in row.files)
    owners = [{files[path_of(key)][0] for key in row.files} for row in book.rows]
    assert all(len(each) == 1 for each in owners)  # no two pupils share a row
    if platform not in ("folders", "flat"):
        assert sorted(each.pop() for each in owners) == sorted({it for it, _ in files.values() if it})
