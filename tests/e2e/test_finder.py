"""The Finder and the word card, in the real page."""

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
    expect(word(app.answer, "a")).to_be_visible()


def test_a_card_leads_to_other_cards(app):
    app.open("#/find/solve?letters=posed&exact=1")
    word(app.answer, "posed").click()
    expect(app.dialog).to_contain_text("of pose")
    word(app.dialog, "dopes").click()
    expect(app.dialog.get_by_role("heading")).to_have_text("dopes")
    check_accessible(app.page)
    app.page.keyboard.press("Escape")
    expect(word(app.answer, "posed")).to_be_focused()
