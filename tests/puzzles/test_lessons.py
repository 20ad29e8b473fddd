"""What every lesson must be: true to its source, complete, and fit for a classroom."""

import json
import re
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import tostring

import pytest

from solver.errors import InputError
from solver.explain.tracer import listing_of, trace
from solver.lists import read_names
from solver.puzzles.names import lesson as names
from solver.puzzles.names.solve import EXAMPLE
from solver.puzzles.scrambled import lesson as scrambled
from solver.puzzles.scrambled.solve import solve_scrambled
from solver.puzzles.wordgame import lesson as wordgame
from solver.puzzles.wordgame.race import orders
from solver.puzzles.wordgame.rules import read_puzzle
from solver.puzzles.wordgame.simple import by_permutations
from tests.explain.lesson_pages import EVERYDAY, ROOT, names_lesson, pages, replies
from tests.views import searchable, text_of


def test_the_lines_that_a_slide_may_show_untraced_do_run():
    assert trace(lambda: read_names("Ann, Bob"), [read_names]).counts == {"parse": 1}
    traced = trace(lambda: by_permutations("star", {"arts"}, 3), [by_permutations])
    assert traced.counts == {"start": 1, "try": orders(4, 3), "keep": 1, "done": 1}


def every_slide():
    return [
        *scrambled.scrambled_lesson(solve_scrambled("--t--e-", "maubeozr")),
        *scrambled.scrambled_lesson(solve_scrambled("--ap-", "ufdcb")),
        *scrambled.scrambled_lesson(solve_scrambled("--t--e-", "maubeozr"), product=True),
        *scrambled.scrambled_lesson(solve_scrambled("--ap-", "ufdcb"), product=True),
        *names_lesson(EXAMPLE, product=True),
        *wordgame.wordgame_lesson(read_puzzle("deposit"), EVERYDAY),
        *names_lesson(EXAMPLE),
    ]


def path_of(slide):
    return Path(slide.step.listing.function.__code__.co_filename)


def test_every_mark_in_the_package_is_reached_and_has_a_caption():
    marked = {
        (path, number)
        for path in (ROOT / "solver").rglob("*.py")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if re.search(r"# step: [a-z-]+$", line)
    }
    slides = every_slide()
    assert {(path_of(slide), slide.step.line) for slide in slides} == marked
    for slide in slides:
        assert re.fullmatch(r"[A-Z“].*\.", slide.caption)
        assert slide.variables


@pytest.mark.parametrize(
    ("tool", "fields"),
    [
        ("scrambled", {"target": "-----", "bank": "budoice"}),
        ("wordgame", {"letters": "deposit"}),
        ("names", {}),
    ],
)
def test_the_source_on_screen_is_the_source_that_ran(tool, fields):
    source = "".join(path.read_text(encoding="utf-8") for path in {*map(path_of, every_slide())})
    on_disk = {line.partition("  # step:")[0].strip() for line in source.splitlines()}
    marked = {line.partition("  # step:")[0].strip() for line in source.splitlines() if "# step:" in line}
    for reply in pages(tool, **fields):
        name = text_of(searchable(reply.html).find(".//figure[@class='lesson-source']/figcaption"))
        assert name.isidentifier()
        lines = searchable(reply.html).findall(".//code[@data-line]")
        assert [int(line.get("data-line")) for line in lines] == list(range(1, len(lines) + 1))
        for text in (text_of(line).strip() for line in lines):
            if text.startswith("def "):
                assert re.fullmatch(rf"def {name}\([^:]*\):", text)
            else:
                assert not re.match(r"\w+: ", text)
                assert text in on_disk or text in {re.sub(": .*? = ", " = ", line) for line in on_disk}
        (current,) = [line for line in lines if line.get("aria-current") == "step"]
        assert text_of(current).strip() in marked | {re.sub(": .*? = ", " = ", line) for line in marked}


def test_a_listing_has_the_lines_of_the_code_that_is_loaded():
    for function in (*scrambled.TRACED, *wordgame.TRACED, *names.TRACED):
        compiled = {line for *_, line in function.__code__.co_lines() if line}
        assert {*listing_of(function).marks.values()} <= compiled <= {*listing_of(function).lines}


@pytest.mark.parametrize("tool", ["scrambled", "wordgame", "names"])
def test_a_question_comes_before_its_step_and_gives_nothing_away(tool):
    fields = {"target": "a-eci-", "bank": "zyhdcb", "letters": "deposit"}
    plain, asked = pages(tool, **fields), pages(tool, **fields, pauses=1)
    assert [reply.say for reply in asked if searchable(reply.html).get("data-pause") is None] == [
        reply.say for reply in plain
    ]
    assert len(asked) >= len(plain) + 4
    for before, reply in pairwise(asked):
        if searchable(reply.html).get("data-pause") is not None:
            assert reply.say.endswith("?")
            for part in ("lesson-scene", "lesson-python"):
                where = f".//div[@class='{part}']"
                assert tostring(searchable(reply.html).find(where)) == tostring(
                    searchable(before.html).find(where)
                )


def test_a_step_beyond_the_end_is_the_last():
    reply = next(replies("scrambled", target="a-eci-", bank="zyhdcb", step=999))
    assert reply.fields == {"step": searchable(reply.html).get("data-steps")}
    with pytest.raises(InputError, match="not a whole number"):
        replies("scrambled", target="a-eci-", bank="zyhdcb", step="x")


@pytest.mark.parametrize("tool", ["scrambled", "wordgame", "names"])
def test_jumping_to_a_part_does_not_skip_its_first_question(tool):
    asked = pages(tool, target="a-eci-", bank="zyhdcb", letters="deposit", pauses=1)
    is_question = [searchable(reply.html).get("data-pause") is not None for reply in asked]
    starts = [
        json.loads(button.get("data-set"))["step"] for button in searchable(asked[0].html).find(".//nav")
    ]
    assert any(is_question[int(start) - 1] for start in starts)
    assert not any(is_question[int(start) - 2] for start in starts)


@pytest.mark.parametrize("tool", ["scrambled", "wordgame", "names"])
def test_a_lesson_opens_on_the_simple_version(tool):
    first = searchable(next(replies(tool, target="a-eci-", bank="zyhdcb", letters="deposit")).html)
    simple = (ROOT / "solver" / "puzzles" / tool / "simple.py").read_text(encoding="utf-8")
    assert f"def {text_of(first.find('.//figcaption/b'))}(" in simple
    current = text_of(first.find(".//code[@aria-current='step']")).strip()
    assert f"{current}  # step:" in simple
