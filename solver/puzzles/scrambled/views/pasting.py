"""The exercise's whole input, put into either box, is shared out between the two."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from solver.errors import InputError
from solver.letters import fold
from solver.puzzles.scrambled.solve import parse_exercise_input
from solver.web.markup import el
from solver.web.protocol import Reply, Request

_BOXES = ("target", "bank")


def with_pasted_puzzle(request: Request, view: Callable[[Request], Reply]) -> Reply:
    """The view's reply, to the puzzle that was pasted if there is one."""
    if request.action == "paste":
        text = request.inputs.get("value", "").lstrip("\ufeff")
        try:
            return _shared_out(request, text, view)
        except InputError as error:
            as_one_line = {"target": " ".join(text.split())}  # so that it can be mended, not lost
            return Reply(el("div"), error=InputError(str(error), "target"), fields=as_one_line)
    for box in _BOXES:
        if text := whole_puzzle_in(request.text(box), box):
            try:
                parse_exercise_input(text)
            except InputError as error:
                raise InputError(str(error), box) from None
            return _shared_out(request, text, view)
    return view(request)


def _shared_out(request: Request, text: str, view: Callable[[Request], Reply]) -> Reply:
    target, bank = parse_exercise_input(text)
    changes = {"target": target, "bank": bank, "page": None, "step": None, "daily": None}
    reply = view(replace(request, action="").with_fields(changes))
    return replace(reply, fields={**changes, **reply.fields}, focus="[name=bank]")


def whole_puzzle_in(typed: str, box: str) -> str:
    r"""The lines of a puzzle that reached a box as one line, or "" if it holds only what belongs there.

    A phone's keyboard pastes line ends as spaces or drops them, and people type commas.

    >>> [whole_puzzle_in(text, "target") for text in ["a--, bc", "a-eci-3 a-- bc", "3a--bc", "a- eci-"]]
    ['a--\nbc', '3\na--\nbc', '3\na--\nbc', '']
    """
    parts = re.findall(r"\d+|[^\d\s,;]+", fold(typed))
    numbers = [place for place, part in enumerate(parts) if part.isdecimal()]
    if numbers:
        n, *rest = parts[numbers[-1] :]
        # What stands before N was in the box already. But unless a whole puzzle follows, the digit is a slip.
        is_whole = str(len("".join(rest)) // 2) == n != "1"
        return _split_by_length(n, *rest) if numbers[-1] == 0 or len(rest) > 1 or is_whole else ""
    if len(parts) < 2 or not "".join(parts[1:]).isalpha():
        return ""
    target, bank = parts[0], "".join(parts[1:])
    if target.isalpha():  # a target with no gaps looks like a bank with a stray space
        is_puzzle = box == "target" and len(parts) == 2 and len(target) == len(bank) > 1
    else:
        is_puzzle = box == "bank" or "," in typed or (len(parts) == 2 and len(target) > 1)
    return f"{target}\n{bank}" if is_puzzle else ""


def _split_by_length(n: str, *parts: str) -> str:
    """N says where the target ends. If a separator stands elsewhere, N is wrong, and the lines show it."""
    letters = "".join(parts)
    ends = range(len(letters)) if len(parts) == 1 else accumulate(map(len, parts[:-1]))
    for end in ends:
        if str(end) == n and letters[end:].isalpha() and (len(parts) > 1 or not letters.isalpha()):
            return f"{n}\n{letters[:end]}\n{letters[end:]}"
    return "\n".join([n, *parts]) if len(parts) > 1 or str(len(letters)) == n != "1" else ""
