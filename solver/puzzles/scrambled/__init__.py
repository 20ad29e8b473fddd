"""Scrambled Scrabble: the dearest way to fill a word's gaps. Start reading at simple.py, then solve.py."""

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
        "code": "views.code:code",
    },
    saves={"game:scrambled?": "game:GAMES"},
    dailies=(Daily("scrambled", "Scrambled", "Fill the gaps for the highest value."),),
    worksheet="worksheet:WORKSHEETS",
    exercises="exercises:EXERCISES",
    command="command",
    summary="solve Scrambled Scrabble",
)
