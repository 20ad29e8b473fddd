"""The one way in from the page: JSON in, JSON out, and never an exception."""

import json
import sys
from binascii import b2a_base64
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from importlib import import_module
from typing import Any

from solver.app.tools import TOOLS
from solver.cache import Cache
from solver.errors import InputError
from solver.lexicon.facts import Facts
from solver.web.markup import render
from solver.web.own_words import own_words_of
from solver.web.protocol import Download, NotHereYetError, Reply, Request, Running, Upload, View
from solver.web.undo import TAKE_BACK, take_back, with_step_recorded

_Readers = Sequence[Callable[[], bytes]]

# Actions that mean the same in every tool, and the modules whose function of that name answers them.
_SHARED_ACTIONS = {"card": "solver.app.word_card", "link": "solver.web.share", "person": "solver.web.people"}


class Session:
    """What the worker remembers between requests. All of it can be handed over again after a restart."""

    def __init__(self, progress: Callable[[float], None]) -> None:
        self._progress = progress
        self._files: dict[str, bytes] = {}
        self._saved: dict[str, str] = {}
        self._facts = Facts(self._read)
        self._cache = Cache()
        self._stream: Iterator[Reply] = iter(())

    def provide(self, name: str, data: bytes) -> None:
        """Take a data file that a reply said it needs."""
        self._files[name] = data

    def remember(self, key: str, text: str | None) -> None:
        """Mirror one entry of the browser's storage."""
        if text is None:
            self._saved.pop(key, None)
        else:
            self._saved[key] = text

    def ask(self, message: str, readers: _Readers = ()) -> str:
        """The first reply to a request. If it says `more`, call `more` for the next.

        `readers` give the bytes of the request's uploads, in order. Only views call them.
        """
        return _guarded(partial(self._start, message, readers))

    def more(self) -> str:
        return _guarded(self._next)

    def _start(self, message: str, readers: _Readers) -> dict[str, object]:
        request = self._request(json.loads(message), readers)
        outcome = take_back(request) if request.action == TAKE_BACK else _view_for(request)(request)
        if isinstance(outcome, Reply):
            outcome = with_step_recorded(request, outcome)
        else:
            outcome = map(partial(with_step_recorded, request), outcome)
        if isinstance(outcome, Reply) and not outcome.awaits:
            return _encode(outcome) | _overruled(request)
        self._stream = self._then_fetch(outcome) if isinstance(outcome, Reply) else outcome
        return self._next() | _overruled(request)

    def _then_fetch(self, reply: Reply) -> Iterator[Reply]:
        """Show a reply at once. Reading the file that it awaits then makes the page fetch it."""
        yield reply
        self._read(reply.awaits)

    def _next(self) -> dict[str, object]:
        reply = next(self._stream, None)
        return {} if reply is None else _encode(reply) | {"more": True}

    def _request(self, sent: dict[str, Any], readers: _Readers) -> Request:
        described = sent.pop("uploads", {}).items()
        uploads = {
            field: Upload(**file, read=partial(_read_upload, read, field))
            for (field, file), read in zip(described, readers, strict=True)
        }
        running = sent.pop("running", None)
        return Request(
            **sent,
            running=running and Running(**running),
            uploads=uploads,
            facts=self._facts,
            read=self._read,
            saved=self._saved,
            tools=TOOLS,
            cache=self._cache,
            progress=self._progress,
        )

    def _read(self, name: str) -> bytes:
        if name not in self._files:
            raise NotHereYetError(name)
        return self._files[name]


def _read_upload(read: Callable[[], bytes], field: str) -> bytes:
    try:
        return read()
    except OSError:
        message = "The file cannot be read. It may be a folder, or have changed: choose it again."
        raise InputError(message, field) from None


def _view_for(request: Request) -> View:
    tool, action = TOOLS[request.tool], request.action
    view: View = (
        getattr(import_module(_SHARED_ACTIONS[action]), action)
        if action in _SHARED_ACTIONS
        else tool.load(tool.views[request.mode])
    )
    return view


def _overruled(request: Request) -> dict[str, object]:
    """The settings that have no effect at present, each with the reason. The page disables them."""
    return {"overruled": {"level": "Your own list"} if own_words_of(request).list_in_force else {}}


def _guarded(work: Callable[[], dict[str, object]]) -> str:
    try:
        reply = work()
    except NotHereYetError as missing:
        reply = {"needs": str(missing)}
    except InputError as error:
        reply = _encode(Reply(error=error)) | {"refused": True}
    except MemoryError:
        reply = {"fault": "memory"}
    except Exception as error:  # a bug of ours: the traceback is for the console, not for the user
        sys.excepthook(type(error), error, error.__traceback__)
        reply = {"fault": "bug"}
    return json.dumps(reply)


def _encode(reply: Reply) -> dict[str, object]:
    return vars(reply) | {
        "html": None if reply.html is None else render(reply.html),
        "dialog": None if reply.dialog is None else render(reply.dialog),
        "error": reply.error and {"message": str(reply.error), "field": reply.error.field},
        "download": reply.download and _encode_download(reply.download),
        "job": reply.job and asdict(reply.job),
        "fields": dict(reply.fields),
        "save": dict(reply.save),
    }


def _encode_download(download: Download) -> dict[str, str]:
    return asdict(download) | {"data": b2a_base64(download.data, newline=False).decode()}
