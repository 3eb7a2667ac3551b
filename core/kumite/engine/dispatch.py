"""The answers to each hook, validated by pluggy, put in order and bound once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from operator import attrgetter
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import pluggy

from kumite.engine.decorators import PHASES, Placing, Spec
from kumite.engine.events import Origin
from kumite.engine.numbers import Number, number_key
from kumite.engine.plugins import Plugin
from kumite.engine.statuses import Status
from kumite.loading.house_rules import credited
from kumite.words import suggest

Answer = Callable[..., Any]
# By hook name. A number has an entry of its own, so that a rule costs nothing where it doesn't apply.
Handlers = dict[str, tuple[Answer, ...]]


class Ranked(NamedTuple):
    rank: tuple[int, ...]
    answer: Answer


class HookRegistry:
    """Which function answers what. `always` serves a fighter whose statuses answer nothing."""

    def __init__(self, specs: Mapping[str, Spec], numbers: Iterable[str]) -> None:
        self.specs = specs
        self.numbers = list(numbers)
        self.manager = pluggy.PluginManager("kumite")
        self.manager.add_hookspecs(type("Specs", (), {name: spec.function for name, spec in specs.items()}))
        self.ranked: dict[str, list[Ranked]] = {key: [] for key in (*specs, *map(number_key, self.numbers))}
        self.borne: dict[type[Status], dict[str, list[Ranked]]] = {}
        self.always: Handlers = {}
        self._answers = 0

    def connect(self, plugin: Plugin, layer: int) -> None:
        """Add a plugin's answers. Layer 0 is the ruleset, and each house rule is one more."""
        self._connect(plugin, layer, plugin.functions, None)
        for kind in plugin.subclasses(Status):
            members = {name: value for base in kind.__mro__[::-1] for name, value in vars(base).items()}
            self._connect(plugin, layer, [m for m in members.values() if isinstance(m, FunctionType)], kind)

    def finish(self) -> None:
        self.manager.check_pending()
        self.always = {key: _in_order(ranked) for key, ranked in self.ranked.items()}

    def _connect(
        self, plugin: Plugin, layer: int, functions: list[FunctionType], kind: type[Status] | None
    ) -> None:
        marked = [function for function in functions if "placing" in vars(function)]
        for function in functions if layer else ():
            if function.__name__ in self.specs and not vars(function):
                cause, line = f"has '{function.__name__}' without @hook.", function.__code__.co_firstlineno
                raise plugin.refuse(cause, "Add @hook above it, or rename it.", line)
        for function in marked:
            spec, placing, wanted = self._examine(plugin, function, kind)
            answer = _given_only(function, wanted, spec.arguments, method=kind is not None)
            if layer:
                answer = credited(answer, plugin, function.__code__.co_firstlineno, spec, kind is not None)
            self._answers += 1
            # Where the first answer wins, the more particular must be asked first.
            precedence = (-layer, kind is None) if spec.combine == "first" else (layer, 0)
            ranked = Ranked((PHASES.index(placing.phase), *precedence, self._answers), answer)
            keys = (
                map(number_key, placing.numbers or self.numbers) if spec.name == "work_out" else [spec.name]
            )
            for key in keys:
                (self.borne.setdefault(kind, {}) if kind else self.ranked).setdefault(key, []).append(ranked)
        if marked:
            holder = ModuleType(f"{plugin.module.__name__}:{kind.__name__ if kind else ''}")
            vars(holder).update({function.__name__: function for function in marked})
            self.manager.register(holder)

    def _examine(
        self, plugin: Plugin, function: FunctionType, kind: type[Status] | None
    ) -> tuple[Spec, Placing, tuple[str, ...]]:
        """Refuse what pluggy would, but with the line and the likely mend."""
        code = function.__code__
        name = vars(function)["kumite_impl"]["specname"] or function.__name__
        placing: Placing = vars(function)["placing"]
        wanted = code.co_varnames[bool(kind) : code.co_argcount]

        def require(words: Iterable[str], known: Iterable[str], what: str) -> None:
            for word in words:
                if word not in known:
                    raise plugin.refuse(f"names an unknown {what} '{word}'.", suggest(word, known), line)

        line = code.co_firstlineno
        require([name], self.specs, "hook")
        require(wanted, self.specs[name].arguments, f"argument of {name},")
        require(placing.numbers, self.numbers, "number")
        require([placing.phase], PHASES, "phase")
        return self.specs[name], placing, wanted


def _in_order(ranked: Iterable[Ranked]) -> tuple[Answer, ...]:
    return tuple(entry.answer for entry in sorted(ranked, key=attrgetter("rank")))


def _given_only(function: Answer, wanted: tuple[str, ...], offered: tuple[str, ...], method: bool) -> Answer:
    if wanted == offered:
        return function
    places = [0] * method + [offered.index(name) + method for name in wanted]
    return lambda *arguments: function(*[arguments[place] for place in places])


class StatusHandlers(dict[str, tuple[Answer, ...]]):
    """A table that takes in statuses' answers. An entry is dropped when they change, and remade on use."""

    def __init__(self, board: HookRegistry, statuses: Callable[[], Iterable[Status]]) -> None:
        super().__init__(board.always)
        self._board = board
        self._statuses = statuses

    def __missing__(self, key: str) -> tuple[Answer, ...]:
        ranked = [*self._board.ranked[key]]
        veto = key in self._board.specs and self._board.specs[key].combine == "veto"
        for status in self._statuses():
            for entry in self._board.borne.get(type(status), {}).get(key, ()):
                ranked.append(Ranked(entry.rank, _while_borne(entry.answer, status, veto)))
        answers = self[key] = _in_order(ranked)
        return answers


def _while_borne(answer: Answer, status: Status, veto: bool) -> Answer:
    def answer_if_borne(*arguments: Any) -> Any:
        if not status.id:  # An earlier answer to the same hook lifted it.
            return None
        if status.seen_by == () and status.shown:
            result = _answer_secretly(answer, status, *arguments)
            # Anyone may read a veto's reason, and it would name the status.
            return "something unseen prevents it" if veto and result else result
        return answer(status, *arguments)

    return answer_if_borne


def _answer_secretly(answer: Answer, status: Status, fight: Any, *arguments: Any) -> Any:
    """What a status that only the moderator knows of tells, changes or adds to a number is as secret."""
    numbers = [(each, len(each.modifiers)) for each in arguments if isinstance(each, Number)]
    with fight.under(Origin(status.title(), seen_by=())):
        result = answer(status, fight, *arguments)
    for number, earlier in numbers:
        number.modifiers[earlier:] = [replace(each, seen_by=()) for each in number.modifiers[earlier:]]
    return result
