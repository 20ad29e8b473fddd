"""The shell: the address, typing, errors and links, by way of Scrambled Scrabble."""

import re
import threading

from playwright.sync_api import expect

from tools.harness.driver import PHONE
from tools.harness.host import Host


def headline(app):
    return app.answer.locator(".headline strong")


def test_opens_on_the_worked_example(app):
    app.open("#/scrambled/solve")
    expect(app.field("target")).to_have_value("a-eci-")
    expect(headline(app)).to_have_text("69")
    expect(app.answer.locator(".tile.placed")).to_have_text(["Z", "Y"])
    expect(app.answer).to_contain_text("2 words tie")
    expect(app.page.locator("#spoken")).to_have_text("Best value 69.")


def test_answers_as_you_type_and_keeps_the_state_in_the_address(app):
    app.open("#/scrambled/solve").fill(target="—ap-", bank="UFDCB ")
    expect(headline(app)).to_have_text("Cannot be done!")
    expect(app.answer).to_contain_text("needs 2 vowels, the bank has 1")
    assert app.page.url.endswith("#/scrambled/solve?target=%E2%80%94ap-&bank=UFDCB+")
    app.page.go_back()
    expect(headline(app)).to_have_text("69")
    expect(app.field("target")).to_have_value("a-eci-")
    app.page.go_forward()
    expect(headline(app)).to_have_text("Cannot be done!")


def test_text_that_arrives_without_keys_is_answered(app):
    app.open("#/scrambled/solve?target=a-&bank=")
    app.field("bank").focus()
    app.page.keyboard.insert_text("bz")
    expect(headline(app)).to_have_text("27")


def test_a_burst_of_edits_shows_only_the_last_answer(app):
    app.open("#/scrambled/solve?target=a-&bank=b")
    shown = app.page.evaluate(
        """() => new Promise((resolve) => {
            const seen = [];
            const figure = () => document.querySelector(".headline strong")?.textContent;
            document.addEventListener("answer", () => seen.push(figure()));
            document.addEventListener("idle", () => resolve([...seen]), { once: true });
            const bank = document.querySelector("[name=bank]");
            for (bank.value of "cdfz") bank.dispatchEvent(new Event("input", { bubbles: true }));
        })"""
    )
    assert shown == ["27"]


def test_bad_input_is_named_beside_its_field_and_nothing_is_lost(app):
    app.open("#/scrambled/solve").fill(target="a-3ci-")
    expect(app.page.locator("form").get_by_role("alert")).to_contain_text("“3” (character 3 of the target)")
    expect(app.field("target")).to_have_value("a-3ci-")
    expect(app.field("target")).to_have_attribute("aria-invalid", "true")
    expect(app.answer).to_be_empty()
    app.fill(target="a-eci-")
    expect(app.alert).to_have_count(0)
    expect(headline(app)).to_have_text("69")


def test_the_three_line_form_can_be_pasted(app):
    app.open("#/scrambled/solve")
    app.page.evaluate("navigator.clipboard.writeText('5\\r\\n--ap-\\r\\nufdcba\\r\\n')")
    app.field("target").select_text()
    app.page.keyboard.press("ControlOrMeta+V")
    expect(headline(app)).to_have_text("45")
    expect(app.field("bank")).to_have_value("ufdcba")
    app.fill(target="7 a-eci- zyhdcb")
    expect(app.alert).to_contain_text("N is 7")


def test_the_official_tests_in_the_page(app, cases):
    app.open("#/scrambled/solve")
    inputs = sorted((cases / "scrambled").glob("input*.txt"))
    assert len(inputs) == 20
    for path in inputs:
        app.fill(target=" ".join(path.read_text().split()))
        expect(headline(app)).to_have_text(
            path.with_name(path.name.replace("in", "out", 1)).read_text().strip()
        )


def test_the_longest_target_fits_a_phone(app):
    app.page.set_viewport_size(PHONE["viewport"])
    app.open(f"#/scrambled/solve?target={'-' * 1024}&bank={'zy' * 256}{'u' * 512}")
    expect(app.answer.locator(".tile.placed")).to_have_count(1024)
    expect(app.answer).to_contain_text("About 9.4 × 10152 words tie")
    assert app.page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_real_words(app):
    app.open("#/scrambled/solve?target=ca--&bank=vtre").fill(real=True)
    expect(app.answer.locator(".word").first).to_contain_text("cave")
    app.fill({"no-alternation": True})
    expect(app.answer.locator(".word").first).to_contain_text("cart")


def test_leaving_a_tool_loses_nothing(app):
    app.open("#/scrambled/solve").fill(bank="zx")
    app.go("Finder")
    expect(app.page.get_by_role("heading", level=1)).to_have_text("Finder")
    app.go("Scrambled Scrabble")
    expect(app.field("bank")).to_have_value("zx")
    expect(headline(app)).to_have_text("68")


def test_a_change_that_lands_just_after_a_link_is_followed_does_not_undo_it(app):
    app.open("#/scrambled/solve").field("bank").evaluate("""(bank) => {
        location.hash = "#/find/solve?letters=quiz";  // the page hears of this only in a later task
        bank.value = "zx";
        bank.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(app.field("letters")).to_have_value("quiz")
    assert app.settled().page.url.endswith("#/find/solve?letters=quiz")


def test_copy_and_link(app):
    app.open("#/scrambled/solve").press("Copy")
    expect(app.page.locator("#toast")).to_have_text("Copied")
    assert app.clipboard() == "azeciy = 69"
    app.press("Link")
    expect(app.dialog.get_by_role("textbox")).to_have_value(
        f"{app.url}#/scrambled/solve?target=a-eci-&bank=zyhdcb"
    )
    expect(app.dialog.locator(".qr svg")).to_be_visible()
    app.page.keyboard.press("Escape")


def test_what_is_typed_before_anything_has_loaded_is_answered(site, new_app):
    typed = threading.Event()

    def hold_back(handler, body):
        typed.wait(60)
        handler.send_file(body, "text/javascript")

    with Host({"/": site}) as host:
        host.faults["js/main.js"] = hold_back
        app = new_app(url=host.url)
        app.page.goto(f"{host.url}#/scrambled/solve", wait_until="commit")
        app.page.get_by_role("textbox", name="Bank").fill("zx")
        typed.set()
        expect(app.page.get_by_role("progressbar")).to_be_visible()
        expect(headline(app.settled())).to_have_text("68")
        expect(headline(app.reload())).to_have_text("68")
        expect(app.page.get_by_text("Unused letters")).to_be_visible()
        data = {path.rpartition("/")[2] for path, _ in host.sent if re.search(r"/(data|definitions)-", path)}
        assert data == {"offensive.txt"}  # the filter's list, and no words
