"""Refuses, as a file loads, an amount whose source can't exist where it is written."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from kumite.refusals import Refusal, Where, under
from kumite.sheets.formulas import Formula, is_formula, read_formula
from kumite.sheets.models import Model
from kumite.sheets.triggers import DODGE, HEAL, IS_HEALED, MISS, PHRASES, USE, read_triggers

if TYPE_CHECKING:
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.sheets import Entry

# What an occasion may hold, by the names that `AmountSource.needs` gives.
OF_A_USE = frozenset({"technique"})
OF_AN_ANSWER = frozenset({"incoming", "attacker"})
OF_A_HIT = frozenset({"damage", "hits"})
_ANYTHING = OF_A_USE | OF_AN_ANSWER | OF_A_HIT | {"healed"}
_KEPT_AS_TEXT = ("value", "heal", "damage", "drain", "regain")


def check_formulas(entry: Entry, catalogue: Catalogue) -> None:
    for where, holder, trigger, value in _amounts(entry, (), ""):
        path = {str(part) for part in where}
        with under(*where[:-1], str(where[-1]).removesuffix("_relative")):
            known: Collection[str] | None
            if trigger:
                known, place = _of_trigger(trigger), f"when {trigger}"
            elif "defines" in path:
                known, place = _ANYTHING, ""
            elif (known := entry.occasion_holds(landed="effects" in path)) is None:
                if value and str(getattr(holder, "modifier", "")) in _maximums(catalogue):
                    cause = "A maximum is set as a fighter joins, before there is anything to read."
                    raise Refusal(cause, "Give a number or a percent, or add a 'when'.")
                _check_always_on(value, where[-1] == "value", catalogue)
                continue
            else:
                place = f"for {entry.name} to read here"
            if isinstance(value, Formula):
                value.check_has(catalogue, known, place)
            elif "boosts" in path:
                raise Refusal("A boost is for one use, so it takes no list by round.", "Give one amount.")


def formulas_in(holder: Model) -> list[Formula]:
    """Those of an entry or an effect, at any depth."""
    return [formula for *_, formula in _amounts(holder, (), "") if formula]


def _maximums(catalogue: Catalogue) -> list[str]:
    return [gauge.maximum.name for gauge in catalogue.rules.gauges.values() if not gauge.refills]


def _check_always_on(value: Formula | None, modifies: bool, catalogue: Catalogue) -> None:
    if value is None:
        cause = "An effect that is always on has no first round, so it takes no list."
        raise Refusal(cause, "Give one amount, or add a 'when'.")
    known = OF_A_USE | OF_AN_ANSWER if modifies else ()  # A number is worked out for some attack.
    value.check_has(catalogue, known, "for an effect that is always on")


def _of_trigger(words: str) -> Collection[str]:
    known = set[str]()
    for trigger in read_triggers(words):
        role = PHRASES.get(trigger.phrase)
        if role is None:  # A rule's own trigger may fill in anything.
            return _ANYTHING
        known |= {"target": OF_A_USE, "attacker": OF_AN_ANSWER}.get(role, set())
        known |= OF_A_HIT if role and trigger.phrase not in (MISS, DODGE, USE, HEAL) else set()
        known |= {"healed"} if trigger.phrase in (HEAL, IS_HEALED) else set()
    return known


def _amounts(holder: Model, where: Where, when: str) -> Iterator[tuple[Where, Model, str, Formula | None]]:
    """Each formula with its place, its holder and the trigger around it. None stands for a list by round."""
    when = getattr(holder, "when", "") or when
    for key in sorted(holder.model_fields_set):
        value, here = getattr(holder, key), (*where, key)
        if isinstance(value, Formula) or (key in _KEPT_AS_TEXT and is_formula(value)):
            yield here, holder, when, read_formula(str(value))
        elif key in _KEPT_AS_TEXT and type(value) is tuple:
            yield here, holder, when, None
        elif isinstance(value, Mapping | tuple | Model):
            for place, part in _parts(value, here):
                if isinstance(part, Model) and not hasattr(part, "occasion_holds"):  # An entry checks itself.
                    yield from _amounts(part, place, when)


def _parts(
    value: Mapping[str, object] | tuple[object, ...] | Model, where: Where
) -> list[tuple[Where, object]]:
    if isinstance(value, Model):
        return [(where, value)]
    parts = value.items() if isinstance(value, Mapping) else enumerate(value)
    return [((*where, key), part) for key, part in parts]
