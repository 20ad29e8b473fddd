"""The card that opens when a word is picked, in any tool."""

from collections.abc import Sequence

from solver.letters import ALPHABET, SCRABBLE_VALUES, read_letters, word_value
from solver.lexicon import Level, Lexicon
from solver.lexicon.definitions import Base, Definition, Definitions, Sense
from solver.lexicon.queries import Pattern
from solver.prose import listed
from solver.web.markup import Child, Element, el
from solver.web.own_words import lexicon_for
from solver.web.protocol import Reply, Request
from solver.web.widgets import tile, tile_row, word_button

_HOW_COMMON = {
    Level.EVERYDAY: "An everyday word",
    Level.COMMON: "A common word",
    Level.STANDARD: "A less common word, in the standard list",
    Level.FULL: "A rare word, in the full list only",
    None: "Not in the built-in lists",
}


def card(request: Request) -> Reply:
    word, lexicon = read_letters(request.inputs.get("value", ""), "word"), lexicon_for(request)
    if lexicon.is_filtered and request.facts.is_offensive(word):
        return Reply(
            dialog=el("div.word-card", el("h2", "Hidden"), el("p", "The word filter hides this word."))
        )
    definition = Definitions(request.read, request.facts).of(word, unfiltered=not lexicon.is_filtered)
    worth = f"Alphabet value {word_value(word)} · Scrabble score {word_value(word, SCRABBLE_VALUES)}"
    contents = el(
        "div.word-card",
        el("h2", word),
        tile_row([tile(letter) for letter in word], " ".join(word.upper()), small=True),
        el("p.note", f"{_HOW_COMMON[request.facts.level(word)]} · {worth}"),
        _tool_buttons(request, word),
        _meanings(definition),
        request.mode != "play" and _relatives(word, lexicon),  # in a game they would give answers away
    )
    return Reply(dialog=contents)


def _tool_buttons(request: Request, word: str) -> Child:
    tool = request.tools.get(request.tool)
    buttons: Child = tool.load(tool.card_buttons)(request, word) if tool and tool.card_buttons else None
    return buttons


def _meanings(definition: Definition) -> Child:
    if not definition:
        return el("p", "There is no definition for this word.")
    return [_senses(definition.senses), [_base(base) for base in definition.bases]]


def _base(base: Base) -> Child:
    forms = listed(form.description for form in base.forms).capitalize()
    return [el("p.base", f"{forms} of ", word_button(base.word)), _senses(base.senses)]


def _senses(senses: Sequence[Sense]) -> Child:
    items = [el("li", el("i", sense.part_of_speech), " ", sense.gloss) for sense in senses]
    return bool(items) and el("ul.senses", items)


def _relatives(word: str, lexicon: Lexicon) -> Element:
    """Anagrams, and hooks: the words made by adding one letter at the front or the back."""
    anagrams = [other for other in lexicon.search(rack=word, min_length=len(word)) if other != word]
    front = lexicon.search(pattern=Pattern((ALPHABET, *word)))
    back = lexicon.search(pattern=Pattern((*word, ALPHABET)))
    rows = {
        "Anagrams": [word_button(other) for other in anagrams],
        "Front hooks": [word_button(other, el("span", el("mark", other[0]), word)) for other in front],
        "Back hooks": [word_button(other, el("span", word, el("mark", other[-1]))) for other in back],
    }
    return el(
        "dl",
        [[el("dt", name), el("dd", buttons or el("span.note", "None"))] for name, buttons in rows.items()],
    )
