"""What static/js/runtime/shims.js is for. One start serves them all, as it takes seconds."""

import pytest
from playwright.sync_api import expect

from tests.e2e.sites import changed
from tools.harness.driver import App
from tools.harness.host import Host

WATCH_COMPILING = """
globalThis.compiledFrom = [];
const compile = WebAssembly.compileStreaming;
WebAssembly.compileStreaming = async (source) => {
  const module = await compile(source);
  compiledFrom.push((await source).url);
  return module;
};
"""
BLOCK_STORAGE = b"""
Object.defineProperty(globalThis, "indexedDB", { configurable: true, get() { throw new Error("blocked"); } });
"""
REPORT_START = """
from js import self
has_run = "pyscript.context" in sys.modules
self.start = str([gc.isenabled(), has_run, sys.modules["pyscript"].RUNNING_IN_WORKER])
"""


@pytest.fixture(scope="module")
def started(site, browser):
    """A tab that notes where its WebAssembly came from, with no storage in its worker, and its host."""
    watched = changed(site, "interpreter.js", lambda script: BLOCK_STORAGE + script)
    watched = changed(watched, "worker.py", lambda code: code + REPORT_START.encode())
    with Host({"/": watched}) as host, browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH_COMPILING)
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


def test_webassembly_is_compiled_as_it_arrives(started):
    app, host = started
    [source] = app.page.evaluate("compiledFrom")
    assert source.startswith(host.url)


def test_a_tiny_module_is_compiled_once(started):
    [worker] = started[0].page.workers
    module = "new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))"
    assert worker.evaluate(f"{module} === {module}")


def test_the_collector_is_back_on_and_pyscripts_package_runs_only_when_it_is_read(started):
    [worker] = started[0].page.workers
    assert worker.evaluate("start") == "[True, False, True]"
