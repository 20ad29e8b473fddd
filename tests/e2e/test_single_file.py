"""The whole product as one file, opened from a disk with no network."""

import re

import pytest
from playwright.sync_api import expect

from solver.site.single_file import single_file
from tests.e2e.browsers import CODE_STOP, CONSOLE_STOP, VISIT, firefox_tab, tour, webkit_tab
from tests.e2e.walls import check_walls
from tests.lists.list_forms import workbook

GAME = "#/wordgame/play?letters=deposit&time=none"
TOUR = [
    ("#/wordgame/solve", "letters", "deposit", "topside"),
    (GAME, "guess", "pose", "pose"),
    ("#/scrambled/explain", None, None, "def "),
    ("#/anagram/solve", "phrase", "dormitory", "dirty room"),
    ("#/crossword/solve", "means", "frozen dessert", "containing cream"),
    ("#/board/solve", "rack", "quiz", "Play it for"),
    CODE_STOP,
    CONSOLE_STOP,
]


@pytest.fixture(scope="module")
def page_bytes(site):
    return single_file(site)


@pytest.fixture
def address(page_bytes, tmp_path):
    """With a space and an accent, as in a real download folder."""
    path = tmp_path / "Année 7" / "letterbench (1).html"
    path.parent.mkdir()
    path.write_bytes(page_bytes)
    return path.as_uri()


def test_chromium(address, new_app):
    app = new_app(url=address, offline=True)
    requested = []
    app.page.context.on("request", lambda request: requested.append(request.url))
    page = app.open("#/wordgame/solve").page
    app.answer.locator("[data-word=mineral]").click()
    expect(app.dialog).to_contain_text("found in rock")
    assert address in app.press("Close").press("Link").dialog.inner_html()
    app.press("Close")
    page.get_by_role("link", name="Licences", exact=True).last.click()
    expect(app.dialog).to_contain_text(re.compile("Emscripten.*openpyxl", re.DOTALL))
    expect(page.get_by_text("Download for offline use")).to_have_count(0)
    assert page.evaluate(
        "document.fonts.ready.then((fonts) => [...fonts].some((it) => it.status == 'loaded'))"
    )

    tour(lambda stop: page.evaluate(VISIT, stop), TOUR)
    app.open("#/names/solve").upload("file", "7B.xlsx", workbook([["Ida"], ["Ugo"]]))
    expect(app.answer).to_contain_text("2 names")
    expect(app.open(GAME).reload().answer).to_contain_text("pose")
    assert {url.partition("#")[0] for url in requested if not url.startswith(("data:", "blob:"))} == {address}
    app.problems[:] = [problem for problem in app.problems if not problem.startswith(("file:", "blob:"))]


def test_firefox(address, playwright):
    with firefox_tab(playwright, address) as run:
        tour(lambda stop: run(VISIT, stop), TOUR)
        check_walls(run)


def test_webkit(address):
    with webkit_tab(address) as run:
        tour(lambda stop: run(VISIT, stop), TOUR)
        check_walls(run)


def test_a_copy_that_was_cut_short_says_so(page_bytes, tmp_path, new_app):
    (tmp_path / "half.html").write_bytes(page_bytes[:2_000_000])
    app = new_app(url=(tmp_path / "half.html").as_uri()).open("#/scrambled/solve?bank=zx")
    expect(app.alert).to_contain_text("cut short or damaged")
    app.problems.clear()


def test_a_built_site_on_a_disk_points_to_the_single_file(site, tmp_path, new_app):
    for name, data in site.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    app = new_app()
    app.page.goto((tmp_path / "index.html").as_uri() + GAME)
    expect(app.page.get_by_text("works only on a web server")).to_be_visible()
    link = app.page.get_by_role("link", name="letterbench.html")
    assert link.evaluate("(it) => it.href") == (tmp_path / "letterbench.html").as_uri() + GAME
    expect(app.page.get_by_role("progressbar")).to_be_hidden()
    app.page.close()
    app.problems.clear()
