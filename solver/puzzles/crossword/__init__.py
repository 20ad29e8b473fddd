"""The crossword solver: words, names and phrases by pattern, anagram and meaning."""

from solver.tool import Tool

TOOL = Tool(
    name="crossword",
    title="Crossword",
    blurb="By pattern, anagram or clue.",
    pattern_marks="?._* -,()0123456789",
    package=__name__,
    views={"solve": "views.solve:solve"},
    uses_words=True,
    command="command",
    summary="find crossword answers by pattern, anagram and meaning",
)
