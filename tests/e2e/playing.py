"""Playing the page's games, on a clock that the test controls."""

from datetime import UTC, datetime, timedelta

from tools.harness.driver import PHONE

NOON = datetime(2027, 1, 15, 12, tzinfo=UTC)
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
DEPOSIT = "#/wordgame/play?letters=deposit"
BOARD = "#/scrambled/play?target=a-eci-&bank=zyhdcb"
HUNT = "#/names/play?game=hunt"
QUIZ = "#/names/play?game=quiz&names=Zoe,Adam,Colin&ask=3"
PAUSE_MS = 450  # between two taps on one spot, so that they are not a double tap
_PLACES = """(all) => all.map((it) =>
    ({ ...it.getBoundingClientRect().toJSON(), isShown: it.checkVisibility(), scrollY }))"""


def set_clock(app, **after_noon):
    app.page.clock.set_fixed_time(NOON + timedelta(**after_noon))


def at_noon(app, address):
    set_clock(app)
    return app.open(address)


def part(app, name):
    return app.page.locator(f"#play-{name}")


def button(app, label):
    return app.page.get_by_role("button", name=label, exact=True).first


def type_guesses(app, *guesses):
    for guess in guesses:
        app.page.keyboard.type(guess)
        app.page.keyboard.press("Enter")
        app.settled()


def centre_of(control):
    """Where a control is, which must be wholly on the screen with nothing scrolled."""
    if not (found := control.evaluate_all(_PLACES)):  # one call, unless the control is yet to appear
        control.wait_for()
        found = control.evaluate_all(_PLACES)
    [box], size = found, control.page.viewport_size
    assert box["isShown"]
    assert box["scrollY"] == 0
    assert 0 <= box["x"] <= box["x"] + box["width"] <= size["width"]
    assert 0 <= box["y"] <= box["y"] + box["height"] <= size["height"]
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
