"""The hunt for words of one value, of which dollar words are the best known."""

from datetime import date
from functools import partial

from solver.errors import InputError
from solver.letters import ALPHABET, SCALES, read_letters
from solver.lexicon.facts import FULL_WORDS
from solver.play.challenge import wanted
from solver.play.clock import limit_field
from solver.play.difficulty import Difficulty
from solver.play.rounds import Round
from solver.play.seeded_random import SeededRandom
from solver.play.views import parts
from solver.play.views.screen import Screen, fields_named
from solver.play.views.setup import choices, group, own_form, scale_choices
from solver.play.views.words import WORD_FIELDS, chosen_words, limit_in, play_round, words_for
from solver.play.views.words_page import RoundConfig
from solver.prose import counted
from solver.puzzles.names.game import GAMES, MONEY, ValueHunt, amount, daily_hunt, new_hunt
from solver.puzzles.names.solve import DOLLAR
from solver.puzzles.names.views.games import game_links
from solver.tool import Daily
from solver.web.markup import Child, Element, el
from solver.web.protocol import Fields, Reply, Request
from solver.web.widgets import set_button

HUNT_FIELDS = ("game", "value", "letter", "scale")
_KEPT = ("time", "money", *WORD_FIELDS)  # from one hunt to the next
_LARGEST_VALUE = 999
_EXAMPLES = 5


def play_hunt(request: Request) -> Reply:
    value, scale, letter = _value(request), request.choice("scale", *SCALES), _letter(request)
    money = request.choice("money", *MONEY) if request.text("money") else ""
    limit = limit_in(request, None)
    having = f" with the letter {letter.upper()}" if letter else ""
    name = ("Pound words" if money == "pence" else "Dollar words") if value == DOLLAR else "Word hunt"
    screen = Screen(
        request,
        GAMES,
        name,
        f"Words worth {value}{having}",
        _fields_of(value, scale, letter) | ({"time": limit_field(limit)} if limit else {}),
        Round(),
        fits=lambda game: game.is_sound and not game.order,
        extras=fields_named(request, "money"),
    ).as_daily(daily_hunt_fields)
    lexicon, level = words_for(screen)
    hunt = request.cache.call(ValueHunt, value, lexicon, scale, letter, money, level, keep=2)
    if hunt.goal:
        question = f"Can you find {counted(hunt.goal, 'word')}{having} worth exactly {amount(value, money)}?"
    else:
        question = f"No {'common ' if hunt.top else ''}word{having} is worth exactly {amount(value, money)}."
    keys = [
        parts.key(each, scale=SCALES[scale], aria_label=f"{each.upper()}, worth {SCALES[scale][each]}")
        for each in ALPHABET
    ]
    config = RoundConfig(
        play_hunt,
        hunt,
        question,
        "A word is worth the sum of its letters. A near miss is a clue.",
        keys=parts.rack(keys, ".alphabet", reusable=True),
        notes=partial(_near_misses, hunt),
        examples=partial(_examples, hunt),
        options=hunt_options(request),
        rule_options=scale_choices(request),
        prefetch=FULL_WORDS,
    )
    return play_round(screen, config)


def hunt_options(request: Request) -> Child:
    units = {"": "Numbers", "pence": "Pence", "cents": "Cents"}
    buttons = {money: set_button(label, {"money": money or None}) for money, label in units.items()}
    return [
        not request.text("daily") and group("Games", game_links(_link_name(request))),
        group("Show values as", choices("Show values as", buttons, request.text("money").lower())),
        own_form("Your own hunt", value="Words worth"),
    ]


def new_hunt_fields(request: Request, random: SeededRandom, difficulty: Difficulty) -> Fields:
    scale = request.choice("scale", *SCALES)
    hunt = new_hunt(random, chosen_words(request), difficulty, scale=scale)
    return _fields_of(hunt.value, scale) | fields_named(request, *_KEPT)


def own_hunt(request: Request) -> Fields:
    return _fields_of(_value(request), request.choice("scale", *SCALES)) | fields_named(request, *_KEPT)


def daily_hunt_fields(_request: Request, _daily: Daily, day: date) -> Fields:
    value, letter = daily_hunt(day)
    return _fields_of(value, "alphabet", letter)


def _value(request: Request) -> int:
    return request.number("value", least=1, most=_LARGEST_VALUE) or DOLLAR


def _letter(request: Request) -> str:
    letter = read_letters(request.text("letter"), "letter")
    if len(letter) > 1:
        raise InputError(f"A hunt can ask for one letter, not {len(letter)}.", "letter")
    return letter


def _fields_of(value: int, scale: str, letter: str = "") -> dict[str, str]:
    fields = {"game": "hunt", "value": str(value), "letter": letter, "scale": scale}
    return {name: text for name, text in fields.items() if text not in ("", "alphabet")}


def _link_name(request: Request) -> str:
    return "Dollar words" if request.text("value", str(DOLLAR)) == str(DOLLAR) else ""


def _near_misses(hunt: ValueHunt, game: Round) -> Child:
    """The guesses from least to greatest, with the target in its place among them."""
    misses = list(filter(hunt.lexicon.may_ask, game.misses))
    entries = [(hunt.value, el("li.play-target", "Target ", el("b", amount(hunt.value, hunt.money))))]
    for word in misses:
        worth = hunt.worth(word)
        is_latest = word == misses[-1]
        entries.append(
            (
                worth,
                el("li", word, " ", el("b", amount(worth, hunt.money)), aria_current=is_latest and "true"),
            )
        )
    in_order = [entry for _, entry in sorted(entries, key=lambda pair: pair[0])]
    return bool(misses) and el(
        "section.play-misses", el("h3", "Near misses"), el("ol", in_order), id="play-misses"
    )


def _examples(hunt: ValueHunt, game: Round) -> Element:
    """A few of the words that would have done, with their sums. There are hundreds in all."""
    words = wanted(hunt, game.found)[:_EXAMPLES]
    entries = [el("div", el("dt", word), el("dd", parts.working(hunt.working(word)))) for word in words]
    heading = f"Some {'more ' if game.found else ''}words worth {amount(hunt.value, hunt.money)}"
    return el("section", bool(words) and [el("h3", heading), el("dl.play-missed.play-examples", entries)])
