"""How a Word Game is put to a player, on the screen or on paper."""

from solver.play.challenge import wanted
from solver.prose import counted
from solver.puzzles.wordgame.game import WordGame
from solver.puzzles.wordgame.rules import RULE_SETS, Puzzle, Rule, Scoring


def question_for(game: WordGame) -> str:
    letters, centre = game.puzzle.letters.upper(), game.puzzle.centre.upper()
    place = f"{letters}, using {centre} every time" if centre else letters
    if not game.top:
        return f"{letters} makes no word under these rules."
    if not game.goal:
        return f"{letters} makes no common word. Can you find a rare one?"
    if game.scoring is Scoring.LONGEST:
        length = max(map(len, wanted(game, ())))
        return f"Can you find a word of {counted(length, 'letter')} in {place}?"
    if game.scoring is Scoring.POINTS:
        return f"Can you score {game.goal:,} or more points with {place}?"
    return f"Can you find {game.goal:,} or more words in {place}?"


def rules_for(puzzle: Puzzle) -> str:
    """The rule set's own summary or, if any rule has been switched, the rules that are in force."""
    rules = puzzle.rules
    if rules == RULE_SETS[rules.name]:
        return rules.summary
    return " ".join(f"{rules.heading(rule)}." for rule in Rule if rule in rules.forbids)
