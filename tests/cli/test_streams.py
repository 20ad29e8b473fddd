"""A closed stream, a full disk, lack of memory or a busy port gives one line, not a traceback."""

import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from solver.cli import serve
from solver.errors import InputError
from solver.fetched import PAGE

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")


def in_a_shell(arguments):
    command = ["sh", "-c", f'"$0" -m solver {arguments}', sys.executable]
    return subprocess.run(command, cwd=PAGE, capture_output=True, text=True, stdin=subprocess.DEVNULL)


@posix_only
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("scrambled <&-", "input is closed"),
        ("names - <&-", "input is closed"),
        ("wordgame manlier >&-", "output is closed"),
        ("wordgame manlier 1</dev/null", "Bad file descriptor"),
    ],
)
def test_a_stream_that_cannot_be_used(arguments, cause):
    done = in_a_shell(arguments)
    [line] = done.stderr.splitlines()
    assert cause in line
    assert done.returncode == 2


@posix_only
def test_streams_that_a_command_does_not_need_may_be_closed():
    done = in_a_shell("wordgame manlier <&- 2>&-")
    assert done.stdout == in_a_shell("wordgame manlier").stdout
    assert "marline" in done.stdout
    assert done.returncode == 0


def test_lack_of_memory(run, monkeypatch):
    monkeypatch.setattr(serve, "run", lambda _: bytes(2**62))
    [line] = run("serve", status=2).err.splitlines()
    assert "out of memory" in line


def test_serve_notices_a_busy_port():
    with serve.listen(None, {}) as first, serve.listen(None, {}) as second:
        assert first.server_port != second.server_port
        with pytest.raises(InputError, match="Choose another with --port"):
            serve.listen(first.server_port, {})


def test_on_windows_serve_does_not_share_its_port(monkeypatch):
    """There, SO_REUSEADDR lets a second server bind a port that is in use. Any harmless option stands in."""
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    with serve.listen(0, {}) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        assert server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
