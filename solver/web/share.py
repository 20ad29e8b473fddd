"""Links to a puzzle, with a QR code for the projector."""

from urllib.parse import urlsplit

from solver.web.markup import Child, Element, el
from solver.web.protocol import Fields, Reply, Request, address
from solver.web.widgets import action_button

LONGEST_LINK = 30_000  # mail and chat programs mangle longer ones
_THIS_COMPUTER = ("localhost", "::1", "0.0.0.0")
# For each mode that has a pupil link: its label, and a button for each field that the teacher may switch on.
_FOR_PUPILS = {
    "play": ("For pupils: this game and nothing else", {"answers": "Pupils see the answers at the end"}),
    "code": (
        "For pupils: these tasks and nothing else",
        {
            "lines": "After the hints, pupils may put an answer’s lines in order",
            "answers": "Pupils see a model answer once they pass",
        },
    ),
}


def link(request: Request) -> Reply:
    """The "link" action: the page exactly as it stands, private fields included."""
    return share(request, request.fields)


def share(request: Request, fields: Fields, note: str = "") -> Reply:
    """A dialog with the link to these fields and, for a game or a task, its pupil form."""
    url = request.site + address(request.tool, request.mode, fields)
    if len(url) > LONGEST_LINK:
        return _too_long()
    warning = local_warning(request.site)
    boxes = [link_box("link", "This page", url)]
    if request.mode in _FOR_PUPILS and not request.flag("pupil"):
        boxes.append(_pupil_box(request, fields))
    notes = [warning and el("p.banner.problem", warning), note and el("p", note)]
    return Reply(dialog=el("div", el("h2", "Link"), notes, el("div.links", boxes)))


def share_with_pupils(request: Request, fields: Fields, *notes: Child) -> Reply:
    """A dialog with only the pupil form of the link to these fields."""
    if len(request.site + address(request.tool, request.mode, fields)) > LONGEST_LINK:
        return _too_long()
    warning = local_warning(request.site)
    banner = warning and el("p.banner.problem", warning)
    return Reply(
        dialog=el("div", el("h2", "Link"), banner, notes, el("div.links", _pupil_box(request, fields)))
    )


def _too_long() -> Reply:
    return Reply(dialog=el("div", el("h2", "Link"), el("p", "This is too long for a link. Share a file.")))


def local_warning(site: str) -> str:
    """What to say of a link that no other device can open; "" for any other.

    >>> [bool(local_warning(site)) for site in ("http://127.0.0.1:8000/", "file:///a.html", "https://a.org/")]
    [True, True, False]
    """
    parts = urlsplit(site)
    host = parts.hostname or ""
    is_loopback = host.startswith("127.") and host.replace(".", "").isdigit()
    if parts.scheme == "file" or is_loopback or host in _THIS_COMPUTER or host.endswith(".localhost"):
        return (
            "This copy of Letterbench is on your own computer, so its links will work nowhere else. "
            "To share a puzzle, make the link on a copy that is on the web."
        )
    return ""


def _pupil_box(request: Request, fields: Fields) -> Element:
    label, choices = _FOR_PUPILS[request.mode]
    chosen = [name for name in choices if name in request.inputs.get("value", "").split()]
    kept = {name: value for name, value in fields.items() if name != "unfiltered"}
    for_pupils = kept | dict.fromkeys(["pupil", *chosen], "1")
    switches = [
        action_button(
            switch_label,
            request.action,
            value=" ".join(sorted({name}.symmetric_difference(chosen))),  # what is on once it is pressed
            aria_pressed=str(name in chosen).lower(),
        )
        for name, switch_label in choices.items()
    ]
    url = request.site + address(request.tool, request.mode, for_pupils)
    return link_box("pupil-link", label, url, switches, _how_to_collect(request.mode))


def _how_to_collect(mode: str) -> Element:
    if mode == "code":
        marking = el("a", "Marking", href=address("marking", "solve", {}))
        return el(
            "p.note", "Each pupil presses Hand in, and gives you a file. Drop them all on ", marking, "."
        )
    results = el("a", "Class results", href=address("results", "solve", {}))
    return el("p.note", "Each pupil copies a result at the end. Paste them all into ", results, ".")


def link_box(key: str, label: str, url: str, *extras: Child) -> Element:
    qr = el(
        "button.qr", type="button", data_qr=url, aria_label=f"QR code ({label}): make it larger or smaller"
    )
    return el(
        "div.link-box",
        el("label", label, for_=key),
        el(
            "div.row",
            el("input", id=key, value=url, readonly=True),
            el("button", "Copy", type="button", data_copy=url),
        ),
        not url.startswith("file:") and qr,
        extras,
    )
