"""Scrambled Scrabble's screen, in play and at its end."""

from collections import Counter

from solver.letters import SCALES
from solver.lexicon.facts import Facts
from solver.play.views import parts
from solver.play.views.screen import Screen
from solver.puzzles.scrambled.game import Attempt
from solver.puzzles.scrambled.solve import CANNOT, GAP, Scrambled, kind_of
from solver.puzzles.scrambled.ties import shown_word
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button, tile, tile_row


def in_play(attempt: Attempt, puzzle: Scrambled, refusal: str) -> Element:
    problem, is_ready = refusal or _clash_in_words(attempt, puzzle), attempt.is_complete(puzzle)
    advice = "Every slot is filled. Is that the best?" if is_ready else "Tap or drag a letter from the bank."
    rule = "Vowels (round) and consonants must take turns" + (
        ", and Y is a vowel." if puzzle.y_vowel else "."
    )
    keys = "Keys: letters place, arrows choose a slot, Backspace lifts, Ctrl+Z undoes, Enter checks."
    word = el(
        f"div.play-slots{parts.rows_for(len(puzzle.target))}",
        _word(attempt, puzzle),
        role="group",
        aria_label="The word",
        id="play-slots",
        tabindex=-1,
    )
    bank = el(
        f"div.play-bank{parts.rows_for(len(puzzle.bank), 6)}",
        _bank(attempt, puzzle),
        role="group",
        aria_label="The bank",
        id="play-bank",
    )
    controls = el(
        "div.play-controls",
        action_button("Undo", "undo", id="play-undo", aria_disabled=len(attempt.history) == 1 and "true"),
        action_button(CANNOT, "ask-claim", id="play-claim"),
        action_button("Check", "check", "primary" if is_ready else "", id="play-check"),
    )
    return el(
        "div.play-main",
        el("h3.play-question", "Fill the slots for the highest value"),
        el("p.note", rule, " It need not be a real word, and some cannot be done."),
        el("div.play-table", el("p.play-value", "Value so far ", el("strong", attempt.value(puzzle))), word),
        parts.feedback(problem or advice, False if problem else None, attempt.word),
        bank,
        controls,
        el("p.note.play-keys", keys),
        id="play-main",
    )


def reading(attempt: Attempt, puzzle: Scrambled) -> str:
    """The word as it stands, for a screen reader."""
    letters = " ".join("blank" if letter == GAP else letter.upper() for letter in attempt.word)
    clash = _clash_in_words(attempt, puzzle)
    return f"{letters}. Value {attempt.value(puzzle)}. {clash or f'Place {attempt.cursor + 1} is selected.'}"


def outcome(screen: Screen[Attempt], puzzle: Scrambled) -> tuple[str, str]:
    """The verdict on a finished game, and its reason."""
    attempt = screen.game
    value = attempt.value(puzzle)
    if puzzle.value is None:
        return "Right: it cannot be done.", puzzle.reason
    if attempt.is_won(puzzle):
        return "That is the best!", f"No word is worth more than {puzzle.value}."
    if not screen.shows_answers:
        return "Not this time.", "Your teacher has the answer."
    if attempt.claimed:
        return "It can be done.", f"The best word is worth {puzzle.value}."
    return (
        f"{puzzle.value - value} short of the best.",
        f"Yours is worth {value}, and the best {puzzle.value}.",
    )


def ending(screen: Screen[Attempt], puzzle: Scrambled) -> Element:
    attempt, is_won = screen.game, screen.game.is_won(puzzle)
    shows_best = screen.shows_answers and not is_won
    words = [
        not attempt.claimed and _row(f"Your word: {attempt.value(puzzle)}", attempt.word, puzzle),
        puzzle.word and shows_best and _best_row(puzzle, screen.request.facts),
        attempt.claimed and not shows_best and _row("The target", puzzle.target, puzzle),
        _bank_row(puzzle),
    ]
    verdict = el("div", parts.ending(*outcome(screen, puzzle), is_won=is_won), screen.end_buttons())
    return el("div.play-over", verdict, el("div", words), id="play-over")


def answer_key(puzzle: Scrambled, facts: Facts) -> Child:
    """A past puzzle's answer."""
    if puzzle.word is None:
        return [_row(CANNOT, puzzle.target, puzzle), el("p", puzzle.reason), _bank_row(puzzle)]
    return [_best_row(puzzle, facts), _bank_row(puzzle)]


def _best_row(puzzle: Scrambled, facts: Facts) -> Child:
    """A best word that is fit to show or, if none is, the bare target."""
    word = shown_word(puzzle, facts.offensive_words | facts.mild_words)
    return _row(f"The best: {puzzle.value}", word or puzzle.target, puzzle)


def _row(heading: str, word: str, puzzle: Scrambled) -> Child:
    tiles = [
        _tile(letter, puzzle, *(["placed"] if letter != fixed else []))
        for letter, fixed in zip(word, puzzle.target, strict=True)
    ]
    return [el("h3", heading), tile_row(tiles, " ".join(word.upper()), small=len(word) > 7)]


def _bank_row(puzzle: Scrambled) -> Child:
    tiles = [_tile(letter, puzzle) for letter in puzzle.bank]
    return [el("h3", "The bank"), tile_row(tiles, " ".join(puzzle.bank.upper()) or "Empty", small=True)]


def _tile(letter: str, puzzle: Scrambled, *styles: str, **attributes: object) -> Element:
    tag = "button" if attributes else "span"
    return tile(letter, *styles, scale=SCALES[puzzle.scale], y_vowel=puzzle.y_vowel, tag=tag, **attributes)


def _word(attempt: Attempt, puzzle: Scrambled) -> list[Element]:
    clashing = {place for pair in attempt.clashes(puzzle) for place in pair}
    tiles = []
    for place, letter in enumerate(attempt.word):
        styles = ["clash"] if place in clashing else []
        label = f"Place {place + 1}: {'empty' if letter == GAP else letter.upper()}" + (
            ", clashes" if styles else ""
        )
        if puzzle.target[place] == GAP:
            held = [*styles, "placed"] if letter != GAP else []
            made = _tile(
                letter,
                puzzle,
                *held,
                type="button",
                data_action="lift",
                value=place,
                data_slot=place,
                aria_current=place == attempt.cursor and "true",
            )
        else:
            made = _tile(letter, puzzle, *styles).with_attributes(role="img")
        tiles.append(made.with_attributes(id=f"play-place-{place}", aria_label=label))
    return tiles


def _bank(attempt: Attempt, puzzle: Scrambled) -> list[Element]:
    in_hand, seen = attempt.in_hand(puzzle), Counter[str]()
    tiles = []
    for place, letter in enumerate(sorted(puzzle.bank, reverse=True)):
        seen[letter] += 1
        spent = seen[letter] > in_hand[letter]
        tiles.append(
            _tile(
                letter,
                puzzle,
                *(["spent"] if spent else []),
                type="button",
                data_action="place",
                value=letter,
                id=f"play-bank-{place}",
                aria_label=f"{letter.upper()}, worth {SCALES[puzzle.scale][letter]}",
                aria_disabled=spent and "true",
            )
        )
    return tiles


def _clash_in_words(attempt: Attempt, puzzle: Scrambled) -> str:
    clashes = attempt.clashes(puzzle)
    if not clashes:
        return ""
    left, right = clashes[0]
    pair = f"{attempt.word[left].upper()} and {attempt.word[right].upper()} clash"
    if right == left + 1:
        return f"{pair}: two {kind_of(attempt.word[left], puzzle.y_vowel)}s cannot stand together."
    return f"{pair}: the letters between them could not take turns."
