"""The word finder: words by rack, pattern or value."""

from solver.tool import Tool

TOOL = Tool(
    name="find",
    title="Finder",
    blurb="Every word in a rack of letters.",
    letters_field="letters",
    takes_blanks=True,
    pattern_marks="?._*@#[]^",
    package=__name__,
    views={"solve": "views.solve:solve"},
    uses_words=True,
    command="command",
    summary="find words by letters, pattern or value",
)
