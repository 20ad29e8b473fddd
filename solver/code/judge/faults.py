"""Errors and limits, in words that a beginner can act on."""

# A table reads best with one entry to a line.
# ruff: noqa: E501

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Fault:
    """Why a run did not reach its end."""

    label: str  # the class of error, or a few words for a limit
    sentence: str  # backticks mark code
    line: int | None = None
    error: str = ""  # as Python itself puts it
    limit: str = ""  # time, total, output, memory or halted
    compiling: bool = False  # or loading a file of functions, so it has nothing to do with the input

    @property
    def ends_job(self) -> bool:
        return bool(self.limit) or self.compiling

    @property
    def may_follow_answer(self) -> bool:
        """Whether a program that has finished its work can end so, as by waiting for "Press Enter"."""
        return self.label in ("EOFError", _FAILED) and not self.compiling


_LAST_LINE = 1_000_000  # a forged report could name one that is too large to be saved
_FAILED = "ends with an error"

HALTED = Fault(
    "had to be halted",
    "Your code had to be stopped by force. Look for a loop that never ends, an enormous number or list, "
    "or very deep recursion.",
    limit="halted",
)
_LIMITS = {
    "time": (
        "never finishes",
        "Your code was still running when its time ran out. Is there a loop whose condition never changes?",
    ),
    "total": (
        "too slow",
        "Your code is slow even on tiny inputs. Look for work that it repeats, or need not do.",
    ),
    "output": (
        "prints without end",
        "Your code printed far too much. Does it print inside an endless loop?",
    ),
    "memory": (
        "runs out of memory",
        "Your code ran out of memory. Does a list or a string grow without end?",
    ),
}

_PASTED = {
    "banner": "This is the banner that Python’s shell prints, and no part of your program. Delete it, and anything else that was copied from the shell.",
    "shell prompt": "`>>>` is the shell’s prompt, and no part of your program. Delete each one, and the results that the shell printed.",
    "code fence": "This line marks code in a chat or a web page, and is no part of your program. Delete it, and the one at the end.",
    "another language": "This looks like C, C++ or Java, and only Python runs here. On a command line, `letterbench check` takes any language.",
}  # fmt: skip
_BAD_MEMORY = "Your program crashed by using memory that is not its own. Look for an index past the end of an array, an array that is too small, a bad pointer, a file that did not open, or very deep recursion."
_SIGNALS = {
    "SIGSEGV": _BAD_MEMORY,
    "SIGBUS": _BAD_MEMORY,
    "SIGFPE": "Your program crashed in its arithmetic. Is a whole number divided by zero?",
    "SIGABRT": "Your program gave up, as it does after a false assertion, an uncaught exception, or a write past the end of an array.",
}  # fmt: skip

