"""Two pupils take turns at one browser, with a second tab open."""

from playwright.sync_api import expect

from tests.e2e.playing import DEPOSIT, SMALL_PHONE, part, type_guesses


def test_each_pupil_has_their_own_game_and_code_in_every_tab(new_app):
    game = new_app(**SMALL_PHONE).open(f"{DEPOSIT}&time=none&pupil=1")
    type_guesses(game, "pose")
    code = new_app(beside=game).open("#/names/code?task=letter&pupil=1")
    editor = code.page.locator(".cm-content")
    editor.press("ControlOrMeta+a")
    code.page.keyboard.type("mine = 1")
    expect(code.settled().page.locator("#editor")).to_have_attribute("data-code", "mine = 1")

    game.press("I am someone else").page.get_by_label("Your name").fill("Ben")
    game.page.keyboard.press("Enter")
    expect(part(game, "found")).to_contain_text("Your words (0)")
    expect(game.dialog).to_have_count(0)
    expect(editor).not_to_contain_text("mine")

    code.press("I am not Ben")
    code.press("The first person here")
    expect(editor).to_contain_text("mine")
    expect(part(game, "found")).to_contain_text("pose")
