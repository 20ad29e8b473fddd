"""The newspaper Word Game: how many words hide in one word? Start reading at simple.py, then solve.py."""

from solver.code.set_list import CODE_VIEW
from solver.tool import Daily, Tool

TOOL = Tool(
    name="wordgame",
    title="Word Game",
    blurb="And Target, Bee and Countdown.",
    letters_field="letters",
    package=__name__,
    views={
        "solve": "views.solve:solve",
        "play": "views.play:play",
        "explain": "views.explain:explain",
        "code": CODE_VIEW,
    },
    uses_words=True,
    saves={"game:wordgame?": "game:GAMES"},
    dailies=(
        Daily("wordgame", "Words", "Find the words that hide in one word.", {"rules": "classic"}),
        Daily("bee", "Bee", "Seven letters. Find the pangram.", {"rules": "bee"}),
    ),
    worksheet="worksheet:WORKSHEETS",
    command="command",
    summary="list the words of a Word Game, Target, Spelling Bee or Countdown puzzle",
)
