"""Finding a program's answer in its output: forgiving to right programs, and never to wrong ones."""

from random import Random

import pytest

from solver.code.judge.jobs import Outcome
from solver.code.judge.readings import Run, readings_of

RANDOM = Random(1)
LISTS = [[RANDOM.randint(1, 99) for _ in range(RANDOM.randint(1, 7))] for _ in range(30)]
WORDS = ["ant", "bee", "cat", "deed", "eel", "fox", "gnu", "noon", "pup", "rat"]
WORD_LISTS = [RANDOM.sample(WORDS, RANDOM.randint(1, 5)) for _ in range(30)]


def fit_of(inputs, model, program):
    """How a program's output fits the model's, or "wrong". Each is a function from an input to its output."""
    runs = [Run(str(each), Outcome(f"{program(each)}\n"), str(model(each))) for each in inputs]
    reading = readings_of(runs)[0]
    return reading.fit if all(reading.is_right(run.outcome, run.expected) for run in runs) else "wrong"


def lines(*items):
    return "\n".join(map(str, items))


def workings(numbers):
    return lines(*(f"{place} adds {n} making {sum(numbers[:place])}" for place, n in enumerate(numbers, 1)))


SUMS = {
    "plain": [
        lambda ns: f"\x1b[2J\x1b[H\n\n\x1b[1m{sum(ns)}\x1b[0m  ",
        lambda ns: f"Enter the numbers: {sum(ns)}\nPress any key to continue . . .",
    ],
    "framed": [
        lambda ns: f"Total: {sum(ns)}",
        lambda ns: f"total={sum(ns):,.1f}.",
        lambda ns: f"Problem 22\n{sum(ns)} is the sum of {len(ns)} numbers",
        lambda ns: lines(ns, workings(ns), sum(ns)),
        lambda ns: lines(workings(ns), f"Answer: {sum(ns)}", f"--- {len(ns) / 997} seconds ---"),
        lambda ns: lines(sum(ns), len(ns) / 9973),
        lambda ns: lines(sum(ns), f"0:00:00.00{ns[0]}", f"Total time: {ns[0]}"),
        lambda ns: f"found {sum(ns)} in {ns[0]}ms",
        lambda ns: lines(f"Sum: {sum(ns)}", f"Total numbers: {len(ns)}"),
        lambda ns: lines(sum(ns), None),
        lambda ns: f"{sum(ns)} {len(ns) + 1}",
        workings,
    ],
    "wrong": [
        lambda ns: f"Total: {sum(ns) + 1}",
        lambda ns: f"Total: -{sum(ns)}",
        lambda ns: f"{sum(ns)}0",
        lambda ns: f"{sum(ns)}.5",
        lambda ns: lines(*range(700)),
        lambda ns: lines(*range(sum(ns) - 2, sum(ns) + 3)),
        lambda ns: f"It is one of {sum(ns) - 1}, {sum(ns)}, {sum(ns) + 1}",
        lambda ns: f"Either {sum(ns)} or {sum(ns) - ns[0]}",
        lambda ns: lines(*(f"Maybe {sum(ns) + step}" for step in (0, 1, 2))),
        lambda ns: lines(workings(ns), sum(ns) - ns[0]),
        lambda ns: lines(workings(ns), f"I make it {ns[-1]}"),
        lambda ns: lines(f"So far {sum(ns)}", f"Total: {sum(ns) / len(ns):.1f}"),
        lambda ns: lines(f"Answer: {max(ns)}", f"debug {sum(ns)}"),
        lambda ns: lines(sum(ns), 0) if len(ns) % 2 else lines(0, sum(ns)),
        lambda _: "",
    ],
}


def long_words(words):
    return [word for word in words if len(word) > 3]


LISTINGS = {
    "framed": [
        lambda ws: lines("Words found:", *long_words(ws), f"{len(ws)} words in 0.01 s"),
        lambda ws: lines(*(f"Found: {word}" for word in long_words(ws))),
        lambda ws: lines(*(f"{n}. {word}" for n, word in enumerate(long_words(ws), 1))),
        lambda ws: lines(*(f"checking {word}" for word in ws), "-----", *long_words(ws)),
        lambda ws: lines(*long_words(ws)) or "No words found",
        lambda ws: lines(*(f"{n:03} {w}" for n, w in enumerate(long_words(ws), 1)), f"{len(ws)} solutions."),
        lambda ws: lines(*(f"{word:<8}({ord(word[0]):>4})" for word in long_words(ws))),
    ],
    "reshaped": [
        long_words,
        lambda ws: " ".join(long_words(ws)).upper(),
        lambda ws: lines(f"Found: {long_words(ws)}", f"{len(ws)} tried"),
    ],
    "wrong": [
        lambda ws: lines(*ws),
        lambda ws: lines("Words found:", *long_words(ws)[1:]),
        lambda ws: lines(*long_words(ws), ws[0]),
        lambda ws: lines(*long_words(ws), "zebra"),
        lambda ws: lines(*(word if len(word) > 3 else word.title() for word in ws)),
        lambda ws: lines(*sorted(long_words(ws))),
    ],
}


