"""Safari's documented rules, acted out in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browsers import CODE_STOP, VISIT, tour
from tests.e2e.sites import changed
from tools.harness.host import Host

AS_SAFARI = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
globalThis.timesAsked = 0;
navigator.storage.persist = async () => { timesAsked += 1; return false; };
for (const method of ["write", "writeText"]) {
  const real = navigator.clipboard[method].bind(navigator.clipboard);
  navigator.clipboard[method] = (data) =>
    globalThis.event?.type === "click" ? real(data) : Promise.reject(new DOMException("", "NotAllowedError"));
}
"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
AS_IPAD = 'Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });'  # its user agent is a Mac's
# Calls a function for each small module that has wasm-gc's instruction ref.test.
WATCH_WASM_GC = b"""{
  globalThis.wasmGcModules = 0;
  const watched = (bytes) => {
    if (bytes.length < 65536 && bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14)) %s;
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(watched(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(watched(bytes)) });
}"""


@pytest.fixture(scope="module")
def watched_host(site):
    """The page's Python counts its wasm-gc modules. The sandbox, which a test cannot reach, dies of one."""
    site = changed(site, "interpreter.js", lambda code: WATCH_WASM_GC % b"wasmGcModules++" + code)
    site = changed(site, "sandbox-worker.js", lambda code: WATCH_WASM_GC % b"reportError(Error())" + code)
    with Host({"/": site}) as host:
        yield host


def test_an_ipad_runs_both_pythons_without_wasm_gc(new_app, watched_host):
    app = new_app(url=watched_host.url, user_agent=MAC)
    app.page.add_init_script(AS_IPAD)
    expect(app.open("#/wordgame/solve?letters=manlier").answer).to_contain_text("mineral")
    assert app.page.workers[0].evaluate("wasmGcModules") == 0
    tour(lambda stop: app.page.evaluate(VISIT, stop), [CODE_STOP])


def test_styles_have_safaris_prefixes(site):
    styles = b"".join(data for path, data in site.items() if path.endswith(".css")).decode()
    assert styles.count("-webkit-user-select:") == len(re.findall(r"(?<!-)user-select:", styles)) > 0


def test_a_mac_uses_wasm_gc_copies_in_the_click_and_warns_about_saved_data(new_app, watched_host):
    app = new_app(url=watched_host.url, user_agent=MAC)
    app.page.add_init_script(AS_SAFARI)
    warning = app.page.get_by_text("seven days without a visit")

    app.open("#/wordgame/solve?letters=deposit").press("Copy")
    expect(app.page.locator("#toast")).to_have_text("Copied")
    assert "topside" in app.clipboard().split()
    assert app.page.evaluate("timesAsked") == 0
    assert app.page.workers[0].evaluate("wasmGcModules") == 2

    app.open("#/wordgame/play?letters=deposit&time=none").field("guess").fill("pose")
    app.field("guess").press("Enter")
    expect(app.settled().answer).to_contain_text("pose")
    assert app.page.evaluate("timesAsked") == 1
    expect(warning).to_be_hidden()  # it would move the game

    app.open("#/scrambled/solve")
    expect(warning).to_be_visible()
    app.press("Got it")
    expect(warning).to_be_hidden()
    app.page.reload()
    app.page.wait_for_function("() => timesAsked === 1")
    expect(warning).to_be_hidden()
