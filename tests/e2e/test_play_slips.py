"""No slip loses anything, and no control of a pupil's page gives an answer away."""

import re
import time

from playwright.sync_api import expect

from tests.e2e.playing import BOARD, DEPOSIT, HUNT, PAUSE_MS, QUIZ, SMALL_PHONE, button, centre_of, part
from tests.play.helpers import game_of

CONTROLS = ":is(a, button, summary, select, input, textarea):visible"
# Counts the clicks that get past the guard, and stops them, so that the page stays as it is.
COUNT_CLICKS = """() => {
    window.clicks = 0;
    window.counter = (event) => { clicks += 1; event.preventDefault(); event.stopPropagation(); };
    document.addEventListener("click", counter, true);
}"""


def double_tap(app, control):
    """The second tap lands on whatever the first has drawn, but is dated 0.2 s after it under any load."""
    app.page.wait_for_timeout(PAUSE_MS)
    touch, start = app.page.context.new_cdp_session(app.page), time.time() - 0.25
    spot = dict(zip("xy", centre_of(control), strict=True))
    for moment in (start, start + 0.2):
        for kind, points, delay in (("touchStart", [spot], 0), ("touchEnd", [], 0.03)):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment + delay}
            )
        app.page.wait_for_timeout(50)
        app.settled()


def test_a_double_tap_counts_once(new_app):
    app = new_app(**SMALL_PHONE).open(DEPOSIT)
    double_tap(app, button(app, "Start"))
    double_tap(app, button(app, "D"))
    expect(part(app, "guess")).to_have_value("d")
    double_tap(app, button(app, "Finish"))
    expect(app.dialog).to_contain_text("Finish this game?")
    double_tap(app, button(app, "Keep playing"))
    double_tap(app, button(app, "Hint"))
    expect(part(app, "hint-card")).to_contain_text("words left")  # a second hint would be a clue
    double_tap(app, button(app, "Pause"))
    expect(button(app, "Resume")).to_be_visible()

    double_tap(app, button(app.open(QUIZ), "Pass"))
    expect(app.answer).to_contain_text("Question 2 of 3")
    double_tap(app, button(app, "1"))  # a key that may be meant twice
    expect(part(app, "guess")).to_have_value("11")

    app.open(BOARD).press("Z, worth 26").open("#/saved/solve")
    app.page.get_by_text("Unfinished games (3)").click()
    app.page.get_by_role("button", name=re.compile("^Delete")).first.dblclick()
    expect(app.settled().answer).to_contain_text("Unfinished games (2)")
    app.page.wait_for_timeout(PAUSE_MS)
    expect(app.press("Undo").answer).to_contain_text("Unfinished games (3)")


def test_every_control_takes_a_double_click_as_one(app):
    for address in (f"{DEPOSIT}&time=none", f"{DEPOSIT}&panel=setup", BOARD, "#/words/solve", "#/"):
        app.open(address).page.evaluate(COUNT_CLICKS)
        controls = app.page.locator(":is(a, button, summary):visible:not([data-repeats], [data-repeats] *)")
        count = controls.count()
        for control in controls.all():
            control.dblclick(force=True)
        clicks = app.page.evaluate("document.removeEventListener('click', counter, true), clicks")
        assert clicks == count > 3, address


def test_no_control_of_a_pupils_page_leads_to_an_answer(new_app):
    """tests/play/views/test_pupil.py tries the moves in every order. This checks the page around them."""
    app = new_app()
    answers = game_of("mvaizeg", "plain").playable - {"game", "give"}  # "this game" is no leak
    pages = {
        "#/wordgame/play?letters=mvaizeg&rules=plain&pupil=1": rf"\b({'|'.join(answers)})\b",
        f"{HUNT}&pupil=1": "= 100",
        f"{BOARD}&pupil=1": r"\b69\b",
        f"{QUIZ}&pupil=1": r"\b(53|106)\b",
    }
    # These move a game on. They are pressed when all the others have had their turn.
    onward = [
        "Finish now",
        "It cannot be done",
        "Close",
        "Resume",
        "Finish",
        "Cannot be done!",
        "Pass",
        "Play again",
    ]
    for address, answer in pages.items():
        pressed = set()
        app.open(address)
        while "Play again" not in pressed:
            text = app.page.locator("body").inner_text()
            assert not re.search(answer, text), text
            assert (
                app.page.locator(f"body > :not(main, dialog, .undo-offer) {CONTROLS}, a:visible").count() == 0
            )
            scope = app.dialog if app.dialog.count() else app.page
            controls = scope.locator("button:visible:not(.tile, [aria-disabled])")
            names = controls.evaluate_all("(all) => all.map((it) => it.ariaLabel ?? it.textContent)")
            fresh = [name for name in names if name not in pressed and name not in onward]
            name = next(name for name in [*fresh, *onward] if name in names)
            pressed.add(name)
            controls.nth(names.index(name)).click()
            assert "pupil=1" in app.settled().page.url
        assert "Copy result" in pressed
