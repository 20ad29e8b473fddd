"""Reading JSON back into the dataclasses that it was written from, checking every value's type."""

from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

_LARGEST_NUMBER = 1e12


def from_json(kind: Any, value: object, **narrower: type) -> Any:  # noqa: ANN401
    """A value from JSON as the type `kind`, or else a ValueError. `narrower` overrides fields' types.

    A field that has a default may be missing, so a dataclass can gain one without spoiling what was saved.

    >>> from solver.play.clock import Clock
    >>> from_json(Clock, {"spent": 2.5})
    Clock(spent=2.5, since=None)
    """
    inner = get_args(kind)
    if isinstance(kind, UnionType):
        return None if value is None and NoneType in inner else from_json(inner[0], value)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        types = {field.name: field.type for field in fields(kind)} | narrower
        required = {field.name for field in fields(kind) if field.default is field.default_factory is MISSING}
        if required <= value.keys() <= types.keys():
            return kind(**{name: from_json(types[name], item) for name, item in value.items()})
    elif get_origin(kind) is tuple and isinstance(value, list):
        return tuple(from_json(inner[0], item) for item in value)
    elif get_origin(kind) is dict and isinstance(value, dict):
        return {name: from_json(inner[1], item) for name, item in value.items()}
    elif kind in (int, float):
        if isinstance(value, int | kind) and 0 <= value < _LARGEST_NUMBER:
            return value
    elif type(value) is kind:
        return value
    raise ValueError(f"Expected {kind}.")
