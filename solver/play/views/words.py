"""Playing a round of finding words, for the Word Game and the value hunt alike: moves in, page out."""

from dataclasses import replace

from solver.errors import InputError
from solver.lexicon import Level, Lexicon
from solver.lexicon.definitions import Definitions
from solver.play.challenge import Challenge, Ruling, is_bonus
from solver.play.classroom import jumbled
from solver.play.clock import Limit, in_words, limit_field, read_limit
from solver.play.progress import Progress, towards
from solver.play.rounds import Round, rank
from solver.play.saved import long_date
from solver.play.seeded_random import SeededRandom
from solver.play.stage import Stage
from solver.play.views import hints, words_page
from solver.play.views.screen import Screen, fields_named
from solver.play.views.setup import choices
from solver.play.views.words_page import MoveFeedback, RoundConfig
from solver.prose import counted
from solver.web import own_words
from solver.web.markup import Child, el
from solver.web.protocol import Reply, Request
from solver.web.undo import confirmation
from solver.web.widgets import action_button, disclosure, set_button

BUILT_IN = "built-in"  # the `words` field: leave the player's own words out of this puzzle
WORD_FIELDS = ("goal", "level", "unfiltered", "words")

_CLOCKS = {"30s": "30 s", "5": "5 min", "15": "15 min", "60": "60 min", "none": "No clock"}
_PRAISE = {1: "Good!", 5: "Nice!", 6: "Great!", 7: "Superb!"}  # from this many letters
_PUPILS_LETTERS = 1  # of a hinted word, where the teacher has not allowed the answers


def words_for(screen: Screen[Round]) -> tuple[Lexicon, Level]:
    """The words to play with, and the goal's level. A daily's are the same for everyone."""
    request = screen.request
    if screen.daily:
        return standard_words(request), Level.COMMON
    level = _goal_level(request)
    fields = {**request.fields, "level": str(max(level, Level.STANDARD))}
    return chosen_words(replace(request, fields=fields)), level


def standard_words(request: Request) -> Lexicon:
    return own_words.lexicon_for(replace(request, fields={}, saved={}))


def chosen_words(request: Request) -> Lexicon:
    if request.flag("pupil"):
        request = replace(request, fields={**request.fields, "unfiltered": ""})
    return own_words.lexicon_for(replace(request, saved={}) if _is_built_in(request) else request)


def _words_choice(request: Request) -> Child:
    """For someone with words of their own: which words are in use, and the way to the others."""
    note = own_words.note(request)
    if note is None:
        return None
    if _is_built_in(request):
        text = el("p.note", "The built-in words are in use here, not your own.")
        return el("div.row", text, set_button("Use my words", {"words": None}, id="play-own"))
    return el("div.row", note, set_button("Use the built-in words", {"words": BUILT_IN}, id="play-own"))


def limit_in(request: Request, usual: Limit) -> Limit:
    return read_limit(request.text("time")) if request.text("time") else usual


def play_round(screen: Screen[Round], config: RoundConfig) -> Reply:
    """Answer one request in a round. `screen.puzzle` holds the time limit, if there is one."""
    screen = _with_its_own_fields(screen)
    request, challenge = screen.request, config.challenge
    limit = words_page.limit_of(screen)
    before = screen.game.at(request.now, limit)
    if reply := _reply_without_move(screen, before, config):
        return reply

    game, feedback = _move(before, screen, config)
    progress = _progress(game, screen, challenge)
    writes = screen.writes(game, progress, goal=challenge.goal, scored=game.found != before.found)
    just_ended = game.over and not screen.game.over
    spoken = feedback.text
    if just_ended or feedback.good:
        spoken += f" {progress.summary}."
    elif request.action == "hint" and not spoken:
        spoken = hints.in_words(game, challenge)
    screen = screen.after(writes)
    meanings = words_page.Meanings(_definitions(request), challenge.lexicon)
    body = words_page.body(screen, config, feedback, progress, meanings)
    page = screen.page(
        "play-words",
        body,
        [config.options, _options(screen, config)],
        words_page.clock(game, limit, request.now),
        data_prefetch=config.prefetch or None,
    )
    focus = "#play-ending" if just_ended else "#play-start" if request.action == "pause" else ""
    return Reply(page, say=spoken.strip(), save=writes, focus=focus, awaits=meanings.awaited)


