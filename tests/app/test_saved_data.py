"""Saved data: what a release stored still opens, and what cannot be read is never overwritten."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.app.tools import TOOLS
from solver.cache import Cache
from solver.code.saved import SAVED_CODE, SavedCode
from solver.play import saved
from solver.puzzles.wordgame.game import GAMES
from solver.store import Store, is_aside
from tests.play.helpers import DEPOSIT, started
from tests.tab import Tab

DEPOSIT_KEY = "game:wordgame?letters=deposit&rules=classic&time=60"
SAVED_PAGE = "#/saved/solve"
# A real export of format 1. It is never edited: every later release must open it.
EXPORT_1 = (Path(__file__).parent / "saved-data-1.json").read_bytes()
STORED_1 = json.loads(EXPORT_1)["entries"]
# Another, with three days of dailies and some rare words.
DAILIES_1 = json.loads((Path(__file__).parent / "saved-data-1-dailies.json").read_bytes())["entries"]
# An export with games and days of version 2, a class and some code. It is never edited either.
EXPORT_2 = (Path(__file__).parent / "saved-data-2.json").read_bytes()


def exported(tab):
    return tab.open(SAVED_PAGE).act("export").reply["download"]["text"]


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        (f"{DEPOSIT}&words=built-in", "Your words (2) side pose"),
        ("#/scrambled/play?target=a-eci-&bank=zyhdcb", "Value so far 44"),
        ("#/names/play?value=100&words=built-in", "Your words (1) wizards"),
        ("#/names/play?names=Zoe,Adam,Colin&ask=3", "What is Colin’s place"),
        ("#/scrambled/play?daily=today", "Streak: 1 day"),
        (SAVED_PAGE, "Your word list, mine.txt: 3 words. 1 word added, and 1 banned."),
        ("#/find/solve?pattern=*", "3 words"),
    ],
)
def test_format_1_opens_from_storage_and_from_an_export(address, shown):
    assert shown in Tab(address, STORED_1).text
    assert shown in Tab(SAVED_PAGE).import_file(EXPORT_1).open(address).text


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("#/wordgame/play", "Streak: 3 days"),
        ("#/wordgame/play", "words in SPINACH"),
        ("#/wordgame/play?letters=spinach&daily=2027-01-15&time=60", "Your words (3) chap chain cash"),
        ("#/wordgame/play?letters=spinach&daily=2027-01-15&time=none", "Your words (2) china chin"),
        ("#/wordgame/play?daily=2027-01-13", "Paused 3 of"),
        ("#/wordgame/play?daily=today&panel=calendar", "Played 3"),
        ("#/names/play?daily=today", "worth exactly 82? Your words (1) accordion"),
        ("#/wordgame/play?letters=eaclnow&rules=bee&time=60", "Your words (2) allowance clean"),
        ("#/wordgame/play?letters=manlier&time=none", "Your words (2) mail aniler"),
        ("#/wordgame/play?letters=nkgootabs&rules=target&centre=o&time=none", "Your words (3) snog"),
    ],
)
def test_the_first_releases_dailies_and_words_are_kept_though_the_lists_have_changed(address, shown):
    assert shown in Tab(address, DAILIES_1).text


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("#/wordgame/play?rules=bee", "Your words (1)"),
        ("#/scrambled/play?daily=today&panel=calendar", "Played 2 Goals reached 1 Streak 1"),
        (f"{DEPOSIT}&pupil=1", "Try 2"),
        ("#/names/play?game=hunt&value=100", "Near misses cat 24"),
        (SAVED_PAGE, "Word Game: code for 1 task, with 1 passed. Class: 7B."),
    ],
)
def test_format_2_opens_from_storage_and_from_an_export(address, shown):
    assert shown in Tab(address, json.loads(EXPORT_2)["entries"]).text
    assert shown in Tab(SAVED_PAGE).import_file(EXPORT_2).open(address).text


@pytest.mark.parametrize(
    "text", ["", "{", "[]", STORED_1[DEPOSIT_KEY].replace('"version":1', '"version":99')]
)
def test_unreadable_or_newer_data_is_set_aside_and_play_goes_on(text):
    tab = Tab(DEPOSIT, {DEPOSIT_KEY: text})
    assert "damaged, or comes from a newer" in tab.text
    assert tab.saved == {DEPOSIT_KEY: text}
    assert "Your words (1)" in tab.act("start").guess("tide").text
    assert [kept for key, kept in tab.saved.items() if is_aside(key)] == [text]
    assert text in json.loads(exported(tab))["entries"].values()


def stored(text):
    return Store({DEPOSIT_KEY: text}, TOOLS, Cache()).read(DEPOSIT_KEY)


def test_a_game_saved_before_a_defaulted_field_was_added_still_opens():
    entry = json.loads(STORED_1[DEPOSIT_KEY])
    del entry["game"]["hints_taken"], entry["game"]["clock"]
    game = stored(json.dumps(entry)).game
    assert (game.found, game.hints_taken, game.clock.spent) == (("pose", "side"), 0, 0)


@pytest.mark.parametrize("change", [('"word":"diet",', ""), ('"grid"', '"unheard_of"')])
def test_a_missing_required_field_or_an_unknown_one_is_damage(change):
    assert stored(STORED_1[DEPOSIT_KEY].replace(*change)) is None


def test_old_data_passes_through_each_later_migration_in_turn():
    def adding(word):
        return lambda data: data | {"title": f"{data['title']} {word}"}

    kind = replace(GAMES, migrations=(adding("two"), adding("three")))
    texts = [STORED_1[DEPOSIT_KEY].replace('"version":1', f'"version":{number}') for number in (1, 2, 3)]
    endings = [kind.decode(text).title.removeprefix("DEPOSIT, classic rules") for text in texts]
    assert endings == [" two three", " three", ""]
    assert kind.decode(texts[0].replace('"title"', '"damaged"')) is None


def test_each_kind_is_listed_under_its_own_prefix():
    listed = [(prefix, tool.load(part)) for tool in TOOLS.values() for prefix, part in tool.saves.items()]
    assert [prefix for prefix, _ in listed] == [kind.prefix for _, kind in listed]


def paths_in(value):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for name, child in children:
        yield (name,)
        yield from ((name, *path) for path in paths_in(child))


@settings(max_examples=200)
@given(data=st.data())
def test_damage_to_any_saved_value_never_stops_a_page(data):
    key = data.draw(st.sampled_from([key for key in STORED_1 if key.startswith(("game:", "days:"))]))
    entry = json.loads(STORED_1[key])
    address = f"#/{entry.get('tool', 'scrambled')}/play"
    fields = dict(entry.get("fields", {"daily": "today"}))
    *parents, last = data.draw(st.sampled_from(list(paths_in(entry))))
    holder = entry
    for name in parents:
        holder = holder[name]
    holder[last] = data.draw(st.sampled_from([None, True, -1, 0, 7, 9e11, "", "É<b>", [], [""], [9], {}]))
    tab = Tab(SAVED_PAGE, {key: json.dumps(entry)})
    assert "In this browser" in tab.text
    tab.open(address).fields = fields
    for action in ("", "start", "hint", "pass", "undo", "finish", "claim"):
        assert "É<b>" not in tab.act(action).reply["html"]


def test_only_old_finished_games_are_pruned(monkeypatch):
    monkeypatch.setattr(saved, "FINISHED_GAMES_KEPT", 2)
    tab = started().guess("pose")
    for bank in "bcdfg":
        tab.now += 1
        tab.open(f"#/scrambled/play?target=a-&bank={bank}").act("claim")
    assert sorted(tab.saved) == [*(f"game:scrambled?bank={bank}&target=a-" for bank in "dfg"), DEPOSIT_KEY]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_merges_with_what_is_here(encoding):
    theirs = exported(started().guess("pose", "side")).replace("\n", "\r\n").encode(encoding)
    tab = started().guess("tide").open(SAVED_PAGE).import_file(theirs)
    assert "Imported 1 item: 1 merged." in tab.text
    assert "Your words (3)" in tab.open(DEPOSIT).text


def test_an_import_never_ends_or_spoils_a_second_try():
    tab = started().guess("pose")
    tab.now += 3600
    first_try = exported(tab.act("")).encode()
    tab.open(DEPOSIT).act("again").act("start").guess("side").act("pause")
    before = tab.text
    assert "1 set aside" in tab.open(SAVED_PAGE).import_file(first_try).text
    assert tab.open(DEPOSIT).text == before


@pytest.mark.parametrize(
    ("address", "move", "ending"),
    [
        (DEPOSIT, ("start", ""), "finish"),
        ("#/scrambled/play?target=a-eci-&bank=zyhdcb", ("place", "z"), "claim"),
        ("#/names/play?names=Al,Bo&ask=1,2&topics=value", ("pass", ""), "pass"),
    ],
)
def test_a_copy_that_was_finished_elsewhere_ends_no_game_here(address, move, ending):
    here, there = (Tab(address).act(move[0], value=move[1]) for _ in range(2))
    before = here.act("").text
    assert 'data-stage="over"' in there.act(ending).reply["html"]
    assert here.open(SAVED_PAGE).import_file(exported(there).encode()).open(address).text == before


def test_a_deleted_game_can_be_brought_back():
    tab = Tab(SAVED_PAGE, STORED_1).act("delete", value=DEPOSIT_KEY)
    assert (tab.reply["undo"], DEPOSIT_KEY in tab.saved) == ("Deleted: DEPOSIT, classic rules.", False)
    assert tab.act("take-back").saved == STORED_1


def test_a_kept_class_is_listed_and_travels_in_an_export():
    kept = {"class:7B": '{"version": 1, "names": ["Al", "Bo"]}'}
    tab = Tab(SAVED_PAGE).import_file(exported(Tab(SAVED_PAGE, kept)).encode())
    assert tab.saved == kept
    assert "The class 7B, of 2 names" in tab.text


def test_code_and_progress_travel_in_an_export_and_no_draft_is_lost():
    key = SAVED_CODE.key("wordgame/fits")
    at_school = {key: SAVED_CODE.encode(SavedCode("print(1)", updated=1, passed="print(0)", hints=2))}
    export = exported(Tab(SAVED_PAGE, at_school)).encode()
    tab = Tab(SAVED_PAGE).import_file(export)
    assert tab.saved == at_school
    assert "Word Game: code for 1 task, with 1 passed." in tab.text
    assert "cannot read" not in tab.text
    assert tab.act("delete", value=key).act("take-back").saved == at_school

    tab = Tab(SAVED_PAGE, {key: SAVED_CODE.encode(SavedCode("print(2)", updated=2))}).import_file(export)
    assert SAVED_CODE.decode(tab.saved[key]) == SavedCode("print(2)", updated=2, passed="print(0)", hints=2)
    [aside] = filter(is_aside, tab.saved)
    assert SAVED_CODE.decode(tab.act("restore", value=aside).saved[key]).code == "print(1)"


def test_a_game_that_went_another_way_is_set_aside_and_can_be_restored():
    board = "#/scrambled/play?target=a-eci-&bank=zyhdcb"
    theirs = exported(Tab(board).act("place", value="z")).encode()
    tab = Tab(board).act("place", value="b").open(SAVED_PAGE).import_file(theirs)
    assert "Value so far 20" in tab.open(board).text
    [aside] = filter(is_aside, tab.saved)
    assert "Value so far 44" in tab.open(SAVED_PAGE).act("restore", value=aside).open(board).text
    assert len(tab.saved) == 2


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (EXPORT_1[:200], "cut short"),
        (b"[1, 2]", "not a Letterbench export"),
        (b"%PDF-1.7\n", "PDF"),
        (b'{"format": "letterbench-saved-data", "version": 2}', "newer Letterbench"),
        (b'{"format": "letterbench-saved-data", "version": 1, "entries": {"a": 1}}', "damaged"),
    ],
)
def test_a_bad_import_says_why_and_changes_nothing(data, message):
    tab = Tab(SAVED_PAGE, STORED_1).import_file(data)
    assert message in tab.error
    assert tab.saved == STORED_1
