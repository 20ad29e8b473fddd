"""A list is read once, can be edited, is never lost, and takes nothing else of its file anywhere."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.test_everywhere import check_accessible
from tests.lists.list_forms import workbook

MARKER = "qzx"
CLASS = [["Oak Lane"], [], ["First name", "Last name", "Notes"]]
CLASS += [[first, last, f"{MARKER} 1"] for first, last in [("Ida", "Moss"), ("Ugo", "Bell"), ("Jo", "Hill")]]
ALL_THAT_IS_KEPT = "JSON.stringify([location.href, history.state, sessionStorage, localStorage])"


@pytest.fixture(autouse=True)
def _leaves_no_list(app):
    yield
    app.open("#/names/solve?names=Al").press("Clear")


def scored(app, *names):
    expect(app.answer.locator(".scores td.name")).to_have_text(list(names))


def choose(app, label):
    app.answer.locator(".choice").filter(has=app.page.get_by_text(label, exact=True)).click()
    return app.settled()


def project(app):
    app.page.locator("#projector").dispatch_event("click")


def test_a_file_is_read_edited_projected_and_linked_without_its_other_columns(app):
    page = app.open("#/names/solve").upload("file", "7B.xlsx", workbook(CLASS)).page
    expect(page.get_by_text(MARKER).first).to_be_visible()
    project(app)
    assert MARKER not in page.inner_text("body")
    scored(choose(app, "Last name"), "Bell", "Hill", "Moss")
    project(app)

    page.get_by_label("Score Hill").uncheck()
    scored(choose(app.press("Change the column or heading"), "First name"), "Ida", "Ugo")
    page.get_by_label("Name 3").fill("Joe")
    app.fill({"new-name": "Khan, Zara"}).press("Add")
    expect(app.field("names")).to_have_value("Ida\nUgo\nJoe\nKhan, Zara\n")
    scored(app.fill(names="Ida\nEve\nUgo\nJoe\nKhan, Zara\n", name="Ugo"), "Eve", "Ida", "Khan, Zara", "Ugo")
    check_accessible(page)
    scored(app.press("Remove Ida").press("Clear").press("Undo"), "Eve", "Khan, Zara", "Ugo")
    assert page.url.endswith("#/names/solve")
    assert MARKER not in page.evaluate(ALL_THAT_IS_KEPT)

    link = app.open("#/worksheet/solve?puzzle=values&my-class=1").press("Link").dialog.locator("input").first
    assert link.input_value().endswith("&names=Eve%0AUgo%0AKhan,%20Zara&column=line&header=no&rows=1-")
    page.keyboard.press("Escape")

    app.open("#/names/explain").fill(names=f"Name\tNotes\nAl\t{MARKER} 1\nBo\t{MARKER} 2\nTotal\t2")
    expect(app.field("names")).to_have_value("Al\nBo\nTotal\n")
    project(app)
    expect(page.get_by_text("Left out: Total.")).to_be_visible()
    offer, scrubber = (page.locator(each).bounding_box() for each in (".undo-offer", "#lesson-scrubber"))
    assert offer["y"] + offer["height"] < scrubber["y"]
    project(app)
    assert MARKER not in page.evaluate(ALL_THAT_IS_KEPT)


def test_a_links_names_leave_the_address_and_outlast_back_and_forward(app):
    app.open("#/wordgame/solve").page.evaluate("location.hash = '#/names/solve?names=Ida,Ugo'")
    scored(app, "Ida", "Ugo")
    assert "Ida" not in app.page.url
    app.fill(names="Ida,Ugo,Eve").page.go_back()
    app.settled().page.go_forward()
    scored(app, "Eve", "Ida", "Ugo")


def test_old_accents_are_detected_and_can_be_put_right(app):
    scored(
        app.open("#/names/solve").upload("file", "7B.txt", "Přemysl\nVěra".encode("cp1250")),
        "Přemysl",
        "Věra",
    )
    scored(app.fill(encoding="cp1252"), "Pøemysl", "Vìra")


def test_the_page_has_every_codec_that_a_list_can_need(app):
    lists = {
        "cp1251": "Иван/Ivan Мария/Maria",
        "cp1253": "Γιώργος/George Κατερίνα/Kate",
        "cp1254": "Barış Yılmaz",
        "iso8859-2": "Dąbrowski Wiśniewski",
        "mac-roman": "Jürgen Renée",
        "utf-16": "Ann Zoë",
        "utf-32": "Bo Zoë",
        "cp1252": "Chloé Zoë",
    }
    app.open("#/names/solve")
    for encoding, names in lists.items():
        data = names.replace(" ", "\n").encode(encoding)
        scored(app.upload("file", f"{encoding}.txt", data), *names.split())
    expect(app.field("encoding")).to_have_value("cp1252")  # each of its options is decoded for the menu


def test_pasted_results_stay_out_of_the_address_and_the_history(app):
    app.open("#/results/solve").fill(results="Name: Ida")
    assert "Ida" not in app.page.evaluate("JSON.stringify([location.href, history.state])")
    expect(app.open("#/names/solve").open("#/results/solve").field("results")).to_have_value("Name: Ida")
    app.fill(results="")


def test_what_is_saved_replaces_nothing_for_good(new_app):
    names = [f"{first}{last}" for first in ("Al", "Bo", "Cy", "Di", "Ed") for last in "abcdefghij"]
    lines = "\n".join(names) + "\n"
    # The tab was open in the last release, which held a file's whole text.
    old_lists = json.dumps([{"id": "a", "fields": {"names": lines.replace("\n", f",{MARKER}1\n")}}])
    app = new_app()
    app.page.add_init_script(f"sessionStorage['letterbench:/some-repo/:lists-2'] = {json.dumps(old_lists)}")
    app.open("#/names/solve").answer.get_by_text("Keep this class on this device").click()
    assert MARKER not in app.page.evaluate(ALL_THAT_IS_KEPT)
    app.fill({"class": "7B"}).press("Keep")

    # A quiz on a long list saves only the five names that it asks about.
    app.go("Play").press("Pass").press("Set-up").press("Values alone")
    app.page.get_by_text("Unfinished games (1)").click()
    app.page.get_by_role("link", name="Quiz on 5 names").click()
    expect(app.answer).to_contain_text("Question 2 of 15")
    expect(app.open("#/names/solve").field("names")).to_have_value(lines)

    words = app.answer.locator(".words-read li")
    app.open("#/words/solve").upload("list", "one.txt", b"ant fourmi\nbee abeille")
    app.fill({"first-word-only": True})
    expect(words).to_have_text(["ant", "bee"])
    app.upload("list", "two.txt", b"cod\ndoe")
    expect(words).to_have_text(["cod", "doe"])
    app.press("Undo")
    expect(words).to_have_text(["ant", "bee"])
    check_accessible(app.page)

    later = new_app(beside=app).open("#/names/solve")
    expect(later.field("names")).to_have_value("")
    expect(later.press("7B").field("names")).to_have_value(lines)
