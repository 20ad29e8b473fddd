"""From a keystroke to the painted answer, in each tool of the real page, in full Chromium.

For each of 30 different inputs, all but the last character is put in the field and answered, and then the
last is typed. The clock runs from the key event's own time stamp until just after the frame that follows the
new answer. A long anagram's first answer may be only "so far", so the last row waits for the phrases.
This is elapsed time, so it needs a quiet machine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median, quantiles

from playwright.sync_api import Page

from solver import Lexicon, solve_wordgame
from tools.benchmarks._browser import browser_page, site, time_key
from tools.benchmarks._shared import milliseconds, racks, table
from tools.benchmarks.likely import known_anagrams
from tools.harness.driver import App

INPUTS = 30

_UNTIL_PHRASES = """() => {
  window.listed = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const look = () => document.querySelector("#answer .phrases") && resolve(performance.now() - timeStamp);
      document.addEventListener("answer", look);
    }, { once: true });
  });
}"""


@dataclass(frozen=True)
class Case:
    title: str
    address: str
    field: str
    inputs: Sequence[str]


def cases() -> list[Case]:
    nine, seven, words = racks(INPUTS, 9), racks(INPUTS, 7), _words(9)
    classes = ["\n".join(seven[start:] + seven[:start]) for start in range(INPUTS)]
    counts = [str(2 + number % 5) for number in range(INPUTS)]
    return [
        Case("Home, 9 letters", "#/", "letters", nine),
        Case("Word Game, 9 letters", "#/wordgame/solve", "letters", nine),
        Case("Scrambled Scrabble, a bank of 9", "#/scrambled/solve", "bank", nine),
        Case(f"Name Scores, a class of {INPUTS}", "#/names/solve", "names", classes),
        Case("Name Scores, a name looked up among 5,163", "#/names/solve?census=1", "name", seven),
        Case("Finder, 9 letters", "#/find/solve", "letters", nine),
        Case("Finder, 6 letters and a blank", "#/find/solve", "letters", [rack[:6] + "?" for rack in seven]),
        Case("Finder, a pattern", "#/find/solve?pattern=a", "pattern", [f"*{word[3:5]}*" for word in words]),
        Case("Anagrams, 9 letters", "#/anagram/solve", "phrase", words),
        Case("Board, a rack of 7", "#/board/solve", "rack", seven),
        Case("Worksheets, 2 to 6 sheets", "#/worksheet/solve", "pupils", counts),
    ]


def run() -> str:
    with browser_page(site(), "#/wordgame/solve") as page:
        app = App(page, page.url.partition("#")[0]).settled()
        rows = [_row(case.title, _typed(app, case)) for case in cases()]
        rows += [
            _row("Board, a letter typed on a square", _on_the_board(app)),
            _row("Wordle helper, a tile coloured", _coloured(app)),
            _row("Word Game in Play, a guess entered", _guessed(app)),
            _row("Anagrams, 15 letters, to the first phrases", _long_anagrams(app)),
        ]
    return table(["Keystroke to painted result", "Median", "90th percentile"], rows)


def _words(length: int) -> Sequence[str]:
    words = Lexicon.builtin("everyday").matching("?" * length)
    return words[:: len(words) // INPUTS][:INPUTS]


def _typed(app: App, case: Case) -> list[float]:
    app.open(case.address)
    times = []
    for text in case.inputs:
        _all_but_the_last(app, case.field, text)
        times.append(time_key(app.page, text[-1]))
    return times


def _on_the_board(app: App) -> list[float]:
    app.open("#/board/solve").page.locator('[data-cell="125"]').click()
    times = []
    for word in _words(5):
        times.append(time_key(app.settled().page, word[0]))
        app.settled().page.keyboard.press("Backspace")
    return times


def _coloured(app: App) -> list[float]:
    times = []
    for word in _words(5):
        app.open(f"#/wordle/solve?guess={word}:-----").page.locator("#wordle-0-1").focus()
        times.append(time_key(app.page, "Enter"))
        app.settled()
    return times


def _guessed(app: App) -> list[float]:
    app.open("#/wordgame/play?letters=manliness").press("Start")
    times = []
    for word in solve_wordgame("manliness", Lexicon.builtin()).words[:INPUTS]:
        app.settled().field("guess").fill(word)
        times.append(time_key(app.page, "Enter"))
    return times


def _long_anagrams(app: App) -> list[float]:
    app.open("#/anagram/solve")
    times = []
    for phrase, _ in known_anagrams():
        if sum(map(str.isalpha, phrase)) == 15:
            _all_but_the_last(app, "phrase", phrase)
            times.append(_until_phrases(app.page, phrase[-1]))
    return times


def _all_but_the_last(app: App, field: str, text: str) -> None:
    app.field(field).fill(text[:-1])
    app.settled().page.keyboard.press("Control+End")


def _until_phrases(page: Page, key: str) -> float:
    page.evaluate(_UNTIL_PHRASES)
    page.keyboard.press(key)
    return float(page.evaluate("window.listed"))


def _row(title: str, times: Sequence[float]) -> list[str]:
    return [title, milliseconds(median(times)), milliseconds(quantiles(times, n=10)[-1])]
