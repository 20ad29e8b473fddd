"""The better-known part of any word list."""

from solver.lexicon import Level, Lexicon


def known_words(lexicon: Lexicon, level: Level) -> Lexicon:
    """The words of a list that are no rarer than a level. A user's own list gains none from ours."""
    if level is Level.FULL:
        return lexicon
    built_in = lexicon.at_level(level)
    if lexicon.level is not None:
        return built_in
    return Lexicon.assemble(lexicon.facts, unfiltered=True, own=set(built_in).intersection(lexicon))
