"""The quiz on a list of names."""

from collections.abc import Sequence
from string import digits

from solver.class_list.current_list import fields_for
from solver.letters import ALPHABET, SCALES, letters_of
from solver.play.progress import Progress
from solver.play.stage import Stage
from solver.play.views import parts
from solver.play.views.screen import Screen
from solver.play.views.setup import choices, group
from solver.prose import counted
from solver.puzzles.names.quiz import (
    GAMES,
    Question,
    Quiz,
    Topic,
    questions_on,
    read_number,
)
from solver.puzzles.names.views.games import game_links
from solver.puzzles.names.views.quiz_names import ask_field, is_resumed, names_in
from solver.puzzles.names.views.request import is_example
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, set_button, tile, tile_row

_LONGEST_TILED = 24


def play_quiz(request: Request) -> Reply:
    found = names_in(request)
    if found is None:
        return _without_names()
    asking, chosen = found
    names, note = chosen.names, chosen.note
    scale, topics = asking.choice("scale", *SCALES), _topics(asking)
    questions = questions_on(names, [names[position] for position in chosen.positions], scale, topics)
    puzzle = {"game": "quiz", "ask": ask_field(chosen.positions), "list": chosen.checksum}
    puzzle |= {"scale": scale} if scale != "alphabet" else {}
    puzzle |= {"topics": "value"} if len(topics) == 1 else {}
    screen = Screen(
        request,
        GAMES,
        "Name quiz",
        f"Quiz on {counted(len(names), 'name')}",
        puzzle,
        Quiz(len(questions)),
        fits=lambda quiz: len(quiz.answers) <= quiz.length == len(questions),
        extras=fields_for(names),
        is_title_vague=True,
    )
    before = screen.game
    match request.action:
        case "game-link":
            return screen.link("The link holds these names, so anyone who has it can read them.")
        case "copy-result":
            return screen.result(_progress(before, questions))
        case "again":
            return screen.again(play_quiz)
    quiz = _move(before, request)
    writes = screen.writes(quiz, _progress(quiz, questions))
    screen, marks = screen.after(writes), quiz.marks(questions)
    verdict = (
        _verdict(questions[len(marks) - 1], quiz.answers[-1], scale, screen.shows_answers) if marks else ""
    )
    line = parts.feedback(verdict, marks[-1] if marks else None, len(marks))
    sheet = [_answer_sheet(questions, quiz, topics, screen.shows_answers), note and el("p.note", note)]
    if quiz.stage is Stage.OVER:
        prompt = f"{sum(marks)} of {len(questions)} right."
        ending = parts.ending(prompt, is_won=all(marks))
        body = el(
            "div.play-over", el("div", line, ending, screen.end_buttons()), el("div", sheet), id="play-over"
        )
    else:
        prompt = _prompt(questions[len(marks)])
        body = _asking(
            questions, marks, _aid(questions, quiz, names, scale, screen.shows_answers), line, sheet
        )
    # A pupil who has been shown the answer must not be able to go back and give it.
    can_undo = request.action == "pass" and writes and not (screen.is_for_pupil and screen.shows_answers)
    return Reply(
        screen.page("play-quiz", body, quiz_options(request)),
        say=f"{verdict} {prompt}".strip() if request.action else "",
        save=writes,
        focus="#play-ending" if quiz.stage is Stage.OVER and quiz != before else "",
        undo="Passed." if can_undo else "",
        # A link that was written by hand gets this too, so that another tab can tell that it lacks the names.
        fields={"list": chosen.checksum} if screen.is_for_pupil and not is_example(request) else {},
    )


def _without_names() -> Reply:
    advice = "This tab does not have the quiz’s names. They are in the link, and nowhere else."
    heading = "Open your teacher’s link again"
    return Reply(el("div.play", el("div.play-curtain", el("h2", heading), el("p", advice))), say=heading)


def quiz_options(request: Request) -> Child:
    if is_resumed(request):
        return group("Games", game_links(""))
    buttons = {
        "all": set_button("Value, place and score", {"topics": None}),
        "value": set_button("Values alone", {"topics": "value"}),
    }
    return [
        group("Games", game_links("Name quiz")),
        group("Ask for", choices("Ask for", buttons, request.text("topics", "all").lower())),
        el("div.play-asks-names"),
    ]


def _topics(request: Request) -> Sequence[Topic]:
    return [Topic.VALUE] if request.choice("topics", "all", "value") == "value" else list(Topic)


def _move(quiz: Quiz, request: Request) -> Quiz:
    match request.action:
        case "guess":
            return quiz.answered(read_number(request.inputs.get("guess", "")))
        case "pass":
            return quiz.answered(None)
    return quiz


