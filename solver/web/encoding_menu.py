"""The notice for a file that is not Unicode. Only its owner can tell which code page spells it rightly."""

import codecs
from collections.abc import Sequence

from solver.lists.tables import first_few
from solver.web.markup import Element, el

_ENCODINGS = {
    "cp1252": "Western",
    "cp1250": "Central European",
    "iso8859-2": "Latin-2",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "mac-roman": "Old Mac",
    "cp850": "DOS",
}


def encoding_menu(accented: Sequence[str], code_page: str) -> Element:
    """Some accented names or words as they were read, and a menu of the other ways to read them."""
    sample, chosen = ", ".join(accented[:2])[:30].encode(code_page, "replace"), codecs.lookup(code_page).name
    options = [
        el("option", f"{title}: {sample.decode(name, 'replace')}", value=name, selected=name == chosen)
        for name, title in _ENCODINGS.items()
    ]
    question = "This file does not say how its accents are written. Are these right? "
    return el(
        "div.banner.encoding",
        el("p", question, el("b", first_few(accented, 6))),
        el("label", "If not, read it as ", el("select", options, name="encoding", id="encoding-menu")),
    )
