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


def test_a_teacher_marks_a_class(app, tmp_path):
    page = app.open("#/").page
    page.locator(".for-teachers").get_by_role("link", name="Teaching notes").click()
    check_accessible(page)
    page.locator(".teachers").get_by_role("link", name="Marking").click()
    page.set_viewport_size({"width": 1366, "height": 768})
    work = {
        "Al.txt": hand_in("Al", letter=MEDDLING),
        "9A.zip": zipped({"Bo.txt": hand_in("Bo", letter=CACHED, program=FROM_0), "Zoë.docx": ""}),
        "cut.txt": hand_in("Cut", letter=LETTER)[:-9],
    }
    files = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in work.items()]
    app.field("work").set_input_files(files)
    expect(app.answer).to_contain_text("cut.txt: This hand-in is cut short")
    folder = tmp_path / "late" / "Cy"
    folder.mkdir(parents=True)
    (folder / "main.py").write_text(f"# Name: {MARKUP}\n{PROGRAM}")
    drop(page, folder.parent)
    expect(app.answer).to_contain_text("3 pupils 4 answers to mark")

    app.press("Mark 4 answers").press("Stop")
    page.locator("[data-action=mark]").click()
    expect(app.answer.locator(".headline")).to_have_text(
        "3 pupils 2 of 4 answers passed", timeout=PATIENCE_MS
    )
    expect(page.locator(".mark")).to_have_text(["Passed", "Wrong", "Passed", "Wrong"])
    expect(page.locator(".class-mistakes")).to_contain_text("Places start at 0")
    with page.expect_download() as download:
        app.press("Download CSV: Name Scores")
    assert "Bo,1,Passed,Wrong,places start at 0," in Path(download.value.path()).read_text(encoding="utf-8")

    app.go("Help").page.go_back()
    app.settled().reload().press("Wrong: Bo, The whole program")
    expect(app.dialog).to_contain_text("Your answer is what you get if places start at 0.")
    expect(app.dialog).to_contain_text("enumerate(names)")
    check_accessible(page)
    page.keyboard.press("Escape")
    check_accessible(page)
    assert page.locator("#injected").count() == 0
    app.press("Clear").dialog.get_by_role("button", name="Clear").click()
    expect(app.answer).to_contain_text("Drop your class’s work here")
