"""One form of each verb, held to brute force on invented verbs and on English's most tangled ones."""

from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from solver.lexicon import Lexicon
from solver.lexicon.facts import Facts, builtin_facts
from solver.lexicon.forms import Form, Inflection
from solver.puzzles.wordgame.solve import solve_wordgame
from solver.puzzles.wordgame.verdicts import ONE_FORM

LETTERS = "abcdefghijklmnopqrstuvwxyz"
INVENTED = ["aaaa", "bbbbb", "cccc", "dddddd", "eeee", "fffff", "ggggggg"]
TANGLED = [
    ["lie", "lies", "lied", "lying", "lay", "lain", "laid", "lays", "laying"],
    ["find", "finds", "found", "founded", "founds", "finding"],
    ["wind", "winds", "winded", "wound", "wounds", "wounded"],
    ["bear", "bears", "bore", "born", "borne", "bored", "bores"],
    ["fall", "fallen", "fell", "felled", "feel", "felt", "felted"],
    ["leaf", "leafs", "leafed", "leaves", "leave", "left", "leaving"],
    ["rout", "route", "routed", "routing", "routes", "routs"],
]


class InventedFacts(Facts):
    def __init__(self, verbs, alone):
        super().__init__()
        self.verbs, self.alone = verbs, alone

    def bases(self, word):
        return tuple(Inflection(base, Form.PAST) for base in sorted(self.verbs.get(word, ())) if base != word)

    def stands_alone(self, word):
        return word in self.alone


def is_legal(words, facts):
    """Whether there is some way to read the words so that no two are the same verb."""
    readings = product(*(facts.families(word) for word in words))
    return any(len(set(reading)) == len(words) for reading in readings)


def legal_lists(words, facts):
    lists = (chosen for size in range(len(words) + 1) for chosen in combinations(words, size))
    return [chosen for chosen in lists if is_legal(chosen, facts)]


def solved(words, facts):
    lexicon = Lexicon.assemble(facts, own=words)
    return solve_wordgame(
        LETTERS, lexicon, rules="plain", min_length=3, allow=["repeats"], forbid=["verb-forms"]
    )


def played(answer, guesses):
    found = []
    for guess in guesses:
        if answer.judge(guess, found).accepted:
            found.append(guess)
    return found


def check(guesses, facts):
    answer = solved(guesses, facts)
    most = max(map(len, legal_lists(guesses, facts)))
    assert len(answer.words) == answer.top_score() == most
    assert is_legal(answer.words, facts)
    assert sorted(answer.playable) == sorted(guesses)
    found = played(answer, guesses)
    assert len(found) == answer.score(found) == most
    assert is_legal(found, facts)


some_invented = st.sets(st.sampled_from(INVENTED), max_size=3)
invented_facts = st.builds(
    InventedFacts, st.dictionaries(st.sampled_from(INVENTED), some_invented), some_invented
)


@given(st.lists(st.sampled_from(INVENTED), unique=True), invented_facts)
def test_invented_verbs_in_any_order(guesses, facts):
    check(guesses, facts)


@given(st.sampled_from(TANGLED).flatmap(lambda words: st.lists(st.sampled_from(words), unique=True)))
def test_english_verbs_in_any_order(guesses):
    check(guesses, builtin_facts())


@given(st.permutations(INVENTED), invented_facts)
def test_order_never_costs_points_where_longer_forms_score_more(guesses, facts):
    lexicon = Lexicon.assemble(facts, own=INVENTED)
    answer = solve_wordgame("abcdefg", lexicon, rules="bee", allow=["no-centre"], forbid=["verb-forms"])
    best = max(sum(map(answer.points_for, words)) for words in legal_lists(INVENTED, facts))
    assert answer.score(played(answer, guesses)) == answer.top_score() == best


def test_an_offensive_base_is_not_named():
    facts = InventedFacts({"aaaa": {"shit"}, "cccc": {"shit"}}, set())
    assert (
        solved(["aaaa", "cccc"], facts).why("cccc").reason
        == "cccc is the same verb as aaaa, already listed" + ONE_FORM
    )


def test_every_verb_that_is_also_a_form_of_another_counts_for_itself():
    facts, everyday = builtin_facts(), Lexicon.builtin("everyday")

    def is_verb_form(word):
        return any(each.form.is_verb for each in facts.bases(word))

    verbs = {each.base for word in everyday for each in facts.bases(word) if each.form.is_verb}
    assert [verb for verb in sorted(verbs) if is_verb_form(verb) and not facts.stands_alone(verb)] == []
