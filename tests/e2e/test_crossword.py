"""Crossword, in the real page."""

from playwright.sync_api import expect


def test_a_pattern_then_a_clue_then_an_anagram(app):
    first = app.answer.get_by_role("listitem").first
    app.open("#/crossword/solve").fill(means="young kangaroo")  # the example's pattern gives way
    expect(first).to_contain_text("joey")

    app.fill(pattern="l?nd?n", means="")
    expect(first).to_have_text("London")

    app.fill(pattern="3,5", means="Frozen dessert")
    expect(first).to_contain_text("ice cream frozen dessert containing cream")
    app.press("ice cream")
    expect(app.dialog).to_contain_text("frozen dessert")
    app.page.keyboard.press("Escape")

    app.fill(pattern="o?c?????a", anagram="carthorse", means="")
    expect(app.answer.get_by_role("listitem")).to_have_text(["orchestra"])

    app.fill(pattern="o?c?????a (4,4)")
    expect(app.alert).to_contain_text("add up to 8")
