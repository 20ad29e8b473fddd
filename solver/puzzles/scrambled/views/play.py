"""Scrambled Scrabble's Play view."""

from collections import Counter
from datetime import date
from functools import partial

from solver.errors import InputError
from solver.letters import SCALES, letters_of
from solver.play.dice import Dice
from solver.play.difficulty import Difficulty
from solver.play.saved import game_key
from solver.puzzles.scrambled.deal import daily_scrambled, new_scrambled
from solver.puzzles.scrambled.game import Attempt, slots
from solver.puzzles.scrambled.solve import CANNOT, GAP, Scrambled, kind_of
from solver.puzzles.scrambled.views.solve import read_answer
from solver.web.markup import Child, Element, el
from solver.web.play.screen import Screen, ending, feedback, rows_for, with_other_puzzles
from solver.web.protocol import Fields, Reply, Request
from solver.web.widgets import action_button, tile, tile_row

_MOST_TILES = 100  # in the target, and in the bank


def play(request: Request) -> Reply:
    return with_other_puzzles(request, _play, _new, _daily)


def _play(request: Request) -> Reply:
    puzzle = read_answer(request)
    for field, letters in (("target", puzzle.target), ("bank", puzzle.bank)):
        if len(letters) > _MOST_TILES:
            raise InputError(
                f"To be played, the {field} can have {_MOST_TILES} tiles at most. Solve takes more.", field
            )
    fields = _fields_of(puzzle)
    screen = Screen(
        request,
        game_key("scrambled", fields),
        f"{puzzle.target.upper()} from {puzzle.bank.upper()}",
        fields,
        Attempt.of(puzzle),
        fits=lambda attempt: attempt.fits(puzzle),
    ).as_daily(partial(_daily, request))
    before = screen.game
    if request.action == "game-link":
        return screen.link()
    if request.action == "result":
        # A value would be a spoiler, and so would saying that there is none.
        won = before.is_won(puzzle)
        return screen.result("Scrambled Scrabble", "Solved" if won else "Not this time", float(won))
    attempt, refusal = _move(before, request, puzzle)
    writes = screen.writes(attempt, scored=attempt.over)
    body = _ending(attempt, puzzle) if attempt.over else _in_play(attempt, puzzle, refusal)
    say = " ".join(_outcome(attempt, puzzle)) if attempt.over else refusal or _reading(attempt, puzzle)
    question = el("h2.play-question", "Fill the slots for the highest value")
    return Reply(
        screen.after(writes).page("play-board", [question, body]),
        say=say if request.action else "",
        save=writes,
        focus="#play-ending" if attempt.over and not before.over else "",
    )


def _move(attempt: Attempt, request: Request, puzzle: Scrambled) -> tuple[Attempt, str]:
    """The attempt after the request's action and, if it was refused, why."""
    match [request.action, *request.inputs.get("value", "").split()]:
        case ["place", typed, *slot]:
            aimed = attempt.selected(int(slot[0]), puzzle) if slot else attempt
            letter = letters_of(typed)
            after = aimed.placed(letter, puzzle)
            if after.word[aimed.cursor] == letter and slots(puzzle):
                return after, ""
            if not slots(puzzle):
                return attempt, "The target has no slot."
            return (
                attempt,
                f"The bank has no {'other ' if letter and letter in puzzle.bank else ''}{typed.upper()}.",
            )
        case ["lift", slot]:
            return attempt.lifted(int(slot), puzzle), ""
        case ["swap", one, other]:
            return attempt.swapped(int(one), int(other), puzzle), ""
        case ["step", step]:
            return attempt.stepped(int(step), puzzle), ""
        case ["erase"]:
            return attempt.erased(puzzle), ""
        case ["undo"]:
            return attempt.undone(), ""
        case ["check"]:
            return attempt.handed_in(puzzle), "Fill every slot first." if GAP in attempt.word else ""
        case ["claim"]:
            return attempt.called_impossible(), ""
        case ["again"] if attempt.over:
            return Attempt.of(puzzle), ""
    return attempt, ""


def _tile(letter: str, puzzle: Scrambled, *styles: str, **attributes: object) -> Element:
    tag = "button" if attributes else "span"
    return tile(letter, *styles, scale=SCALES[puzzle.scale], y_vowel=puzzle.y_vowel, tag=tag, **attributes)


