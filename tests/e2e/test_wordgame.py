"""The Word Game and My words in the real page."""

import re
from itertools import islice, product

from playwright.sync_api import expect

from solver.lexicon.facts import FULL_WORDS, PROPER_NOUNS


def words(app):
    return app.answer.locator(".words button").all_inner_texts()


def headline(app):
    return app.answer.locator(".headline")


def test_the_example_then_deposit_with_its_reasons(app):
    app.open("#/wordgame/solve")
    assert len(words(app)) >= 69
    expect(headline(app)).to_have_text(f"{len(words(app))} words")

    app.fill(letters="Deposit ", why="posed")
    assert {"pose", "ides"} <= set(words(app))
    assert not {"posed", "dies", "tops", "pets"} & set(words(app))
    check = app.answer.locator(".word-check")
    expect(check).to_contain_text("Yes, in place of pose: posed is a form of pose, already listed: a verb")
    colour_of_yes = check.evaluate("(it) => getComputedStyle(it).backgroundColor")
    app.fill(why="dies")
    expect(check).to_contain_text("No: ")
    expect(check).not_to_have_css("background-color", colour_of_yes)
    app.answer.get_by_text("Left out, and why").click()
    expect(app.answer.get_by_text("tops reaches four letters only by adding s")).to_be_visible()
    app.press("Copy")
    expect(app.page.get_by_text("Copied")).to_be_visible()
    assert app.clipboard().split() == sorted(words(app))

    app.fill(letters="dep0sit")
    expect(app.alert).to_contain_text("character 4")
    expect(app.field("letters")).to_have_value("dep0sit")


def test_switches_and_the_centre_by_keyboard(app):
    app.open("#/wordgame/solve?letters=deposit")
    app.answer.get_by_text("Switch single rules").press("Enter")
    switch = app.page.get_by_role("switch", name="One form of each verb")
    switch.press("Space")
    expect(switch).not_to_be_checked()
    expect(switch).to_be_focused()
    assert {"pose", "posed"} <= set(words(app.settled()))

    tile = app.page.get_by_role("button", name="T", exact=True)
    tile.press("Enter")
    expect(tile).to_have_attribute("aria-pressed", "true")
    assert all("t" in word for word in words(app.settled()))
    assert app.page.url.endswith("letters=deposit&allow=verb-forms&centre=t")

    app.fill(rules="plain")
    assert app.page.url.endswith("letters=deposit&rules=plain")


def test_a_target_lights_the_tile_picked_and_new_letters_forget_it(app):
    app.open("#/wordgame/solve?letters=manliness&rules=target")
    lit = app.answer.locator(".tile.centre")
    app.answer.locator("#tile-9").click()
    expect(lit).to_have_id("tile-9")
    expect(headline(app)).to_contain_text("with S")
    app.fill(letters="saltiness")
    expect(lit).to_have_id("tile-5")


def test_no_words_offers_the_list_that_has_some(app):
    app.open("#/wordgame/solve?letters=oryx&level=everyday")
    app.answer.get_by_role("button", name=re.compile(r"Use the \w+ list")).click()
    assert words(app.settled()) == ["oryx"]


def test_the_longest_input_fits_the_narrowest_phone(app):
    app.page.set_viewport_size({"width": 320, "height": 640})
    app.open("#/wordgame/solve?letters=pneumonoultramicroscopicsilicovolcanoconiosis&level=everyday")
    expect(app.answer.get_by_text("Page 1 of")).to_be_visible()
    assert app.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_own_words_from_first_answer_to_the_next_visit(new_app):
    app = new_app()
    fetched = []
    app.page.on("request", lambda sent: fetched.append(sent.url.rpartition("/")[2]))
    app.open("#/wordgame/solve?letters=manlier")
    assert not {FULL_WORDS, PROPER_NOUNS} & set(fetched)

    invented = map("".join, islice(product("bcdfghjk", repeat=7), 299_996))
    entries = ["mail", "mailer", "marine", "nlier", *invented, "don't"]
    app.open("#/words/solve")
    app.page.evaluate("window.beats = 0, setInterval(() => { window.beats += 1 }, 10)")
    app.upload("list", "club.txt", "\r\n".join(entries).upper().encode("utf-8-sig"))
    expect(app.answer).to_contain_text("300,000 words read; 1 line skipped")
    assert app.page.evaluate("window.beats") > 10  # the page's own thread went on running

    for box, word in (("add", "Zork! "), ("add", "ranmile "), ("ban", "mailer")):
        app.field(box).fill(word)
        app.field(box).press("Enter")
        app.settled()
        if "!" in word:
            expect(app.alert).to_contain_text("“Zork!” is not a word")
            expect(app.field(box)).to_have_value(word)

    app.open("#/wordgame/solve?letters=manlier").reload()
    assert words(app) == ["ranmile", "marine", "nlier", "mail"]
    expect(app.answer).to_contain_text("club.txt (300,000 words)")

    app.open("#/words/solve").press("Undo: ban mailer").press("Undo: add ranmile").press("Remove this list")
    app.open("#/wordgame/solve?letters=manlier")
    assert len(words(app)) >= 69
    expect(app.answer).not_to_contain_text("Your own words")


def test_the_published_manlier_solution(new_app, cases):
    app = new_app().open("#/words/solve")
    app.upload("list", "enable1.txt", (cases / "lists" / "enable1.txt").read_bytes())
    app.open("#/wordgame/solve?letters=MANLIER&rules=plain")
    expect(headline(app)).to_have_text("104 words")
    assert sorted(words(app)) == (cases / "published" / "manlier.txt").read_text().split()
