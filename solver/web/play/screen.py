"""What every game shares: its saved record, the daily puzzle and its streak, links, and new puzzles."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from math import ceil
from typing import Generic, TypeVar

from solver.errors import InputError
from solver.play import saved
from solver.play.dice import Dice
from solver.play.difficulty import Difficulty
from solver.play.saved import Game, Record, Store, Writes
from solver.play.stage import Stage
from solver.play.streaks import streak
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import Fields, Reply, Request, address
from solver.web.share import share
from solver.web.widgets import action_button, disclosure, set_button

Played = TypeVar("Played", bound=Game)

_SQUARES = 10
_UNREADABLE = (
    "What was saved for this puzzle is damaged, or comes from a newer Letterbench. "
    "If you play, it will be set aside under Saved data, and not overwritten."
)


@dataclass(frozen=True)
class Screen(Generic[Played]):
    """One puzzle and its saved game, as a request finds them."""

    request: Request
    key: str
    title: str
    fields: Fields  # an address that opens this game in any browser
    fresh: Played  # the game before its first move
    fits: Callable[[Played], bool] = lambda _game: True
    daily: date | None = None

    @property
    def game(self) -> Played:
        return self._stored() or self.fresh

    @property
    def is_for_pupil(self) -> bool:
        return self.request.flag("pupil")

    def as_daily(self, fields_on: Callable[[date], Fields]) -> "Screen[Played]":
        """The daily puzzle's screen, if the address names a day and still holds that day's puzzle."""
        day = named_day(self.request)
        if day is None:
            return self
        daily = replace(
            self, key=f"{self.key}&daily={day}", fields={**self.fields, "daily": str(day)}, daily=day
        )
        # A game that was begun stays the daily, even if a new release would set another for that day.
        untimed = {name: value for name, value in self.fields.items() if name != "time"}
        return daily if daily.key in self.request.saved or fields_on(day) == untimed else self

    def writes(self, game: Played, *, scored: bool) -> Writes:
        """What to store for this state of the game. A daily joins the streak if `scored` on its day."""
        if game == self.game:
            return {}
        request = self.request
        record = Record(request.tool, self.title, dict(self.fields), request.now, game)
        writes: Writes = {self.key: saved.encoded(record)}
        if self._is_unreadable():
            writes |= saved.set_aside(self.key, request.saved[self.key])
        if self.key not in request.saved:
            writes |= store_of(request).pruned()
        if scored and str(self.daily) == request.today:
            writes |= store_of(request).day_added(request.tool, request.today)
        return writes

    def after(self, writes: Writes) -> "Screen[Played]":
        """The screen once these writes are stored."""
        return replace(
            self, request=replace(self.request, saved=store_of(self.request).after(writes).entries)
        )

    def link(self, note: str = "") -> Reply:
        return share(self.request, {**self.fields, **({"pupil": "1"} if self.is_for_pupil else {})}, note)

    def result(self, name: str, summary: str, fraction: float) -> Reply:
        """Copy how the game went, with none of its answers."""
        full = min(_SQUARES, int(fraction * _SQUARES))
        heading = f"Letterbench {name}" + (f", daily {self.daily}" if self.daily else "")
        lines = [heading, summary, "🟩" * full + "⬜" * (_SQUARES - full)]
        if self.daily:
            lines += [
                _streak_of(self.request),
                self.request.site + address(self.request.tool, "play", {"daily": "today"}),
            ]
        return Reply(copy="\n".join(filter(None, lines)))

    def page(self, style: str, game: Child, details: Child = None, **attributes: object) -> Element:
        """A game, and the ways on from it. Its details come last in play, but matter more at the end."""
        is_over = self.game.stage is Stage.OVER
        toolbar = el(
            "div.toolbar",
            is_over and action_button("Copy result", "result", "primary", id="play-result"),
            is_over and not self.daily and action_button("Play again", "again", id="play-again"),
            action_button("Link", "game-link", id="play-link"),
            id="play-toolbar",
        )
        others = not self.is_for_pupil and other_puzzles(self.request, self.key)
        return el(
            f"div.play.{style}",
            self._is_unreadable() and el("p.banner", _UNREADABLE),
            self.daily is not None
            and el("p.play-daily", f"Daily puzzle · {_spelt(self.daily)}", _streak_badge(self.request)),
            game,
            [toolbar, details, others] if is_over else [others, details, toolbar],
            data_stage=self.game.stage,
            data_game=self.key,
            **attributes,
        )

    def _stored(self) -> Played | None:
        record = store_of(self.request).get(self.key)
        game = record.game if isinstance(record, Record) else None
        return game if isinstance(game, type(self.fresh)) and self.fits(game) else None

    def _is_unreadable(self) -> bool:
        return self.key in self.request.saved and self._stored() is None


def store_of(request: Request) -> Store:
    return Store(request.saved, request.tools, request.cache)


def named_day(request: Request) -> date | None:
    typed = request.text("daily")
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        raise InputError(f"“{typed[:20]}” is not a date such as 2027-01-31, or today.", "daily") from None


def with_other_puzzles(
    request: Request,
    view: Callable[[Request], Reply],
    new: Callable[[Request, Dice, Difficulty], Fields],
    daily: Callable[[Request, date], Fields],
) -> Reply:
    """Answer the requests for a new or daily puzzle, and keep both on offer when a puzzle is refused."""
    try:
        if request.action == "new":
            dice = Dice(request.now, sorted(request.fields.items()))
            fields = new(request, dice, Difficulty(request.inputs["value"]))
            return Reply(go=address(request.tool, "play", fields))
        if request.action == "daily":
            return Reply(go=address(request.tool, "play", _todays(request, daily)))
        if request.text("daily").lower() == "today":  # a bookmark
            fields = _todays(request, daily) | ({"pupil": "1"} if request.flag("pupil") else {})
            dropped = {name: None for name in request.fields if name != "names"}
            return replace(view(replace(request, fields=fields)), fields=dropped | fields)
        return view(request)
    except InputError as error:
        if request.action or request.flag("pupil"):
            raise
        return Reply(el("div.play", other_puzzles(request)), error=error)


def _todays(request: Request, daily: Callable[[Request, date], Fields]) -> dict[str, str]:
    return {**daily(request, date.fromisoformat(request.today)), "daily": request.today}


def carried(request: Request, *names: str) -> dict[str, str]:
    """Those of the named fields that are set."""
    return {name: request.text(name) for name in names if request.text(name)}


def other_puzzles(request: Request, current: str = "") -> Element:
    """New puzzles, the daily one, and the games that were left unfinished."""
    new = [
        action_button(
            level.capitalize(), "new", value=level, id=f"play-new-{level}", aria_label=f"New {level} puzzle"
        )
        for level in Difficulty
    ]
    unfinished = [
        el("li", _resume_button(request, record))
        for key, record in store_of(request).records()
        if key != current and record.tool == request.tool and record.game.stage.is_unfinished
    ]
    return el(
        "section.play-others",
        el(
            "div.play-choices",
            el("h2", "New puzzle"),
            el(
                "div.play-controls",
                new,
                action_button("Daily", "daily", id="play-today", aria_label="Daily puzzle"),
            ),
            _streak_badge(request),
        ),
        bool(unfinished)
        and disclosure("unfinished", f"Unfinished games ({len(unfinished)})", el("ul.play-list", unfinished)),
        id="play-others",
    )


def _resume_button(request: Request, record: Record) -> Element:
    """Not a link, since a quiz's names must stay out of the address."""
    dropped = {
        name: None
        for name in [*request.fields, *request.uploads]
        if name not in ("names", "file") or "names" in record.fields
    }
    return set_button(describe(record), {**dropped, **record.fields})


