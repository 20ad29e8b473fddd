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
    box, size = control.bounding_box(), control.page.viewport_size
    assert control.page.evaluate("scrollY") == 0
    assert 0 <= box["x"] <= box["x"] + box["width"] <= size["width"]
    assert 0 <= box["y"] <= box["y"] + box["height"] <= size["height"]
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
