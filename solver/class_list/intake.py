"""What a file, a link or the Names box does to the list. Each is read once, and then the list stands alone.

While names are being typed, the box is their source, and each key reads it again. Otherwise the box shows the
list, a name to a line, and changing those lines edits it.
"""

from dataclasses import dataclass, field, replace

from solver.class_list import edits, migration
from solver.class_list.current_list import CURRENT, ClassList, entries_by_row, list_from
from solver.class_list.sources import (
    BOX,
    CHOOSING,
    FILE,
    OPTIONS,
    PASTED,
    READ,
    SEEN,
    SHOWN,
    Source,
    options_in,
    reading_of,
    source_in,
)
from solver.errors import InputError
from solver.lists import AmbiguousListError, NameList
from solver.lists.tables import mostly
from solver.store.store import checksum
from solver.web.protocol import Request

Changes = dict[str, str | None]

NO_OPTIONS: Changes = dict.fromkeys([*OPTIONS, CHOOSING])
NO_SOURCE: Changes = NO_OPTIONS | dict.fromkeys([FILE, PASTED, READ])
REFILL_BOX: Changes = dict.fromkeys([BOX, SEEN])  # `box_refilled` then shows the list there
REPLACED, CLEARED = "Replaced the list.", "Cleared the list."

_TYPED = "typed:"  # starts the source id of a list whose source is still in the box
_LONGEST_TEXT = 100_000  # a text box that holds more makes the whole page crawl
_DEPENDENT_OPTIONS = {"sheet": ("header", "rows", "column"), "header": ("rows", "column")}


@dataclass(frozen=True)
class Change:
    """A list as a request leaves it, and what else follows."""

    class_list: ClassList
    fields: Changes = field(default_factory=dict)
    undo: str = ""  # what was done, if it can be taken back
    continues: bool = False  # more typing, so Undo goes back to before the first key
    error: InputError | None = None
    is_blocked: bool = False  # the error, which may be a question, stands in place of any answer


def read_input(request: Request) -> Change:
    held = request.store.get(CURRENT) or ClassList()
    if BOX in request.fields and checksum(request.fields[BOX]) != request.fields.get(SEEN):
        return _from_box(request, held, request.fields[BOX])
    source, is_asked_for = source_in(request), bool(options_in(request.fields))
    if source and source.id not in (request.fields.get(READ), held.origin.source_id):
        return _from_source(request, held, source)
    if source and source.id == held.origin.source_id:
        return _read_again(request, held, source) if is_asked_for else Change(held)
    return Change(held, NO_SOURCE if source or is_asked_for else {})  # they belong to an earlier list


def _from_box(request: Request, held: ClassList, text: str) -> Change:
    lines, is_typing = edits.lines_of(text), _is_being_typed(held) and SEEN in request.fields
    try:
        if SEEN in request.fields and not is_typing and edits.is_edit_of(held.all_names, lines):
            source = source_in(request)
            is_unread = source and source.id != held.origin.source_id
            edited = held.with_entries(edits.with_lines(held.entries(), lines, BOX))
            return Change(edited, {SEEN: checksum(text), **(NO_SOURCE if is_unread else {})})
    except InputError as error:
        return Change(held, error=error)
    try:
        change = _read_text(request, text) if lines else _emptied()
    except InputError as error:
        return _refused(held, error)
    is_loss = is_typing or (held.lines and (held.lines, held.marks) != (change.class_list.lines, ()))
    return replace(change, undo=REPLACED if lines else CLEARED, continues=is_typing) if is_loss else change


def _emptied() -> Change:
    error = InputError("The list is empty. Type or paste some names, or choose a file.", BOX)
    return Change(_with_source_id(ClassList(), _TYPED), NO_SOURCE, error=error, is_blocked=True)


