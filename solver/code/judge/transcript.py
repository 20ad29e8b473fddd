"""What a run printed, read as a terminal would read it: with its colours, its erasures and its pauses.

runner/console.py adds two escape sequences of our own: ESC[1t … ESC[0t round what was typed, and
ESC[500p for a pause of 500 milliseconds.
"""

import re
from dataclasses import dataclass, replace

_ESCAPE = r"\x1b\[(?P<numbers>[0-9;?]{0,40})(?P<command>[A-Za-z])|(?P<reset>\x1bc)"
_TOKEN = re.compile(rf"{_ESCAPE}|(?P<carriage>\r(?!\n))|(?P<text>[^\x1b\r]+)")
_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_LONGEST_PAUSE = 300_000


@dataclass(frozen=True)
class Span:
    """Some text in one style. Times are in milliseconds since the last line was typed."""

    text: str
    styles: tuple[str, ...] = ()
    shown_at: int = 0
    erased_at: int | None = None


@dataclass(frozen=True)
class Transcript:
    spans: tuple[Span, ...]
    duration: int = 0

    @property
    def text(self) -> str:
        """What is on the screen at the end."""
        return "".join(span.text for span in self.spans if span.erased_at is None)

    def at(self, moment: int) -> "Transcript":
        """The screen as it stands at one moment."""
        visible = (
            Span(span.text, span.styles)
            for span in self.spans
            if span.shown_at <= moment and (span.erased_at is None or moment < span.erased_at)
        )
        return Transcript(tuple(visible))


def plain(printed: str) -> str:
    r"""The text without its escape sequences.

    >>> plain("Name? \x1b[1tAda\x1b[0t")
    'Name? Ada'
    """
    return re.sub(_ESCAPE, "", printed)


def as_typed(line: str) -> str:
    """A line of input, as the runner prints it."""
    return f"\x1b[1t{line}\x1b[0t\n"


def read_transcript(printed: str) -> Transcript:
    r"""
    >>> countdown = read_transcript("Wait\n2\x1b[1000p\r1\x1b[1000p\rGo")
    >>> countdown.duration, countdown.at(1500).text, countdown.text
    (2000, 'Wait\n1', 'Wait\nGo')
    """
    screen = _Screen()
    for token in _TOKEN.finditer(printed):
        numbers = [int(number) for number in re.findall(r"\d+", token["numbers"] or "")] or [0]
        if token["text"]:
            screen.write(token["text"])
        elif token["carriage"]:
            screen.is_overwriting = True
        elif token["reset"] or token["command"] == "J":
            screen.clear()
        elif token["command"] == "m":
            screen.restyle(numbers)
        elif token["command"] == "p":
            screen.now += min(numbers[0], _LONGEST_PAUSE)
        elif token["command"] == "t":
            screen.set_typing(is_typing=bool(numbers[0]))
    return screen.transcript()


class _Screen:
    def __init__(self) -> None:
        self.now = 0
        self.is_overwriting = False  # after a carriage return, the next text replaces the line
        self._styles: dict[str, str] = {}
        self._showing: list[tuple[int, Span]] = []  # each with its place in the order of writing
        self._erased: list[tuple[int, Span]] = []
        self._written = 0
        self._typed_at = 0  # what came before the last typed line has been watched already

    def write(self, text: str) -> None:
        if self.is_overwriting and not text.startswith("\n"):
            while self._showing and not self._showing[-1][1].text.endswith("\n"):
                self._erase_last()
        self.is_overwriting = False
        lines, line_end, rest = text.rpartition("\n")
        for part in filter(None, [lines + line_end, rest]):
            self._written += 1
            self._showing.append((self._written, Span(part, tuple(self._styles.values()), self.now)))

    def clear(self) -> None:
        while self._showing:
            self._erase_last()

    def set_typing(self, *, is_typing: bool) -> None:
        if is_typing:
            self._styles["typed"], self._typed_at = "typed", self.now
        else:
            self._styles.pop("typed", None)

    def restyle(self, codes: list[int]) -> None:
        for code in codes:
            tens, units = divmod(code, 10)
            layer = {3: "ink", 9: "ink", 4: "paper", 10: "paper"}.get(tens)
            if code == 0:
                self._styles.clear()
            elif code == 1:
                self._styles["weight"] = "bold"
            elif layer and units < len(_COLOURS):
                self._styles[layer] = f"{layer}-{_COLOURS[units]}"
            elif layer:
                self._styles.pop(layer, None)
                if units == len(_COLOURS):  # the numbers that follow name a colour that we do not have
                    return

    def transcript(self) -> Transcript:
        spans = []
        for _, span in sorted(self._showing + self._erased):
            shown_at = max(0, span.shown_at - self._typed_at)
            erased_at = None if span.erased_at is None else span.erased_at - self._typed_at
            if erased_at is None or erased_at > shown_at:
                spans.append(Span(span.text, span.styles, shown_at, erased_at))
        return Transcript(tuple(spans), self.now - self._typed_at)

    def _erase_last(self) -> None:
        place, span = self._showing.pop()
        self._erased.append((place, replace(span, erased_at=self.now)))
