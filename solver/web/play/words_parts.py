"""The parts of a word round's page: the score and clock, the tiles, hints, and words found and missed."""

from collections import Counter
from collections.abc import Callable
from math import ceil

from solver.lexicon.definitions import Definition
from solver.play.challenge import Challenge, is_common, wanted
from solver.play.clock import Limit, Moment
from solver.play.rounds import Hint, Round, rank
from solver.play.stage import Stage
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.play.screen import rows_for
from solver.web.protocol import Request
from solver.web.widgets import action_button, disclosure, paged, tile, word_button

DELETE_ICON = el(
    "svg", el("path", d="M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6"), viewBox="0 0 24 24", aria_hidden="true"
)

_MISSED_A_PAGE = 15
_RARE_SHOWN = 300


def out_of(challenge: Challenge) -> str:
    """What follows a score: "of 58 words"."""
    unit = challenge.unit
    return f"of {counted(challenge.goal, unit)}" if challenge.goal else f"bonus {unit}s"


def status(game: Round, challenge: Challenge, limit: Limit, now: Moment) -> Element:
    score = challenge.score(game.counted_in(challenge))
    goal = max(challenge.goal, 1)
    return el(
        "div.play-status",
        el(
            "div.play-score",
            el("span", el("strong", f"{score:,}"), f" {out_of(challenge)}"),
            el("span.play-rank", rank(score, goal)),
            el("progress", max=goal, value=min(score, goal), aria_label="Progress"),
        ),
        _clock(game, limit, now) if limit else None,
        id="play-status",
    )


def _clock(game: Round, limit: int, now: Moment) -> Child:
    """play-clock.js counts down to the deadline, and asks again when it gets there."""
    minutes, seconds = divmod(ceil(limit - game.clock.elapsed(now)), 60)
    deadline = game.clock.deadline(limit)
    label, action = {
        Stage.NEW: ("Start", "start"),
        Stage.PAUSED: ("Resume", "start"),
    }.get(game.stage, ("Pause", "pause"))
    return [
        el(
            "span.play-clock",
            f"{minutes}:{seconds:02}",
            role="timer",
            aria_label="Time left",
            id="play-clock",
            data_deadline=deadline,
        ),
        action_button(label, action, "primary" if game.stage is Stage.PAUSED else "", id="play-clock-button"),
    ]


def rack(letters: str, centre: int | None, *, reusable: bool) -> Child:
    """The tiles, which type their letters. A centre letter stands in the middle."""
    tiles = [
        tile(
            letter,
            *(["centre"] if place == centre else []),
            tag="button",
            type="button",
            id=f"play-tile-{place}",
            data_letter=letter,
            aria_label=letter.upper() + (", the centre letter" if place == centre else ""),
        )
        for place, letter in enumerate(letters)
    ]
    shape = rows_for(len(tiles))
    if centre is not None and len(tiles) in (7, 9):
        tiles.insert(len(tiles) // 2, tiles.pop(centre))
        shape = ".honeycomb" if len(tiles) == 7 else ".square"
    return bool(tiles) and el(
        f"div.play-rack{shape}",
        tiles,
        role="group",
        aria_label="Letters",
        id="play-rack",
        data_reusable=reusable,
    )


def found_words(game: Round, challenge: Challenge) -> Element:
    found = game.counted_in(challenge)
    rare = {word for word in found if not is_common(word, challenge.lexicon)}
    items = [
        el("li", word_button(word, word, word in rare and el("span.play-bonus", "bonus")), id=f"found-{word}")
        for word in reversed(found)
    ]
    resting = len(game.found) - len(found)
    return el(
        "section.play-found",
        el("h3", f"Your words ({len(found):,})"),
        el("ul.words", items) if items else el("p.note", "None." if game.over else "None yet."),
        resting > 0
        and el("p.note", f"Kept, but not in the word list now in use: {counted(resting, 'word')}."),
        id="play-found",
    )


def hints(game: Round, challenge: Challenge) -> Child:
    if not game.grid:
        return None
    clues = [
        el("li", el("b.play-pattern", _pattern(hint), role="img", aria_label=_spelling(hint)), " ", hint.clue)
        for hint in game.open_hints(challenge)
    ]
    return el(
        "section.play-hints",
        el("h3", "Hints"),
        bool(clues) and el("ul.play-list", clues),
        _grid(wanted(challenge, game.counted_in(challenge))),
        id="play-hints",
    )


def hint_in_words(hint: Hint) -> str:
    return f"{_spelling(hint)}: {hint.clue}" if hint.clue and not hint.letters else f"{_spelling(hint)}."


def _pattern(hint: Hint) -> str:
    return " ".join(hint.word[: hint.letters].upper().ljust(len(hint.word), "_"))


def _spelling(hint: Hint) -> str:
    start = f", starting {hint.word[: hint.letters].upper()}" if hint.letters else ""
    return counted(len(hint.word), "letter") + start


def _grid(words: list[str]) -> Element:
    """How many words are left for each first letter and length."""
    if not words:
        return el("p", "No common word is left.")
    counts = Counter((word[0], len(word)) for word in words)
    firsts, lengths = sorted({first for first, _ in counts}), sorted({length for _, length in counts})
    head = el("tr", el("th", "Letters", scope="row"), [el("th", length, scope="col") for length in lengths])
    rows = [
        el(
            "tr",
            el("th", f"{first.upper()}…", scope="row"),
            [el("td", counts[first, length] or "") for length in lengths],
        )
        for first in firsts
    ]
    table = el(
        "table.play-grid", el("caption", "Common words still to find"), el("thead", head), el("tbody", rows)
    )
    return el("div.scrolls", table, tabindex=0, role="group", aria_label="Hint grid")


def missed_words(
    request: Request, game: Round, challenge: Challenge, define: Callable[[str], Element]
) -> Child:
    missed = challenge.missing(game.counted_in(challenge))
    common = [word for word in missed if is_common(word, challenge.lexicon)]
    rare = [word for word in missed if not is_common(word, challenge.lexicon)]
    if challenge.longest_wins:  # only length counts, so the winners come first
        common.sort(key=len, reverse=True)
    page = paged(request, common, _MISSED_A_PAGE)
    entries = [el("div", el("dt", word_button(word)), el("dd", define(word))) for word in page.items]
    rare_words = [el("li", word_button(word)) for word in rare[:_RARE_SHOWN]]
    return el(
        "section",
        el("h3", f"Words that you missed ({len(common):,})"),
        el("dl.play-missed", entries) if entries else el("p", "You missed no common word."),
        page.controls,
        bool(rare)
        and disclosure(
            "rare",
            f"Rarer words, which were a bonus ({len(rare):,})",
            el("ul.words", rare_words),
            len(rare) > _RARE_SHOWN and el("p.note", f"And {len(rare) - _RARE_SHOWN:,} more."),
        ),
    )


def meaning(definition: Definition) -> Element:
    """The first meaning of a word, or of its base."""
    if definition.senses:
        sense = definition.senses[0]
        return el("span", el("i", sense.part_of_speech), " ", sense.gloss)
    if definition.bases:
        base = definition.bases[0]
        gloss = [f": {sense.gloss}" for sense in base.senses[:1]]
        return el("span", el("i", f"{base.forms[0].description} of {base.word}"), gloss)
    return el("span", el("i", "no definition"))
