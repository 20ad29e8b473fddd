"""The Word Game lesson's first half: three ways to find the words in some letters."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise, zip_longest

from solver.explain.slides import Slide, even_sample, short_repr, shown_variables
from solver.explain.tracer import Step, listing_of, trace
from solver.lexicon import Lexicon
from solver.lexicon.index import Rack, WordIndex, WordSet
from solver.prose import counted, listed
from solver.puzzles.wordgame.race import Race, Way, amount, orders
from solver.puzzles.wordgame.rules import letters_spelt, spelt
from solver.puzzles.wordgame.simple import by_counting, by_permutations

PERMUTATIONS, COUNTING, INDEX = Way  # each has a chapter

_TRIES_STEPPED, _FINDS_STEPPED, _WORDS_STEPPED = 3, 2, 4
_MOST_ORDERS_TRACED = 3000
_MOST_ORDERS_RUN = 120_000  # eight letters
_SAMPLE_SIZE = 12


@dataclass(frozen=True)
class PermutationScene:
    """Way 1: one order of some of the letters, and the words found so far."""

    letters: str
    total: int
    tries: int = 0
    candidate: str = ""
    found: Sequence[str] = ()


@dataclass(frozen=True)
class CountingScene:
    """Way 2: one word's letters counted against those that there are."""

    have: Mapping[str, int]
    words: Sequence[str]
    checked: int = 0
    word: str = ""
    missing: str = ""
    found: Sequence[str] = ()


@dataclass(frozen=True)
class IndexScene:
    """Way 3: sets of words as rows of bits. Bit n stands for `words[n]`."""

    letters: str
    words: Sequence[str]
    rows: Sequence[tuple[str, str, WordSet]]  # an operator, a label and a set
    letters_asked: str = ""  # the letters that this step asks about
    survivors: WordSet = 0


def permutation_slides(race: Race, hides: Callable[[str], bool]) -> Iterator[Slide[PermutationScene]]:
    """The first few tries and finds, then all the words. An order that `hides` objects to is not shown."""
    letters, lexicon, min_length, words = race.letters, race.lexicon, race.min_length, race.word_set
    total = orders(len(letters), min_length)
    traced = trace(
        lambda: by_permutations(letters, words, min_length),
        [by_permutations],
        watch=["length", "candidate", "found"],
        caps={"try": 30, "keep": 30},
        limit=_MOST_ORDERS_TRACED,
    )
    start, scene = traced.steps[0], PermutationScene(letters, total)
    task = (
        f"The obvious way to find words is to try every order of {spelt(min_length)} or more of the letters"
    )
    yield Slide(PERMUTATIONS, start, f"{task}, and look each one up.", scene, shown_variables(start, "found"))

    tries = finds = 0
    for step in traced.steps[1:]:
        if step.mark == "done" or hides(step["candidate"]):
            continue
        candidate, number = step["candidate"], step.counts["try"]
        shown, question, skipped = candidate.upper(), "", number - scene.tries - 1
        if step.mark == "try" and tries < _TRIES_STEPPED and candidate != scene.candidate:
            tries += 1
            outcome = "it is in the word list" if candidate in words else "it is not in the word list"
            caption = f"Try number {number:,} is {shown}: {outcome}."
        elif step.mark == "keep" and finds < _FINDS_STEPPED and candidate not in scene.found:
            finds += 1
            caption = f"Try number {number:,} is {shown}, which is a word, so it is kept."
            question = "How many tries will it take to hit a word?" if finds == 1 and skipped > 0 else ""
        else:
            continue
        scene = PermutationScene(letters, total, number, candidate, sorted(step["found"]))
        note = f"Skipped {counted(skipped, 'try', 'tries')}." if skipped > 0 else ""
        variables = shown_variables(step, "length", "candidate") | {
            "found": words_repr(step["found"], lexicon)
        }
        yield Slide(PERMUTATIONS, step, caption, scene, variables, question, note)

    if not total:
        found, note = traced.result or [], ""
        caption = (
            f"With only {letters_spelt(len(letters))} there is no such order, so there is nothing to try."
        )
    elif total <= _MOST_ORDERS_RUN:
        found = by_permutations(letters, words, min_length) if traced.result is None else traced.result
        caption = f"It takes {counted(total, 'try', 'tries')} to find {counted(len(found), 'word')}"
        caption += ", and each extra letter would multiply the work."
        note = f"Capped: the last {counted(total - scene.tries, 'try', 'tries')} ran unseen."
    else:
        found = lexicon.search(rack=letters, min_length=min_length)
        caption = f"It would take {amount(total)} tries to find the {counted(len(found), 'word')} this way."
        note = "Capped: that is too many to run here, so these words came from the index."
    yield Slide(
        PERMUTATIONS,
        Step(listing_of(by_permutations), "done"),
        caption,
        PermutationScene(letters, total, total, found=found),
        {"found": words_repr(set(found), lexicon), "len(found)": short_repr(len(found))},
        f"How many orders of {counted(len(letters), 'letter')} are there to try in all?",
        note if total > scene.tries else "",
    )


