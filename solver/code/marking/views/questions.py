"""What Marking is unsure of, as questions: whose folder, which task, which of two programs."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence

from solver.code.marking.doubts import owner_of
from solver.code.marking.rows import Row
from solver.code.marking.task_questions import TaskQuestion, task_questions
from solver.code.marking.views.context import Context
from solver.code.marking.works import EACH_FUNCTION, NOT_MARKED, SetTask, Work
from solver.prose import counted, listed
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button, disclosure

_MOST_ASKED = 4  # of each sort at a time
_MOST_NAMED = 3
_LINES_SHOWN = 12


def questions(context: Context) -> Child:
    asked = _about_folders(context.book.split_folders)
    about_tasks = task_questions(context.book, context.sets) if context.book.unplaced else []
    asked += [_about_task(context, each) for each in about_tasks[:_MOST_ASKED]]
    if later := about_tasks[_MOST_ASKED:]:
        asked.append(el("li", f"And then {counted(len(later), 'more question')} about tasks."))
    asked += [*_about_namesakes(context.book.namesakes), *_about_second_programs(context)]
    if any(answer.work.file.kind == "c" and not answer.result for answer in context.book.answers):
        asked.append(
            el("li", "A browser cannot run C or C++. The command ", el("code", "letterbench mark"), " can.")
        )
    return bool(asked) and el("ul.marking-questions", asked, aria_label="Questions for you")


def _about_task(context: Context, question: TaskQuestion) -> Element:
    works = question.works
    names = [context.book.row_of[work.file.pupil].name for work in works[:_MOST_NAMED]]
    if len(works) == 1:
        heading, said = f"Which task is {works[0].file.filename}, from {names[0]}?", ""
    else:
        whose = f", from {listed(dict.fromkeys(names))}" if len(works) <= _MOST_NAMED else ""
        heading = f"Which task are these {counted(len(works), 'program')}{whose}?"
        said = f"{_first_few(dict.fromkeys(posixpath.basename(it.file.place) for it in works))}. "
    claims = f": {listed(works[0].claims)}" if len(works[0].claims) > 1 else ""
    is_plain = not (works[0].claims or works[0].choice)
    said += "" if is_plain else f"{'It' if len(works) == 1 else 'Each'} {question.reason}{claims}. "
    rivals = f" {len(question.likely)} tasks read or print the same things." if question.likely[1:] else ""
    advice = "Add the set’s file, if you have it. " if question.reason.endswith("not here") else ""
    menu = task_menu(
        context, question.guess, question.likely, name="value", required=True, aria_label=heading
    )
    return el(
        "li",
        el("p", el("b", heading), " ", el("span.note", f"{said}{advice}{question.grounds}{rivals}")),
        el(
            "form.row",
            el("input", type="hidden", name="subject", value=question.key),
            menu,
            el("button.primary", "Confirm"),
            data_action="confirm-task",
        ),
        disclosure(question.key, "See the code", [_excerpt(context, it) for it in works[:_MOST_NAMED]]),
        id=f"question-{question.key}",
    )


def _excerpt(context: Context, work: Work) -> Child:
    lines = work.source.strip().split("\n")[:_LINES_SHOWN]
    return [
        el("p.note", f"{context.book.row_of[work.file.pupil].name}: {work.file.filename}"),
        el("pre", "\n".join(line[:200] for line in lines)),
    ]


def task_menu(context: Context, chosen: str, likely: Sequence[SetTask] = (), **attributes: object) -> Element:
    """Every task, under its set's title. The `likely` ones come first as well, and then the sets in use."""
    groups, choices = [], {NOT_MARKED}
    in_use = {task.exercises.name for task in context.book.tasks} | {chosen.partition("/")[0]}
    for exercises in sorted(context.sets, key=lambda it: it.name not in in_use):
        labels = {f"{exercises.name}/{task.name}": task.title for task in exercises.tasks}
        if sum(bool(task.function) for task in exercises.tasks) > 1:
            labels[f"{exercises.name}/{EACH_FUNCTION}"] = "every function that is in the file"
        options = [
            el("option", f"{exercises.title}: {label}", value=choice, selected=choice == chosen)
            for choice, label in labels.items()
        ]
        groups.append(el("optgroup", options, label=exercises.title))
        choices.update(labels)
    shortlist = [el("option", f"{it.exercises.title}: {it.task.title}", value=it.id) for it in likely]
    return el(
        "select.task-menu",
        chosen not in choices and el("option", "Choose a task…", value="", selected=True),
        len(shortlist) > 1 and el("optgroup", shortlist, label="Likeliest"),
        el("option", "None: do not mark it", value=NOT_MARKED, selected=chosen == NOT_MARKED),
        groups,
        **attributes,
    )


def _about_folders(folders: Mapping[str, Sequence[Row]]) -> list[Element]:
    if not folders:
        return []
    (path, rows), *others = folders.items()
    text = (
        f"Is each of these {len(folders):,} folders one pupil’s: {_first_few(map(owner_of, folders))}?"
        if others
        else f"Is the folder “{owner_of(path)}” one pupil’s?"
    )
    detail = f"For now each file has a row of its own, such as {_first_few(row.name for row in rows)}."
    buttons = [
        action_button("Yes, a row for each folder" if others else "Yes, make it one row", "join-folders"),
        action_button("No, a row for each file", "keep-folders-apart"),
    ]
    return [el("li", el("p", el("b", text), " ", el("span.note", detail)), el("div.row", buttons))]


def _first_few(names: Iterable[str]) -> str:
    every = [*names]
    more = len(every) - _MOST_NAMED
    return listed([*every[:_MOST_NAMED], f"{more:,} more"] if more > 0 else every)


def _about_namesakes(groups: Sequence[Sequence[Row]]) -> list[Element]:
    def question(text: str, detail: str, value: str) -> Element:
        return el(
            "li",
            el("p", el("b", text), " ", el("span.note", detail)),
            el(
                "div.row",
                action_button("Yes, join them", "join-namesakes", value=value),
                action_button("No, keep them apart", "keep-apart", value=value),
            ),
        )

    def name(rows: Sequence[Row]) -> str:
        return rows[0].name_in_class or rows[0].pupil.name

    if len(groups) > _MOST_ASKED:
        text = f"{len(groups):,} names have more than one row. Is each name one pupil?"
        return [question(text, "To join only some, pick their names in the table.", "all")]
    return [
        question(
            f"Are the {len(rows):,} rows for {name(rows)} one pupil?",
            "; ".join(next(iter(row.files.values())).path for row in rows[:_MOST_NAMED]),
            rows[0].key,
        )
        for rows in groups
    ]


def _about_second_programs(context: Context) -> list[Element]:
    rows = [*dict.fromkeys(context.book.row_of[answer.pupil] for answer in context.book.answers_in_doubt)]
    if not rows:
        return []
    who = f"{rows[0].name} has" if len(rows) == 1 else f"{len(rows):,} pupils have"
    detail = "Only one is marked. If another is for another task, or is somebody else’s, change it."
    return [
        el(
            "li",
            el("p", el("b", f"{who} more than one program for a task."), " ", el("span.note", detail)),
            el(
                "div.row",
                action_button("That is right", "prefer-latest"),
                [action_button(f"See {row.name}", "files", value=row.key) for row in rows[:_MOST_ASKED]],
            ),
        )
    ]
