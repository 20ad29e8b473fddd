"""The best play on a crossword tile board. Start reading at position.py, then simple.py and solve.py."""

from solver.tool import Tool

TOOL = Tool(
    name="board",
    title="Board",
    opens="A Scrabble game or board",
    package=__name__,
    views={"solve": "views.solve:solve"},
    blurb="Every legal play on a Scrabble or Words With Friends board, best first.",
    uses_words=True,
    command="command",
    summary="list the plays on a Scrabble board, or score a recorded game",
)