def _is_built_in(request: Request) -> bool:
    return request.choice("words", "own", BUILT_IN) == BUILT_IN or request.flag("pupil")


def _goal_level(request: Request) -> Level:
    if request.text("goal"):
        return Level.named(request.choice("goal", *map(str, Level)))
    return Level.named(request.text("level", str(Level.COMMON)))


def _with_its_own_fields(screen: Screen[Round]) -> Screen[Round]:
    """A day has one game, which keeps the clock that it was given whatever the address says."""
    request, record = screen.request, screen.record
    if not screen.daily:
        return replace(screen, extras={**screen.extras, **fields_named(request, *WORD_FIELDS)})
    if record and (screen.game.begun or not request.text("time")):
        return replace(screen, puzzle={**screen.puzzle, "time": record.fields.get("time", "none")})
    return screen


def _reply_without_move(screen: Screen[Round], game: Round, config: RoundConfig) -> Reply | None:
    """The actions that make no move."""
    request, challenge = screen.request, config.challenge
    match request.action:
        case "game-link" if screen.daily:
            return screen.link()
        case "game-link":
            mine = own_words.note(request) is not None and not _is_built_in(request)
            return screen.link(
                "The link uses the built-in words, not your own." if mine else "", words=BUILT_IN
            )
        case "copy-result":
            return screen.result(_progress(game, screen, challenge))
        case "again":
            return screen.again(config.view)
        case "clock" if not screen.is_for_pupil:
            return _clock_changed(screen, game, config)
        case "ask-finish" if not game.over:
            text = "You will see the answers, and" if screen.shows_answers else "Then"
            yes = "Show the answers" if screen.shows_answers else "Finish now"
            text += " no more words can be added."
            return Reply(dialog=confirmation("Finish this game?", text, yes, "finish", "Keep playing"))
        case "hint-sheet" if game.stage is Stage.PLAYING:
            return Reply(dialog=el("div", el("h2", "Hints"), hints.sheet(game, challenge, config.special)))
        case "yesterday" if screen.day and not screen.is_for_pupil:
            heading = el("h2", f"Answers for {long_date(screen.day)}")
            return Reply(
                dialog=el("div", heading, el("p", config.question), words_page.answer_key(game, config))
            )
    return None


def _clock_changed(screen: Screen[Round], game: Round, config: RoundConfig) -> Reply:
    """Another time makes another game, except that a day has only one."""
    request = screen.request
    try:
        limit = read_limit(request.inputs.get("value") or request.inputs.get("minutes", ""))
    except InputError as error:
        raise InputError(str(error), "minutes") from None
    if not screen.daily:
        fields = {"time": limit_field(limit)}
        reply = config.view(replace(request, action="", fields={**request.fields, **fields}))
        return replace(reply, fields=fields)
    if game.over:
        raise InputError("This game is over, so its clock cannot be changed.", "minutes")
    if limit and game.clock.elapsed(request.now) >= limit:
        raise InputError("You have played for longer than that, so it would end the game.", "minutes")
    writes = replace(screen, puzzle={**screen.puzzle, "time": limit_field(limit)}).stored()
    fields = {name: value for name, value in request.fields.items() if name != "time"}
    reply = config.view(replace(screen.after(writes).request, action="", fields=fields))
    return replace(reply, save=writes, fields={"time": None})