# The first pattern that is found in "Class: message" chooses the sentence, and fills in its {0} and {1}.
_SENTENCES = {
    r"^IndentationError: expected an indented": "The lines that belong to the line before must be indented.",
    r"^IndentationError: unexpected": "This line is indented, but the line before does not end with a colon.",
    r"^IndentationError": "This line does not line up with any of the lines above it.",
    r"^TabError": "This line mixes tabs and spaces. Indent with spaces only.",
    r"^SyntaxError: expected ':'": "This line needs a colon at its end.",
    r"^SyntaxError: '(.)' was never closed": "The `{0}` that opens on this line is never closed.",
    r"^SyntaxError: (?:unmatched|closing parenthesis) '(.)'": "This `{0}` has no bracket to match it.",
    r"^SyntaxError: unterminated": "Some text on this line has an opening quote but no closing one.",
    r"^SyntaxError: Missing parentheses in call to 'print'": "In Python 3, `print` needs brackets: `print(\"abc\")`.",
    r"^SyntaxError: .*'=='": "One `=` stores a value. To compare two values, write `==`.",
    r"^SyntaxError: invalid character '(.)'": "Python cannot read `{0}`. If it was pasted, type it again.",
    r"^SyntaxError: invalid non-printable": "This line has an invisible character in it. Type it again.",
    r"^SyntaxError: '(\w+)' (?:outside|not properly)": "This `{0}` is outside its function or loop. Indent it.",
    r"^SyntaxError: .*forgot a comma": "A comma or an operator is missing between two things on this line.",
    r"^SyntaxError": "Python cannot read this line. Check its brackets, quotes and colons, and the line before.",
    r"^NameError: name '(raw_input|xrange|unicode|long)'": "`{0}` is from Python 2, and this is Python 3.",
    r"^NameError: name '(\w+)'": "Nothing is called `{0}` at this point. Is it misspelt, not yet given a value, or text that needs quotes?",
    r"^UnboundLocalError: .*'(\w+)'": "`{0}` is used before this function has given it a value.",
    r"^EOFError": "`input()` is called, but there is no more input to read. Does a loop go on when it should stop? Or is there a menu or a question that the task does not have?",
    r"^FileNotFoundError: .*: '(.*)'": "There is no file called `{0}`. Use the name that the task gives.",
    r"^IndexError: pop from": "`pop` is asked for an item that is not there. Has the list run out?",
    r"^IndexError: (\w+)": "An index is past the end of a {0}. Places count from 0, so the last is `len(…) - 1`.",
    r"^KeyError: '\"'$": "A quote is looked up as if it were a letter. Take the quotes off first.",
    r"^KeyError: '\\n'$": "A line end is looked up as if it were a letter. `strip()` takes it off.",
    r"^KeyError: (.*)": "`{0}` is looked up in a dictionary that does not have it. Is it a variable in quotes, or a key that must be put in first?",
    r"^StopIteration": "`next` is asked for another item when there are none left.",
    r"^ZeroDivisionError": "A number is divided by zero.",
    r"^RecursionError": "A function calls itself too many times over. Does it have a case in which it stops?",
    r"can't start new thread|'_multiprocessing'|Cannot stack switch": "Python in a browser has no threads, processes or `asyncio.run`. Call the function directly.",
    r"^ModuleNotFoundError: No module named '(turtle|tkinter|curses|msvcrt|winsound|idlelib)'": "`{0}` comes with Python, but it needs a desktop, and the judge and the browser have none. Use `print` and `input`.",
    r"^ModuleNotFoundError: The module '(\w+)'": "`{0}` comes with Python, but not with Python in a browser.",
    r"^ModuleNotFoundError: No module named '(.*)'": "There is no module `{0}` here. Keep to Python’s standard library, and hand in any module of your own with the program.",
    r"^ValueError: invalid literal for int.*: (.*)": "`int` is given `{0}`, which is not a whole number.",
    r"^ValueError: substring not found": "`index` looks for a character that is not there. Is it a quote, a line end, or in the other case?",
    r"^ValueError: .*not in list": "This line looks for an item that is not in the list.",
    r"^ValueError: (max|min)\(\)": "`{0}` is given an empty list, so there is nothing for it to choose.",
    r"^ValueError: (?:too many|not enough) values": "The number of names before `=` is not the number of values after it.",
    r"^ValueError: I/O operation on closed": "The file is used after it has been closed. Read it inside the `with`.",
    r"^(?:TypeError|AttributeError): .*'NoneType'": "A value here is `None`. A function with no `return` gives `None`, and so do `sort` and `append`.",
    r"^TypeError: .*(?:concatenate str|'int' and 'str'|'str' and 'int')": "Text and a number are mixed. In `print`, put a comma between them. A sum may need round brackets, typed text needs `int(…)`, and `str(…)` makes a number text.",
    r"^TypeError: can't multiply sequence": "Text or a list can be multiplied only by a whole number. Do you need `int(…)` or `len(…)`?",
    r"^(?:TypeError|AttributeError): .*'(?:builtin_function_or_method|function|method)'": "A function is used as if it were a value. To call it, put round brackets after its name.",
    r"^TypeError: 'str' object cannot be interpreted": "Text is used where a number is needed. `input()` gives text, so use `int(…)`.",
    r"^TypeError: 'str' object does not support item": "A string cannot be changed. Build a new one, or use a list of letters.",
    r"^TypeError: \w+ indices must be": "What is inside `[…]` must be a whole number. Is it an item, and not its place?",
    r"^TypeError: ord\(\) expected": "`ord` takes exactly one character.",
    r"^TypeError: '(str|list|tuple|dict)' object is not callable": "Round brackets follow a value of type `{0}`. To pick an item, use square ones. Or does a variable have the name of a function?",
    r"^TypeError: '(\w+)' object is not callable": "Round brackets follow a value of type `{0}`. Does a variable have the name of a function?",
    r"^TypeError: '(\w+)' object is not iterable": "A loop cannot go through a value of type `{0}`. For numbers, use `range(…)`.",
    r"^TypeError: '(\w+)' object is not subscriptable": "Square brackets follow a value of type `{0}`, which has no items.",
    r"^TypeError: (?:\w+\.)*(\w+)\(\) (?:missing|takes)": "`{0}` is not given the number of values that it takes.",
    r"^TypeError: .*unhashable type: '(\w+)'": "A {0} can change, so it cannot be a key or be in a set. Make it a string or a tuple.",
    r"^TypeError": "A value is of the wrong type for what this line does with it.",
    r"^AttributeError: module 'time' has no attribute 'clock'": "Python no longer has `time.clock`. Use `time.perf_counter`.",
    r"^AttributeError: module '(\w+)' has no attribute '(\w+)'": "There is no `{1}` in `{0}`. Check its spelling.",
    r"^AttributeError: '(\w+)' object has no attribute '(\w+)'": "A value of type `{0}` has no `.{1}`. Check its spelling, and what the value is.",
    r"^SystemExit": "`exit` ends the whole program. A function gives its answer with `return`.",
    r"^AssertionError": "An `assert` in your code is false.",
    r"^RuntimeError: .* changed size": "Something is added to or removed from while a loop goes through it.",
}  # fmt: skip


