"""The Wordle helper: the words that fit some coloured guesses, and what to guess next."""

from solver.tool import Tool

TOOL = Tool(
    name="wordle",
    title="Wordle",
    blurb="What is left, and what to guess.",
    package=__name__,
    views={"solve": "view:solve"},
    takes_over={"find": ("guess", "wordle")},
    uses_words=True,
)
