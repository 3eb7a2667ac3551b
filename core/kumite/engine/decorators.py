"""The decorators that declare a hook, and those that answer one.

pluggy registers and validates the answers. Its own caller costs fifteen times a plain loop, so a declared
hook is itself the loop, over answers that the rulebook has put in order once.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import update_wrapper
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar, cast, overload

import pluggy

from kumite.engine.numbers import Quantity

Phase = Literal["early", "normal", "late"]
PHASES: tuple[Phase, ...] = ("early", "normal", "late")
Combine = Literal["each", "collect", "first", "veto"]

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
R = TypeVar("R")

_hookspec = pluggy.HookspecMarker("kumite")
_hookimpl = pluggy.HookimplMarker("kumite")


class Spec(NamedTuple):
    """A declared hook. If its second argument is `fighter`, that fighter's statuses answer it too."""

    name: str
    combine: Combine
    arguments: tuple[str, ...]
    function: Callable[..., Any]

    @property
    def about_fighter(self) -> bool:
        return self.arguments[1:2] == ("fighter",)


class Placing(NamedTuple):
    """Where an answer goes: its phase and, for `work_out`, its numbers."""

    phase: Phase
    numbers: tuple[str, ...] = ()


def _declare(function: Callable[..., Any], combine: Combine) -> Any:
    code = function.__code__
    spec = Spec(function.__name__, combine, code.co_varnames[: code.co_argcount], _hookspec(function))
    caller = _caller(spec)
    if spec.about_fighter and len(spec.arguments) == 3:
        caller = _caller_of_three(spec)
    elif spec.about_fighter and len(spec.arguments) == 2 and combine != "collect":
        caller = _caller_of_two(spec)
    update_wrapper(caller, function)
    vars(caller)["spec"] = spec
    return caller


def _caller(spec: Spec) -> Callable[..., Any]:
    name, holder, combine = spec.name, int(spec.about_fighter), spec.combine

    def call(*arguments: Any) -> Any:
        found = []
        for answer in arguments[holder].answers[name]:
            if (result := answer(*arguments)) is not None:
                if combine in ("first", "veto"):
                    return result
                found.append(result)
        return spec.function(*arguments) if combine == "first" else found if combine == "collect" else None

    return call


def _caller_of_two(spec: Spec) -> Callable[..., Any]:
    name, stops, default = (
        spec.name,
        spec.combine != "each",
        spec.function if spec.combine == "first" else None,
    )

    def call(fight: Any, fighter: Any) -> Any:
        for answer in fighter.answers[name]:
            if (result := answer(fight, fighter)) is not None and stops:
                return result
        return default and default(fight, fighter)

    return call


def _caller_of_three(spec: Spec) -> Callable[..., Any]:
    """Most hooks take the fight, a fighter and a record. Passing those by name takes half the time."""
    name, default = spec.name, spec.function if spec.combine == "first" else None

    def call_each(fight: Any, fighter: Any, record: Any) -> None:
        for answer in fighter.answers[name]:
            answer(fight, fighter, record)

    def call_collect(fight: Any, fighter: Any, record: Any) -> list[Any]:
        found = []
        for answer in fighter.answers[name]:
            if (result := answer(fight, fighter, record)) is not None:
                found.append(result)
        return found

    def call_first(fight: Any, fighter: Any, record: Any) -> Any:
        for answer in fighter.answers[name]:
            if (result := answer(fight, fighter, record)) is not None:
                return result
        return default and default(fight, fighter, record)

    return call_each if spec.combine == "each" else call_collect if spec.combine == "collect" else call_first


class declare:
    """Declares a hook from a function whose first argument is `fight`. Call the result to ask it."""

    @staticmethod
    def each(function: F) -> F:
        """Every answer runs."""
        return cast(F, _declare(function, "each"))

    @staticmethod
    def collect(function: Callable[P, R | None]) -> Callable[P, list[R]]:
        """Every answer runs, and the results other than None are listed."""
        return cast(Callable[P, list[R]], _declare(function, "collect"))

    @staticmethod
    def first(function: F) -> F:
        """The first result other than None wins, house rules first. The function's body is the default."""
        return cast(F, _declare(function, "first"))

    @staticmethod
    def veto(function: F) -> F:
        """Any answer may return a reason why not."""
        return cast(F, _declare(function, "veto"))


@overload
def hook(function: F, /) -> F: ...
@overload
def hook(name: str | None = None, /, *, phase: Phase = "normal") -> Callable[[F], F]: ...
def hook(target: F | str | None = None, /, *, phase: Phase = "normal") -> F | Callable[[F], F]:
    """Answers the hook of the function's name, or the one named. It may leave out arguments."""
    if callable(target):
        return _answering(None, Placing(phase))(target)
    return _answering(target, Placing(phase))


def modifies(*numbers: str | Quantity, phase: Phase = "normal") -> Callable[[F], F]:
    """Answers `work_out` for these numbers alone, or for all if none is named."""
    if any(callable(number) for number in numbers):
        raise TypeError('write @modifies("damage"), with brackets')
    names = tuple(number if isinstance(number, str) else number.name for number in numbers)
    return _answering("work_out", Placing(phase, names))


def _answering(name: str | None, placing: Placing) -> Callable[[F], F]:
    def mark(function: F) -> F:
        if "placing" in vars(function):
            raise TypeError(f"{function.__name__} already answers a hook; give each hook its own function")
        vars(function)["placing"] = placing
        return _hookimpl(specname=name)(function)

    return mark
