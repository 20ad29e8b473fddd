"""The rule sets, the switches and the reasons, on the built-in words."""

import pytest

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import STARTER_FILES, Facts, builtin_facts, read_packaged
from solver.puzzles.wordgame.rules import MAX_LETTERS, RULE_SETS, Rule
from solver.puzzles.wordgame.solve import solve_wordgame
from solver.puzzles.wordgame.verdicts import HIDDEN, ONE_FORM

STANDARD = Lexicon.builtin()
ALL_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def solve(letters, **options):
    return solve_wordgame(letters, STANDARD, **options)


def listed(words, **options):
    """Which of these words are listed when they are the whole lexicon and the letters are no obstacle."""
    lexicon = Lexicon.from_words(words.split())
    return " ".join(solve_wordgame(ALL_LETTERS, lexicon, **{"allow": ["repeats"], **options}).words)


def test_deposit_under_the_classic_rules():
    answer = solve("deposit")
    assert {"pose", "ides", "deposit", "poets"} <= set(answer.words)
    assert not {"posed", "poses", "dies", "tops", "pets"} & set(answer.words)
    assert answer.other_forms["pose"] == ("posed",)
    assert list(answer.words) == sorted(answer.words)


def test_manlier_has_the_69_words_that_the_newspaper_asks_for():
    assert len(solve("manlier").words) >= 69


@pytest.mark.parametrize("typed", ["Manlier ", "M A N L I E R", "m,a,n,l,i,e,r", "mànlier", "ma\u0300nlier"])
def test_letters_as_people_type_them(typed):
    assert solve(typed) == solve("manlier")


def test_letters_are_counted():
    assert "nana" not in solve("ban", rules="plain").words
    assert "abound" not in solve("banana", rules="plain").words


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("run ran", "run"),
        ("ran running runs", "ran"),
        ("see saw", "saw see"),
        ("see saw seen sawed", "saw see"),
        ("pose poses posed posing", "pose"),
        ("posed posing poses", "posed"),
        ("rise rose risen", "rise rose"),
        ("leave left leaves leaving", "leave leaves left"),
        ("find found founded finds", "find found"),
        ("found founded", "found founded"),  # the past of find, then a form of to found
        ("lay laid lain", "lain lay"),
        ("lie lay laid lain", "lay lie"),
        ("wind wound wounded winding", "wind wound"),
        ("bear bore borne boring", "bear bore"),
        ("even evening evened", "even evening"),
        ("edit edits", "edit"),
        ("poet poets", "poet poets"),
        ("tall taller tallest", "tall taller tallest"),
        ("sense senses", "sense"),
        ("axe axed axing", "axe"),
        ("program programming", "program"),
        ("enrol enrolled", "enrol"),
    ],
)
def test_one_form_of_each_verb(words, expected):
    assert listed(words, min_length=3) == expected


def test_four_letters_by_an_added_s():
    assert listed("bats dies pies lens this news alms alas does") == "alas alms does lens news this"


def test_the_added_s_rule_follows_the_least_length():
    assert listed("cats poets", min_length=5) == ""
    assert listed("cats poets", min_length=3) == "cats poets"


def test_syndicated():
    words = "bake baked bakes baking pries died boar board bats"
    assert listed(words, rules="syndicated") == "bake baking boar board died pries"


def test_the_source_word_counts_only_where_the_rules_say():
    assert "deposit" in solve("deposit").words
    answer = solve("deposit", rules="syndicated")
    assert answer.why("deposit").reason == "deposit is the source word itself"
    assert "topside" in answer.words


def test_target():
    answer = solve("readdress", rules="target", centre="D")
    assert {"readdress", "dress", "dared", "dare"} <= set(answer.words)
    assert answer.why("dresses").rule is Rule.REPEATS
    assert answer.why("reads").rule is Rule.S_ENDINGS
    assert answer.why("sear").reason == "sear does not use the centre letter, D"
    assert answer.pangrams == ("readdress",)
    assert not answer.puzzle.notice


def test_an_added_s_is_any_that_the_base_lacks():
    words = "boxes flies leaves crises news dress"
    assert listed(words, rules="plain", forbid=["s-endings"]) == "crises dress news"


def test_bee():
    lexicon = Lexicon.from_words(["allowance", "acne", "clean", "allele", "canal", "eel", "lemon"])
    answer = solve_wordgame("eaclnow", lexicon, rules="bee", centre="e")
    assert answer.words == ("acne", "allele", "allowance", "clean")
    assert answer.pangrams == ("allowance",)
    assert answer.points == answer.top_score() == 1 + 6 + 16 + 5
    assert answer.why("acne").reason == "acne counts, for 1 point"
    assert solve_wordgame("allowance", lexicon, rules="bee", centre="e").words == answer.words


