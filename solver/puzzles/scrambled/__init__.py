"""Scrambled Scrabble: the best way to fill a word's gaps. Start reading at simple.py, then solve.py."""

from solver.code.set_list import CODE_VIEW
from solver.tool import Daily, Tool

TOOL = Tool(
    name="scrambled",
    title="Scrambled Scrabble",
    blurb="The best way to fill the gaps.",
    package=__name__,
    views={
        "solve": "views.solve:solve",
        "play": "views.play:play",
        "explain": "views.explain:explain",
        "code": CODE_VIEW,
    },
    saves={"game:scrambled?": "game:GAMES"},
    dailies=(Daily("scrambled", "Scrambled", "Fill the gaps for the highest value."),),
    worksheet="worksheet:WORKSHEETS",
    command="command",
    summary="solve Scrambled Scrabble",
)
