"""The Marking page, without a browser."""

import json
from pathlib import Path

import pytest

from solver.class_list.classes import CLASSES, KeptClass
from solver.code import sets
from solver.code.judge.hand_in import HandIn, Help, write_hand_in
from solver.code.marking.assignment import File
from solver.code.marking.guessing import TaskGuesser
from solver.code.marking.works import Work
from solver.job import Job
from tests.code.marking.classwork import FROM_0, LETTER, PROGRAM, hand_in, zipped
from tests.code.marking.teacher import Marker, lines_once
from tests.tab import Tab

WRONG_LETTER = LETTER.replace("64", "65")
NAME = "def name_value(name):\n    return sum(map(letter_value, name))\n"
MOODLE = "{}_assignsubmission_file_/a.txt"


def test_a_class_is_marked_on_a_press_and_each_pupil_has_a_new_interpreter():
    helped = write_hand_in(HandIn("Ben", "names", {"program": FROM_0}, help={"program": Help(2)}))
    files = {
        "ada.txt": b"\xef\xbb\xbf" + hand_in("Ada", letter=LETTER, name=NAME).replace(b"\n", b"\r\n"),
        "ben.txt": helped,
        "eve.txt": hand_in("=Eve()", letter="x" * 50_001),
        "Zoë/main.py": "# Zoë\nimport sums\n".encode("cp1252"),
        "Zoë/sums.py": PROGRAM.encode("utf-16"),
    }
    tab = Marker().drop({"9A.zip": zipped(files)}).confirm("names/program")
    assert not tab.reply["job"]
    assert "4 pupils 5 answers to mark" in tab.text

    fresh = []
    tab.act("mark")
    while job := tab.reply["job"]:
        fresh.append(job["fresh"])
        tab.act("ran", ran=lines_once(Job(**job)))
    assert sum(fresh) == 3
    assert tab.reply["say"] == "4 pupils 3 of 5 answers passed"
    assert "Commonest mistakes Places start at 0 1 pupil Ben" in tab.text
    eve, ada, ben, zoe = tab.rows()
    assert (eve["Pupil"], eve["Mark"], ada["Mark"], ben["Mark"], zoe["Mark"]) == (
        "'=Eve()",
        "",
        "20",
        "0",
        "10",
    )
    assert "too long" in eve["A letter’s value: comment"]
    assert "if places start at 0" in ben["The whole program: comment"]
    assert ben["The whole program: help used"] == "2 hints"
    assert not tab.saved_in_tab


def test_stopping_and_reloading_lose_no_marks():
    tab = Marker().drop({f"{n}.txt": hand_in(f"P{n}", letter=LETTER) for n in range(6)}).act("mark")
    assert not tab.act("mark").reply["job"]  # a double tap
    address = f"#/marking/solve?assignment={tab.fields['assignment']}"
    for leave, left in [(lambda: tab.open(address), 5), (tab.stop, 4)]:
        tab.running = None
        tab.act("mark").act("ran", ran=lines_once(Job(**tab.reply["job"])))
        while not tab.text:
            tab.act("ran", ran=lines_once(Job(**tab.reply["job"])))
        assert "Stop" in tab.text
        assert f"Mark {left} answers" in leave().text
    assert "Mark 4 answers" in Tab(address, tab.saved).text
    assert not tab.act("ran", ran=["{}"]).reply["job"]


def test_the_teachers_mark_and_comment_survive_marking_again_and_reach_the_slip():
    tab = Marker().drop({"al.txt": hand_in("Al", letter=WRONG_LETTER), "bo.py": ""}).mark()
    assert "Wrong answer" in tab.press("Wrong 0: Al").reply["dialog"]
    tab.change("overrule", "6").press("Wrong 6").change("comment", "Off by <one>.")
    tab.act("mark-again").run_jobs().drop({"al.txt": hand_in("Al", letter=WRONG_LETTER, program=PROGRAM)})
    assert "Mark 1 answer" in tab.text
    al, _ = tab.mark().rows()
    assert (al["Mark"], al["A letter’s value: comment"]) == ("16", "Off by <one>.")
    slips = tab.open(f"#/marking/solve?assignment={tab.fields['assignment']}&show=slips").text
    for part in ["Al", "16 / 20", "Off by <one>.", "Input letter_value('A')", "- 65", "bo.py: It is empty"]:
        assert part in slips