def _in_play(attempt: Attempt, puzzle: Scrambled, refusal: str) -> Child:
    problem = refusal or _clash_in_words(attempt, puzzle)
    ready = attempt.is_complete(puzzle)
    advice = (
        "Every slot is filled. Is that the best?" if ready else "Tap, drag or type a letter from the bank."
    )
    rule = "Vowels (round) and consonants must take turns" + (
        ", and Y is a vowel. " if puzzle.y_vowel else ". "
    )
    return [
        el(
            "div.play-main",
            el("p.play-value", "Value so far ", el("strong", attempt.value(puzzle))),
            el(
                f"div.play-slots{rows_for(len(puzzle.target))}",
                _word(attempt, puzzle),
                role="group",
                aria_label="The word",
                id="play-slots",
                tabindex=-1,
            ),
            el(
                f"div.play-bank{rows_for(len(puzzle.bank), 6)}",
                _bank(attempt, puzzle),
                role="group",
                aria_label="The bank",
                id="play-bank",
            ),
            feedback(problem or advice, False if problem else None),
            el(
                "div.play-controls",
                action_button(
                    "Undo", "undo", id="play-undo", aria_disabled=len(attempt.history) == 1 and "true"
                ),
                action_button(CANNOT, "claim", id="play-claim"),
                action_button("Check", "check", "primary" if ready else "", id="play-check"),
            ),
            id="play-main",
        ),
        el(
            "p.note.play-rules",
            rule,
            "It need not be a real word. Some puzzles cannot be done: if so, say so.",
        ),
        el(
            "p.note.play-keys",
            "Keys: letters place, arrows choose a slot, Backspace lifts, Ctrl+Z undoes, Enter checks.",
        ),
    ]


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
            made = _tile(letter, puzzle, *styles)
            made.set("role", "img")
        made.attrib |= {"id": f"play-place-{place}", "aria-label": label}
        tiles.append(made)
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


def _reading(attempt: Attempt, puzzle: Scrambled) -> str:
    letters = " ".join("blank" if letter == GAP else letter.upper() for letter in attempt.word)
    clash = _clash_in_words(attempt, puzzle)
    return f"{letters}. Value {attempt.value(puzzle)}. {clash or f'Place {attempt.cursor + 1} is selected.'}"


def _outcome(attempt: Attempt, puzzle: Scrambled) -> tuple[str, str]:
    if puzzle.value is None:
        return "Right: it cannot be done.", puzzle.reason
    if attempt.claimed:
        return "It can be done.", f"The best word is worth {puzzle.value}."
    if attempt.is_won(puzzle):
        return "That is the best!", f"No word is worth more than {puzzle.value}."
    value = attempt.value(puzzle)
    return (
        f"{puzzle.value - value} short of the best.",
        f"Yours is worth {value}, and the best {puzzle.value}.",
    )


def _ending(attempt: Attempt, puzzle: Scrambled) -> Child:
    def row(heading: str, word: str) -> Child:
        placed = [letter != fixed for letter, fixed in zip(word, puzzle.target, strict=True)]
        tiles = [
            _tile(letter, puzzle, *(["placed"] if moved else []))
            for letter, moved in zip(word, placed, strict=True)
        ]
        return [el("h3", heading), tile_row(tiles, " ".join(word.upper()))]

    return [
        ending(*_outcome(attempt, puzzle)),
        not attempt.claimed and row(f"Your word: {attempt.value(puzzle)}", attempt.word),
        puzzle.word is None and row("The target", puzzle.target),
        puzzle.word and not attempt.is_won(puzzle) and row(f"The best: {puzzle.value}", puzzle.word),
        el("h3", "The bank"),
        tile_row(
            [_tile(letter, puzzle) for letter in puzzle.bank],
            " ".join(puzzle.bank.upper()) or "Empty",
            small=True,
        ),
    ]


def _fields_of(puzzle: Scrambled) -> dict[str, str]:
    """The one address of a puzzle, however it was typed."""
    fields = {"target": puzzle.target, "bank": "".join(sorted(puzzle.bank, reverse=True))}
    fields |= {"y-vowel": "1"} if puzzle.y_vowel else {}
    return fields | ({"scale": puzzle.scale} if puzzle.scale != "alphabet" else {})


def _new(request: Request, dice: Dice, difficulty: Difficulty) -> Fields:
    y_vowel, scale = request.flag("y-vowel"), request.choice("scale", *SCALES)
    return _fields_of(new_scrambled(dice, request.facts, difficulty, y_vowel=y_vowel, scale=scale))


def _daily(request: Request, day: date) -> Fields:
    return _fields_of(daily_scrambled(day, request.facts))
