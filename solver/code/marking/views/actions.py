"""The teacher's corrections. Each names what it is about by keys, which another tab may have removed."""

from dataclasses import replace
from typing import NamedTuple

from solver.code.judge.hand_in import tidy_name
from solver.code.marking import edits
from solver.code.marking.assignment import FULL_MARKS, Assignment, Feedback
from solver.code.marking.task_questions import task_questions
from solver.code.marking.views.adding import LONGEST_TITLE
from solver.code.marking.views.context import Context
from solver.code.marking.views.work_dialog import LONGEST_COMMENT
from solver.prose import counted


class Correction(NamedTuple):
    assignment: Assignment
    undo: str = ""  # what was done, if it is worth an Undo


def correction(context: Context) -> Correction | None:
    """What the request's action does to the assignment, if anything."""
    inputs = context.request.inputs
    action, subject, value = context.request.action, inputs.get("subject", ""), inputs.get("value", "")
    return (
        _to_assignment(context, action, subject, value)
        or _to_pupils(context, action, subject, value)
        or _to_files(context, action, subject, value)
        or _to_feedback(context, action, subject, value)
    )


def _to_assignment(context: Context, action: str, subject: str, value: str) -> Correction | None:
    assignment = context.assignment
    match action:
        case "title" if title := tidy_name(value)[:LONGEST_TITLE]:
            return Correction(replace(assignment, title=title))
        case "class":
            return Correction(replace(assignment, class_name=value))
        case "counts":
            return Correction(replace(assignment, counted=assignment.counted | {subject: bool(value)}))
        case "choose-again":
            return Correction(edits.without_choices(assignment), "Forgot which tasks you chose.")
    return None


def _to_pupils(context: Context, action: str, subject: str, value: str) -> Correction | None:
    assignment, book = context.assignment, context.book
    namesakes = [[row.key for row in rows] for rows in book.namesakes if value in ("all", rows[0].key)]
    folders = {path: [row.key for row in rows] for path, rows in book.split_folders.items()}
    match action:
        case "rename" if subject in assignment.pupils:
            return Correction(edits.renamed(assignment, subject, value))
        case "join" if subject != value and {subject, value} <= book.row_of.keys():
            done = f"Joined {book.row_of[subject].name} to {book.row_of[value].name}."
            return Correction(edits.joined(assignment, [[value, subject]]), done)
        case "join-namesakes" if namesakes:
            done = f"Joined the rows of {counted(len(namesakes), 'pupil')}."
            return Correction(edits.joined(assignment, namesakes), done)
        case "keep-apart" if namesakes:
            keys = [key for group in namesakes for key in group]
            return Correction(edits.kept_apart(assignment, keys), "Kept them apart.")
        case "join-folders" if folders:
            done = f"Made a row for each of {counted(len(folders), 'folder')}."
            return Correction(edits.as_folders(assignment, folders), done)
        case "keep-folders-apart" if folders:
            keys = [key for group in folders.values() for key in group]
            return Correction(edits.kept_apart(assignment, keys), "Kept them apart.")
        case "remove-pupil" if row := book.row_of.get(value):
            return Correction(edits.without_files(assignment, row.files), f"Removed {row.name}.")
    return None


def _to_files(context: Context, action: str, subject: str, value: str) -> Correction | None:
    assignment, files = context.assignment, context.assignment.files
    file_key, _, part = subject.partition(" ")
    match action:
        case "confirm-task" if value:
            asked = task_questions(context.book, context.sets)
            works = [it for question in asked if question.key == subject for it in question.works]
            return Correction(edits.with_choices(assignment, {(it.file_key, it.part): value for it in works}))
        case "task" if file_key in files:
            return Correction(edits.with_choices(assignment, {(file_key, part): value}))
        case "prefer" if value.partition(" ")[0] in files:
            key, _, task = value.partition(" ")
            return Correction(edits.with_preferred(assignment, [(key, task)]))
        case "prefer-latest":
            chosen = [(answer.work.file_key, answer.task.id) for answer in context.book.answers_in_doubt]
            return Correction(edits.with_preferred(assignment, chosen))
        case "move" if file_key in files:
            return _moved(context, file_key, value)
    return None


def _moved(context: Context, key: str, destination: str) -> Correction | None:
    assignment, filename = context.assignment, context.assignment.files[key].filename
    if destination == "own":
        return Correction(edits.split_off(assignment, key), f"Gave {filename} a row of its own.")
    if destination == "remove":
        return Correction(edits.without_files(assignment, [key]), f"Removed {filename}.")
    if row := context.book.row_of.get(destination):
        return Correction(edits.moved(assignment, key, destination), f"Gave {filename} to {row.name}.")
    return None


def _to_feedback(context: Context, action: str, subject: str, value: str) -> Correction | None:
    if action not in ("overrule", "comment"):
        return None
    owner, _, task = subject.rpartition(" ")
    if answer := context.answer(subject):
        feedback = _changed(answer.feedback, action, value, answer.judges_comment)
        return Correction(edits.with_feedback(context.assignment, answer.holder.file_key, task, feedback))
    if row := context.row_owned_by(owner):
        feedback = _changed(row.by_hand.get(task, Feedback()), action, value, "")
        return Correction(edits.with_feedback_by_hand(context.assignment, owner, task, feedback))
    return None


def _changed(feedback: Feedback, action: str, value: str, judges_comment: str) -> Feedback:
    if action == "overrule":
        return replace(feedback, mark=min(int(value), FULL_MARKS) if value.isdecimal() else None)
    comment = value.strip()[:LONGEST_COMMENT]
    return replace(feedback, comment=None if comment == judges_comment else comment)
