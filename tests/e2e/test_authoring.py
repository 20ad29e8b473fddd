"""A teacher's own exercises, from an empty file to a pupil's hand-in."""

import re

from playwright.sync_api import expect

from tests.code.authoring.teaching import RIGHT, SHOUT, SWAPPED
from tests.e2e.test_everywhere import MARKUP, check_accessible
from tests.e2e.test_offline import wait_until_stored
from tools.harness.coder import Coder
from tools.harness.host import Host

SET = SHOUT.replace("Shout it", f"Shout {MARKUP}").replace("stay capitals.", f"stay capitals. {MARKUP}")


def link_for_pupils(app):
    link = app.press("Link for pupils").dialog.get_by_role("textbox").input_value()
    app.page.keyboard.press("Escape")
    return link.removeprefix(app.url)


def test_a_teacher_writes_a_set_and_a_pupil_solves_it_offline(site, new_app):
    with Host({"/some-repo/": site}) as host:
        teacher = Coder(new_app(url=host.url).open("#/exercises/solve"))
        teacher.app.page.get_by_role("button", name="An empty file").click()
        teacher.write(SET.replace("'HI!'", "'HI'")).press("Check").is_told("1 problem")
        teacher.app.page.locator("[data-action=show-line]").click()
        expect(teacher.editor.locator(".cm-error-line")).to_be_visible()
        teacher.write(SET).press("Check").is_told("No problems")
        expect(teacher.app.answer.get_by_role("table", name="Sample inputs")).to_contain_text("shout(")
        first = link_for_pupils(teacher.app)
        teacher.write(SET.replace("with a ! after it", "and then a !"))
        corrected = link_for_pupils(teacher.app)
        check_accessible(teacher.app.page)

        pupil = Coder(new_app(url=host.url, service_workers="allow").open(first))
        expect(pupil.app.answer).to_contain_text(f"Shout {MARKUP}")
        pupil.write(SWAPPED)
        wait_until_stored(pupil.app)

    pupil.app.page.context.set_offline(True)
    pupil.app.reload().open(corrected)
    expect(pupil.app.answer).to_contain_text("and then a !")
    pupil.has(SWAPPED).press("Check").is_told(f"Capitals should stay capitals. {MARKUP}")
    assert pupil.app.page.locator("#injected").count() == teacher.app.page.locator("#injected").count() == 0
    pupil.write(RIGHT).press("Check").is_told("Passed")
    assert "secret" not in pupil.app.page.content()
    # Offline, the browser's search for an update fails.
    pupil.app.problems[:] = [it for it in pupil.app.problems if not re.search("fetching the script", it)]