def test_a_task_that_one_keen_pupil_went_on_to_is_not_in_the_total_unless_it_is_ticked():
    files = {f"{n}.txt": hand_in(f"P{n}", letter=LETTER) for n in range(4)}
    tab = Marker().drop(files | {"z.txt": hand_in("Zoë", letter=LETTER, name=NAME)}).mark()
    assert {(row["Mark"], row["Out of"]) for row in tab.rows()} == {("10", "10")}
    assert "The total is out of 10, and leaves out “A name’s value” (only 1 answer)." in tab.text
    assert "not in the total" in tab.column("Notes")[-1]
    rows = tab.act("counts", subject="names/name", value="1").rows()
    assert [(row["Mark"], row["Out of"]) for row in rows[-2:]] == [("10", "20"), ("20", "20")]


def test_late_work_that_changes_what_the_total_is_out_of_says_so():
    tab = Marker().drop({"z.txt": hand_in("Zoë", letter=LETTER, name=NAME)}).mark()
    assert "total" not in tab.drop({"a.txt": hand_in("Al", letter=LETTER)}).reply["undo"]
    tab.drop({f"{n}.txt": hand_in(f"P{n}", letter=LETTER) for n in range(3)})
    assert "The total is now out of 10" in tab.reply["undo"]


@pytest.mark.parametrize("files", [{"Bo Ng.docx": "x"}, {}])
def test_a_pupil_with_no_program_is_marked_by_hand_until_one_comes(files):
    tab = Marker({CLASSES.key("9A"): CLASSES.encode(KeptClass(("Al", "Bo Ng")))})
    tab.drop({"al.txt": hand_in("Al", letter=LETTER)} | files).act("class", value="9A").mark()
    tab.press("Mark by hand: Bo").change("overrule", "4").press("By hand 4").change("comment", "On paper.")
    bo = tab.act("mark-again").run_jobs().rows()[1]
    assert (bo["Mark"], bo["A letter’s value: comment"]) == ("4", "On paper.")
    slips = Tab(f"#/marking/solve?assignment={tab.fields['assignment']}&show=slips", tab.saved).text
    assert "4 / 10" in slips
    assert "On paper." in slips
    tab.drop({"late.txt": hand_in("Bo Ng", letter=LETTER)}).act("join-namesakes", value="all").mark()
    assert tab.column("Mark") == ["10", "10"]
    assert "your mark of 4" in tab.press("Passed 10: Bo").reply["dialog"]


def test_a_module_that_came_as_a_file_of_its_own_is_used_once_it_is_joined():
    tab = Marker().drop({"Al Ng - main.py": "import helper", "Al Ng - helper.py": PROGRAM}).press("Yes, join")
    assert tab.confirm("names/program").mark().column("Mark") == ["10"]


def test_the_wrong_form_is_not_scored_as_wrong():
    program = sets.built_in("scrambled").main_task.model.replace("Cannot be done!", "cannot be done")
    [row] = Marker().drop({"a.txt": hand_in("Al", puzzle="scrambled", program=program)}).mark().rows()
    assert (row["The whole program"], row["Mark"]) == ("Wrong form", "8")


def test_late_work_joins_its_pupil_by_the_platforms_id():
    def download(**code):
        return zipped(
            {MOODLE.format(f"Sam Lee_{key[1:]}"): hand_in("S", letter=it) for key, it in code.items()}
        )

    tab = Marker().drop({"a.zip": download(s1=WRONG_LETTER, s2=LETTER)}).mark()
    tab.press("Wrong 0").change("overrule", "3")
    tab.drop({"b.zip": download(s1=LETTER, s2=LETTER, s3=LETTER)})
    assert "Mark 2 answers" in tab.text
    assert "one pupil?" not in tab.text
    assert [(row["ID"], row["Mark"]) for row in tab.mark().rows()] == [("1", "10"), ("2", "10"), ("3", "10")]
    assert "your mark of 3" in tab.press("Passed").reply["dialog"]


