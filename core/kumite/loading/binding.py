"""Fits a rule's function to its hook, which passes every argument, and a status's method to its status.

Each is written out for its number of arguments, since a call with `*arguments` costs three times as much.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from kumite.engine.decorators import Spec, maker
from kumite.engine.dispatch import Answer
from kumite.engine.events import Origin
from kumite.engine.numbers import Number
from kumite.engine.statuses import Status

_GIVEN_ONLY = """
def make(function):
    return lambda {offered}: function({wanted})
"""
# An earlier answer to the same hook may have lifted the status.
_WHILE_ATTACHED = """
def make(method, secretly):
    def answer(status, {offered}):
        if status.id:
            if status.seen_by == () and status.shown:
                return secretly(method, status, ({offered}), ({wanted}))
            return method(status, {wanted})
    return answer
"""


def given_only(function: Answer, spec: Spec, wanted: tuple[str, ...], method: bool) -> Answer:
    """The function as one that takes all of the hook's arguments."""
    if wanted == spec.arguments:
        return function
    status = "status, " * method
    offered, passed = status + spec.passing(spec.arguments), status + spec.passing(wanted)
    return maker(_GIVEN_ONLY, offered=offered, wanted=passed)(function)


def while_attached(method: Answer, spec: Spec, wanted: tuple[str, ...] | None = None) -> Answer:
    """A status's method as one that takes all of the hook's arguments, and keeps a secret status secret."""
    passed = spec.passing(spec.arguments if wanted is None else wanted)
    make = maker(_WHILE_ATTACHED, offered=spec.passing(spec.arguments), wanted=passed)
    return make(method, partial(_answer_secretly, spec))


def _answer_secretly(
    spec: Spec, method: Answer, status: Status, offered: tuple[Any, ...], wanted: tuple[Any, ...]
) -> Any:
    """Whatever a status known only to the moderator tells, changes or adds to a number stays secret."""
    numbers = [(each, len(each.modifiers)) for each in offered if isinstance(each, Number)]
    with offered[0].under(Origin(status.title(), seen_by=())):
        result = method(status, *wanted)
    for number, earlier in numbers:
        number.modifiers[earlier:] = [replace(each, seen_by=()) for each in number.modifiers[earlier:]]
    # Anyone may read a veto's reason, and it would name the status.
    return "something unseen prevents it" if spec.combine == "veto" and result else result
