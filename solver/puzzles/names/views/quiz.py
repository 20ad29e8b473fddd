"""The quiz on a list of names."""

import re
from binascii import crc32
from collections.abc import Sequence

from solver.errors import InputError
from solver.letters import ALPHABET, SCALES, letters_of
from solver.play.dice import Dice
from solver.play.difficulty import MEDIUM, Difficulty
from solver.play.saved import game_key
from solver.play.stage import Stage
from solver.prose import counted
from solver.puzzles.names.quiz import (
    NAMES_ASKED,
    Question,
    Quiz,
    Topic,
    familiar_names,
    pick_names,
    questions_on,
    read_number,
)
from solver.puzzles.names.views.request import is_example, names_for
from solver.web.markup import Child, Element, el
from solver.web.play.screen import Screen, carried, ending, feedback, guess_form
from solver.web.protocol import Fields, Reply, Request
from solver.web.widgets import action_button, tile, tile_row

_LONGEST_LIST = 40  # nobody can count places in a longer one, so there the asked names are the whole list
_LONGEST_TILED = 24


def play_quiz(request: Request) -> Reply:
    scale = request.choice("scale", *SCALES)
    names, positions, note = _quiz_list(request)
    questions = questions_on(names, [names[position] for position in positions], scale)
    puzzle = {"game": "quiz", "ask": _ask_field(positions)} | (
        {"scale": scale} if scale != "alphabet" else {}
    )
    listing = "\n".join(names)
    screen = Screen(
        request,
        game_key("quiz", puzzle | {"list": f"{crc32(listing.encode(errors='replace')):08x}"}),
        f"Quiz on {counted(len(names), 'name')}",
        puzzle | {"names": listing, "column": "line", "header": "no"},
        Quiz(len(questions)),
        fits=lambda quiz: len(quiz.answers) <= quiz.length == len(questions),
    )
    before = screen.game
    if request.action == "game-link":
        return screen.link("The link holds these names, so anyone who has it can read them.")
    if request.action == "result":
        right = sum(before.marks(questions))
        return screen.result("name quiz", f"{right} of {len(questions)} right", right / len(questions))
    quiz = _move(before, request)
    writes = screen.writes(quiz, scored=False)
    marks = quiz.marks(questions)
    working = _working(questions[len(marks) - 1], quiz.answers[-1], scale) if marks else ""
    is_over = quiz.stage is Stage.OVER
    prompt = f"{sum(marks)} of {len(questions)} right." if is_over else _prompt(questions[len(marks)])
    line = feedback(working, marks[-1] if marks else None)
    if is_over:
        main: Child = [line, ending(prompt)]
    else:
        main = _asking(questions, marks, names, scale, line)
    side = el("div.play-side", _answer_sheet(questions, quiz), note and el("p.note", note), id="play-side")
    body = [
        el("h2.play-question", "The quiz is over" if is_over else prompt),
        el("div.play-desk", el("div.play-main", main, id="play-main"), side, id="play-desk"),
    ]
    return Reply(
        screen.after(writes).page("play-quiz", body),
        say=f"{working} {prompt}".strip() if request.action else "",
        save=writes,
        focus="#play-ending" if is_over and quiz != before else "",
    )


def new_quiz(request: Request, dice: Dice, difficulty: Difficulty) -> Fields:
    positions = _picked(_all_names(request), dice, difficulty)
    return {"game": "quiz", "ask": _ask_field(positions)} | carried(
        request, "scale", "column", "header", "sheet"
    )


def value_key(scale: str) -> Element:
    """What each letter is worth."""
    entries = [el("li", el("b", letter.upper()), " ", SCALES[scale][letter]) for letter in ALPHABET]
    return el("ul.play-values", entries, aria_label="Letter values", id="play-values")


def _all_names(request: Request) -> Sequence[str]:
    names = names_for(request)
    return familiar_names(names, request.facts) if is_example(request) else names


def _picked(names: Sequence[str], dice: Dice, difficulty: Difficulty) -> list[int]:
    positions = pick_names(dice, names, difficulty, NAMES_ASKED[difficulty])
    if not positions:
        raise InputError("The list has no name with a letter from A to Z.", "names")
    return positions


def _ask_field(positions: Sequence[int]) -> str:
    return ",".join(str(position + 1) for position in positions)


