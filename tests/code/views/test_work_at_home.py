"""Work goes home and comes back: by link, by hand-in and in the homework pack."""

import subprocess
import sys
from base64 import b64decode
from html import unescape
from io import BytesIO
from pathlib import Path
from re import findall, search
from zipfile import ZipFile

import pytest

from solver.code.authoring.saved import SAVED_SETS, SavedSet
from solver.code.saved import SAVED_CODE, SavedCode
from solver.store import people
from tests.code.judging import TEACHERS_SET
from tests.code.views.test_earlier_functions import CALLER
from tests.code.views.test_view import FROM_ZERO, KEY, NAMES, RIGHT, Pupil, passed

HERE = Path(__file__).parent
HAND_INS = [(HERE.parent / f"judge/hand-in-{version}.txt").read_bytes() for version in (1, 2)]


class Traveller(Pupil):
    def link(self):
        return unescape(search(r'data-copy="https://host/(.*?)"', self.act("go-home").reply["dialog"])[1])

    def hand_in(self, name="Ada"):
        return self.act("save-hand-in", name=name).reply["download"]["text"].encode()

    def pack(self, which="mine"):
        return b64decode(self.act("homework", value=which).reply["download"]["data"])

    @property
    def form(self):
        """What the form sends if it is left as it is."""
        return dict(findall(r'name="([^"]*)" value="([^"]*)"(?= checked)', self.html)) | {"owner": self.owner}

    @property
    def owner(self):
        return search(r'name="owner" value="(.*?)"', self.html)[1]

    def bring_in(self, *, insisting=False):
        arrived = dict(findall(r'name="(use-[^"]*)" value="([^"]+)"', self.html))
        return self.act("bring-in", **self.form | (arrived if insisting else {}))

    def becomes(self, name):
        return self.act("person", name=name).act("")

    def work(self, task="letter"):
        return SAVED_CODE.decode(self.saved[f"code:names/{task}"])

    @property
    def set_aside(self):
        return [SAVED_CODE.decode(text).code for key, text in self.saved.items() if key.startswith("aside:")]


def at(seconds, **options):
    pupil = Traveller(**options)
    pupil.now += seconds
    return pupil


def test_a_link_carries_everything_home_and_back_and_runs_and_saves_nothing_unasked():
    school = Traveller(query="&pupil=1&lines=1").act("hint").type(RIGHT).press("check")
    home = at(100).open(school.link())
    assert (home.saved, home.reply["job"]) == ({}, None)
    assert home.fields == {"task": "letter", "pupil": "1", "lines": "1"}
    assert home.act("").bring_in().saved == school.saved
    home.type(f"# tidied\n{RIGHT}").open("#/names/code?task=name").type(CALLER)
    school.now += 200
    school.open(home.link()).bring_in()
    assert school.code == CALLER
    assert (school.work().code, school.work().passed, school.work().hints) == (f"# tidied\n{RIGHT}", RIGHT, 1)


def test_an_old_link_replaces_newer_work_only_when_asked_and_then_keeps_it():
    pupil = Traveller().type(FROM_ZERO)
    old = pupil.link()
    pupil.act("").type("# newer")
    assert "Older than" in pupil.open(old).text
    assert pupil.bring_in().code == "# newer"
    assert pupil.open(old).bring_in(insisting=True).code == FROM_ZERO
    assert pupil.set_aside == ["# newer"]
    assert pupil.act("take-back").act("leave-out").code == "# newer"


def test_a_choice_does_not_cover_code_or_a_pupil_that_came_after_it():
    pupil = Traveller().type("# here").open(at(100).type(RIGHT).link())
    form = pupil.form
    pupil.saved[KEY] = SAVED_CODE.encode(SavedCode("# from another tab", 2e9))
    assert pupil.act("bring-in", **form).code == "# from another tab"
    pupil.open(at(100).type(RIGHT).link()).becomes("Ben").act("bring-in", **form)
    assert KEY not in pupil.saved


def test_a_link_holds_no_name_but_finds_its_owner_at_a_shared_computer():
    shared = Traveller().becomes("Ada").type(RIGHT)
    link = shared.link()
    assert "Ada" not in str(Traveller().open(link).saved_in_tab)
    assert "This is Ada’s work. It is Ben’s turn" in shared.becomes("Ben").open(link).text
    assert "turn" not in shared.becomes("Ada").text
    from_home = at(100).type(FROM_ZERO).link()
    assert "It is Ben’s turn" in shared.becomes("Ben").open(from_home).text
    assert shared.becomes("Ada").bring_in().code == FROM_ZERO
    assert people.parked_key("Ben", KEY) not in shared.saved


def test_not_now_leaves_everything_as_it_was():
    pupil = Traveller().open(Traveller().type(RIGHT).link()).act("leave-out")
    assert (pupil.saved, pupil.act("").code) == ({}, Pupil().code)


