"""Links to a puzzle, with a QR code for the projector."""

from solver.web.markup import Element, el
from solver.web.protocol import Fields, Reply, Request, address

_LONGEST_LINK = 30_000  # mail and chat programs mangle longer ones


def link(request: Request) -> Reply:
    """The "link" action: the page exactly as it stands, private fields included."""
    return share(request, request.fields)


def share(request: Request, fields: Fields, note: str = "") -> Reply:
    """A dialog with the link to these fields and, for a game, its pupil form."""
    url = request.site + address(request.tool, request.mode, fields)
    if len(url) > _LONGEST_LINK:
        return Reply(
            dialog=el("div", el("h2", "Link"), el("p", "This is too long for a link. Share a file."))
        )
    boxes = [_link_box("link", "This page", url)]
    if request.mode == "play" and not request.flag("pupil"):
        for_pupils = {name: value for name, value in fields.items() if name != "unfiltered"} | {"pupil": "1"}
        pupil_url = request.site + address(request.tool, request.mode, for_pupils)
        boxes.append(_link_box("pupil-link", "For pupils: no Solve or Explain", pupil_url))
    return Reply(dialog=el("div", el("h2", "Link"), note and el("p", note), el("div.links", boxes)))


def _link_box(key: str, label: str, url: str) -> Element:
    return el(
        "div.link-box",
        el("label", label, for_=key),
        el(
            "div.row",
            el("input", id=key, value=url, readonly=True),
            el("button", "Copy", type="button", data_copy=url),
        ),
        el(
            "button.qr",
            type="button",
            data_qr=url,
            aria_label=f"QR code ({label}): make it larger or smaller",
        ),
    )