def words_repr(words: list[str] | set[str], lexicon: Lexicon) -> str:
    """A variable that holds words, less any that are kept out of lessons."""
    return short_repr(type(words)(filter(lexicon.may_ask, words)))


def sample_words_for(letters: str, lexicon: Lexicon) -> list[str]:
    """Up to twelve familiar words of one length: some that the letters make, and some near misses."""
    makeable = Counter(map(len, lexicon.search(rack=letters, max_length=8)))
    lengths = [4, 5, 3, 6, 7, 2, 8]

    def of_length(length: int, **conditions: str) -> list[str]:
        words = lexicon.search(min_length=length, max_length=length, pattern=None, **conditions)
        return list(filter(lexicon.may_ask, words))

    length = max(lengths, key=lambda each: (min(makeable[each], 3), bool(of_length(each))))
    chosen: list[str] = []

    def pick(words: Sequence[str], most: int) -> list[str]:
        picked: list[str] = []
        for level in lexicon.by_commonness([word for word in words if word not in chosen]):
            picked += even_sample(level, most - len(picked))
        chosen.extend(picked)
        return picked

    made = of_length(length, rack=letters)
    own_letters = of_length(length, only=letters)
    fits = pick(made, 4)
    too_many = pick(sorted({*own_letters} - {*made}), 3)
    one_absent = pick(
        sorted({*of_length(length, rack=f"{letters}?")} - {*own_letters}), _SAMPLE_SIZE - len(chosen)
    )
    others = pick(of_length(length), _SAMPLE_SIZE - len(chosen))
    return [word for word in chain(*zip_longest(one_absent, fits, too_many), others) if word]


def counting_slides(
    letters: str, sample_words: Sequence[str], everything: int
) -> Iterator[Slide[CountingScene]]:
    """The sample words checked one by one. `everything` is the size of the whole list."""
    watch = ["letters", "word", "found"]
    start, *steps, done = trace(lambda: by_counting(letters, sample_words), [by_counting], watch=watch).steps
    scene = CountingScene(Counter(letters), sample_words)
    caption = (
        "Turn the question round: go through the words, and ask of each whether there are enough letters."
    )
    yield Slide(
        COUNTING,
        start,
        caption,
        scene,
        shown_variables(start, "letters", "found"),
        "Could we find the words without trying any orders?",
    )
    for step in steps:
        number, word = step.counts["try"], step["word"]
        missing = Counter(word) - Counter(letters)
        if number > _WORDS_STEPPED:
            break
        scene = CountingScene(scene.have, sample_words, number, word, "".join(missing), step["found"])
        question = (
            f"Are there enough letters for {word.upper()}?" if step.mark == "try" and number > 1 else ""
        )
        if step.mark == "keep":
            caption = f"So {word.upper()} is kept, without a single order having been tried."
        elif missing:
            letter = next(iter(missing))
            needs, have = _copies(word.count(letter), letter), scene.have[letter]
            caption = f"{word.upper()} needs {needs} and we have {f'only {spelt(have)}' if have else 'none'}"
            caption += ", so it is out."
        else:
            caption = f"Every letter of {word.upper()} is there as often as it is needed: nothing is missing."
        variables = shown_variables(step, "word", "letters", "found")
        yield Slide(COUNTING, step, caption, scene, variables, question)
    unseen = len(sample_words) - scene.checked
    yield Slide(
        COUNTING,
        done,
        f"That finds {len(done['found'])} of these {len(sample_words)}; "
        f"the whole list takes {counted(everything, 'check')}, however many letters there are.",
        CountingScene(scene.have, sample_words, len(sample_words), found=done["found"]),
        shown_variables(done, "found"),
        note=f"Capped: the last {counted(unseen, 'word')} went the same way, unseen." if unseen else "",
    )


