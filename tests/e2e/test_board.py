"""The board in the real page."""

from playwright.sync_api import expect

from tools.harness.driver import PHONE


def letters(app, selector):
    return "".join(app.page.locator(selector).all_inner_texts())


def test_a_position_is_entered_on_a_phone_and_its_best_play_made(new_app):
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


def test_a_game_file_is_stepped_through_and_a_bad_one_named(app):
    app.open("#/board/solve?rack=a&familiar=1")
    app.upload("file", "bad.gcg", b">ann: JOG 8F JOG +22 22\n>bob: S 8P S +1 1\n")
    expect(app.alert).to_contain_text("Line 2: 8P is not on the board.")
    app.upload("file", "good.gcg", b">ann: JOG 8F JOG +22 22\n>bob: AXES 8F ...S +12 12\n")
    app.press("Next turn")
    expect(app.answer).to_contain_text("bob: 8F JOGS for 12")
    assert "turn=2" in app.page.url
    expect(app.alert).to_have_count(0)