def fault_from(facts: Mapping[str, Any]) -> Fault:
    """The fault that the runner has described.

    >>> fault_from({"type": "KeyError", "message": "'Q'", "line": 4}).sentence[:35]
    "`'Q'` is looked up in a dictionary "
    """
    fault = _fault(facts)
    if module := _plain(facts.get("module", "")):
        where = f"The trouble is on line {_line(facts['module_line'])} of your `{module}`."
        fault = replace(fault, sentence=f"{where} {fault.sentence}")
    if text := _plain(facts.get("try_out", "")):
        fault = _blaming_try_out(fault, text, _line(facts["try_out_line"]))
    return fault


def _fault(facts: Mapping[str, Any]) -> Fault:
    line, compiling = _line(facts.get("line")), bool(facts.get("compiling"))
    if limit := facts.get("limit"):
        return Fault(*_LIMITS[limit], line, limit=limit, compiling=compiling)
    if pasted := facts.get("pasted"):
        return Fault(f"not Python: {pasted}", _PASTED[pasted], line, compiling=True)
    if "signal" in facts or "status" in facts:
        return _command_fault(facts)
    kind, message, similar = (_plain(facts.get(name, "")) for name in ("type", "message", "similar"))
    error = f"{kind}: {message}" if message else kind
    sentence = _sentence(error)
    if similar:
        sentence = f"{sentence.partition('.')[0]}. Did you mean `{similar}`?"
    return Fault(kind, sentence, line, error, compiling=compiling)


def _command_fault(facts: Mapping[str, Any]) -> Fault:
    complaint = "\n".join(_plain(line) for line in str(facts["message"]).splitlines())
    if name := _plain(facts.get("signal", "")):
        sentence = _SIGNALS.get(name, "Your program was ended by the system.")
        return Fault("crashes", sentence, error=f"{name}\n{complaint}".strip())
    sentence = f"Your program ended with an error, and exit status {int(facts['status'])}."
    return Fault(_FAILED, sentence, error=complaint)


def _blaming_try_out(fault: Fault, text: str, line: int | None) -> Fault:
    """The fault of a line outside any function, which runs before the judge has called anything."""
    if text.startswith(("import ", "from ", "def ", "class ", "@")):
        return fault
    inside = f", at line {fault.line}" if fault.line != line else ""
    start = f"Your own line {line}, `{text[:80]}`, {'was stopped' if fault.limit else 'failed'}{inside}"
    advice = "If that line only tries your function out, mend it or delete it."
    sentence = f"{start}, before the judge had called anything. {fault.sentence} {advice}"
    return replace(fault, sentence=sentence, line=line)


def _line(number: Any) -> int | None:  # noqa: ANN401
    return min(max(1, int(number)), _LAST_LINE) if number else None


def _sentence(error: str) -> str:
    for pattern, sentence in _SENTENCES.items():
        if found := re.search(pattern, error):
            return sentence.format(*found.groups())
    return "Your code stopped with an error."


def _plain(value: object) -> str:
    return "".join(each if each.isprintable() else " " for each in str(value)[:300])
