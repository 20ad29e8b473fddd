"""The real site, under a sub-path, in a real Chromium."""

import pytest
from playwright.sync_api import sync_playwright

from solver.site.assemble import assemble
from tools.harness.driver import LAPTOP, App, launch_chromium
from tools.harness.host import Host


@pytest.fixture(scope="session")
def site():
    return assemble(offline=True)


@pytest.fixture(scope="session")
def host(site):
    with Host({"/some-repo/": site}) as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Pyodide's WebAssembly takes seconds in every new tab, which a short test never earns back.
    chromium = launch_chromium(playwright, "--js-flags=--liftoff-only")
    yield chromium
    chromium.close()


def _new_context(browser, **options):
    usual = {"service_workers": "block", "permissions": ["clipboard-read", "clipboard-write"]}
    return browser.new_context(**LAPTOP | usual | options)


@pytest.fixture(scope="session")
def _shared_app(browser, host):
    context = _new_context(browser)
    yield App(context.new_page(), host.url).open()
    context.close()


@pytest.fixture
def app(_shared_app):
    """A tab that tests share, as Python takes seconds to start. A test that saves anything uses `new_app`."""
    _shared_app.problems.clear()
    _shared_app.page.set_viewport_size(LAPTOP["viewport"])
    _shared_app.page.emulate_media(color_scheme="light", media="screen")
    yield _shared_app
    assert _shared_app.problems == []


@pytest.fixture
def new_app(browser, host):
    """Makes blank tabs: in a clean browser with these context options, or `beside` another tab.

    A test that expects console errors clears the tab's `problems`.
    """
    apps = []

    def make(beside=None, url=host.url, **options):
        context = beside.page.context if beside else _new_context(browser, **options)
        apps.append(App(context.new_page(), url))
        return apps[-1]

    yield make
    problems = [problem for each in apps for problem in each.problems]
    for context in {each.page.context for each in apps}:
        context.close()
    assert problems == []
