"""Safari's documented rules, acted out in Chromium."""

from playwright.sync_api import expect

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


def test_copying_starts_in_the_click_and_saved_data_comes_with_a_warning(new_app):
    app = new_app()
    app.page.add_init_script(AS_SAFARI)
    warning = app.page.get_by_text("seven days without a visit")

    app.open("#/wordgame/solve?letters=deposit").press("Copy")
    expect(app.page.locator("#toast")).to_have_text("Copied")
    assert "topside" in app.clipboard().split()
    assert app.page.evaluate("timesAsked") == 0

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
