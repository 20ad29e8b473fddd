"""A set's worked example, to predict, run, step through and change."""

from solver.code.judge.transcript import Transcript
from solver.code.unmarked import worked_example
from solver.code.views.attempts import Attempt
from solver.code.views.boxes import PREDICTION, own_boxes
from solver.code.views.context import TaskContext
from solver.code.views.verdict import excerpt, paragraph_html
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button


def example_item(context: TaskContext) -> Child:
    """Its place at the head of the list of tasks."""
    if not context.exercises.worked_example:
        return None
    example = context.at(worked_example(context.exercises))
    link = el(
        "a",
        el("span.task-number", "eg", aria_hidden="true"),
        " ",
        el("span.task-title", example.task.title),
        href=example.address(),
        aria_current=context.is_worked_example and "step",
    )
    return el("li.example", link)


def example_statement(context: TaskContext) -> Element:
    exercises = context.exercises
    return el(
        "div.code-task.code-example",
        el("h2", "Predict, then run"),
        context.task.file.is_built_in and map(paragraph_html, exercises.introduction),
        el(
            "p",
            "Read the program. What will it print",
            " if you type this?" if exercises.worked_input else "?",
        ),
        bool(exercises.worked_input)
        and el("div.example-input", excerpt(exercises.worked_input.rstrip("\n"))),
        el("p", "Write down your prediction. Run it to find out, and step through it to see why."),
        el("p", "Then change it, and predict again."),
    )


def after_example(context: TaskContext, attempt: Attempt, transcript: Transcript) -> Child:
    """How the prediction fared, and the ways on."""
    predicted, remark = own_boxes(context)[PREDICTION].split(), ""
    if predicted and attempt.state == "finished" and not attempt.verdict:
        is_right = predicted in [text.split() for text in _ways_to_write(transcript)]
        remark = (
            "Just as you predicted."
            if is_right
            else "That is not what you predicted. Step through to see why."
        )
    has_input = bool(context.exercises.worked_input)
    first = context.at(context.exercises.tasks[0])
    return [
        bool(remark) and el("p.code-hint", remark),
        has_input and action_button("Run with my own input", "run", "quiet", value="own-input"),
        el("a.button.quiet", f"First task: {first.task.title}", href=first.address()),
    ]


def _ways_to_write(transcript: Transcript) -> list[str]:
    """A prediction may have all that is on the screen, or leave out what was typed, or the prompts too."""
    untyped = answers = ""
    for span in transcript.at(transcript.duration).spans:
        if "typed" in span.styles:
            answers = "".join(answers.rpartition("\n")[:2])
        else:
            untyped, answers = untyped + span.text, answers + span.text
    return [transcript.text, untyped, answers]
