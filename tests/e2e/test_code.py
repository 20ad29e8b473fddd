"""A pupil in Code, with the real editor and the real runner."""

from zipfile import ZipFile

from playwright.sync_api import expect

from solver.code.judge.hand_in import read_hand_in
from tests.code.marking.classwork import PROGRAM
from tests.e2e.test_everywhere import check_accessible
from tools.harness.coder import Coder
from tools.harness.driver import LAPTOP, PHONE

RIGHT = "def letter_value(letter):\n    return ord(letter) - 64"
ENDLESS = "while True:\n    pass"
KILL_WORKER_AT_SECOND_RESULT = """
globalThis.workers = [];
globalThis.Worker = class extends Worker {
    constructor(...args) { workers.push(super(...args)); }
};
let results = 0;
const send = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (...args) {
    const text = JSON.stringify(args[0], (_, it) => ArrayBuffer.isView(it) ? 0 : it);
    if (/action\\W+ran\\W/.test(text) && ++results === 2) workers.at(-1).terminate();
    send.apply(this, args);
};
"""


def check_accessible_and_carry_on(page):
    check_accessible(page)
    page.set_viewport_size(LAPTOP["viewport"])
    page.emulate_media(color_scheme="light")


def test_from_the_starter_to_hand_in(new_app):
    app = new_app().open("#/names/code")
    page, pupil = app.page, Coder(app)
    expect(pupil.editor).to_contain_text("return 0")

    # Typed over a selection of several lines, and indented by the editor.
    pupil.editor.press("ControlOrMeta+a")
    page.keyboard.type("def letter_value(letter):\nreturn ord(leter) - 65")
    page.keyboard.press("Control+Enter")
    pupil.is_told("Did you mean letter?")
    expect(page.locator(".cm-error-line")).to_have_text("    return ord(leter) - 65")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_label("A call to try")).to_be_focused()

    pupil.write(RIGHT.replace("64", "65")).press("Check").is_told("A is worth 0")
    expect(page.locator(".cm-error-line")).to_have_count(0)
    app.press("Show a hint (2 left)")
    check_accessible_and_carry_on(page)
    pupil.press("Step through it").sees(page.locator("#lesson"), "Step 1 of 3")
    page.keyboard.press("End")
    expect(page.locator(".lesson-caption")).to_contain_text("returns 0")
    expect(page.locator(".lesson-variables")).to_contain_text("'A'")
    check_accessible_and_carry_on(page)
    page.go_back()

    pupil.write(RIGHT).press("Check").is_told("Passed")
    page.get_by_role("link", name="Next: A name’s value").click()
    expect(pupil.editor).to_contain_text("def name_value")
    pupil.write("def name_value(name):\n    return sum(map(letter_value, name))")
    page.get_by_label("A call to try").fill("name_value('ZOE')")
    page.keyboard.press("Enter")
    pupil.is_told("Returned46")
    page.locator("#check").dblclick()
    pupil.is_told("Passed")
    check_accessible_and_carry_on(page)
    assert page.url.endswith("#/names/code?task=name")

    app.press("Hand in").press("Download")
    expect(app.dialog).to_contain_text("Type your name")
    page.keyboard.type("Ada King")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    hand_in = read_hand_in(download.value.path().read_text(encoding="utf-8"))
    assert (hand_in.name, list(hand_in.code), hand_in.code["letter"]) == (
        "Ada King",
        ["letter", "name"],
        RIGHT,
    )
    app.press("Done")
    with page.expect_download() as download:
        app.press("Homework pack").press("With my code")
    assert ZipFile(download.value.path()).testzip() is None


def test_no_slip_loses_code(new_app):
    app = new_app().open("#/scrambled/solve?target=a-&bank=z").go("Code")
    page, pupil = app.page, Coder(app)
    assert page.url.endswith("#/scrambled/code?task=value")
    assert app.go("Solve").page.url.endswith("#/scrambled/solve?target=a-&bank=z")
    app.go("Code")
    tasks = page.locator(".code-tasks li:not(.example) a")

    pupil.write(ENDLESS).press("Run").press("Stop").is_told("Stopped")
    pupil.press("Check")
    tasks.nth(1).click()
    expect(pupil.editor).to_contain_text("def kind_of")
    pupil.write("# second")
    page.go_back()
    pupil.has(ENDLESS)
    expect(page.locator("#stop")).to_have_count(0)

    page.locator("#reset").dblclick()
    expect(pupil.editor).to_contain_text("def word_value")
    app.press("Undo")
    pupil.has(ENDLESS)
    app.press("Reset")
    pupil.editor.press("ControlOrMeta+z")
    pupil.has(ENDLESS)
    pupil.write("#" * 50_001)
    expect(page.locator("#toast")).to_contain_text("the limit is 50,000 characters")
    pupil.has(ENDLESS)

    # Python never hears of this edit.
    app.settled().page.evaluate("Worker.prototype.postMessage = () => {}; 0")
    pupil.write("# typed just before a reload")
    app.reload()
    pupil.has("# typed just before a reload")

    other = Coder(new_app(beside=app).open("#/scrambled/code?task=value"))
    other.has("# typed just before a reload").write("# from the other tab")
    pupil.has("# from the other tab")
    tasks.nth(1).click()
    pupil.has("# second")
    expect(app.open("#/saved/solve").answer).to_contain_text("code for 2 tasks")
    expect(app.answer).not_to_contain_text("Set aside")


def test_a_pupils_link_on_a_phone_with_their_own_file(new_app):
    app = new_app(**PHONE).open("#/names/code?task=program&pupil=1")
    page, pupil = app.page, Coder(app)
    links = page.locator("a:visible").evaluate_all("(links) => links.map((link) => link.hash)")
    assert len(links) > 4
    assert all(link.startswith("#/names/code?") and "pupil=1" in link for link in links)
    expect(page.locator(".masthead button:visible")).to_have_count(0)

    app.upload("own-file", "mine.py", b"print(open('names.txt').read().lower())")
    page.get_by_label("names.txt").focus()
    pupil.editor.evaluate(
        """(editor) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(['"EVE"'], "p022.txt"));
            const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
            editor.dispatchEvent(new DragEvent("drop", options));
        }"""
    )
    expect(page.get_by_label("names.txt")).to_have_value('"EVE"')
    pupil.has("print(open('names.txt').read().lower())").press("Run").is_told('"eve"')
    expect(page.locator(".code-screen")).to_be_in_viewport()


def test_a_check_outlives_the_worker_and_its_result_outlives_a_reload(new_app):
    app = new_app()
    app.page.add_init_script(KILL_WORKER_AT_SECOND_RESULT)
    pupil = Coder(app.open("#/names/code?task=program"))
    pupil.write(PROGRAM.replace("sorted", "list")).press("Check").is_told('"B","A"')
    assert app.page.evaluate("workers.length") == 2
    app.reload()
    pupil.is_told('"B","A"')
