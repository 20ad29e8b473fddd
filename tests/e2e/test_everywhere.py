"""What must hold in every tool and mode: accessibility, privacy, and that text stays text."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solver.fetched import PAGE
from solver.site.forms import page_html
from tests.e2e.screens import SCREENS, UNLIKE_TOOLS
from tools.harness.host import Host

ADDRESSES = [
    *(f"#/{tool.name}/{mode}" for tool in UNLIKE_TOOLS for mode in tool.views or ["solve"]),
    "#/wordgame/solve?letters=eaclnow&rules=bee&why=lace",
    "#/scrambled/solve?target=abcd&bank=e",
    "#/scrambled/solve?target=a1",
    "#/names/solve?names=First name,Last name%0AAda,King%0AAlan,Turing",
]
MARKUP = "<img src=x id=injected>\"'><b id=injected>Ann</b>"
# Controls under 44 px. A link within a sentence is exempt, and a checkbox is as large as its label.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter((it) => it.checkVisibility() && getComputedStyle(it).display !== "inline")
    .map((it) => (it.matches("[type=checkbox], [type=radio], [type=file]") && it.closest("label")) || it)
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => `${it.offsetWidth}x${it.offsetHeight} ${it.outerHTML.slice(0, 120)}`)"""

# The selectors of the later style sheet that match something in this page, its templates included.
STYLED_TOO_LATE = """(html) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const template of page.querySelectorAll("template")) template.replaceWith(template.content);
    const selectors = (rule) => rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectors);
    const all = selectors(document.adoptedStyleSheets[0]);
    return all.filter((each) => page.querySelector(each.replace(/::[\\w-]+/g, "") || "*"));
}"""


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((PAGE / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    return page.evaluate(
        """async () => {
            await Promise.allSettled(document.getAnimations().map((each) => each.finished));
            const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
            const options = { runOnly: tags, preload: false, resultTypes: ["violations"] };
            const { violations } = await axe.run(options);
            return violations.map(({ id, nodes: [first] }) => `${id}: ${first.html} ${first.failureSummary}`);
        }"""
    )


def width_with_doubled_text(page):
    """On a 360 px phone whose owner has set the browser's text to 200%."""
    size, browser = page.viewport_size, page.context.new_cdp_session(page)
    page.set_viewport_size({"width": 360, "height": 640})
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.wait_for_function("() => matchMedia('(max-width: 12rem)').matches")
    width = page.evaluate("document.documentElement.scrollWidth")
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    browser.detach()
    page.set_viewport_size(size)
    return width


def check_accessible(page):
    """Light on a laptop, then dark at 320 px, which is also a 640 px window at 200% zoom."""
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    assert axe_violations(page) == []
    page.emulate_media(color_scheme="dark")
    for width in (683, 320):  # 683 is a 1366 px laptop at 200% zoom
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert width_with_doubled_text(page) <= 360
    assert page.evaluate(SMALL_TARGETS) == []
    assert axe_violations(page) == []


@pytest.mark.parametrize("address", ADDRESSES)
def test_accessible_with_no_error_and_no_outside_request(app, address):
    check_accessible(app.open(address).page)


@pytest.mark.parametrize("opener", ["[data-word=mineral]", "[data-action=link]"])
def test_dialogs_are_accessible_and_give_the_focus_back(app, opener):
    app.open("#/wordgame/solve").page.locator(opener).press("Enter")
    expect(app.settled().dialog).to_be_visible()
    check_accessible(app.page)
    app.page.keyboard.press("Escape")
    expect(app.page.locator(opener)).to_be_focused()


def test_the_notices_page_is_accessible(new_app):
    app = new_app()
    app.page.goto(app.url + "notices.html")
    check_accessible(app.page)


def test_tab_reaches_every_control_and_shows_where_it_is(app):
    page = app.open("#/scrambled/solve").page
    page.locator(".brand").focus()
    controls = page.locator("a:visible, button:visible, input:visible, select:visible, summary:visible")
    for control in controls.all()[1:]:
        page.keyboard.press("Tab")
        expect(control).to_be_focused()
        expect(control).to_have_css("outline-style", "solid")


def test_the_policy_is_in_force(new_app):
    app = new_app().open("#/scrambled/solve")
    broken = app.page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
            document.body.appendChild(document.createElement("script")).text = "window.ran = true";
        })"""
    )
    assert broken == "script-src-elem"
    assert app.page.evaluate("window.ran") is None
    app.problems.clear()


def test_markup_in_any_field_link_or_file_stays_text(new_app):
    app = new_app()
    injected = app.page.locator("#injected")
    for tool, mode in SCREENS:
        app.open(f"#/{tool}/{mode}")
        boxes = app.page.locator("main :is(input:not([type]), textarea)")
        for name in boxes.evaluate_all("(boxes) => boxes.map((box) => box.name)"):
            app.open(f"#/{tool}/{mode}?{urlencode({name: MARKUP, MARKUP: MARKUP})}")
            assert injected.count() == 0, (tool, mode, name)

    app.open("#/names/solve").upload("file", f"{MARKUP}.txt", f"Zoe\n{MARKUP}\n".encode())
    expect(app.answer).to_contain_text(MARKUP)
    expect(app.answer.locator("#list-reading")).to_contain_text(MARKUP[:20])
    app.open("#/words/solve").upload("list", f"{MARKUP}.txt", f"tea\n{MARKUP}\n".encode())
    expect(app.answer).to_contain_text(f"{MARKUP}.txt")
    expect(app.open("#/find/solve").answer).to_contain_text(f"{MARKUP}.txt")
    app.open("#/saved/solve").answer.locator("[type=file]").set_input_files(
        {
            "name": f"{MARKUP}.json",
            "mimeType": "application/json",
            "buffer": json.dumps({MARKUP: MARKUP}).encode(),
        }
    )
    expect(app.settled().alert).to_be_visible()
    assert injected.count() == 0


def test_the_first_answer_stays_within_its_download_budget(site, new_app):
    with Host({"/": site}) as host:
        expect(new_app(url=host.url).open("#/wordgame/solve").answer).to_contain_text("mineral")
    assert sum(size for _, size in host.sent) <= 6_088_000
    assert sum(size for path, size in host.sent if path.endswith(("/", "base.css", "guard.js"))) <= 51_000
    unwanted = r"full|define-|lessons|crossword|py-code\.|sandbox|editor"
    assert not [path for path, _ in host.sent if re.search(unwanted, path)]


def test_what_shows_before_python_needs_none_of_the_later_styles(app):
    assert app.open("#/").page.evaluate(STYLED_TOO_LATE, page_html()) == []


def test_styles_that_fail_to_arrive_are_fetched_again(new_app):
    app = new_app()
    app.page.route("**/later.css", lambda route: route.abort())
    app.open("#/scrambled/play")
    expect(app.page.locator("#fault")).to_contain_text("later.css")
    app.page.unroute("**/later.css")
    expect(app.press("Retry").answer.locator(".play-game")).to_have_css("display", "flex")
    app.problems.clear()
