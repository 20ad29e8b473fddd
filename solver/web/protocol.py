"""What passes between the page and a view: a Request in, a Reply out."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import quote, urlencode

from solver.cache import Cache
from solver.errors import InputError
from solver.job import Job, Lines
from solver.lexicon.facts import Facts
from solver.prose import listed
from solver.store import Entries, Store
from solver.tool import Tool
from solver.web.markup import Element

Fields = Mapping[str, str]


class NotHereYetError(Exception):
    """A data file or a module is still on the page's side. The page hands it over and asks again."""


@dataclass(frozen=True)
class Upload:
    """A file that the user chose. Check `size` first: only `read` opens it, and may raise InputError."""

    id: str  # differs for each choice of a file, so it can key a cache
    name: str
    size: int
    read: Callable[[], bytes]


@dataclass(frozen=True)
class Running:
    """How far the page has got with the jobs of a press. Views read it through solver/web/jobs.py."""

    subject: str  # the latest job's
    stage: str
    results: Sequence[Lines] = ()  # with the action "ran": what came of each job on that subject
    left_out: int = 0  # how many earlier results the page has sent before, and has not sent again


@dataclass(frozen=True)
class Request:
    """The page's whole state, and what the user just did, if anything."""

    tool: str
    mode: str
    fields: Fields  # the address's fields, and the private ones that stay out of it
    facts: Facts
    read: Callable[[str], bytes]  # a data file by name; raises NotHereYetError until it is downloaded
    action: str = ""  # the data-action of the button or form that was used
    inputs: Fields = field(default_factory=dict)  # that form's inputs, or {"value": that button's value}
    uploads: Mapping[str, Upload] = field(default_factory=dict)  # by the file input's name
    running: Running | None = None  # the code that the page is running, if any
    saved: Entries = field(default_factory=dict)  # the browser's storage, which views read through `store`
    now: float = 0.0  # seconds since 1970, when the user acted
    today: str = "1970-01-01"  # the user's own date
    site: str = ""  # the page's URL without its address, for links that leave the page
    progress: Callable[[float], None] = lambda _fraction: None  # shows a bar and Cancel during long work
    tools: Mapping[str, Tool] = field(default_factory=dict)  # every tool, by name
    cache: Cache = field(default_factory=Cache)  # the session's, so it outlives the request

    @property
    def store(self) -> Store:
        return Store(self.saved, self.tools, self.cache)

    def after(self, writes: Mapping[str, str | None]) -> "Request":
        """The request once these writes are stored."""
        return replace(self, saved=self.store.after(writes).entries)

    def with_fields(self, changes: Mapping[str, str | None]) -> "Request":
        """The request with these fields changed. None removes one."""
        fields = {name: text for name, text in {**self.fields, **changes}.items() if text is not None}
        return replace(self, fields=fields)

    def text(self, name: str, default: str = "") -> str:
        return self.fields.get(name, "").strip() or default

    def flag(self, name: str, default: bool = False) -> bool:
        typed = self.text(name).lower()
        return typed not in {"0", "false", "no", "off"} if typed else default

    def number(self, name: str, least: int = 0, most: int | None = None) -> int | None:
        """A whole number within bounds, or None if the field is empty."""
        typed = self.text(name)
        if not typed:
            return None
        if most is None and re.fullmatch(r"\d{10,}", typed):
            raise InputError(f"“{typed[:20]}” is too large.", name)
        if (
            not re.fullmatch(r"\d{1,9}", typed)
            or int(typed) < least
            or (most is not None and int(typed) > most)
        ):
            bounds = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
            raise InputError(f"“{typed[:20]}” is not a whole number {bounds}.", name)
        return int(typed)

    def choice(self, name: str, *choices: str) -> str:
        """One of the choices; the first if the field is empty."""
        typed = self.text(name, choices[0]).lower()
        if typed not in choices:
            raise InputError(f"“{typed[:20]}” is not one of the choices: {listed(choices, 'or')}.", name)
        return typed


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    text: str = ""  # saved as UTF-8
    data: bytes = b""  # in place of text, for a file such as a zip


@dataclass(frozen=True)
class Reply:
    """What the page should do. Whatever is left at its default is left alone."""

    html: Element | None = None  # the new contents of #answer
    say: str = ""  # a brief announcement for screen readers
    error: InputError | None = None  # shown beside its field; raise it instead to clear the answer too
    fields: Mapping[str, str | None] = field(default_factory=dict)  # changes to the state; None removes
    save: Mapping[str, str | None] = field(default_factory=dict)  # changes to storage; None deletes
    focus: str = ""  # a CSS selector
    dialog: Element | None = None  # opens over the page; start it with an h2
    toast: str = ""  # a short confirmation that fades
    undo: str = ""  # says what was done, beside a button that takes back `save` and `fields`
    undoable: bool = False  # the same step with no button, for a view that shows its own
    stale: bool = False  # what is showing no longer holds, so the page asks for the view again
    copy: str | None = None
    download: Download | None = None
    go: str = ""  # an address to open
    awaits: str = ""  # a data file that this reply did without: the page fetches it and asks again
    job: Job | None = None  # a pupil's code to run, in reply to an action only; "ran" or "stopped" follows


# A view that yields streams its replies, and is dropped as soon as the user does something else.
View = Callable[[Request], Reply | Iterator[Reply]]


def address(tool: str, mode: str, fields: Mapping[str, object]) -> str:
    """The page address of a state.

    >>> address("find", "solve", {"letters": "retin??", "level": "full"})
    '#/find/solve?letters=retin%3F%3F&level=full'
    """
    query = urlencode(fields, quote_via=quote, safe=",", errors="replace")
    return f"#/{tool}/{mode}?{query}" if query else f"#/{tool}/{mode}"
