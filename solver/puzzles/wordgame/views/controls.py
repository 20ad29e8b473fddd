"""The Word Game's controls that depend on the puzzle: the centre picker and the rule switches."""

import json

from solver.lexicon import Lexicon
from solver.puzzles.wordgame.rules import RULE_SETS, SWITCHES, Puzzle, Rule, read_switches
from solver.puzzles.wordgame.views.request import centre_tile, stray_centre
from solver.web.markup import Child, Element, el
from solver.web.protocol import Request
from solver.web.widgets import disclosure, set_button, tile

FieldChanges = dict[str, str | None]  # to the address's fields

_RESET: FieldChanges = dict.fromkeys(("allow", "forbid", "min-length", "centre", "tile"))


def centre_picker(request: Request, puzzle: Puzzle) -> Child:
    """The letters as tiles. Pressing one makes it the centre; pressing it again undoes that."""
    tiles = []
    lit = centre_tile(request, puzzle)
    for place, letter in enumerate(puzzle.letters, start=1):
        chosen = place == lit
        centre = None if chosen and not puzzle.centre_assumed else letter
        changes = _switch(request, Rule.NO_CENTRE, None) | {"centre": centre, "tile": None}
        if centre and puzzle.letters.count(centre) > 1:
            changes["tile"] = str(place)
        button = tile(letter, *(["centre"] if chosen else []), tag="button", aria_label=letter.upper())
        tiles.append(
            button.with_attributes(
                type="button",
                data_set=json.dumps(changes),
                aria_pressed=str(chosen).lower(),
                id=f"tile-{place}",
            )
        )
    stray = stray_centre(request).upper()
    warning = stray and f"{stray} is not among these letters, so it is not the centre. "
    if puzzle.centre_assumed:
        hint = f"{puzzle.notice} Pick a tile to choose."
    elif puzzle.centre:
        hint = f"Every word uses {puzzle.centre.upper()}. Pick its tile again to undo that."
    else:
        hint = "Pick a tile if every word must use it."
    return [el("div.tiles", tiles, role="group", aria_label="Centre letter"), el("p.note", warning, hint)]


def rule_switches(request: Request, puzzle: Puzzle, lexicon: Lexicon) -> Element:
    """The rules in a sentence or two, then each as a switch, folded away."""
    rules = puzzle.rules
    changed = rules != RULE_SETS[rules.name] or puzzle.with_names
    summary = el("p.note", rules.summary, changed and el("strong", " You have changed these rules."))
    return el(
        "div",
        summary,
        disclosure(
            "rules",
            "Switch single rules",
            el(
                "ul.switches", [el("li", _switch_button(request, puzzle, lexicon, rule)) for rule in SWITCHES]
            ),
            el("p.note", f"{rules.heading(Rule.TOO_SHORT)}. Set the least length under “Settings”."),
            changed and set_button(f"Back to the {rules.name} rules", _RESET, id="reset-rules"),
        ),
    )


def _switch_button(request: Request, puzzle: Puzzle, lexicon: Lexicon, rule: Rule) -> Element:
    on, usually_on = rule in puzzle.rules.forbids, rule in RULE_SETS[puzzle.rules.name].forbids
    if rule is Rule.PROPER_NOUNS and lexicon.level is not None:
        # The built-in lists hold none, so in effect this rule is on in every rule set.
        on, usually_on = not puzzle.with_names, True
    field = None if on != usually_on else "allow" if on else "forbid"
    changes = _switch(request, rule, field)
    if rule is Rule.NO_CENTRE:
        changes["centre"] = changes["tile"] = None
    label = puzzle.rules.heading(rule)
    return set_button(
        label, changes, "switch", role="switch", aria_checked=str(on).lower(), id=f"rule-{rule}"
    )


def _switch(request: Request, rule: Rule, field: str | None) -> FieldChanges:
    """The changes that name a rule in `allow`, in `forbid` or in neither, and leave the other rules alone."""
    changes: FieldChanges = {}
    for name in ("allow", "forbid"):
        named = read_switches([request.text(name)], name) - {rule}
        changes[name] = ",".join(sorted(named | {rule} if name == field else named)) or None
    return changes
