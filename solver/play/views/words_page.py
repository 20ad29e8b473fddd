"""The screen of a round of finding words: before its start, in play, and at its end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from solver.lexicon import Lexicon
from solver.lexicon.definitions import Definitions
from solver.play.challenge import Challenge, Word, is_bonus, wanted
from solver.play.clock import Limit, Timestamp, in_words, read_limit
from solver.play.hints import first_meaning
from solver.play.progress import Progress, out_of
from solver.play.rounds import Round, next_rank, rank, rank_scores
from solver.play.stage import Stage
from solver.play.views import hints, parts
from solver.play.views.screen import Screen
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.protocol import NotHereYetError, Reply, Request
from solver.web.widgets import action_button, disclosure, paged, word_button

_MISSED_A_PAGE = 15
_RARE_SHOWN = 300


@dataclass(frozen=True)
class RoundConfig:
    """What differs between the games."""

    view: Callable[[Request], Reply]  # the one that made this config
    challenge: Challenge
    question: str
    rules: str  # shown before the start, so it gives no letter away
    letters: str = ""  # the tiles, if the puzzle has its own
    centre: int | None = None  # which of them, from 0, before any shuffle
    reusable: bool = False  # whether a tile can be used twice in a word
    special: hints.SpecialWords | None = None
    keys: Child = None  # stand in for the tiles
    notes: Callable[[Round], Child] = lambda _game: None  # stand under the words found
    examples: Callable[[Round], Child] | None = None  # end the game, in place of all the words missed
    elsewhere: Child = None  # links to the tool's other games, until this one is under way
    options: Child = None  # for the set-up
    rule_options: Child = None  # for the set-up of any game but a daily
    prefetch: str = ""  # data files that a guess may need, and should not wait for

    def is_special(self, word: Word) -> bool:
        return self.special is not None and self.special.includes(word)

    def centre_in(self, order: str) -> int | None:
        """Which tile of an order is the centre. Of several with its letter, any will do."""
        if self.centre is None or order[self.centre] == self.letters[self.centre]:
            return self.centre
        return order.index(self.letters[self.centre])


@dataclass(frozen=True)
class MoveFeedback:
    """What a move has to say."""

    text: str = ""
    good: bool | None = None
    working: str = ""
    gain: int = 0
    cheer: str = ""
    is_grand: bool = False


class Meanings:
    """Definitions for a finished game. One that is not downloaded yet shows as dots, and is `awaited`."""

    def __init__(self, definitions: Definitions, lexicon: Lexicon) -> None:
        self._definitions = definitions
        self._lexicon = lexicon
        self.awaited = ""

    def of(self, word: Word) -> Child:
        """The first meaning of a word, or of its base."""
        try:
            definition = self._definitions.of(word)
        except NotHereYetError as missing:
            self.awaited = self.awaited or str(missing)
            return "…"
        meaning = first_meaning(definition, self._lexicon)
        if meaning is None:
            return el("i", "no definition")
        sense, base = meaning
        if base is None:
            return [el("i", sense.part_of_speech), " ", sense.gloss]
        return [el("i", f"{base.forms[0].description} of {base.word}"), ": ", sense.gloss]


def limit_of(screen: Screen[Round]) -> Limit:
    return read_limit(screen.puzzle.get("time", "none"))


def clock(game: Round, limit: Limit, now: Timestamp) -> Child:
    """static/js/play/clock.js counts down to the deadline, and asks again when it gets there."""
    if not limit or game.over:
        return None
    minutes, seconds = divmod(ceil(limit - game.clock.elapsed(now)), 60)
    face = el(
        "span.play-clock",
        f"{minutes}:{seconds:02}",
        role="timer",
        aria_label="Time left",
        id="play-clock",
        data_deadline=game.clock.deadline(limit),
    )
    pause = action_button(parts.icon("pause"), "pause", id="play-pause", aria_label="Pause")
    return [face, game.stage is Stage.PLAYING and pause]


def body(
    screen: Screen[Round], config: RoundConfig, feedback: MoveFeedback, progress: Progress, meanings: Meanings
) -> Child:
    stage = screen.game.stage
    if stage is Stage.OVER:
        return _ending(screen, config, feedback, progress, meanings)
    if stage is Stage.PAUSED or (stage is Stage.NEW and limit_of(screen)):
        return _start_screen(screen, config, feedback, progress)
    return _in_play(screen, config, feedback)


def answer_key(game: Round, config: RoundConfig) -> Child:
    """A past puzzle's answers, with those that the player found ticked."""
    if config.examples:
        return config.examples(game)
    found = _shown(game, config.challenge)

    def item(word: Word) -> Element:
        text = el("mark", word) if config.is_special(word) else word
        if word in found:
            return el("li.play-ticked", text, el("span.visually-hidden", " (found)"))
        return el("li", text)

    return el("ul.plain-words.play-key", map(item, sorted({*found, *wanted(config.challenge, game.found)})))


