"""Name scores, from Project Euler's problem 22. Start reading at simple.py, then solve.py."""

from solver.code.set_list import CODE_VIEW
from solver.tool import Activity, Daily, Tool, Way

TOOL = Tool(
    name="names",
    title="Name Scores",
    blurb="What is each name worth?",
    activities=(
        Activity(
            Way.PLAY,
            "Dollar words",
            "Words worth exactly 100.",
            "play",
            {"game": "hunt", "value": "100"},
            icon="dollar",
        ),
        Activity(Way.TEACH, "Name quiz", "Pupils score their own names.", "play", {"game": "quiz"}),
    ),
    opens="Names to score",
    package=__name__,
    views={
        "solve": "views.solve:solve",
        "play": "views.play:play",
        "explain": "views.explain:explain",
        "code": CODE_VIEW,
    },
    saves={"game:hunt?": "game:GAMES", "game:quiz?": "quiz:GAMES"},
    dailies=(Daily("names", "Hunt", "Find words that add up to a number.", {"game": "hunt"}),),
    worksheet="worksheet:WORKSHEETS",
    command="command",
    summary="score a list of names",
)
