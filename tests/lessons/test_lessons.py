"""The lessons: true to the solvers, complete, and fit for a classroom."""

import re
from itertools import count, pairwise
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.app.tools import TOOLS
from solver.errors import InputError
from solver.lessons.tracer import listing_of, trace
from solver.lexicon import Lexicon
from solver.lexicon.facts import builtin_facts, read_packaged
from solver.lists import read_names
from solver.puzzles.names import lesson as names
from solver.puzzles.names.solve import score_names
from solver.puzzles.scrambled import lesson as scrambled
from solver.puzzles.scrambled.solve import CANNOT, solve_scrambled
from solver.puzzles.wordgame import lesson as wordgame
from solver.puzzles.wordgame.race import SIZES, Race, Way, orders
from solver.puzzles.wordgame.rules import read_puzzle
from solver.puzzles.wordgame.simple import by_permutations
from solver.puzzles.wordgame.solve import solve_puzzle
from solver.puzzles.wordgame.three_ways import Bits, Orders, Tally, dozen_for
from solver.web.markup import render
from solver.web.protocol import Reply, Request

ROOT = Path(__file__).resolve().parents[2]
EVERYDAY = Lexicon.builtin("everyday")


def read(name):
    census = ROOT / "solver" / "puzzles" / "names" / "data" / name
    return census.read_bytes() if census.exists() else read_packaged(name)


def replies(tool, action="", **fields):
    fields = {name: str(value) for name, value in {"level": "everyday", **fields}.items()}
    request = Request(tool, "explain", fields, builtin_facts(), read, action=action)
    outcome = TOOLS[tool].load(TOOLS[tool].views["explain"])(request)
    return iter([outcome]) if isinstance(outcome, Reply) else outcome


def pages(tool, **fields):
    """The first reply for every step."""
    steps = int(next(replies(tool, **fields)).html.get("data-steps"))
    return [next(replies(tool, **fields, step=step)) for step in range(1, steps + 1)]


def text_of(element):
    return "".join(element.itertext())


def names_lesson(text):
    listed = read_names(text)
    return names.names_lesson(text, listed, score_names(listed.names))


def every_slide():
    return [
        *scrambled.scrambled_lesson(solve_scrambled("--t--e-", "maubeozr")),
        *scrambled.scrambled_lesson(solve_scrambled("--ap-", "ufdcb")),
        *wordgame.wordgame_lesson(read_puzzle("deposit"), EVERYDAY),
        *names_lesson(names.EXAMPLE),
    ]


def test_every_mark_in_the_package_is_reached_and_has_a_caption():
    marked = {
        (path.relative_to(ROOT).as_posix(), number)
        for path in (ROOT / "solver").rglob("*.py")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if re.search(r"# step: [a-z-]+$", line)
    }
    slides = every_slide()
    assert {(slide.step.listing.path, slide.step.line) for slide in slides} == marked
    for slide in slides:
        assert re.fullmatch(r"[A-Z“].*\.", slide.caption)
        assert slide.variables


def test_the_lines_that_a_slide_may_show_untraced_do_run():
    assert trace(lambda: read_names("Ann, Bob"), [read_names]).counts == {"parse": 1}
    traced = trace(lambda: by_permutations("star", {"arts"}, 3), [by_permutations])
    assert traced.counts == {"start": 1, "try": orders(4, 3), "keep": 1, "done": 1}


@pytest.mark.parametrize(
    ("tool", "fields"),
    [
        ("scrambled", {"target": "-----", "bank": "budoice"}),
        ("wordgame", {"letters": "deposit"}),
        ("names", {}),
    ],
)
def test_the_source_on_screen_is_the_source_that_ran(tool, fields):
    for reply in pages(tool, **fields):
        path = ROOT / text_of(reply.html.find(".//figcaption/span"))
        source = path.read_text(encoding="utf-8").splitlines()
        lines = reply.html.findall(".//code[@data-line]")
        for line in lines:
            on_disk = source[int(line.get("data-line")) - 1]
            assert text_of(line).strip() == on_disk.partition("  # step:")[0].strip()
        (current,) = [line for line in lines if line.get("aria-current") == "step"]
        assert "# step:" in source[int(current.get("data-line")) - 1]


