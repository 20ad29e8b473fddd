"""The word finder: words by rack, pattern or value."""

from solver.tool import Activity, Tool

TOOL = Tool(
    name="find",
    title="Finder",
    blurb="Words from a rack of tiles or a crossword pattern.",
    activities=(
        Activity("Wordle helper", "What is left, and what to guess next.", {"wordle": "1"}, "solve"),
    ),
    letters_field="letters",
    takes_blanks=True,
    package=__name__,
    views={"solve": "views.solve:solve"},
    uses_words=True,
    command="command",
    summary="find words by letters, pattern or value",
)
