import tracemalloc
from collections import Counter, defaultdict, deque
from itertools import chain, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.puzzles.anagram.pacing import round_robin
from solver.puzzles.anagram.simple import simple_anagrams
from solver.puzzles.anagram.solve import anagrams, batches, read_query

STANDARD = Lexicon.builtin()
LONG_PHRASE = "Four score and seven years ago our fathers brought forth on this"


def brute_force(letters, words, most):
    return simple_anagrams(letters, sorted(words), most)


def as_sets(phrases):
    return sorted(tuple(sorted(phrase.split())) for phrase in phrases)


# Among short strings of these letters are words of every level, and many that are no words.
@settings(max_examples=200)
@given(
    st.text("aest", min_size=1, max_size=9),
    st.lists(st.text("aest", min_size=1, max_size=4), min_size=10, max_size=40, unique=True),
    st.none() | st.integers(1, 4),
    st.integers(1, 2),
    st.lists(st.text("aest", min_size=1, max_size=2), max_size=3),
)
def test_each_set_of_words_comes_once(phrase, words, max_words, min_length, exclude):
    usable = [word for word in words if len(word) >= min_length and word not in exclude]
    found = anagrams(
        phrase, Lexicon.from_words(words), max_words=max_words, min_length=min_length, exclude=exclude
    )
    assert as_sets(found) == sorted(brute_force(phrase, usable, max_words or len(phrase)))


@pytest.mark.parametrize("phrase", ["dormitory", "murmurmur", "mississippi"])
def test_real_phrases_are_complete_and_few_and_common_words_come_first(phrase):
    found = list(anagrams(phrase, STANDARD))
    assert as_sets(found) == sorted(
        brute_force(phrase, filter(STANDARD.may_ask, STANDARD.makeable(phrase)), len(phrase))
    )
    ranks = [
        (len(words), max(STANDARD.commonness(word) for word in words)) for words in map(str.split, found)
    ]
    assert ranks == sorted(ranks)


@pytest.mark.parametrize("phrase", ["Clint Eastwood", "William Shakespeare"])
def test_a_name_is_short_enough_for_the_strict_order(phrase):
    found = list(anagrams(phrase, STANDARD, max_words=3))
    ranks = [
        (len(words), max(STANDARD.commonness(word) for word in words)) for words in map(str.split, found)
    ]
    assert ranks == sorted(ranks)


def test_letters_that_make_very_many_words_give_every_phrase_once():
    phrase = "conversationalists depart"
    words = [word for word in STANDARD.makeable(phrase.replace(" ", "")) if STANDARD.may_ask(word)]
    assert len(words) > 10_000  # too many to search in one pass
    by_letters = defaultdict(list)
    for word in words:
        by_letters["".join(sorted(word))].append(word)
    letters = Counter(phrase.replace(" ", ""))
    pairs = {
        tuple(sorted([word, other]))
        for word in words
        for other in by_letters["".join(sorted((letters - Counter(word)).elements()))]
    }
    assert as_sets(anagrams(phrase, STANDARD, max_words=2)) == sorted(pairs) != []


def test_a_search_that_finds_little_is_put_off_and_finished_later():
    poor, rich, last = [[]] * 1000 + [["rare"]], [["common"] * 100] * 1000, [["last"]]
    found = list(chain.from_iterable(round_robin(map(iter, [poor, rich, last]))))
    assert found == ["common"] * 100_000 + ["last", "rare"]


def test_the_first_screen_is_worth_reading():
    assert "dirty room" in islice(anagrams("Dormitory", STANDARD), 4)


def test_letters_are_counted():
    assert list(anagrams("banana", Lexicon.from_words(["abound", "ban", "nab", "ana"]))) == [
        "ban ana",
        "nab ana",
    ]


def test_included_words_lead_and_count_and_need_not_be_known():
    found = list(anagrams("Clint Eastwood", STANDARD, include="Old, West", max_words=3))
    assert found[0] == "old west action"
    assert all(phrase.startswith("old west ") and phrase.count(" ") == 2 for phrase in found)
    assert list(anagrams("Tom Marvolo Riddle", STANDARD, include=["I am", "Lord Voldemort"])) == [
        "i am lord voldemort"
    ]


def test_punctuation_accents_and_case_do_not_matter():
    assert list(anagrams("“Dör-mi’tory…?!” ", STANDARD)) == list(anagrams("dormitory", STANDARD))


def test_a_long_phrase_gives_anagrams_without_first_exhausting_the_hopeless_counts():
    query = read_query(LONG_PHRASE, max_words=None, min_length=1, include="", exclude="")
    first = next(filter(None, islice(batches(query, STANDARD), 500)))[0]
    assert Counter(first.replace(" ", "")) == Counter(query.letters)


def test_control_comes_back_while_nothing_is_found():
    query = read_query(LONG_PHRASE, max_words=4, min_length=12, include="", exclude="")
    assert list(islice(batches(query, STANDARD), 15)) == [[]] * 15


def test_memory_does_not_grow_with_the_results_passed_over():
    found = anagrams("William Shakespeare", STANDARD)
    next(found)
    tracemalloc.start()
    try:
        deque(islice(found, 150_000), maxlen=0)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert next(found)
    assert peak < 2_000_000  # keeping them would take over 10 MB


@pytest.mark.parametrize(
    ("phrase", "options", "field", "cause"),
    [
        (" ?! ", {}, "phrase", "some letters"),
        ("R2D2", {}, "phrase", "character 2"),
        ("a" * 61, {}, "phrase", "limit .* 60"),
        ("tea", {"max_words": 0}, "max-words", "1 or more"),
        ("tea", {"min_length": 0}, "min-length", "1 or more"),
        ("tea", {"include": "tee"}, "include", "too few of E"),
        ("tea", {"include": "a 4"}, "include", "character 3"),
        ("tea", {"include": "at", "exclude": "At"}, "exclude", "both"),
        ("tea", {"include": "a t", "max_words": 1}, "max-words", "2 words to include"),
    ],
)
def test_bad_input_is_refused_before_the_first_result_is_asked_for(phrase, options, field, cause):
    with pytest.raises(InputError, match=cause) as caught:
        anagrams(phrase, STANDARD, **options)
    assert caught.value.field == field


@pytest.mark.parametrize("phrase", ["Christy McKnight", "qwerty uiop zxcv"])
def test_a_search_ends_soon_after_its_last_find(phrase):
    found = list(batches(read_query(phrase, max_words=None, min_length=1, include="", exclude=""), STANDARD))
    last_find = max(number for number, batch in enumerate(found) if batch)
    assert len(found) - last_find < 5  # each batch is a few milliseconds' work
