"""The Word Game: every word that some letters make, less those that the rules strike out."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from solver.errors import InputError
from solver.letters import read_letters
from solver.lexicon import Level, Lexicon
from solver.prose import counted
from solver.puzzles.wordgame.families import Matching, Word
from solver.puzzles.wordgame.rules import MAX_LETTERS, Puzzle, Rule, Scoring, read_puzzle
from solver.puzzles.wordgame.verdicts import RuleChecker, Verdict

PANGRAM_BONUS = 7


def solve_wordgame(
    letters: str,
    lexicon: Lexicon,
    *,
    rules: str = "classic",
    centre: str | None = None,
    min_length: int | None = None,
    allow: Iterable[str] = (),
    forbid: Iterable[str] = (),
) -> "WordGameAnswer":
    """The most words that can be listed from up to 50 letters, and why each other word is left out.

    `rules` is classic, syndicated, target, bee, countdown or plain. `allow` and `forbid` switch single
    rules off and on, by the name of what they forbid, such as "slang". Bad input raises InputError.

    >>> answer = solve_wordgame("deposit", Lexicon.from_words(["pose", "posed", "tops", "ides", "top"]))
    >>> answer.words
    ('ides', 'pose')
    >>> answer.why("posed").reason
    'posed is a form of pose, already listed: a verb counts once, in whichever form you write it'
    """
    puzzle = read_puzzle(
        letters, rules=rules, centre=centre, min_length=min_length, allow=allow, forbid=forbid
    )
    return solve_puzzle(puzzle, lexicon)


def solve_puzzle(puzzle: Puzzle, lexicon: Lexicon) -> "WordGameAnswer":
    """Start from every word that the letters make, and let each rule in turn strike some out."""
    checker = RuleChecker(puzzle, lexicon)
    words = candidates(checker)  # step: candidates
    left_out: list[Verdict] = []
    for rule in puzzle.rules.in_order():
        struck = checker.struck_by(rule, words)
        out = {verdict.word for verdict in struck}
        words = [word for word in words if word not in out]
        left_out += struck  # step: strike
    return WordGameAnswer(puzzle, tuple(words), tuple(left_out), checker)  # step: done


def candidates(checker: RuleChecker) -> list[Word]:
    """Every word of any length that the puzzle's letters make, A to Z."""
    puzzle, lexicon = checker.puzzle, checker.lexicon

    def made_from(source: Lexicon) -> list[Word]:
        if Rule.REPEATS in puzzle.rules.forbids:
            return source.search(rack=puzzle.letters)
        return source.search(only=puzzle.letters)

    words = made_from(lexicon)
    if puzzle.with_names and lexicon.level is not None:
        names = made_from(
            Lexicon.from_words(filter(set(puzzle.letters).issuperset, lexicon.facts.proper_nouns()))
        )
        shown = (name for name in names if not (checker.hides(name) or lexicon.is_banned(name)))
        return sorted({*words, *shown})
    return words


def has_words(puzzle: Puzzle, lexicon: Lexicon) -> bool:
    return bool(solve_puzzle(puzzle, lexicon).words)


def length_points(length: int) -> int:
    """What a word of some length is worth in the Spelling Bee, before any bonus."""
    return 1 if length <= 4 else length


