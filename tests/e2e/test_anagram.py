"""Anagrams, in the real page."""

from playwright.sync_api import expect

# Four long words from these letters are so scarce that the search runs on and on.
ENDLESS = (
    "#/anagram/solve?phrase=Four score and seven years ago our fathers brought forth on this&max-words=4"
)


def test_typing_again_cancels_a_search(app):
    app.open("#/anagram/solve?phrase=Clint Eastwood")
    expect(app.answer).to_contain_text("cut short")
    app.page.evaluate("(address) => { location.hash = address; }", ENDLESS)
    expect(app.answer).to_contain_text("so far")
    app.fill(phrase="Dormitory")
    expect(app.answer.get_by_role("listitem").filter(has_text="dirty room")).to_be_visible()
    expect(app.answer).to_contain_text("in all")


def phrases(app):
    return [" ".join(text.split()) for text in app.answer.locator(".phrases li").all_text_contents()]


def test_the_likeliest_leads_and_copy_takes_every_page(app):
    app.open("#/anagram/solve").fill(phrase="Debit card")
    first_page = phrases(app)
    assert first_page[0] == "bad credit"
    second_page = phrases(app.press("Next page"))
    app.press("Copy")
    expect(app.page.get_by_text("Copied")).to_be_visible()
    copied = app.clipboard().splitlines()
    assert copied[: 2 * len(first_page)] == first_page + second_page
    expect(app.answer.locator(".headline")).to_have_text(f"{len(copied)} anagrams in all")
    assert not {"debit card", "card debit"} & set(copied)

    app.fill(phrase="Christy McKnight")
    expect(app.answer.locator(".headline")).to_contain_text("in all")


def test_a_word_is_kept_or_dropped_from_its_card_until_the_phrase_changes(app):
    app.open("#/anagram/solve?phrase=dormitory")
    for word, choice in ("dry", "Keep it in"), ("room", "Leave it out"):
        app.answer.locator(f'[data-word="{word}"]').first.click()
        app.press(choice)
        expect(app.dialog).to_be_hidden()
    assert "moor it dry" in phrases(app)
    assert all("dry" in phrase.split() and "room" not in phrase.split() for phrase in phrases(app))
    assert "room it dry" in phrases(app.press("Without room: undo"))
    assert phrases(app.fill(phrase="The eyes"))[0] == "they see"
