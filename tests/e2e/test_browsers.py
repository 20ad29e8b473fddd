"""Every tool answers in Chromium, Firefox and WebKit."""

from tests.e2e.browsers import CODE_STOP, CONSOLE_STOP, VISIT, firefox_tab, tour, webkit_tab
from tests.e2e.walls import check_walls

# (address, a field to type into, what to type, what the answer must then say)
TOUR = [
    ("#/wordgame/solve", "letters", "deposit", "topside"),
    ("#/scrambled/solve", "bank", "zx", "68"),
    ("#/names/solve", "file", "Ida\nUgo\n", "2 names"),
    ("#/names/solve", "names", "Zoe,Adam,Colin", "263"),
    ("#/find/solve", "letters", "banana?", "cabana"),
    ("#/anagram/solve", "phrase", "dormitory", "dirty"),
    ("#/wordgame/play?letters=deposit&time=none", "guess", "pose", "pose"),
    ("#/scrambled/play?target=a-eci-&bank=zqx", None, None, "Cannot be done!"),
    ("#/names/play?game=hunt", "guess", "wizards", "1 of 5"),
    ("#/names/play?game=quiz&ask=3", "guess", "53", "Right"),
    ("#/wordgame/explain", None, None, "def "),
    ("#/scrambled/explain", None, None, "def "),
    ("#/names/explain", None, None, "def "),
    CODE_STOP,
    CONSOLE_STOP,
    ("#/worksheet/solve", None, None, "Answer"),
    ("#/words/solve", None, None, "word"),
    ("#/saved/solve", None, None, "Export"),
]


def test_chromium(new_app):
    page = new_app().open().page
    tour(lambda stop: page.evaluate(VISIT, stop), TOUR)


def test_firefox(playwright, host):
    with firefox_tab(playwright, host.url) as run:
        tour(lambda stop: run(VISIT, stop), TOUR)
        check_walls(run, host)


def test_webkit(host):
    with webkit_tab(host.url) as run:
        tour(lambda stop: run(VISIT, stop), TOUR)
        check_walls(run, host)
