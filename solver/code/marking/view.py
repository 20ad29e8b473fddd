"""The Marking page: take in a class's files, judge them on a press, and show the marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from solver.code.authoring.library import known_sets, received, set_among_programs, teachers_set
from solver.code.marking.files import MAX_FILES, MAX_TEXT, Contents, contents_of, is_wanted
from solver.code.marking.marks import (
    FILES,
    MAX_DOCUMENTS,
    VERDICTS,
    Answer,
    Files,
    Marks,
    check_count,
    cleared,
    mark,
)
from solver.code.marking.pupils import (
    ExerciseSets,
    Row,
    Submission,
    TaskId,
    is_plain,
    likeliest_task,
    rows_of,
)
from solver.code.marking.report import class_csv, class_section, key_of, submission_dialog
from solver.errors import InputError
from solver.job import Job
from solver.lists.files import MAX_BYTES
from solver.prose import counted
from solver.store import Store, Writes
from solver.web.jobs import advance, subject_of, while_running
from solver.web.markup import Child, Element, el
from solver.web.protocol import Download, Reply, Request, address
from solver.web.undo import confirmation
from solver.web.widgets import action_button, disclosure, headline

_PATHS_SHOWN = 50
_OTHER_COPY = "It differs from this browser’s copy of the set. To mark with it, open it in Your exercises."
_MARK_BUTTON = "marking-go"  # Mark and Stop share it, so the focus stays put


def solve(request: Request) -> Reply:
    screen = _Screen(request)
    try:
        return _act(screen)
    except InputError as error:
        return Reply(screen.page(), error=error)


def _act(screen: "_Screen") -> Reply:
    request, store = screen.request, screen.request.store
    value = request.inputs.get("value", "")
    match request.action:
        case "add":
            return _shown(request, _added(request, screen.files))
        case "mark" if not request.running:
            return _mark_next(screen, {})
        case "ran" if answer := subject_of(request, Answer):
            step = advance(request, answer, partial(mark, screen.sets))
            if isinstance(step, Job):
                return Reply(job=step)
            return _mark_next(screen, store.put(VERDICTS, answer.name, step), answer.pupil)
        case "show" if submission := screen.submission(value):
            return Reply(dialog=submission_dialog(submission, screen.marks, screen.following(submission)))
        case "remove" if submission := screen.submission(value):
            return _shown(request, store.put(FILES, "", screen.files.without(submission)))
        case "csv" if rows := screen.rows_for(value):
            text = class_csv(screen.sets[value], rows, screen.marks)
            return Reply(download=Download(f"{value}-marks-{request.today}.csv", "text/csv", text))
        case "clear" if screen.marks.verdicts:
            text = "This cannot be undone. Your files are not touched."
            return Reply(dialog=confirmation("Clear these marks?", text, "Clear", "clear-now", "Keep them"))
        case "clear" | "clear-now":
            return _shown(request, cleared(store))
    return _shown(request, {})


def _shown(request: Request, writes: Writes, job: Job | None = None) -> Reply:
    screen = _Screen(request.after(writes))
    say = " ".join(screen.summary) if request.action and not job else ""
    return Reply(screen.page(), save=writes, job=job, say=say)


def _mark_next(screen: "_Screen", writes: Writes, last_pupil: str | None = None) -> Reply:
    """Start on the next answer that has no verdict, if there is one. No two pupils share an interpreter."""
    request = while_running(screen.request, None)
    for answer in map(Answer.of, screen.marks.waiting(screen.rows)):
        if VERDICTS.key(answer.name) in writes:
            continue
        step = advance(request, answer, partial(mark, screen.sets))
        if isinstance(step, Job):
            job = replace(step, fresh=answer.pupil != last_pupil)
            return _shown(while_running(request, job), writes, job)
        writes = writes | request.store.put(VERDICTS, answer.name, step)
    return _shown(request, writes)


def _added(request: Request, files: Files) -> Writes:
    uploads = request.uploads.values()
    if len(uploads) > MAX_FILES:
        raise InputError(f"That is more than the limit of {MAX_FILES:,} files at a time.", "work")
    check_count(sum(is_wanted(upload.name) for upload in uploads))
    dropped = [contents_of(it.name, it.size, it.read) for it in uploads]
    writes = _take_out_sets(request.store, dropped)
    return writes | request.store.put(
        FILES, "", files.with_drop(dropped, known_sets(request.store.after(writes)))
    )


def _take_out_sets(store: Store, dropped: Sequence[Contents]) -> Writes:
    """Keep the exercise files that came with the work. One could be a pupil's, so it replaces no set."""
    writes: Writes = {}
    for contents in dropped:
        for document in list(contents.documents):
            if exercises := set_among_programs(document.path, document.text):
                contents.documents.remove(document)
                known = teachers_set(store.after(writes), exercises.name)
                writes |= {} if known else received(store, exercises)
                if known and known.source != exercises.source:
                    contents.problems.append((document.path, _OTHER_COPY))
                else:
                    contents.others.append(f"{document.path}: taken as the exercise set “{exercises.title}”")
    return writes


