"""Playing a round of finding words, for the Word Game and the value hunt alike: moves in, page out."""

from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.lexicon.definitions import Definitions
from solver.lexicon.facts import FULL_WORDS, PROPER_NOUNS
from solver.play.challenge import Challenge, is_common
from solver.play.classroom import jumbled
from solver.play.clock import Limit, in_words, read_limit
from solver.play.dice import Dice
from solver.play.rounds import Round, rank
from solver.play.stage import Stage
from solver.prose import counted
from solver.web import own_words
from solver.web.markup import Child, Element, el
from solver.web.play import words_parts as parts
from solver.web.play.screen import Screen, carried, ending, feedback, guess_form
from solver.web.protocol import NotHereYetError, Reply, Request
from solver.web.widgets import action_button, disclosure, set_button

BUILT_IN = "built-in"  # the `words` field: leave the player's own words out of this puzzle
WORD_FIELDS = ("level", "unfiltered", "words")


@dataclass(frozen=True)
class Setting:
    """What differs between the games."""

    name: str
    challenge: Challenge
    limit: Limit
    question: str
    rules: Child
    letters: str = ""  # the tiles, if there are any
    centre: int | None = None  # which of them, from 0
    reusable: bool = False  # whether a tile can be used twice in a word
    aid: Child = None  # stands under the controls
    options: Child = None


def lexicon_for(screen: Screen[Round]) -> Lexicon:
    """The words that count. A daily or linked puzzle is the same for everyone, so it ignores own words."""
    return standard_words(screen.request) if screen.daily else chosen_words(screen.request)


def standard_words(request: Request) -> Lexicon:
    return own_words.lexicon_for(replace(request, fields={}, saved={}))


def chosen_words(request: Request) -> Lexicon:
    return own_words.lexicon_for(replace(request, saved={}) if _is_built_in(request) else request)


def _is_built_in(request: Request) -> bool:
    return request.choice("words", "own", BUILT_IN) == BUILT_IN or request.flag("pupil")


def limit_in(request: Request, usual: Limit) -> tuple[Limit, InputError | None]:
    """The time limit. A slip in its box is reported, but must not take the box away."""
    try:
        return (read_limit(request.text("time")) if request.text("time") else usual), None
    except InputError as error:
        if request.action in ("guess", "start", "hint"):  # or the game would begin with the wrong time
            raise
        return usual, error


def play_round(screen: Screen[Round], setting: Setting) -> Reply:
    request, challenge = screen.request, setting.challenge
    if not screen.daily:
        screen = replace(screen, fields={**screen.fields, **carried(request, *WORD_FIELDS)})
    before = screen.game.at(request.now, setting.limit)
    if request.action == "game-link":
        mine = own_words.note(request) is not None and not (_is_built_in(request) or screen.daily)
        linked = screen if screen.daily else replace(screen, fields={**screen.fields, "words": BUILT_IN})
        return linked.link("The link uses the built-in words, not your own." if mine else "")
    if request.action == "result":
        score = challenge.score(before.counted_in(challenge))
        return screen.result(setting.name, _summary(before, setting), score / max(challenge.goal, 1))

    game, message, good = _move(before, request, setting)
    writes = screen.writes(game, scored=len(game.found) > len(before.found))
    just_ended = game.over and not screen.game.over
    spoken = f"{message} {_summary(game, setting)}." if just_ended or good else message
    focus = _FOCUS.get(request.action, "") if not game.over else "#play-ending" if just_ended else ""
    meanings = _Meanings(request)
    page = _page(screen.after(writes), setting, message, good, meanings)
    return Reply(page, say=spoken.strip(), save=writes, focus=focus, awaits=meanings.awaited)


# Where the focus goes when the button that had it is removed.
# play.js moves it to the guess box where there is a keyboard.
_FOCUS = {"pause": "#play-clock-button", "ask-finish": "#play-keep", "keep": "#play-finish"}


def _move(game: Round, request: Request, setting: Setting) -> tuple[Round, str, bool | None]:
    """The round after the request's action, a message, and whether that is good news."""
    now, challenge = request.now, setting.challenge
    match request.action:
        case "guess" if not request.inputs.get("guess", "").strip():
            return game, "Type a word.", None
        case "guess":
            after, ruling = game.guessed(request.inputs["guess"], challenge, now)
            bonus = ruling.accepted and not is_common(ruling.word, challenge.lexicon)
            return after, ruling.reason + (": a rare one, and a bonus!" if bonus else "."), ruling.accepted
        case "start":
            return game.started(now), "", None
        case "pause":
            return game.paused(now), "Paused.", None
        case "finish":
            return game.finished(now), "", None
        case "again" if game.over:
            return Round(), "", None
        case "shuffle":
            dice = Dice(now, game.order)
            order = jumbled(game.order or setting.letters, dice, request.facts, keep=setting.centre)
            return replace(game, order=order), "", None
        case "hint":
            after = game.hinted(challenge, _definitions(request).of, now)
            if after == game:
                return game, "There is nothing more to hint at.", None
            hints = after.open_hints(challenge) if game.grid else []
            return (
                after,
                parts.hint_in_words(hints[-1]) if hints else "The grid shows what is left to find.",
                None,
            )
    return game, "", None


def _definitions(request: Request) -> Definitions:
    return request.cache.call(Definitions, request.read, request.facts)


class _Meanings:
    """Definitions for a finished game. One that is not downloaded yet shows as dots, and is `awaited`."""

    def __init__(self, request: Request) -> None:
        self._definitions = _definitions(request)
        self.awaited = ""

    def of(self, word: str) -> Element:
        try:
            return parts.meaning(self._definitions.of(word))
        except NotHereYetError as missing:
            self.awaited = self.awaited or str(missing)
            return el("span", "…")


