"""Chromium, on a host at 127.0.0.1, as the browser tests set them up."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import Page, sync_playwright

from solver.site.assemble import assemble
from tools.harness.driver import launch_chromium
from tools.harness.host import Host


@cache
def site() -> dict[str, bytes]:
    return assemble(offline=False)


@contextmanager
def browser_page(files: dict[str, bytes], address: str = "") -> Iterator[Page]:
    """A laptop-sized tab, open on the index.html among some files."""
    with Host({"/bench/": files}) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(host.url + address)
        yield page
        browser.close()
