import codecs

import pytest

from solver.errors import InputError
from solver.lexicon.facts import (
    MILD,
    OFFENSIVE,
    SLANG,
    STANDS_ALONE,
    STARTER_FILES,
    WORDS,
    Facts,
    builtin_facts,
    entries_of,
    read_packaged,
)
from solver.lexicon.forms import Form, Inflection
from solver.lexicon.levels import Level

facts = builtin_facts()


@pytest.fixture(scope="module")
def levels():
    lengths = range(1, facts.longest + 1)
    return {word: level for level in Level for length in lengths for word in facts.words(length, level)}


def with_file(name, data):
    return Facts(lambda asked: data if asked == name else read_packaged(asked))


def bases_of(word):
    return {inflection.base for inflection in facts.bases(word)}


def test_each_word_stands_once_in_a_sorted_section_of_its_length(levels):
    count = 0
    for level in Level:
        for length in range(facts.longest + 2):
            words = facts.words(length, level)
            assert words == sorted(words)
            assert all(len(word) == length and word.isascii() and word.isalpha() for word in words)
            count += len(words)
    assert count == len(levels) > 250_000
    assert max(map(len, levels)) == facts.longest


def test_looking_a_word_up_agrees_with_the_lists(levels):
    for word in list(levels)[::37]:
        for spelling in (word, word[:-1], word + "s", word + " "):
            assert facts.level(spelling) == levels.get(spelling)


@pytest.mark.parametrize(
    ("word", "level"),
    [
        ("mineral", Level.EVERYDAY),
        ("colour", Level.COMMON),
        ("marline", Level.STANDARD),
        ("airn", Level.FULL),
    ],
)
def test_a_level_is_found_only_within_the_limit(word, level):
    assert [facts.level(word, up_to) for up_to in Level] == [level if level <= up else None for up in Level]


@pytest.mark.parametrize(
    ("words", "level"),
    [
        ("umami noir chai naan ramen", Level.COMMON),
        ("bani geeing codded halon hepatic verdigrising", Level.STANDARD),
        ("initio aniler neral progun", Level.FULL),
    ],
)
def test_words_are_placed_by_how_familiar_they_are(levels, words, level):
    assert {word: levels[word] for word in words.split()} == dict.fromkeys(words.split(), level)


def test_short_words_and_accented_words_are_in_but_letters_and_symbols_are_out(levels):
    assert {"a", "i", "ox", "qi", "cafe", "elan", "app", "leant", "loch"} <= levels.keys()
    assert levels.keys().isdisjoint({"b", "x", "bs", "cs", "kb", "kcal"})


@pytest.mark.parametrize(
    ("word", "bases"),
    [
        ("posed", "pose"), ("hoped", "hope"), ("hopped", "hop"), ("caring", "care"), ("singing", "sing"),
        ("ran", "run"), ("dying", "die"), ("blogged", "blog"), ("texted", "text"), ("shined", "shine"),
        ("finessed", "finesse"), ("crosses", "cross"), ("apps", "app"), ("mice", "mouse"), ("could", "can"),
        ("leaves", "leaf leave"), ("does", "do doe"), ("better", "good well"), ("happiest", "happy"),
    ],
)  # fmt: skip
def test_bases(word, bases):
    assert bases_of(word) == set(bases.split())


@pytest.mark.parametrize(
    "word",
    [
        "news",
        "ides",
        "ceiling",
        "greed",
        "seed",
        "his",
        "comma",
        "priest",
        "princess",
        "seer",
        "board",
        "chai",
        "zzzq",
    ],
)
def test_a_look_alike_is_no_inflection(word):
    assert facts.bases(word) == ()


def test_forms():
    assert facts.bases("bats") == (Inflection("bat", Form.PLURAL), Inflection("bat", Form.THIRD_PERSON))
    assert facts.bases("eaten") == (Inflection("eat", Form.PAST_PARTICIPLE),)
    for word in ["am", "is", "are", "was", "were", "been", "being"]:
        assert any(each.base == "be" and each.form.is_verb for each in facts.bases(word))


def test_every_base_is_another_word_of_the_lexicon(levels):
    for word in (word for word, level in levels.items() if level <= Level.STANDARD):
        assert all(base in levels and base != word for base in bases_of(word))


def test_standing_alone():
    alone = [
        "saw",
        "rose",
        "left",
        "found",
        "ceiling",
        "evening",
        "news",
        "alms",
        "lens",
        "ides",
        "alas",
        "lay",
    ]
    mere_forms = ["posed", "baked", "baking", "running", "opposed", "tops", "pets", "dies", "ran"]
    assert [word for word in alone + mere_forms if facts.stands_alone(word)] == alone


def test_slang():
    slang = ["gonna", "dude", "dudes", "nerd", "nerdiest", "barf", "barfed"]
    ordinary = ["mean", "give", "cat", "cool", "kid", "lemming"]
    assert [word for word in slang + ordinary if facts.is_slang(word)] == slang
    assert len(entries_of(read_packaged(SLANG), SLANG)) > 500