def _progress(quiz: Quiz, questions: Sequence[Question]) -> Progress:
    right = sum(quiz.marks(questions))
    given = [
        f"{question.row.name.replace(':', ' ')} {question.topic} {'passed' if answer is None else answer}"
        for question, answer in zip(questions, quiz.answers, strict=False)
    ]
    return Progress(f"{right} of {len(questions)} right", right / len(questions), words=given)


def _prompt(question: Question) -> str:
    name = question.row.name
    if question.topic is Topic.PLACE:
        return f"What is {name}’s place, from A to Z?"
    return f"What is {name}’s {question.topic}?"


def _asking(
    questions: Sequence[Question], marks: list[bool], aid: Child, line: Element, sheet: Child
) -> Element:
    number: Child = ["Question ", el("strong", len(marks) + 1), f" of {len(questions)}"]
    keys = parts.rack([parts.key(digit) for digit in digits[1:] + digits[0]], ".digits", reusable=True)
    form = parts.guess_form(
        "Your answer", keys, action_button("Pass", "pass", id="play-pass"), inputmode="numeric"
    )
    return el(
        "div.play-desk",
        parts.progress(number, f"{sum(marks)} right", len(marks), len(questions)),
        el("h3.play-question", _prompt(questions[len(marks)])),
        el("div.play-aid", aid, id="play-aid", tabindex=0, role="group", aria_label="To work from"),
        el("div.play-notes", sheet, id="play-notes", tabindex=0, role="group", aria_label="So far"),
        el("div.play-main", line, form, id="play-main"),
        id="play-desk",
    )


def _aid(
    questions: Sequence[Question], quiz: Quiz, names: Sequence[str], scale: str, shows_answers: bool
) -> Element:
    """What the player needs to work the next answer out."""
    question, values = questions[len(quiz.answers)], SCALES[scale]
    row, letters = question.row, letters_of(question.row.name)
    if question.topic is Topic.PLACE:
        items = [el("li", el("mark", name) if name == row.name else name) for name in names]
        return el("ul.play-names", items, aria_label="The list")
    if question.topic is Topic.SCORE:
        value, place = (row.value, row.place) if shows_answers else quiz.answers[-2:]
        return el("p.play-sum", f"value {value or '?'} × place {place or '?'}")
    if len(letters) <= _LONGEST_TILED:
        tiles = [tile(letter, scale=values) for letter in letters]
        return tile_row(tiles, ", ".join(f"{letter.upper()} {values[letter]}" for letter in letters))
    entries = [el("li", el("b", letter.upper()), " ", values[letter]) for letter in ALPHABET]
    return el("ul.play-values", entries, aria_label="Letter values")


def _verdict(question: Question, answer: int | None, scale: str, shows_answers: bool) -> str:
    """Whether an answer was right, with the working."""
    is_right = question.accepts(answer)
    verdict = "Right" if is_right else "Passed" if answer is None else f"Not {answer}"
    if not (is_right or shows_answers):
        return f"{verdict}."
    row = question.row
    terms = " + ".join(str(SCALES[scale][letter]) for letter in letters_of(row.name))
    working = {
        Topic.VALUE: f"{row.name} is worth {terms} = {row.value}.",
        Topic.PLACE: f"{row.name} is in place {row.place}.",
        Topic.SCORE: f"{row.name} scores {row.value} × {row.place} = {row.score}.",
    }[question.topic]
    if len(question.places) > 1 and question.topic is not Topic.VALUE:
        working += " The name is in the list more than once, and any of its places will do."
    return f"{verdict}: {working}"


def _answer_sheet(
    questions: Sequence[Question], quiz: Quiz, topics: Sequence[Topic], shows_answers: bool
) -> Element:
    """A row for each name, which fills up as its questions are answered."""
    cells = []
    for question, answer in zip(questions, quiz.answers, strict=False):
        if question.accepts(answer):
            cells.append(el("td.good", f"{question.answer} ", el("span", "right")))
        else:
            given = el("span", "passed" if answer is None else f"not {answer}")
            cells.append(el("td.bad", shows_answers and f"{question.answer} ", given))
    cells += [el("td") for _ in questions[len(cells) :]]
    rows = [
        el("tr", el("th", questions[start].row.name, scope="row"), cells[start : start + len(topics)])
        for start in range(0, len(questions), len(topics))
    ]
    head = el("tr", [el("th", title.capitalize(), scope="col") for title in ("name", *topics)])
    return el("table.play-sheet", el("thead", head), el("tbody", rows))
