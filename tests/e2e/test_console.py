"""The scratch page's editor and console, with real keys."""

from playwright.sync_api import expect

from tests.e2e.test_everywhere import check_accessible
from tools.harness.coder import Coder

PASTE = """(editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
PASTED = 'if 2 – 1:\n\u00a0\u00a0print(“It’s”, ‘don’t’, "“as it is”")  # a ‘note’'
MENDED = 'if 2 - 1:\n  print("It’s", \'don’t\', "“as it is”")  # a ‘note’'
GAME = """\
import random, time
secret = random.random()
while input("Guess? ") != str(secret):
    print(secret)
time.sleep(0.2)
print("Right")
time.sleep(200)
print("Too late")"""


def test_from_the_first_key_to_a_game(new_app):
    app = new_app().open("#/")
    page, pupil = app.page, Coder(app)
    page.get_by_role("link", name="Scratch page").click()
    offers, screen = page.locator(".cm-tooltip-autocomplete li"), page.locator(".code-screen")

    pupil.editor.click()
    page.keyboard.type("letters = 'ab'\nlet")
    expect(offers).to_have_text(["letters"])
    page.keyboard.type("\npri")  # Enter takes no offer
    expect(offers).to_have_text(["print"])
    page.keyboard.press("Tab")
    page.keyboard.type("(letters.up")
    offers.get_by_text("upper").click()
    page.keyboard.type("(), “it’s”")
    pupil.has("letters = 'ab'\nlet\nprint(letters.upper(), \"it’s\")")

    pupil.editor.press("ControlOrMeta+a")
    pupil.editor.evaluate(PASTE, PASTED)
    expect(page.locator("#toast")).to_contain_text("curly quotes, long dashes and non-breaking spaces")
    pupil.has(MENDED)

    pupil.write(GAME).editor.press("Control+Enter")
    pupil.is_told("Waiting for you to type")
    expect(page.get_by_label("Guess?")).to_be_focused()
    page.keyboard.type("one\ntwo\nthr")  # faster than the program answers
    pupil.sees(screen, "Guess? two").is_told("Waiting for you to type")
    expect(page.get_by_label("Guess?")).to_have_value("thr")
    expect(page.get_by_label("Guess?")).to_be_focused()
    check_accessible(page)

    page.get_by_label("Guess?").fill(screen.inner_text().split("\n")[1])
    page.keyboard.press("Enter")
    pupil.sees(screen, "Right")
    expect(screen.get_by_text("Right")).to_be_visible()
    expect(screen.get_by_text("Too late")).to_be_hidden()
    expect(screen).to_be_focused()
    pupil.press("Stop").is_told("Stopped")
    assert screen.text_content().endswith("Right\n")
    app.reload()
    pupil.has(GAME)
