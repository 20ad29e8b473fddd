"""Taking back what a reply wrote."""

from solver.lexicon.facts import builtin_facts
from solver.web.protocol import Reply, Request
from solver.web.undo import Undo, take_back


def request_with(saved, fields=None):
    return Request("saved", "solve", fields or {}, builtin_facts(), bytes, saved=saved)


BEFORE = request_with({"old": "1", "kept": "2"}, {"names": "Ann"})
UNDO = Undo.of(BEFORE, Reply(save={"old": None, "new": "3"}, fields={"names": None, "page": "2"}))


def test_an_undo_puts_back_saved_data_and_fields():
    reply = take_back(request_with({"kept": "changed", "new": "3"}), UNDO)
    assert (reply.save, reply.fields) == ({"old": "1", "new": None}, {"names": "Ann", "page": None})


def test_an_undo_never_overwrites_later_work():
    for undo in (UNDO, None):
        reply = take_back(request_with({"new": "4"}), undo)
        assert (reply.save, reply.toast) == ({}, "That can no longer be undone.")