def _copies(number: int, letter: str) -> str:
    return f"{spelt(number)} {letter.upper()}{'' if number == 1 else '’s'}"


def index_slides(letters: str, sample_words: Sequence[str]) -> Iterator[Slide[IndexScene]]:
    """An index of the sample words, asked which of them the letters make."""
    # A binary number is written with bit 0 on the right, so the words are reversed to read left to right.
    index = WordIndex(sample_words[::-1], len(sample_words[0]) if sample_words else 1)
    watch = ["absent", "using", "letter", "have", "too_many", "ruled_out"]
    traced = trace(lambda: index.makeable(Rack(letters)), [WordIndex.makeable], watch=watch)
    start, *steps, done = traced.steps
    scene = IndexScene(letters, index.words, [("", "ruled_out", start["ruled_out"])])
    caption = (
        "How Letterbench does it: each word has one bit, so a set of words is one number. None is out yet."
    )
    question = "Could one step rule out many words at once?"
    yield Slide(INDEX, start, caption, scene, _binary(start, scene, "ruled_out"), question)
    for before, step in pairwise([start, *steps]):
        yield _or_slide(before, step, scene)
    survivors = traced.result or 0
    rows = [
        ("", "everything", index.everything),
        ("^", "ruled_out", done["ruled_out"]),
        ("=", "makeable", survivors),
    ]
    yield Slide(
        INDEX,
        done,
        f"Flipping the bits leaves the same {counted(survivors.bit_count(), 'word')} after "
        f"{counted(len(steps), 'OR')}, and one OR serves thousands of words as easily as twelve.",
        replace(scene, rows=rows, survivors=survivors),
        _binary(done, scene, "ruled_out") | {"words_in(…)": short_repr(index.words_in(survivors)[::-1])},
        "Which words have not been ruled out?",
    )


def _or_slide(before: Step, step: Step, scene: IndexScene) -> Slide[IndexScene]:
    if step.mark == "absent":
        name, letters_asked, variables = "using", step["absent"], shown_variables(step, "absent")
        either = listed(letters_asked.upper(), "or")
        having, words, needs = f"no {either}", f"the words with {either}", "one"
    else:
        name, letters_asked, variables = "too_many", step["letter"], shown_variables(step, "letter", "have")
        copies = _copies(step["have"], letters_asked)
        having, words, needs = f"only {copies}", f"the words with more than {copies}", "more"
    is_first = step.counts[step.mark] == 1
    caption = f"We have {having}, so one more OR rules out every word that needs {needs}."
    if is_first:
        caption = f"We have {having}; the index keeps a number for {words}, so one OR rules them all out."
    rows = [
        ("", "ruled_out", before["ruled_out"]),
        ("|", name, step[name]),
        ("=", "ruled_out", step["ruled_out"]),
    ]
    return Slide(
        INDEX,
        step,
        caption,
        replace(scene, rows=rows, letters_asked=letters_asked),
        variables | _binary(step, scene, name, "ruled_out"),
        f"Which bits will be 1 for {words}?" if is_first else "",
    )


def _binary(step: Step, scene: IndexScene, *names: str) -> dict[str, str]:
    return {name: f"0b{step[name]:0{len(scene.words)}b}" for name in names}
