"""A list is read once, edited as a list, and never lost."""

import json
from base64 import b64encode

import pytest

from tests.class_list.teacher import Teacher
from tests.lists.list_forms import workbook

MARKS = "Id,Name,Mark\n1,Ida,5\n2,Ugo,6\n3,Eve,7\n\n,Average,6.0\n"
CLASS = "First name,Last name\nAnn,Lee\nBo,Ray\nAnn,Fox\n"


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [
        ("Ugo\n", "Khan, Zara\nUgo\n", ["Ida", "Khan, Zara", "Ugo", "Eve"]),
        ("Average\n", "Average\nTom", ["Ida", "Ugo", "Eve", "Tom"]),
        ("Ugo\n", "", ["Ida", "Eve"]),
        ("Average", "Averages", ["Ida", "Ugo", "Eve"]),
    ],
)
def test_the_box_edits_the_list_a_name_to_a_line(old, new, names):
    tab = Teacher().choose(MARKS)
    assert tab.fields["names"] == "Ida\nUgo\nEve\nAverage\n"
    assert tab.retype(old, new).names == tab.reload().names == names


def test_a_name_is_added_corrected_unticked_and_removed():
    tab = Teacher().choose(MARKS).act("list-add", value="Khan, Zara").press("Score Ugo", "")
    assert tab.press("Name 2", "Hugo").names == ["Ida", "Eve", "Khan, Zara"]
    assert tab.press("Score Hugo", "1").press("Remove Ida").names == ["Hugo", "Eve", "Khan, Zara"]
    assert tab.act("take-back").fields["names"] == "Ida\nHugo\nEve\nAverage\nKhan, Zara\n"
    assert tab.text.startswith("496 is the total")


@pytest.mark.parametrize(
    ("unticked", "text", "names"),
    [
        (1, "Al Bo Jo Cy", "Al Bo Jo Cy"),
        (3, "Al Joe Bo Jo Cy", "Al Joe Bo Cy"),
        (0, "Jo Bo Jo Cy Di", "Jo Bo Jo Cy Di"),
        (0, "Jo Bo Jo Cy Al", "Jo Bo Jo Cy"),
    ],
)
def test_a_tick_passes_to_no_namesake_or_newcomer(unticked, text, names):
    tab = Teacher().choose("Al\nJo\nBo\nJo\nCy").act("list-tick", subject=f"{unticked}/5", value="")
    assert tab.type(text.replace(" ", "\n")).names == names.split()


def test_a_latecomer_who_is_listed_already_is_pointed_out():
    tab = Teacher().choose("Al\nZoë").act("list-add", value="zoe")
    assert tab.names == ["Al", "Zoë", "zoe"]
    assert "in the list already" in tab.text


def test_a_second_tap_on_remove_takes_no_other_name():
    tab = Teacher().type("Al, Bo, Cy")
    assert tab.act("list-remove", value="0/3").act("list-remove", value="0/3").names == ["Bo", "Cy"]


def test_a_name_without_letters_is_scored_once_it_is_spelt():
    tab = Teacher().type("Al\n李\nBo").press("Score 李", "1")
    assert "no letter to score" in tab.error
    assert tab.press("Name 2", "Li").names == ["Al", "Li", "Bo"]


def test_edits_carry_over_to_another_column():
    tab = Teacher().choose(CLASS).press("First name").press("Score Bo", "").act("list-add", value="Tom")
    assert tab.press("Change the column").press("Last name").names == ["Lee", "Fox", "Tom"]
    assert tab.act("take-back").names == ["Ann", "Ann", "Tom"]


def test_choosing_the_chosen_sheet_changes_nothing_and_another_can_be_undone():
    tab = Teacher().choose(workbook(Oak=[["Al"], ["Bo"]], Elm=[["Cy"], ["Di"]])).press("Oak")
    tab.act("list-add", value="Tom").press("Change the sheet")
    assert tab.press("Oak").names == ["Al", "Bo", "Tom"]
    assert tab.press("Change the sheet").press("Elm").names == ["Cy", "Di"]
    assert tab.act("take-back").names == ["Al", "Bo", "Tom"]