@dataclass
class _Screen:
    """The marks as they stand."""

    request: Request

    @cached_property
    def files(self) -> Files:
        return self.request.store.get(FILES) or Files()

    @cached_property
    def marks(self) -> Marks:
        return Marks.read(self.request.store, self.submissions, subject_of(self.request, Answer))

    @cached_property
    def sets(self) -> ExerciseSets:
        return known_sets(self.request.store)

    @cached_property
    def plain_task(self) -> TaskId | None:
        """The task for programs that name none: the teacher's choice, or else our guess."""
        puzzle, _, task = self.request.text("task").partition("/")
        if puzzle in self.sets and any(task == each.name for each in self.sets[puzzle].tasks):
            return puzzle, task
        return likeliest_task(self.files.documents, self.sets)

    @cached_property
    def rows(self) -> list[Row]:
        return rows_of(self.files.drops, self.sets, self.plain_task) if self.files.documents else []

    @cached_property
    def submissions(self) -> list[Submission]:
        return [submission for row in self.rows for submission in row.submissions.values()]

    def rows_for(self, puzzle: str) -> list[Row]:
        return [row for row in self.rows if row.puzzle == puzzle]

    def submission(self, key: str) -> Submission | None:
        return next((submission for submission in self.submissions if key_of(submission) == key), None)

    def following(self, submission: Submission) -> Submission | None:
        later = self.submissions[self.submissions.index(submission) + 1 :]
        return next((each for each in later if each.task is submission.task), None)

    @property
    def summary(self) -> tuple[str, str]:
        pupils = counted(len({row.pupil for row in self.rows}), "pupil")
        answers, waiting = counted(len(self.submissions), "answer"), len(self.marks.waiting(self.rows))
        if waiting == len(self.submissions):
            return pupils, f"{answers} to mark"
        passes = sum(self.marks.verdicts[it].passed for it in self.submissions if it in self.marks.verdicts)
        return pupils, f"{passes:,} of {answers} passed" + (f", and {waiting:,} to mark" if waiting else "")

    def page(self) -> Element:
        files, marks = self.files, self.marks
        if not files.documents:
            return el("div.marking", _invitation(), _left_out(files))
        puzzles = [name for name in self.sets if self.rows_for(name)]
        return el(
            "div.marking",
            bool(self.rows) and headline(*self.summary),
            el("div.marking-bar", self._controls(), self._task_menu()),
            _left_out(files),
            [class_section(self.sets[it].title, self.sets[it], self.rows_for(it), marks) for it in puzzles],
            el("p.note", "Pick a result to see the code. Marks last until this tab is closed."),
        )

    def _task_menu(self) -> Child:
        count = sum(map(is_plain, self.files.documents))
        groups = [
            el(
                "optgroup",
                [
                    el(
                        "option",
                        f"{exercises.title}: {task.title}",
                        value=f"{puzzle}/{task.name}",
                        selected=(puzzle, task.name) == self.plain_task,
                    )
                    for task in exercises.tasks
                ],
                label=exercises.title,
            )
            for puzzle, exercises in self.sets.items()
        ]
        prompt = not self.plain_task and el("option", "Choose a task…", value="", selected=True)
        label = el(
            "label", f"Task for {counted(count, 'plain .py file')}", el("select", prompt, groups, name="task")
        )
        return bool(count) and el("div.fields", label, id="marking-task")

    def _controls(self) -> Element:
        waiting, total = len(self.marks.waiting(self.rows)), len(self.submissions)
        if current := self.marks.current:
            bar = el("progress", value=total - waiting, max=total, aria_label="Answers marked")
            stop = el("button", "Stop", type="button", id=_MARK_BUTTON, data_stop=True)
            whose = el("span", f"Marking {current.pupil}…")
            return el("div.row", stop, _chooser("Add files"), bar, whose, id="marking-controls")
        label = f"Mark {counted(waiting, 'answer')}"
        return el(
            "div.row",
            bool(waiting) and action_button(label, "mark", "primary", id=_MARK_BUTTON, data_warm_runner=True),
            _chooser("Add files"),
            action_button("Clear", "clear"),
            id="marking-controls",
        )


def _chooser(label: str, style: str = "") -> Element:
    chooser = el("input", type="file", name="work", multiple=True, data_action="add")
    return el(f"label.button.file{style}", label, chooser)


def _invitation() -> Element:
    limits = (
        f"Up to {MAX_DOCUMENTS:,} hand-ins and programs, of {MAX_TEXT // 1024**2} MB each. "
        f"A zip may be {MAX_BYTES // 1024**2} MB, and unpack to as much."
    )
    return el(
        "div.drop-zone",
        el("h2", "Drop your class’s work here"),
        el("p", "Hand-ins from Code, plain .py files, a folder, or the zip from Google Classroom or Teams."),
        _chooser("Choose files", ".primary"),
        el("p.note", limits, " ", el("a", "How to set the work", href=address("teachers", "solve", {}))),
    )


def _left_out(files: Files) -> list[Child]:
    problems: list[Child] = [[el("b", path), f": {problem}"] for path, problem in files.problems.items()]
    others = f"{counted(len(files.others), 'other file')} left out: not a hand-in or a program"
    return [
        bool(problems)
        and el("div.banner.problem", f"{counted(len(problems), 'file')} cannot be marked.", _list(problems)),
        bool(files.others) and disclosure("others", others, _list(files.others), opened=not files.documents),
    ]


def _list(items: Sequence[Child]) -> Element:
    more = len(items) - _PATHS_SHOWN
    shown = [el("li", item) for item in items[:_PATHS_SHOWN]]
    return el("ul.paths", shown, more > 0 and el("li", f"and {more:,} more"))
