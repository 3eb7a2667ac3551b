"""Quick copies of a post's actions for another turn or fight, since playing an action may change it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal
from enum import Enum
from functools import partial
from re import Pattern
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, NoneType
from typing import Any

from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.numbers import Quantity
from kumite.engine.statuses import Status
from kumite.posts.lines import Line
from kumite.sheets.models import Model

Copier = Callable[[Fight], Any]

_SHARED = (
    str,
    int,
    float,
    Decimal,
    NoneType,
    Enum,
    Model,
    Quantity,
    Pattern,
    range,
    type,
    BuiltinFunctionType,
)
_COLLECTIONS = (tuple, list, set, frozenset, dict)
_new = object.__new__


class CannotCopy(Exception):
    """The actions hold something whose copy might not behave as it does."""


def copier_of(value: object, seen: set[int]) -> Copier | None:
    """A function that makes the value afresh for a fight, or None if it can't change and so can be shared."""
    if isinstance(value, _SHARED):
        return None
    if isinstance(value, Line):
        return _line_copier(value)
    if isinstance(value, FunctionType | partial) or _is_frozen(value):
        _check_plain(value, set())
        return None
    if isinstance(value, tuple | frozenset):
        copiers = [copier_of(item, seen) for item in value]
        if any(copiers) and type(value) is not tuple:
            raise CannotCopy
        items = _list_copier([*value], copiers)
        return (lambda fight: tuple(items(fight))) if any(copiers) else None
    if id(value) in seen or isinstance(value, Fight | Fighter | Status):
        raise CannotCopy
    seen.add(id(value))
    if type(value) is list:
        return _list_copier(value, [copier_of(item, seen) for item in value])
    if type(value) is dict or type(value) is set:
        if any(copier_of(part, seen) for part in _parts(value)):
            raise CannotCopy
        return lambda fight: value.copy()
    if type(value).__new__ is not _new:  # It is built on a type whose contents are no attributes.
        raise CannotCopy
    return _object_copier(value, seen)


def _check_plain(value: object, seen: set[int]) -> None:
    """A function or a frozen record is shared whole, so it may hold data, but nothing of one fight."""
    if isinstance(value, _SHARED) or id(value) in seen:
        return
    if not (isinstance(value, (FunctionType, partial, *_COLLECTIONS)) or _is_frozen(value)):
        raise CannotCopy
    seen.add(id(value))
    for part in _parts(value):
        _check_plain(part, seen)


def _is_frozen(value: object) -> bool:
    options = getattr(value, "__dataclass_params__", None)
    return bool(options and options.frozen)


def _attributes(value: object) -> dict[str, object]:
    members = (each for kind in type(value).__mro__ for each in vars(kind).values())
    slots = [each.__name__ for each in members if isinstance(each, MemberDescriptorType)]
    return {name: getattr(value, name) for name in (*slots, *getattr(value, "__dict__", ()))}


def _parts(value: Any) -> Iterator[object]:
    if isinstance(value, FunctionType):
        cells = (cell.cell_contents for cell in value.__closure__ or ())
        yield from (*cells, value.__defaults__, value.__kwdefaults__)
    elif isinstance(value, partial):
        yield from (value.func, *value.args, *value.keywords.values())
    elif isinstance(value, dict):
        yield from (*value, *value.values())
    else:
        yield from _attributes(value).values() if _is_frozen(value) else value


def _list_copier(items: list[object], copiers: list[Copier | None]) -> Copier:
    if not any(copiers):
        return lambda fight: items.copy()
    pairs = [*zip(items, copiers, strict=True)]
    return lambda fight: [copier(fight) if copier else item for item, copier in pairs]


def _object_copier(value: object, seen: set[int]) -> Copier:
    kind = type(value)
    attributes = [(name, each, copier_of(each, seen)) for name, each in _attributes(value).items()]
    shared = [(name, each) for name, each, copier in attributes if not copier]
    copied = [(name, copier) for name, _, copier in attributes if copier]

    def copy(fight: Fight) -> object:
        twin = _new(kind)
        for name, each in shared:
            setattr(twin, name, each)
        for name, copier in copied:
            setattr(twin, name, copier(fight))
        return twin

    return copy


def _line_copier(line: Line) -> Copier:
    """Nobody reads the copy's reports, and it needs no review unless it states something."""
    if not line.poster or (line.review and line.review.is_open):
        raise CannotCopy
    poster = line.poster.name
    fields = vars(line) | dict.fromkeys(("fight", "poster", "review", "fighter_names")) | {"trial": True}

    def copy(fight: Fight) -> Line:
        twin = _new(Line)
        twin.__dict__ = fields.copy()
        twin.fight, twin.poster = fight, fight.fighters[poster]
        return twin

    return copy
