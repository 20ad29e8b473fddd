"""Retake the pictures in docs/images, and the one for links' previews, from the real page.

Usage, once tools/check.py has made the venv: .venv/bin/python -m tools.screenshots
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import expect, sync_playwright

from solver.site.assemble import assemble
from tools.harness.driver import PATIENCE_MS, PHONE, App, launch_chromium
from tools.harness.host import Host

ROOT = Path(__file__).resolve().parents[1]

OFF_BY_ONE = """def name_value(name):
    total = 0
    for letter in name:
        total += ord(letter) - ord("A")
    return total"""


def home(app: App) -> None:
    app.open().page.evaluate("document.querySelector('#today h2 span').remove()")  # a date would age


def preview(app: App) -> None:
    """The top of the home page, enlarged."""
    home(app)
    app.page.evaluate("document.querySelectorAll('.directory, footer').forEach((each) => each.remove())")
    app.page.evaluate("document.body.style.cssText = 'zoom: 1.08; padding-top: 2.5rem'")


def solve(app: App) -> None:
    app.open("#/wordgame/solve")


def play(app: App) -> None:
    app.open("#/wordgame/play?letters=deposit&time=none")
    for guess in ("poet", "side", "spite", "tide", "edit", "post", "stop", "diet", "pose", "topside"):
        app.field("guess").fill(guess)
        app.press("Enter")
    app.field("guess").fill("spo")


def scrabble(app: App) -> None:
    app.page.clock.set_fixed_time("2027-01-15T12:00:00Z")  # the time seeds the bag
    app.open("#/board/play?level=common").page.get_by_role("button", name="Easy").click()
    for control in ["hint", "commit"] * 4 + ["hint"]:
        app.settled().page.locator(f"#scrabble-{control}").click()
    app.settled()


def crossword(app: App) -> None:
    app.open("#/crossword/solve?pattern=??e??e??&means=Frozen+dessert")


def explain(app: App) -> None:
    app.open("#/scrambled/explain?target=--t--e-&bank=maubeozr&step=9").press("Projector")


def code(app: App) -> None:
    app.open("#/names/code?task=name").page.locator(".cm-content").click()
    app.page.keyboard.press("ControlOrMeta+a")
    app.page.keyboard.insert_text(OFF_BY_ONE)
    expect(app.press("Check").answer).to_contain_text("Wrong answer", timeout=PATIENCE_MS)


def _window(width: int, height: int) -> dict[str, Any]:
    return {"viewport": {"width": width, "height": height}}


_PHONE = PHONE | _window(360, 640) | {"device_scale_factor": 2}
PICTURES: dict[str, tuple[Callable[[App], None], dict[str, Any]]] = {
    "docs/images/home.png": (home, _window(1100, 700)),
    "docs/images/solve.png": (solve, _window(1100, 700)),
    "docs/images/play.png": (play, _PHONE | {"color_scheme": "dark"}),
    "docs/images/scrabble.png": (scrabble, _PHONE),
    "docs/images/crossword.png": (crossword, _PHONE),
    "docs/images/explain.png": (explain, _window(1280, 720)),
    "docs/images/code.png": (code, _window(1100, 730)),
    "static/preview.png": (preview, _window(1200, 630)),
}


def main() -> None:
    with Host({"/": assemble(offline=False)}) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for path, (prepare, options) in PICTURES.items():
            with browser.new_page(reduced_motion="reduce", **options) as page:
                prepare(App(page, host.url))
                page.mouse.move(0, 0)
                page.evaluate("document.documentElement.style.scrollbarGutter = 'auto'")
                page.screenshot(path=ROOT / path)


if __name__ == "__main__":
    main()
