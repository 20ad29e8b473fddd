"""The lines to order, in the editor's place. static/js/code/ordering.js adds dragging and the arrow keys."""

from solver.code.jumble import Arrangement, Line
from solver.code.views.context import TaskContext
from solver.explain.views.source import coloured
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

HELD = "line"  # the field that says which line the buttons move
# Each move's change of place and of depth.
_STEPS = {"up": (-1, 0), "down": (1, 0), "out": (0, -1), "in": (0, 1), "hold": (0, 0)}
_BUTTONS = [
    ("out", "←", "Indent less"),
    ("in", "→", "Indent more"),
    ("up", "↑", "Move up"),
    ("down", "↓", "Move down"),
]


def offer(context: TaskContext) -> Child:
    """What follows the last hint."""
    saved = context.saved
    if context.is_ordering or saved.passed:
        return None
    if context.offers_lines and saved.lines is not None:
        return action_button("Back to the lines to order", "order", id="order")
    if saved.hints < len(context.task.hints):
        return None
    if not context.offers_lines:
        advice = "Still stuck? Press Step through, and watch what each line does. Or ask your teacher."
        return bool(saved.hints) and el("p.note", advice, id="no-more-hints")
    return [
        action_button("Still stuck? Put the lines in order", "order", id="order"),
        el("p.note", "You get the lines of an answer, jumbled. Your hand-in will say that you used them."),
    ]


def moved(arrangement: Arrangement, move: str) -> tuple[Arrangement, int | None]:
    """The arrangement after a move such as "3 up" or "3 to 0 1", and the number of that line if it is placed.

    The number is the line's in the jumble. "to" is followed by a place and a depth.
    """
    first, *rest = move.split() or [""]
    if not (first.isdecimal() and int(first) < len(arrangement.lines)):
        return arrangement, None
    number, placed = int(first), arrangement.placed
    place = arrangement.place_of(number)
    match rest:
        case ["to", new_place, depth] if new_place.isdecimal() and depth.isdecimal():
            return arrangement.put(number, int(new_place), int(depth)), number
        case ["add"] if place is None:
            return arrangement.put(number, len(placed), placed[-1].depth if placed else 0), number
        case ["remove"]:
            return arrangement.without(number), None
        case [step] if step in _STEPS and place is not None:
            down, deeper = _STEPS[step]
            return arrangement.put(number, place + down, placed[place].depth + deeper), number
    return arrangement, None


def focus_after_adding(arrangement: Arrangement, number: int) -> str:
    """A selector for the spare line that takes this one's place or, after the last, for the line itself."""
    nearest = min(
        arrangement.spare, key=lambda line: (line.number < number, abs(line.number - number)), default=None
    )
    return f"#spare-{nearest.number}" if nearest else f"#placed-{number}"


def position(line: Line, place: int) -> str:
    """Where a line stands, for a screen reader."""
    return f"Line {place + 1}, indented {line.depth}: {line.text}"


def lines_panel(context: TaskContext, error_line: int | None) -> Element:
    arrangement = context.arrangement
    held = next((line for line in arrangement.placed if str(line.number) == context.request.text(HELD)), None)
    top = el(
        "div.code-frame-top",
        el("h3", "Lines to order"),
        el("a.button.quiet", "Back to my code", href=context.at(context.task).address()),
    )
    rows, row = [], 1  # Python counts lines of text
    for place, line in enumerate(arrangement.placed):
        end = row + line.text.count("\n") + 1
        rows.append(_placed(line, place, row, is_held=line is held, is_faulty=error_line in range(row, end)))
        row = end
    # The first sets come before indenting has been taught.
    then = "indent them, and press Check" if "\n " in context.task.own_model else "press Check"
    advice = f"Tap or drag the lines below to build the answer here. Then {then}."
    program = el(
        "div.order-program",
        el("ol", rows, aria_label="Your answer") if rows else el("p.note", advice),
        id="order-program",
    )
    return el(
        "div.code-frame.order", top, _tools(held), program, _spare_lines(arrangement), data_key=context.key
    )


def spare_note(context: TaskContext) -> Child:
    """Unused lines are the likeliest reason why an answer made from the lines fails."""
    spare = len(context.arrangement.spare) if context.is_ordering else 0
    return bool(spare) and el("p.code-hint", f"You still have {counted(spare, 'line')} to place.")


def _placed(line: Line, place: int, row: int, *, is_held: bool, is_faulty: bool) -> Element:
    button = _line_button(
        line,
        "hold",
        id=f"placed-{line.number}",
        aria_label=position(line, place),
        aria_current=is_held and "true",
        aria_describedby="order-keys",
    )
    steps = [el("span.order-step") for _ in range(line.depth)]
    return el(
        "li.faulty" if is_faulty else "li", el("span.order-row", row, aria_hidden="true"), steps, button
    )


def _tools(held: Line | None) -> Element:
    def button(move: str, label: str, name: str) -> Element:
        value = f"{held.number} {move}" if held else ""
        return action_button(
            label,
            "move-line",
            value=value,
            id=f"line-{move}",
            aria_label=name,
            aria_disabled=not held and "true",
        )

    return el(
        "div.order-tools",
        [button(*each) for each in _BUTTONS],
        button("remove", "Put back", "Put back"),
        el("p.code-keys", "Arrow keys move a line. Delete puts it back.", id="order-keys"),
        data_repeats=True,
    )


def _spare_lines(arrangement: Arrangement) -> Element:
    spare = arrangement.spare
    items = [
        el(
            "li.order-part" if before and before.part != line.part else "li",
            _line_button(line, "add", id=f"spare-{line.number}"),
        )
        for before, line in zip([None, *spare], spare, strict=False)
    ]
    listed = el("ul", items, aria_label="Lines to use") if items else el("p.note", "Every line is in place.")
    use = bool(arrangement.placed) and action_button("Use as my code", "use-lines", "quiet", id="use-lines")
    return el("div.order-spare", listed, use, id="order-spare")


def _line_button(line: Line, move: str, **attributes: object) -> Element:
    grip = el("span.order-grip", aria_hidden="true")
    code = [el("code", coloured(text)) for text in line.text.split("\n")]
    return el(
        "button.order-line",
        grip,
        el("span", code),
        type="button",
        data_action="move-line",
        value=f"{line.number} {move}",
        data_line=line.number,
        **attributes,
    )
