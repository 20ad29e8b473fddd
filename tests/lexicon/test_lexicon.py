import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import FULL_WORDS, Facts, builtin_facts, read_packaged
from solver.lexicon.index import WordIndex
from solver.puzzles.finder.simple import as_regex, rack_makes
from solver.puzzles.wordgame.simple import by_counting, by_permutations

LETTERS = "abeyz"  # few, so that random words and racks meet often
word_lists = st.lists(st.text(LETTERS, min_size=1, max_size=6), max_size=60, unique=True)
racks = st.builds(
    lambda letters, blanks: letters + "?" * blanks, st.text(LETTERS, max_size=7), st.integers(0, 4)
)
WILDCARDS = ["?", "*", "@", "#", "[ab]", "[^ez]", "[b-y]"]
pattern_parts = st.lists(st.sampled_from([*WILDCARDS, "*", "?", *LETTERS]), max_size=6)


@given(word_lists, st.text(LETTERS, max_size=6))
def test_the_index_agrees_with_both_slow_ways(words, letters):
    expected = by_counting(letters, words)
    assert Lexicon.from_words(words).makeable(letters) == expected == by_permutations(letters, set(words))


@given(word_lists, racks)
def test_blanks_stand_for_any_letter_once(words, rack):
    assert Lexicon.from_words(words).makeable(rack) == sorted(
        word for word in words if rack_makes(rack, word)
    )


@given(word_lists, pattern_parts)
def test_patterns_agree_with_regular_expressions(words, parts):
    expected = sorted(word for word in words if re.fullmatch(as_regex("".join(parts)), word))
    assert Lexicon.from_words(words).matching("".join(parts)) == expected


@given(word_lists, st.text(LETTERS), st.text(LETTERS, max_size=2), st.integers(1, 4))
def test_letters_that_may_repeat(words, only, include, min_length):
    expected = [
        word
        for word in sorted(words)
        if set(word) <= set(only) and Counter(include) <= Counter(word) and len(word) >= min_length
    ]
    assert Lexicon.from_words(words).search(only=only, include=include, min_length=min_length) == expected


@pytest.mark.parametrize("step", [1, 2, 97, 999, 5000])
def test_sparse_and_dense_sets_list_their_words(step):
    words = builtin_facts().words(5, Level.EVERYDAY)
    chosen = sum(1 << place for place in range(0, len(words), step))
    assert WordIndex(words, 5).words_in(chosen) == words[::step]


@pytest.mark.parametrize("rack", ["manlier", "retin??", "quizzically", "uncopyrightable"])
def test_real_racks(rack):
    lexicon = Lexicon.builtin("everyday")
    assert lexicon.makeable(rack) == [
        word for word in lexicon if len(word) <= len(rack) and rack_makes(rack, word)
    ]


def test_manlier_gives_the_published_words(cases):
    lexicon = Lexicon.from_words((cases / "lists/enable1.txt").read_text().split())
    published = re.findall("[a-z]{4,}", (cases / "published/manlier.txt").read_text())
    assert lexicon.search(rack="manlier", min_length=4) == sorted(published)


def test_letters_are_counted_and_a_blank_is_used_once():
    lexicon = Lexicon.from_words(["abound", "banana", "lambers", "assembly"])
    assert lexicon.makeable("banana") == ["banana"]
    assert lexicon.makeable("aeblmsx?") == ["lambers"]


@pytest.mark.parametrize(
    "typed", ["Crème ", "cre\u0300me", "C R E M E", "c,r,e,m,e", "crem_", "crem*", "ＣＲＥＭＥ"]
)
def test_racks_as_people_type_them(typed):
    assert Lexicon.from_words(["creme"]).makeable(typed) == ["creme"]


@pytest.mark.parametrize("typed", ["--ap-", "—ap-", "__AP_ ", "..ap.", "? ? a p ?", "…p?", "##[A, E]p@"])
def test_patterns_as_people_type_them(typed):
    assert Lexicon.from_words(["shape", "ape", "shaped"]).matching(typed) == ["shape"]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("a[bc", "place 2 .* no “]”"),
        ("ab]", "place 3 .* no “\\[”"),
        ("^ab", "just after"),
        ("a[]", "should hold letters"),
        ("[^]", "should hold letters"),
        ("[a?]", "should hold letters"),
        ("[z-a]", "should hold letters"),
        ("[a-]", "should hold letters"),
        ("[[a]]", "no “]”"),
        ("a2", "character 2"),
        ("?" * 61, "limit .* 60"),
    ],
)
def test_bad_patterns_name_the_cause(pattern, cause):
    with pytest.raises(InputError, match=cause) as caught:
        Lexicon.from_words([]).matching(pattern)
    assert caught.value.field == "pattern"


