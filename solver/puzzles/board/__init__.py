"""The best play on a crossword tile board. Start reading at position.py, then simple.py and solve.py."""

from solver.tool import Tool

TOOL = Tool(
    name="board",
    title="Scrabble",
    opens="A Scrabble game or board",
    package=__name__,
    views={"solve": "views.solve:solve"},
    blurb="The best play on your board.",
    uses_words=True,
    command="command",
    summary="list the plays on a Scrabble board, or score a recorded game",
)
