"""The only Python that knows about PyScript: it hands the page's calls to a Session."""

import sys
from pathlib import Path
from typing import Any

from js import postMessage  # type: ignore[attr-defined]

sys.path.insert(0, "solver.zip")  # pyscript.toml puts it here

import solver.web
from solver.app.session import Session

# The page can read a message while Python is still busy, which it could not do with a reply.
_session = Session(progress=lambda fraction: postMessage(f"progress {fraction}"))

ask = _session.ask
more = _session.more


def provide(name: str, data: Any) -> None:  # noqa: ANN401
    if name == "lessons.zip":  # the rest of the package
        Path(name).write_bytes(data.to_bytes())
        solver.__path__.append(f"{name}/solver")
        solver.web.__path__.append(f"{name}/solver/web")
    else:
        _session.provide(name, data.to_bytes())


def remember(key: str, text: str | None = None) -> None:
    _session.remember(key, text)


__export__ = ["ask", "more", "provide", "remember"]
