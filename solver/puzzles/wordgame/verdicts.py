"""What each rule of the Word Game says about a word, and why."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from solver.lexicon import Level, Lexicon
from solver.lexicon.forms import Form
from solver.prose import listed
from solver.puzzles.wordgame.families import Matching, Word, maximum_matching
from solver.puzzles.wordgame.rules import Puzzle, Rule, letters_spelt, spelt

Objection = str | None  # why a word is out, to follow the word in a sentence; None if it may stay

ONE_FORM = ": a verb counts once, in whichever form you write it"

_S_FORMS = (Form.PLURAL, Form.THIRD_PERSON)


@dataclass(frozen=True)
class Verdict:
    """Whether a word counts, and a sentence that says why.

    `rule` is the rule that refused the word, if one did, and `rival` the word that counts in its place.
    """

    word: Word
    accepted: bool
    short_reason: str
    rule: Rule | None = None
    rival: Word = ""

    @property
    def reason(self) -> str:
        """The reason, and the rule too where that may come as a surprise."""
        return self.short_reason + ONE_FORM if self.rule is Rule.VERB_FORMS else self.short_reason


# It names no word: the point of the filter is that the word stays off the screen.
HIDDEN = Verdict("", False, "that word is hidden by the filter for offensive words")


@dataclass(frozen=True)
class RuleChecker:
    """Applies one puzzle's rules, with what a lexicon knows about words."""

    puzzle: Puzzle
    lexicon: Lexicon

    def struck_by(self, rule: Rule, words: Sequence[Word]) -> list[Verdict]:
        """The words of an A-to-Z list that a rule strikes out."""
        if rule is Rule.VERB_FORMS:
            return self._second_forms(words)
        if rule is Rule.D_OR_S:
            return self._answers_with_d_or_s(words)
        objection = _OBJECTIONS[rule]
        return [_refused(word, why, rule) for word in words if (why := objection(self, word))]

    def why_not_candidate(self, word: Word) -> Verdict:
        """Why a word was not even a candidate: the letters, a rule, or else the word list."""
        if self.hides(word):
            return HIDDEN
        if why := self._short_of_letters(word):
            return _refused(word, why, Rule.REPEATS)
        # Rules come first: a larger word list would not help a word that breaks one.
        for rule in self.puzzle.rules.in_order():
            if rule in _OBJECTIONS and (why := _OBJECTIONS[rule](self, word)):
                return _refused(word, why, rule)
        return _refused(word, self._unlisted(word))

    def why_unmatched(self, word: Word, matching: Matching, *, found: bool = False) -> Verdict:
        """Why a form of a verb does not count: its family has a word that was `found`, or is listed."""
        family, rival = matching.rival(word)
        nameless = family == word or self.hides(family)
        if found:
            why = "is a verb for which" if nameless else f"is a form of {family}, and"
            why += f" you already have {rival}"
        elif family == rival:
            why = f"is a form of {rival}, already listed"
        elif nameless:
            why = f"is the same verb as {rival}, already listed"
        else:
            why = f"is a form of {family}, like {rival}, already listed"
        return _refused(word, why, Rule.VERB_FORMS, rival)

    def hides(self, word: Word) -> bool:
        """Whether the filter keeps a word off the screen."""
        return self.lexicon.is_filtered and self.lexicon.facts.is_offensive(word) and word not in self.lexicon

    def _short_of_letters(self, word: Word) -> Objection:
        letters = self.puzzle.letters
        for letter in word:
            needed, given = word.count(letter), letters.count(letter)
            if not given:
                return f"needs the letter {letter}, {letters.upper()} has none"
            if needed > given and Rule.REPEATS in self.puzzle.rules.forbids:
                return f"needs {spelt(needed)} {letter}'s, {letters.upper()} has {spelt(given)}"
        return None

    def _too_short(self, word: Word) -> Objection:
        least = self.puzzle.rules.min_length
        return f"has {letters_spelt(len(word))}, and needs {spelt(least)}" if len(word) < least else None

    def _no_centre(self, word: Word) -> Objection:
        centre = self.puzzle.centre
        return f"does not use the centre letter, {centre.upper()}" if centre not in word else None

    def _source_word(self, word: Word) -> Objection:
        return "is the source word itself" if word == self.puzzle.letters else None

    def _proper_noun(self, word: Word) -> Objection:
        facts, level = self.lexicon.facts, self.lexicon.level
        # No built-in word is only a proper noun, and knowing that saves the page a download.
        built_in = level is not None and facts.level(word, up_to=level) is not None
        vouched_for = built_in or self.lexicon.is_added(word)
        return "is a proper noun" if not vouched_for and facts.is_proper_noun(word) else None

    def _slang(self, word: Word) -> Objection:
        # Adding a word by name overrules our labels.
        return "is slang" if self.lexicon.facts.is_slang(word) and not self.lexicon.is_added(word) else None

    def _short_plural(self, word: Word) -> Objection:
        if len(word) != self.puzzle.rules.min_length or not word.endswith("s"):
            return None
        # "does" stays: it is doe + s, but also do + es.
        if set(self._bases(word, _S_FORMS)) == {word[:-1]}:
            return f"reaches {letters_spelt(len(word))} only by adding s"
        return None

    def _s_ending(self, word: Word) -> Objection:
        # The base must be shorter: "crises" ends in s, but none was added to "crisis".
        if word.endswith("s") and any(len(base) < len(word) for base in self._bases(word, _S_FORMS)):
            return "is a plural or verb form that ends in an added s"
        return None

    def _answers_with_d_or_s(self, words: Sequence[Word]) -> list[Verdict]:
        answers: set[Word] = set()
        struck = []
        for word in words:  # A to Z, so bake is settled before baked
            stem, ending = word[:-1], word[-1]
            if ending in "ds" and stem in answers and stem in self._bases(word, tuple(Form)):
                struck.append(
                    _refused(word, f"only adds {ending} to {stem}, also an answer", Rule.D_OR_S, stem)
                )
            else:
                answers.add(word)
        return struck

    def _second_forms(self, words: Sequence[Word]) -> list[Verdict]:
        matching = maximum_matching(words, self.lexicon.facts)
        matched = matching.words
        return [self.why_unmatched(word, matching) for word in words if word not in matched]

    def _bases(self, word: Word, forms: Sequence[Form]) -> list[Word]:
        """The words of which this is one of those forms. A word in its own right, like news, has none."""
        facts = self.lexicon.facts
        if facts.stands_alone(word):
            return []
        return [inflection.base for inflection in facts.bases(word) if inflection.form in forms]

    def _unlisted(self, word: Word) -> str:
        if self.lexicon.is_banned(word):
            return "is one of the words that you banned"
        if self.lexicon.level is None:
            return "is not in your word list"
        facts = self.lexicon.facts
        if (level := facts.level(word)) is not None:
            larger = [str(each) for each in Level if each >= level]
            return f"is only in the {listed(larger)} word {'lists' if len(larger) > 1 else 'list'}"
        return "is a proper noun" if facts.is_proper_noun(word) else "is not in any of our word lists"


# The rules that look at one word at a time. The other two depend on what else is in the answer.
_OBJECTIONS: Mapping[Rule, Callable[[RuleChecker, Word], Objection]] = {
    Rule.TOO_SHORT: RuleChecker._too_short,
    Rule.NO_CENTRE: RuleChecker._no_centre,
    Rule.SOURCE_WORD: RuleChecker._source_word,
    Rule.PROPER_NOUNS: RuleChecker._proper_noun,
    Rule.SLANG: RuleChecker._slang,
    Rule.SHORT_PLURALS: RuleChecker._short_plural,
    Rule.S_ENDINGS: RuleChecker._s_ending,
}


def _refused(word: Word, why: str, rule: Rule | None = None, rival: Word = "") -> Verdict:
    return Verdict(word, False, f"{word} {why}", rule, rival)