def describe(record: Record) -> str:
    """A game's title, which for a paused one would show its letters."""
    if record.game.stage is Stage.PAUSED:
        return f"A paused game from {_spelt(date.fromtimestamp(min(record.updated, 1e10)))}"
    return record.title


def _streak_of(request: Request) -> str:
    days = streak(store_of(request).days_played(request.tool).days, date.fromisoformat(request.today))
    return f"Streak: {counted(days, 'day')}" if days else ""


def _streak_badge(request: Request) -> Child:
    text = _streak_of(request)
    return bool(text) and [" ", el("span.play-streak", text)]


def _spelt(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def feedback(text: Child, good: bool | None = None) -> Element:
    """The line that answers each move. The reply's `say` speaks it."""
    mood = {True: ".good", False: ".bad", None: ""}[good]
    return el(f"p.play-feedback{mood}", text, id="play-feedback")


def rows_for(tiles: int, fit: int = 7) -> str:
    """The class that breaks tiles into even rows, if more than `fit` of them meet a narrow screen."""
    return f".rows-of-{min(ceil(tiles / 2), 6)}" if tiles > fit else ""


def ending(verdict: str, detail: str = "") -> Element:
    return el("p.play-ending", el("strong", verdict), " ", detail, id="play-ending", tabindex=-1)


def guess_form(label: str, *extras: Child, **attributes: object) -> Element:
    box = el(
        "input",
        name="guess",
        id="play-guess",
        aria_label=label,
        placeholder=label,
        spellcheck="false",
        autocorrect="off",
        autocapitalize="none",
        enterkeyhint="send",
        **attributes,
    )
    submit = el("button.primary", "Enter", id="play-enter")
    return el("form.play-guess", box, extras, submit, data_action="guess", autocomplete="off", id="play-form")
