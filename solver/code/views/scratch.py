"""The scratch page: an editor with no task."""

from solver.code.unmarked import SCRATCH
from solver.code.views.context import TaskContext
from solver.code.views.view import present
from solver.web.protocol import Download, Reply, Request


def code(request: Request) -> Reply:
    if request.action != "download":
        return present(request, SCRATCH)
    source = TaskContext.open(request, SCRATCH).code
    if not source.strip():
        return Reply(toast="There is nothing to download yet.")
    return Reply(download=Download("scratch.py", "text/x-python", source))
