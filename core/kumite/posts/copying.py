"""Quick copies of a post's actions for another turn or fight, since playing an action may change it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from decimal import Decimal
from enum import Enum
from functools import cached_property, lru_cache, partial
from keyword import iskeyword
from re import Pattern
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, NoneType
from typing import Any

from kumite.engine.actions import Action
from kumite.engine.decorators import maker
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.posts.lines import Line
from kumite.sheets.models import Model

Copier = Callable[[Fight], Any]

_CONSTANT = (str, int, float, Decimal, NoneType, Enum, Model, Pattern, range, type, BuiltinFunctionType)
_OF_ONE_FIGHT = (Fight, Fighter, Status, Line)
_COLLECTIONS = (tuple, list, set, frozenset, dict)
_new = object.__new__

# Written out for an object's attributes, it is three times as fast as a loop over them.
_COPY = """
def make(new, kind, {values}):
    def copy(fight):
        twin = new(kind); {steps}
        return twin
    return copy
"""


class CannotCopy(Exception):
    """The actions hold something whose copy might not behave as it does."""


class Copying:
    """Plans the copying of one reading. `read_again` gives another, to show which objects it didn't make."""

    def __init__(self, read_again: Callable[[], object]) -> None:
        self._read_again = read_again
        self._met: set[int] = set()

    def copier(self, value: object) -> Copier | None:
        """A function that makes the value afresh for a fight, or None if the value can be shared."""
        if isinstance(value, _CONSTANT):
            return None
        if isinstance(value, Line):
            return _line_copier(value)
        if type(value) is tuple:
            copiers = [*map(self.copier, value)]
            items = _list_copier([*value], copiers)
            return (lambda fight: tuple(items(fight))) if any(copiers) else None
        if isinstance(value, tuple | frozenset) or _is_sealed(value):
            self._check_shared(value)
            return None
        if not isinstance(value, (Action, *_COLLECTIONS)) and self._is_older(value):
            return None
        if id(value) in self._met or isinstance(value, _OF_ONE_FIGHT):
            raise CannotCopy
        self._met.add(id(value))
        if type(value) is list:
            return _list_copier(value, [*map(self.copier, value)])
        if type(value) is dict or type(value) is set:
            if any(map(self.copier, _parts(value))):
                raise CannotCopy
            return lambda fight: value.copy()
        return self._object_copier(value)

    def _object_copier(self, value: object) -> Copier:
        kind = type(value)
        if kind.__new__ is not _new:  # It is built on a type whose contents are no attributes.
            raise CannotCopy
        attributes = _attributes(value)
        if not all(name.isidentifier() and not iskeyword(name) for name in attributes):
            raise CannotCopy
        values, steps = [], []
        for place, (name, each) in enumerate(attributes.items()):
            copier = self.copier(each)
            values.append(copier or each)
            steps.append(f"twin.{name} = v{place}{'(fight)' if copier else ''}; ")
        names = "".join(f"v{place}, " for place in range(len(values)))
        return maker(_COPY, values=names, steps="".join(steps))(_new, kind, *values)

    def _check_shared(self, whole: object) -> None:
        """A function or a frozen record is shared whole, so it may hold data, but nothing of one fight."""
        for part in _within(whole).values():
            if not (isinstance(part, _COLLECTIONS) or _is_sealed(part) or self._is_older(part)):
                raise CannotCopy

    def _is_older(self, value: object) -> bool:
        """Whether it was there before the reading, as a rule's constants are."""
        return not isinstance(value, _OF_ONE_FIGHT) and id(value) in self._in_another

    @cached_property
    def _in_another(self) -> dict[int, object]:
        return _within(self._read_again())


def _is_sealed(value: object) -> bool:
    options = getattr(type(value), "__dataclass_params__", None)
    return isinstance(value, FunctionType | partial) or bool(options and options.frozen)


@lru_cache(maxsize=256)
def _slots(kind: type) -> list[str]:
    members = (each for base in kind.__mro__ for each in vars(base).values())
    return [each.__name__ for each in members if isinstance(each, MemberDescriptorType)]


def _attributes(value: object) -> dict[str, object]:
    kind: type = type(value)
    names = (*_slots(kind), *getattr(value, "__dict__", ()))
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


def _parts(value: object) -> Iterable[object]:
    if isinstance(value, FunctionType):
        cells = (cell.cell_contents for cell in value.__closure__ or ())
        return *cells, value.__defaults__, value.__kwdefaults__
    if isinstance(value, dict):
        return *value, *value.values()
    if isinstance(value, _COLLECTIONS):
        return value
    return () if isinstance(value, _OF_ONE_FIGHT) else _attributes(value).values()


def _within(whole: object) -> dict[int, object]:
    """All that it holds at any depth, by identity, but for what is constant."""
    found: dict[int, object] = {}
    waiting = [whole]
    while waiting:
        value = waiting.pop()
        if not isinstance(value, _CONSTANT) and id(value) not in found:
            found[id(value)] = value
            waiting += _parts(value)
    return found


def _list_copier(items: list[object], copiers: list[Copier | None]) -> Copier:
    if not any(copiers):
        return lambda fight: items.copy()
    if len(items) == 1 and (only := copiers[0]):
        return lambda fight: [only(fight)]
    pairs = [*zip(items, copiers, strict=True)]
    return lambda fight: [copier(fight) if copier else item for item, copier in pairs]


def _line_copier(line: Line) -> Copier:
    """Nobody reads the copy's reports, and its claims change nothing unless the moderator steps in."""
    if not line.poster or (line.review and (line.review.changes or line.review.accepted)):
        raise CannotCopy
    poster = line.poster.name
    fields = vars(line) | dict.fromkeys(("fight", "poster", "review", "fighter_names")) | {"trial": True}

    def copy(fight: Fight) -> Line:
        twin = _new(Line)
        twin.__dict__ = fields.copy()
        twin.fight, twin.poster = fight, fight.fighters[poster]
        return twin

    return copy
