"""A teacher's way from the home page to a marked class, in the real page with the real sandbox."""

from pathlib import Path

from playwright.sync_api import expect

from tests.code.marking.classwork import FROM_0, LETTER, PROGRAM, hand_in, zipped
from tests.e2e.test_everywhere import MARKUP, check_accessible
from tools.harness.driver import PATIENCE_MS

# If the next pupil shared this interpreter, every letter would be worth the same.
MEDDLING = f"import builtins\nbuiltins.ord = lambda letter: 65\n{LETTER}"
CACHED = """
import functools, sys
sys.setrecursionlimit(10**5)
@functools.cache
def count_to(number): return number and 1 + count_to(number - 1)
def letter_value(letter): return count_to(ord(letter) + 2000) - 2064
"""


def drop(page, *paths):
    """Drag files or folders from the desktop."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": data})


def test_a_teacher_marks_a_class_overrules_a_mark_reloads_and_prints_the_slips(new_app, tmp_path):
    app = new_app().open("#/teachers/solve")
    page = app.page
    check_accessible(page)
    page.locator(".teachers").get_by_role("link", name="Marking").click()
    page.set_viewport_size({"width": 1366, "height": 768})
    work = {
        "Al.txt": hand_in("Al", letter=MEDDLING),
        "9A.zip": zipped({"Bo.txt": hand_in("Bo", letter=CACHED, program=FROM_0), "Zoë.docx": ""}),
    }
    files = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in work.items()]
    app.field("work").set_input_files(files)
    expect(app.answer).to_contain_text("Zoë.docx: A .docx file cannot be marked")
    folder = tmp_path / "late" / "Cy"
    folder.mkdir(parents=True)
    (folder / "main.py").write_text(f"# Name: {MARKUP}\n{PROGRAM}")
    drop(page, folder.parent)
    expect(app.answer.locator(".task-menu")).to_have_value("names/program")
    app.press("Confirm")

    app.press("Mark 4 answers").press("Stop")
    page.locator("[data-action=mark]").click()
    headline = app.answer.locator(".headline")
    expect(headline).to_have_text("4 pupils 2 of 4 answers passed", timeout=PATIENCE_MS)
    expect(page.locator(".class-mistakes")).to_contain_text("Places start at 0")

    app.press("Wrong 0: Bo, The whole program")
    expect(app.dialog).to_contain_text("Your answer is what you get if places start at 0.")
    app.dialog.get_by_label("Mark, out of 10").select_option("6")
    check_accessible(page)
    app.dialog.get_by_label("Comment for the pupil").fill(f"Nearly. {MARKUP}")
    page.keyboard.press("Escape")  # with the comment still being typed
    app.settled().reload()
    expect(page.locator(".mark")).to_have_text(["Passed 10", "Wrong 0", "Passed 10", "Wrong 6 your mark"])
    check_accessible(page)
    with page.expect_download() as download:
        app.press("Download CSV")
    assert "Bo,,16,20,1,Passed,10," in Path(download.value.path()).read_text(encoding="utf-8")

    page.get_by_role("link", name="Slips to hand back").click()
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    app.press("Print 4 slips")
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    for part in ("16 / 20", f"Nearly. {MARKUP}", "Expected", "enumerate(names)"):
        assert part in printed
    assert "Back to the marks" not in printed
    assert page.locator("#injected").count() == 0