@dataclass(frozen=True)
class WordGameAnswer:
    """A solved puzzle. `words` is A to Z; `left_out` is rule by rule, and A to Z within a rule."""

    puzzle: Puzzle
    words: tuple[Word, ...]
    left_out: tuple[Verdict, ...]
    _checker: RuleChecker = field(repr=False, compare=False)

    @cached_property
    def other_forms(self) -> Mapping[Word, tuple[Word, ...]]:
        """For each listed verb that has any, the forms that a player could write in its place."""
        forms: dict[Word, tuple[Word, ...]] = {}
        for verdict in self.left_out:
            if verdict.rule is Rule.VERB_FORMS:
                forms[verdict.rival] = (*forms.get(verdict.rival, ()), verdict.word)
        return forms

    @cached_property
    def playable(self) -> tuple[Word, ...]:
        """Every word that would be accepted as a first guess, A to Z: the list and its other forms."""
        return tuple(sorted([*self.words, *(form for forms in self.other_forms.values() for form in forms)]))

    @cached_property
    def longest(self) -> tuple[Word, ...]:
        """The longest words that can be played, which are what wins Countdown."""
        length = max(map(len, self.playable), default=0)
        return tuple(word for word in self.playable if len(word) == length)

    @cached_property
    def pangrams(self) -> tuple[Word, ...]:
        """The listed words that use every one of the letters."""
        return tuple(filter(self._is_pangram, self.words))

    @property
    def points(self) -> int:
        """What the listed words are worth together in the Spelling Bee."""
        return sum(map(self.points_for, self.words))

    def points_for(self, word: Word) -> int:
        """What a word is worth in the Spelling Bee."""
        return length_points(len(word)) + (PANGRAM_BONUS if self._is_pangram(word) else 0)

    def why(self, word: str) -> Verdict:
        """Whether any typed word at all is in the list, and why."""
        word = _read_word(word, "why")
        if word in self._struck:
            return self._struck[word]
        if word in self.words:
            return self._accepted(word)
        return self._checker.why_not_candidate(word)

    def judge(self, guess: str, found: Collection[Word] = ()) -> Verdict:
        """Whether a player who has `found` some words may add a typed guess to them, and why.

        Any form of a verb will do, and no accepted guess ever lowers the most that the player can reach.
        """
        word = _read_word(guess, "guess")
        if word in found:
            return Verdict(word, False, f"you already have {word}", rival=word)
        if word not in self.playable:
            return self.why(word)
        if Rule.VERB_FORMS in self.puzzle.rules.forbids:
            matching = self._matched(found)
            # Where length scores, a longer form may take the place of a shorter one.
            if not matching.add(word) and self.score([*found, word]) == self.score(found):
                return self._checker.why_unmatched(word, matching, found=True)
        return self._accepted(word)

    def score(self, found: Iterable[Word]) -> int:
        """What some playable words score: their number, their points, or the points of the longest."""
        rules = self.puzzle.rules
        words = set(found)
        if rules.scoring is Scoring.LONGEST:
            return rules.points_for_length(max(map(len, words), default=0))
        if Rule.VERB_FORMS in rules.forbids:
            words = self._matched(words).words
        return sum(map(self.points_for, words)) if rules.scoring is Scoring.POINTS else len(words)

    def top_score(self, *, level: str = "full") -> int:
        """The most that can be scored with only the words of a built-in level, such as "common"."""
        limit, lexicon = Level.named(str(level)), self._checker.lexicon
        return self.score(word for word in self.playable if lexicon.commonness(word) <= limit)

    @cached_property
    def _struck(self) -> Mapping[Word, Verdict]:
        return {verdict.word: verdict for verdict in self.left_out}

    def _is_pangram(self, word: Word) -> bool:
        letters = self.puzzle.letters
        if Rule.REPEATS in self.puzzle.rules.forbids:
            return len(word) == len(letters)
        return set(word) >= set(letters)

    def _matched(self, words: Iterable[Word]) -> Matching:
        """As many of the words as can count together, the most valuable first."""
        matching = Matching(self._checker.lexicon.facts)
        for word in sorted(words, key=lambda word: (-self.points_for(word), word)):
            matching.add(word)
        return matching

    def _accepted(self, word: Word) -> Verdict:
        if self.puzzle.rules.scoring is Scoring.POINTS:
            return Verdict(word, True, f"{word} counts, for {counted(self.points_for(word), 'point')}")
        return Verdict(word, True, f"{word} counts")


def _read_word(typed: str, field: str) -> Word:
    word = read_letters(typed, field, called="word" if field == "why" else field, limit=MAX_LETTERS)
    if not word:
        raise InputError("Type a word.", field)
    return word
