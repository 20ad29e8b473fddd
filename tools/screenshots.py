"""Retake the pictures in docs/images, and the one for links' previews, from the real page.

Usage, once tools/check.py has made the venv: .venv/bin/python -m tools.screenshots
"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from solver.site.assemble import assemble
from tools.harness.driver import PHONE, App, launch_chromium
from tools.harness.host import Host

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"


def main() -> None:
    with Host({"/": assemble(offline=False)}) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)

        app = App(browser.new_page(viewport={"width": 1100, "height": 720}), host.url).open()
        app.page.evaluate("document.querySelector('#today h2 span').remove()")  # a date would age the picture
        app.page.screenshot(path=IMAGES / "home.png")
        # The home page's top half, enlarged to the size that link previews want.
        scale = 1200 / 1100
        app.page.set_viewport_size({"width": 1200, "height": 630})
        app.page.evaluate("document.querySelector('.directory').remove()")
        app.page.evaluate("document.querySelector('footer').remove()")
        app.page.evaluate(f"document.body.style.cssText = 'zoom: {scale}; padding-top: 2.5rem'")
        app.page.screenshot(path=ROOT / "static/preview.png")

        app = App(browser.new_page(viewport={"width": 1100, "height": 720}), host.url)
        app.open("#/wordgame/solve").page.screenshot(path=IMAGES / "solve.png")

        app.page.set_viewport_size({"width": 1280, "height": 720})
        app.page.emulate_media(reduced_motion="reduce")
        app.open("#/scrambled/explain?target=--t--e-&bank=maubeozr&step=9").press("Projector")
        app.page.screenshot(path=IMAGES / "explain.png")

        app = App(browser.new_page(color_scheme="dark", **PHONE), host.url)
        app.open("#/wordgame/play?letters=deposit&time=none")
        for guess in ("topside", "poet", "pose", "posed"):
            app.field("guess").fill(guess)
            app.press("Enter")
        app.page.screenshot(path=IMAGES / "play.png")


if __name__ == "__main__":
    main()
