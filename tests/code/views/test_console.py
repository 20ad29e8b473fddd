"""Run as a terminal shows it: waiting for input, pauses, the scratch page and the worked examples."""

from html import unescape
from re import findall, search, sub
from textwrap import dedent

import pytest

from solver.code.judge.jobs import Typing, read_outcome, run_job_for
from solver.code.judge.subprocesses import lines_for
from solver.code.judge.tasks import Case
from solver.code.judge.transcript import read_transcript
from solver.code.sets import NAMES, built_in
from solver.code.views.running import MAX_TYPED
from tests.code.views.test_view import Pupil

GUESSING = """\
import random
secret = random.randint(1, 1000)
while True:
    try:
        guess = int(input("Guess? "))
    except:
        continue
    if guess == secret:
        break
    print("Higher" if guess < secret else "Lower")
print("Got it")
"""


class Typist(Pupil):
    def __init__(self, code=None, task="code", tool="scratch", **more):
        super().__init__(task, tool, **more)
        if code is not None:
            self.type(dedent(code))

    @property
    def screen(self):
        shown = search(r'(?s)class="code-screen".*?>(.*?)</div>', self.html)[1]
        return unescape(sub("<[^>]*>", "", shown))

    @property
    def is_asked(self):
        return 'id="console-line"' in self.html

    def enter(self, line, seconds=1):
        self.now += seconds
        return self.act("type", line=line).run_jobs()


def test_a_guessing_game_waits_for_each_guess_and_keeps_its_secret():
    pupil = Typist(GUESSING).press("run")
    assert (pupil.screen, pupil.reply["focus"]) == ("Guess? ", "#console-line")
    pupil.enter("oops")
    low, high = 1, 1000
    while pupil.is_asked:
        assert low <= high
        guess, before = (low + high) // 2, pupil.screen
        news = pupil.enter(str(guess)).screen.removeprefix(before)
        assert news.startswith(f"{guess}\n")
        assert pupil.reply["say"].startswith(news.split("\n")[1])
        low, high = (guess + 1, high) if "Higher" in news else (low, guess - 1)
    played = pupil.screen
    assert played.endswith("Got it\n")
    assert pupil.press("run", "again").screen == played


def test_every_source_of_chance_holds_for_one_run_and_differs_in_the_next():
    pupil = Typist("""
        import os, random, secrets, time
        print(random.random(), random.Random().random(), secrets.randbelow(10**9), os.urandom(9).hex())
        random.seed(); print(random.random())
        random.seed(time.time()); print(random.random())
        input()
    """).press("run")
    first = pupil.screen.split()
    assert pupil.enter("").screen.split() == first
    assert set(pupil.press("run").screen.split()).isdisjoint(first)


def test_a_program_can_time_the_typing_and_its_own_sleep():
    pupil = Typist("""
        from datetime import datetime
        from time import sleep, time
        began, day = time(), datetime.now()
        input()
        sleep(2)
        print(round(time() - began), round((datetime.now() - day).total_seconds()))
        input()
    """).press("run")
    assert pupil.enter("", seconds=7).screen.split() == ["9", "9"]
    assert pupil.enter("", seconds=60).screen.split() == ["9", "9"]


def test_a_secret_word_is_not_left_on_the_screen():
    pupil = Typist("from getpass import getpass\nprint(len(getpass('Word? ')))").press("run")
    assert pupil.enter("cat").screen == "Word? ***\n3\n"


def test_run_complains_of_no_missing_function():
    pupil = Typist('print("hello")', "letter", "names").press("run")
    assert pupil.result == "Console Finished hello"


def test_prompts_that_a_check_would_answer_itself_wait_too():
    pupil = Typist('input("Press Enter to start")\nprint(input("File name? "))', "program", "names")
    assert (
        pupil.press("run").enter("").enter("mine").screen == "Press Enter to start\nFile name? mine\nmine\n"
    )


def test_lines_typed_ahead_or_pasted_are_all_read_and_input_can_be_ended():
    pupil = Typist("import sys\nprint(sys.stdin.read().split())").press("run").act("type", line="<a>")
    assert (pupil.screen, pupil.is_asked) == ("<a>\n", True)
    pupil.act("type", value="é\r\nc\n").run_jobs()
    assert "20,000" in pupil.act("type", line="x" * MAX_TYPED).error
    assert "End input" in pupil.act("").text
    assert pupil.press("end-input").screen == "<a>\né\nc\n['<a>', 'é', 'c']\n"


