"""Frozen dataclasses to JSON and back. Reading checks every value's type, since storage can be damaged."""

import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin

_LARGEST_NUMBER = 1e12


def to_json(value: object) -> str:
    """JSON text, in which each dataclass is an object."""
    return json.dumps(value, default=members_of, separators=(",", ":"))


def members_of(value: Any) -> dict[str, object]:  # noqa: ANN401
    return {field.name: getattr(value, field.name) for field in fields(value)}


def from_json(expected: Any, value: object, **field_types: type) -> Any:  # noqa: ANN401
    """A value from JSON as the `expected` type, or else a ValueError. `field_types` override a dataclass's.

    The types are dataclasses, `X | None`, tuples, `dict[str, X]`, string enums and literals, str, bool, and
    numbers that are not negative. A field that has a default may be missing, so a dataclass can gain one.

    >>> from_json(tuple[tuple[str, int], ...], [["pose", 4]])
    (('pose', 4),)
    """
    inner = get_args(expected)
    if isinstance(expected, UnionType):
        return None if value is None and NoneType in inner else from_json(inner[0], value)
    if isinstance(expected, type) and is_dataclass(expected) and isinstance(value, dict):
        members = fields(expected)
        types = {field.name: field.type for field in members} | field_types
        required = {field.name for field in members if field.default is field.default_factory is MISSING}
        if required <= value.keys() <= types.keys():
            return expected(**{name: from_json(types[name], item) for name, item in value.items()})
    elif get_origin(expected) is tuple and isinstance(value, list):
        item_types = [inner[0]] * len(value) if inner[-1] is ... else inner
        return tuple(from_json(item_type, item) for item_type, item in zip(item_types, value, strict=True))
    elif get_origin(expected) is dict and isinstance(value, dict):
        return {name: from_json(inner[1], item) for name, item in value.items()}
    elif expected in (int, float):
        if isinstance(value, int | expected) and 0 <= value < _LARGEST_NUMBER:
            return value
    elif type(value) is expected or (get_origin(expected) is Literal and value in inner):
        return value
    elif isinstance(expected, type) and issubclass(expected, Enum):
        return expected(value)
    raise ValueError(f"Expected {expected}.")