def test_a_listing_has_the_lines_of_the_code_that_is_loaded():
    for function in (*scrambled.TRACED, *wordgame.TRACED, *names.TRACED):
        compiled = {line for *_, line in function.__code__.co_lines() if line}
        assert {*listing_of(function).marks.values()} <= compiled <= {*listing_of(function).lines}


@settings(max_examples=150)
@given(
    st.text("--aetz", min_size=1, max_size=24), st.text("aeuybkz", max_size=24), st.booleans(), st.booleans()
)
def test_scrambled_traced_and_untraced_agree(target, bank, y_vowel, scrabble):
    answer = solve_scrambled(target, bank, y_vowel=y_vowel, scale="scrabble" if scrabble else "alphabet")
    assert scrambled.trace_scrambled(answer).result == answer.word
    last = scrambled.scrambled_lesson(answer)[-1]
    assert str(answer) in last.caption
    assert last.scene.word == (answer.word or target)
    assert bool(last.scene.wrong) == (answer.word is None)


@settings(max_examples=25)
@given(st.text("--aetz", min_size=1, max_size=20), st.text("aeuybz", max_size=20))
def test_every_scrambled_step_can_be_drawn_and_no_tile_is_drawn_twice(target, bank):
    for reply in pages("scrambled", target=target, bank=bank, pauses=1):
        ids = [element.get("id") for element in reply.html.iter() if element.get("id")]
        assert len(ids) == len(set(ids))


def test_scrambled_shows_why_no_swap_helps():
    captions = [slide.caption for slide in scrambled.scrambled_lesson(solve_scrambled("a-eci-", "bhzcyd"))]
    assert "Place 2 needs a consonant, so be greedy and take the best one left: Z (26)." in captions
    assert any("H (8)" in caption and "Y (25)" in caption and "loses 17" in caption for caption in captions)


@pytest.mark.parametrize(("target", "bank", "places"), [("--ap-", "ufdcb", (4,)), ("ma--e", "zutb", (1, 4))])
def test_scrambled_shows_where_it_fails(target, bank, places):
    last = scrambled.scrambled_lesson(solve_scrambled(target, bank))[-1]
    assert (last.scene.verdict, last.scene.wrong) == (CANNOT, places)


def test_the_longest_target_is_capped_and_ends_on_the_answer():
    shown = pages("scrambled", target="-" * 1024, bank="zu" * 512)
    assert len(shown) < 40
    assert any("Capped: 1,016 more gaps" in text_of(reply.html) for reply in shown)
    assert shown[-1].say.endswith(f"the answer is {512 * (26 + 21)}.")


@pytest.mark.parametrize(
    ("letters", "rules"),
    [
        ("deposit", "classic"),
        ("bakeds", "syndicated"),
        ("jailhouse", "target"),
        ("aplnety", "bee"),
        ("gyhdnoeur", "countdown"),
        ("banana", "plain"),
        ("tea", "classic"),
        ("q", "classic"),
        ("zzzzzz", "classic"),
        ("uncopyrightable", "classic"),
        ("abcdefghijklmnopqrstuvwxy" * 2, "plain"),
    ],
)
def test_wordgame_traced_and_untraced_agree(letters, rules):
    puzzle = read_puzzle(letters, rules=rules)
    answer = solve_puzzle(puzzle, EVERYDAY)
    assert wordgame.trace_wordgame(puzzle, EVERYDAY).result == answer
    slides = wordgame.wordgame_lesson(puzzle, EVERYDAY)
    last = {type(slide.scene): slide.scene for slide in slides}
    assert last[Orders].found == EVERYDAY.search(rack=letters, min_length=puzzle.rules.min_length)
    makeable = set(EVERYDAY.search(rack=letters))
    bits = last[Bits]
    survivors = {word for number, word in enumerate(bits.words) if bits.survivors >> number & 1}
    assert survivors == set(last[Tally].found) == makeable & set(bits.words)
    struck = sum(number for _, number in slides[-4].scene.rules)
    assert (slides[-1].scene.count, struck) == (len(answer.words), len(answer.left_out))
    assert (
        f"is {len(answer.words):,} word" in pages("wordgame", letters=letters, rules=rules, pauses=1)[-1].say
    )


