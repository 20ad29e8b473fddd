"""Lessons in the real page: stepping, playing, movement, and fitting a projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.test_everywhere import check_accessible

PROJECTOR = {"width": 1280, "height": 720}
LESSONS = {
    "scrambled": ("target=--t--e-&bank=maubeozr", "the answer is 118"),
    "wordgame": ("letters=stare&rules=plain&level=everyday", "under the plain rules"),
    "names": ("names=Zoe,adam,Émile", "is 245"),
}
CROWDED = [
    "scrambled/explain?target=--------&bank=uoieazyxwvts",
    f"scrambled/explain?target={'-' * 1024}&bank={'zu' * 512}",
    "scrambled/explain?target=-------------&bank=aaabbb",
    "wordgame/explain?letters=MANLIER",
    "wordgame/explain?letters=uncopyrightable&rules=syndicated",
    "names/explain?census=1",
    "names/explain?names=Wolfeschlegelsteinhausenbergerdorff,zoe,Émile,Ann,Bob,Cy,Di",
]

# Goes through every step, and reports each part that is cut off or has to be scrolled.
MISFITS = """async () => {
    const misfits = [];
    const lesson = () => document.getElementById("lesson");
    for (;;) {
        const { step, steps } = lesson().dataset;
        const parts = document.querySelectorAll(
            "html, .lesson-caption, .lesson-scene, .lesson-picture, .lesson-code, .lesson-python");
        for (const part of parts) {
            const over = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
            const scrollsOnPhones = innerWidth < 400 && part.scrollWidth <= part.clientWidth;
            if (over > 1 && !scrollsOnPhones) misfits.push(`step ${step}: ${part.className} by ${over}`);
        }
        if (step === steps) return misfits;
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        while (lesson().dataset.step === step) {
            await new Promise((resolve) => document.addEventListener("answer", resolve, { once: true }));
        }
    }
}"""


@pytest.fixture
def app(app):
    app.page.evaluate("document.activeElement.blur()")
    yield app
    if app.field("names").count():  # a list outlives its address
        app.page.locator("main [data-action=list-clear]").dispatch_event("click")
    app.page.emulate_media(reduced_motion="no-preference")
    if app.page.locator("html.projector").count():
        app.page.locator("#projector").dispatch_event("click")
    expect(app.page.locator(":fullscreen")).to_have_count(0)


def at_step(app, number):
    expect(app.page.locator("#lesson")).to_have_attribute("data-step", str(number))


def caption(app):
    return app.page.locator(".lesson-caption p").inner_text()


@pytest.mark.parametrize("tool", LESSONS)
def test_a_lesson_steps_forward_and_back_on_its_own_input(app, tool):
    query, answer = LESSONS[tool]
    app.open(f"#/{tool}/explain?{query}")
    steps = int(app.page.locator("#lesson").get_attribute("data-steps"))
    history = app.page.evaluate("history.length")
    captions = {1: caption(app)}
    for step in range(2, steps + 1):
        app.page.keyboard.press("ArrowRight" if step % 2 else "PageDown")
        at_step(app, step)
        captions[step] = caption(app)
        assert app.page.locator('[aria-current="step"]').inner_text().strip()
    assert answer in captions[steps]
    assert app.page.url.endswith(f"step={steps}")
    for step in range(steps - 1, 0, -1):
        app.page.keyboard.press("ArrowLeft" if step % 2 else "PageUp")
        at_step(app, step)
        assert caption(app) == captions[step]
    assert app.page.evaluate("history.length") == history


def test_keys_that_outrun_python_all_count(app):
    app.open("#/scrambled/explain")
    app.page.evaluate(
        """() => ["ArrowLeft", ...Array(7).fill("PageDown"), "PageUp"].forEach((key) =>
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    at_step(app.settled(), 7)
    assert caption(app).startswith("Place 2 needs a consonant")


def test_typing_restarts_the_lesson_and_keeps_the_keys_until_enter(app):
    app.open("#/scrambled/explain?step=5").fill(bank="bcdxyz")
    app.page.keyboard.press("ArrowRight")
    at_step(app.settled(), 1)
    app.page.keyboard.press("Enter")
    app.page.keyboard.press("ArrowRight")
    at_step(app, 2)


def test_the_scrubber_and_the_chapters_follow_each_other(app):
    app.open("#/scrambled/explain")
    app.field("step").fill("7")
    expect(app.page.locator(".lesson-chapters [aria-current]")).to_have_text("Fill the gaps")
    app.field("step").press("ArrowRight")
    at_step(app, 8)
    expect(app.field("step")).to_have_value("8")
    app.press("The bank")
    expect(app.field("step")).to_have_value("4")


def test_play_stops_at_a_question_and_at_the_end(app):
    app.open("#/scrambled/explain?step=4").press("Ask the class")
    assert "line it up" in caption(app)  # the same step, though its number has changed
    app.page.get_by_label("Speed").select_option(label="Fast")
    app.press("Play")
    expect(app.page.locator(".lesson-caption")).to_contain_text("Ask the class: Does the bank have enough")
    expect(app.page.locator("#lesson-play")).to_have_text("Play")
    app.press("Reveal")
    assert "the bank has enough" in caption(app)
    app.open("#/scrambled/explain?step=10").press("Play")
    expect(app.page.locator("#lesson-play")).to_have_text("Pause")
    at_step(app, 12)
    expect(app.page.locator("#lesson-play")).to_have_text("Play")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_tile_slides_into_its_gap_unless_motion_is_reduced(app, motion, moves):
    app.page.emulate_media(reduced_motion=motion)
    app.open("#/scrambled/explain?step=6")
    animations = app.page.evaluate(
        """() => new Promise((resolve) => {
            const count = () => resolve(document.getElementById("bank-z-1").getAnimations().length);
            document.addEventListener("answer", count, { once: true });
            document.getElementById("lesson-next").click();
        })"""
    )
    assert animations == moves
    expect(app.page.locator(".board-word #bank-z-1")).to_be_visible()


def test_the_race_is_run_in_the_browser(app):
    app.open("#/wordgame/explain?letters=deposit&level=everyday").press("Race")
    expect(app.answer).to_contain_text("All three found the same words.")
    expect(app.page.locator(".lesson-lanes strong")).to_have_text([re.compile(r"^[\d.]+ m?s$")] * 3)
    app.press("Next step")
    expect(app.page.locator(".lesson-chart circle")).to_have_count(3 * 12)
    slowest = app.page.get_by_role("row", name=re.compile("^15 Permutations"))
    expect(slowest).to_contain_text("(extrapolated)")


@pytest.mark.parametrize("address", CROWDED, ids=lambda address: address[:48])
def test_every_step_fits_a_projector(app, address):
    app.page.set_viewport_size(PROJECTOR)
    app.page.emulate_media(reduced_motion="reduce")
    app.open(f"#/{address}&pauses=1").press("Projector")
    assert app.page.evaluate(MISFITS) == []


@pytest.mark.parametrize("size", [PROJECTOR, {"width": 320, "height": 640}], ids=["laptop", "phone"])
@pytest.mark.parametrize("tool", LESSONS)
def test_every_step_fits_the_ordinary_page(app, tool, size):
    app.page.set_viewport_size(size)
    app.page.emulate_media(reduced_motion="reduce")
    app.open(f"#/{tool}/explain")
    app.page.locator(".more").evaluate("(options) => { options.open = false; }")  # the tab is shared
    assert app.page.evaluate(MISFITS) == []


@pytest.mark.parametrize(
    ("address", "part"),
    [
        ("scrambled/explain?pauses=1", "Fill the gaps"),
        ("wordgame/explain?level=everyday", "Counting"),
        ("wordgame/explain?level=everyday", "Index"),
        ("wordgame/explain?level=everyday", "Rules"),
        ("wordgame/explain?level=everyday", "Race"),
        ("names/explain", "Score each name"),
    ],
)
def test_the_middle_of_a_lesson_is_accessible(app, address, part):
    app.page.emulate_media(reduced_motion="reduce")
    app.open(f"#/{address}").press(part)
    check_accessible(app.press("Next step").page)


def test_a_mistake_on_the_projector_can_be_read_and_mended(app):
    app.page.set_viewport_size(PROJECTOR)
    app.open("#/scrambled/explain").press("Projector").fill(target="a1")
    field, message = app.field("target").bounding_box(), app.alert.bounding_box()
    assert field["width"] > 150
    assert message["y"] >= field["y"] + field["height"]
    at_step(app.fill(target="a-"), 1)


def test_projector_mode_covers_every_mode_and_outlives_a_reload(app):
    app.open("#/scrambled/explain?step=7").press("Projector")
    expect(app.page.locator(":fullscreen")).to_have_count(1)
    at_step(app.reload(), 7)
    app.page.get_by_role("link", name="Solve").click()
    expect(app.answer).to_contain_text("69")
    app.page.get_by_role("button", name="Menu").click()
    app.page.get_by_role("link", name="Name Scores", exact=True).click()
    expect(app.page.get_by_role("heading", name="Name Scores")).to_be_visible()
    expect(app.page.locator("footer")).to_be_hidden()
    app.settled().page.keyboard.press("Escape")
    expect(app.page.locator("footer")).to_be_visible()


def test_the_clicker_works_after_typing_and_space_plays_unless_it_presses_a_button(app):
    page = app.open("#/scrambled/explain").fill(bank="bcdxyz").page
    page.keyboard.press("PageDown")  # straight after typing
    at_step(app, 2)
    page.locator("#lesson-next").press("Space")
    at_step(app, 3)
    expect(page.locator("#lesson-play")).to_have_text("Play")
    for control in ("#lesson-play", "#lesson-scrubber", ".lesson-code"):
        step = int(page.locator("#lesson").get_attribute("data-step"))
        page.locator(control).focus()
        page.keyboard.press("Space")
        expect(page.locator("#lesson-play")).to_have_text("Pause")
        page.keyboard.press("Space")
        expect(page.locator("#lesson-play")).to_have_text("Play")
        assert int(app.settled().page.locator("#lesson").get_attribute("data-step")) > step
    page.locator("#lesson-ask").press("Space")
    expect(page.locator("#lesson-ask")).to_have_attribute("aria-pressed", "true")


def test_neither_a_focus_ring_nor_an_update_spoils_the_projector(app):
    app.page.set_viewport_size(PROJECTOR)
    app.open("#/scrambled/explain?pauses=1").press("Projector").press("Fill the gaps")
    app.page.get_by_role("button", name="Reveal").press(
        "Enter"
    )  # the button goes, and the lesson has the focus
    expect(app.settled().answer).to_be_focused()
    expect(app.answer).to_have_css("outline-style", "none")
    app.page.locator("#banners").evaluate("(it) => it.innerHTML = '<p id=banner-update class=banner>New</p>'")
    expect(app.page.locator(".lesson-controls")).to_be_in_viewport(ratio=1)
    app.page.locator("#banner-update").evaluate("(it) => it.remove()")