def _quiz_list(request: Request) -> tuple[Sequence[str], Sequence[int], str]:
    """The names to sort, which of them are asked about, and a note if they are only part of the list."""
    names, typed = _all_names(request), request.text("ask")
    if not re.fullmatch(rf"(\d{{1,7}}(,\d{{1,7}}){{0,{_LONGEST_LIST - 1}}})?", typed):
        raise InputError("The names to ask about must be given by number, such as 3,1,2.", "ask")
    positions = list(dict.fromkeys(int(number) - 1 for number in typed.split(",") if number))
    # Numbers that are left over from a longer list are no fault of the player's.
    if not positions or not all(0 <= each < len(names) and letters_of(names[each]) for each in positions):
        positions = _picked(names, Dice(len(names)), MEDIUM)
    if len(names) <= _LONGEST_LIST:
        return names, positions, ""
    source = "the example" if is_example(request) else f"your {len(names):,}"
    note = f"These names are drawn from {source}. Places are counted among these alone."
    return [names[position] for position in positions], range(len(positions)), note


def _move(quiz: Quiz, request: Request) -> Quiz:
    match request.action:
        case "guess":
            return quiz.answered(read_number(request.inputs.get("guess", "")))
        case "pass":
            return quiz.answered(None)
        case "again" if quiz.stage is Stage.OVER:
            return Quiz(quiz.length)
    return quiz


def _prompt(question: Question) -> str:
    name = question.row.name
    if question.topic is Topic.PLACE:
        return f"What is {name}’s place, from A to Z?"
    return f"What is {name}’s {question.topic}?"


def _asking(
    questions: Sequence[Question], marks: list[bool], names: Sequence[str], scale: str, line: Element
) -> Child:
    question = questions[len(marks)]
    row, letters = question.row, letters_of(question.row.name)
    aid: Child
    if question.topic is Topic.PLACE:
        aid = el(
            "ul.play-names",
            [el("li", el("mark", name) if name == row.name else name) for name in names],
            aria_label="The list",
        )
    elif question.topic is Topic.SCORE:
        aid = el("p.play-sum", f"value {row.value} × place {row.place}")
    elif len(letters) <= _LONGEST_TILED:
        tiles = [tile(letter, scale=SCALES[scale]) for letter in letters]
        aid = tile_row(tiles, ", ".join(f"{letter.upper()} {SCALES[scale][letter]}" for letter in letters))
    else:
        aid = value_key(scale)
    return [
        el(
            "div.play-score",
            el("span", "Question ", el("strong", len(marks) + 1), f" of {len(questions)}"),
            el("span.play-rank", f"{sum(marks)} right"),
            el("progress", max=len(questions), value=len(marks), aria_label="Progress"),
        ),
        el("div.play-aid", aid, id="play-aid"),
        guess_form("Your answer", action_button("Pass", "pass", id="play-pass"), inputmode="numeric"),
        line,
    ]


def _working(question: Question, answer: int | None, scale: str) -> str:
    row = question.row
    terms = " + ".join(str(SCALES[scale][letter]) for letter in letters_of(row.name))
    working = {
        Topic.VALUE: f"{row.name} is worth {terms} = {row.value}.",
        Topic.PLACE: f"{row.name} is in place {row.place}.",
        Topic.SCORE: f"{row.name} scores {row.value} × {row.place} = {row.score}.",
    }[question.topic]
    verdict = "Right" if question.accepts(answer) else "Passed" if answer is None else f"Not {answer}"
    if len(question.places) > 1 and question.topic is not Topic.VALUE:
        working += " The name is in the list more than once, and any of its places will do."
    return f"{verdict}: {working}"


def _answer_sheet(questions: Sequence[Question], quiz: Quiz) -> Element:
    """A row for each name, which fills up as its questions are answered."""
    cells = [
        el("td.good", f"{question.answer} ", el("span", "right"))
        if question.accepts(answer)
        else el("td.bad", f"{question.answer} ", el("span", "passed" if answer is None else f"not {answer}"))
        for question, answer in zip(questions, quiz.answers, strict=False)
    ]
    cells += [el("td") for _ in questions[len(cells) :]]
    rows = [
        el("tr", el("th", questions[start].row.name, scope="row"), cells[start : start + len(Topic)])
        for start in range(0, len(questions), len(Topic))
    ]
    head = el("tr", [el("th", title.capitalize(), scope="col") for title in ("name", *Topic)])
    return el("table.play-sheet", el("thead", head), el("tbody", rows))
