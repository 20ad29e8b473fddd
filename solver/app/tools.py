"""The list of tools. A new one is a folder in solver/puzzles and a line here."""

from importlib import import_module

from solver.tool import Tool

_PUZZLES = [
    "wordgame",
    "scrambled",
    "names",
    "finder",
    "anagram",
]

_PAGES = [
    Tool(
        name="worksheet",
        title="Worksheets",
        package="solver.app.worksheets",
        views={"solve": "view:solve"},
        command="command",
        summary="write printable puzzle sheets with an answer key",
    ),
    Tool(name="words", title="My words", package="solver.app", views={"solve": "my_words:solve"}),
    Tool(name="saved", title="Saved data", package="solver.app", views={"solve": "saved_data:solve"}),
]

TOOLS: dict[str, Tool] = {
    tool.name: tool
    for tool in [*(import_module(f"solver.puzzles.{name}").TOOL for name in _PUZZLES), *_PAGES]
}
VIEWS = [(tool.name, mode) for tool in TOOLS.values() for mode in tool.views]
