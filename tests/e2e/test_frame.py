"""Home, the header, folded settings and worked examples, and what one puzzle leaves to the next."""

import re
import threading

import pytest
from playwright.sync_api import expect

from solver.app.tools import PUZZLES
from tests.e2e.test_everywhere import axe_violations
from tools.harness.host import Host

WAYS = ["Play", "Solve", "Learn", "Teach"]
SMALL_PHONE = {"width": 360, "height": 640}


def in_force(app):
    return app.page.locator("#tool .in-force").first


def test_home_and_the_examples_show_before_python_and_then_come_alive(site, new_app):
    released = threading.Event()

    def hold_back(handler, body):
        released.wait(60)
        handler.send_file(body, "application/wasm")

    with Host({"/": site}) as host:
        host.faults[".wasm"] = hold_back
        app = new_app(url=host.url)
        page = app.page
        page.goto(host.url, wait_until="domcontentloaded")
        expect(page.locator(".daily").first).to_be_visible()
        expect(app.answer.get_by_role("button", name="parsley")).to_be_visible()
        assert page.locator("#progress").bounding_box()["height"] < 10  # a hairline, which covers nothing
        page.get_by_role("link", name="Help", exact=True).click()
        expect(page.get_by_text("A puzzle’s four tabs")).to_be_visible()

        built = {}
        for tool in PUZZLES:
            page.evaluate("(hash) => { location.hash = hash; }", f"#/{tool.name}/solve")
            expect(page.get_by_role("heading", level=1)).to_have_text(tool.title)
            built[tool.name] = app.answer.inner_text()
        page.evaluate("location.hash = '#/scrambled/solve?target=a-&bank=z'")
        expect(app.answer).to_be_empty()  # the example is no answer to a link
        page.get_by_role("link", name="Letterbench").click()
        app.answer.get_by_role("button", name="parsley").click()

        released.set()
        expect(app.settled().dialog).to_contain_text("parsley")
        page.keyboard.press("Escape")
        expect(page.locator("#today h2")).to_contain_text(re.compile(r"day \d"))
        for name, text in built.items():
            assert app.open(f"#/{name}/solve").answer.inner_text() == text

        app.open("#/").page.clock.set_fixed_time("2031-03-04T12:00:00")  # the phone wakes on another day
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#today h2")).to_contain_text("Tuesday 4 March")

        page.locator("[data-daily=wordgame]").click()
        app.settled().press("Start").open("#/wordgame/play?letters=deposit&time=none").field("guess").fill(
            "poet"
        )
        expect(app.press("Enter").open("#/").page.locator("[data-daily=wordgame]")).to_contain_text("0 of")
        page.locator("#resume").get_by_role("link", name="DEPOSIT").click()
        expect(app.answer.get_by_role("button", name="poet")).to_be_visible()


def test_the_picture_for_a_links_preview_is_published(site):
    [picture] = re.findall('property="og:image" content="(.*?)"', site["index.html"].decode())
    assert site[picture].startswith(b"\x89PNG")


def test_home_solves_what_is_typed_and_hands_it_on(app):
    page = app.open("#/").page
    app.field("letters").click()
    page.keyboard.type("tinsel")  # over the example
    expect(app.settled().answer.get_by_role("button", name="silent")).to_be_visible()
    assert page.url.endswith("#/?letters=tinsel")
    app.answer.get_by_role("link", name="Anagrams").click()
    expect(app.field("phrase")).to_have_value("tinsel")
    page.go_back()
    expect(app.field("letters")).to_have_value("tinsel")
    expect(app.fill(letters="ab3").alert).to_be_visible()
    expect(page.locator(".daily").first).to_be_visible()


def test_a_phone_has_all_four_ways_within_a_short_scroll_and_enter_hands_on_a_pattern(app):
    page = app.page
    page.set_viewport_size(SMALL_PHONE)
    app.open("#/").page.evaluate("scrollTo(0, 0)")
    tops = [page.get_by_role("heading", name=re.compile(f"^{way} ")).bounding_box()["y"] for way in WAYS]
    assert tops == sorted(tops)
    assert tops[-1] < 1.6 * SMALL_PHONE["height"]
    page.get_by_role("button", name="Menu").click()
    for way in WAYS:
        expect(page.locator("#menu").get_by_role("group", name=way)).to_be_in_viewport()
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    app.fill(letters="i?e ?r?a?").field("letters").press("Enter")
    expect(app.answer).to_contain_text("ice cream")


def test_a_link_opens_at_the_top_and_back_returns_to_the_spot(app):
    page = app.page
    page.set_viewport_size(SMALL_PHONE)
    link = app.open("#/").page.locator(".directory").get_by_role("link", name="Finder")
    link.scroll_into_view_if_needed()
    spot = page.evaluate("scrollY")
    link.click()
    expect(page.get_by_role("heading", name="Finder", level=1)).to_be_focused()
    assert (app.settled().page.evaluate("scrollY"), spot > 0) == (0, True)
    page.go_back()
    expect(link).to_be_in_viewport()


