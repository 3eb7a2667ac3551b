"""Numbers as lists of labelled modifiers, from which both the total and its explanation come."""

from __future__ import annotations

import math
import sys
from collections.abc import Container, Iterable, Mapping
from dataclasses import field
from decimal import Decimal
from typing import Any, Literal

from kumite.engine.secrets import Audience
from kumite.lazy_fields import lazy_dataclass
from kumite.words import Amount, exact, show_number, simplest

# total = (die + base + add) x (1 + percent) x highest times x each share x (1 - reduce) + after
Stage = Literal["die", "base", "add", "percent", "times", "share", "reduce", "after"]
STAGES: tuple[Stage, ...] = ("die", "base", "add", "percent", "times", "share", "reduce", "after")
_SUMMED = frozenset({"die", "base", "add", "after"})
_SUMMED_UNDER_A_CAP = _SUMMED - {"add"}
_HALF = Decimal("0.5")


def number_key(name: str) -> str:
    return f"#{name}"


@lazy_dataclass(frozen=True, slots=True, eq=False)
class Quantity:
    """A kind of number that a ruleset works out. Defining one lets any rule or effect modify it."""

    name: str
    doc: str
    rounding: Literal["nearest", "down"] | None = None  # Halves go up.
    caps: Mapping[Stage, Amount] = field(default_factory=dict)  # The most that a stage may sum to.
    least: Amount | None = None
    most: Amount | None = None
    label: str = ""  # How the working spells it, if not as its name: `Escape DC`.
    tags: tuple[str, ...] | None = None  # All that a modifier's `only` may name. None lets it name anything.

    @property
    def key(self) -> str:
        """Its key in `Fighter.hooked`, which says whether any rule modifies it."""
        return number_key(self.name)

    @property
    def title(self) -> str:
        return self.label or self.name.replace("_", " ")


@lazy_dataclass(slots=True)
class Modifier:
    """One labelled term of a number."""

    value: Amount
    label: str
    stage: Stage = "add"
    faces: str | tuple[int, ...] = ()  # What the dice showed.
    source: str = ""  # The module that added it.
    group: str | None = None  # In a group, only the strongest bonus and the strongest penalty count.
    seen_by: Audience = None  # Who may read the label.


class Number:
    """A quantity being worked out for one fighter. `about` is the ruleset's record of the occasion."""

    __slots__ = ("_caps", "about", "asked", "modifiers", "owner", "quantity", "tags")

    def __init__(
        self,
        quantity: Quantity,
        owner: str | None = None,
        modifiers: Iterable[Modifier] = (),
        about: Any = None,
        tags: Container[str] = (),
    ) -> None:
        self.quantity = quantity
        self.asked = quantity.name  # While `fight.consult` runs, it is the other quantity's name.
        self.owner = owner
        self.about = about
        self.tags = tags
        self.modifiers = [*modifiers]
        self._caps = quantity.caps

    def add(
        self,
        value: Amount | float,
        label: str,
        stage: Stage = "add",
        *,
        group: str | None = None,
        seen_by: Audience = None,
    ) -> None:
        """Add a modifier. `percent`, `share` and `reduce` are in percent, and `times` is a factor."""
        # The caller's module is the source, so no rule can change a number without being named.
        source = sys._getframe(1).f_globals["__name__"]
        if stage not in STAGES:
            raise ValueError(f"'{stage}' is not a stage; choose from {', '.join(STAGES)}")
        amount = value if type(value) is int else exact(value)
        self.modifiers.append(Modifier(amount, label, stage, (), source, group, seen_by))

    def put(self, modifier: Modifier) -> None:
        """Add a ready-made modifier, such as a roll."""
        if not modifier.source:
            modifier.source = sys._getframe(1).f_globals["__name__"]
        self.modifiers.append(modifier)

    def rebase(self, value: Amount | float, label: str) -> None:
        """Replace the base, as a house rule does to change a table or a formula."""
        base = Modifier(exact(value), label, "base", (), sys._getframe(1).f_globals["__name__"])
        self.modifiers = [base, *(modifier for modifier in self.modifiers if modifier.stage != "base")]

    def cap(self, stage: Stage, most: Amount, label: str) -> None:
        """Set the most that a stage may sum to, in place of the quantity's own cap."""
        self._caps = {**self._caps, stage: most}
        self.modifiers.append(Modifier(0, label, stage, (), sys._getframe(1).f_globals["__name__"]))

    def move_cap(self, stage: Stage, by: Amount, label: str) -> None:
        """Raise or lower the cap that a stage has."""
        self.cap(stage, self._caps[stage] + by, label)

    @property
    def total(self) -> Amount:
        """The result as it stands, rounded and held within the quantity's bounds."""
        total: Amount = 0
        summed = _SUMMED_UNDER_A_CAP if "add" in self._caps else _SUMMED
        in_groups = 0
        for modifier in self.modifiers:  # Most numbers are a plain sum, and one in a group has no rival.
            if modifier.stage not in summed or (modifier.group and (in_groups := in_groups + 1) > 1):
                total = self._multiply_out()
                break
            total += modifier.value
        quantity = self.quantity
        if type(total) is not int:
            if quantity.rounding:
                total = math.floor(total + _HALF if quantity.rounding == "nearest" else total)
            else:
                total = simplest(total)
        if quantity.least is not None and total < quantity.least:
            return quantity.least
        return quantity.most if quantity.most is not None and total > quantity.most else total

    @property
    def whole(self) -> int:
        """The total of a quantity that rounds, or that only ever holds whole numbers."""
        return int(self.total)

    def outranked(self) -> set[int]:
        """The places of modifiers that lose to a stronger one, and so stay in the list switched off."""
        best: dict[object, int] = {}
        losers = set()
        for place, modifier in enumerate(self.modifiers):
            if modifier.stage == "times" or modifier.group:
                key = modifier.stage == "times" or (modifier.group, modifier.stage, modifier.value < 0)
                rival = best.setdefault(key, place)
                if modifier.value**2 > self.modifiers[rival].value ** 2:
                    best[key] = place
                    losers.add(rival)
                elif rival != place:
                    losers.add(place)
        return losers

    def excess(self) -> list[Modifier]:
        """What each cap takes off, as modifiers for the working."""
        sums = self._sums()
        return [
            Modifier(most - sums[stage], f"over the cap of {show_number(most)}", stage)
            for stage, most in self._caps.items()
            if sums.get(stage, 0) > most
        ]

    def _sums(self) -> dict[Stage, Amount]:
        sums: dict[Stage, Amount] = {}
        counted = self.modifiers
        for modifier in counted:
            if modifier.group or modifier.stage == "times":
                losers = self.outranked()
                counted = [each for place, each in enumerate(counted) if place not in losers]
                break
        for modifier in counted:
            stage = modifier.stage
            if stage not in sums:
                sums[stage] = modifier.value
            elif stage == "share":
                sums[stage] = Decimal(sums[stage] * modifier.value) / 100
            else:
                sums[stage] += modifier.value
        return sums

    def _multiply_out(self) -> Amount:
        sums = self._sums()
        for stage, most in self._caps.items():
            if stage in sums and sums[stage] > most:
                sums[stage] = most
        get = sums.get
        total = (get("die", 0) + get("base", 0) + get("add", 0)) * get("times", 1)
        scale = max(0, 100 + get("percent", 0)) * get("share", 100) * max(0, 100 - get("reduce", 0))
        if scale != 1_000_000:
            total = Decimal(total * scale) / 1_000_000
        return total + get("after", 0)
