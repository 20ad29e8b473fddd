"""The Marking page: take in a class's files, judge them on a press, and show the marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from solver.code.marking.files import MAX_FILES, MAX_TEXT, contents_of, is_wanted
from solver.code.marking.marks import MAX_DOCUMENTS, Marks, check_count
from solver.code.marking.pupils import Ladders, Piece, Row, TaskId, is_plain, likeliest_task, rows_of
from solver.code.marking.report import class_csv, class_section, key_of, piece_dialog
from solver.errors import InputError
from solver.lists.files import MAX_BYTES
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import Download, Reply, Request, address
from solver.web.undo import confirmation
from solver.web.widgets import action_button, disclosure, headline

_PATHS_SHOWN = 50
_MARK_BUTTON = "marking-go"  # Mark and Stop share it, so the focus stays put


def solve(request: Request) -> Reply:
    marks = request.cache.call(Marks)
    if not request.running and request.action != "ran":
        marks.current = None
    if request.action == "ran" and marks.current and (job := marks.take(request.ran)):
        return Reply(job=job)
    try:
        return _act(request, marks)
    except InputError as error:
        return Reply(_Screen(request, marks).page(), error=error)


def _act(request: Request, marks: Marks) -> Reply:
    screen, value = _Screen(request, marks), request.inputs.get("value", "")
    job = None
    match request.action:
        case "add":
            _add(request, marks, screen.ladders)
        case "mark" if not marks.current:
            job = marks.start_next(screen.rows)
        case "ran" if marks.current:
            job = marks.start_next(screen.rows)
        case "show" if piece := screen.piece(value):
            return Reply(dialog=piece_dialog(piece, marks, screen.following(piece)))
        case "remove" if piece := screen.piece(value):
            marks.remove(piece)
        case "csv" if rows := screen.rows_for(value):
            text = class_csv(screen.ladders[value], rows, marks)
            return Reply(download=Download(f"{value}-marks-{request.today}.csv", "text/csv", text))
        case "clear" if marks.verdicts:
            text = "The marks are not saved anywhere. Your files are not touched."
            return Reply(dialog=confirmation("Clear these marks?", text, "Clear", "clear-now", "Keep them"))
        case "clear" | "clear-now":
            vars(marks).update(vars(Marks()))
    screen = _Screen(request, marks)
    reply = Reply(screen.page(), job=job)
    return replace(reply, say=" ".join(screen.summary)) if request.action and not job else reply


def _add(request: Request, marks: Marks, ladders: Ladders) -> None:
    uploads = request.uploads.values()
    if len(uploads) > MAX_FILES:
        raise InputError(f"That is more than the limit of {MAX_FILES:,} files at a time.", "work")
    check_count(sum(is_wanted(upload.name) for upload in uploads))
    # The page hands over one file at a time and asks again, so what has been read is kept meanwhile.
    dropped = [
        request.cache.get(contents_of, it.id, partial(contents_of, it.name, it.size, it.read), keep=MAX_FILES)
        for it in uploads
    ]
    marks.add(dropped, ladders)


@dataclass
class _Screen:
    """The marks as they stand."""

    request: Request
    marks: Marks

    @cached_property
    def ladders(self) -> Ladders:
        return {name: it.load(it.exercises) for name, it in self.request.tools.items() if it.exercises}

    @cached_property
    def plain_task(self) -> TaskId | None:
        """The task for programs that name none: the teacher's choice, or else our guess."""
        puzzle, _, task = self.request.text("task").partition("/")
        if puzzle in self.ladders and any(task == each.name for each in self.ladders[puzzle].tasks):
            return puzzle, task
        return likeliest_task(self.marks.documents, self.ladders)

    @cached_property
    def rows(self) -> list[Row]:
        return rows_of(self.marks.drops, self.ladders, self.plain_task) if self.marks.documents else []

    @cached_property
    def pieces(self) -> list[Piece]:
        return [piece for row in self.rows for piece in row.pieces.values()]

    def rows_for(self, puzzle: str) -> list[Row]:
        return [row for row in self.rows if row.puzzle == puzzle]

    def piece(self, key: str) -> Piece | None:
        return next((piece for piece in self.pieces if key_of(piece) == key), None)

    def following(self, piece: Piece) -> Piece | None:
        later = self.pieces[self.pieces.index(piece) + 1 :]
        return next((each for each in later if each.task is piece.task), None)

    @property
    def summary(self) -> tuple[str, str]:
        pupils = counted(len({row.pupil for row in self.rows}), "pupil")
        answers, waiting = counted(len(self.pieces), "answer"), len(self.marks.waiting(self.rows))
        if waiting == len(self.pieces):
            return pupils, f"{answers} to mark"
        passes = sum(self.marks.verdicts[it].passed for it in self.pieces if it in self.marks.verdicts)
        return pupils, f"{passes:,} of {answers} passed" + (f", and {waiting:,} to mark" if waiting else "")

    def page(self) -> Element:
        marks, tools = self.marks, self.request.tools
        if not marks.documents:
            return el("div.marking", _invitation(), _left_out(marks))
        puzzles = [name for name in self.ladders if self.rows_for(name)]
        return el(
            "div.marking",
            bool(self.rows) and headline(*self.summary),
            el("div.marking-bar", self._controls(), self._task_menu()),
            _left_out(marks),
            [class_section(tools[it].title, self.ladders[it], self.rows_for(it), marks) for it in puzzles],
            el(
                "p.note", "Pick a result to see the code. Marks are lost when this tab is closed or reloaded."
            ),
        )

    def _task_menu(self) -> Child:
        count = sum(map(is_plain, self.marks.documents))
        groups = [
            el(
                "optgroup",
                [
                    el(
                        "option",
                        f"{self.request.tools[puzzle].title}: {task.title}",
                        value=f"{puzzle}/{task.name}",
                        selected=(puzzle, task.name) == self.plain_task,
                    )
                    for task in ladder.tasks
                ],
                label=self.request.tools[puzzle].title,
            )
            for puzzle, ladder in self.ladders.items()
        ]
        prompt = not self.plain_task and el("option", "Choose a task…", value="", selected=True)
        label = el(
            "label", f"Task for {counted(count, 'plain .py file')}", el("select", prompt, groups, name="task")
        )
        return bool(count) and el("div.fields", label, id="marking-task")

    def _controls(self) -> Element:
        waiting, total = len(self.marks.waiting(self.rows)), len(self.pieces)
        if current := self.marks.current:
            bar = el("progress", value=total - waiting, max=total, aria_label="Answers marked")
            stop = el("button", "Stop", type="button", id=_MARK_BUTTON, data_stop=True)
            whose = el("span", f"Marking {current[0].pupil}…")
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


def _left_out(marks: Marks) -> list[Child]:
    problems: list[Child] = [[el("b", path), f": {problem}"] for path, problem in marks.problems.items()]
    others = f"{counted(len(marks.others), 'other file')} left out: not a hand-in or a .py file"
    return [
        bool(problems)
        and el("div.banner.problem", f"{counted(len(problems), 'file')} cannot be marked.", _list(problems)),
        bool(marks.others)
        and disclosure("others", others, _list([*marks.others]), opened=not marks.documents),
    ]


def _list(items: Sequence[Child]) -> Element:
    more = len(items) - _PATHS_SHOWN
    shown = [el("li", item) for item in items[:_PATHS_SHOWN]]
    return el("ul.paths", shown, more > 0 and el("li", f"and {more:,} more"))
