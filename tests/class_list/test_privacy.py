"""Nothing of a file but its names goes anywhere."""

import copy
import json

import pytest

from solver.app.tools import TOOLS
from solver.class_list.sources import FIELDS
from tests.class_list.teacher import Markup, Teacher
from tests.lists.list_forms import delimited, workbook

MARKER = "qzx"
ROWS = [
    ["Id", "Name", "Born", f"Medical {MARKER}"],
    *(
        [f"{MARKER}{n}", name, "2015-01-02", f"größer {MARKER}"]
        for n, name in enumerate(["Jürgen", "Al", "Bo", "Cy"])
    ),
    [f"{MARKER}5", "Di", "2015-01-02", f"{MARKER} asthma"],
    [f"{MARKER}6", "", "2015-01-02", f"größer {MARKER}"],
]
ARRIVALS = {
    "csv": lambda tab: tab.choose(delimited(ROWS).encode("cp1252")),
    "workbook": lambda tab: tab.choose(workbook(ROWS)),
    "paste": lambda tab: tab.type(delimited(ROWS, "\t")),
}
SCREENS = [
    "#/names/solve",
    "#/names/explain",
    "#/names/play?game=quiz",
    "#/names/play?game=quiz&panel=setup",
    "#/worksheet/solve?puzzle=values&my-class=1",
    "#/worksheet/solve?puzzle=names",
]


def check_no_marker(tab):
    told = {name: value for name, value in tab.reply.items() if name not in ("html", "fields")}
    address = {name: text for name, text in tab.fields.items() if name not in tab.transient}
    seen = [told, address, tab.saved, tab.saved_in_tab, tab.fields.get("names"), Markup(tab.html).projected]
    assert MARKER not in json.dumps(seen).lower()


def work_every_control(tab, used):
    """Each control, and each that it brings out, but for those by which a teacher chooses cells or files."""
    for control in Markup(tab.html).controls + Markup(tab.reply["dialog"]).controls:
        identity = [control.get(name) for name in ("data-action", "data-change", "name")]
        identity = (*identity, *json.loads(control.get("data-set", "{}")))
        is_choice = control.get("type") == "file" or {"column", "header"} & set(identity)
        if identity not in used and not is_choice:
            used.add(identity)
            after = copy.copy(tab).use(control, "cp1250" if "encoding" in identity else "1")
            check_no_marker(after)
            work_every_control(after, used)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("arrival", ARRIVALS)
def test_no_control_passes_on_another_column(screen, arrival):
    tab, used = Teacher(screen).type("Older\nList"), set()
    assert ARRIVALS[arrival](tab).names == ["Jürgen", "Al", "Bo", "Cy", "Di"]
    check_no_marker(tab)
    work_every_control(tab, used)
    assert len(used) > 1


@pytest.mark.parametrize("tool", [name for name, tool in TOOLS.items() if "solve" in tool.views])
def test_no_tool_that_is_opened_next_passes_on_another_column(tool):
    tab = Teacher().choose(delimited(ROWS)).act("list-keep")
    tab.file = {}  # a file belongs to the form in which it was chosen
    check_no_marker(tab.open(f"#/{tool}/solve"))
    work_every_control(tab, set())


def test_other_columns_show_only_while_one_is_being_chosen():
    tab = Teacher().choose(delimited(ROWS))
    assert MARKER not in tab.html
    assert MARKER in tab.press("Change the column").html
    assert MARKER not in tab.press("Done").html


@pytest.mark.parametrize("text", [f"First name,Surname,Notes\nAl,Lee,{MARKER}", f"Al,{MARKER}\nBo,8\nCy,9"])
def test_a_question_stores_and_projects_nothing(text):
    tab = Teacher().choose(text)
    assert "list-question" in tab.html
    check_no_marker(tab)


def test_a_row_pasted_among_the_names_is_refused_and_stays_in_the_box():
    tab = Teacher().choose("Al\nBo").retype("Bo\n", f"Bo\nCy\t{MARKER}")
    assert "a line of its own" in tab.error
    assert (tab.names, MARKER in tab.fields["names"], "list-unread" in tab.html) == (["Al", "Bo"], True, True)


@pytest.mark.parametrize("screen", ["#/names/solve", "#/worksheet/solve"])
def test_each_form_keeps_the_lists_fields_out_of_the_address(screen):
    assert set(FIELDS) <= set(Teacher(screen).transient)
