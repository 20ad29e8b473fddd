"""Reading a clue: the terms to look up, and the form that its answer should have."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import takewhile

from solver.letters import fold
from solver.lexicon.facts import Facts
from solver.lexicon.forms import Form
from solver.lexicon.levels import Level

# The words that end a clue's opening phrase.
_LINKS = """about after against around as at before between by during for from in into like near of on that to
    under when where which who whose with without"""
_FILLERS = """a an and are be been briefly but can do eg etc had has have he her his informally is it its kind
    many may maybe me might more most my not often one ones or perhaps say she slangily so some someone
    something sort the their them they this type up us was we were what you your"""
STOP_WORDS = frozenset(f"{_LINKS} {_FILLERS}".split())
_LONGEST_PHRASE = 3  # words
MOST_TERMS = 16
_ABBREVIATED = re.compile(r"\b(?!eg|mrs?\.|dr\.|st\.|mt\.)[a-z]{2,5}\.|\babbr|for short|in brief|briefly")
_SAME_ENDING = {Form.THIRD_PERSON: Form.PLURAL, Form.PAST_PARTICIPLE: Form.PAST}


@dataclass(frozen=True)
class Clue:
    """What a clue gives to go on."""

    terms: tuple[str, ...]  # its words that carry meaning, and its phrases, in their base forms
    own_words: frozenset[str]  # a setter never uses the answer in its clue
    forms: frozenset[Form]  # "Went off" wants a past tense, and "Bathroom powders" a plural
    has_name: bool  # "Actress Hathaway"
    is_abbreviated: bool  # "Doctors' org."


def read_clue(text: str, facts: Facts, phrases: Container[str]) -> Clue:
    """`phrases` has the grid letters of each phrase that is worth looking up whole.

    >>> clue = read_clue("Wore away, as rocks", Facts(), {"wearaway"})
    >>> clue.terms, clue.forms
    (('wear', 'away', 'rock', 'wear away'), frozenset({<Form.PAST: 'D'>}))
    """
    plain = re.sub(r"(?<=\b[a-z])\.(?=[a-z]\b)", "", fold(text))  # U.S.A. is one word
    words = re.findall("[a-z]+", re.sub(r"'[a-z]{1,2}\b", "", plain))
    meant = [word for word in words if word not in STOP_WORDS and len(word) > 1] or words
    terms = [base for word in meant for base in _lookups(word, facts)]
    terms += (phrase for phrase in _runs(words, facts) if phrase.replace(" ", "") in phrases)
    return Clue(
        terms=tuple(dict.fromkeys(terms))[:MOST_TERMS],
        own_words=frozenset([*words, *terms, "".join(words)]),
        forms=_wanted_forms(plain, facts),
        has_name=bool(re.search(r" \W?[A-Z][a-z]", text)),
        is_abbreviated=bool(_ABBREVIATED.search(plain)),
    )


def forms_of(word: str, facts: Facts) -> set[Form]:
    """The forms that a spelling has, not telling apart those that are spelt alike."""
    if facts.level(word, up_to=Level.STANDARD) is None:
        return set()
    return {_SAME_ENDING.get(each.form, each.form) for each in facts.bases(word)} - {Form.PRESENT}


def _lookups(word: str, facts: Facts) -> list[str]:
    """A word's base, after the word itself if it has a meaning of its own: “building”, but not “built”."""
    if not forms_of(word, facts):
        return [word]
    base = facts.bases(word)[0].base
    return [word, base] if facts.stands_alone(word) else [base]


def _runs(words: list[str], facts: Facts) -> Iterator[str]:
    """Each few words in a row, and what they may be forms of."""
    for size in range(2, _LONGEST_PHRASE + 1):
        for start in range(len(words) - size + 1):
            yield from base_phrases(words[start : start + size], facts)


def base_phrases(words: list[str], facts: Facts) -> list[str]:
    """What some words may be a form of: themselves, or the same with the first or the last in its base form.

    >>> base_phrases(["hot", "dogs"], Facts())
    ['hot dogs', 'hot dog']
    """
    readings = [
        words,
        [_lookups(words[0], facts)[-1], *words[1:]],
        [*words[:-1], _lookups(words[-1], facts)[-1]],
    ]
    return list(dict.fromkeys(map(" ".join, readings)))


def _wanted_forms(clue: str, facts: Facts) -> frozenset[Form]:
    """A clue can stand in for its answer in a sentence, so its main word has the answer's form.

    That word is a verb that opens the clue, or else the noun that ends its opening phrase.
    """
    first, *rest = re.findall("[a-z']+", re.split("[,:;(]", clue)[0]) or [""]
    opening = [first, *takewhile(lambda word: word not in _LINKS.split(), rest)]
    forms = forms_of(first, facts) | forms_of(opening[-1], facts) & {Form.PLURAL}
    if "and" in opening or first in ("some", "they"):
        forms.add(Form.PLURAL)
    if first in ("more", "less"):
        forms = {Form.COMPARATIVE}
    if first in ("most", "least"):
        forms = {Form.SUPERLATIVE}
    return frozenset(forms)
