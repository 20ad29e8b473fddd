"""Scrabble: the best play, and a game. Read position.py, then simple.py, solve.py and rules.py."""

from solver.tool import Activity, Tool, Way

TOOL = Tool(
    name="board",
    title="Scrabble",
    opens="A Scrabble game or board",
    package=__name__,
    views={"solve": "views.solve:solve", "play": "views.play:play"},
    blurb="The best play on your board.",
    activities=(Activity(Way.PLAY, "Scrabble", "Against the computer, or with friends.", "play"),),
    uses_words=True,
    saves={"board-position": "saved_position:POSITION", "game:scrabble?": "game:GAMES"},
    command="command",
    summary="list the plays on a Scrabble board, or score a recorded game",
)
