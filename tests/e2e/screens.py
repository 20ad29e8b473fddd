"""The screens that tests of the whole page visit."""

from solver.app.tools import SETS, TOOLS

# The course's sets are one screen with other text in it, so the first and the last stand for them all.
_ALIKE = {tool.name for tool in SETS[1:-1]}
UNLIKE_TOOLS = [tool for tool in TOOLS.values() if tool.name not in _ALIKE]
SCREENS = [(tool.name, mode) for tool in UNLIKE_TOOLS for mode in tool.views]
