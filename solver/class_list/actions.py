"""What the list's own buttons and boxes do."""

from dataclasses import replace

from solver.class_list import edits
from solver.class_list.classes import CLASSES
from solver.class_list.current_list import CURRENT, ClassList, Entry, Origin
from solver.class_list.intake import CLEARED, NO_OPTIONS, NO_SOURCE, REFILL_BOX, REPLACED, Change, read_input
from solver.class_list.sources import source_in
from solver.errors import InputError
from solver.lists.tables import shortened
from solver.store.undo import earlier_text
from solver.web.protocol import Request

NEW_NAME = "new-name"


def row_value(held: ClassList, index: int) -> str:
    """What a row's controls send. With the length in it, a second tap on Remove misses the next name."""
    return f"{index}/{len(held.all_names)}"


def replaced_list(request: Request, held: ClassList) -> ClassList | None:
    """The list whose place this one took. Undo has it, but its bar goes as soon as the address changes."""
    earlier = request.cache.call(CURRENT.decode, earlier_text(request.store, CURRENT.key()) or "")
    if not (earlier and earlier.names):
        return None
    is_same = earlier.origin.title == held.origin.title and edits.is_edit_of(
        earlier.all_names, held.all_names
    )
    return None if is_same else earlier


def change_for(request: Request) -> Change:
    held = request.store.get(CURRENT) or ClassList()
    match request.action:
        case "list-clear":
            return Change(ClassList(), NO_SOURCE | REFILL_BOX, undo=CLEARED if held.lines else "")
        case "list-cancel":  # of a question
            source = source_in(request)
            is_in_use = source and source.id == held.origin.source_id
            return Change(held, (NO_OPTIONS if is_in_use else NO_SOURCE) | REFILL_BOX)
        case "list-open" if kept := request.store.get(CLASSES, title := request.inputs.get("value", "")):
            opened = ClassList("\n".join(kept.names), origin=Origin(title))
            is_loss = held.lines and (held.lines, held.marks) != (opened.lines, ())
            return Change(opened, NO_SOURCE | REFILL_BOX, undo=f"Opened {title}." if is_loss else "")
        case "list-bring-back" if earlier := replaced_list(request, held):
            return Change(earlier, NO_SOURCE | REFILL_BOX, undo=REPLACED)
        case "list-add" | "list-tick" | "list-correct" | "list-remove":
            try:
                entries, undo = _edited(request, held)
            except InputError as error:
                return replace(read_input(request), error=error)
            return Change(held.with_entries(entries), REFILL_BOX, undo=undo)
    return read_input(request)


def _edited(request: Request, held: ClassList) -> tuple[list[Entry], str]:
    """The entries after an edit, and what Undo would take back."""
    entries, inputs = held.entries(), request.inputs
    lines = edits.lines_of(inputs.get(NEW_NAME) or inputs.get("value", ""))
    if request.action == "list-add":
        if not lines:
            raise InputError("Type a name to add.", NEW_NAME)
        return edits.added(entries, lines, NEW_NAME), ""
    place, _, length = inputs.get("subject", inputs.get("value", "")).partition("/")
    if length != str(len(entries)):
        return entries, ""
    index = int(place)
    if request.action == "list-tick":
        entries[index] = edits.ticked(entries[index], bool(lines), NEW_NAME)
    elif request.action == "list-correct" and lines:
        entries[index] = edits.corrected(entries[index], lines[0], NEW_NAME)
    else:
        removed = entries.pop(index)
        return entries, f"Removed {shortened(removed.name)}."
    return entries, ""
