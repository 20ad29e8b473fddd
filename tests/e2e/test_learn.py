"""A beginner, from the first task through the lines to order, home and back."""

from playwright.sync_api import expect

from solver.code.judge.hand_in import Help, read_hand_in
from tests.e2e.test_code import check_accessible_and_carry_on
from tools.harness.coder import Coder
from tools.harness.driver import PHONE

ECHO = "word = input()\nprint(word)\nprint(word)"


def line(app, text):
    return app.page.locator(".order-line", has_text=text)


def has_placed(app, *labels):
    placed = app.page.locator("#order-program .order-line")
    expect(placed).to_have_count(len(labels))
    for place, (depth, word) in enumerate(labels):
        expect(placed.nth(place)).to_have_accessible_name(
            f'Line {place + 1}, indented {depth}: print("{word}")'
        )


def link_home(app):
    link = app.press("Continue at home").dialog.get_by_role("textbox").input_value()
    app.page.keyboard.press("Escape")
    return link.removeprefix(app.url)


def test_a_beginner_goes_from_the_first_task_through_the_lines_to_order_home_and_back(new_app):
    school = new_app().open("#/")
    page, pupil = school.page, Coder(school)
    page.get_by_role("main").get_by_role("link", name="Python course").click()
    page.get_by_role("link", name="Start").click()
    pupil.write('print("hello")').press("Check").is_told("Passed")
    page.get_by_role("link", name="Next: A word square").click()
    school.press("Show a hint (2 left)").press("Another hint (1 left)").press(
        "Still stuck? Put the lines in order"
    )

    # By keyboard, and then by dragging a line above that one and a step to the right.
    line(school, "TEN").press("Enter")
    has_placed(school, (0, "TEN"))
    start, end = line(school, "ARE").bounding_box(), line(school, "TEN").bounding_box()
    page.mouse.move(start["x"] + 10, start["y"] + 10)
    page.mouse.down()
    page.mouse.move(end["x"] + 40, end["y"], steps=3)
    page.mouse.up()
    has_placed(school, (1, "ARE"), (0, "TEN"))
    pupil.press("Check").is_told("indented")
    check_accessible_and_carry_on(page)
    line(school, "ARE").press("ArrowDown")
    has_placed(school, (0, "TEN"), (1, "ARE"))
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowLeft")
    has_placed(school, (0, "ARE"), (0, "TEN"))

    home = new_app(**PHONE).open(link_home(school))
    home.press("Bring it in").press("Back to the lines to order")
    line(home, "CAT").tap()
    home.settled().press("Move up").press("Move up")
    has_placed(home, (0, "CAT"), (0, "ARE"), (0, "TEN"))
    Coder(home).press("Check").is_told("Passed")
    home.page.get_by_role("link", name="Next: Echo").click()
    Coder(home).write(ECHO).press("Check").is_told("Passed")

    # Meanwhile the same task has been begun at school, later still.
    school.open("#/printing/code?task=echo_word")
    pupil.write("# newer")
    school.open(link_home(home))
    expect(page.get_by_label("Keep what is here", exact=True)).to_be_checked()
    check_accessible_and_carry_on(page)
    page.get_by_label("Use what arrived", exact=True).check()
    pupil.press("Bring it in").has(ECHO)

    school.press("Hand in").dialog.get_by_label("Your name").fill("Ada")
    with page.expect_download() as download:
        school.press("Download")
    hand_in = read_hand_in(download.value.path().read_text(encoding="utf-8"))
    assert hand_in.help == {"word_square": Help(2, saw_lines=True)}
    expect(school.open("#/learn/solve").answer).to_contain_text("You have passed 3 of")
