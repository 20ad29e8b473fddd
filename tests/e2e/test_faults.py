"""Whatever goes wrong, there is a plain message, a way forward, and what was typed."""

import time

import pytest
from playwright.sync_api import expect

from solver.fetched import PAGE
from tests.e2e.sites import changed
from tools.harness.driver import PATIENCE_MS
from tools.harness.host import Host

PUZZLE = "#/scrambled/solve?target=a-eci-&bank=zx"


def missing(handler, _body):
    handler.send_error(404)


def filtered(handler, _body):
    handler.send_file(b"<html><h1>Blocked by the school's filter</h1></html>", "text/html")


def cut_short(handler, body):
    handler.send_head(len(body), "application/octet-stream")
    handler.wfile.write(body[: len(body) // 2])


def truncated_on_the_host(handler, body):
    handler.send_file(body[:-1], "application/octet-stream")


def stalled(handler, body):
    cut_short(handler, body)
    handler.server.closing.wait(60)


@pytest.fixture
def faulty_host(site):
    with Host({"/some-repo/": site}) as host:
        yield host


def retry(app):
    app.page.get_by_role("button", name="Retry").click()


def test_each_bad_runtime_file_is_named_and_retry_recovers(faulty_host, new_app):
    troubles = [
        ("pyodide.asm.wasm", missing, "missing"),
        ("pyodide.asm.wasm", cut_short, "cut short"),
        ("pyodide.asm.wasm", filtered, "filter"),
        ("python_stdlib.zip", truncated_on_the_host, "cut short"),
        ("solver.zip", filtered, "filter"),
        ("worker.py", missing, "missing"),
        ("interpreter.js", filtered, "filter"),
        ("interpreter.js", missing, "missing"),
    ]
    for name, fault, cause in troubles:
        faulty_host.faults = {name: fault}
        app = new_app(url=faulty_host.url).open(PUZZLE)
        expect(app.alert).to_contain_text(name)
        expect(app.alert).to_contain_text(cause)
        expect(app.page.get_by_role("progressbar")).to_be_hidden()
        expect(app.field("bank")).to_have_value("zx")
        app.problems.clear()
    faulty_host.faults = {}
    retry(app)
    expect(app.answer).to_contain_text("68", timeout=PATIENCE_MS)
    expect(app.alert).to_have_count(0)


def test_a_filter_page_in_the_browsers_cache_does_not_outlive_the_filter(faulty_host, new_app):
    faulty_host.faults = {"/words.txt": filtered}
    app = new_app(url=faulty_host.url).open("#/wordgame/solve")
    expect(app.alert).to_contain_text("words.txt")
    expect(app.open(PUZZLE).answer).to_contain_text("68")
    expect(app.open("#/wordgame/solve").alert).to_contain_text("words.txt")
    faulty_host.faults = {}
    retry(app)
    expect(app.answer).to_contain_text("marline")


def test_a_stalled_download_is_given_up(faulty_host, new_app):
    faulty_host.faults = {"pyodide.asm.wasm": stalled}
    app = new_app(url=faulty_host.url)
    app.page.clock.install()
    app.page.goto(faulty_host.url + PUZZLE)
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    deadline = time.monotonic() + 60
    while not app.alert.count() and time.monotonic() < deadline:
        time.sleep(0.3)
        app.page.clock.run_for(5000)
    expect(app.alert).to_contain_text("stalled")
    faulty_host.faults = {}
    retry(app)
    expect(app.answer).to_contain_text("68", timeout=PATIENCE_MS)


def test_a_slow_download_that_makes_progress_is_not_given_up(faulty_host, new_app):
    pieces, allowed = 16, []

    def trickle(handler, body):
        handler.send_head(len(body), "application/wasm")
        size = -(-len(body) // pieces)
        for piece in range(pieces):
            while len(allowed) <= piece and not handler.server.closing.wait(0.01):
                pass
            handler.wfile.write(body[piece * size :][:size])

    faulty_host.faults = {"pyodide.asm.wasm": trickle}
    app = new_app(url=faulty_host.url)
    app.page.clock.install()
    app.page.goto(faulty_host.url + PUZZLE)
    bar = app.page.get_by_role("progressbar")
    for piece in range(pieces - 1):  # over two minutes by the page's clock
        before = bar.get_attribute("value")
        allowed.append(piece)
        expect(bar).not_to_have_attribute("value", before)
        app.page.clock.run_for(9000)
    allowed.append(pieces)
    expect(app.settled().answer).to_contain_text("68")


def test_a_missing_script_of_our_own_offers_retry(faulty_host, new_app):
    faulty_host.faults = {"js/main.js": missing}
    app = new_app(url=faulty_host.url)
    app.page.goto(faulty_host.url + "#/scrambled/solve")
    expect(app.alert).to_contain_text("has not arrived")
    app.page.get_by_role("textbox", name="Bank").fill("zx")
    faulty_host.faults = {}
    app.problems.clear()
    retry(app)
    expect(app.answer).to_contain_text("68", timeout=PATIENCE_MS)


def test_without_webassembly(new_app):
    app = new_app()
    app.page.add_init_script("delete globalThis.WebAssembly")
    expect(app.open(PUZZLE).alert).to_contain_text("WebAssembly")
    expect(app.field("bank")).to_have_value("zx")


def test_without_javascript(new_app):
    app = new_app(java_script_enabled=False)
    app.page.goto(app.url)
    assert "needs JavaScript" in app.page.locator("main").inner_text()
    assert not app.page.locator("#progress").is_visible()


def test_the_source_opened_from_a_disk_says_what_will_work(new_app):
    app = new_app()
    app.page.goto((PAGE / "index.html").as_uri())
    expect(app.page.get_by_text("python3 -m solver serve")).to_be_visible()
    expect(app.page.get_by_text("letterbench.html", exact=True).first).to_be_visible()
    expect(app.page.get_by_role("progressbar")).to_be_hidden()
    app.page.close()
    app.problems.clear()


def test_a_worker_that_dies_is_replaced(new_app):
    app = new_app()
    # The next `failures` requests are sent to a worker that is killed at that moment.
    app.page.add_init_script(
        """
        globalThis.sabotage = { failures: 0 };
        const send = MessagePort.prototype.postMessage;
        const workers = [];
        globalThis.Worker = class extends Worker {
            constructor(...args) { workers.push(super(...args)); }
        };
        const strike = (message) => {
            const text = JSON.stringify(message, (_, it) => ArrayBuffer.isView(it) ? 0 : it);
            if (text?.includes("scrambled") && sabotage.failures-- > 0) workers.at(-1).terminate();
        };
        MessagePort.prototype.postMessage = function (...args) { strike(args[0]); send.apply(this, args); };
        """
    )
    app.open(PUZZLE)
    app.page.evaluate("sabotage.failures = 1")
    expect(app.fill(bank="zy").answer).to_contain_text("69")
    expect(app.alert).to_have_count(0)

    app.page.evaluate("sabotage.failures = 2")
    expect(app.fill(bank="zw").alert).to_contain_text("Python stopped")
    expect(app.answer).to_be_empty()
    expect(app.field("bank")).to_have_value("zw")
    retry(app)
    expect(app.answer).to_contain_text("67", timeout=PATIENCE_MS)


GREEDY_READING = """
from solver.web.protocol import Request

def greedy_text(request, *arguments, usual=Request.text):
    if request.fields.get("bank") == "b":
        return [0] * 2**30  # 4 GB
    return usual(request, *arguments)

Request.text = greedy_text
"""


def test_python_running_out_of_memory(site, new_app):
    with Host({"/": changed(site, "worker.py", lambda code: code + GREEDY_READING.encode())}) as host:
        app = new_app(url=host.url).open(PUZZLE)
        expect(app.fill(bank="b").alert).to_contain_text("lack of memory")
        expect(app.fill(bank="zy").answer).to_contain_text("69")


@pytest.mark.parametrize("address", ["#/nothing/solve", "#/wordgame/dance", "#%E0%A4%A", "#/find/play"])
def test_a_link_to_nowhere_opens_the_nearest_page(app, address):
    app.open(address)
    expect(app.page.get_by_text("That link is not one of ours")).to_be_visible()
    expect(app.answer.locator(".headline, .longest")).to_be_visible()


def test_a_link_with_a_bad_field_can_be_mended(app):
    expect(app.open("#/wordgame/solve?letters=manl%E0%A4%A").alert).to_contain_text("character 5")
    expect(app.open("#/wordgame/solve?letters=manlier&level=huge").alert).to_contain_text("huge")
    expect(app.fill(level="common").answer).to_contain_text("mineral")
    expect(app.open("#/find/solve?letters=tea&amp;page=x").alert).to_contain_text("whole number")
    expect(app.press("Ignore that part of the link").answer).to_contain_text("eat")
