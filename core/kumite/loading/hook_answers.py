"""Finds the functions with which a plugin answers hooks, and refuses any that would never run."""

from __future__ import annotations

import inspect
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from types import FunctionType
from typing import Any

from kumite.engine.decorators import PHASES, Marks, Spec, arguments_of, marking
from kumite.engine.dispatch import Answer, Implementation
from kumite.engine.statuses import Status
from kumite.loading.binding import given_only, while_attached
from kumite.loading.house_rules import credited
from kumite.loading.plugins import Plugin
from kumite.words import suggest

_METHODS = {FunctionType, staticmethod, classmethod}


def implementations(
    plugin: Plugin, layer: int, specs: Mapping[str, Spec], numbers: Collection[str]
) -> Iterator[Implementation]:
    """Its functions as written, then its statuses' methods. Layer 0 is the ruleset's.

    Most functions have no marks, and only a house rule's are suspected of lacking one.
    """
    members: list[tuple[type | None, Any]] = [
        (None, function) for function in plugin.functions if layer or function.__dict__
    ]
    for each in plugin.classes:
        members += [(each, member) for member in _methods_of(each, every=bool(layer))]
    for kind, member in members:
        function = member if isinstance(member, FunctionType) else member.__func__
        if not isinstance(function, FunctionType):
            continue
        line = function.__code__.co_firstlineno
        if "kumite_impl" not in vars(function) and "kumite_impl" not in vars(member):
            could_answer = bool(layer) and (kind is None or issubclass(kind, Status))
            if fault := _unmarked_fault(function, specs if could_answer else ()):
                raise plugin.refuse(*fault, line)
        elif member is not function or (kind and not issubclass(kind, Status)):
            mend = "Make it a function of the module, or a plain method of a Status."
            raise plugin.refuse(f"has '{function.__name__}' where no hook can reach it.", mend, line)
        elif (marks := marking(function)).hook in specs or not marks.optional:
            wanted = arguments_of(function)[bool(kind) :]
            if fault := _fault(function, marks, wanted, specs, numbers):
                raise plugin.refuse(*fault, line)
            yield _implementation(plugin, layer, specs[marks.hook], function, kind, wanted)


def _methods_of(kind: type, every: bool) -> list[Any]:
    """A class's methods, or only those with marks. A status has those that it inherits too."""
    bases = kind.__mro__[-2::-1] if issubclass(kind, Status) else [kind]
    inherited: dict[str, Any] = {}
    for base in bases:
        inherited |= vars(base).copy()  # A dict merges much faster than a class's proxy.
    return [each for each in inherited.values() if type(each) in _METHODS and (every or each.__dict__)]


def _implementation(
    plugin: Plugin,
    layer: int,
    spec: Spec,
    function: FunctionType,
    kind: type[Status] | None,
    wanted: tuple[str, ...],
) -> Implementation:
    method, line = bool(kind), function.__code__.co_firstlineno

    def fit(answer: Answer) -> Answer:
        if layer:
            wraps = marking(function).wraps
            answer = credited(answer, rule=plugin, line=line, spec=spec, method=method, wraps=wraps)
        return while_attached(answer, spec) if method else answer

    def make_answer() -> Answer:
        return while_attached(function, spec, wanted) if method and not layer else fit(make_call())

    make_call = partial(given_only, function, spec, wanted, method)
    return Implementation(spec, function, kind, layer, make_call, make_answer, fit)


def _unmarked_fault(function: FunctionType, hooks: Collection[str]) -> tuple[str, str] | None:
    name, marks = function.__name__, vars(function)
    for mark in marks:
        project, _, role = mark.rpartition("_")
        if project and role in ("impl", "spec") and (project != "kumite" or "spec" not in marks):
            return f"marks '{name}' with pluggy's marker for '{project}'.", f"Use kumite.hook{role}."
    if name in hooks and not marks:
        return f"has '{name}' without @hook.", "Add @hook above it, or rename it."
    return None


def _fault(
    function: FunctionType,
    marks: Marks,
    wanted: tuple[str, ...],
    specs: Mapping[str, Spec],
    numbers: Collection[str],
) -> tuple[str, str] | None:
    """What pluggy would refuse, and a little more, with the likely mend."""
    name, spec = function.__name__, specs.get(marks.hook)
    for words, known, what in (
        ([marks.hook], specs, "hook"),
        (wanted, spec.arguments if spec else (), f"argument of {marks.hook},"),
        (marks.numbers, numbers, "number"),
        ([marks.phase], PHASES, "phase"),
    ):
        for word in words:
            if word not in known:
                return f"names an unknown {what} '{word}'.", suggest(word, known)
    options, yields = vars(function)["kumite_impl"], inspect.isgeneratorfunction(function)
    if options["wrapper"] and options["hookwrapper"]:
        return f"marks '{name}' as both a wrapper and a hookwrapper.", "Keep wrapper=True."
    if marks.wraps and not yields:
        return (
            f"marks '{name}' as a wrapper, but it has no yield.",
            "Yield where the other answers should run.",
        )
    if yields and not marks.wraps and specs[marks.hook].combine in ("each", "veto", "react"):
        return f"has a yield in '{name}', which is not a wrapper.", "Mark it with wrapper=True."
    if marks.moved and marks.phase != "normal":
        return f"gives '{name}' both a phase and one of pluggy's places.", "Keep one."
    return None