def test_a_link_of_version_1_opens_whole():
    pupil = (
        Traveller().open((HERE / "work-link-1.txt").read_text().strip()).bring_in()
    )  # never edit that file
    assert pupil.work() == SavedCode(FROM_ZERO, 1.7e9, RIGHT, 2, {"call": "letter_value('Q')"}, ("    pass",))


@pytest.mark.parametrize("spoil", [lambda link: link[:-9], lambda link: link.replace("names", "wordgame")])
def test_a_spoilt_link_says_so_and_changes_nothing(spoil):
    pupil = Traveller().open(spoil(Traveller().type(RIGHT).link().replace("task=letter", "task=program")))
    assert "Your work was not brought in" in pupil.text
    assert (pupil.saved, pupil.fields) == ({}, {"task": "program"})


def test_a_link_takes_a_teachers_set_along():
    saved = {"exercises:set-0123abcd": SAVED_SETS.encode(SavedSet("Lists", TEACHERS_SET.source, updated=5.0))}
    school = Traveller(saved=saved).open("#/set/code?set=set-0123abcd&pupil=1").type("# begun")
    home = Traveller().open(school.link()).bring_in()
    assert (home.code, home.fields) == ("# begun", school.fields)


def test_a_hand_in_comes_back_with_its_ticks_and_help_from_any_page():
    file = Traveller().act("hint").type(RIGHT).press("check").hand_in()
    pupil = at(100, task="long", tool="wordgame", query="&pupil=1&answers=1").open_file("Ada.names.txt", file)
    assert "Ada’s work has arrived" in pupil.text
    work = pupil.bring_in().work()
    assert (work.code, work.passed, work.hints) == (RIGHT, RIGHT, 1)
    assert (pupil.tool, pupil.fields) == ("names", {"pupil": "1", "task": "letter"})


def test_a_hand_in_does_not_undo_changes_that_were_made_after_its_pass():
    file = at(100, saved={KEY: passed(RIGHT)}).type("# tinkering").hand_in()
    assert (
        Traveller(saved={KEY: passed(RIGHT)}).type("# better").open_file("a.txt", file).bring_in().code
        == "# better"
    )


@pytest.mark.parametrize("file", HAND_INS)
@pytest.mark.parametrize(
    "resave", [lambda data: data, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
def test_every_version_of_the_hand_in_opens_even_where_a_text_file_would_be_data(file, resave):
    assert Traveller("program").open_file("Zoë (1).TXT", resave(file)).bring_in().work().code == RIGHT


def test_an_undated_hand_in_makes_the_pupil_choose():
    pupil = Traveller().type("# here").open_file("a.txt", HAND_INS[0])
    assert "use-letter" not in pupil.form
    assert pupil.bring_in().code == "# here"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", HAND_INS[1][:-20], "cut short"),
        ("a.txt", HAND_INS[1].replace(b"names", b"set-0123abcd"), "lacks the tasks"),
        ("a.txt", HAND_INS[1].replace(b"# begun", b"#" * 50_001), "limit is 50,000"),
        ("a.zip", b"PK", "cannot be read"),
        ("a.json", (HERE.parents[1] / "app/saved-data-2.json").read_bytes(), "Import it in Saved data"),
    ],
)
def test_a_bad_file_says_why(name, data, message):
    pupil = Traveller().open_file(name, data)
    assert message in pupil.text
    assert pupil.saved == {}


def test_the_courses_page_takes_a_hand_in_to_its_set_and_refuses_other_files():
    pupil = Traveller().open("#/learn/solve")
    assert "not a hand-in" in pupil.open_file("a.txt", b"cat").text
    assert pupil.open_file("a.txt", HAND_INS[1]).bring_in().saved[KEY]


def test_the_pack_holds_the_pupils_code_which_runs_at_home_and_comes_back(tmp_path):
    earlier = f"{RIGHT}def added(values):\n    return sum(values)\n"
    code = CALLER.replace("sum", "added")
    pupil = Traveller("name", saved={KEY: passed(earlier)}).type(code)
    assert pupil.act("homework").reply["download"] is None  # a teacher's own answers must not go to a class
    starters = ZipFile(BytesIO(pupil.pack("starters")))
    assert not any(b"ord(letter) - 64" in starters.read(name) for name in starters.namelist())
    pack = pupil.pack()
    assert pupil.open_file("pack.zip", pack).text.count("No new code") == len(NAMES.tasks)
    ZipFile(BytesIO(pack)).extractall(tmp_path)
    file = tmp_path / "names-homework/task2_name.py"
    assert "53 should be 53" in subprocess.check_output([sys.executable, "-S", file], text=True)

    edited = file.read_text().replace("return", "# At home.\n    return").replace("Name: ", "Name: Ada")
    pupil.act("leave-out").open("#/names/code?task=letter").open_file(file.name, edited.encode())
    assert pupil.bring_in(insisting=True).code == earlier
    assert pupil.work("name").code == code.replace("return", "# At home.\n    return")
