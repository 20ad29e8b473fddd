"""The work that has been dropped, and how far its marking has got. It is kept in memory only."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from solver.code.judge.checking import Check
from solver.code.judge.verdicts import Verdict
from solver.code.marking.files import Contents, Document
from solver.code.marking.pupils import Ladders, Piece, Row, problem_with
from solver.errors import InputError
from solver.job import Job

MAX_DOCUMENTS = 1000


@dataclass
class Marks:
    drops: list[list[Document]] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)  # by path
    others: dict[str, None] = field(default_factory=dict)  # paths, in order
    verdicts: dict[Piece, Verdict] = field(default_factory=dict)
    current: tuple[Piece, Check] | None = None

    @property
    def documents(self) -> list[Document]:
        return [document for drop in self.drops for document in drop]

    def add(self, dropped: Iterable[Contents], ladders: Ladders) -> None:
        """Take in the files of one drop. One that is here already is passed over."""
        held, drop = self.documents, []
        problems, others = dict(self.problems), dict(self.others)
        for contents in dropped:
            problems |= contents.problems
            others |= dict.fromkeys(contents.others)
            for document in contents.documents:
                if problem := problem_with(document, ladders):
                    problems[document.path] = problem
                elif document not in held:
                    problems.pop(document.path, None)
                    drop.append(document)
        check_count(len(held) + len(drop))
        self.drops.append(drop)
        self.problems, self.others = problems, others

    def remove(self, piece: Piece) -> None:
        """Drop the file that a piece came from."""
        self.drops = [[each for each in drop if not _is_from(piece, each)] for drop in self.drops]

    def waiting(self, rows: Iterable[Row]) -> list[Piece]:
        return [piece for row in rows for piece in row.pieces.values() if piece not in self.verdicts]

    def start_next(self, rows: Iterable[Row]) -> Job | None:
        """Start on the next piece, if there is one. No two pupils share an interpreter."""
        last_pupil = self.current and self.current[0].pupil
        self.current = None
        for piece in self.waiting(rows):
            try:
                check = Check(piece.task, piece.source)
            except InputError as error:
                self.verdicts[piece] = Verdict("error", "Not checked", str(error), ("too long to check",))
                continue
            self.current = piece, check
            assert check.job
            return replace(check.job, fresh=piece.pupil != last_pupil)
        return None

    def take(self, lines: Sequence[str]) -> Job | None:
        """Go on with the current piece. Gives its next job, or None once it has a verdict."""
        assert self.current
        piece, check = self.current
        check.take(lines)
        if check.verdict:
            self.verdicts[piece] = check.verdict
        return check.job

    def commonest_mistakes(self, rows: Iterable[Row]) -> list[tuple[str, list[Piece]]]:
        """Each mistake with the pupils who made it, as the first piece in which each did. Most first."""
        made: dict[str, dict[str, Piece]] = {}
        for piece in (piece for row in rows for piece in row.pieces.values() if piece in self.verdicts):
            for label in self.verdicts[piece].mistakes:
                made.setdefault(label, {}).setdefault(piece.pupil, piece)
        return sorted(((label, [*by.values()]) for label, by in made.items()), key=lambda m: -len(m[1]))


def check_count(documents: int) -> None:
    if documents > MAX_DOCUMENTS:
        message = f"That would pass the limit of {MAX_DOCUMENTS:,} hand-ins and programs."
        raise InputError(f"{message} Mark one class at a time.", "work")


def _is_from(piece: Piece, document: Document) -> bool:
    content = document.content
    source = content if isinstance(content, str) else content.code.get(piece.task.name)
    return (document.path, source) == (piece.path, piece.source)
