"""Which functions answer each hook. pluggy registers and orders them, and its lists become plain tuples."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from types import FunctionType
from typing import Any

import pluggy

from kumite.engine.decorators import PHASES, Results, Spec, arguments_of, marking
from kumite.engine.events import Origin
from kumite.engine.numbers import Number, number_key
from kumite.engine.statuses import Status

Answer = Callable[..., Any]
# By hook name. A number has an entry of its own, so that a rule costs nothing where it doesn't apply.
Handlers = dict[str, tuple[Answer, ...]]
Table = dict[str, list["Implementation"]]


@dataclass(eq=False)
class Implementation:
    """One function that answers one hook. Each is a plugin of its own to pluggy."""

    spec: Spec
    function: FunctionType
    kind: type[Status] | None  # The status whose method it is.
    layer: int  # 0 for the ruleset, and one more for each house rule.
    credit: Callable[[Answer], Answer] | None = None  # Puts a house rule's name on what it does.
    place: int = 0  # In pluggy's order of calling.

    def __post_init__(self) -> None:
        self.marks = marking(self.function)
        self.call = self.credited = _given_only(self.function, self.spec.arguments, bool(self.kind))
        if self.credit:
            self.credited = self.credit(self.call)
        setattr(self, self.spec.name, self.function)

    def __dir__(self) -> list[str]:
        return [self.spec.name]  # All that pluggy need look at.

    def rank(self) -> tuple[int, ...]:
        """Its place in the manual's order. Where the first answer wins, the most particular goes first."""
        precedence = (-self.layer, self.kind is None) if self.spec.combine == "first" else (self.layer, 0)
        return PHASES.index(self.marks.phase), *precedence


class HookRegistry:
    """`always` holds the answers for a fighter whose statuses answer nothing."""

    def __init__(
        self, specs: Mapping[str, Spec], numbers: Iterable[str], loaded: Sequence[Implementation]
    ) -> None:
        self.specs = specs
        self.manager = pluggy.PluginManager("kumite")
        self.manager.add_hookspecs(type("Specs", (), {name: spec.function for name, spec in specs.items()}))
        # pluggy calls the last registered first, so those that it is not to move go in backwards.
        plain = sorted((each for each in loaded if not each.marks.moved), key=Implementation.rank)
        for each in (*plain[::-1], *(each for each in loaded if each.marks.moved)):
            self.manager.register(each)

        number_keys = [*map(number_key, numbers)]
        self.ranked: Table = {key: [] for key in (*specs, *number_keys)}
        self.by_status: dict[type[Status], Table] = {}
        for name in specs:
            for place, hookimpl in enumerate(getattr(self.manager.hook, name).get_hookimpls()[::-1]):
                each = hookimpl.plugin
                each.place = place
                table = self.by_status.setdefault(each.kind, {}) if each.kind else self.ranked
                by_number = name == "work_out" and not (each.kind and each.marks.among)
                for key in [*map(number_key, each.marks.numbers)] or number_keys if by_number else [name]:
                    table.setdefault(key, []).append(each)
        self.always: Handlers = {k: _chain([(each, None) for each in v]) for k, v in self.ranked.items()}

    def table_of(self, status: Status, fight: object, bearer: object) -> Table:
        table = self.by_status[type(status)]
        for each in table.get("work_out", ()):  # Only the status itself can say which numbers.
            for key in (
                {*map(number_key, each.marks.among(status, fight, bearer))} if each.marks.among else ()
            ):
                table = {**table, key: [*table.get(key, ()), each]}
        return table


class StatusHandlers(dict[str, tuple[Answer, ...]]):
    """Handlers that include statuses' answers. An entry is dropped when they change, and remade on use."""

    def __init__(self, board: HookRegistry, tables: dict[int, Table], statuses: Callable[[], list[Status]]):
        super().__init__(board.always)
        self._ranked, self._tables, self._statuses = board.ranked, tables, statuses

    def __missing__(self, key: str) -> tuple[Answer, ...]:
        found: list[tuple[Implementation, Status | None]] = [(each, None) for each in self._ranked[key]]
        for status in self._statuses():
            if (table := self._tables.get(status.id)) and key in table:
                found += [(each, status) for each in table[key]]
        answers = self[key] = _chain(sorted(found, key=lambda pair: pair[0].place) if found[1:] else found)
        return answers


def _chain(found: Sequence[tuple[Implementation, Status | None]]) -> tuple[Answer, ...]:
    """The answers, each bound to its status. A wrapper holds all that come after it."""
    answers: tuple[Answer, ...] = ()
    for each, bound in found[::-1]:
        if each.marks.wraps:
            answers = (partial(_wrap, each, bound, answers),)
        else:
            answers = (_bound(each.credited, bound, each.spec) if bound else each.credited, *answers)
    return answers


def _given_only(function: FunctionType, offered: tuple[str, ...], method: bool) -> Answer:
    wanted = arguments_of(function)[method:]
    if wanted == offered:
        return function
    places = [0] * method + [offered.index(name) + method for name in wanted]
    return lambda *arguments: function(*[arguments[place] for place in places])


def _wrap(wrapper: Implementation, status: Status | None, inner: Sequence[Answer], *arguments: Any) -> Any:
    """Run a wrapper up to its yield, then the answers inside it, then the rest of it, as pluggy does."""
    spec, old_style = wrapper.spec, wrapper.marks.wraps == "hookwrapper"
    steps = wrapper.call(*[status] * bool(status), *arguments)

    def on_its_behalf(half: Answer) -> Any:
        half = wrapper.credit(half) if wrapper.credit else half
        return (_bound(half, status, spec) if status else half)(*arguments)

    def begin(*_: Any) -> None:
        if next(steps, steps) is steps:
            raise RuntimeError(f"the wrapper {wrapper.function.__name__} did not yield")

    def finish(*_: Any) -> Any:
        before = None if outcome.exception else outcome.get_result()
        try:
            if outcome.exception and not old_style:
                steps.throw(outcome.exception)
            else:
                steps.send(outcome if old_style else before)
        except StopIteration as stop:
            if not old_style:
                outcome.force_result(stop.value)
            return None if outcome.get_result() is before or spec.combine == "each" else outcome.get_result()
        raise RuntimeError(f"the wrapper {wrapper.function.__name__} has a second yield")

    on_its_behalf(begin)
    outcome = pluggy.Result.from_call(lambda: spec.ask(inner, arguments))
    result = on_its_behalf(finish) or outcome.get_result()
    return result if spec.combine in ("first", "veto") else Results(result or ())


def _bound(answer: Answer, status: Status, spec: Spec) -> Answer:
    def answer_if_attached(*arguments: Any) -> Any:
        if not status.id:  # An earlier answer to the same hook lifted it.
            return None
        if status.seen_by == () and status.shown:
            result = _answer_secretly(answer, status, *arguments)
            # Anyone may read a veto's reason, and it would name the status.
            return "something unseen prevents it" if spec.combine == "veto" and result else result
        return answer(status, *arguments)

    return answer_if_attached


def _answer_secretly(answer: Answer, status: Status, fight: Any, *arguments: Any) -> Any:
    """Whatever a status known only to the moderator tells, changes or adds to a number stays secret."""
    numbers = [(each, len(each.modifiers)) for each in arguments if isinstance(each, Number)]
    with fight.under(Origin(status.title(), seen_by=())):
        result = answer(status, fight, *arguments)
    for number, earlier in numbers:
        number.modifiers[earlier:] = [replace(each, seen_by=()) for each in number.modifiers[earlier:]]
    return result
