"""The settings that a request holds."""

from solver.lexicon import Level, Lexicon
from solver.puzzles.board.editions import Edition, edition_named
from solver.puzzles.board.familiar import known_words
from solver.web.own_words import lexicon_for
from solver.web.protocol import Request


def edition_of(request: Request) -> Edition:
    return edition_named(request.text("edition", "scrabble").lower())


def lexicon_of(request: Request, at_most: Level = Level.FULL) -> Lexicon:
    """The widest list, unless the address says otherwise, less its words that are rarer than `at_most`."""
    lexicon = lexicon_for(request.with_fields({"level": request.text("level", str(Level.FULL))}))
    return request.cache.call(known_words, lexicon, at_most, keep=4)
