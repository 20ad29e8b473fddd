"""Taking back what a reply wrote."""

from dataclasses import replace

from solver.lexicon.facts import builtin_facts
from solver.store.undo import STEPS, STEPS_KEPT
from solver.web.protocol import Reply, Request
from solver.web.undo import can_take_back, take_back, with_step_recorded

BEFORE = Request("saved", "solve", {"names": "Ann"}, builtin_facts(), bytes, saved={"old": "1", "kept": "2"})


def after(request, reply):
    reply = with_step_recorded(request, reply)
    return request.after(reply.save).with_fields(reply.fields)


AFTER = after(
    BEFORE, Reply(save={"old": None, "new": "3"}, fields={"names": None, "page": "2"}, undo="Done.")
)


def test_an_undo_puts_back_saved_data_and_fields():
    request = AFTER.after({"kept": "changed"})
    undone = after(request, take_back(request))
    assert (undone.saved, undone.fields) == ({"old": "1", "kept": "changed"}, {"names": "Ann"})


def test_an_undo_never_overwrites_later_work_or_reaches_another_screen():
    for request in (AFTER.after({"new": "4"}), BEFORE, replace(AFTER, tool="words")):
        reply = take_back(request)
        assert (reply.save, reply.toast) == ({}, "That can no longer be undone.")


def test_the_latest_steps_go_back_one_at_a_time():
    request = BEFORE
    for number in range(STEPS_KEPT + 5):
        request = after(request, Reply(save={"new": str(number)}, undoable=True))
    assert len(request.store.all(STEPS)) == STEPS_KEPT
    seen = []
    while can_take_back(request):
        request = after(request, take_back(request))
        seen.append(int(request.saved["new"]))
    assert seen == list(range(STEPS_KEPT + 3, 3, -1))
