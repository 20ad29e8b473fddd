"""The format in brief, beside the editor. docs/exercises.md has it in full."""

from solver.code.views.verdict import with_code
from solver.web.markup import Element, el
from solver.web.widgets import disclosure

_SMALLEST_SET = '''\
"""The set's title"""

def double(word):
    """The task's title

    What pupils are to do.

    >>> double("ha")
    'haha'
    """
    return word + word

def double_input(random):
    size = random.randint(0, 5)
    return ("".join(random.sample("abcdef", size)),)
'''

_PARTS = {
    "A task": "A function whose docstring has a `>>>` example. Its code is the model answer.",
    "A whole program": "A function with no parameters. Its example is an indented block under `Input:` "
    "or `File words.txt:`, and one under `Output:`.",
    "Inputs": "`NAME_input(random)` returns one call’s arguments as a tuple, or a program’s input as text. "
    "`NAME_cases()` returns a list of those, which are always tried.",
    "A known mistake": "`NAME_wrong_label` is a wrong solution. Its docstring is what the pupil is told.",
    "In a task’s docstring": "`Hint:` as often as you like. `Starter:` above some indented code. "
    "`Form: exact` allows no label around a printed answer. `Without: sorted, max` rules those out. "
    "`Task name:` keeps pupils’ work if you rename the function.",
}


def guide(name: str, *, opened: bool) -> Element:
    parts = [[el("dt", name), el("dd", with_code(text))] for name, text in _PARTS.items()]
    contents = el("div.set-guide", el("pre.excerpt", _SMALLEST_SET), el("dl", parts))
    return disclosure(name, "How to write a set", contents, opened=opened)
