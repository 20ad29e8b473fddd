"""The Scrambled Scrabble lesson: a greedy choice, and why nothing beats it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from solver.explain.slides import Slide, shown_variables
from solver.explain.tracer import Mark, Step, Trace, trace
from solver.letters import scale_named, word_value
from solver.prose import counted, listed
from solver.puzzles.scrambled import simple
from solver.puzzles.scrambled.solve import (
    CANNOT,
    CONSONANT,
    GAP,
    VOWEL,
    Kind,
    Scrambled,
    Shape,
    best_word,
    fill,
    misfits,
    shapes_that_fit,
    shortage,
    split_bank,
)

_SIMPLE = (simple.best_value, simple.patterns_that_fit, simple.fill)
_PRODUCT = (best_word, shapes_that_fit, split_bank, fill)
TRACED = (*_SIMPLE, *_PRODUCT)
GAPS_STEPPED = 8

_PATTERN, _BANK, _FILL, _PROOF, _ANSWER = (
    "The pattern",
    "The bank",
    "Fill the gaps",
    "Why it is best",
    "Answer",
)
# The variables to show at each step.
_SIMPLE_SHOWN = {
    "start": "target bank",
    "shape": "pattern",
    "sort": "patterns bank",
    "split": "vowels consonants",
    "enough": "pattern vowels consonants",
    "place": "word",
    "value": "word best",
    "best": "best",
}
_PRODUCT_SHOWN = {
    "start": "target bank",
    "shape": "pair wrong",
    "sort": "bank best_first",
    "split": "piles",
    "enough": "shape lack",
    "place": "kind word",
    "value": "word worth",
    "cannot": "target worth",
    "best": "worth",
}
_WATCHED = {"place", *" ".join([*_SIMPLE_SHOWN.values(), *_PRODUCT_SHOWN.values()]).split()}


@dataclass(frozen=True)
class Scene:
    """The target, and the bank's letters wherever they now stand."""

    word: str  # the target, with any gaps filled so far
    bank: str  # until it is split
    piles: Mapping[Kind, str] | None = None  # before any letter is taken
    shape: Shape = ()
    focus: tuple[int, ...] = ()  # the places to look at
    wrong: tuple[int, ...] = ()  # the places where it fails
    challenge: int | None = None  # a place whose letter is being compared with the best one left
    value: int | None = None
    verdict: str = ""


def has_simple_version(answer: Scrambled) -> bool:
    """The simple version knows only the exercise's own rules."""
    return answer.scale == "alphabet" and not answer.y_vowel


def trace_scrambled(answer: Scrambled) -> Trace[str | None]:
    run = partial(best_word, answer.target, answer.bank, scale_named(answer.scale), answer.y_vowel)
    return trace(run, _PRODUCT, watch=_WATCHED, caps={"place": GAPS_STEPPED})


def trace_simple(answer: Scrambled) -> Trace[int]:
    run = partial(simple.best_value, answer.target, answer.bank)
    return trace(run, _SIMPLE, watch=_WATCHED, caps={"place": GAPS_STEPPED})


def scrambled_lesson(answer: Scrambled, product: bool = False) -> list[Slide[Scene]]:
    """The slides for a puzzle. They follow simple.py, or with `product` the real solver."""
    product = product or not has_simple_version(answer)
    steps = trace_scrambled(answer).steps if product else trace_simple(answer).steps
    return list(_Narrator(answer, _PRODUCT_SHOWN if product else _SIMPLE_SHOWN).slides(steps))


