"""Each game played to its end, by keyboard and by touch."""

import re

import pytest
from playwright.sync_api import expect

from solver.play.challenge import wanted
from tests.e2e.playing import (
    BOARD,
    DEPOSIT,
    HUNT,
    PAUSE_MS,
    QUIZ,
    SMALL_PHONE,
    at_noon,
    button,
    centre_of,
    part,
    set_clock,
    type_guesses,
)
from tests.e2e.test_everywhere import MARKUP, check_accessible
from tests.play.helpers import game_of
from tools.harness.driver import LAPTOP

GUESS_ALL = """(words) => words.forEach((word) => {
    document.getElementById("play-guess").value = word;
    document.getElementById("play-form").requestSubmit();
})"""
DOLLAR_WORDS = ["wizards", "attitude", "excellent", "telescope", "hospital"]


@pytest.fixture
def player(new_app):
    return lambda address, **options: at_noon(new_app(timezone_id="UTC", **options), address)


def key(app, label):
    button(app, label).press("Enter")
    app.settled()


def tap(app, *labels):
    for label in labels:
        app.page.wait_for_timeout(PAUSE_MS)
        app.page.touchscreen.tap(*centre_of(button(app, label)))
        app.settled()


def tap_guesses(app, *guesses):
    """Spell each guess on the tiles, with all that a player looks at in view."""
    for guess in guesses:
        for letter in guess:
            tile = part(app, "rack").locator(f"[data-letter='{letter}']:not(.spent)").first
            app.page.touchscreen.tap(*centre_of(tile))
        for name in ("status", "guess", "feedback", "rack"):
            centre_of(part(app, name))
        expect(part(app, "guess")).not_to_be_focused()  # or the phone's keyboard would cover the tiles
        app.page.touchscreen.tap(*centre_of(part(app, "enter")))
        app.settled()
        if part(app, "notes").locator(".play-found").count():
            expect(app.page.locator(f"#found-{guess}")).to_be_in_viewport(ratio=1)


def expect_ending(app, text):
    expect(part(app, "ending")).to_contain_text(text)
    centre_of(part(app, "ending"))
    centre_of(part(app, "result"))


