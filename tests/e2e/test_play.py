"""Each game played to its end, by keyboard and by touch, on a clock that the test controls."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from solver import Lexicon
from solver.play.challenge import wanted
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import read_puzzle
from tests.e2e.test_everywhere import MARKUP, check_accessible
from tools.harness.driver import LAPTOP, PHONE

NOON = datetime(2027, 1, 15, 12, tzinfo=UTC)
DEPOSIT = "#/wordgame/play?letters=deposit"
BOARD = "#/scrambled/play?target=a-eci-&bank=zyhdcb"
QUIZ = "#/names/play?game=quiz&names=Zoe,Adam,Colin&ask=3"
GUESS_ALL = """(words) => words.forEach((word) => {
    document.getElementById("play-guess").value = word;
    document.getElementById("play-form").requestSubmit();
})"""
DOLLAR_WORDS = ["wizards", "attitude", "excellent", "telescope", "hospital"]


@pytest.fixture
def player(new_app):
    def make(address, **options):
        app = new_app(timezone_id="UTC", **options)
        set_clock(app)
        return app.open(address)

    return make


def set_clock(app, **after_noon):
    app.page.clock.set_fixed_time(NOON + timedelta(**after_noon))


def part(app, name):
    return app.page.locator(f"#play-{name}")


def type_guesses(app, *guesses):
    for guess in guesses:
        app.page.keyboard.type(guess)
        app.page.keyboard.press("Enter")
        app.settled()


def key(app, label):
    app.page.get_by_role("button", name=label, exact=True).press("Enter")
    app.settled()


def tap(app, label):
    app.page.get_by_role("button", name=label, exact=True).first.tap()
    app.settled()


def drag_by_touch(app, source, target):
    touch = app.page.context.new_cdp_session(app.page)
    source.scroll_into_view_if_needed()
    start, end = (
        {"x": box["x"] + 20, "y": box["y"] + 20} for box in (source.bounding_box(), target.bounding_box())
    )
    middle = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in [("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        app.page.wait_for_timeout(150)  # any faster is a fling, and Chromium swallows the tap after one


def test_every_game_by_keyboard(player):
    app = player(DEPOSIT)
    expect(part(app, "guess")).to_be_focused()
    type_guesses(app, "pose", "posed")
    expect(part(app, "feedback")).to_contain_text("you already have pose")
    set_clock(app, minutes=10)
    expect(part(app, "clock")).to_have_text("50:00")
    key(app, "Pause")
    expect(app.page.get_by_role("textbox", name="Letters")).to_be_hidden()
    expect(app.answer).not_to_contain_text("DEPOSIT")
    set_clock(app, minutes=40)
    key(app, "Resume")
    expect(part(app, "clock")).to_have_text("50:00")
    type_guesses(app, "side")
    set_clock(app, minutes=90)
    expect(part(app, "ending")).to_contain_text("Time is up.")
    expect(part(app, "ending")).to_be_focused()
    expect(part(app, "found")).to_contain_text("Your words (2)")
    expect(app.answer.locator(".play-missed dd").first).to_have_text(re.compile(r"(noun|verb) \w+"))

    app.open(BOARD).page.keyboard.type("zh")
    app.page.keyboard.press("Control+z")
    type_guesses(app, "y")
    expect(part(app, "ending")).to_contain_text("That is the best!")

    type_guesses(app.open("#/names/play?game=hunt"), "wizard")
    expect(part(app, "feedback")).to_contain_text("19 too few")
    type_guesses(app, *DOLLAR_WORDS)
    key(app, "Finish")
    key(app, "Show the answers")
    expect(part(app, "ending")).to_contain_text("Genius: 5 of 5 words")

    type_guesses(app.open(QUIZ), "53", "3", "106")
    expect(part(app, "ending")).to_contain_text("2 of 3 right")


def test_every_game_by_touch(player):
    app = player("#/wordgame/play?letters=camera&time=5", **PHONE)
    tap(app, "Shuffle")
    words = wanted(WordGame(read_puzzle("camera"), Lexicon.builtin()), ())
    for word in words:
        for letter in word:
            part(app, "rack").locator(f"[data-letter={letter}]:not(.spent)").first.tap()
        tap(app, "Enter")
        expect(part(app, "found")).to_contain_text(word)
    expect(part(app, "guess")).not_to_be_focused()  # or the phone's keyboard would cover the tiles
    set_clock(app, minutes=5)
    expect(part(app, "ending")).to_contain_text(f"Genius: {len(words)} of {len(words)} words")

    tap(app.open(BOARD), "B, worth 2")
    tap(app, "Undo")
    drag_by_touch(app, part(app, "bank-0"), part(app, "place-5"))
    expect(part(app, "place-5")).to_have_accessible_name("Place 6: Z")
    tap(app, "H, worth 8")
    tap(app, "Check")
    expect(part(app, "ending")).to_contain_text("17 short of the best.")
    tap(app.open("#/scrambled/play?target=--ap-&bank=ufdcb"), "Cannot be done!")
    expect(part(app, "ending")).to_contain_text("Right: it cannot be done.")

    app.open("#/names/play?game=hunt&time=1")
    part(app, "guess").fill("wizards")
    tap(app, "Enter")
    set_clock(app, minutes=6)
    expect(part(app, "ending")).to_contain_text("1 of 5 words")

    app.open(QUIZ)
    tap(app, "Pass")
    for answer in ("2", "106"):
        part(app, "guess").fill(answer)
        tap(app, "Enter")
    expect(part(app, "ending")).to_contain_text("2 of 3 right")


def test_a_reload_and_a_second_tab_lose_nothing(player, new_app):
    first = player(DEPOSIT)
    type_guesses(first, "pose")
    set_clock(first, minutes=20)
    first.reload()
    expect(part(first, "clock")).to_have_text("40:00")
    second = new_app(beside=first).open(DEPOSIT)
    # All at once, so that one tab saves while the other's Python is still at work.
    for app, words in ((first, ["side", "stop", "poet", "edit"]), (second, ["tide", "post", "diet", "spot"])):
        app.page.evaluate(GUESS_ALL, words)
    for app in (first, second):
        expect(part(app, "found")).to_contain_text("Your words (9)")
        expect(part(app, "clock")).to_have_text("40:00")


def test_a_link_and_an_export_open_in_a_clean_browser(player, tmp_path):
    teacher = player("#/scrambled/play?daily=today").press("Cannot be done!").press("Copy result")
    assert "Streak: 1 day" in teacher.clipboard()
    teacher.open(f"#/names/play?game=quiz&names=Zoe,{MARKUP}&ask=1,2").press("Pass")
    with teacher.open("#/saved/solve").page.expect_download() as download:
        teacher.press("Export")
    download.value.save_as(tmp_path / "export.json")
    teacher.open("#/wordgame/play?rules=target&letters=tranigles").press("New hard puzzle")
    expect(teacher.answer).not_to_contain_text("TRANIGLES")
    question = teacher.settled().answer.locator(".play-question").inner_text()
    expect(teacher.press("Link").dialog.locator(".qr svg")).to_have_count(2)
    link = teacher.dialog.locator("#pupil-link").input_value()

    pupil = player(link.removeprefix(teacher.url))
    expect(pupil.answer.locator(".play-question")).to_have_text(question)
    for name in ("Solve", "Explain", "Finder"):
        expect(pupil.page.get_by_role("link", name=name)).to_have_count(0)
    pupil.open("#/saved/solve").upload("export", "export.json", (tmp_path / "export.json").read_bytes())
    expect(pupil.answer).to_contain_text("a streak of 1 day")
    pupil.open("#/names/play").page.get_by_text("Unfinished games (1)").click()
    expect(pupil.press("Quiz on 2 names").answer).to_contain_text(MARKUP)


@pytest.mark.parametrize("method", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.put"])
def test_play_goes_on_when_storage_is_blocked_or_full(new_app, method):
    app = new_app()
    app.page.add_init_script(f"{method} = () => {{ throw new DOMException('', 'QuotaExceededError'); }}")
    type_guesses(app.open(DEPOSIT), "pose", "side")
    expect(part(app, "found")).to_contain_text("Your words (2)")
    expect(app.page.locator("#banners")).to_contain_text("cannot save")
    assert set(app.problems) <= {"QuotaExceededError"}  # PyScript opens a database of its own, unguarded
    app.problems.clear()


def test_every_stage_of_a_game_is_accessible(new_app):
    app = new_app()
    stages = [
        ("#/wordgame/play?letters=eaclnow&rules=bee", ["Hint", "Hint"]),
        (None, ["Pause"]),
        (None, ["Resume", "Finish", "Show the answers"]),
        (BOARD, ["Z, worth 26", "Y, worth 25", "Check"]),
        (QUIZ, ["Pass"]),
    ]
    for address, buttons in stages:
        app.page.set_viewport_size(LAPTOP["viewport"])
        app.page.emulate_media(color_scheme="light")
        if address:
            app.open(address)
        for button in buttons:
            app.press(button)
        check_accessible(app.page)
