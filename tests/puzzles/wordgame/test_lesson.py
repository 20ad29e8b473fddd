"""The Word Game lesson."""

import pytest

from solver.lexicon import Lexicon
from solver.puzzles.wordgame import lesson as wordgame
from solver.puzzles.wordgame.rules import read_puzzle
from solver.puzzles.wordgame.solve import solve_puzzle
from solver.puzzles.wordgame.three_ways import CountingScene, IndexScene, PermutationScene, sample_words_for
from solver.web.markup import render
from tests.explain.lesson_pages import EVERYDAY, pages
from tests.views import searchable, text_of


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
    assert last[PermutationScene].found == EVERYDAY.search(rack=letters, min_length=puzzle.rules.min_length)
    makeable = set(EVERYDAY.search(rack=letters))
    bits = last[IndexScene]
    survivors = {word for number, word in enumerate(bits.words) if bits.survivors >> number & 1}
    assert survivors == set(last[CountingScene].found) == makeable & set(bits.words)
    struck = sum(number for _, number in slides[-4].scene.rules)
    assert (slides[-1].scene.count, struck) == (len(answer.words), len(answer.left_out))
    assert (
        f"is {len(answer.words):,} word" in pages("wordgame", letters=letters, rules=rules, pauses=1)[-1].say
    )


def test_fifteen_letters_are_capped_and_say_where_their_words_came_from():
    slides = wordgame.wordgame_lesson(read_puzzle("uncopyrightable"), EVERYDAY)
    ending = [slide for slide in slides if isinstance(slide.scene, PermutationScene)][-1]
    assert "3.6 trillion tries" in ending.caption
    assert "came from the index" in ending.note
    assert len(slides) < 45


def test_the_dozen_has_words_that_fit_and_both_kinds_of_miss():
    sample_words = sample_words_for("manlier", EVERYDAY)
    fits = set(EVERYDAY.makeable("manlier"))
    kinds = {(word in fits, set(word) <= set("manlier")) for word in sample_words[:3]}
    assert (len(set(sample_words)), kinds) == (12, {(True, True), (False, True), (False, False)})


@pytest.mark.parametrize("words", [["star"], ["extraordinary"], ["a", "at", "rats"]])
def test_a_tiny_word_list_still_makes_a_lesson(words):
    lexicon = Lexicon.from_words(words)
    slides = wordgame.wordgame_lesson(read_puzzle("star", rules="plain"), lexicon)
    assert list(slides[-1].scene.words) == [word for word in words if len(word) == 4]


@pytest.mark.parametrize(("letters", "word"), [("shti", "shit"), ("shit", "shit"), ("cnutse", "cunt")])
def test_nothing_offensive_is_shown_unless_unfiltered(letters, word):
    def shown(**fields):
        everything = pages("wordgame", letters=letters, pauses=1, **{"level": "standard"} | fields)
        rows = [
            row
            for reply in everything
            for row in searchable(reply.html).findall(".//div[@class='lesson-tiles']")
        ]
        return " ".join([*map(text_of, rows), *(render(reply.html) for reply in everything)]).lower()

    assert word not in shown()
    assert word in shown(unfiltered=1)
