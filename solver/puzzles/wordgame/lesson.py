"""The Word Game lesson: the same words found three ways, thinned by the rules, and then raced for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from solver.cache import Cache
from solver.explain.slides import Slide, even_sample, short_repr
from solver.explain.tracer import Step, Trace, listing_of, trace
from solver.lexicon import Lexicon
from solver.lexicon.index import WordIndex
from solver.prose import counted
from solver.puzzles.wordgame.race import SIZES, Race, amount, orders
from solver.puzzles.wordgame.rules import Puzzle, Rule, Scoring
from solver.puzzles.wordgame.simple import by_counting, by_permutations
from solver.puzzles.wordgame.solve import WordGameAnswer, solve_puzzle
from solver.puzzles.wordgame.three_ways import (
    CountingScene,
    IndexScene,
    PermutationScene,
    counting_slides,
    index_slides,
    permutation_slides,
    sample_words_for,
    words_repr,
)

TRACED = (by_permutations, by_counting, WordIndex.makeable, solve_puzzle)

_RULES, _RACE, _ANSWER = "Rules", "Race", "Answer"
_SCENE_CHARACTERS = 350  # characters, for the words of one picture
_FINAL_SCENE_CHARACTERS = 660
_STRUCK_SHOWN = 10


@dataclass(frozen=True)
class WordsScene:
    """Words in play, or a sample of them."""

    words: Sequence[str]
    count: int  # how many are left in all
    struck: frozenset[str] = frozenset()  # by this step
    rules: Sequence[tuple[str, int | None]] = ()  # each rule, and how many it struck out once it has


@dataclass(frozen=True)
class RaceScene:
    """A race that is run when its slide is shown."""

    race: Race
    growth: bool


Scene: TypeAlias = PermutationScene | CountingScene | IndexScene | WordsScene | RaceScene


def trace_wordgame(puzzle: Puzzle, lexicon: Lexicon) -> Trace[WordGameAnswer]:
    return trace(lambda: solve_puzzle(puzzle, lexicon), [solve_puzzle], watch=["words", "rule", "struck"])


def wordgame_lesson(puzzle: Puzzle, lexicon: Lexicon, cache: Cache | None = None) -> list[Slide[Scene]]:
    """The slides for a puzzle, from its letters to its answer."""

    def hides(text: str) -> bool:
        """Whether a string of letters is, or has within it, a word that the filter keeps off the screen."""
        if text in lexicon:
            return not lexicon.may_ask(text)
        parts = (text[start:end] for start in range(len(text)) for end in range(start + 3, len(text) + 1))
        return not all(map(lexicon.may_ask, parts))

    given, least = puzzle.letters, puzzle.rules.min_length
    rearranged = (given, "".join(sorted(given)), "".join(sorted(given, reverse=True)))
    letters = next((each for each in rearranged if not hides(each)), given)
    race = Race(letters, lexicon, least, cache=cache or Cache())
    sample_words = sample_words_for(letters, lexicon)
    ways: list[Slide[Scene]] = [
        *permutation_slides(race, hides),
        *counting_slides(letters, sample_words, len(lexicon)),
        *index_slides(letters, sample_words),
    ]
    if Rule.REPEATS not in puzzle.rules.forbids:
        ways[0] = replace(
            ways[0], note="The three ways use each letter once. Repeats come in with the rules."
        )
    traced = trace_wordgame(puzzle, lexicon)
    assert traced.result is not None
    *rules, done = traced.steps
    return [
        *ways,
        *_rule_slides(rules, puzzle, lexicon),
        *_race_slides(race),
        _answer_slide(done, traced.result, lexicon),
    ]


def _sample(words: Sequence[str], room: int, lexicon: Lexicon) -> list[str]:
    """As many of the words that may be shown as fit in so many characters, a gap after each included."""
    words = list(filter(lexicon.may_ask, words))
    size = sum(map(len, words)) + 2 * len(words)
    return even_sample(words, len(words) * room // size) if size > room else list(words)


def _rule_slides(steps: Sequence[Step], puzzle: Puzzle, lexicon: Lexicon) -> Iterator[Slide[WordsScene]]:
    first, *strikes = steps
    # The words that each rule strikes out are sampled separately, so that every rule has some on screen.
    most = min(_STRUCK_SHOWN, 3 * _STRUCK_SHOWN // max(1, sum(bool(step["struck"]) for step in strikes)))
    struck_samples = [
        _sample([verdict.word for verdict in step["struck"]], 6 * most, lexicon) for step in strikes
    ]
    room = _SCENE_CHARACTERS - sum(len(word) + 2 for words in struck_samples for word in words)
    sample = sorted(
        [*_sample(steps[-1]["words"], room, lexicon), *(word for words in struck_samples for word in words)]
    )
    tally: dict[str, int | None] = {puzzle.rules.heading(step["rule"]): None for step in strikes}

    def slide(
        step: Step, caption: str, variables: Mapping[str, str], struck: Sequence[str] = ()
    ) -> Slide[WordsScene]:
        left = len(step["words"])
        scene = WordsScene(tuple(sample), left, frozenset(struck), tuple(tally.items()))
        is_sample = len(sample) < left + len(step.variables.get("struck", ()))
        note = f"Capped: a sample of {counted(len(sample), 'word')} is shown." if is_sample else ""
        return Slide(_RULES, step, caption, scene, {**variables, "len(words)": short_repr(left)}, note=note)

    found = counted(len(first["words"]), "word")
    caption = (
        f"Asked about the whole list, the index gives {found} of any length; now each rule has its turn."
    )
    yield slide(first, caption, {"words": words_repr(first["words"], lexicon)})
    for step, shown in zip(strikes, struck_samples, strict=True):
        rule, struck, heading = step["rule"], step["struck"], puzzle.rules.heading(step["rule"])
        tally[heading] = len(struck)
        if struck:
            examples = [
                each for each in struck if all(map(lexicon.may_ask, re.findall("[a-z]+", each.reason)))
            ]
            example = max(examples, key=lambda each: (each.word in shown, len(each.word)), default=None)
            caption = f"“{heading}” strikes out {counted(len(struck), 'word')}"
            caption += f": {example.reason}." if example else "."
        elif rule is Rule.PROPER_NOUNS and lexicon.level is not None:
            caption = f"“{heading}” strikes out nothing, because the word list has none."
        else:
            caption = f"“{heading}” strikes out nothing for these letters."
        variables = {"rule": f"Rule.{rule.name}", "len(struck)": short_repr(len(struck))}
        question = f"The next rule is “{heading}”. Which words will it strike out?" if struck else ""
        yield replace(slide(step, caption, variables, shown), question=question)
        sample = [word for word in sample if word not in shown]


def _race_slides(race: Race) -> Iterator[Slide[RaceScene]]:
    words = len(race.lexicon)
    yield Slide(
        _RACE,
        Step(listing_of(by_counting), "try"),
        f"Now the three ways race on all {counted(words, 'word')} of the list, timed on this very device.",
        RaceScene(race, growth=False),
        {"len(letters)": short_repr(len(race.letters)), "len(words)": short_repr(words)},
        "Three ways, the whole word list: which will be quickest, and which slowest?",
    )
    least = min(race.min_length, SIZES[0])
    yield Slide(
        _RACE,
        Step(listing_of(by_permutations), "try"),
        f"With more letters, counting does the same work and the index little more, but the orders grow from "
        f"{amount(orders(SIZES[0], least))} to {amount(orders(SIZES[-1], least))}.",
        RaceScene(race, growth=True),
        {"len(letters)": f"{SIZES[0]} … {SIZES[-1]}", "len(words)": short_repr(words)},
        f"How long would each way take on {SIZES[-1]} letters?",
    )


def _answer_slide(done: Step, answer: WordGameAnswer, lexicon: Lexicon) -> Slide[WordsScene]:
    rules, words = answer.puzzle.rules, answer.words
    score = ""
    if rules.scoring is Scoring.POINTS:
        score = f", worth {counted(answer.points, 'point')}"
    elif rules.scoring is Scoring.LONGEST and words:
        score = f", and the longest has {counted(len(answer.longest[0]), 'letter')}"
    sample = _sample(words, _FINAL_SCENE_CHARACTERS, lexicon)
    return Slide(
        _ANSWER,
        done,
        f"Whichever way finds them, the answer under the {rules.name} rules is "
        f"{counted(len(words), 'word')}{score}.",
        WordsScene(sample, len(words)),
        {"words": words_repr(done["words"], lexicon), "len(words)": short_repr(len(words))},
        note=f"Capped: a sample of {len(sample)} is shown. Solve lists them all."
        if sample != list(words)
        else "",
    )
