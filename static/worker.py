"""The only Python that knows about PyScript: it hands the page's calls to a Session."""

import gc
import sys
from functools import partial
from pathlib import Path
from typing import Any
from zipimport import zipimporter

from js import FileReaderSync, postMessage  # type: ignore[attr-defined]
from pyodide.ffi import JsException  # type: ignore[import-not-found]

sys.path.insert(0, "solver.zip")  # pyscript.toml puts it here

from solver.app.on_demand import OnDemandFinder
from solver.app.session import Session

_finder = OnDemandFinder(zipimporter("solver.zip").get_data("parts.json"), Path("parts"))
sys.meta_path.insert(0, _finder)

# The page can read a message while Python is still busy, which it could not do with a reply.
_session = Session(progress=lambda fraction: postMessage(f"progress {fraction}"))

# solver/site/sitecustomize.py paused the collector. What has been made so far is here to stay.
gc.freeze()
gc.enable()

more = _session.more


def ask(message: str, files: Any) -> str:  # noqa: ANN401
    return _session.ask(message, [partial(_read, file) for file in files])


def _read(file: Any) -> bytes:  # noqa: ANN401
    try:
        data: bytes = FileReaderSync.new().readAsArrayBuffer(file).to_bytes()
    except JsException as error:
        raise OSError(error.message) from None
    return data


def provide(name: str, data: Any) -> None:  # noqa: ANN401
    receiver = _finder if name in _finder.parts else _session
    receiver.provide(name, data.to_bytes())


def remember(key: str, text: str | None = None) -> None:
    _session.remember(key, text)


__export__ = ["ask", "more", "provide", "remember"]
