"""A stand-in for a fight that notes what is asked of it, so that an answer can be kept while that holds.

It tells who is in the fight, with their sheets, sides and statuses. Anything else, such as a pool or the
round, changes too often to be worth noting, and raises `AsksForState`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from copy import deepcopy
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from kumite.engine.decorators import maker
from kumite.engine.dispatch import HookRegistry
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Bearer, Status

T = TypeVar("T", bound=Status)
_ALL_HOLD = """
def make({values}):
    def all_hold(fight):
        fighters = fight.fighters
        return {tests}
    return all_hold
"""

Finder = Callable[[Fight], Sequence[Status]]
Checker = Callable[[Fight], bool]


class Fact(NamedTuple):
    """Something that was found, as an expression of `fight` and `fighters` with a `{}` for each value."""

    source: str
    values: tuple[object, ...]


def checker_of(facts: Collection[Fact]) -> Checker:
    """Whether all are so in a fight. It is asked on every turn, so it is written out as one expression."""
    values = [value for fact in facts for value in fact.values]
    names = [f"v{place}" for place in range(len(values))]
    tests = " and ".join(fact.source for fact in facts).format(*names) or "True"
    return maker(_ALL_HOLD, values=", ".join(names), tests=tests)(*values)


class AsksForState(BaseException):
    """It is no `Exception`, so that a rule's own `except` can't take it for one of its errors."""


class _Notes:
    """The facts found so far. They take for granted the same rules, and the same names in the same order."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.facts: dict[object, Fact] = {}  # By what was asked.
        self._found: dict[object, list[Any]] = {}

    def attribute(self, whose: str, name: str) -> object:
        """A fighter's attribute, or with no name the fight's."""
        value = getattr(self.bearer(whose), name)
        self.facts[whose, name] = _about(whose, f"{name} is {{}}", value)
        return value

    def bearer(self, whose: str) -> Fight | Fighter:
        return self.fight.fighters[whose] if whose else self.fight

    def statuses(self, question: object, find: Finder, none: Fact) -> list[Any]:
        """Stand-ins for some statuses. Only the fields that are read of them need stay the same."""
        if question not in self._found:
            found = find(self.fight)
            asked: list[tuple[type, dict[str, object]]] = [(type(each), {}) for each in found]
            self.facts[object() if found else question] = _alike(find, asked) if found else none
            self._found[question] = [
                _watched_kind(kind)(vars(each), read) for each, (kind, read) in zip(found, asked, strict=True)
            ]
        return [*self._found[question]]

    def answers(self, whose: str, hook: str) -> object:
        """The answers to a hook. A status that gives one must stay the same in every field."""
        board, answers = self.fight.rules.board, self.bearer(whose).hooked[hook]
        kinds = _answering(board, hook)

        def find(fight: Fight) -> list[Status]:
            return [each for each in fight.all_statuses(Status) if isinstance(each, kinds)]

        if answers != board.always[hook]:
            givers = [(type(each), deepcopy(vars(each))) for each in find(self.fight)]
            self.facts["givers", hook] = _alike(find, givers)
        elif kinds:
            self.facts[whose, "hook", hook] = _about(whose, "hooked[{}] == {}", hook, answers)
        return answers


@lru_cache(maxsize=256)
def _answering(board: HookRegistry, hook: str) -> tuple[type[Status], ...]:
    """The kinds of status that may answer a hook or modify a number. Some pick their numbers themselves."""
    keys = {hook} if hook in board.specs else {hook, "work_out"}
    return tuple(kind for kind, answered in board.by_status.items() if not keys.isdisjoint(answered))


def _about(whose: str, source: str, *values: object) -> Fact:
    return Fact(f"fighters[{{}}].{source}", (whose, *values)) if whose else Fact(f"fight.{source}", values)


def _alike(find: Finder, asked: Sequence[tuple[type, dict[str, object]]]) -> Fact:
    def holds(fight: Fight) -> bool:
        found = find(fight)
        return len(found) == len(asked) and all(
            type(status) is kind and read.items() <= vars(status).items()
            for status, (kind, read) in zip(found, asked, strict=True)
        )

    return Fact("{}(fight)", (holds,))


@lru_cache(maxsize=256)
def _watched_kind(kind: type) -> Any:
    def start(self: object, fields: dict[str, object], read: dict[str, object]) -> None:
        object.__setattr__(self, "watched", (fields, read))

    def look_up(self: object, name: str) -> object:
        fields, read = object.__getattribute__(self, "watched")
        if name in fields:
            return deepcopy(read.setdefault(name, deepcopy(fields[name])))
        if name == "__dict__":
            raise AsksForState
        return object.__getattribute__(self, name)

    return type(kind.__name__, (kind,), {"__init__": start, "__getattribute__": look_up})


class _WatchedHooks(dict[str, Any]):
    def __init__(self, notes: _Notes, whose: str) -> None:
        self.notes, self.whose = notes, whose

    def __missing__(self, hook: str) -> object:
        answers = self[hook] = self.notes.answers(self.whose, hook)
        return answers


class _Watched(Bearer):
    """What a fight and a fighter share. An attribute that has not been set comes to `__getattr__`."""

    __slots__ = ()
    steady: tuple[str, ...]
    notes: _Notes
    whose: str  # A fighter's name, or nothing for the field.

    def __getattr__(self, name: str) -> Any:
        if name not in self.steady:
            raise AsksForState
        setattr(self, name, value := self.notes.attribute(self.whose, name))
        return value

    def get(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def all(self, kind: type[T]) -> list[T]:
        whose = self.whose
        none = _about(whose, "get({}) is None", kind)
        return self.notes.statuses((whose, kind), lambda f: f.fighters.get(whose, f).all(kind), none)


class WatchedFighter(_Watched, Fighter):
    steady = ("team", "sheet", "owner", "out", "gone")

    def __init__(self, notes: _Notes, name: str) -> None:
        self.notes, self.hooked = notes, _WatchedHooks(notes, name)
        self.name = self.whose = name


class WatchedFight(_Watched, Fight):
    steady = ("rulings", "scene", "review")

    def __init__(self, fight: Fight) -> None:
        self.notes, self.whose = _Notes(fight), ""
        self.rules, self.ruleset, self.hooked = fight.rules, fight.ruleset, _WatchedHooks(self.notes, "")
        self.fighters = {name: WatchedFighter(self.notes, name) for name in fight.fighters}
        self._recount()

    def all_statuses(self, kind: type[T]) -> list[T]:
        none = Fact("not fight.all_statuses({})", (kind,))
        return self.notes.statuses(kind, lambda fight: fight.all_statuses(kind), none)
