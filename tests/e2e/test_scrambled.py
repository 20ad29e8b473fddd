"""Scrambled Scrabble's Solve, in the real page."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("field", "text"), [("target", "a-eci-\nzyhdcb"), ("bank", "6\r\na-eci-\r\nzyhdcb\r\n")]
)
def test_a_pasted_puzzle_replaces_both_fields(app, field, text):
    app.open("#/scrambled/solve?target=--ap-&bank=ufdcb")
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    app.field(field).press("ControlOrMeta+V")
    expect(app.answer.locator(".headline strong")).to_have_text("69")
    expect(app.field("target")).to_have_value("a-eci-")
    expect(app.field("bank")).to_have_value("zyhdcb")


def test_the_filter_leaves_only_the_value(app):
    app.open("#/scrambled/solve").fill(target="ra--", bank="pedcba")
    expect(app.answer).to_contain_text("40 is the best value")
    expect(app.answer).to_contain_text("hides the best word")
    expect(app.answer.locator(".tile.placed")).to_have_count(0)
    app.fill(unfiltered=True)
    expect(app.answer.locator(".tile.placed")).to_have_count(2)
