"""Dispelling ends a fighter's newest debuffs. All that goes by one name is one debuff, with every stack.

Only what would run out by itself can go, so not a wound, a poison or what a technique is keeping up.
"""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from kumite.engine.fight import Fight
from kumite.engine.statuses import Status, names_of
from kumite.kit.modifiers import Boost
from kumite.kit.named_effects import Stack
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import Whole


class DispelEffect(Effect):
    """`{dispel: 2}` ends the two newest debuffs."""

    key = "dispel"
    honours = ("chance", "on")
    burdens: ClassVar[frozenset[str]] = frozenset({"damage_taken", "cost"})  # More of these is worse.
    dispel: Whole = Field(ge=1)

    def outcome(self) -> str:
        return f"dispelling {self.dispel} debuff{'s' * (self.dispel > 1)}"

    def is_debuff(self, fight: Fight, status: Status) -> bool:
        """A penalty is one, and so is a status that an enemy inflicted. A ruleset may know better."""
        if isinstance(status, Boost):
            return status.modifier.harms(self.burdens)
        if isinstance(status, Stack) and (brought := status.brought(fight)):
            return any(self.is_debuff(fight, each) for each in brought)
        source = fight.fighters.get(status.source or "")
        hostile = source is not None and source.team != fight.fighters[status.bearer].team
        return hostile and (status.inflictable or isinstance(status, Stack)) and not status.stays

    def ends_among(self, fight: Fight, borne: Sequence[Status]) -> list[Status]:
        """Those that it would end, of one fighter's statuses from the oldest to the newest."""
        debuffs: dict[str, list[Status]] = {}
        for status in reversed(borne):
            if status.until and not (status.parent or status.innate) and self.is_debuff(fight, status):
                debuffs.setdefault(names_of(status)[1], []).append(status)
        return [status for statuses in [*debuffs.values()][: self.dispel] for status in statuses]

    def apply(self, use: Use) -> None:
        fight, bearer = use.fight, self.bearer(use)
        borne = [status for status in fight.all_statuses(Status) if status.bearer == bearer.name]
        debuffs = self.ends_among(fight, borne)
        for status in debuffs:
            fight.lift(status, "dispelled")
        if not debuffs:
            fight.tell("status", "{actor} has no debuff to dispel.", bearer, seen_by=use.seen_by)
