"""The Finder and the word card, in the real page."""

import re

from playwright.sync_api import expect

from tests.e2e.test_everywhere import check_accessible


def word(within, text):
    return within.locator(f'[data-word="{text}"]').first


def test_a_rack_is_answered_as_it_is_typed_with_its_blank_marked(app):
    app.open("#/find/solve").fill(letters="Aeblmsx? ", level="full", length="7")
    expect(word(app.answer, "lambers").locator("mark")).to_have_text("r")
    app.fill(length="8")
    expect(word(app.answer, "assembly")).to_have_count(0)


def test_an_example_fills_the_form_and_the_address(app):
    app.open("#/find/solve")
    app.answer.get_by_text("Examples to try").click()
    app.answer.get_by_role("button", name="un*able").click()
    expect(word(app.answer, "unforgettable")).to_be_visible()
    expect(app.field("pattern")).to_have_value("un*able")
    expect(app.field("letters")).to_have_value("")
    assert "pattern=un" in app.page.url


def test_a_bad_pattern_is_explained_and_kept(app):
    app.open("#/find/solve?pattern=a").fill(pattern="a[bc")
    expect(app.alert).to_contain_text("to close it")
    expect(app.field("pattern")).to_have_value("a[bc")


def test_a_whole_dictionary_is_paged_and_fits_a_narrow_phone(app):
    app.page.set_viewport_size({"width": 320, "height": 600})
    app.open("#/find/solve?pattern=*")
    assert app.page.evaluate("document.documentElement.scrollWidth") <= 320
    app.press("Last page")
    expect(word(app.answer, "i")).to_be_visible()


def test_a_card_leads_to_other_cards(app):
    app.open("#/find/solve?letters=posed&exact=1")
    word(app.answer, "posed").click()
    expect(app.dialog).to_contain_text("of pose")
    word(app.dialog, "dopes").click()
    expect(app.dialog.get_by_role("heading")).to_have_text("dopes")
    check_accessible(app.page)
    app.page.keyboard.press("Escape")
    expect(word(app.answer, "posed")).to_be_focused()


def test_a_word_must_take_a_tile_from_the_rack(app):
    app.open("#/find/solve?letters=abc&pattern=*hello*")
    expect(app.answer.locator(".headline")).to_contain_text("No words")
    app.fill(letters="abs")
    expect(app.answer.locator("[data-word]")).to_have_text(["hellos"])


def test_a_game_of_wordle_on_a_phone(app):
    app.open("#/find/solve?wordle=1").page.set_viewport_size({"width": 360, "height": 640})
    app.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = false; })")
    expect(app.page).to_have_title("Wordle · Letterbench")
    expect(app.field("letters")).to_have_count(0)
    box = app.page.get_by_label("Your guess")
    box.fill("Speed")
    box.press("Enter")
    app.answer.locator("#wordle-0-2").dblclick()
    app.answer.locator("#wordle-0-4").click()
    expect(app.page).to_have_url(re.compile("guess=speed(:|%3A)--g-y$"))
    expect(word(app.settled().answer, "dread")).to_have_count(0)  # its last D would have been green
    expect(word(app.answer, "dream")).to_be_attached()
    expect(app.answer.locator(".next-guesses button").first).to_be_in_viewport()

    box.fill("drea")
    box.press("Enter")
    expect(app.alert).to_have_text("DREA has 4 letters, but SPEED has 5.")
    expect(box).to_have_value("drea")
    box.press("m")
    box.press("Enter")
    expect(app.answer.locator("#wordle-1-2")).to_have_accessible_name("E, letter 3: green")
    expect(app.alert).to_have_count(0)
    root = app.settled().page.locator("html")
    root.evaluate("(it) => { it.style.fontSize = '200%'; }")
    first, last = (app.answer.locator(f"#wordle-0-{place}").bounding_box()["y"] for place in (0, 4))
    root.evaluate("(it) => { it.style.fontSize = ''; }")
    assert first == last
    check_accessible(app.page)

    expect(app.go("Finder").field("letters")).to_be_visible()
    expect(app.go("Wordle").answer.locator(".wordle-row")).to_have_count(2)
    expect(app.press("New game").answer.locator(".wordle-row")).to_have_count(0)
    expect(box).to_be_focused()
    expect(app.press("Undo").answer.locator(".wordle-row")).to_have_count(2)

    app.open("#/find/solve?guess=light:-gggg").fill(hard=True)
    expect(app.answer.locator(".next-guesses b")).to_have_text([re.compile("ight")] * 3)
