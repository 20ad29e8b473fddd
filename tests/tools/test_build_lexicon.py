import pytest

from solver.lexicon.facts import DATA, builtin_facts
from solver.lexicon.forms import Form, decode, encode
from solver.lexicon.levels import Level
from tools import build_lexicon
from tools.lexicon_forms import link_forms

AGID = """\
hop,V,hopped/hoped,<>,hopping/hoping,hops
hope,V,hoped,<>,hoping,hopes
gree,V,greed,<>,greeing,grees
common,N,comma/commons
see,A,seer,seest
"""
WORDS = "hop hopped hope hoped greed common comma see seer seest blog blogs blogged blogging go went"
LEVELS = dict.fromkeys(WORDS.split(), Level.EVERYDAY) | {"gree": Level.FULL}
LEMMAS = {"noun": {"greed", "comma"}, "verb": {"hop", "hope", "see"}, "adjective": set(), "adverb": set()}


def bases(corrections=""):
    return {word: list(links) for word, links in link_forms(AGID, LEVELS, LEMMAS, corrections).items()}


def test_only_links_with_evidence_are_kept():
    by_rule = {"blogs": ["blog"], "blogged": ["blog"], "blogging": ["blog"]}
    assert bases() == {"hopped": ["hop"], "hoped": ["hope"]} | by_rule


def test_corrections_add_and_remove_links():
    corrected = bases("went go D  # irregular\nhopped hop -")
    assert corrected["went"] == ["go"]
    assert "hopped" not in corrected


@pytest.mark.parametrize(("word", "base"), [("went", "go"), ("cats", "cat"), ("bit", "bite")])
def test_a_link_survives_encoding(word, base):
    found = decode(word, f"{word} {encode(word, base, list(Form))}")
    assert [(each.base, each.form) for each in found] == [(base, form) for form in Form]


def test_the_committed_data_has_had_the_builder_s_lists_applied():
    facts = builtin_facts()
    assert all(map(facts.is_proper_noun, build_lexicon.own_list("leaked-names.txt")))
    assert all(facts.level(word) is None for word in build_lexicon.own_list("not-words.txt"))
    for level in Level:
        assert {facts.level(word) for word in build_lexicon.own_list(f"level-{level}.txt")} == {level}


def test_a_changed_source_is_refused(tmp_path):
    source = tmp_path / "words"
    source.write_text("other words")
    with pytest.raises(SystemExit, match="needs SCOWL, which is missing or has changed"):
        build_lexicon.require_pinned([source], build_lexicon.SCOWL_SHA256, "SCOWL")


def test_the_notices_that_the_sources_require_are_shipped():
    notices = {path.stem: path.read_text("utf-8") for path in (DATA / "notices").iterdir()}
    assert "J Ross Beresford" in notices["scowl"]
    assert "Kevin Atkinson" in notices["agid"]
    assert "Princeton University" in notices["wordnet"]
    assert "MIT" in notices["pyinflect"]
