"""One puzzle and its saved game: storing moves, the frame round the game, and its link and result."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any, Generic, cast

from solver.errors import InputError
from solver.play.days import Days, days_added, days_played
from solver.play.progress import Progress
from solver.play.reports import Report
from solver.play.saved import GameKind, Played, Record, daily_games, game_name, long_date, pruned
from solver.play.stage import Stage
from solver.play.streaks import streak
from solver.play.views import parts
from solver.play.views.archive import calendar_page
from solver.play.views.overview import daily_address, unplayed_today
from solver.play.views.setup import setup_page
from solver.prose import counted
from solver.store import Writes, people, set_aside
from solver.store.store import checksum
from solver.tool import Daily
from solver.web.markup import Child, Element, el
from solver.web.people import switch_button
from solver.web.protocol import Fields, Reply, Request
from solver.web.share import share
from solver.web.widgets import action_button, set_button

_SQUARES = 10
_UNREADABLE = (
    "What was saved for this puzzle is damaged, or comes from a newer Letterbench. "
    "If you play, it will be set aside under Saved data, and not overwritten."
)


@dataclass(frozen=True)
class Screen(Generic[Played]):
    """One puzzle and its saved game, as a request finds them."""

    request: Request
    kind: GameKind
    name: str  # of the game, which gives nothing away
    title: str  # of the puzzle
    puzzle: Fields  # the fields that make the game what it is
    fresh: Played  # the game before its first move
    fits: Callable[[Played], bool] = lambda _game: True
    extras: Fields = field(default_factory=dict)  # what else its address needs
    daily: Daily | None = None
    day: date | None = None
    is_title_vague: bool = False  # so two puzzles can share it, and a result must say which it is of
    daily_name: str = ""  # a day has one game whatever its clock, so it is stored by another name

    @property
    def stored_name(self) -> str:
        return self.daily_name or game_name(self.puzzle)

    @property
    def key(self) -> str:
        return self.kind.key(self.stored_name)

    @property
    def fields(self) -> Fields:
        """An address that opens this game in any browser. It does not say whether a pupil plays."""
        return {**self.puzzle, **self.extras}

    @property
    def record(self) -> Record | None:
        record = self.request.store.get(self.kind, self.stored_name)
        return record if record and self.fits(cast("Played", record.game)) else None

    @property
    def game(self) -> Played:
        return cast("Played", self.record.game) if self.record else self.fresh

    @property
    def is_for_pupil(self) -> bool:
        return self.request.flag("pupil")

    @property
    def shows_answers(self) -> bool:
        """A pupil sees them only if the teacher's link says so."""
        return not self.is_for_pupil or self.request.flag("answers")

    def as_daily(self, dealt: Callable[[Request, Daily, date], Fields]) -> "Screen[Played]":
        """The daily puzzle's screen, if the address names a day and holds that day's puzzle."""
        request, day = self.request, named_day(self.request)
        puzzle = {name: value for name, value in self.puzzle.items() if name != "time"}
        dailies = request.tools[request.tool].dailies
        daily = next((each for each in dailies if each.fields.items() <= puzzle.items()), None)
        if day is None or daily is None:
            return self
        # A game that was begun stays the daily, even if a new release would set another for that day.
        games = daily_games(request.store, request.now, request.tool, daily, day)
        games = [(key, record) for key, record in games if puzzle.items() <= record.fields.items()]
        if not games and dealt(request, daily, day) != puzzle:
            return self
        if request.text("time"):  # if the day has more than one game, the clock tells them apart
            games.sort(key=lambda pair: pair[1].fields.get("time") != self.puzzle.get("time"))
        name = self.kind.name(games[0][0]) if games else f"{game_name(puzzle)}&daily={day}"
        return replace(self, extras={"daily": str(day)}, daily=daily, day=day, daily_name=name)

    def writes(
        self, game: Played, progress: Progress, *, goal: int | None = None, scored: bool = False
    ) -> Writes:
        """What to store for this state of the game. A daily counts as played once the player has `scored`."""
        if game == self.game:
            return {}
        writes = self.stored(game=game, goal=goal)
        if scored and self.daily:
            day = (str(self.day),)
            days = Days(days=day) if str(self.day) == self.request.today else Days(late=day)
            days = replace(days, won=day if progress.is_won else ())
            writes |= days_added(self.request.store, self.daily.name, days)
        return writes

    def stored(self, **changes: Any) -> Writes:  # noqa: ANN401
        """What to store for the game's record, with these members changed."""
        request, store = self.request, self.request.store
        record = self.record or Record(request.tool, self.title, {}, 0, self.fresh)
        record = replace(record, fields=dict(self.fields), updated=request.now, **changes)
        writes = store.put(self.kind, self.stored_name, record)
        if self._is_unreadable():  # it may be well formed, and yet not fit the puzzle
            writes |= set_aside(self.key, store.entries[self.key])
        if self.key not in store.entries:
            writes |= pruned(store, request.now)
        return writes

    def after(self, writes: Writes) -> "Screen[Played]":
        """The screen once these writes are stored."""
        return replace(self, request=self.request.after(writes))

    def again(self, view: Callable[[Request], Reply]) -> Reply:
        """Start a finished game afresh, as its next try."""
        if not (self.record and self.game.stage is Stage.OVER and self.daily is None):
            return view(replace(self.request, action=""))
        writes = self.stored(game=self.fresh, tries=self.record.tries + 1)
        reply = view(replace(self.after(writes).request, action=""))
        return replace(reply, save=writes, undo="Started again.")

    def link(self, note: str = "", **more: str) -> Reply:
        pupil = fields_named(self.request, "pupil", "answers") if self.is_for_pupil else {}
        return share(self.request, {**self.fields, **pupil, **more}, note)

    def result(self, progress: Progress) -> Reply:
        """Copy how the game went: for a pupil, what the teacher needs; for others, with no answer in it."""
        if self.is_for_pupil:
            return self._handed_in(progress)
        tries = self.record.tries if self.record else 1
        full = min(_SQUARES, int(progress.fraction * _SQUARES))
        lines = [
            f"Letterbench {self.name}" + (f", daily {self.day}" if self.day else ""),
            (progress.summary or progress.status) + (f", on try {tries}" if tries > 1 else ""),
            "🟩" * full + "⬜" * (_SQUARES - full),
        ]
        if self.daily:
            link = daily_address(self.request.tools[self.request.tool], self.daily)
            lines += [self._streak(), self.request.site + link]
        return Reply(copy="\n".join(filter(None, lines)))

    def page(
        self, style: str, body: Child, options: Child = None, clock: Child = None, **attributes: object
    ) -> Element:
        """The game under its bar; or the calendar, or the set-up with `options`, if the address asks."""
        request = self.request
        panel = "game" if self.is_for_pupil else request.choice("panel", "game", "setup", "calendar")
        if panel == "setup":
            return setup_page(request, options, self.key)
        if panel == "calendar":
            return calendar_page(request, self.daily)
        return el(
            f"div.play.play-game.{style}" + (".play-pupil" if self.is_for_pupil else ""),
            self._bar(clock),
            self._is_unreadable() and el("p.banner", _UNREADABLE),
            self._new_day(),
            body,
            data_stage=self.game.stage,
            data_game=self.key,
            **attributes,
        )

    def end_buttons(self) -> Child:
        """What follows a finished game's verdict: its result, and something else to play."""
        again = self.daily is None and action_button("Play again", "again", id="play-again")
        if self.is_for_pupil:
            return [self._name_form(), el("div.play-controls", again)]
        others = [
            el("a.button", f"Today’s {daily.title}", href=daily_address(tool, daily))
            for tool, daily in unplayed_today(self.request)
        ]
        return [
            el(
                "div.play-controls",
                action_button("Copy result", "copy-result", "primary", id="play-result"),
                again,
                set_button("New puzzle", {"panel": "setup"}, id="play-another"),
            ),
            self.daily is not None and bool(others) and el("div.play-controls.play-next", others),
        ]

    def _bar(self, clock: Child) -> Element:
        tries = self.record.tries if self.record else 1
        details = [
            not self.is_for_pupil and people.current(self.request.store),
            self.day is not None
            and (long_date(self.day) if str(self.day) != self.request.today else "Today"),
            not self.is_for_pupil and self._streak(),
            tries > 1 and f"Try {tries}",
        ]
        player = self.record.player if self.record else ""
        heading = el("h2", f"Daily {self.daily.title}" if self.daily else self.name)
        menu = set_button(parts.icon("more"), {"panel": "setup"}, id="play-menu", aria_label="Set-up")
        return el(
            "div.play-bar",
            not self.is_for_pupil and el("a.button", parts.icon("back"), href="#/", aria_label="Home"),
            el("div.play-heading", heading, el("span", " · ".join(each for each in details if each))),
            clock,
            switch_button(self.request, signed=player) if self.is_for_pupil else menu,
            id="play-bar",
        )

    def _new_day(self) -> Child:
        """On yesterday's puzzle, which is where midnight leaves a player, the way to today's."""
        if not (self.daily and self.day) or self.is_for_pupil:
            return None
        if date.fromisoformat(self.request.today) - self.day != timedelta(1):
            return None
        link = daily_address(self.request.tools[self.request.tool], self.daily)
        return el("p.play-new-day", "A new day has begun. ", el("a", "Play today’s puzzle", href=link))

    def _streak(self) -> str:
        days = days_played(self.request.store, self.daily.name).days if self.daily else ()
        length = streak(days, date.fromisoformat(self.request.today))
        return f"Streak: {counted(length, 'day')}" if length else ""

    def _name_form(self) -> Element:
        name = (self.record.player if self.record else "") or people.current(self.request.store)
        box = el("input", name="player", id="play-player", value=name, maxlength=people.LONGEST_NAME)
        return el(
            "form.fields.play-name",
            el("label.wide", "Your name, for your teacher", box),
            el("button.primary", "Copy result", id="play-result"),
            data_action="copy-result",
            autocomplete="off",
        )

    def _handed_in(self, progress: Progress) -> Reply:
        record = self.record
        name = people.tidy_name(self.request.inputs.get("player", "")) or (record.player if record else "")
        if not (record and name):
            raise InputError("Type your name, so that your teacher knows whose result this is.", "player")
        code = f", code {checksum(game_name(self.puzzle))[:6]}" if self.is_title_vague else ""
        text = Report(
            name,
            f"{self.name}, {self.title}{code}",
            progress.status,
            ", ".join(progress.words) or "none",
            str(progress.hints),
            str(record.tries),
            progress.time or "no clock",
        ).as_text()
        advice = el("p", "This is copied. Paste it where your teacher asked you to.")
        dialog = el("div", el("h2", "Your result"), advice, el("pre.play-report", text))
        return Reply(copy=text, save=self.stored(player=name), dialog=dialog)

    def _is_unreadable(self) -> bool:
        return self.key in self.request.store.entries and self.record is None


def named_day(request: Request) -> date | None:
    typed = request.text("daily")
    try:
        return date.fromisoformat(request.today if typed.lower() == "today" else typed) if typed else None
    except ValueError:
        raise InputError(f"“{typed[:20]}” is not a date such as 2027-01-31, or today.", "daily") from None


def fields_named(request: Request, *names: str) -> dict[str, str]:
    """Those of the named fields that are set."""
    return {name: request.text(name) for name in names if request.text(name)}
