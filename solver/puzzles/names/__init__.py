"""Name scores, from Project Euler's problem 22. Start reading at simple.py, then solve.py."""

from solver.tool import Tool

TOOL = Tool(
    name="names",
    title="Name Scores",
    package=__name__,
    views={"solve": "views.solve:solve", "play": "views.play:play", "explain": "views.explain:explain"},
    games={"hunt": "game:SavedGame", "quiz": "quiz:Quiz"},
    worksheet="worksheet:WORKSHEET",
    command="command",
    summary="score a list of names",
)
