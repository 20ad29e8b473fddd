"""Help that does not run out, and a pupil's page that otherwise leads to no answer."""

from html import unescape
from re import findall

from solver.code.judge.hand_in import Help, read_hand_in
from solver.code.jumble import jumbled
from solver.code.saved import SAVED_CODE
from tests.code.views.test_view import KEY, NAMES, RIGHT, Pupil, passed

TASK = NAMES.task("total")
NAME_VALUE = "def name_value(name):\n    return sum(ord(letter) - 64 for letter in name)\n"


class Stuck(Pupil):
    def __init__(self, query=""):
        super().__init__("total", saved={"code:names/name": passed(NAME_VALUE)}, query=query)
        self.type("# my own try")

    def use_up_hints(self):
        for _ in TASK.hints:
            assert 'data-action="order"' not in self.html
            self.act("hint")
        return self

    def move(self, text, *moves):
        [number] = [line.number for line in jumbled(TASK.own_model) if line.text == text]
        for move in moves:
            self.act("move-line", value=f"{number} {move}")
        return self

    def place(self, rows):
        for place, row in enumerate(rows):
            self.move(row.strip(), f"to {place} {(len(row) - len(row.lstrip())) // 4}")
        return self

    @property
    def lines(self):
        return SAVED_CODE.decode(self.saved["code:names/total"]).lines


def test_any_order_that_passes_is_right_and_the_hand_in_says_what_help_was_used():
    pupil = Stuck().use_up_hints().act("order")
    head, first, second, *rest = TASK.own_model.splitlines()
    assert "Wrong answer" in pupil.place([head, first, second, *rest[:-1]]).press("check").text
    assert "1 line to place" in pupil.text
    assert "Passed" in pupil.place([head, second, first, *rest]).press("check").text
    hand_in = read_hand_in(pupil.act("save-hand-in", name="Al").reply["download"]["text"])
    assert hand_in.help == {"total": Help(len(TASK.hints), saw_lines=True)}
    assert hand_in.code["total"].splitlines() == [head, second, first, *rest]
    assert Pupil("total", saved=pupil.saved).code == "# my own try"


def test_a_pass_with_the_lines_leaves_no_changes_to_check_before_handing_in():
    pupil = Stuck().act("reset").use_up_hints().act("order")
    assert "Passed" in pupil.place(TASK.own_model.splitlines()).press("check").text
    assert "Check again" not in pupil.act("hand-in").reply["dialog"]


def test_lines_are_added_moved_indented_and_put_back():
    pupil = Stuck().use_up_hints().act("order").move("total = 0", "add", "in", "in", "out")
    assert pupil.move("place = 1", "add").lines == ("    total = 0", "    place = 1")
    assert pupil.move("place = 1", "up", "up").act("move-line", value="held out").lines[0] == "place = 1"
    assert pupil.move("total = 0", "down", "remove", "in").lines == ("place = 1",)
    for nonsense in ["", "99 add", "0 to x y", "held in"]:
        assert pupil.act("move-line", value=nonsense).lines == ("place = 1",)


def test_the_lines_become_the_pupils_code_only_when_asked_and_that_can_be_undone():
    pupil = Stuck().use_up_hints().act("order").move("total = 0", "add")
    assert pupil.act("edit", task="total", before="# my own try", code="# late").reply["toast"] == ""
    assert pupil.act("use-lines").code == "total = 0\n"
    assert Pupil("total", saved=pupil.act("take-back").saved).code == "# late"


def test_a_pupils_page_has_the_lines_only_if_its_link_says_so():
    assert 'data-action="order"' in Stuck("&pupil=1&lines=1").use_up_hints().html
    pupil = Stuck("&pupil=1").use_up_hints()
    assert 'data-action="order"' not in pupil.html
    assert 'id="no-more-hints"' in pupil.html
    assert pupil.act("order").lines is None
    seen_elsewhere = Stuck().act("order").saved
    assert "order-line" not in Pupil("total", saved=seen_elsewhere, query="&pupil=1&order=1").html


def test_an_address_alone_shows_no_lines_that_the_hand_in_would_not_record():
    assert "order-line" not in Stuck("&order=1").html


def test_the_teacher_switches_each_kind_of_help_on_and_off():
    teacher = Pupil(saved={KEY: passed(RIGHT)})

    def press(value):
        dialog = teacher.act("task-link", value=value).reply["dialog"]
        link = unescape(findall(r'data-copy="(.*?)"', dialog)[1])
        return link.partition("&")[2], findall(r'data-action="task-link" value="(.*?)"', dialog)

    assert press("") == ("pupil=1", ["lines", "answers"])
    assert press("lines") == ("pupil=1&lines=1", ["", "answers lines"])
    assert press("answers lines") == ("pupil=1&lines=1&answers=1", ["answers", "lines"])
