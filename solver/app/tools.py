"""The list of tools. A new one is a folder in solver/puzzles and a line here."""

from importlib import import_module

from solver.code.set_list import TITLES, set_tool
from solver.tool import Tool, Way

_FOLDERS = [
    "wordgame",
    "scrambled",
    "names",
    "crossword",
    "finder.wordle",
    "board",
    "finder",
    "anagram",
]

PUZZLES: list[Tool] = [import_module(f"solver.puzzles.{folder}").TOOL for folder in _FOLDERS]

HOME = Tool(
    name="home",
    title="Home",
    way=Way.MORE,
    package="solver.app.home",
    views={"solve": "view:solve"},
    uses_words=True,
)

PAGES = [
    Tool(
        name="learn",
        title="Python course",
        blurb="From print to Boggle.",
        opens="My own hand-in or homework",
        way=Way.LEARN,
        package="solver.code",
        views={"solve": "views.learn:solve"},
    ),
    Tool(
        name="teachers",
        title="Teaching notes",
        blurb="Lessons, ready to project.",
        way=Way.TEACH,
        package="solver.app",
        views={},
        form="teachers.html",
    ),
    Tool(
        name="exercises",
        title="Your exercises",
        blurb="Write tasks for your class.",
        opens="An exercise set to edit",
        way=Way.TEACH,
        package="solver.code",
        views={"solve": "authoring.views.overview:solve"},
        saves={"exercises:": "authoring.saved:SAVED_SETS"},
    ),
    Tool(
        name="scratch",
        title="Scratch page",
        blurb="Write and run any Python.",
        opens="A Python program",
        way=Way.LEARN,
        package="solver.code",
        views={"code": "views.scratch:code"},
    ),
    Tool(
        name="set",
        title="Teacher’s tasks",
        blurb="The ones that you were sent.",
        opens="Tasks from your teacher",
        way=None,
        package="solver.code",
        views={"code": "authoring.views.pupil:code"},
    ),
    Tool(
        name="marking",
        title="Marking",
        blurb="Who passed, and why not.",
        opens="Pupils’ code or hand-ins",
        way=Way.TEACH,
        package="solver.code.marking",
        views={"solve": "views.view:solve"},
        uses_sets=True,
        saves={"assignment:": "assignment:ASSIGNMENTS"},
    ),
    Tool(
        name="worksheet",
        title="Worksheets",
        blurb="A sheet each, and a key.",
        opens="A class, for a sheet each",
        way=Way.TEACH,
        package="solver.app.worksheets",
        views={"solve": "view:solve"},
        uses_words=True,
        command="command",
        summary="write printable puzzle sheets with an answer key",
    ),
    Tool(
        name="results",
        title="Class results",
        blurb="How a class’s game went.",
        way=Way.TEACH,
        package="solver.play.views",
        views={"solve": "class_results:solve"},
        form="class_results.html",
    ),
    Tool(
        name="words",
        title="My words",
        way=Way.MORE,
        blurb="Use your own word list, or add and ban single words.",
        opens="A word list",
        package="solver.app",
        views={"solve": "my_words:solve"},
        form="my_words.html",
    ),
    Tool(
        name="saved",
        title="Saved data",
        way=Way.MORE,
        blurb="Keep a copy of your games and words, or move them to another device.",
        opens="Exported games and work",
        package="solver",
        views={"solve": "app.saved_data:solve"},
        form="app/saved_data.html",
        saves={  # what belongs to no one tool
            "code:": "code.saved:SAVED_CODE",
            "person": "store.people:CURRENT",
            "days:": "play.days:DAYS",
            "class:": "class_list.classes:CLASSES",
            "words-list": "web.own_words:OWN_LIST",
            "words-changes": "web.own_words:WORD_EDITS",
        },
    ),
    Tool(name="help", title="Help", way=Way.MORE, package="solver.app.home", views={}, form="help.html"),
    Tool(name="about", title="About", way=Way.MORE, package="solver.app.home", views={}, form="about.html"),
]

# An exercise set that has a puzzle's name is that puzzle's Code mode.
SETS = [set_tool(name) for name in TITLES if name not in _FOLDERS]

TOOLS = {tool.name: tool for tool in [HOME, *PUZZLES, *SETS, *PAGES]}
VIEWS = [(tool.name, mode) for tool in TOOLS.values() for mode in tool.views]
