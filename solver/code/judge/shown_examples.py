"""A task's examples as a pupil is shown them: each one a case that stands alone, with its answer."""

import re
from collections.abc import Iterator, Sequence

from solver.code.judge.docstrings import Docstring
from solver.code.judge.reference.values import as_shown
from solver.code.judge.tasks import Case


def calls_shown(parts: Docstring, function: str, constants: Sequence[str]) -> list[tuple[Case, str]]:
    """A function's examples, each after the earlier statements and constants that set up its variables."""
    sources = [re.sub(r"\s*# *doctest:.*", "", source) for source, _ in parts.doctests]
    variables = {name for source in sources for name in _names_set(source)}
    shown = []
    for place, (source, (_, below)) in enumerate(zip(sources, parts.doctests, strict=True)):
        used, lines = _words(source) & variables, [source]
        if below or (source.startswith(f"{function}(") and not used):
            for earlier in reversed(sources[:place]):
                if _words(earlier) & used and (_names_set(earlier) or function not in _words(source)):
                    lines.insert(0, earlier)
                    used |= _words(earlier) & variables
            unset = _words(" ".join(lines)) - variables
            lines[:0] = [each for each in constants if _names_set(each) & unset]
            shown.append((Case(call="\n".join(lines)), as_shown(below) or "None"))
    return shown or [(Case(call="\n".join(sources)), "None")]


def runs_shown(parts: Docstring) -> Iterator[tuple[Case, str]]:
    """A whole program's examples. Each ends with its Output."""
    stdin, files = "", {}
    for block in parts.blocks:
        if block.heading == "Input":
            stdin = f"{block.text}\n"
        elif block.heading == "File":
            files[block.name] = f"{block.text}\n" if "\n" in block.text else block.text
        elif block.heading == "Output":
            yield Case(stdin, files), block.text
            stdin, files = "", {}


def _words(source: str) -> set[str]:
    return set(re.findall(r"\w+", source))


def _names_set(source: str) -> set[str]:
    found = re.match(r"([\w, ]+)=(?!=)|(?:from \S+ )?import (.*)|def (\w+)", source)
    return _words(" ".join(filter(None, found.groups()))) if found else set()