def test_fifteen_letters_are_capped_and_say_where_their_words_came_from():
    slides = wordgame.wordgame_lesson(read_puzzle("uncopyrightable"), EVERYDAY)
    ending = [slide for slide in slides if isinstance(slide.scene, Orders)][-1]
    assert "3.6 trillion tries" in ending.caption
    assert "came from the index" in ending.note
    assert len(slides) < 45


def test_the_dozen_has_words_that_fit_and_both_kinds_of_miss():
    dozen = dozen_for("manlier", EVERYDAY)
    fits = set(EVERYDAY.makeable("manlier"))
    kinds = {(word in fits, set(word) <= set("manlier")) for word in dozen[:3]}
    assert (len(set(dozen)), kinds) == (12, {(True, True), (False, True), (False, False)})


@pytest.mark.parametrize("words", [["star"], ["extraordinary"], ["a", "at", "rats"]])
def test_a_tiny_word_list_still_makes_a_lesson(words):
    lexicon = Lexicon.from_words(words)
    slides = wordgame.wordgame_lesson(read_puzzle("star", rules="plain"), lexicon)
    assert list(slides[-1].scene.words) == [word for word in words if len(word) == 4]


@pytest.mark.parametrize(("letters", "word"), [("shti", "shit"), ("shit", "shit"), ("cnutse", "cunt")])
def test_nothing_offensive_is_shown_unless_unfiltered(letters, word):
    def shown(**fields):
        everything = pages("wordgame", letters=letters, pauses=1, **{"level": "standard"} | fields)
        rows = [row for reply in everything for row in reply.html.findall(".//div[@class='lesson-tiles']")]
        return " ".join([*map(text_of, rows), *(render(reply.html) for reply in everything)]).lower()

    assert word not in shown()
    assert word in shown(unfiltered=1)


def test_scrambled_does_not_spell_out_an_offensive_word():
    with pytest.raises(InputError, match="The answer is “37”"):
        replies("scrambled", target="-a-i", bank="kp")
    assert pages("scrambled", target="-a-i", bank="kp", unfiltered=1)[-1].say.endswith("37.")


def ticking(seconds):
    """A clock that moves on by so much each time that it is read."""
    return count(0, seconds).__next__


def test_the_race_finds_the_same_words_three_ways_and_counts_the_work():
    *earlier, laps = Race("deposit", EVERYDAY, 4, ticking(0.02)).sprint()
    assert len(earlier) > 3  # it streams
    assert {lap.words for lap in laps} == {tuple(EVERYDAY.search(rack="deposit", min_length=4))}
    work = {lap.way: lap.work for lap in laps}
    assert (work[Way.PERMUTATIONS], work[Way.COUNTING]) == (13_440, len(EVERYDAY))
    assert 4 * 5 <= work[Way.INDEX] <= 4 * (5 + 7)
    assert all(lap.measured for lap in laps)


def test_what_is_too_slow_is_extrapolated_from_what_was_measured():
    *_, laps = Race("deposit", EVERYDAY, 4, ticking(0.5)).growth()
    permutations = [lap for lap in laps if lap.way is Way.PERMUTATIONS]
    assert [(lap.size, lap.measured) for lap in permutations] == [(size, size <= 7) for size in SIZES]
    assert permutations[-1].seconds == pytest.approx(0.5 * orders(15, 4) / orders(7, 1))
    assert all(lap.measured == (lap.way is Way.INDEX) for lap in laps if lap.size == 15)


