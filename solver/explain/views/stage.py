"""What surrounds every lesson's picture: chapters, caption, source, variables and controls.

static/js/page/explain.js gives the data-lesson-* attributes their behaviour, and slides each `.moves` from
where its id last stood.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from solver.explain.slides import Slide, with_pauses
from solver.explain.views.source import step_panel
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
class LessonPosition(Generic[Scene]):
    """Where in a lesson a request stands."""

    slides: Sequence[Slide[Scene]]  # with the pauses, if they are wanted
    number: int  # from 1
    asking: bool
    out_of_range: bool

    @property
    def slide(self) -> Slide[Scene]:
        return self.slides[self.number - 1]


def position_in(lesson: Sequence[Slide[Scene]], request: Request) -> LessonPosition[Scene]:
    asking, wanted = request.flag("pauses"), request.number("step")
    slides = with_pauses(lesson) if asking else lesson
    number = min(wanted or 1, len(slides))
    return LessonPosition(slides, number, asking, wanted not in {None, number})


def shows_product(request: Request) -> bool:
    """Whether the class has asked to follow the product's own solver, in place of the simple version."""
    return request.choice("source-code", "simple", "letterbench") == "letterbench"


def source_switch(request: Request) -> Element:
    """The button that changes between the two. Both take the same steps, so the lesson keeps its place."""
    is_on = shows_product(request)
    fields = {"source-code": None if is_on else "letterbench"}
    return set_button("How Letterbench does it", fields, id="lesson-switch", aria_pressed=str(is_on).lower())


def lesson_reply(
    position: LessonPosition[Scene], picture: Child, *, aside: Child = None, switch: Child = None
) -> Reply:
    """The lesson at a position, around the picture of its scene."""
    slide = position.slide
    html = player(
        position.number,
        len(position.slides),
        caption=slide.caption,
        picture=picture,
        source=step_panel(slide.step),
        variables=slide.variables,
        notes=[slide.note and el("p.note", slide.note), aside],
        top=_chapters(position, switch),
        is_question=slide.is_pause,
    )
    return Reply(
        html, say=slide.caption, fields={"step": str(position.number)} if position.out_of_range else {}
    )


def player(
    number: int,
    last: int,
    *,
    caption: str,
    picture: Child,
    source: Element,
    variables: Mapping[str, str],
    changed: Collection[str] = (),
    notes: Child = None,
    top: Child = None,
    is_question: bool = False,
) -> Element:
    """One step, of a lesson or of a pupil's code, with the controls that change the `step` field."""
    values = [
        el("div.changed" if name in changed else "div", el("dt", name), el("dd", value))
        for name, value in variables.items()
    ]
    return el(
        "div.lesson",
        top,
        el(
            "div.lesson-caption.asking" if is_question else "div.lesson-caption",
            el("p", is_question and el("strong", "Ask the class: "), caption),
            is_question and el("button.primary", "Reveal", type="button", data_lesson_move=1),
        ),
        el("div.lesson-picture", el("div.lesson-scene", picture), el("div.lesson-notes", notes)),
        el("div.lesson-python", source, el("dl.lesson-variables", values)),
        _controls(number, last),
        id="lesson",
        data_step=number,
        data_steps=last,
        data_pause=is_question,
    )


def _chapters(position: LessonPosition[Scene], switch: Child) -> Element:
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
        switch,
        set_button("Ask the class", other_way, id="lesson-ask", aria_pressed=str(position.asking).lower()),
        projector_button(),
    )


def projector_button() -> Element:
    return el("button.lesson-project", "Projector", type="button", data_projector=True)


def _number_if_toggled(position: LessonPosition[Scene]) -> int:
    """The present slide's number once the pauses are switched on or off."""
    so_far = position.slides[: position.number]
    return sum(not slide.is_pause for slide in so_far) if position.asking else len(with_pauses(so_far))


def _controls(number: int, last: int) -> Element:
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
        data_repeats=True,
    )


def examples(position: LessonPosition[Scene], choices: Mapping[str, Mapping[str, object]]) -> Child:
    """Other inputs that are worth a lesson, offered on the first step."""
    buttons = [set_button(label, fields) for label, fields in choices.items()]
    return position.number == 1 and el("div.lesson-examples", "Or try", buttons)


def size_class(tiles: int) -> str:
    """How large the tiles of a row can be."""
    return "size-l" if tiles <= 8 else "size-m" if tiles <= 12 else "size-s"
