"""Worksheets on paper."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from solver.cli.main import main


def pages_of(page, paper):
    page.emulate_media(media="print")
    return [each.extract_text() for each in PdfReader(BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize("puzzle", ["wordgame", "scrambled", "names", "values", "dollars"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_each_pupil_gets_one_page_and_the_key_its_own(app, puzzle, difficulty):
    app.open(f"#/worksheet/solve?puzzle={puzzle}&difficulty={difficulty}&pupils=3")
    for paper in ("A4", "Letter"):
        pages = pages_of(app.page, paper)
        assert [f"Sheet {number}" in text for number, text in enumerate(pages[:3], start=1)] == [True] * 3
        assert ["Answer key" in text for text in pages[:4]] == [False, False, False, True]
        assert not any("Finder" in text or "Print" in text or "Worksheets" in text for text in pages)


def test_the_dark_theme_prints_in_black(app):
    app.open("#/worksheet/solve?puzzle=scrambled").page.emulate_media(media="print", color_scheme="dark")
    colours = app.page.locator(".sheet *").evaluate_all(
        "(all) => all.map((it) => getComputedStyle(it).color)"
    )
    assert set(colours) == {"rgb(0, 0, 0)"}


def test_the_command_prints_what_the_page_does(app, browser, capsys):
    main(["worksheet", "--puzzle", "wordgame", "--pupils", "2", "--set", "5"])
    app.open("#/worksheet/solve?puzzle=wordgame&pupils=2&set=5")
    with browser.new_page() as page:
        page.set_content(capsys.readouterr().out)
        assert page.locator(".sheet").all_text_contents() == app.page.locator(".sheet").all_text_contents()
        assert len(pages_of(page, "A4")) == 3


def test_sheets_take_the_class_only_when_asked(new_app):
    app = new_app().open("#/names/solve").fill(names="Zoë\nAnn\nColin")
    app.open("#/worksheet/solve?puzzle=values&count=3").press("Link")
    assert "Colin" not in app.dialog.locator("input").first.input_value()
    app.page.keyboard.press("Escape")
    app.fill({"my-class": True}).reload()
    expect(app.page.locator(".sheet-key")).to_contain_text("Zoë 46")
    assert "Colin" not in app.page.url
    assert "3 names" not in pages_of(app.page, "A4")[0]

    full_names = [f"{first}ristopher {last}" for first in "ABCD" for last in ("Lee", "Featherstone-Okonkwo")]
    longer_names = [f"{first}ristopher Featherstone-Okonkwo" for first in "ABCDEFGH"]
    for fields, names in [
        ("puzzle=values", full_names),
        ("puzzle=names&difficulty=easy", longer_names),
        ("puzzle=names&difficulty=hard", longer_names),
    ]:
        app.page.emulate_media(media="screen")
        app.open(f"#/worksheet/solve?{fields}&my-class=1").fill(names="\n".join(names))
        assert [len(pages_of(app.page, paper)) for paper in ("A4", "Letter")] == [2, 2], fields
