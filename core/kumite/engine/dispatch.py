"""Which functions answer each hook. pluggy registers and orders them, and its lists become plain tuples."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from types import FunctionType, MethodType
from typing import Any

import pluggy

from kumite.engine.decorators import PHASES, Results, Spec, marking
from kumite.engine.numbers import number_key
from kumite.engine.statuses import Status

Answer = Callable[..., Any]
# By hook name. A number has an entry of its own, so that a rule costs nothing where it doesn't apply.
Handlers = dict[str, tuple[Answer, ...]]
Table = dict[str, list["Implementation"]]


@dataclass(eq=False, repr=False)
class Implementation:
    """One function that answers one hook. Each is a plugin of its own to pluggy."""

    spec: Spec
    function: FunctionType
    kind: type[Status] | None  # The status whose method it is.
    layer: int  # 0 for the ruleset, and one more for each house rule.
    make_call: Callable[[], Answer]  # Gives the function as one that takes all of the hook's arguments.
    make_answer: Callable[[], Answer]  # The same, as `fit` would make it.
    fit: Callable[[Answer], Answer]  # Names a house rule on what it does, and guards a status's method.
    place: int = 0  # In pluggy's order of calling.

    def __post_init__(self) -> None:
        self.marks = marking(self.function)
        setattr(self, self.spec.name, self.function)

    @cached_property
    def answer(self) -> Answer:
        return self.make_answer()  # Not sooner, since most statuses are never attached.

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
        self.about_nobody = {name for name, spec in specs.items() if not spec.about_fighter}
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
        self._board, self._tables, self._statuses = board, tables, statuses

    def __missing__(self, key: str) -> tuple[Answer, ...]:
        found: list[tuple[Implementation, Status | None]] = []
        for status in self._statuses():
            if (table := self._tables.get(status.id)) and key in table:
                found += [(each, status) for each in table[key]]
        if found and (usual := self._board.ranked[key]):
            found += [(each, None) for each in usual]
        if len(found) > 1:
            found.sort(key=lambda pair: pair[0].place)
        answers = self[key] = _chain(found) if found else self._board.always[key]
        return answers


def _chain(found: Sequence[tuple[Implementation, Status | None]]) -> tuple[Answer, ...]:
    """The answers, each bound to its status. A wrapper holds all that come after it."""
    answers: tuple[Answer, ...] = ()
    for each, bound in found[::-1]:
        if each.marks.wraps:
            answers = (partial(_wrap, each, bound, answers),)
        else:
            answers = (MethodType(each.answer, bound) if bound else each.answer, *answers)
    return answers


def _wrap(wrapper: Implementation, status: Status | None, inner: Sequence[Answer], *arguments: Any) -> Any:
    """Run a wrapper up to its yield, then the answers inside it, then the rest of it, as pluggy does."""
    spec, old_style = wrapper.spec, wrapper.marks.wraps == "hookwrapper"
    steps = wrapper.make_call()(*[status] * bool(status), *arguments)

    def on_its_behalf(half: Answer) -> Any:
        return wrapper.fit(half)(*[status] * bool(status), *arguments)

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
    ask = spec.asker(spec.combine if spec.combine in ("first", "veto") else "collect", "inner", "inner, ")
    outcome = pluggy.Result.from_call(lambda: ask(inner, *arguments))
    result = on_its_behalf(finish) or outcome.get_result()
    return result if spec.combine in ("first", "veto") else Results(result or ())
