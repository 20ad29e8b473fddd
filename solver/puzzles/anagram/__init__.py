"""Phrase anagrams: other words from all the letters of a name or sentence."""

from solver.tool import Tool

TOOL = Tool(
    name="anagram",
    title="Anagrams",
    blurb="A name’s letters, as a phrase.",
    letters_field="phrase",
    package=__name__,
    views={"solve": "views.solve:solve"},
    uses_words=True,
    card_buttons="views.choices:card_buttons",
    command="command",
    summary="make phrases from the letters of a name or sentence",
)