def test_stop_keeps_what_was_on_the_screen():
    pupil = Typist('print("a")\ninput()\nwhile True: pass').press("run").act("type", line="b").act("stopped")
    assert ("Console Stopped a b" in pupil.text, pupil.is_asked) == (True, False)
    assert pupil.act("type", line="late").reply["job"] is None
    pupil = Typist("import time\nfor n in range(10**9):\n    print(n)\n    time.sleep(1)").press("run")
    assert findall(r'data-shown-at="(\d+)">\d', pupil.html)[:2] == ["1000", "2000"]
    assert pupil.press("stopped", "2500").screen == "0\n1\n2\n"
    assert "data-shown-at" not in pupil.html


def test_a_waiting_program_is_not_changed_by_an_edit():
    pupil = Typist("print(input() * 2)").press("run").type("broken(")
    assert pupil.enter("ab").screen == "ab\nabab\n"
    assert "before your last change" in pupil.text


def test_stepping_takes_the_input_first_and_shows_an_objects_fields():
    pupil = Typist("""\
        class Game:
            def __init__(self, word):
                self.word, self.lives = word, 6
        game = Game(input("Word? "))
        game.lives -= 1
        games = [game]
    """).press("step")
    assert pupil.is_asked
    assert pupil.enter("cat").fields["step"] == "1"
    steps = " ".join(pupil.open(f"#/scratch/code?step={number}").text for number in range(1, 8))
    assert "Line 5 sets game.lives to 5." in steps
    assert "[Game(word='cat', lives=5)]" in steps
    assert "Printed Word? cat" in pupil.text
    assert "\x1b" not in steps


def test_a_game_with_no_end_can_be_stepped_through_so_far():
    pupil = Typist("while True:\n    word = input()").press("step").enter("cat").press("stopped")
    assert "sets word to 'cat'" in pupil.open("#/scratch/code?step=2").text


def test_the_scratch_page_is_blank_saved_and_has_the_words():
    pupil = Typist()
    assert (pupil.code, pupil.boxes, "Check" in pupil.text) == ("", {}, False)
    assert pupil.act("download").reply["download"] is None
    code = 'print("mineral" in open("words.txt").read().split())\n'
    assert pupil.open_file("mine.py", code.encode()).press("run").screen == "True\n"
    file = Typist(saved=pupil.saved).act("download").reply["download"]
    assert (file["name"], file["text"]) == ("scratch.py", code)


@pytest.mark.parametrize("name", [name for name in NAMES if built_in(name).worked_example])
def test_each_worked_example_shows_no_output_until_it_runs_to_its_end(name):
    pupil = Typist(None, "worked-example", name)
    assert (pupil.code, "Console" in pupil.text) == (built_in(name).worked_example, False)
    assert "Console Finished" in pupil.press("run").text
    assert ("Error" in pupil.text, "Nothing was printed" in pupil.text, pupil.saved) == (False, False, {})


def test_a_prediction_is_compared_with_what_was_printed():
    pupil = Typist('name = input("Name? ")\nprint("Hi", name)', "worked-example", "names")
    for predicted, remark in [("Hi  Bo", "Just as"), ("Name? Bo\nHi Bo", "Just as"), ("Hi name", "not what")]:
        assert remark in pupil.fill("prediction", predicted).press("run").enter("Bo").text
    assert pupil.act("reset").code == built_in("names").worked_example


def transcript_of(source, stdin=""):
    job = run_job_for(source, Case(stdin), Typing((1.0,) * (1 + stdin.count("\n"))))
    return read_transcript(read_outcome(lines_for(job)).printed)


def test_a_cleared_screen_hides_a_word_that_was_shown_for_a_while():
    source = "import os, time\nprint('cat')\ntime.sleep(3)\nos.system('cls')\nprint(input('Word? '))"
    asking = transcript_of(source)
    assert (asking.at(2999).text, asking.at(3000).text) == ("cat\n", "Word? ")
    answered = transcript_of(source, "dog\n")
    assert (answered.duration, answered.at(0).text) == (0, "Word? dog\ndog\n")


def test_colours_are_kept_and_other_escapes_dropped():
    spans = read_transcript("\x1b[1;42mA\x1b[0m\x1b[?25lB\x1b[38;5;31mC\x1b[93mD\x1b").spans
    assert [(span.text, *span.styles) for span in spans] == [
        ("A", "bold", "paper-green"),
        ("B",),
        ("C",),
        ("D", "ink-yellow"),
    ]
