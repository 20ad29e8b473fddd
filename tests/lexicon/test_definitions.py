import re

import pytest

from solver.lexicon import Lexicon
from solver.lexicon.definitions import Definitions, Entry, Sense
from solver.lexicon.facts import FORMAT_LINE, OFFENSIVE, Facts, builtin_facts, read_packaged
from solver.lexicon.forms import Form
from solver.site.wordnet import own_entries
from tests.tab import read_data

facts = builtin_facts()


@pytest.fixture(scope="module")
def definitions():
    return Definitions(read_data, facts)


@pytest.fixture(scope="module")
def common_glosses(definitions):
    return {word: glosses(definitions.of(word)) for word in Lexicon.builtin("common")}


def glosses(definition):
    senses = [*definition.senses, *(sense for base in definition.bases for sense in base.senses)]
    return " ".join(sense.gloss for sense in senses)


def test_every_common_word_has_a_definition_with_the_filter_on(common_glosses):
    assert len(common_glosses) > 63_000
    assert [word for word, shown in common_glosses.items() if not shown] == []


def test_no_gloss_holds_an_offensive_word(common_glosses):
    words = re.findall("[a-z]+", " ".join(common_glosses.values()).lower())
    assert facts.offensive_words.isdisjoint(words)


def test_each_part_of_speech_has_its_commonest_senses_without_examples(definitions):
    assert definitions.of("mosey").senses == (Sense("verb", "walk leisurely"),)
    assert [sense.part_of_speech for sense in definitions.of("whisper").senses] == ["verb", "noun"]


@pytest.mark.parametrize(
    ("word", "first", "later"),
    [
        ("lime", "citrus fruit", "powder"), ("mole", "burrowing", "skin"), ("tiger", "wild cat", ""),
        ("plant", "living thing", "factory"), ("bear", "mammal", "carry"), ("liner", "ship", "lining"),
        ("tablet", "pill", "computer"), ("crane", "machine", "bird"), ("seal", "sea mammal", "closes"),
        ("kite", "wind", "bird"), ("chess", "board game", ""), ("mouse", "rodent", "computer"),
    ],
)  # fmt: skip
def test_the_sense_that_people_mean_comes_first(definitions, word, first, later):
    definition = definitions.of(word)
    assert first in definition.senses[0].gloss
    assert later in glosses(definition)


KIWI = {"kiwi": [Entry("kiwi", "noun", 0, False, "a vine"), Entry("kiwi", "noun", 0, True, "a bird")]}


def test_a_line_writes_senses_or_chooses_them_and_a_chosen_sense_keeps_its_mark():
    own = own_entries("# a comment\n\nkiwi: n2 | adj green: very\nkiwis are: -", KIWI)
    assert own == {
        "kiwi": [
            Entry("kiwi", "noun", 0, True, "a bird", is_chosen=True),
            Entry("kiwi", "adjective", 0, False, "green: very", is_chosen=True),
        ],
        "kiwis": [],
        "are": [],
    }


@pytest.mark.parametrize(
    "text", ["kiwi: n3", "kiwi: n0", "kiwi: v1", "kiwi: noun a bird", "kiwi: n", "kiwi", "kiwi: n1\nkiwi: n2"]
)
def test_a_faulty_line_is_refused_by_its_word(text):
    with pytest.raises(ValueError, match=r"own-definitions\.txt .*kiwi"):
        own_entries(text, KIWI)


def test_a_form_points_to_the_senses_of_its_base_that_take_that_form(definitions):
    (base,) = definitions.of("posed").bases
    assert (base.word, base.forms) == ("pose", (Form.PAST, Form.PAST_PARTICIPLE))
    assert {sense.part_of_speech for sense in base.senses} == {"verb"}


def test_a_word_may_have_senses_and_a_base(definitions):
    saw = definitions.of("saw")
    assert Sense("verb", "cut with a saw") in saw.senses
    assert [base.word for base in saw.bases] == ["see"]


def test_function_words_have_our_definitions_and_not_their_namesakes(definitions):
    assert [sense.part_of_speech for sense in definitions.of("at").senses] == ["preposition"]
    assert all(definitions.of(word).senses for word in ["the", "of", "and", "they", "whose", "because"])


def test_capitalised_senses_are_left_out(definitions):
    assert "republic" not in glosses(definitions.of("turkey"))
    assert not definitions.of("paris")


def test_a_sexual_sense_shows_only_unfiltered_and_the_next_clean_sense_takes_its_place():
    lines = [
        Entry("hit", "verb", 0, gloss == "rude", gloss).line()
        for gloss in ("rude", "strike", "reach", "affect")
    ]
    made_up = Definitions(lambda name: "\n".join([FORMAT_LINE, *lines]).encode(), facts)
    assert glosses(made_up.of("hit")) == "strike reach"
    assert glosses(made_up.of("hit", unfiltered=True)) == "rude strike"


def test_a_sense_is_marked_by_its_wording(definitions):
    assert "sexually" in glosses(definitions.of("ablaze", unfiltered=True))
    assert definitions.of("ablaze").senses
    assert "sexually" not in glosses(definitions.of("ablaze"))


@pytest.mark.parametrize("word", ["frigid", "fairy", "queen", "tart", "dog", "cow", "tool", "pansy", "broad"])
def test_innocent_words_keep_only_innocent_senses(definitions, word):
    shown = glosses(definitions.of(word))
    assert shown
    assert not re.search("sex|offensive|prostitute|woman|obscene", shown)


@pytest.mark.parametrize(
    ("word", "meaning", "scorn"),
    [
        ("shrew", "mammal", "woman|nag"), ("savage", "fierce", "primitive|uncivilized"),
        ("sissy", "timid", "effeminate|man or boy"), ("disabled", "condition", "crippled"),
        ("headhunter", "recruits", "savage"), ("wheelchair", "wheels", "invalid"),
    ],
)  # fmt: skip
def test_a_gloss_describes_without_scorn(definitions, word, meaning, scorn):
    shown = glosses(definitions.of(word))
    assert meaning in shown
    assert not re.search(scorn, shown)


def test_no_common_gloss_uses_a_hurtful_old_term(common_glosses):
    hurtful = re.compile("retardation|mental age|crippled|Eskimo|a savage who|street name")
    assert [word for word, shown in common_glosses.items() if hurtful.search(shown)] == []


def test_an_offensive_word_is_neither_defined_nor_named_as_a_base(definitions):
    assert not definitions.of("bitches")
    assert definitions.of("bitches", unfiltered=True)
    assert definitions.of("cocked").bases == ()


def test_a_newly_listed_word_hides_glosses_without_a_rebuild(definitions):
    strict = Facts(lambda name: b"blade" if name == OFFENSIVE else read_packaged(name))
    assert "blade" in glosses(definitions.of("saw"))
    assert "blade" not in glosses(Definitions(read_data, strict).of("saw"))


@pytest.mark.parametrize("word", ["", "zzzq", "p.se", "(", "é", "pose\tverb"])
def test_what_is_no_word_has_no_definition(definitions, word):
    assert not definitions.of(word)


def test_only_the_piece_that_is_needed_is_read_and_a_failed_read_can_be_retried():
    downloaded = {}
    lazy = Definitions(downloaded.__getitem__, facts)
    with pytest.raises(KeyError) as missing:
        lazy.of("posed")
    (name,) = missing.value.args
    downloaded[name] = read_data(name)
    assert lazy.of("posed").bases[0].senses
