"""The Wordle helper's view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.prose import counted
from solver.puzzles.finder.solve import Query
from solver.puzzles.finder.views.results import CONDITIONS, other_conditions, query_from, results
from solver.puzzles.finder.wordle.advice import Suggestion, suggestions
from solver.puzzles.finder.wordle.board import ACTIONS, after_action, board, first_screen
from solver.puzzles.finder.wordle.colours import Guess, candidates, expected_colours
from solver.web.markup import Child, Element, el
from solver.web.own_words import lexicon_for, note
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, headline, set_button, toolbar

_CAN_BE_UNDONE = {"new-game": "Cleared the guesses.", "remove-guess": "Removed that guess."}


def solve(request: Request) -> Reply | Iterator[Reply]:
    try:
        guesses = after_action(request)
    except InputError as error:  # after an action, the board stays as it is
        return Reply(None if request.action else first_screen(), error=error)
    changes: dict[str, str | None] = {}
    if request.action in ACTIONS:
        changes = {"guess": ",".join(map(str, guesses)) or None, "page": None, "wordle": None}
        request = request.with_fields(changes)
    reply = Reply(fields=changes, undo=_CAN_BE_UNDONE.get(request.action, ""))
    if not guesses:
        return replace(reply, html=first_screen(), focus="#wordle-guess" if request.action else "")

    query, lexicon = query_from(request, request.text("guess")), lexicon_for(request)
    words = request.cache.call(Query.words, query, lexicon)
    if request.action == "copy":
        return Reply(copy="\n".join(words))
    if guesses[-1].is_right:
        tries = f"in {counted(len(guesses), 'guess', 'guesses')}"
        return replace(reply, html=_page(guesses, headline("Solved", tries)), say=f"Solved {tries}")
    if not words and _awaits_colours(guesses, lexicon):
        word = guesses[-1].word.upper()
        return replace(reply, html=_page(guesses, _ask_for_colours(word)), say=f"Colour {word}")
    return _with_words(request, query, words, reply)


def _with_words(
    request: Request, query: Query, words: Sequence[str], reply: Reply
) -> Reply | Iterator[Reply]:
    lexicon, count = lexicon_for(request), counted(len(words), "word")
    body, awaits = results(request, query, lexicon, words)

    def page(advice: Child) -> Element:
        figure = headline(count if words else "No words", other_conditions(query))
        parts = [figure, _more_than_guesses(query), note(request), advice, body]
        return _page(query.guesses, parts, bool(words) and toolbar())

    def in_two_steps() -> Iterator[Reply]:
        """The candidates are ready at once, but the advice can take a few tenths of a second."""
        yield replace(reply, html=page(_next_guesses(None)), say=count)
        hints = query.guesses if request.flag("hard") else ()
        advise = partial(suggestions, words, lexicon, hints_to_use=hints)
        yield Reply(page(_next_guesses(request.cache.get(suggestions, (query, lexicon, hints), advise))))

    return in_two_steps() if len(words) > 2 else replace(reply, html=page(None), say=count, awaits=awaits)


def _page(guesses: Sequence[Guess], outcome: Child, tools: Child = None) -> Element:
    return el("div.finder.wordle", board(guesses), el("div.wordle-results", outcome), tools)


def _awaits_colours(guesses: Sequence[Guess], lexicon: Lexicon) -> bool:
    """Whether the last guess is still as it was added, or is a possible answer that is not yet all green."""
    *earlier, last = guesses
    if not earlier or not candidates(earlier, lexicon):
        return False
    could_be_right = all(guess.fits(last.word) for guess in earlier)
    return could_be_right or last.colours == expected_colours(last.word, earlier)


def _ask_for_colours(word: str) -> Child:
    return [
        headline(f"Colour {word}"),
        el("p", "Tap its letters until they match your game."),
        el("p", action_button("It was the answer", "all-green", "primary")),
        el(
            "p.note", "If they match already, check the earlier colours, or try the Full list under Settings."
        ),
    ]


def _more_than_guesses(query: Query) -> Child:
    """A link can carry the Finder's conditions too, for which this form has no fields."""
    drop = set_button("Use only the guesses", dict.fromkeys(CONDITIONS))
    return not query.is_wordle_only and el("p.note", "This link has other conditions too. ", drop)


def _next_guesses(best: Sequence[Suggestion] | None) -> Element:
    """Buttons that play the best guesses. None holds their place while they are worked out."""
    buttons: Child = el("span.note", "Working them out…") if best is None else map(_suggestion, best)
    key = el("p.note", "Best guesses, and the words left on average:")
    return el("div.next-guesses", key, el("div", buttons))


def _suggestion(each: Suggestion) -> Element:
    average = f"{each.average:.1f}" if each.average < 10 else f"{each.average:,.0f}"
    return action_button(
        [el("b", each.word), " ", el("span.note", average, each.could_win and " · may win")],
        "add-guess",
        value=each.word,
        title=f"Leaves {counted(each.worst, 'word')} at most",
    )