def _move(game: Round, screen: Screen[Round], config: RoundConfig) -> tuple[Round, MoveFeedback]:
    """The round after the request's action, and what to tell the player."""
    request, challenge = screen.request, config.challenge
    now, action = request.now, request.action
    if game.stage is Stage.NEW and words_page.limit_of(screen) and action in ("guess", "hint", "shuffle"):
        return game, MoveFeedback("Press Start first.", good=False)
    match action:
        case "guess" if not request.inputs.get("guess", "").strip():
            return game, MoveFeedback("Make a word first.")
        case "guess":
            after, ruling = game.guessed(request.inputs["guess"], challenge, now)
            return after, _feedback_on(ruling, game, after, challenge)
        case "start":
            return game.started(now), MoveFeedback()
        case "pause":
            return game.paused(now), MoveFeedback()
        case "finish":
            return game.finished(now), MoveFeedback()
        case "shuffle":
            order = game.order or config.letters
            order = jumbled(order, SeededRandom(now, game.order), request.facts, keep=config.centre_in(order))
            return replace(game, order=order), MoveFeedback()
        case "hint":
            most_letters = None if screen.shows_answers else _PUPILS_LETTERS
            after = game.hinted(challenge, _definitions(request).of, now, most_letters)
            return after, MoveFeedback("There is nothing more to hint at." if after == game else "")
    return game, MoveFeedback()


def _feedback_on(ruling: Ruling, before: Round, after: Round, challenge: Challenge) -> MoveFeedback:
    if not ruling.accepted:
        return MoveFeedback(f"{ruling.reason}.", None if ruling.is_near_miss else False, ruling.working)
    old, new, goal = challenge.score(before.found), challenge.score(after.found), challenge.goal
    cheer = ruling.feat
    if old < goal <= new:
        cheer = f"{cheer} Goal reached!"
    elif rank(new, goal) != rank(old, goal):
        cheer = cheer or f"{rank(new, goal)}!"
    text = ruling.reason + (", as a bonus!" if is_bonus(ruling.word, challenge) else ".")
    is_grand = bool(ruling.feat) or old < goal <= new
    praise = [praise for least, praise in _PRAISE.items() if len(ruling.word) >= least][-1]
    return MoveFeedback(
        f"{cheer or praise} {text}".strip(), True, ruling.working, new - old, cheer.strip(), is_grand
    )


def _definitions(request: Request) -> Definitions:
    return request.cache.call(Definitions, request.read, request.facts)


def _progress(game: Round, screen: Screen[Round], challenge: Challenge) -> Progress:
    score, limit = challenge.score(game.found), words_page.limit_of(screen)
    progress = towards(score, challenge.goal, challenge.unit)
    summary = f"{rank(score, challenge.goal)}: {progress.status}"
    # Without a clock a game may have lain open for days, so its time would mean nothing.
    spent = in_words(max(1, round(game.clock.spent))) if limit else ""
    if game.over:
        summary += f", in {spent}" if spent else ""
        summary += f", with {counted(game.hints_taken, 'hint') if game.hints_taken else 'no hints'}"
    time = f"{spent} of {in_words(limit)}" if limit else ""
    return replace(progress, summary=summary, words=game.found, hints=game.hints_taken, time=time)


def _options(screen: Screen[Round], config: RoundConfig) -> Child:
    request, limit = screen.request, words_page.limit_of(screen)
    presets = {value: action_button(label, "clock", value=value) for value, label in _CLOCKS.items()}
    box = el("label", "Minutes, or seconds as 45s", el("input", name="minutes", size=10))
    clock = disclosure(
        "time",
        f"Time: {in_words(limit) if limit else 'no clock'}",
        choices("Time", presets, limit_field(limit)),
        el("form", el("div.fields", box, el("button", "Set")), data_action="clock", autocomplete="off"),
        not screen.daily
        and el("p.note", "Another time makes another game. One that is begun stays under Unfinished games."),
    )
    if screen.daily:
        return [clock, el("p.note", "A daily puzzle uses the built-in words, the same for everyone.")]
    level = str(config.challenge.level)
    levels = {str(each): set_button(str(each).capitalize(), {"goal": each}) for each in Level}
    is_unfiltered = request.flag("unfiltered")
    goal = disclosure(
        "goal",
        f"Goal: {level} words",
        choices("Goal", levels, level),
        el("p.note", "The goal asks only for these words. Any other word that we know counts as a bonus."),
        set_button(
            "Allow offensive words",
            {"unfiltered": None if is_unfiltered else "1"},
            aria_pressed=str(is_unfiltered).lower(),
        ),
    )
    return [clock, goal, config.rule_options, _words_choice(request)]
