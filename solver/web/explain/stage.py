"""What surrounds every lesson's picture: chapters, caption, source, variables and controls.

static/js/explain.js gives the data-lesson-* attributes their behaviour, and slides each `.moves` from
where its id last stood.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from solver.lessons.slides import Slide, with_pauses
from solver.web.explain.source import source_panel
from solver.web.markup import Child, Element, el
from solver.web.protocol import Reply, Request
from solver.web.widgets import set_button

Scene = TypeVar("Scene")

_SPEEDS = {"Slow": 7000, "Normal": 3500, "Fast": 1200}  # milliseconds a step
_ICONS = {
    "first": "M5 5h3v14H5zM19 5v14L9 12z",
    "previous": "M15 4l2 2-6 6 6 6-2 2-8-8z",
    "next": "M9 4L7 6l6 6-6 6 2 2 8-8z",
    "last": "M16 5h3v14h-3zM5 5v14l10-7z",
}


@dataclass(frozen=True)
class Position(Generic[Scene]):
    """Where in a lesson a request stands."""

    slides: Sequence[Slide[Scene]]  # with the pauses, if they are wanted
    number: int  # from 1
    asking: bool
    out_of_range: bool

    @property
    def slide(self) -> Slide[Scene]:
        return self.slides[self.number - 1]


def position_in(lesson: Sequence[Slide[Scene]], request: Request) -> Position[Scene]:
    asking, wanted = request.flag("pauses"), request.number("step")
    slides = with_pauses(lesson) if asking else lesson
    number = min(wanted or 1, len(slides))
    return Position(slides, number, asking, wanted not in {None, number})


def present(position: Position[Scene], picture: Child, *, aside: Child = None) -> Reply:
    """The lesson at a position, around the picture of its scene."""
    slide = position.slide
    variables = [el("div", el("dt", name), el("dd", value)) for name, value in slide.variables.items()]
    html = el(
        "div.lesson",
        _chapters(position),
        el(
            "div.lesson-caption.asking" if slide.is_pause else "div.lesson-caption",
            el("p", slide.is_pause and el("strong", "Ask the class: "), slide.caption),
            slide.is_pause and el("button.primary", "Reveal", type="button", data_lesson_move=1),
        ),
        el(
            "div.lesson-picture",
            el("div.lesson-scene", picture),
            el("div.lesson-notes", slide.note and el("p.note", slide.note), aside),
        ),
        el("div.lesson-python", source_panel(slide.step), el("dl.lesson-variables", variables)),
        _controls(position),
        id="lesson",
        data_step=position.number,
        data_steps=len(position.slides),
        data_pause=slide.is_pause,
    )
    return Reply(
        html, say=slide.caption, fields={"step": str(position.number)} if position.out_of_range else {}
    )


def _chapters(position: Position[Scene]) -> Element:
    starts: dict[str, int] = {}
    for number, slide in enumerate(position.slides, start=1):
        starts.setdefault(slide.chapter, number)
    buttons = [
        set_button(chapter, {"step": start}, aria_current=chapter == position.slide.chapter and "true")
        for chapter, start in starts.items()
    ]
    other_way = {"pauses": None if position.asking else 1, "step": _number_if_toggled(position)}
    return el(
        "div.lesson-top",
        el("nav.lesson-chapters", buttons, aria_label="Parts of the lesson"),
        set_button("Ask the class", other_way, id="lesson-ask", aria_pressed=str(position.asking).lower()),
        el("button.lesson-project", "Projector", type="button", data_projector=True),
    )


def _number_if_toggled(position: Position[Scene]) -> int:
    """The present slide's number once the pauses are switched on or off."""
    so_far = position.slides[: position.number]
    return sum(not slide.is_pause for slide in so_far) if position.asking else len(with_pauses(so_far))


def _controls(position: Position[Scene]) -> Element:
    number, last = position.number, len(position.slides)

    def move(icon: str, by: int) -> Element:
        return el(
            "button.lesson-move",
            el("svg", el("path", d=_ICONS[icon]), viewBox="0 0 24 24", aria_hidden="true"),
            type="button",
            id=f"lesson-{icon}",
            data_lesson_move=by,
            aria_label=f"{icon.capitalize()} step",
            aria_disabled=number == (1 if by < 0 else last) and "true",
        )

    speeds = [el("option", name, value=delay, selected=name == "Normal") for name, delay in _SPEEDS.items()]
    return el(
        "div.lesson-controls",
        move("first", -last),
        move("previous", -1),
        el("button.primary", "Play", type="button", id="lesson-play"),
        move("next", 1),
        move("last", last),
        el(
            "input",
            type="range",
            name="step",
            id="lesson-scrubber",
            min=1,
            max=last,
            value=number,
            aria_label="Step",
        ),
        el("span.lesson-count", f"Step {number} of {last}"),
        el("select", speeds, id="lesson-speed", aria_label="Speed"),
        role="group",
        aria_label="Lesson controls",
    )


def examples(position: Position[Scene], choices: Mapping[str, Mapping[str, object]]) -> Child:
    """Other inputs that are worth a lesson, offered on the first step."""
    buttons = [set_button(label, fields) for label, fields in choices.items()]
    return position.number == 1 and el("div.lesson-examples", "Or try", buttons)


def size_class(tiles: int) -> str:
    """How large the tiles of a row can be."""
    return "size-l" if tiles <= 8 else "size-m" if tiles <= 12 else "size-s"