def _start_screen(
    screen: Screen[Round], config: RoundConfig, feedback: MoveFeedback, progress: Progress
) -> Element:
    """The letters stay hidden while the clock is not running."""
    challenge, limit = config.challenge, limit_of(screen)
    is_new = screen.game.stage is Stage.NEW
    backs = [el("span.tile") for _ in config.letters[:9]]
    if is_new:
        goal = counted(challenge.goal, challenge.unit)
        heading = f"{goal} in {in_words(limit or 0)}" if challenge.goal else "Ready?"
    else:
        heading = "Paused"
    return el(
        "div.play-curtain",
        el("div.play-backs", backs, aria_hidden="true"),
        el("h3.play-question", heading),
        el("p", config.rules if is_new else f"{progress.status}. The letters are hidden until you resume."),
        bool(feedback.text) and parts.feedback(feedback.text, feedback.good),
        action_button("Start" if is_new else "Resume", "start", "primary", id="play-start"),
        is_new and not screen.is_for_pupil and config.elsewhere,
        id="play-curtain",
    )


def _in_play(screen: Screen[Round], config: RoundConfig, feedback: MoveFeedback) -> Element:
    game, challenge, move = screen.game, config.challenge, round(screen.request.now * 1000)
    score, goal = challenge.score(game.found), challenge.goal
    is_unused = not (game.found or game.misses)
    finish = action_button("Finish", "ask-finish", "primary" if score >= goal > 0 else "", id="play-finish")
    ahead = next_rank(score, goal)
    idle = f"{ahead[1]:,} more for {ahead[0]}" if ahead and score and not challenge.longest_wins else ""
    text = [feedback.text or idle, feedback.working and el("small", " ", parts.working(feedback.working))]
    sheet = hints.sheet(game, challenge, config.special)
    return el(
        "div.play-desk",
        parts.progress(
            [el("strong", f"{score:,}"), f" {out_of(score, goal, challenge.unit)}"],
            rank(score, goal),
            score,
            goal,
            finish,
            milestones=rank_scores(goal),
        ),
        el("h3.play-question", config.question),
        el(
            "div.play-notes",
            _found_words(screen, config),
            config.notes(game),
            is_unused and [el("p.note", config.rules), not screen.is_for_pupil and config.elsewhere],
            sheet and el("section.play-hints", el("h3", "Hints"), sheet, id="play-hints"),
            id="play-notes",
            tabindex=0,
            role="group",
            aria_label="So far",
        ),
        el(
            "div.play-main",
            hints.card(game, challenge, config.special),
            parts.feedback(
                text, feedback.good, move, feedback.gain > 0 and el("b.play-gain", f"+{feedback.gain}")
            ),
            parts.guess_form(
                "Your word",
                config.keys if config.keys is not None else _rack(game.order or config.letters, config),
                bool(config.letters) and action_button("Shuffle", "shuffle", id="play-shuffle"),
                action_button("Hint", "hint", id="play-hint"),
            ),
            id="play-main",
        ),
        bool(feedback.cheer) and parts.cheer(feedback.cheer, move, grand=feedback.is_grand),
        id="play-desk",
    )