def test_namesakes_are_joined_only_if_the_teacher_says_so_and_can_be_split_again():
    files = {
        "a.txt": hand_in("Sam", "2027-01-12", letter=LETTER),
        "b.txt": hand_in("sam", "2027-01-11", letter="x"),
    }
    tab = Marker().drop(files).mark()
    assert tab.column() == ["Sam", "sam (b.txt)"]
    assert "one pupil?" not in tab.press("No, keep").text
    tab.act("take-back").press("Yes, join")
    assert "Sam has more than one program" in tab.text
    assert tab.column("Mark") == ["10"]
    assert "more than one" not in tab.press("See Sam").press("Mark this one").text
    assert tab.column("Mark") == ["0"]
    tab.act("move", subject=tab.file_key("b.txt"), value="own")
    assert tab.column("Mark") == ["10", "0"]
    assert "one pupil?" not in tab.text


def test_a_pupil_can_be_renamed_joined_given_a_file_and_removed():
    tab = Marker().drop({"main.py": LETTER, "al.py": PROGRAM, "bo.py": PROGRAM, "cy.py": PROGRAM})
    assert tab.press("main: name").change("rename", " Di  Ng ").column() == ["al", "bo", "cy", "Di Ng"]
    tab.act("join", subject=tab.pupil_key("al"), value=tab.pupil_key("bo"))
    tab.act("move", subject=tab.file_key("cy.py"), value=tab.pupil_key("Di Ng"))
    assert tab.column("Files") == ["al.py; bo.py", "cy.py; main.py"]
    assert tab.drop({"al.py": FROM_0}).column() == ["bo", "Di Ng"]  # it follows the correction
    assert tab.press("bo: name").press("Remove this pupil").column() == ["Di Ng"]
    assert tab.act("take-back").column() == ["bo", "Di Ng"]


def test_nothing_is_marked_on_a_guess_and_a_new_assignment_forgets_the_choice():
    tab = Marker().drop({"al.py": PROGRAM, "bo.py": "print(1)", "cy.py": LETTER})
    assert "these 2 programs, from al and bo" in tab.text
    assert not tab.act("mark").reply["job"]
    assert tab.confirm().confirm().mark().column("The whole program") == ["Passed", "Wrong", ""]
    tab.press("cy: name").change("task", "names/program")
    assert "Mark 1 answer" in tab.text
    assert "Which task" in tab.press("Clear the choice").text
    assert "Choose a task" in tab.press("Delete assignment").drop({"bo.py": "print(1)"}).text


def test_a_file_that_names_two_tasks_or_one_that_has_gone_is_asked_about():
    both = f"# Letterbench task names/letter\n{LETTER}# Letterbench task names/name\n{NAME}"
    tab = Marker().drop({"al.py": both})
    assert "names two tasks" in tab.text
    assert tab.confirm("names/*").mark().column("Tasks passed") == ["2"]
    assert (
        "“first”, that “Name Scores” does not have" in tab.drop({"b.txt": hand_in("Bo", first=LETTER)}).text
    )
    assert tab.confirm().mark().column("Tasks passed") == ["2", "1"]


def test_no_model_answer_is_guessed_to_be_for_another_task():
    every = [sets.built_in(name) for name in sets.NAMES]
    guesser = TaskGuesser(every)
    for exercises in every:
        for task in (task for task in exercises.tasks if not task.is_extension):
            work = Work("", File("al.py", "python"), task.model, ())
            guess = guesser.guess(work)
            allowed = ["", f"{exercises.name}/{task.name}", *[f"{exercises.name}/*"] * bool(task.function)]
            is_ambiguous = len(guesser.likely_programs(work)) > 1  # which the question says
            assert guess in allowed or is_ambiguous
            assert guess == f"{exercises.name}/program" or task.name != "program"