@pytest.mark.parametrize("tool", PUZZLES, ids=lambda tool: tool.name)
def test_a_small_phone_shows_the_input_and_the_start_of_the_results(app, tool):
    app.page.set_viewport_size(SMALL_PHONE)
    page = app.open("#/").open(f"#/{tool.name}/solve").page
    page.evaluate(
        "scrollTo(0, 0); document.querySelectorAll('.more').forEach((each) => { each.open = false; })"
    )
    expect(page.locator("#tool :is(input, textarea):visible").first).to_be_in_viewport(ratio=1)
    expect(app.answer.locator(".headline, #wordle-guess").first).to_be_in_viewport(ratio=1)
    assert page.locator(".masthead").bounding_box()["height"] < 60


def test_a_phone_folds_the_modes_and_the_menu(app):
    page = app.page
    page.set_viewport_size(SMALL_PHONE)
    app.open("#/scrambled/solve?target=a-&bank=z")
    page.get_by_role("button", name="Solve").click()
    page.get_by_role("link", name="Explain").click()
    expect(page.get_by_role("button", name="Explain")).to_be_visible()
    expect(page.get_by_role("navigation", name="Mode")).to_be_hidden()
    expect(app.field("bank")).to_have_value("z")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("navigation", name="Tools").get_by_role("link", name="About").click()
    expect(page).to_have_title("About · Letterbench")
    expect(page.get_by_role("navigation", name="Tools")).to_be_hidden()


def test_the_folded_settings_say_what_is_in_force(app):
    app.open("#/scrambled/solve?y-vowel=1&scale=scrabble&level=common")
    expect(in_force(app)).to_have_text("Scrabble tiles · Y is a vowel")
    app.fill({"y-vowel": False, "real": True})
    expect(in_force(app)).to_have_text("Scrabble tiles · Real words only · Common words")


def test_the_example_does_not_narrow_a_first_search_but_a_rack_of_ones_own_does(app):
    app.open("#/find/solve").fill(level="common").go("Anagrams").go("Finder").fill(pattern="c?t")
    expect(app.field("letters")).to_have_value("")
    expect(app.answer).to_contain_text("cut")
    app.open("#/find/solve").fill(letters="retina?").fill(pattern="c??")
    expect(app.field("letters")).to_have_value("retina?")
    app.open("#/scrambled/solve").fill(target="a-")  # both are needed, so the other stays
    expect(app.field("bank")).to_have_value("zyhdcb")


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        ("wordgame/solve?letters=eaclnow&rules=bee&centre=w&why=lawn", {"letters": "blowing"}, "rules=bee"),
        (
            "anagram/solve?phrase=dormitory&include=room&limit=10000&max-words=2",
            {"phrase": "listen"},
            "max-words=2",
        ),
    ],
)
def test_new_letters_keep_the_settings_and_drop_what_belonged_to_the_last(app, before, typed, after):
    [(name, letters)] = typed.items()
    assert app.open(f"#/{before}").fill(typed).page.url.endswith(f"?{name}={letters}&{after}")


def test_a_half_typed_word_does_not_follow_to_the_next_puzzle(app):
    app.open("#/wordgame/play?letters=deposit&time=none").field("guess").fill("poe")
    expect(app.open("#/wordgame/play?letters=planets&time=none").field("guess")).to_have_value("")


def test_a_failed_card_is_reported_in_sight_and_retry_opens_it(site, new_app):
    with Host({"/": site}) as host:
        app = new_app(url=host.url, viewport=SMALL_PHONE).open("#/find/solve?pattern=??a?")
        host.faults = {
            path: lambda handler, _: handler.send_error(404) for path in site if "definitions-" in path
        }
        button = app.answer.locator("[data-word]").last
        word = button.get_attribute("data-word")
        button.click()
        expect(app.settled().alert).to_be_in_viewport(ratio=1)
        assert app.page.evaluate("scrollY") > SMALL_PHONE["height"]
        host.faults = {}
        app.page.keyboard.press("Enter")  # on Retry
        expect(app.dialog.get_by_role("heading")).to_have_text(word)
        app.problems.clear()
        app.page.keyboard.press("Escape")
        expect(button).to_be_focused()

        # An own list has no levels. This tab is one that may save.
        app.open("#/words/solve").upload("list", "club.txt", b"tea\neat\n").open("#/find/solve?letters=tea")
        expect(app.field("level")).to_be_disabled()
        expect(in_force(app)).to_have_text("Your own list")


@pytest.mark.parametrize(
    ("address", "label"),
    [("find/solve?wordle=1", "Show an example"), ("find/solve?page=x", "Ignore that part")],
)
def test_the_answer_takes_the_focus_without_a_ring_when_the_control_in_use_goes(app, address, label):
    app.open(f"#/{address}").page.get_by_role("button", name=label).press("Enter")
    expect(app.settled().answer).to_be_focused()
    expect(app.answer).to_have_css("outline-style", "none")


def test_the_title_stays_readable_when_an_extension_doubles_the_text(app):
    app.page.set_viewport_size({"width": 360, "height": 640})
    app.open("#/scrambled/explain").page.evaluate("document.documentElement.style.fontSize = '200%'")
    lines = app.page.get_by_role("heading", level=1).evaluate(
        "(title) => Math.round(title.offsetHeight / parseFloat(getComputedStyle(title).lineHeight))"
    )
    app.page.evaluate("document.documentElement.style.fontSize = ''")
    assert lines == 2  # a word on each, not a letter on each
