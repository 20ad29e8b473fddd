"""A list is shown as it was read, can be corrected, and is never lost."""

import pytest
from playwright.sync_api import expect

from tests.e2e.test_everywhere import check_accessible
from tests.lists.list_forms import workbook

CLASS = b"First name,Last name\nAnn,Lee\nBo,Ray\n"
STAFF = [["Oak Lane"], [], ["Name", "Role", "Buddy"], ["Ida", "Student", "Al"], ["Ugo", "Student", "Cy"]]
STAFF += [["Jo", "Teacher", "Di"]]


@pytest.fixture(autouse=True)
def _leaves_no_list(app):
    yield
    app.open("#/names/solve?names=Al").press("Clear")


def scored(app, *names):
    expect(app.answer.locator(".scores td.name")).to_have_text(list(names))


def choose(app, label):
    app.answer.locator(".choice").filter(has=app.page.get_by_text(label, exact=True)).click()
    return app.settled()


def type_on(app, text):
    app.field("names").press("Control+End")
    app.page.keyboard.insert_text(text)
    return app.settled()


def test_a_file_its_column_and_a_latecomer_outlast_a_reload(app):
    app.open("#/names/solve").fill(names="Older,Typed\nText,Here")
    choose(app.upload("file", "7B.csv", CLASS), "Last name")
    expect(app.field("names")).to_have_value(CLASS.decode())
    scored(type_on(app, "Cy"), "Cy", "Lee", "Ray")
    app.answer.get_by_label("Score Ray").uncheck()
    scored(app.settled().reload(), "Cy", "Lee")
    assert app.page.url.endswith("#/names/solve")


def test_a_links_names_outlast_a_reload_in_explain(app):
    app.open("#/names/solve?names=Ida,Ugo").go("Explain").reload()
    expect(app.answer.locator(".lesson-ledger tbody th")).to_have_text(["Ida", "Ugo"])
    assert "Ida" not in app.page.url


def test_additions_to_a_linked_list_outlast_back_and_forward(app):
    app.open("#/wordgame/solve").page.evaluate("location.hash = '#/names/solve?names=Ida,Ugo'")
    scored(app, "Ida", "Ugo")
    type_on(app, ",Eve").page.go_back()
    app.settled().page.go_forward()
    scored(app, "Eve", "Ida", "Ugo")


def test_back_brings_a_file_with_its_own_column_and_clear_can_be_undone(app):
    choose(app.open("#/names/solve").upload("file", "A.csv", CLASS), "Last name")
    scored(app.upload("file", "B.csv", b"Name,Mark\nIda,1\nUgo,2"), "Ida", "Ugo")
    app.page.go_back()
    scored(app, "Lee", "Ray")
    app.page.go_forward()
    scored(app, "Ida", "Ugo")
    expect(app.press("Clear").field("names")).to_have_value("")
    scored(app.press("Undo"), "Ida", "Ugo")


def test_one_tap_changes_a_row_the_column_or_the_heading_in_every_mode(app):
    app.open("#/names/solve").upload("file", "7B.xlsx", workbook(STAFF))
    expect(app.answer.locator(".why").last).to_contain_text("says “Teacher” where others say “Student”")
    check_accessible(app.page)
    app.go("Explain").answer.locator("#fold-list > summary").click()
    app.answer.get_by_label("Score Jo").uncheck()
    expect(app.answer.locator(".lesson-ledger tbody th")).to_have_text(["Ida", "Ugo"])
    app.open("#/names/play?panel=setup").answer.locator("#fold-list > summary").click()
    expect(app.press("Buddy").press("Back to the game").answer.locator(".play-sheet tbody")).to_contain_text(
        "Cy"
    )
    scored(app.open("#/names/solve"), "Al", "Cy")
    scored(choose(app.press("Row 4 is the heading"), "Al"), "Cy")


def test_old_accents_can_be_put_right_even_after_a_reload(app):
    app.open("#/names/solve").upload("file", "7B.txt", "Přemysl\nVěra\n".encode("cp1250"))
    expect(app.answer.locator(".encoding")).to_contain_text("Pøemysl and Vìra")
    scored(type_on(app, "Zoë").reload().fill(encoding="cp1250"), "Přemysl", "Věra", "Zoë")


def test_pasted_results_stay_out_of_the_address(app):
    app.open("#/results/solve").fill(results="Name: Ida")
    assert "Ida" not in app.page.url
    expect(app.open("#/names/solve").open("#/results/solve").field("results")).to_have_value("Name: Ida")
    app.fill(results="")


def test_what_is_saved_replaces_nothing_for_good(new_app):
    names = [f"{first}{last}" for first in ("Al", "Bo", "Cy", "Di", "Ed") for last in "abcdefghij"]
    app = new_app().open("#/names/solve").fill(names="\n".join(names))
    app.answer.get_by_text("Keep this class on this device").click()
    app.fill({"class": "7B"}).press("Keep")

    # A quiz on a long list saves only the five names that it asks about.
    app.go("Play").press("Pass").press("Set-up").press("Values alone")
    app.page.get_by_text("Unfinished games (1)").click()
    app.page.get_by_role("link", name="Quiz on 5 names").click()
    expect(app.answer).to_contain_text("Question 2 of 15")
    expect(app.open("#/names/solve").field("names")).to_have_value("\n".join(names))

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
    expect(later.press("7B").field("names")).to_have_value("\n".join(names))
