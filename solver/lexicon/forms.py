"""The forms that an English word can take, and how the regular ones are spelt."""

import re
from dataclasses import dataclass
from enum import Enum
from os.path import commonprefix

from solver.letters import VOWELS

# Verbs with two spellings, and the one that names the family. So axe and axed (from ax) are one verb.
MAIN_SPELLINGS = {
    "adz": "adze", "appall": "appal", "ax": "axe", "caddy": "caddie", "chaperon": "chaperone",
    "deprogramme": "deprogram", "distill": "distil", "enroll": "enrol",
    "enthrall": "enthral", "fulfill": "fulfil", "instal": "install", "instill": "instil",
    "lambast": "lambaste", "pickax": "pickaxe", "poleax": "poleaxe", "programme": "program",
    "reprogramme": "reprogram", "whirr": "whir", "whiz": "whizz",
}  # fmt: skip
_LINK = re.compile("([0-9]+)([a-z]*)([A-Z]+)")


class Form(Enum):
    """A kind of inflection. Its value is the letter that stands for it in the data files."""

    PLURAL = "S"
    THIRD_PERSON = "Z"
    PAST = "D"
    PAST_PARTICIPLE = "N"
    PRESENT_PARTICIPLE = "G"
    COMPARATIVE = "R"
    SUPERLATIVE = "T"
    PRESENT = "P"  # am, are, hast: a present tense that is neither the base nor the third person

    @property
    def is_verb(self) -> bool:
        return self not in (Form.PLURAL, Form.COMPARATIVE, Form.SUPERLATIVE)

    @property
    def description(self) -> str:
        """What fits in "the … of pose".

        >>> Form.PAST.description, Form.PAST_PARTICIPLE.description
        ('past tense', 'past participle')
        """
        return _DESCRIPTIONS.get(self, self.name.lower().replace("_", " "))


_DESCRIPTIONS = {
    Form.THIRD_PERSON: "third person singular",
    Form.PAST: "past tense",
    Form.PRESENT: "present tense",
}


@dataclass(frozen=True)
class Inflection:
    """One way to read a spelling: as this form of that base."""

    base: str
    form: Form


def encode(word: str, base: str, forms: list[Form]) -> str:
    """A link in the data files: how many letters to cut from the word, what to add, and the forms.

    >>> encode("tried", "try", [Form.PAST, Form.PAST_PARTICIPLE])
    '3yDN'
    """
    shared = len(commonprefix([word, base]))  # noqa: RUF071 - letters are meant, not paths
    return f"{len(word) - shared}{base[shared:]}{''.join(form.value for form in forms)}"


def decode(word: str, links: str) -> tuple[Inflection, ...]:
    """The inflections in any number of encoded links.

    >>> [(each.base, each.form.name) for each in decode("leaves", "3fS 1Z")]
    [('leaf', 'PLURAL'), ('leave', 'THIRD_PERSON')]
    """
    return tuple(
        Inflection(word[: len(word) - int(cut)] + added, Form(letter))
        for cut, added, letters in _LINK.findall(links)
        for letter in letters
    )


def decode_bases(word: str, links: str) -> list[str]:
    """The bases alone, which is much quicker."""
    return [word[: len(word) - int(cut)] + added for cut, added, _ in _LINK.findall(links)]


def with_s(base: str) -> list[str]:
    """The regular spellings of a plural or third person.

    >>> with_s("cat"), with_s("fox"), with_s("try"), with_s("hero")
    (['cats'], ['foxes'], ['tries'], ['heros', 'heroes'])
    """
    if base.endswith(("s", "x", "z", "ch", "sh")):
        return [base + "es"]
    if _ends_in_consonant_and_y(base):
        return [base[:-1] + "ies"]
    return [base + "s", base + "es"] if base.endswith("o") else [base + "s"]


def with_ending(base: str, ending: str) -> list[str]:
    """The regular spellings with ed, ing, er or est. Spelling hides stress, so a long word may get two.

    >>> with_ending("blog", "ed"), with_ending("bake", "ing"), with_ending("travel", "ed")
    (['blogged'], ['baking'], ['travelled', 'traveled'])
    """
    if ending == "ing" and base.endswith(("ee", "oe", "ye")):
        return [base + ending]
    if ending == "ing" and base.endswith("ie"):
        return [base[:-2] + "ying"]
    if base.endswith("e"):
        return [base[:-1] + ending]
    if ending != "ing" and _ends_in_consonant_and_y(base):
        return [base[:-1] + "i" + ending]
    if _may_double(base):
        doubled = base + base[-1] + ending
        return [doubled] if VOWELS.isdisjoint(base[:-2]) else [doubled, base + ending]
    return [base + ending]


def _ends_in_consonant_and_y(base: str) -> bool:
    return base.endswith("y") and base[-2:-1] not in VOWELS


def _may_double(base: str) -> bool:
    """Whether the word ends in a lone vowel and a consonant that can be doubled."""
    lone_vowel = base[-2:-1] in VOWELS and (base[-3:-2] not in VOWELS or base[-4:-2] == "qu")
    return lone_vowel and base[-1] not in "aeiouhwxy"