def test_the_race_streams_once_and_labels_what_is_extrapolated():
    letters = "uncopyrightable"
    step = len(pages("wordgame", letters=letters)) - 2
    *running, finished = replies("wordgame", letters=letters, step=step)
    assert "Running…" in text_of(running[-1].html)
    assert text_of(finished.html).count("(extrapolated)") == 1
    assert "Both that ran found the same words." in text_of(finished.html)
    assert len(list(replies("wordgame", letters=letters, step=step))) == 1
    assert len(list(replies("wordgame", "race", letters=letters, step=step))) > 1


NAMES = st.lists(
    st.sampled_from(["Zoe", "adam", "Émile", "Ann", "ANN", "Mary-Jo", "Bo"]), min_size=1, max_size=12
)


@given(NAMES)
@example(["Zoe"] * 5 + ["ANN", "Ann", "ANN"])  # a tie keeps the list's order
def test_names_traced_and_untraced_agree(given_names):
    scores = score_names(given_names)
    assert names.trace_names(given_names, "alphabet").result == scores
    slides = names_lesson("\n".join(given_names))
    rows = slides[-1].scene.rows
    assert [(row.name, row.score) for row in rows] == [(row.name, row.score) for row in scores.rows()][:7]
    assert slides[-1].caption.endswith(f" {scores.total:,}.")
    assert len({row.key for row in rows}) == len(rows)


def test_names_shows_why_the_sort_matters():
    totals = [slide.scene.total for slide in names_lesson("Zoe\nadam\nBo") if slide.chapter == "Why sort?"]
    assert totals == [46 + 2 * 19 + 3 * 17, 17 + 2 * 46 + 3 * 19]
    (backwards,) = [slide for slide in names_lesson("Ann\nBo") if slide.chapter == "Why sort?"]
    assert backwards.scene.total == 17 + 2 * 29


def test_the_puzzles_own_names_are_capped_and_end_on_its_total():
    shown = pages("names", census=1)
    assert len(shown) < 30
    assert "5,156 more are scored unseen" in text_of(shown[-1].html)
    assert shown[-1].say.endswith("871,198,282.")


def test_a_name_stays_text():
    assert all("<i>" not in render(reply.html) for reply in pages("names", names="Ann <i>x\nBob"))


@pytest.mark.parametrize("tool", ["scrambled", "wordgame", "names"])
def test_a_question_comes_before_its_step_and_gives_nothing_away(tool):
    fields = {"target": "a-eci-", "bank": "zyhdcb", "letters": "deposit"}
    plain, asked = pages(tool, **fields), pages(tool, **fields, pauses=1)
    assert [reply.say for reply in asked if reply.html.get("data-pause") is None] == [
        reply.say for reply in plain
    ]
    assert len(asked) >= len(plain) + 4
    for before, reply in pairwise(asked):
        if reply.html.get("data-pause") is not None:
            assert reply.say.endswith("?")
            for part in ("lesson-scene", "lesson-python"):
                where = f".//div[@class='{part}']"
                assert render(reply.html.find(where)) == render(before.html.find(where))


def test_a_step_beyond_the_end_is_the_last():
    reply = next(replies("scrambled", target="a-eci-", bank="zyhdcb", step=999))
    assert reply.fields == {"step": reply.html.get("data-steps")}
    with pytest.raises(InputError, match="not a whole number"):
        replies("scrambled", target="a-eci-", bank="zyhdcb", step="x")


def test_the_teaching_notes_give_true_answers():
    notes = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    puzzles = re.findall(r"^\| `([a-z-]+)` \| `([a-z]+)` \|.*\| (.+) \|$", notes, re.MULTILINE)
    lists = re.findall(r"^\| `(.+, .+)` \|.*\| (\d+) \|$", notes, re.MULTILINE)
    assert (len(puzzles), len(lists)) == (5, 3)
    assert puzzles == [(target, bank, str(solve_scrambled(target, bank))) for target, bank, _ in puzzles]
    assert lists == [(text, str(score_names(read_names(text).names).total)) for text, _ in lists]
