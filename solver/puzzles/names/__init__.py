"""Name scores, from Project Euler's problem 22. Start reading at simple.py, then solve.py."""

from solver.tool import Activity, Daily, Tool

TOOL = Tool(
    name="names",
    title="Name Scores",
    blurb="A is 1 and Z is 26. What is your name worth, and your whole class?",
    emblem="zoe=46",
    activities=(
        Activity(
            "Dollar words",
            "Hunt for words worth exactly 100: adding, for primary classes.",
            {"game": "hunt", "value": "100"},
        ),
        Activity(
            "Name quiz", "Pupils work out the value, place and score of their own names.", {"game": "quiz"}
        ),
    ),
    opens="Names to score",
    package=__name__,
    views={
        "solve": "views.solve:solve",
        "play": "views.play:play",
        "explain": "views.explain:explain",
        "code": "views.code:code",
    },
    saves={"game:hunt?": "game:GAMES", "game:quiz?": "quiz:GAMES"},
    dailies=(Daily("names", "Hunt", "Find words that add up to a number.", {"game": "hunt"}),),
    worksheet="worksheet:WORKSHEETS",
    exercises="exercises:EXERCISES",
    command="command",
    summary="score a list of names",
)
