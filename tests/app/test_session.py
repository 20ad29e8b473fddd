"""The way in from the page, without a page."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.app.session import Session
from solver.app.tools import VIEWS
from tests.tab import ask

FIELDS = """
    letters rules level why min-length max-length length centre allow forbid unfiltered target bank scale
    y-vowel real names name column header sheet search sort show page step pattern include exclude value
    exact phrase max-words limit puzzle difficulty count pupils pupil time game
""".split()  # noqa: SIM905
EXAMPLES = {
    "letters": "manlier",
    "target": "a-eci-",
    "bank": "zyhdcb",
    "names": "Zoe,Adam",
    "phrase": "dormitory",
}
JUNK = [
    "",
    " ",
    "0",
    "1",
    "2",
    "-1",
    "99999999999",
    "1.5",
    "²",
    "x",
    "é",
    "李",
    "?",
    "[",
    "\0",
    "\ud83d",
    "<b>x</b>",
]


@pytest.fixture(scope="module")
def session():
    return Session(progress=lambda _fraction: None)


@pytest.mark.parametrize("tool", ["scrambled", "names"])
def test_two_puzzles_need_no_lexicon(tool):
    request = {"tool": tool, "mode": "solve", "fields": EXAMPLES}
    assert json.loads(Session(print).ask(json.dumps(request)))["html"]


def test_bad_input_names_its_field(session):
    reply = ask(session, "scrambled", fields={"target": "a1"})
    assert (reply["refused"], reply["error"]["field"]) == (True, "target")


@pytest.mark.parametrize(("error", "fault"), [(ZeroDivisionError, "bug"), (MemoryError, "memory")])
def test_our_own_errors_become_faults_not_tracebacks(session, monkeypatch, error, fault):
    def broken(_request):
        raise error

    monkeypatch.setattr("solver.puzzles.scrambled.views.solve.solve", broken)
    assert ask(session, "scrambled", fields={}) == {"fault": fault}


@pytest.mark.parametrize(("tool", "mode"), VIEWS)
@settings(max_examples=40)
@given(mangled=st.dictionaries(st.sampled_from(FIELDS), st.sampled_from(JUNK), max_size=5))
def test_any_mangled_link_gets_an_answer_or_a_message(session, tool, mode, mangled):
    reply = ask(session, tool, mode, fields=EXAMPLES | mangled, now=1e9, today="2026-01-01")
    assert reply.get("html") or reply.get("error") or reply.get("more") or reply.get("go"), reply
    assert "<b>x" not in (reply["html"] or "")


def test_a_pupil_link_never_switches_the_filter_off(session):
    fields = {"letters": "deposit", "unfiltered": "1"}
    dialog = ask(session, "wordgame", "play", fields=fields, action="link", site="https://host/")["dialog"]
    assert 'value="https://host/#/wordgame/play?letters=deposit&amp;pupil=1"' in dialog


def upload_reply(session, size, read):
    uploads = {"file": {"id": f"of-{size}", "name": "7B.csv", "size": size}}
    message = json.dumps({"tool": "names", "mode": "solve", "fields": {}, "uploads": uploads})
    return json.loads(session.ask(message, [read]))


def test_an_upload_comes_with_its_request(session):
    assert upload_reply(session, 7, lambda: b"Ida\nUgo")["fields"]["names"] == "Ida\nUgo\n"


def test_an_upload_past_the_limit_is_refused_unread(session):
    assert "limit" in upload_reply(session, 10**10, lambda: pytest.fail("It was read."))["error"]["message"]


def test_an_upload_that_cannot_be_read_is_named(session, tmp_path):
    reply = upload_reply(session, 5, (tmp_path / "gone.csv").read_bytes)
    assert reply["error"]["message"].startswith("7B.csv: The file cannot be read")
