"""Every word tool says when the filter or the word list is why it found nothing."""

import json

import pytest

from solver.app.tools import TOOLS
from solver.lexicon import Lexicon
from solver.lexicon.facts import FULL_WORDS, Facts, builtin_facts, read_packaged
from solver.lexicon.obstacles import find_obstacle
from solver.web.no_words import why_no_words
from solver.web.protocol import NotHereYetError
from tests.views import last_reply, request, searchable, text_of

# For each tool, the fields that ask for one word and no other.
ASKING_FOR = {
    "find": lambda word: {"pattern": word},
    "wordgame": lambda word: {"letters": word, "rules": "plain", "min-length": str(len(word))},
    "anagram": lambda word: {"phrase": word[::-1], "max-words": "1"},
    "scrambled": lambda word: {"target": word, "real": "1", "no-alternation": "1"},
}


def answer(tool, fields):
    view = TOOLS[tool].load(TOOLS[tool].views["solve"])
    return searchable(last_reply(view(request(fields, tool=tool))).html)


@pytest.mark.parametrize("tool", ASKING_FOR)
def test_the_filter_is_named_and_the_word_is_not(tool):
    assert "The filter for offensive words is the reason" in text_of(answer(tool, ASKING_FOR[tool]("fucked")))


@pytest.mark.parametrize("tool", ASKING_FOR)
def test_the_level_is_named_and_its_button_finds_the_word(tool):
    fields = ASKING_FOR[tool]("zymurgy") | {"level": "everyday"}
    html = answer(tool, fields)
    assert "The everyday list has none" in text_of(html)
    [button] = [each for each in html.iter("button") if text_of(each).startswith("Use the")]
    assert (
        answer(tool, fields | json.loads(button.get("data-set"))).find(".//*[@data-word='zymurgy']")
        is not None
    )


@pytest.mark.parametrize("tool", ASKING_FOR)
def test_nothing_is_blamed_where_no_list_would_help(tool):
    text = text_of(answer(tool, ASKING_FOR[tool]("qqzzx")))
    assert "reason" not in text
    assert "has none" not in text


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["find", "--pattern", "fucked"], "Add --unfiltered."),
        (["find", "--pattern", "zymurgy", "--level", "everyday"], "Add --level "),
        (["wordgame", "zymurgy", "--min-length", 7, "--level", "everyday"], "Add --level "),
        (["anagram", "ygrumyz", "--max-words", 1, "--level", "everyday"], "Add --level "),
    ],
)
def test_a_command_names_the_option_to_add(run, arguments, advice):
    assert advice in run(*arguments).err


@pytest.mark.parametrize(
    ("words", "cause"), [({"banned": ["tide"]}, "you banned"), ({"own": ["cat"]}, "Your own list")]
)
def test_the_users_own_words_are_named(words, cause):
    lexicon = Lexicon.assemble(builtin_facts(), **words)
    assert cause in find_obstacle(lexicon, lambda other: other.matching("tide")).cause


def test_the_answer_does_not_wait_for_the_full_list():
    def read(name):
        if name == FULL_WORDS:
            raise NotHereYetError(name)
        return read_packaged(name)

    why = why_no_words(Lexicon.assemble(Facts(read)), lambda other: other.matching("qqzzx"), "None fits.")
    assert (text_of(why.html), why.awaits) == ("None fits.", FULL_WORDS)