def _rack(letters: str, config: RoundConfig) -> Element:
    """The tiles, which type their letters. A centre letter stands in the middle."""
    centre = config.centre_in(letters)
    tiles = [
        parts.key(
            letter,
            *(["centre"] if place == centre else []),
            scale=None,
            id=f"play-tile-{place}",
            aria_label=letter.upper() + (", the centre letter" if place == centre else ""),
        )
        for place, letter in enumerate(letters)
    ]
    shape = parts.rows_for(len(tiles))
    if centre is not None and len(tiles) in (7, 9):
        tiles.insert(len(tiles) // 2, tiles.pop(centre))
        shape = ".honeycomb" if len(tiles) == 7 else ".square"
    return parts.rack(tiles, shape, reusable=config.reusable)


def _shown(game: Round, challenge: Challenge) -> list[Word]:
    """The words found, less any that the filter has hidden since. Those still score."""
    lexicon = challenge.lexicon
    is_hidden = lexicon.facts.is_offensive
    return [word for word in game.found if not (lexicon.is_filtered and is_hidden(word)) or word in lexicon]


def _found_words(screen: Screen[Round], config: RoundConfig) -> Element:
    game, challenge = screen.game, config.challenge
    found = _shown(game, challenge)

    def item(word: Word) -> Element:
        text: Child = [word, is_bonus(word, challenge) and [" ", el("span.play-bonus", "bonus")]]
        style = "special" if config.is_special(word) else ""
        # A word's card names its base and its meanings, which can be other answers.
        plain = el(f"span.word.{style}" if style else "span.word", text)
        shown = word_button(word, text, style=style) if screen.shows_answers else plain
        return el("li", shown, id=f"found-{word}")

    hidden = len(game.found) - len(found)
    return el(
        "section.play-found",
        el("h3", f"Your words ({len(game.found):,})"),
        el("ul.words", map(item, reversed(found))),
        hidden > 0 and el("p.note", f"The filter hides {counted(hidden, 'word')} that you found."),
        id="play-found",
    )


def _ending(
    screen: Screen[Round], config: RoundConfig, feedback: MoveFeedback, progress: Progress, meanings: Meanings
) -> Child:
    game, challenge, limit = screen.game, config.challenge, limit_of(screen)
    is_won = progress.is_won
    if limit and round(game.clock.spent) >= limit:
        verdict = "Time is up."
    elif is_won:
        verdict = "Goal reached!" if challenge.missing(game.found) else "Nothing beats that!"
    else:
        verdict = "Finished."
    answers: Child = el("p.note", "Your teacher has the answers.")
    if screen.shows_answers:
        answers = (
            config.examples(game) if config.examples else _missed(screen.request, game, challenge, meanings)
        )
    return el(
        "div.play-over",
        el(
            "div",
            el("h3.play-question", config.question),
            bool(feedback.text) and not feedback.good and parts.feedback(feedback.text, feedback.good),
            parts.ending(verdict, f"{progress.summary}.", is_won=is_won),
            screen.end_buttons(),
            _found_words(screen, config),
        ),
        el("div", answers, id="play-answers"),
        id="play-over",
    )


def _missed(request: Request, game: Round, challenge: Challenge, meanings: Meanings) -> Element:
    common: Sequence[Word] = wanted(challenge, game.found)
    rare = [word for word in challenge.missing(game.found) if is_bonus(word, challenge)]
    if challenge.longest_wins:  # only length counts, so the winners come first
        common = sorted(common, key=len, reverse=True)
    page = paged(request, common, _MISSED_A_PAGE)
    entries = [el("div", el("dt", word_button(word)), el("dd", meanings.of(word))) for word in page.items]
    rare_words = [el("li", word_button(word)) for word in rare[:_RARE_SHOWN]]
    return el(
        "section",
        bool(entries)
        and [el("h3", f"Words that you missed ({len(common):,})"), el("dl.play-missed", entries)],
        page.controls,
        bool(rare)
        and disclosure(
            "rare",
            f"Rarer words, which were a bonus ({len(rare):,})",
            el("ul.words", rare_words),
            len(rare) > _RARE_SHOWN and el("p.note", f"And {len(rare) - _RARE_SHOWN:,} more."),
        ),
    )