def test_countdown():
    answer = solve("dwnluaivt", rules="countdown")
    assert "walnut" in answer.longest
    assert answer.top_score() == 6
    assert {"a", "it"} <= set(answer.words)


def test_a_missing_centre_is_assumed_and_announced():
    assert solve("jailhouse", rules="target").puzzle.notice.endswith("H (letter 5) is assumed.")
    assert solve("eaclnow", rules="bee").puzzle.notice.endswith("E (letter 1) is assumed.")


def test_a_centre_switches_its_rule_on_under_any_rule_set():
    assert solve("deposit", centre="t").words
    assert all("t" in word for word in solve("deposit", centre="t").words)


@pytest.mark.parametrize(
    ("letters", "rules", "rule", "word"),
    [
        ("deposit", "classic", "short-plurals", "pets"),
        ("deposit", "classic", "verb-forms", "posed"),
        ("deposit", "classic", "repeats", "potted"),
        ("manlier", "classic", "proper-nouns", "marie"),
        ("wagonna", "classic", "slang", "gonna"),
        ("deposit", "syndicated", "d-or-s", "posed"),
        ("deposit", "syndicated", "source-word", "deposit"),
        ("jailhouse", "target", "no-centre", "sail"),
        ("jailhouse", "target", "s-endings", "hails"),
    ],
)
def test_each_rule_switches_by_itself(letters, rules, rule, word):
    usual, lenient = solve(letters, rules=rules), solve(letters, rules=rules, allow=[rule])
    assert not usual.why(word).accepted
    assert usual.why(word).rule == rule
    assert lenient.judge(word).accepted
    assert lenient.puzzle.rules.forbids == usual.puzzle.rules.forbids - {rule}


def test_plain_with_every_classic_rule_switched_on_is_classic():
    switches = "short-plurals, verb-forms, proper-nouns, slang"
    assert solve("basted", rules="plain", forbid=[switches]).words == solve("basted").words


@pytest.mark.parametrize(
    ("letters", "word", "reason"),
    [
        ("basted", "bats", "bats reaches four letters only by adding s"),
        ("deposit", "Posed ", "posed is a form of pose, already listed" + ONE_FORM),
        ("rodents", "rode", "rode counts"),
        ("spitted", "spitted", "spitted is a form of spit, already listed" + ONE_FORM),
        ("undried", "dried", "dried counts"),
        ("crieds", "cries", "cries is a form of cry, like cried, already listed" + ONE_FORM),
        ("manlier", "reel", "reel needs two e's, MANLIER has one"),
        ("manlier", "lazy", "lazy needs the letter z, MANLIER has none"),
        ("manlier", "man", "man has three letters, and needs four"),
        ("manlier", "marie", "marie is a proper noun"),
        ("wagonna", "gonna", "gonna is slang"),
        ("manlier", "airn", "airn is only in the full word list"),
        ("manlier", "mnlr", "mnlr is not in any of our word lists"),
    ],
)
def test_every_verdict_has_a_reason(letters, word, reason):
    assert solve(letters).why(word).reason == reason


def test_a_rarer_word_names_the_lists_that_have_it():
    answer = solve_wordgame("manlier", Lexicon.builtin("everyday"))
    assert answer.why("marline").reason == "marline is only in the standard and full word lists"


def test_forms_and_labels_apply_to_a_users_own_list():
    own = ["spain", "pains", "pain", "zzzz", "snipa", "naps"]
    lexicon = Lexicon.assemble(builtin_facts(), own=own)
    answer = solve_wordgame("spain", lexicon)
    assert answer.words == ("pain", "snipa")
    assert answer.why("spain").reason == "spain is a proper noun"
    assert answer.why("span").reason == "span is not in your word list"
    assert "spain" in solve_wordgame("spain", lexicon, rules="plain").words


def test_a_banned_word_says_so():
    answer = solve_wordgame("manlier", Lexicon.assemble(builtin_facts(), banned=["mail"]))
    assert answer.why("mail").reason == "mail is one of the words that you banned"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_word_that_the_letters_make_is_listed_or_has_a_reason(rules):
    letters = "adeinrs" if rules == "bee" else "breadings"
    answer = solve(letters, rules=rules)
    made = STANDARD.makeable(letters) if rules != "bee" else filter(set(letters).issuperset, STANDARD)
    assert sorted([*answer.words, *(verdict.word for verdict in answer.left_out)]) == list(made)
    assert all(answer.why(word).accepted for word in answer.words)
    assert all(answer.why(verdict.word) == verdict for verdict in answer.left_out)


def test_no_offensive_word_shows_in_any_list_or_reason():
    answer = solve(ALL_LETTERS + "aeiost", allow=["proper-nouns"], min_length=3, forbid=["d-or-s"])
    reasons = " ".join(verdict.reason for verdict in answer.left_out).replace(",", "")
    assert len(answer.words) > 10_000
    assert not builtin_facts().offensive_words & {*answer.playable, *reasons.split()}


