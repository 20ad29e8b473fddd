"""Pupils who take turns at one browser each keep their own work."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.code.saved import SAVED_CODE, SavedCode
from tests.play.helpers import DEPOSIT, dialog_of, started
from tests.tab import Tab

GAME = f"{DEPOSIT}&time=none&pupil=1"
SAVED_PAGE = "#/saved/solve"
CLASS = {"class:7B": '{"version": 1, "names": ["Al", "Bo"]}'}
# An export with games of version 3, and three people. It is never edited: every later release must open it.
EXPORT_3 = (Path(__file__).parents[1] / "app/saved-data-3.json").read_bytes()


def become(tab, name):
    answer = {"name": name} if name else {"returning": ""}
    return tab.act("person", **answer).act("")


def words_found(tab):
    return set(re.findall(r'id="found-(\w+)"', tab.open(GAME).reply["html"]))


def exported(tab):
    return tab.open(SAVED_PAGE).act("export").reply["download"]["text"].encode()


def test_a_second_pupil_gets_a_fresh_daily_and_the_first_gets_theirs_back():
    tab = Tab("#/scrambled/play?daily=today&pupil=1", CLASS).act("claim").act("copy-result", player="Ann")
    anns = dict(tab.saved)
    assert "I am not Ann" in tab.act("").text
    assert 'data-stage="new"' in tab.act("person", value="Ann", name="Ben").act("").reply["html"]
    assert CLASS.items() <= tab.saved.items()
    assert 'value="Ben"' in tab.act("claim").reply["html"]
    assert "Been here before? Ann" in dialog_of(tab.act("person", value=""))
    assert anns.items() <= become(tab, " ann ").saved.items()


def test_a_hand_in_holds_only_ones_own_code():
    saved = {SAVED_CODE.key("names/letter"): SAVED_CODE.encode(SavedCode("print('first')"))}
    tab = become(Tab("#/names/code?task=letter&pupil=1", saved), "Ben")
    assert "first" not in tab.reply["html"].partition("data-code")[2][:300]
    assert "nothing to hand in" in tab.act("hand-in").reply["toast"]
    assert "print('first')" in become(tab, "").act("save-hand-in", name="Ann").reply["download"]["text"]


@pytest.mark.parametrize("name", ["", " : ", "ANN"])
def test_no_name_or_ones_own_changes_nothing(name):
    tab = Tab(GAME).guess("pose")
    before = dict(tab.saved)
    assert tab.act("person", value="Ann", name=name).saved == before


def test_a_name_on_a_result_never_mixes_two_peoples_work():
    tab = become(become(Tab(GAME), "Ann").guess("pose"), "").guess("side")
    tab.act("person", value="Ann", name="Ben")
    assert [words_found(become(tab, name)) for name in ("Ann", "", "Ben")] == [{"pose"}, {"side"}, set()]


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 1),
            st.sampled_from(["Ann", "Ben", "Zoë"]),
            st.sampled_from(["pose", "side", "tide"]),
        ),
        min_size=1,
        max_size=6,
    )
)
def test_an_import_gives_each_person_their_own_words_from_both_devices(turns):
    devices = [become(Tab(GAME), "Teacher") for _ in range(2)]
    for device, name, word in turns:
        become(devices[device], name).guess(word)
    here = devices[0].open(SAVED_PAGE).import_file(exported(devices[1]))
    for name in ("Teacher", "Ann", "Ben", "Zoë"):
        assert words_found(become(here, name)) == {word for _, who, word in turns if who == name}


def test_an_export_that_names_nobody_goes_to_whoever_is_here_and_a_named_one_does_not():
    unnamed, named = exported(Tab(GAME).guess("pose")), exported(become(Tab(GAME), "Ann").guess("side"))
    assert words_found(become(Tab(SAVED_PAGE), "Ben").import_file(unnamed)) == {"pose"}
    tab = Tab(GAME).guess("tide").open(SAVED_PAGE).import_file(named)
    assert "1 added for someone else. To see the work of Ann," in tab.text
    assert (words_found(tab), words_found(become(tab, "Ann"))) == ({"tide"}, {"side"})


def test_an_undo_is_not_passed_to_the_next_person():
    tab = started().guess("pose").open(SAVED_PAGE)
    [key] = tab.saved
    assert key not in become(tab.act("delete", value=key), "Ben").act("take-back").saved
    assert key in become(tab, "").act("take-back").saved


def test_format_3_opens_whole_and_a_person_can_be_deleted_and_brought_back():
    tab = Tab(SAVED_PAGE).import_file(EXPORT_3)
    stored = json.loads(EXPORT_3)["entries"]
    assert tab.saved == stored
    assert "cannot read" not in tab.text
    assert "Other people (2)" in tab.text
    assert "Other people (1)" in tab.act("delete-person", value="Ann").text
    assert tab.act("take-back").saved == stored
    found = [words_found(become(tab, name)) for name in ("Ben", "Ann", "")]
    assert found == [{"tide"}, {"side"}, {"pose"}]