def _summary(game: Round, setting: Setting) -> str:
    challenge = setting.challenge
    score = challenge.score(game.counted_in(challenge))
    hints = counted(game.hints_taken, "hint") if game.hints_taken else "no hints"
    result = f"{rank(score, challenge.goal)}: {score:,} {parts.out_of(challenge)}"
    return f"{result}, in {in_words(round(game.clock.spent))}, with {hints}" if game.over else result


def _page(
    screen: Screen[Round], setting: Setting, message: str, good: bool | None, meanings: _Meanings
) -> Element:
    game, request = screen.game, screen.request
    late_guess = message if request.action == "guess" else ""
    details: Child = None
    if game.stage is Stage.OVER:
        body = _ending(game, setting, late_guess, good)
        details = [_answers(game, setting.challenge, request, meanings), _words_note(screen)]
    elif game.stage is Stage.PAUSED:
        body = _pause(screen, setting, late_guess)
    else:
        body = _in_play(screen, setting, message, good)
        options = not screen.is_for_pupil and [_time_options(request, setting.limit), setting.options]
        details = el("div.play-rules", setting.rules, options, id="play-rules")
    # The reason for refusing a guess can need these, and a guess should not wait for a download.
    awaited = f"{PROPER_NOUNS} {FULL_WORDS}" if setting.letters else None
    return screen.page("play-words", body, details, data_prefetch=awaited)


def _pause(screen: Screen[Round], setting: Setting, message: str) -> Child:
    return [
        el("h2.play-question", "Paused"),
        el(
            "div.play-desk",
            el(
                "div.play-main",
                parts.status(screen.game, setting.challenge, setting.limit, screen.request.now),
                el("p.play-curtain", "The letters are hidden until you resume."),
                feedback(message, False if message else None),
                id="play-main",
            ),
            id="play-desk",
        ),
    ]


def _in_play(screen: Screen[Round], setting: Setting, message: str, good: bool | None) -> Child:
    game, request, challenge = screen.game, screen.request, setting.challenge
    if not message and game.stage is Stage.NEW and setting.limit:
        message = "The clock starts with your first word."
    delete = el("button", parts.DELETE_ICON, type="button", id="play-delete", aria_label="Delete a letter")
    main = el(
        "div.play-main",
        parts.status(game, challenge, setting.limit, request.now),
        parts.rack(game.order or setting.letters, setting.centre, reusable=setting.reusable),
        guess_form("Your word", bool(setting.letters) and delete),
        feedback(message, good),
        _controls(setting, asking=request.action == "ask-finish"),
        setting.aid,
        id="play-main",
    )
    side = el(
        "div.play-side", parts.hints(game, challenge), parts.found_words(game, challenge), id="play-side"
    )
    return [
        el("h2.play-question", setting.question),
        el("div.play-desk", main, side, id="play-desk"),
        _words_note(screen),
    ]


def _controls(setting: Setting, *, asking: bool) -> Element:
    if asking:
        buttons = [
            action_button("Keep playing", "keep", id="play-keep"),
            action_button("Show the answers", "finish", "primary", id="play-reveal"),
        ]
    else:
        buttons = [
            *([action_button("Shuffle", "shuffle", id="play-shuffle")] if setting.letters else []),
            action_button("Hint", "hint", id="play-hint"),
            action_button("Finish", "ask-finish", id="play-finish"),
        ]
    return el("div.play-controls", buttons, id="play-controls")


def _time_options(request: Request, limit: Limit) -> Element:
    box = el(
        "input",
        name="time",
        id="play-time",
        value=request.fields.get("time", ""),
        size=10,
        autocomplete="off",
    )
    presets = {
        "30 seconds": "30s",
        "5 minutes": "5",
        "15 minutes": "15",
        "60 minutes": "60",
        "No clock": "none",
    }
    return disclosure(
        "time",
        f"Time: {in_words(limit) if limit else 'no clock'}",
        el(
            "div.fields",
            el("label", "Minutes, or seconds as 45s", box),
            el("div.row", [set_button(label, {"time": value}) for label, value in presets.items()]),
        ),
        el(
            "p.note", "Another time makes another game. One that you have begun stays under Unfinished games."
        ),
    )


def _words_note(screen: Screen[Round]) -> Child:
    request = screen.request
    if not screen.daily:
        return not screen.is_for_pupil and words_choice(request)
    changed = own_words.note(request) is not None or bool(carried(request, *WORD_FIELDS))
    return changed and el("p.note", "A daily puzzle uses the standard words, the same for everyone.")


def words_choice(request: Request) -> Child:
    """For someone with words of their own: which words are in use, and the way to the others."""
    note = own_words.note(request)
    if note is None:
        return None
    if _is_built_in(request):
        text = el("p.note", "The built-in words are in use here, not your own.")
        return el("div.row", text, set_button("Use my words", {"words": None}, id="play-own"))
    return el("div.row", note, set_button("Use the built-in words", {"words": BUILT_IN}, id="play-own"))


def _ending(game: Round, setting: Setting, message: str, good: bool | None) -> Child:
    challenge = setting.challenge
    if challenge.score(game.counted_in(challenge)) == challenge.top > 0:
        why = "Nothing beats that!"
    else:
        why = "Time is up." if setting.limit and round(game.clock.spent) >= setting.limit else "Finished."
    return [
        el("h2.play-question", setting.question),
        bool(message) and feedback(message, good),
        ending(why, f"{_summary(game, setting)}."),
    ]


def _answers(game: Round, challenge: Challenge, request: Request, meanings: _Meanings) -> Element:
    missed = el("div.play-main", parts.missed_words(request, game, challenge, meanings.of))
    return el(
        "div.play-desk", missed, el("div.play-side", parts.found_words(game, challenge)), id="play-answers"
    )
