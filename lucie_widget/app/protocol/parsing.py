"""Check what the page sends. Nothing in it is trusted."""

from __future__ import annotations

import re
from dataclasses import MISSING, fields
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from ...model.errors import LucieError
from .messages import Message, Stamp

T = TypeVar("T", bound=Message | Stamp)

KINDS = {
    re.sub(r"(?<=.)(?=[A-Z])", "-", kind.__name__).lower(): kind
    for kind in Message.__subclasses__()
}


def read(kind: type[T], content: dict[Any, object]) -> T:
    values = {}
    for name, annotation, is_needed in _FIELDS[kind]:
        if name in content or is_needed:
            if not _fits(content.get(name), annotation):
                raise LucieError(f"the page sent a message with no usable {name!r}")
            values[name] = content[name]
    return kind(**values)  # type: ignore[arg-type]  # checked just above


def _fields(kind: type[Message | Stamp]) -> list[tuple[str, Any, bool]]:
    types = get_type_hints(kind)
    return [(each.name, types[each.name], each.default is MISSING) for each in fields(kind)]


_FIELDS: dict[type, list[tuple[str, Any, bool]]] = {Stamp: _fields(Stamp)}
_FIELDS |= {kind: _fields(kind) for kind in KINDS.values()}


def _fits(value: object, annotation: Any) -> bool:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    return value in parts if origin is Literal else type(value) is annotation
