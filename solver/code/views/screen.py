"""Which of Code's two screens to show: the editor, or the steps of a run."""

from dataclasses import replace

from solver.code.views.attempts import latest_attempt
from solver.code.views.context import TaskContext
from solver.code.views.page import page, scratch_page
from solver.code.views.stepping import stepping
from solver.store import Writes
from solver.web.protocol import Reply


def shown(context: TaskContext, writes: Writes | None = None) -> Reply:
    """Make these writes, and show the screen as it then stands."""
    context = context.after(writes or {})
    request = context.request
    attempt = latest_attempt(context)
    fields: dict[str, str | None] = (
        {} if request.text("task") or context.is_scratch else {"task": context.task.name}
    )
    if request.text("step"):
        if attempt and attempt.can_step and attempt.source == context.code:
            return replace(stepping(context, attempt), save=writes or {})
        fields["step"] = None  # a link never runs code, so it has no steps to show
    draw = scratch_page if context.is_scratch else page
    return Reply(draw(context, attempt), fields=fields, save=writes or {})