class _Narrator:
    """Follows a trace, keeping the picture up to date and finding a sentence for each step.

    The two versions have the same steps, and differ only in the variables that they have to show.
    """

    def __init__(self, answer: Scrambled, shown: Mapping[Mark, str]) -> None:
        self._answer = answer
        self._shown = shown
        self._values = scale_named(answer.scale)
        self._piles = split_bank(answer.bank, self._values, answer.y_vowel)
        self._gaps = [place for place, letter in enumerate(answer.target) if letter == GAP]
        self._board = Scene(answer.target, answer.bank)
        self._shapes: list[Shape] = []
        self._filled: dict[str, Scene] = {}

    def slides(self, steps: Sequence[Step]) -> Iterator[Slide[Scene]]:
        for step in steps:
            # Once the fixed letters have clashed, the bank is beside the point.
            if not (self._answer.clash and step.mark in {"sort", "split"}):
                yield from getattr(self, f"_on_{step.mark}")(step)

    def _variables(self, step: Step) -> dict[str, str]:
        return shown_variables(step, *self._shown[step.mark].split())

    def _on_start(self, step: Step) -> Iterator[Slide[Scene]]:
        task = f"Fill {counted(len(self._gaps), 'gap')} from the bank so that vowels and consonants alternate"
        caption = f"{task}, and make the word worth as much as it can be."
        if not self._gaps:
            caption = (
                "The target has no gaps, so all that matters is whether its vowels and consonants alternate."
            )
        yield Slide(_PATTERN, step, caption, self._board, self._variables(step))

    def _on_shape(self, step: Step) -> Iterator[Slide[Scene]]:
        target, pair = (
            self._answer.target,
            (VOWEL, CONSONANT) if step.counts["shape"] == 1 else (CONSONANT, VOWEL),
        )
        shape = (pair * len(target))[: len(target)]
        wrong = tuple(misfits(target, shape, self._answer.y_vowel))
        if wrong:
            letter, place = self._answer.target[wrong[0]].upper(), wrong[0]
            outcome = f"fails: place {place + 1} would need a {shape[place]}, but {letter} is fixed there."
        else:
            self._shapes.append(shape)
            fixed = len(self._gaps) < len(shape)
            outcome = f"fits: {'every fixed letter agrees' if fixed else 'no fixed letter is in the way'}."
        question = "Must the word start with a vowel or a consonant? Could it be either, or neither?"
        yield Slide(
            _PATTERN,
            step,
            f"The pattern that starts with a {shape[0]} {outcome}",
            replace(self._board, shape=shape, wrong=wrong),
            self._variables(step),
            question if shape[0] == VOWEL else "",
        )

    def _on_sort(self, step: Step) -> Iterator[Slide[Scene]]:
        only = len(self._shapes) == 1
        bank = "".join(step.variables.get("best_first", step["bank"]))
        self._board = replace(self._board, bank=bank, shape=self._shapes[0] if only else ())
        settled = "The fixed letters have forced the pattern" if only else "Both patterns are possible"
        caption = f"{settled}, so turn to the bank and line it up with the most valuable letter first."
        yield Slide(
            _BANK,
            step,
            caption,
            self._board,
            self._variables(step),
            "Which letters of the bank would you use first?",
        )

    def _on_split(self, step: Step) -> Iterator[Slide[Scene]]:
        piles = self._piles
        self._board = replace(self._board, piles=piles)
        sizes = listed(counted(len(pile), kind) if pile else f"no {kind}s" for kind, pile in piles.items())
        caption = f"A vowel and a consonant never compete for a gap, so the bank splits in two: {sizes}."
        yield Slide(_BANK, step, caption, self._board, self._variables(step))

    def _on_enough(self, step: Step) -> Iterator[Slide[Scene]]:
        shape = self._shapes[step.counts["enough"] - 1]
        lack = shortage(self._answer.target, shape, self._piles)
        self._board = replace(self._board, word=self._answer.target, shape=shape)
        needed = Counter(shape[place] for place in self._gaps)
        which = f"Starting with a {shape[0]}, the target" if len(self._shapes) > 1 else "The target"
        needs = listed(counted(needed[kind], kind) for kind in (VOWEL, CONSONANT) if needed[kind])
        caption = (
            f"{which} {lack}." if lack else f"{which} needs {needs or 'nothing'}, and the bank has enough."
        )
        yield Slide(
            _FILL,
            step,
            caption,
            replace(self._board, wrong=self._unfillable()),
            self._variables(step),
            "Does the bank have enough vowels and enough consonants?" if step.counts["enough"] == 1 else "",
        )

    def _unfillable(self) -> tuple[int, ...]:
        """The gaps that come after their pile has run out."""
        piles = self._board.piles or {}
        return tuple(sorted(place for kind in piles for place in self._gaps_for(kind)[len(piles[kind]) :]))

    def _gaps_for(self, kind: Kind) -> list[int]:
        return [place for place in self._gaps if self._board.shape[place] == kind]

    def _on_place(self, step: Step) -> Iterator[Slide[Scene]]:
        place, word = step["place"], "".join(step["word"])
        kind = self._board.shape[place]
        yield Slide(
            _FILL,
            step,
            f"Place {place + 1} needs a {kind}, so be greedy and take the best one left: "
            f"{self._named(word[place])}.",
            replace(self._board, word=word, focus=(place,)),
            {"place": f"{place}  # from 0"} | self._variables(step),
            f"Which letter should go in place {place + 1}?" if step.counts["place"] <= 2 else "",
        )

    def _on_value(self, step: Step) -> Iterator[Slide[Scene]]:
        word = step["word"]
        value = word_value(word, self._values)
        self._filled[word] = replace(self._board, word=word, value=value)
        fixed = word_value(self._answer.target.replace(GAP, ""), self._values)
        skipped = len(self._gaps) - GAPS_STEPPED
        yield Slide(
            _FILL,
            step,
            f"The fixed letters are worth {fixed:,} and the placed ones {value - fixed:,}, "
            f"which makes {value:,}.",
            self._filled[word],
            self._variables(step),
            "What is the whole word worth?" if skipped <= 0 else "",
            f"Capped: {counted(skipped, 'more gap')} filled in the same way, unseen." if skipped > 0 else "",
        )

    def _on_cannot(self, step: Step) -> Iterator[Slide[Scene]]:
        answer = self._answer
        board = replace(self._board, wrong=answer.clash or self._unfillable(), verdict=CANNOT)
        reason = (
            answer.reason if len(self._shapes) < 2 else "The bank runs short whichever way the word starts."
        )
        yield Slide(_ANSWER, step, f"{CANNOT} {reason}", board, self._variables(step))

    def _on_best(self, step: Step) -> Iterator[Slide[Scene]]:
        word, value = self._answer.word, self._answer.value
        if word is None:  # the simple version has one `return` for both endings
            yield from self._on_cannot(step)
            return
        self._board = self._filled[word]
        variables = self._variables(step)
        if len(self._filled) > 1:
            vowel_first, consonant_first = (scene.value for scene in self._filled.values())
            scores = f"A vowel first makes {vowel_first:,} and a consonant first makes {consonant_first:,}"
            choice = "either will do" if vowel_first == consonant_first else "keep the better"
            yield Slide(_FILL, step, f"{scores}, so {choice}.", self._board, variables)
        for number, (caption, board) in enumerate(self._swaps()):
            question = "" if number else "Could any swap make the word worth more?"
            yield Slide(_PROOF, step, caption, board, variables, question)
        caption = f"No swap can gain anything, so the greedy word is a best one, and the answer is {value}."
        yield Slide(_ANSWER, step, caption, replace(self._board, verdict=f"Best value {value}"), variables)

    def _swaps(self) -> Iterator[tuple[str, Scene]]:
        """The most promising swap of each sort, and why it gains nothing."""
        board = self._board
        for kind, pile in (board.piles or {}).items():
            gaps = self._gaps_for(kind)
            if not gaps:
                continue
            if len(pile) == len(gaps):
                caption = f"Every {kind} in the bank is already in the word, so there is none to swap in."
                yield caption, replace(board, focus=tuple(gaps))
                continue
            weakest, spare = board.word[gaps[-1]], pile[len(gaps)]
            loss = self._values[weakest] - self._values[spare]
            yield (
                f"Even the best {kind} left, {self._named(spare)}, cannot beat the weakest one placed, "
                f"{self._named(weakest)}: that swap {f'loses {loss}' if loss else 'gains nothing'}.",
                replace(board, focus=(gaps[-1],), challenge=gaps[-1]),
            )
        if len(alike := max(map(self._gaps_for, (VOWEL, CONSONANT)), key=len)) > 1:
            first, second = (board.word[place].upper() for place in alike[:2])
            yield (
                f"Swapping {first} and {second} inside the word changes nothing, "
                "because a letter is worth the same wherever it stands.",
                replace(board, focus=tuple(alike[:2])),
            )

    def _named(self, letter: str) -> str:
        return f"{letter.upper()} ({self._values[letter]})"
