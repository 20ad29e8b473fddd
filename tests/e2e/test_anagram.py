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
