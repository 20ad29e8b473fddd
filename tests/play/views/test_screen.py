"""Playing a round: the clock, rewards, words, links and resuming."""

import re

import pytest

from tests.play.helpers import DEPOSIT, dialog_of, links_of, started
from tests.tab import Tab


@pytest.mark.parametrize(
    ("query", "clock"),
    [
        ("letters=deposit", "60:00"),
        ("letters=gyhdnoeur&rules=countdown", "0:30"),
        ("letters=tide&time=90s", "1:30"),
    ],
)
def test_the_clock_suits_the_rules(query, clock):
    assert re.search(f" {clock} .* Start", Tab(f"#/wordgame/play?{query}").text)


def test_a_pause_hides_the_letters_everywhere():
    tab = started().guess("pose").act("pause")
    assert not re.search("deposit|pose", tab.text, re.IGNORECASE)
    assert "DEPOSIT" not in tab.open("#/wordgame/play?letters=manlier&panel=setup").text


def test_a_guess_after_the_bell_does_not_count():
    tab = started().guess("pose")
    tab.now += 3600
    assert re.search(r"not counted.* Time is up.* Your words \(1\)", tab.guess("side").text)


def test_one_puzzle_is_one_game_however_it_is_typed():
    tab = started().guess("pose")
    assert "Your words (1)" in tab.open("#/wordgame/play?letters= DePosit&rules=Classic&time=1 hour").text
    assert "Your words (0)" in tab.open(f"{DEPOSIT}&rules=plain").act("start").text


@pytest.mark.parametrize(
    "address",
    [
        DEPOSIT,
        "#/scrambled/play?target=a-e&bank=z",
        "#/names/play",
        "#/names/play?game=quiz&names=Al,Bo,Cy,Di",
    ],
)
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_link_to_a_new_puzzle_carries_the_puzzle(address, difficulty):
    tab = Tab(address).act("new", value=difficulty)
    text = tab.text
    link, for_pupils = links_of(tab)
    assert Tab(link).text == text
    assert for_pupils == f"{link}&pupil=1"
    assert "Set-up" not in Tab(for_pupils).reply["html"]


def test_a_pupil_plays_with_the_built_in_words():
    saved = {"words-changes": '{"version": 1, "added": ["ptoe"], "banned": [], "list_set_aside": false}'}
    assert "Your words (1)" in started(DEPOSIT, saved).guess("ptoe").text
    assert "Your words (0)" in started(f"{DEPOSIT}&pupil=1", saved).guess("ptoe").text


@pytest.mark.parametrize("query", ["letters=deposit", "letters=gyhdnoeur&rules=countdown", "daily=today"])
@pytest.mark.parametrize("panel", ["game", "setup"])
def test_with_a_clock_the_letters_stay_hidden_until_start(query, panel):
    tab = Tab(f"#/wordgame/play?{query}&panel={panel}")
    for action in ("", "guess", "hint", "shuffle"):
        html = tab.act(action, guess="pose").reply["html"]
        assert not re.search("data-letter|DEPOSIT|GYHDNOEUR|Can you", html)
    assert tab.saved == {}
    assert "data-letter" in tab.open(f"#/wordgame/play?{query}").act("start").reply["html"]


def test_countdown_is_timed_from_start():
    tab = started("#/wordgame/play?letters=gyhdnoeur&rules=countdown")
    tab.now += 12
    assert "Nothing beats that! Genius: 18 of 18 points, in 12 seconds" in tab.guess("greyhound").text


def test_a_pangram_a_rank_and_the_goal_are_each_cheered():
    tab = Tab("#/wordgame/play?letters=eaclnow&rules=bee")
    assert "play-cheer" not in tab.guess("lace").reply["html"]
    assert "<b>Pangram!</b>" in tab.guess("allowance").reply["html"]
    hunt = Tab("#/names/play?game=hunt")
    assert "<b>Good start!</b>" in hunt.guess("wizards").reply["html"]
    assert (
        "<b>Goal reached!</b>" in hunt.guess("attitude", "excellent", "telescope", "hospital").reply["html"]
    )


def test_the_level_sets_the_goal_and_turns_no_word_away():
    goals = []
    for query in ("level=everyday", "", "goal=standard", "goal=full"):
        tab = started(f"#/wordgame/play?letters=manlier&{query}").guess("aniler")
        goals.append(int(re.search(r" 1 of (\d+) words", tab.text)[1]))
    assert goals == sorted(set(goals))


def test_finish_asks_first_and_play_again_can_be_undone():
    tab = started().guess("pose")
    before = tab.saved
    assert "Finish this game?" in dialog_of(tab.act("ask-finish"))
    assert tab.saved == before
    assert "Try 2" in tab.act("finish").act("again").text
    assert "Your words (1)" in tab.act("take-back").act("").text


def test_an_unfinished_game_is_resumed_from_the_set_up():
    tab = started(f"{DEPOSIT}&time=5").guess("pose").open("#/wordgame/play?letters=manlier&panel=setup")
    [link] = re.findall(r'href="(#/wordgame/play\?resume=[^"]*)"', tab.reply["html"])
    assert "Your words (1) pose" in tab.open(link).text
    assert tab.fields == {"letters": "deposit", "rules": "classic", "time": "5"}
    assert "not saved in this browser" in Tab(link).error


@pytest.mark.parametrize("rules", ["classic", "syndicated", "target", "bee", "countdown", "plain"])
@pytest.mark.parametrize("address", [f"{DEPOSIT}s", "#/wordgame/play", "#/wordgame/play?rules=target"])
def test_choosing_other_rules_deals_a_fitting_puzzle(address, rules):
    tab = Tab(address).act("rules", value=rules).act("start")
    assert (tab.error, tab.fields["rules"]) == (None, rules)
    assert "Can you" in tab.text


def test_ones_own_letters_are_played_and_a_slip_is_shown_beside_its_box():
    tab = Tab("#/wordgame/play?rules=bee&panel=setup")
    tab.act("own", **{"own-letters": "abc", "own-centre": ""})
    assert tab.reply["error"]["field"] == "own-letters"
    assert "EACLNOW, using W" in tab.act("own", **{"own-letters": "Eaclnow", "own-centre": "w"}).text


@pytest.mark.parametrize("field", ["letters=a1", "time=soon", "daily=then", "goal=x", "panel=x", "rules=x"])
def test_a_refused_address_leaves_a_way_on(field):
    tab = Tab(f"{DEPOSIT}&{field}")
    assert tab.reply["error"]["field"] == field.partition("=")[0]
    assert "New puzzle" in tab.text


@pytest.mark.parametrize("tile", [2, 5, 8])
def test_a_repeated_centre_letter_keeps_the_middle_tile_through_shuffles_and_a_resume(tile):
    target = "#/wordgame/play?letters=sentenced&rules=target&centre=e&time=none"
    tab = Tab(f"{target}&tile={tile}")
    for address in [f"{target}&tile={tile}", target] * 4:
        tab.now += 1
        tiles = re.findall(
            r'class="tile( centre)?"[^>]*>(\w)<', tab.open(address).act("shuffle").reply["html"]
        )
        assert [(place, letter) for place, (lit, letter) in enumerate(tiles) if lit] == [(4, "E")]
