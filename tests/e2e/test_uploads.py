"""Files come with the request, and none is lost on the way."""

import threading

from playwright.sync_api import expect

from tests.e2e.test_everywhere import check_accessible
from tests.e2e.test_marking import drop
from tools.harness.host import Host

COUNT_REQUESTS = """() => {
    window.requests = 0;
    const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...args) { requests += 1; send.apply(this, args); };
}"""


def test_files_find_their_tool_and_wait_for_python(site, new_app, tmp_path):
    released = threading.Event()

    def hold_back(handler, body):
        released.wait(60)
        handler.send_file(body, "application/wasm")

    (tmp_path / "7B.txt").write_text("Ida\nUgo\n")
    (tmp_path / "game.gcg").write_text(">ann: JOG 8F JOG +22 22\n")
    with Host({"/": site}) as host:
        host.faults[".wasm"] = hold_back
        app = new_app(url=host.url)
        page = app.page
        page.goto(host.url + "#/board/solve", wait_until="domcontentloaded")
        expect(page.locator("body")).to_have_attribute("data-tool", "board")
        app.field("file").set_input_files(tmp_path / "game.gcg")
        page.get_by_role("link", name="Letterbench").click()
        expect(page.locator("body")).to_have_attribute("data-tool", "home")
        drop(page, tmp_path / "7B.txt")
        expect(app.dialog).to_contain_text("7B.txt")
        app.dialog.get_by_role("link", name="Name Scores").click()
        page.get_by_role("link", name="Explain", exact=True).click()
        released.set()
        expect(app.settled().field("names")).to_have_value("Ida\nUgo\n")
        app.open("#/board/solve")
        page.wait_for_url("**JOG**")

        drop(app.open("#/").page, tmp_path)
        expect(app.dialog).to_contain_text("2 files")
        check_accessible(page)
        app.dialog.get_by_role("link", name="Marking").click()
        expect(app.answer).to_contain_text("game.gcg")

        page.evaluate(COUNT_REQUESTS)
        programs = [{"name": f"{n}.py", "mimeType": "text/plain", "buffer": b"pass"} for n in range(200)]
        app.field("work").set_input_files(programs)
        expect(app.settled().answer).to_contain_text("these 200 programs")
        assert 0 < page.evaluate("requests") < 10

        page.set_viewport_size({"width": 1366, "height": 768})
        drop(app.open("#/wordgame/play?letters=deposit&pupil=1").page, tmp_path / "7B.txt")
        expect(page.locator("#toast")).to_contain_text("does not take files")


def test_a_private_field_outlasts_a_reload_or_warns_that_it_will_not(new_app):
    app = new_app().open("#/results/solve").fill(results="Name: Ida")
    assert "Ida" not in app.page.evaluate("location.href + JSON.stringify(history.state)")
    app.page.reload()
    expect(app.field("results")).to_have_value("Name: Ida")
    banners = app.page.locator("#banners")
    app.page.evaluate("window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = null")
    app.field("results").fill("Name: Ugo")
    expect(banners).to_contain_text("lost if you reload")
    app.page.evaluate("Storage.prototype.setItem = setItem; 0")
    app.field("results").fill("Name: Al")
    expect(banners).to_be_empty()
