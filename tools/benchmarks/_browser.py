"""Full Chromium, and a host at 127.0.0.1."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from playwright.sync_api import Page, sync_playwright

from solver.site.assemble import assemble
from tools.benchmarks._shared import BenchmarkError
from tools.harness.driver import chromium_options
from tools.harness.host import Host

# A message posted from an animation frame arrives once that frame has been painted.
_WATCH = """() => {
  window.painted = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      const afterPaint = () => requestAnimationFrame(() => port2.postMessage(0));
      document.addEventListener("answer", afterPaint, { once: true });
    }, { once: true });
  });
}"""


@cache
def site() -> dict[str, bytes]:
    return assemble(offline=False)


def full_chromium() -> dict[str, Any]:
    """The options that launch the browser that people use. Its headless shell would flatter the page."""
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not path:
        raise BenchmarkError("This part needs full Chromium on the PATH. On Debian: apt-get install chromium")
    return chromium_options() | {"executable_path": path}


@contextmanager
def browser_page(files: dict[str, bytes], address: str = "") -> Iterator[Page]:
    """A laptop-sized tab, open on the index.html among some files."""
    with Host({"/bench/": files}) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**full_chromium())
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(host.url + address)
        yield page
        browser.close()


def time_key(page: Page, key: str) -> float:
    """The milliseconds from a key event's own time stamp until its answer has been painted."""
    page.wait_for_timeout(100)  # a fast typist's gap between keys
    page.evaluate(_WATCH)
    page.keyboard.press(key)
    return float(page.evaluate("window.painted"))