def says(word):
    return "yes" if word == word[::-1] else "no"


VERDICTS = {
    "framed": [
        lambda word: f"Palindrome? {says(word)}",
        lambda word: lines(f"{word} backwards is {word[::-1]}", f"The answer for {word}: {says(word)}"),
        lambda word: f"{says(word).title()}!",
    ],
    "wrong": [
        lambda _: "yes\nno",
        lambda _: "yes or no",
        lambda word: lines("no", says(word)),
        lambda word: lines(says(word), "yes"),
    ],
}


@pytest.mark.parametrize(
    ("inputs", "model", "programs"),
    [
        (LISTS, sum, SUMS),
        (WORD_LISTS, lambda words: lines(*long_words(words)), LISTINGS),
        (WORDS, says, VERDICTS),
        (
            LISTS,
            lambda ns: f"In 10 years: {ns[0] + 10}",
            {
                "framed": [lambda ns: ns[0] + 10, lambda ns: f"Age {ns[0] + 10}"],
                "wrong": [lambda ns: ns[0], lambda ns: lines(*(f"In 10 years: {n + 10}" for n in ns[::-1]))],
            },
        ),
        (
            LISTS,
            max,
            {
                "framed": [lambda ns: f"Of {ns} it is {max(ns)}", lambda ns: lines(sorted(ns), max(ns))],
                "wrong": [sorted, lambda ns: " ".join(map(str, sorted(ns)))],
            },
        ),
        (
            range(20),
            lambda n: "Not a leap year" if n % 4 else "Leap year",
            {
                "framed": [lambda n: f"{n} is {'not ' if n % 4 else ''}a leap year."],
                "wrong": [
                    lambda n: f"{n} is {'' if n % 4 else 'not '}a leap year.",
                    lambda n: "Not a leap year" if n % 4 else "It isn't a leap year",
                    lambda n: "Leap year\nNot a leap year" if n % 4 else "Leap year",
                ],
            },
        ),
        (WORD_LISTS, lambda words: max(words).title(), {"reshaped": [max]}),
        (
            LISTS,
            lambda ns: ns[0] if ns[0] % 2 else "No way",
            {
                "framed": [lambda ns: f"Best: {ns[0]}" if ns[0] % 2 else "Best: No way"],
                "wrong": [
                    lambda ns: lines(ns[0], "No way"),
                    lambda ns: ns[0] if ns[0] % 2 else lines("No way", ns[0]),
                    lambda ns: ns[0] if ns[0] % 2 else lines(ns[0], "No way"),
                ],
            },
        ),
        (
            range(1, 9),
            lambda n: lines(*range(n, 0, -1)),
            {"wrong": [lambda n: lines(*range(n, -1, -1)), lambda n: lines(*range(n + 1, 0, -1))]},
        ),
        (
            WORDS,
            lambda word: word[1:] + word[0],
            {"framed": [lambda w: f"{w} becomes {w[1:]}{w[0]}!"], "wrong": [lambda w: f"{w} {w[1:]}{w[0]}"]},
        ),
        (
            LISTS,
            lambda ns: " ".join(map(str, ns[::-1])),
            {
                "framed": [
                    lambda ns: lines(f"Backwards: {' '.join(map(str, ns[::-1]))}", f"{len(ns)} in all")
                ],
                "wrong": [lambda ns: f"Backwards: 0 {' '.join(map(str, ns[::-1]))}"],
            },
        ),
        (
            LISTS,
            lambda ns: f"Min: {min(ns)}\nMax: {max(ns)}",
            {
                "framed": [lambda ns: f"Of {len(ns)} numbers,\nlowest {min(ns)}, highest {max(ns)}"],
                "wrong": [lambda ns: f"Max: {min(ns)}\nMin: {max(ns)}", lambda ns: f"{max(ns)} {min(ns)}"],
            },
        ),
        (
            [" ".join(words) for words in WORD_LISTS if words[1:]],
            lambda text: text.partition(" ")[2],
            {"wrong": [lambda text: f"The rest: {text}"]},
        ),
        (WORDS, str.upper, {"wrong": [str.title, str]}),
        (range(1, 9), lambda n: "*" * n, {"wrong": [lambda n: "*" * (n + 1)]}),
    ],
    ids=[
        "number",
        "list",
        "yes or no",
        "model's label",
        "largest",
        "sentence",
        "word of the input",
        "message",
        "countdown",
        "echo",
        "row",
        "two labels",
        "a word too many",
        "capitals",
        "stars",
    ],
)
def test_only_what_surrounds_a_right_answer_is_forgiven(inputs, model, programs):
    found = {fit: [fit_of(inputs, model, each) for each in group] for fit, group in programs.items()}
    assert found == {fit: [fit] * len(group) for fit, group in programs.items()}


def test_a_wrong_answer_is_still_found_among_its_workings():
    runs = [
        Run("", Outcome(lines(workings(ns), f"Total: {sum(ns[1:])}", "Took 0.2 s")), str(sum(ns)))
        for ns in LISTS
    ]
    assert [readings_of(runs)[0].answer(run.outcome) for run in runs] == [str(sum(ns[1:])) for ns in LISTS]
