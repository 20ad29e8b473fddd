"""The board in the real page."""

import re

from playwright.sync_api import expect

from tests.e2e.playing import SMALL_PHONE, centre_of
from tests.e2e.test_everywhere import axe_violations, width_with_doubled_text
from tools.harness.driver import PHONE


def letters(app, selector):
    return "".join(app.page.locator(selector).all_inner_texts())


def test_a_position_is_entered_and_solved_on_a_phone_and_a_game_file_reviewed(new_app):
    app = new_app(**PHONE).open("#/board/solve")
    expect(app.page.locator(".headline")).to_be_in_viewport()
    app.press("Clear")
    app.page.locator('[data-cell="112"]').tap()
    for letter in "Ca":  # as Android sends them, with no key events
        app.page.keyboard.insert_text(letter)
    app.page.get_by_role("button", name="Blank").tap()
    app.page.keyboard.type("x")
    app.page.keyboard.press("Backspace")
    app.page.keyboard.type("t")
    expect(app.page.locator(".laid")).to_have_text(["C", "A", "T"])
    app.fill(rack="quiz")

    best = app.page.locator(".board-plays button").first
    word = best.locator("span").inner_text()
    best.tap()
    expect(best).to_have_attribute("aria-pressed", "true")
    placed = letters(app, ".new")
    assert placed
    assert set(placed) <= set(word)
    assert letters(app.reload(), ".new") == placed
    best.tap()
    expect(app.field("rack")).to_have_value("".join(tile for tile in "QUIZ" if tile not in placed))
    expect(app.page.locator(".laid:not(.new)")).to_have_count(3 + len(placed))
    app.press("Undo")
    expect(app.page.locator(".laid:not(.new)")).to_have_text(["C", "A", "T"])
    assert letters(app, ".blank") == "A"
    assert app.page.evaluate("document.documentElement.scrollWidth") == 360

    app.open("#/").open("#/board/solve")
    expect(app.page.locator(".laid:not(.new)")).to_have_text(["C", "A", "T"])

    plays = app.fill(rack="retains").page.locator(".board-plays ol")
    plays.evaluate("(it) => { it.scrollLeft = 900; }")
    app.fill(rack="retaind")
    assert plays.evaluate("(it) => it.scrollLeft") == 0

    app.upload("file", "bad.gcg", b">ann: JOG 8F JOG +22 22\n>bob: S 8P S +1 1\n")
    expect(app.alert).to_contain_text("Line 2: 8P is not on the board.")
    app.upload("file", "good.gcg", b">ann: JOG 8F JOG +22 22\n>bob: AXES 8F ...S +12 12\n")
    app.page.set_viewport_size(SMALL_PHONE["viewport"])
    app.page.evaluate("scrollTo(0, 0)")
    expect(app.page.locator("#board-grid")).to_be_in_viewport(ratio=1)
    app.page.get_by_role("button", name="bob 8F JOGS").tap()
    expect(app.page.locator("#board-grid")).to_be_in_viewport(ratio=1)
    expect(app.answer).to_contain_text("bob: 8F JOGS for 12")
    assert "turn=2" in app.page.url
    expect(app.alert).to_have_count(0)
    assert width_with_doubled_text(app.page) <= 360


def test_a_game_is_finished_by_touch_across_a_reload(new_app):
    app = new_app(**SMALL_PHONE)
    app.page.clock.set_fixed_time("2027-01-15T12:00:00Z")  # the time seeds the bag
    app.open("#/board/play?level=common")
    page, rack = app.page, app.page.locator("#scrabble-rack button")

    def tap(selector):
        page.touchscreen.tap(*centre_of(page.locator(selector)))
        app.settled()

    page.get_by_role("button", name="Easy").tap()
    expect(rack).to_have_count(7)
    slots = [slot for slot, face in enumerate(rack.all_inner_texts()) if face]  # a blank would ask its letter
    tap('[data-cell="112"]')
    tap(f"#scrabble-slot-{slots[0]}")
    page.locator(f"#scrabble-slot-{slots[1]}").drag_to(page.locator('[data-cell="113"]'))
    expect(page.locator("#scrabble-commit")).to_have_text(re.compile(r"Play \d+"))
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        360,
        640,
    ]
    assert axe_violations(page) == []

    for turn in range(60):
        if page.locator("#play-ending").count():
            break
        tap("#scrabble-hint")
        if turn == 3:
            before = page.locator(".scrabble .board-grid, .scrabble-scores, #scrabble-rack").all_inner_texts()
            app.reload()
            assert (
                page.locator(".scrabble .board-grid, .scrabble-scores, #scrabble-rack").all_inner_texts()
                == before
            )
        tap("#scrabble-pass" if page.get_by_text("so pass").count() else "#scrabble-commit")
    expect(page.locator("#play-ending")).to_contain_text("win")
    page.get_by_role("link", name="Review").tap()
    expect(app.answer).to_contain_text("Turn 1 of")