def test_another_encoding_keeps_a_latecomer():
    tab = Teacher().choose("Jānis\nLīga".encode("cp1257")).retype("ga\n", "ga\nZoë")
    assert "Are these right?" in tab.text
    assert tab.set(encoding="cp1257").names == ["Jānis", "Līga", "Zoë"]


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: tab.choose("Al\nBo", "other.txt"),
        lambda tab: tab.act("list-clear"),
        lambda tab: tab.open("#/names/solve?names=Al,Bo"),
        lambda tab: tab.type("").type("A").type("Al").type("Al, Bo"),
    ],
)
def test_one_undo_brings_a_list_back_whole(replace):
    tab = Teacher().choose(MARKS).press("Score Ugo", "")
    assert replace(tab).reply["undo"]
    assert (tab.act("take-back").names, tab.fields["names"]) == (["Ida", "Eve"], "Ida\nUgo\nEve\nAverage\n")


@pytest.mark.parametrize(
    "link", ["solve?names=Al,Bo", "explain?names=Al,Bo", "play?game=quiz&names=Al,Bo&ask=1&pupil=1"]
)
def test_a_list_that_a_link_replaced_comes_back_after_leaving_the_link(link):
    tab = Teacher().choose(MARKS).press("Score Ugo", "")
    assert "Bring back" not in tab.text
    tab.open(f"#/names/{link}")
    assert bool(tab.reply["undo"]) == ("Bring back" in tab.text) == ("pupil" not in link)
    assert tab.open("#/names/solve").press("Bring back the earlier list of 2").names == ["Ida", "Eve"]
    assert tab.fields["names"] == "Ida\nUgo\nEve\nAverage\n"


def test_a_cancelled_question_or_a_refused_file_leaves_the_list():
    tab = Teacher().type("Al, Bo")
    assert tab.choose(CLASS).press("Cancel").text.startswith("47 is the total")
    assert tab.choose(b"%PDF-1.7").error.startswith("7B.csv: This is a PDF")
    assert (tab.names, tab.fields["names"]) == (["Al", "Bo"], "Al\nBo\n")


def test_typing_is_never_rewritten():
    tab, text = Teacher(), "Ann\nBob\nCy\nKhan, Zara"
    for length in range(1, len(text) + 1):
        assert tab.type(text[:length]).fields["names"] == text[:length]
    assert tab.press("Each line is one name").names == text.split("\n")


def test_doubts_and_kept_classes_stand_outside_the_lessons_fold():
    tab = Teacher("#/names/explain").choose(MARKS).act("list-keep")
    outside = tab.html.rpartition('class="list-doubts"')[2]
    assert "Left out: Average." in outside
    assert tab.act("list-clear").press("7B").names == ["Ida", "Ugo", "Eve"]


def test_a_pupil_is_not_shown_the_list():
    assert "list-reading" not in Teacher("#/names/play?game=quiz&names=Al,Bo&pupil=1&panel=setup").html


def opened_after_update(old_list, **more):
    tab = Teacher()
    tab.saved_in_tab = {
        "tab:lists-2": json.dumps([{"id": "a", "fields": {"names": "Older"}}, old_list]),
        **more,
    }
    tab.reload()
    assert not any("lists-2" in key for key in tab.saved_in_tab)
    return tab


def test_the_list_of_the_last_release_keeps_its_column_ticks_and_latecomer():
    fields = {"names": CLASS + "Tom", "column": "2", "source": "7B.csv", "tick-bb2bf2c4-1": "0"}
    tab = opened_after_update({"id": "b", "fields": fields})
    assert (tab.names, tab.held.origin.title) == (["Lee", "Fox", "Tom"], "7B.csv")
    assert "Ann" not in json.dumps(tab.saved_in_tab)


def test_the_last_releases_long_file_and_open_question_survive_too():
    old_list = {"id": "c", "fields": {"source": "long.txt"}, "file": "f"}
    assert opened_after_update(old_list, **{"tab:lists-2:f": b64encode(b"Al\nBo").decode()}).names == [
        "Al",
        "Bo",
    ]
    assert opened_after_update({"id": "d", "fields": {"names": CLASS}}).text.startswith("Which column")