def drag_by_touch(app, source, target):
    touch = app.page.context.new_cdp_session(app.page)
    start, end = (
        {"x": box["x"] + 20, "y": box["y"] + 20} for box in (source.bounding_box(), target.bounding_box())
    )
    middle = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in [("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        app.page.wait_for_timeout(150)  # any faster is a fling, and Chromium swallows the tap after one


def test_every_game_by_keyboard(player):
    app = player(DEPOSIT)
    expect(app.page.locator("body")).not_to_contain_text("DEPOSIT")
    app.page.keyboard.press("Enter")  # Start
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

    app.open(BOARD).press("H, worth 8").page.keyboard.press("Control+z")  # keys work after the mouse
    app.page.mouse.click(5, 400)
    app.page.keyboard.type("z")
    app.press("B, worth 2").page.keyboard.press("Backspace")
    type_guesses(app, "y")
    expect(part(app, "ending")).to_contain_text("That is the best!")

    type_guesses(app.open(HUNT), "wizard")
    expect(part(app, "feedback")).to_contain_text("19 too few")
    type_guesses(app, *DOLLAR_WORDS)
    key(app, "Finish")
    key(app, "Show the answers")
    expect(part(app, "ending")).to_contain_text("Genius: 5 of 5 words")

    type_guesses(app.open(QUIZ), "53", "3", "106")
    expect(part(app, "ending")).to_contain_text("2 of 3 right")


def test_every_game_by_touch_on_a_small_phone_without_scrolling(player):
    app = player("#/wordgame/play?letters=camera&time=5", **SMALL_PHONE)
    tap(app, "Start", "Shuffle", "Hint", "Hint")
    centre_of(part(app, "hint-card"))
    words = wanted(game_of("camera"), ())
    tap_guesses(app, *words)
    expect(app.page.locator(".play-cheer")).to_contain_text("Goal reached!")
    set_clock(app, minutes=5)
    expect_ending(app, f"Genius: {len(words)} of {len(words)} words")

    tap(app.open("#/wordgame/play?letters=eaclnow&rules=bee"), "Hint", "Hint")
    tap_guesses(app, "allowance")
    expect(app.page.locator(".play-cheer b")).to_have_css("animation-name", "play-cheer")
    app.page.emulate_media(reduced_motion="reduce")
    assert app.page.evaluate("document.getAnimations().length") == 0
    expect(part(app, "feedback")).to_contain_text("Pangram!")
    tap(app, "Finish", "Show the answers")
    expect_ending(app, "16 of")

    tap(app.open("#/wordgame/play?letters=deposit&time=none"), "D")
    expect(part(app.open("#/wordgame/play?letters=sentenced&rules=target&time=none"), "guess")).to_be_empty()
    part(app, "guess").fill("e")
    expect(part(app, "rack").locator(".spent")).to_contain_class("centre")  # of the three Es
    part(app, "guess").blur()
    tap(app, "Delete")
    tap_guesses(app, "dent")
    tap(app, "Finish", "Show the answers")
    expect_ending(app, "1 of")

    tap(app.open("#/wordgame/play?letters=gyhdnoeur&rules=countdown"), "Start")
    tap_guesses(app, "hound", "greyhound")
    expect_ending(app, "18 of 18 points")

    tap(app.open(BOARD), "B, worth 2", "Undo")
    drag_by_touch(app, part(app, "bank-0"), part(app, "place-5"))
    expect(part(app, "place-5")).to_have_accessible_name("Place 6: Z")
    tap(app, "H, worth 8", "Check", "Show the best")
    expect_ending(app, "17 short of the best.")
    tap(app.open("#/scrambled/play"), "Cannot be done!", "It cannot be done")
    expect_ending(app, "be done")

    tap(app.open(HUNT), "Hint")
    tap_guesses(app, *DOLLAR_WORDS)
    tap(app, "Finish", "Show the answers")
    expect_ending(app, "5 of 5 words")

    tap(app.open(QUIZ), "Pass")
    tap_guesses(app, "2", "106")
    expect_ending(app, "2 of 3 right")

    whole_class = ",".join(
        name + initial for name in ("Oluwase", "Isabel", "Moham") for initial in "abcdefghij"
    )
    tap_guesses(app.open(f"#/names/play?game=quiz&names={whole_class}&ask=1"), "1")
    expect(part(app, "aid").locator("li").last).to_be_in_viewport(ratio=1)
    centre_of(part(app, "enter"))

    for size in ({"width": 640, "height": 360}, SMALL_PHONE["viewport"]):  # on its side, too
        app.page.set_viewport_size(size)
        for address in (
            "wordgame/play?rules=bee",
            "names/play?daily=today",
            "scrambled/play?daily=2027-01-02",
        ):
            centre_of(app.open(f"#/{address}").answer.locator(".play-controls"))


def test_a_reload_a_second_tab_and_midnight_lose_nothing(player, new_app):
    first = player(DEPOSIT).press("Start")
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
    second.page.close()

    first.open("#/wordgame/play?rules=bee")
    set_clock(first, hours=13)
    first.page.get_by_role("link", name="Play today’s puzzle").click()
    expect(first.page).to_have_url(re.compile("daily=2027-01-16"))


def test_a_link_and_an_export_open_in_a_clean_browser(player, tmp_path):
    teacher = player("#/scrambled/play?daily=today").press("Cannot be done!").press("It cannot be done")
    assert "Streak: 1 day" in teacher.press("Copy result").clipboard()
    teacher.open(f"#/names/play?game=quiz&names=Zoe,{MARKUP}&ask=1,2").press("Pass")
    with teacher.open("#/saved/solve").page.expect_download() as download:
        teacher.press("Export")
    download.value.save_as(tmp_path / "export.json")
    teacher.open(DEPOSIT).press("Set-up").press("Target").press("Set-up").press("New hard puzzle")
    question = teacher.press("Start").answer.locator(".play-question").inner_text()
    expect(teacher.press("Set-up").press("Link").dialog.locator(".qr svg")).to_have_count(2)
    expect(teacher.dialog).to_contain_text("work nowhere else")
    link = teacher.dialog.locator("#pupil-link").input_value()

    pupil = player(link.removeprefix(teacher.url))
    expect(pupil.press("Start").answer.locator(".play-question")).to_have_text(question)
    pupil.press("Finish").press("Finish now").field("player").fill("Ann")
    teacher.open("#/results/solve").fill(results=pupil.press("Copy result").clipboard())
    expect(teacher.answer.get_by_role("row").last).to_contain_text(re.compile(r"Ann\s*0 of"))

    pupil.open("#/saved/solve").upload("export", "export.json", (tmp_path / "export.json").read_bytes())
    expect(pupil.answer).to_contain_text("a streak of 1 day")
    pupil.open("#/names/play?names=Al,Bo").press("Set-up").page.get_by_text("Unfinished games (1)").click()
    pupil.page.get_by_role("link", name="Quiz on 2 names").click()
    expect(pupil.answer).to_contain_text(MARKUP)
    expect(pupil.open("#/names/solve").field("names")).to_have_value("Al,Bo")


@pytest.mark.parametrize("method", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.put"])
def test_play_goes_on_when_storage_is_blocked_or_full(new_app, method):
    app = new_app()
    app.page.add_init_script(f"{method} = () => {{ throw new DOMException('', 'QuotaExceededError'); }}")
    type_guesses(app.open(DEPOSIT).press("Start"), "pose", "side")
    expect(part(app, "found")).to_contain_text("Your words (2)")
    expect(app.page.locator("#banners")).to_contain_text("cannot save")
    assert set(app.problems) <= {"QuotaExceededError"}  # PyScript opens a database of its own, unguarded
    app.problems.clear()


def test_every_stage_of_a_game_is_accessible(new_app):
    app = new_app(reduced_motion="reduce")
    stages = [
        ("#/wordgame/play?letters=eaclnow&rules=bee&time=5", ["Start", "Hint", "Hint"]),
        (None, ["Pause"]),
        (None, ["Resume", "Finish", "Show the answers"]),
        (BOARD, ["Z, worth 26", "Y, worth 25", "Check"]),
        (QUIZ, ["Pass"]),
        (f"{HUNT}&pupil=1", ["Hint"]),
        ("#/wordgame/play", ["Set-up"]),
        (None, ["Calendar and statistics"]),
    ]
    for address, buttons in stages:
        app.page.set_viewport_size(LAPTOP["viewport"])
        app.page.emulate_media(color_scheme="light")
        if address:
            app.open(address)
        for label in buttons:
            app.press(label)
        check_accessible(app.page)