@pytest.mark.parametrize(
    ("rack", "cause"), [("a" * 41, "limit .* 40"), ("a?????", "limit is 4"), ("ab3", "character 3")]
)
def test_bad_racks_name_the_cause(rack, cause):
    with pytest.raises(InputError, match=cause):
        Lexicon.from_words([]).makeable(rack)


def test_a_pattern_that_would_make_a_regular_expression_backtrack_for_ever():
    assert Lexicon.from_words(["a" * 70, "a" * 69 + "b"]).matching("*a" * 29 + "*b") == ["a" * 69 + "b"]


def test_own_words_are_folded_and_nothing_is_invented():
    with pytest.warns(UserWarning, match="3 left out"):
        lexicon = Lexicon.from_words(
            iter(["\ufeffZoo\r\n", "zoo", "", " ", "Éclair", "don't", "ice cream", "слово"])
        )
    assert (list(lexicon), len(lexicon)) == (["eclair", "zoo"], 2)
    assert ["ÉCLAIR " in lexicon, "dont" in lexicon, "" in lexicon, 3 in lexicon] == [
        True,
        False,
        False,
        False,
    ]


def test_one_string_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match="list of words"):
        Lexicon.from_words("cat dog")
    with pytest.raises(TypeError, match="from_words"):
        Lexicon(["cat"])


def test_each_level_holds_the_one_before():
    everyday, common, standard, full = (set(Lexicon.builtin(str(level)).matching("????")) for level in Level)
    assert everyday < common < standard < full


def test_the_filter_and_the_users_own_changes():
    facts = builtin_facts()
    assert "shit" not in Lexicon.builtin()
    assert "shit" in Lexicon.builtin(unfiltered=True)
    assert "shit" in Lexicon.from_words(["shit"])
    assert list(Lexicon.assemble(facts, own=["shit", "brick"])) == ["brick"]
    assert list(Lexicon.assemble(facts, own=[])) == []
    assert list(Lexicon.assemble(facts, own=["shit"], unfiltered=True)) == ["shit"]

    lexicon = Lexicon.assemble(facts, Level.COMMON, added=["Tae", "x" * 50], banned=["EAT"])
    for sibling in (lexicon, lexicon.at_level(Level.EVERYDAY)):
        assert {"ate", "tae"} <= set(sibling.makeable("tea"))
        assert "eat" not in sibling
        assert sibling.matching("*xxx") == ["x" * 50]
        assert sibling.is_banned("eat")
        assert sibling.is_filtered
    assert [lexicon.level, lexicon.at_level(Level.EVERYDAY).level] == [Level.COMMON, Level.EVERYDAY]
    assert Lexicon.assemble(facts, own=["cat"]).level is None


def test_the_full_list_is_read_only_at_the_full_level():
    def read(name):
        assert name != FULL_WORDS
        return read_packaged(name)

    lexicon = Lexicon.assemble(Facts(read), added=["zzzzq"])
    assert lexicon.makeable("zzzzq")[-1] == "zzzzq"
    assert [lexicon.commonness("house"), lexicon.commonness("zzzzq")] == [Level.EVERYDAY, Level.FULL]


def test_a_search_can_be_repeated_after_a_file_arrives():
    asked = set()

    def read(name):
        if name not in asked:
            asked.add(name)
            raise FileNotFoundError(name)
        return read_packaged(name)

    lexicon = Lexicon.assemble(Facts(read), Level.FULL)
    for _ in range(3):  # the words, the rarest words and the filter
        with pytest.raises(FileNotFoundError):
            lexicon.makeable("hits")
    assert lexicon.makeable("hits") == Lexicon.builtin("full").makeable("hits")


def test_the_filter_lets_a_mild_word_count_but_not_be_asked():
    facts = Lexicon.builtin().facts
    words = ["moron", "sperm", "shit", "cat"]

    def askable(**settings):
        return list(filter(Lexicon.assemble(facts, **settings).may_ask, words))

    assert "moron" in Lexicon.builtin()
    assert askable() == askable(own=words) == ["cat"]
    assert askable(unfiltered=True) == words
    assert askable(added=["Sperm"]) == ["sperm", "cat"]