def test_a_class_is_asked_about_once_and_told_when_several_tasks_fit():
    beginners = Marker().drop({f"p{n}.py": f"print(input() * {n})" for n in range(9)})
    assert beginners.text.count("Which task") == 1
    assert Marker.guess_in(beginners.reply["html"]) == ""
    tab = Marker().drop({"al.py": "print(open('words.txt').read(), input())"})
    assert Marker.guess_in(tab.reply["html"]) == "wordgame/program"
    assert "tasks read or print the same things" in tab.text


@pytest.mark.parametrize("files", [("a.py", "b.py"), ("one/main.py", "two/main.py")])
def test_a_pupils_different_programs_are_never_confirmed_as_one_task(files):
    cheer, vowels = (task.model for task in sets.built_in("loops").tasks[:2])
    folders = [f"P{n}_{n}_assignsubmission_file/" for n in range(4)]
    work = {it + files[0]: cheer for it in folders} | {it + files[1]: vowels for it in folders[:2]}
    tab = Marker().drop(work)
    while "Which task" in tab.text:
        first_shown = tab.reply["html"].split("<pre>")[1].split("</pre>")[0]
        tab.confirm("loops/cheer" if "Give me" in first_shown else "loops/count_vowels")
    assert tab.mark().column("Mark") == ["20", "20", "10", "10"]


def test_a_kept_class_names_the_rows_and_shows_who_handed_nothing_in():
    kept = KeptClass(("Ada King", "Ben Lee", "Sam Ng", "Sam Roy", "Zoë O'Neil", "Di Fox"))
    files = ["kingada_123_456_a.py", "Euler - Ben Lee.py", "ben.py", "sam.py", "ONeil Zoe.py"]
    tab = Marker({CLASSES.key("9A"): CLASSES.encode(kept)}).drop(dict.fromkeys(files, PROGRAM))
    assert "3 with nothing handed in" in tab.act("class", value="9A").text
    assert "rows for Ben Lee one pupil?" in tab.text
    tab.press("Yes, join").press("sam: name").change("rename", "Sam Roy")
    assert [(row["Pupil"], row["Notes"] == "Nothing handed in.") for row in tab.rows()] == [
        (name, name in ("Di Fox", "Sam Ng")) for name in sorted(kept.names)
    ]


def test_the_same_code_is_pointed_out_unless_the_task_is_short():
    disguised = "# mine\n" + PROGRAM.replace("place,", "i,").replace("(place", "(i").replace(" = ", "=")
    code = {"Al": PROGRAM, "Bo": disguised, "Cy": FROM_0}
    tab = Marker().drop({f"{n}.txt": hand_in(n, letter=LETTER, program=it) for n, it in code.items()})
    assert "The whole program 2 pupils Al Bo" in tab.text
    assert [notes.count("same code") for notes in tab.column("Notes")] == [1, 1, 0]
    assert (
        "same code" not in tab.open(f"#/marking/solve?assignment={tab.fields['assignment']}&show=slips").text
    )


@pytest.mark.parametrize("action", ["", "mark", "csv", "show", "files", "rename", "move", "overrule", "join"])
def test_an_action_on_what_has_gone_does_nothing(action):
    for tab in (Tab("#/marking/solve?assignment=gone"), Marker().drop({"a.png": "x"})):
        saved = tab.saved
        assert tab.act(action, subject="gone", value="gone").saved == saved


def test_the_first_format_opens_whole_from_an_export():
    export = (Path(__file__).parent / "saved-assignment-1.json").read_bytes()
    saved = Tab("#/saved/solve").import_file(export)
    assert "The marks for “Week 3”" in saved.text
    assert json.loads(saved.act("export").reply["download"]["text"]) == json.loads(export)
    tab = Marker(saved.saved)
    [key] = (key for key in tab.saved if key.startswith("assignment:"))
    tab.open(f"#/marking/solve?assignment={key.partition(':')[2]}")
    assert [
        (row["Pupil"], row["ID"], row["Mark"], row["The whole program: comment"][:12]) for row in tab.rows()
    ] == [
        ("Ada King", "101", "10", "Passed all 1"),
        ("Ben Lee", "102", "6", "Nearly there"),
        ("Cy Fox", "", "", ""),
        ("Di Ng", "", "", ""),
    ]
