"""The Word Game's rules and rule sets, and a puzzle as it is set: letters under rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from solver.errors import InputError
from solver.letters import read_letters
from solver.prose import listed

MAX_LETTERS = 50


class Rule(StrEnum):
    """Each rule is named for the words that it forbids. They are applied in this order."""

    TOO_SHORT = "too-short"
    REPEATS = "repeats"
    NO_CENTRE = "no-centre"
    SOURCE_WORD = "source-word"
    PROPER_NOUNS = "proper-nouns"
    SLANG = "slang"
    SHORT_PLURALS = "short-plurals"
    S_ENDINGS = "s-endings"
    D_OR_S = "d-or-s"
    VERB_FORMS = "verb-forms"


# The length rule has a number in place of a switch.
SWITCHES = tuple(rule for rule in Rule if rule is not Rule.TOO_SHORT)


_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelt(number: int) -> str:
    """A small number as a word.

    >>> spelt(4), spelt(12)
    ('four', '12')
    """
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def letters_spelt(number: int) -> str:
    """So many letters, in words."""
    return f"{spelt(number)} {'letter' if number == 1 else 'letters'}"


class Scoring(Enum):
    """What a player tries to make as large as possible."""

    WORDS = auto()
    POINTS = auto()
    LONGEST = auto()


@dataclass(frozen=True)
class RuleSet:
    """One way to play: which rules are on, and how words score."""

    name: str
    summary: str
    forbids: frozenset[Rule]
    min_length: int = 4
    scoring: Scoring = Scoring.WORDS
    tiles: int | None = None  # how many letters a puzzle has, where that is fixed
    centre_place: int = 1  # which letter is the centre when one is needed and none is named

    def in_order(self) -> list[Rule]:
        """The rules that strike words out, in order. (The search itself finds no word that repeats.)"""
        return [rule for rule in Rule if rule in self.forbids and rule is not Rule.REPEATS]

    def points_for_length(self, length: int) -> int:
        """What the longest word scores, where that wins: double if it uses every tile."""
        return 2 * length if length == self.tiles else length

    def heading(self, rule: Rule) -> str:
        """A rule in a few words, for a switch, a caption or the words that it struck out."""
        return _HEADINGS[rule].format(length=letters_spelt(self.min_length)).capitalize()


_HEADINGS = {
    Rule.TOO_SHORT: "{length} or more",
    Rule.REPEATS: "each letter only as often as given",
    Rule.NO_CENTRE: "the centre letter in every word",
    Rule.SOURCE_WORD: "the source word does not count",
    Rule.PROPER_NOUNS: "no proper nouns",
    Rule.SLANG: "no slang",
    Rule.SHORT_PLURALS: "no reaching {length} by adding s",
    Rule.S_ENDINGS: "no plural or verb with an added s",
    Rule.D_OR_S: "no adding d or s to another answer",
    Rule.VERB_FORMS: "one form of each verb",
}
_PLAIN = frozenset({Rule.TOO_SHORT, Rule.REPEATS})
_NEWSPAPER = _PLAIN | {Rule.SHORT_PLURALS, Rule.PROPER_NOUNS, Rule.SLANG}

RULE_SETS: Mapping[str, RuleSet] = {
    rules.name: rules
    for rules in (
        RuleSet(
            "classic",
            "Make words of four letters or more, with one form of each verb. No proper nouns, no slang, "
            "and no word that reaches four letters only by adding s.",
            _NEWSPAPER | {Rule.VERB_FORMS},
        ),
        RuleSet(
            "syndicated",
            "Make words of four letters or more, other than the source word. No proper nouns, no slang, and "
            "no form made by adding d or s to another answer, or s to three letters.",
            _NEWSPAPER | {Rule.D_OR_S, Rule.SOURCE_WORD},
        ),
        RuleSet(
            "target",
            "From nine letters, make words of four or more that use the centre letter. No plural or verb "
            "form that ends in an added s, no proper nouns and no slang.",
            _PLAIN | {Rule.NO_CENTRE, Rule.S_ENDINGS, Rule.PROPER_NOUNS, Rule.SLANG},
            tiles=9,
            centre_place=5,  # the middle of a three-by-three grid, read row by row
        ),
        RuleSet(
            "bee",
            "From seven letters, which may repeat, make words of four or more that use the centre letter. "
            "Four letters score 1, longer words 1 a letter, and all seven letters 7 more.",
            frozenset({Rule.TOO_SHORT, Rule.NO_CENTRE}),
            scoring=Scoring.POINTS,
            tiles=7,
        ),
        RuleSet(
            "countdown",
            "From nine letters, make a word of any length. The longest wins: it scores a point a letter, "
            "or 18 for all nine.",
            _PLAIN,
            min_length=1,
            scoring=Scoring.LONGEST,
            tiles=9,
        ),
        RuleSet("plain", "Make words of four letters or more. There is no other rule.", _PLAIN),
    )
}


@dataclass(frozen=True)
class Puzzle:
    """Letters and the rules in force for them."""

    letters: str
    rules: RuleSet
    centre: str = ""
    centre_assumed: bool = False
    with_names: bool = False  # the built-in lists hold no proper nouns, so allowing them has to add them

    @property
    def notice(self) -> str:
        """What was assumed on the user's behalf, if anything."""
        if not self.centre_assumed:
            return ""
        return (
            f"No centre letter was chosen, so {self.centre.upper()} (letter {self.centre_place}) is assumed."
        )

    @property
    def centre_place(self) -> int:
        """Which of the letters is the centre, counting from 1; 0 if none is."""
        if not self.centre:
            return 0
        usual = self.rules.centre_place
        return (
            usual if self.letters[usual - 1 : usual] == self.centre else self.letters.index(self.centre) + 1
        )