def _read_text(request: Request, text: str) -> Change:
    source, options = Source.of_text(text), options_in(request.fields)
    found = reading_of(request, source, options)
    fresh = list_from(found, "", source.id, **options)
    fields = NO_SOURCE | {SHOWN: None} | dict.fromkeys(migration.link_fields(request.fields))
    if options or _is_table(found) or migration.link_fields(request.fields):
        fresh = migration.with_ticks(fresh, found, request.fields)
        return Change(fresh, fields | REFILL_BOX | {PASTED: text, READ: source.id})
    return Change(_with_source_id(fresh, _TYPED + source.id), fields | {SEEN: source.id})


def _is_table(found: NameList) -> bool:
    """Has the text other columns? One longer line among plain ones may be a name that is half typed."""
    return len(found.layout.heading) > 1 or mostly(lambda row: len(row) > 1, found.table.rows[:99], 0.4)


def _from_source(request: Request, held: ClassList, source: Source) -> Change:
    options = options_in(request.fields)
    try:
        fresh = list_from(reading_of(request, source, options), source.title, source.id, **options)
    except AmbiguousListError as question:
        return _refused(held, question)
    except InputError as error:
        refusal = InputError(f"{source.title}: {error}", BOX)
        return Change(held, NO_OPTIONS if options else NO_SOURCE, error=refusal)
    fields = NO_OPTIONS | REFILL_BOX | {READ: source.id, SHOWN: None}
    return Change(fresh, fields, undo=REPLACED if held.lines else "")


def _read_again(request: Request, held: ClassList, source: Source) -> Change:
    """The list with another column, heading, sheet or encoding. Edits carry over to the same rows."""
    old, asked = held.origin.options, options_in(request.fields)
    changed = [name for name in asked if asked[name] != old.get(name)]
    outdated = {other for name in changed for other in _DEPENDENT_OPTIONS.get(name, ())}
    options = {name: value for name, value in old.items() if name not in outdated} | asked
    if options == old:
        return Change(held, NO_OPTIONS)
    try:
        before, after = reading_of(request, source, old), reading_of(request, source, options)
    except AmbiguousListError as question:
        return _refused(held, question)
    except InputError as error:
        return Change(held, NO_OPTIONS, error=InputError(str(error), BOX))
    fresh = list_from(after, source.title, source.id, **options)
    if (before.sheet, before.table.numbers) == (after.sheet, after.table.numbers):
        entries = edits.carried_over(held.entries(), entries_by_row(before), entries_by_row(after))
        fresh = fresh.with_entries(entries)
    return Change(fresh, NO_OPTIONS, undo="Read the list another way.")


def _refused(held: ClassList, error: InputError) -> Change:
    error = error if isinstance(error, AmbiguousListError) else InputError(str(error), BOX)
    return Change(held, {CHOOSING: None}, error=error, is_blocked=True)


def box_refilled(request: Request, change: Change) -> Change:
    """The change, with the list put into the box unless the box has it, or has something newer."""
    fields, held = request.with_fields(change.fields).fields, change.class_list
    text = fields.get(BOX)
    if text is not None:
        is_unread = checksum(text) != fields.get(SEEN)
        is_source = held.origin.source_id == _TYPED + checksum(text)
        if is_unread or is_source or _shows(text, held):
            return change
    if _is_being_typed(held):
        held = _with_source_id(held, "")
    if not held.lines:
        return replace(change, class_list=held, fields=change.fields | ({} if text is None else REFILL_BOX))
    text = held.lines + "\n" if len(held.lines) < _LONGEST_TEXT else ""
    return replace(change, class_list=held, fields=change.fields | {BOX: text, SEEN: checksum(text)})


def _shows(text: str, held: ClassList) -> bool:
    if len(held.lines) >= _LONGEST_TEXT:
        return not text
    return bool(held.lines) and [" ".join(line.split()) for line in edits.lines_of(text)] == held.all_names


def _is_being_typed(held: ClassList) -> bool:
    return held.origin.source_id.startswith(_TYPED)


def _with_source_id(held: ClassList, source_id: str) -> ClassList:
    return replace(held, origin=replace(held.origin, source_id=source_id))
