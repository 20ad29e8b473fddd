"""Name scores in the real page."""

from playwright.sync_api import expect

from tests.lists.list_forms import workbook

SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def names_in(app):
    return app.answer.locator(".scores td.name")


def test_the_example_its_working_and_its_table(app):
    app.open("#/names/solve?census=1")
    expect(app.answer.locator(".headline")).to_contain_text("871198282")
    expect(app.answer).to_contain_text("COLIN: 3+15+12+9+14 = 53, × 938 = 49714")
    app.press("Show in the table")
    expect(app.answer.locator(".scores .marked")).to_be_in_viewport()
    app.press("Next page")
    expect(names_in(app).first).to_be_in_viewport()
    app.press("Score")
    expect(names_in(app).first).to_have_text("SYLVESTER")
    app.field("search").press_sequentially("colin")
    expect(names_in(app)).to_have_text(["COLIN"])
    expect(app.field("search")).to_be_focused()
    app.press("Show all 5,163")
    expect(app.field("search")).to_have_value("")


def test_typed_names_show_as_typed_and_stay_out_of_the_address(new_app):
    app = new_app().open("#/names/solve").fill(names="Zoe\n<b>Ann</b>\n=Émile\n李")
    expect(names_in(app)).to_have_text(["<b>Ann</b>", "=Émile", "Zoe"])
    expect(app.answer).to_contain_text("Left out: 李")
    assert "Zoe" not in app.page.url
    app.press("Copy")
    assert app.clipboard().splitlines()[2] == "2\t'=Émile\t44\t88"
    with app.page.expect_download() as download:
        app.press("Download CSV")
    assert download.value.path().read_bytes().startswith("\ufeffPlace,Name,Value,Score\r\n1,<b>Ann".encode())

    # Long work shows progress, can be cancelled, and leaves a page that still answers.
    big = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"Mary Ann\nBo\n" * 500_000}
    app.field("file").set_input_files(big)
    expect(app.page.locator("#progress-bar[value]")).to_be_visible()
    app.page.get_by_role("button", name="Cancel").click()
    expect(app.alert).to_contain_text("Stopped")
    app.fill(names="Al")
    expect(app.answer.locator(".headline")).to_contain_text("13")


def test_a_workbook_gets_one_question_on_a_narrow_phone(app):
    app.page.set_viewport_size({"width": 320, "height": 640})
    rows = [["Class 7B"], [], ["Pupil ID", "Last name", "First name", "Tutor"], [1, "Lee", "Zoë", "Ray"]]
    app.open("#/names/solve?names=Al").upload(
        "file", "Class_7B_autumn_term_register_final.xlsx", workbook(rows)
    )
    expect(app.answer.get_by_role("heading", level=2)).to_have_text("Which column has the names?")
    assert app.page.evaluate(SIDEWAYS_SCROLL) == 0
    app.answer.get_by_role("button", name="First name + Last name").click()
    expect(names_in(app)).to_have_text(["Zoë Lee"])
    assert app.page.evaluate(SIDEWAYS_SCROLL) == 0


def test_the_browsers_python_has_every_encoding(app):
    app.open("#/names/solve?names=Al")
    for name, encoding in [
        ("Zoë", "cp1252"),
        ("Renée", "mac_roman"),
        ("Věra Přemyslová", "cp1250"),
        ("Bø", "utf-16"),
    ]:
        app.upload("file", "class.csv", f"Name\r\n{name}".encode(encoding))
        expect(names_in(app)).to_have_text([name])


def test_a_dropped_file_is_read_and_a_picture_is_refused(app):
    app.open("#/names/solve?names=Al")
    files = app.page.evaluate_handle(
        "() => { const it = new DataTransfer(); it.items.add(new File(['Cy;Bo'], 'a.txt')); return it; }"
    )
    app.page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(names_in(app)).to_have_text(["Bo", "Cy"])
    app.upload("file", "class.png", b"\x89PNG\r\n\x1a\n")
    expect(app.alert).to_contain_text("class.png: This is a picture")
    expect(app.field("names")).to_have_value("Cy\nBo\n")


def test_eulers_file(app, cases):
    app.open("#/names/solve?names=Al").upload(
        "file", "p022.txt", (cases / "euler/p022_names.txt").read_bytes()
    )
    app.fill(name="Colin")
    expect(app.answer.locator(".headline")).to_contain_text("871198282")
    expect(app.answer.locator(".working")).to_contain_text("49714")
