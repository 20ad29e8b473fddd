"""What static/js/runtime/shims.js is for. One start serves them all, as it takes seconds."""

import pytest
from playwright.sync_api import expect

from tools.harness.driver import App
from tools.harness.host import Host

WATCH_COMPILING = b"""
globalThis.compiledFrom = [];
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  compiledFrom.push((await source).url);
  return instantiate(source, imports);
};
Object.defineProperty(globalThis, "indexedDB", { configurable: true, get() { throw new Error("blocked"); } });
"""


@pytest.fixture(scope="module")
def started(site, browser):
    """A tab whose worker has no storage and notes where its WebAssembly came from, and the tab's host."""
    name = next(name for name in site if name.endswith("/interpreter.js"))
    script = WATCH_COMPILING + site[name]
    sizes = (b'"interpreter.js":%d' % len(text) for text in (site[name], script))
    watched = site | {name: script, "index.html": site["index.html"].replace(*sizes)}
    with Host({"/": watched}) as host, browser.new_context(service_workers="block") as context:
        yield App(context.new_page(), host.url).open("#/scrambled/solve?target=a-eci-&bank=zx"), host


def test_python_starts_under_a_policy_that_forbids_eval(started):
    app, _ = started
    policy = app.page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert "'unsafe-eval'" not in policy
    assert app.problems == []


def test_python_starts_where_the_worker_has_no_storage(started):
    expect(started[0].answer).to_contain_text("68")


def test_pyodide_starts_from_the_checked_webassembly_and_fetches_none(started):
    assert len([path for path, _ in started[1].sent if path.endswith(".wasm")]) == 1


def test_webassembly_is_compiled_from_the_browsers_cache(started):
    app, host = started
    [worker] = app.page.workers
    assert worker.evaluate("compiledFrom")[-1].startswith(host.url)
