import re

import pytest

from solver.lexicon.definitions import Definitions, Sense
from solver.lexicon.facts import OFFENSIVE, Facts, Form, builtin_facts, read_packaged
from solver.lexicon.levels import Level
from tests.tab import read_data

facts = builtin_facts()


@pytest.fixture(scope="module")
def definitions():
    return Definitions(read_data, facts)


@pytest.fixture(scope="module")
def everyday_glosses(definitions):
    words = (word for length in range(facts.longest + 1) for word in facts.words(length, Level.EVERYDAY))
    return {word: glosses(definitions.of(word)) for word in words if not facts.is_offensive(word)}


def glosses(definition):
    senses = [*definition.senses, *(sense for base in definition.bases for sense in base.senses)]
    return " ".join(sense.gloss for sense in senses)


def test_nearly_every_everyday_word_has_a_definition(everyday_glosses):
    assert sum(map(bool, everyday_glosses.values())) / len(everyday_glosses) >= 0.97


def test_no_gloss_holds_an_offensive_word(everyday_glosses):
    words = re.findall("[a-z]+", " ".join(everyday_glosses.values()).lower())
    assert facts.offensive_words.isdisjoint(words)


def test_each_part_of_speech_has_its_commonest_senses_without_examples(definitions):
    assert definitions.of("pose").senses == (
        Sense("verb", "introduce"),
        Sense("verb", "assume a posture as for artistic purposes"),
        Sense("noun", "affected manners intended to impress others"),
    )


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


@pytest.mark.parametrize(("word", "telltale"), [("aflame", "sexually"), ("screw", "intercourse")])
def test_a_sexual_sense_shows_only_unfiltered(definitions, word, telltale):
    assert telltale in glosses(definitions.of(word, unfiltered=True))
    assert definitions.of(word).senses
    assert telltale not in glosses(definitions.of(word))


def test_the_next_clean_sense_takes_the_place_of_a_hidden_one(definitions):
    assert Sense("verb", "turn like a screw") in definitions.of("screw").senses
    assert Sense("verb", "turn like a screw") not in definitions.of("screw", unfiltered=True).senses[:1]


@pytest.mark.parametrize("word", ["frigid", "fairy", "queen", "tart", "dog", "cow", "tool", "pansy", "broad"])
def test_innocent_words_keep_only_innocent_senses(definitions, word):
    shown = glosses(definitions.of(word))
    assert shown
    assert not re.search("sex|offensive|prostitute|woman|obscene", shown)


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