def test_mild_words_and_their_forms():
    mild = ["sperm", "pubic", "labia", "rectum", "sexy", "sexier", "moron", "morons", "smut"]
    ordinary = ["sextet", "public", "label", "oxymoron", "gay", "lesbian"]
    assert [word for word in mild + ordinary if facts.is_mild(word)] == mild


@pytest.mark.parametrize("slur", ["redneck", "buckra", "cholo", "papoose", "terf"])
def test_a_slur_is_hidden_with_its_plural(slur):
    assert facts.is_offensive(slur)
    assert facts.is_offensive(slur + "s")


def test_the_filter_hides_whole_words_and_their_forms():
    hidden = ["shit", "shits", "shitting", "shat", "shittiest", "bitches", "wop", "wops", "arseholed"]
    innocent = [
        "brick",
        "class",
        "analysis",
        "kumquat",
        "welfare",
        "spices",
        "cocked",
        "titer",
        "grape",
        "gay",
    ]
    assert [word for word in hidden + innocent if facts.is_offensive(word)] == hidden
    assert facts.level("arseholed") is None


@pytest.mark.parametrize(("name", "is_labelled"), [(OFFENSIVE, facts.is_offensive), (SLANG, facts.is_slang)])
def test_no_form_of_a_labelled_word_is_overlooked(name, is_labelled, levels):
    entries = set(entries_of(read_packaged(name), name))
    starts = {entry[:2] for entry in entries}
    forms = (word for word in levels if word[:2] in starts and bases_of(word) and bases_of(word) <= entries)
    assert [word for word in forms if not is_labelled(word) and f"!{word}" not in entries] == []


def test_no_published_manlier_word_is_offensive(cases):
    words = (cases / "published" / "manlier.txt").read_text().split()
    assert len(words) == 104
    assert facts.offensive_words.isdisjoint(words)
    assert all(facts.level(word) is not None for word in words)


def test_proper_nouns(levels):
    names = ["paris", "kyle", "cesar", "dora", "poe", "york", "mali", "neal"]
    assert [
        word for word in [*names, "line", "earl", "main", "pari", ""] if facts.is_proper_noun(word)
    ] == names
    assert levels.keys().isdisjoint(facts.proper_nouns())


EDITED = "# Café's list\r\nBrick, CLASS\t# not on Mondays\r\n\r\n!Classes\r\nCrème"


@pytest.mark.parametrize(
    "data",
    [
        EDITED.encode(),
        codecs.BOM_UTF8 + EDITED.encode(),
        EDITED.replace("\r\n", "\r").encode(),
    ],
)
def test_a_teacher_s_edit_applies_in_any_kind_of_utf_8(data):
    expected = {"brick", "bricks", "bricked", "bricking", "class", "classed", "classing"}
    assert with_file(OFFENSIVE, data).offensive_words == expected | {"creme", "cremes", "cremed", "creming"}
    assert with_file(SLANG, data).is_slang("bricks")
    assert with_file(STANDS_ALONE, data).stands_alone("brick")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_an_edit_in_another_encoding_is_refused_by_name(encoding):
    with pytest.raises(InputError, match=r"mild\.txt is not UTF-8"):
        with_file(MILD, EDITED.encode(encoding)).is_mild("brick")


def ask_about(facts, word):
    return (
        facts.level(word, Level.STANDARD),
        facts.bases(word),
        facts.stands_alone(word),
        facts.is_slang(word),
        facts.is_offensive(word),
        facts.is_mild(word),
    )


def test_standard_words_need_only_the_starter_files_each_read_once():
    asked = []
    lazy = Facts(lambda name: asked.append(name) or read_packaged(name))
    assert lazy.longest > 20
    assert asked == []
    for word in ["posed", "marlines", "saw"]:
        ask_about(lazy, word)
    assert lazy.level("airn", Level.STANDARD) is None
    assert sorted(asked) == sorted(STARTER_FILES)


def test_a_question_can_be_asked_again_after_a_download():
    downloaded = {}
    lazy = Facts(downloaded.__getitem__)
    while True:
        try:
            answer = ask_about(lazy, "airns"), lazy.is_proper_noun("paris")
            break
        except KeyError as missing:
            (name,) = missing.args
            assert name not in downloaded
            downloaded[name] = read_packaged(name)
    assert answer == (ask_about(facts, "airns"), True)
    assert bases_of("airns") == {"airn"}


def test_a_file_in_another_format_is_refused():
    with pytest.raises(ValueError, match=r"words\.txt does not start with"):
        with_file(WORDS, b"<!doctype html>").level("cat")


def test_tase_and_its_forms_are_one_common_verb():
    facts = Facts()
    for word in ("tase", "tases", "tased", "tasing"):
        assert (facts.level(word), facts.families(word)) == (Level.COMMON, ("tase",))
