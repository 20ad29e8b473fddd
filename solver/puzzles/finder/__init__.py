"""The word finder: words by rack, pattern or value."""

from solver.tool import Activity, Tool, Way

TOOL = Tool(
    name="find",
    title="Finder",
    blurb="Every word in a rack of letters.",
    activities=(
        Activity(Way.SOLVE, "Wordle", "What to guess next.", "solve", {"wordle": "1"}, icon="wordle"),
    ),
    letters_field="letters",
    takes_blanks=True,
    package=__name__,
    views={"solve": "views.solve:solve"},
    uses_words=True,
    command="command",
    summary="find words by letters, pattern or value",
)
