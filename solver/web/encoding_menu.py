"""The notice for a file that is not Unicode. Only its owner can tell which code page spells it rightly."""

from solver.lists.files import accented_words
from solver.lists.tables import first_few
from solver.web.markup import Element, el

_ENCODINGS = {
    "cp1252": "Western",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "mac_roman": "Old Mac",
    "cp850": "DOS",
}
_SAMPLE_LINES = 50


def encoding_menu(data: bytes, chosen: str) -> Element:
    """The file's accented words as they were read, and a menu of the other ways to read them."""
    sample = b"\n".join([line[:999] for line in data.splitlines() if not line.isascii()][:_SAMPLE_LINES])
    words = {encoding: accented_words(sample.decode(encoding, "replace")) for encoding in _ENCODINGS}
    options = [
        el("option", f"{title}: {', '.join(words[name][:2])[:30]}", value=name, selected=name == chosen)
        for name, title in _ENCODINGS.items()
    ]
    question = "This file does not say how its accents are written. Are these right? "
    return el(
        "div.banner.encoding",
        el("p", question, el("b", first_few(words.get(chosen, []), 6))),
        el("label", "If not, read it as ", el("select", options, name="encoding", id="encoding-menu")),
    )
