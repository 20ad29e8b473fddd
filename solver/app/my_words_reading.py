"""A word list as it was read, and the switches that read it again in another way."""

import re
import zlib
from base64 import b64decode, b64encode

from solver.lists import read_words
from solver.lists.files import MAX_BYTES, accented, decode
from solver.lists.remarks import Topic, summary_of
from solver.web.encoding_menu import encoding_menu
from solver.web.markup import Child, el
from solver.web.own_words import OwnList
from solver.web.protocol import Fields, Request

_FIRST, _CAPITALS, _ENCODING = SWITCHES = ("first-word-only", "capitals-are-names", "encoding")
_LABELS = {
    _FIRST: "Take only the first word of each line",
    _CAPITALS: "Leave out words with a capital, as names",
}
_YES_OR_NO = {"yes": True, "no": False}  # a switch that the user has not moved is "on" or "off"
_WORDS_SHOWN = 60


def read_list(request: Request, name: str, data: bytes | str, chosen: Fields) -> OwnList:
    """The list in a file, read with whichever switches the user has `chosen`."""
    found = read_words(
        data,
        first_word_only=_YES_OR_NO.get(chosen.get(_FIRST, "")),
        capitals_are_names=_YES_OR_NO.get(chosen.get(_CAPITALS, "")),
        encoding=chosen.get(_ENCODING),
        progress=request.progress,
    )
    answers = {_FIRST: found.first_word_only, _CAPITALS: found.capitals_are_names}
    reading = {switch: "on" if is_on else "off" for switch, is_on in answers.items() if is_on is not None}
    reading |= ({_ENCODING: found.code_page} if found.code_page else {}) | {
        switch: answer for switch, answer in chosen.items() if answer not in ("on", "off")
    }
    data = data.encode(errors="replace") if isinstance(data, str) else data
    source = b64encode(zlib.compress(data, 1)).decode() if reading else ""
    summary = summary_of(found.description, found.remarks, without=Topic.ENCODING)  # its menu says that
    return OwnList(name, summary, len(found.words), " ".join(found.words), (*reading.items(),), source)


def read_again(request: Request, own_list: OwnList) -> OwnList:
    """The list with the switches that the request has just moved."""
    chosen = {switch: request.text(switch, was) for switch, was in own_list.reading}
    if chosen == dict(own_list.reading):
        return own_list
    return read_list(request, own_list.name, _source(own_list), chosen)


def reading_view(request: Request, own_list: OwnList) -> Child:
    reading = dict(own_list.reading)
    words = own_list.words.split(" ", _WORDS_SHOWN)[:_WORDS_SHOWN]
    more = own_list.count - len(words)
    return [
        el("p.understood", f"{own_list.summary}."),
        el(
            "ul.words-read",
            [el("li", word) for word in words],
            more > 0 and el("li.more", f"and {more:,} more"),
            aria_label="The words that were read",
        ),
        [_switch(name, reading[name] in ("on", "yes")) for name in _LABELS if name in reading],
        _ENCODING in reading and request.cache.call(_encoding_notice, own_list, reading[_ENCODING]),
    ]


def _encoding_notice(own_list: OwnList, code_page: str) -> Child:
    text = decode(_source(own_list), code_page).text
    return encoding_menu(accented(word[0] for word in re.finditer(r'[^\s,;|"]+', text)), code_page)


def _switch(name: str, is_on: bool) -> Child:
    box = el("input", type="checkbox", name=name, id=name, value="yes", data_off="no", checked=is_on)
    return el("label.check", box, f" {_LABELS[name]}")


def _source(own_list: OwnList) -> bytes:
    try:
        return zlib.decompressobj().decompress(b64decode(own_list.source), MAX_BYTES)
    except (ValueError, zlib.error):
        return b""
