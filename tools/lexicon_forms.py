"""Links each inflected word to its bases.

AGID offers every inflection that some word list happens to hold, so it has "posed" under "pos" and
"hoped" under "hop". Here each link gets a rank by the evidence for it, and a spelling keeps only its
best-ranked links.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from enum import IntEnum
from typing import NamedTuple

from solver.lexicon.forms import Form, with_ending, with_s
from solver.lexicon.levels import Level

Levels = Mapping[str, Level]
Lemmas = Mapping[str, Set[str]]  # part of speech -> WordNet's lower-case headwords
Links = dict[str, dict[str, list[Form]]]  # word -> base -> forms

AGID_COLUMNS = {
    "N": [Form.PLURAL],
    "V": [Form.PAST, Form.PAST_PARTICIPLE, Form.PRESENT_PARTICIPLE, Form.THIRD_PERSON],
    "A": [Form.COMPARATIVE, Form.SUPERLATIVE],
}
ENDINGS = {
    Form.PAST: "ed",
    Form.PAST_PARTICIPLE: "ed",
    Form.PRESENT_PARTICIPLE: "ing",
    Form.COMPARATIVE: "er",
    Form.SUPERLATIVE: "est",
}


class Rank(IntEnum):
    ATTESTED = 0  # AGID's first choice, for a base that WordNet has in that part of speech
    LIKELY = 1  # AGID's first choice, for a base that WordNet lacks
    VARIANT = 2  # a later choice of AGID's, or a base that WordNet lacks and that is rarer than its form
    BY_RULE = 3  # not in AGID, but the lexicon has the regular forms


class Link(NamedTuple):
    word: str
    base: str
    form: Form
    rank: Rank


def link_forms(agid: str, levels: Levels, lemmas: Lemmas, corrections: str) -> Links:
    """The bases of every inflected word of the lexicon, the commonest base first."""
    added, removed = _read_corrections(corrections)
    headwords = set().union(*lemmas.values())
    offers: dict[str, list[Link]] = defaultdict(list)
    for link in [*_agid_links(agid, levels, lemmas), *_regular_links(levels, lemmas, headwords)]:
        if _is_believable(link, levels, headwords) and (link.word, link.base) not in removed:
            offers[link.word].append(link)
    kept = [link for rivals in offers.values() for link in _best(rivals, levels)]
    kept += [link for link in added if link.word in levels]
    links: Links = defaultdict(dict)
    forms = list(Form)
    for word, base, form, _ in sorted(kept, key=lambda k: (levels[k.base], k.base, forms.index(k.form))):
        if form not in links[word].setdefault(base, []):
            links[word][base].append(form)
    return dict(links)


def _is_believable(link: Link, levels: Levels, headwords: Set[str]) -> bool:
    word, base, form, rank = link
    if word not in levels or base not in levels or word == base or len(base) < 2 or len(word) < 3:
        return False
    if word.endswith("ss"):
        return False  # princess is no plural of princes
    if base not in headwords and base.endswith("s") and base[:-1] in levels:
        return False  # fines is itself an inflection, so finessed is not from it
    is_regular = word in _regular_spellings(base, form)
    if not is_regular and base + "e" in levels and word in _regular_spellings(base + "e", form):
        return False  # shined belongs to shine, not shin
    if word in headwords and rank is not Rank.ATTESTED:
        # A word in its own right needs better evidence: greed is not from gree, nor comma from common.
        return levels[base] <= levels[word] and (is_regular or form is not Form.PLURAL)
    return True


def _regular_spellings(base: str, form: Form) -> list[str]:
    return with_ending(base, ENDINGS[form]) if form in ENDINGS else with_s(base)


def _best(rivals: list[Link], levels: Levels) -> list[Link]:
    """The links to those bases that have the best rank. A base keeps all its forms: noun and verb."""
    best = min(link.rank for link in rivals)
    bases = {link.base for link in rivals if link.rank == best}
    # An obscure base gives way to a familiar one: crosses is not from cros.
    bases = {base for base in bases if levels[base] <= Level.COMMON} or bases
    return [link for link in rivals if link.base in bases and (link.rank < Rank.BY_RULE or link.rank == best)]


def _agid_links(agid: str, levels: Levels, lemmas: Lemmas) -> Iterator[Link]:
    rows = [line.split(",") for line in agid.splitlines()]
    verb_pasts = {row[2].split("/")[0] for row in rows if row[1] == "V" and row[0] in lemmas["verb"]}
    for base, part, *cells in rows:
        if len(cells) != len(AGID_COLUMNS[part]):
            continue  # be, wit and the modal verbs, which the corrections cover
        choices = [(cells[0] if cell == "<>" else cell).split("/") for cell in cells]
        is_complete = all(any(word in levels for word in words) for words in choices)
        if part == "A":
            attested = base in lemmas["adjective"] or base in lemmas["adverb"]
            believable = is_complete and (attested or base.endswith("y"))
        elif part == "V":
            attested = base in lemmas["verb"]
            believable = attested or choices[0][0] not in verb_pasts
        else:
            attested, believable = base in lemmas["noun"], True
        if believable:
            first = Rank.ATTESTED if attested else Rank.LIKELY
            for form, words in zip(AGID_COLUMNS[part], choices, strict=True):
                for word in words:
                    is_usual = word == words[0] or (form is Form.PLURAL and word in with_s(base))
                    is_remote = not attested and levels.get(base, Level.FULL) > levels.get(word, Level.FULL)
                    yield Link(word, base, form, first if is_usual and not is_remote else Rank.VARIANT)


def _regular_links(levels: Levels, lemmas: Lemmas, headwords: Set[str]) -> Iterator[Link]:
    """Regular forms, for words newer than AGID. A verb needs all three of its forms in the lexicon."""
    for base in levels:
        if len(base) < 3:
            continue
        with_an_s = [word for word in with_s(base) if word in levels and word not in headwords]
        past, ing, er, est = (
            [word for word in with_ending(base, ending) if word in levels]
            for ending in ("ed", "ing", "er", "est")
        )
        found: dict[Form, list[str]] = {}
        if base in lemmas["verb"] or (with_an_s and past and ing):
            found = dict(zip(AGID_COLUMNS["V"], [past, past, ing, with_an_s], strict=True))
        if base in lemmas["noun"] or not found:
            found[Form.PLURAL] = with_an_s
        if er and est and (base.endswith("y") or base in lemmas["adjective"]):
            found |= {Form.COMPARATIVE: er, Form.SUPERLATIVE: est}
        yield from (Link(word, base, form, Rank.BY_RULE) for form, words in found.items() for word in words)


def _read_corrections(text: str) -> tuple[list[Link], set[tuple[str, str]]]:
    """Lines of `word base FORMS` add links; lines of `word base -` remove them."""
    rows = [row for line in text.splitlines() if (row := line.partition("#")[0].split())]
    added = [
        Link(word, base, Form(letter), Rank.ATTESTED)
        for word, base, letters in rows
        for letter in letters.strip("-")
    ]
    return added, {(word, base) for word, base, _ in rows}