def test_asking_about_an_offensive_word_does_not_repeat_it():
    for letters in ("hints", "manlier"):
        assert solve(letters).why("shit") == solve(letters).judge("shit") == HIDDEN
    assert "shit" in solve_wordgame("hints", Lexicon.builtin(unfiltered=True), rules="plain").words


def test_innocent_words_are_not_hidden():
    assert all(word in solve(word).words for word in ("brick", "class", "analysis"))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_first_answer_reads_only_the_starter_files(rules):
    facts = Facts(lambda name: read_packaged(name) if name in STARTER_FILES else pytest.fail(name))
    letters = "adeinrs" if rules == "bee" else "breadings"
    answer = solve_wordgame(letters, Lexicon.assemble(facts, Level.STANDARD), rules=rules)
    assert 0 < answer.top_score(level="common") <= answer.top_score()


def test_a_player_may_write_any_form_but_only_one():
    answer = solve("deposit")
    assert answer.judge("Posed", ["tide"]).accepted
    assert (
        answer.judge("posed", ["pose"]).reason
        == "posed is a form of pose, and you already have pose" + ONE_FORM
    )
    assert (
        answer.judge("pose", ["posed"]).reason == "pose is a verb for which you already have posed" + ONE_FORM
    )
    assert answer.judge("pose", ["pose"]).reason == "you already have pose"
    assert answer.judge("tops").rule is Rule.SHORT_PLURALS


def test_syndicated_refuses_baked_even_before_bake_is_found():
    assert solve("bakedin", rules="syndicated").judge("baked").rule is Rule.D_OR_S


def test_the_top_score_from_common_words():
    common = solve_wordgame("deposit", Lexicon.builtin("common"))
    assert solve("deposit").top_score(level="common") == len(common.words) < solve("deposit").top_score()


@pytest.mark.parametrize(
    ("letters", "options", "field", "message"),
    [
        ("", {}, "letters", "Type the letters"),
        ("man1ier", {}, "letters", "character 4"),
        ("a" * (MAX_LETTERS + 1), {}, "letters", "limit for the letters is 50"),
        ("manlier", {"rules": "scrabble"}, "rules", "no rules called “scrabble”"),
        ("manlier", {"rules": "target"}, "letters", "take 9 letters; MANLIER has 7"),
        ("banana", {"rules": "bee"}, "letters", "take 7 different letters; BANANA has 3"),
        ("manlier", {"centre": "z"}, "centre", "Z, is not in MANLIER"),
        ("manlier", {"centre": "ma"}, "centre", "one letter"),
        ("manlier", {"min_length": 0}, "min-length", "from 1 to 50"),
        ("manlier", {"allow": ["plurals"]}, "allow", "no rule called “plurals”"),
        ("manlier", {"allow": ["slang"], "forbid": ["slang"]}, "forbid", "both"),
    ],
)
def test_bad_input_names_the_cause_and_the_field(letters, options, field, message):
    with pytest.raises(InputError, match=message) as raised:
        solve(letters, **options)
    assert raised.value.field == field


def test_target_bars_slang_and_proper_nouns():
    lexicon = Lexicon.from_words(["gonna", "marie", "organ"])
    answer = solve_wordgame("gonnamrie", lexicon, rules="target", centre="a")
    assert answer.words == ("organ",)
    assert [verdict.rule for verdict in answer.left_out] == [Rule.PROPER_NOUNS, Rule.SLANG]


def test_countdown_scores_double_for_all_nine_letters_and_only_then():
    answer = solve("education", rules="countdown")
    assert (answer.score(["auction"]), answer.score(["auction", "cautioned"]), answer.top_score()) == (
        7,
        18,
        18,
    )


@pytest.mark.parametrize("rules", ["classic", "syndicated", "target"])
@pytest.mark.parametrize("word", ["gonna", "marie", "zzza"])
def test_a_word_added_by_name_is_neither_slang_nor_a_proper_noun(rules, word):
    lexicon = Lexicon.assemble(builtin_facts(), added=[word])
    assert word in solve_wordgame(word.ljust(9, "x"), lexicon, rules=rules, centre="a").words


@pytest.mark.parametrize(
    ("ask", "field", "called"),
    [
        (lambda: solve("deposit").why("po3"), "why", "character 3 of the word"),
        (lambda: solve("deposit").why("p" * 51), "why", "the limit for the word is"),
        (lambda: solve("deposit", centre="3"), "centre", "character 1 of the centre letter"),
    ],
)
def test_errors_call_a_field_by_a_plain_name(ask, field, called):
    with pytest.raises(InputError, match=called) as caught:
        ask()
    assert caught.value.field == field