def read_puzzle(
    letters: str,
    *,
    rules: str = "classic",
    centre: str | None = None,
    min_length: int | None = None,
    allow: Iterable[str] = (),
    forbid: Iterable[str] = (),
) -> Puzzle:
    """The puzzle that typed letters and options describe, or an InputError that names the one at fault.

    Naming a centre letter switches the centre rule on, whatever the rule set.

    >>> read_puzzle("Jailhouse ", rules="target").notice
    'No centre letter was chosen, so H (letter 5) is assumed.'
    """
    rule_set = rule_set_named(rules)
    tiles = _read_tiles(letters, rule_set)
    allowed, forbidden = read_switches(allow, "allow"), read_switches(forbid, "forbid")
    if both := sorted(allowed & forbidden):
        raise InputError(f"{listed(both)} cannot be both allowed and forbidden.", "forbid")
    centre = _read_centre(centre or "", tiles)
    if centre:
        forbidden |= {Rule.NO_CENTRE}
    if min_length is not None:
        if not 1 <= min_length <= MAX_LETTERS:
            message = f"The least length must be from 1 to {MAX_LETTERS}, not {min_length}."
            raise InputError(message, "min-length")
        rule_set = replace(rule_set, min_length=min_length)
    rule_set = replace(rule_set, forbids=(rule_set.forbids | forbidden) - allowed)
    puzzle = Puzzle(tiles, rule_set, with_names=Rule.PROPER_NOUNS in allowed)
    if Rule.NO_CENTRE not in rule_set.forbids:
        return puzzle
    return replace(puzzle, centre=centre or tiles[rule_set.centre_place - 1], centre_assumed=not centre)


def rule_set_named(name: str) -> RuleSet:
    """The rule set that an option or form field names."""
    try:
        return RULE_SETS[name.strip().lower()]
    except KeyError:
        choices = listed(RULE_SETS, "or")
        raise InputError(f"There are no rules called “{name}”. Choose {choices}.", "rules") from None


def read_switches(names: Iterable[str], field: str) -> frozenset[Rule]:
    """The rules that an option or form field names, singly or with commas between them."""
    text = names if isinstance(names, str) else ",".join(names)
    wanted = text.lower().replace(",", " ").split()
    for name in wanted:
        if name not in SWITCHES:
            raise InputError(f"There is no rule called “{name}”. Choose {listed(SWITCHES, 'or')}.", field)
    return frozenset(map(Rule, wanted))


def _read_tiles(typed: str, rules: RuleSet) -> str:
    letters = read_letters(typed, "letters", limit=MAX_LETTERS)
    if not letters:
        raise InputError("Type the letters to make words from, such as MANLIER.", "letters")
    reusable = Rule.REPEATS not in rules.forbids
    tiles = "".join(dict.fromkeys(letters)) if reusable else letters
    if rules.tiles not in (None, len(tiles)):
        needed = f"{rules.tiles} different letters" if reusable else f"{rules.tiles} letters"
        raise InputError(
            f"The {rules.name} rules take {needed}; {letters.upper()} has {len(tiles)}.", "letters"
        )
    return tiles


def _read_centre(typed: str, tiles: str) -> str:
    centre = read_letters(typed, "centre", called="centre letter")
    if len(centre) > 1:
        raise InputError(f"The centre is one letter, not {len(centre)}.", "centre")
    if centre not in tiles:
        raise InputError(f"The centre letter, {centre.upper()}, is not in {tiles.upper()}.", "centre")
    return centre
