"""What clones and creations have in common. A construct is either of them.

It keeps the secondaries that its maker had when making it, and shares its maker's awareness, Genjutsu and
limited uses. It has no senses, and carries no AP over. With no CP of its own, it spends its maker's (ours).
"""

from __future__ import annotations

from dataclasses import dataclass

from pydantic import Field

from kumite import Amount, Audience, Exact, Number, Status, Whole, hook, modifies
from kumite_ninpocho import hooks
from kumite_ninpocho.data.sheets import Secondaries, Sheet
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, player
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.secondaries import totals


@dataclass(kw_only=True, eq=False, repr=False)
class Commanding(Status):
    """The maker's list of their constructs. When this status ends, they are dispersed."""

    names: list[str]

    def present(self, fight: Fight) -> list[Fighter]:
        return [fight.fighters[name] for name in self.names if not fight.fighters[name].gone]

    def ends(self, fight: Fight, why: str) -> None:
        for minion in self.present(fight):
            fight.remove(minion, "{actor} is dispersed.")

    @hook
    def moment_ends(self, fight: Fight) -> None:
        if not self.present(fight):
            fight.lift(self)


class Construct(Status):
    name = "construct"
    shown = False

    @modifies()
    def mirror(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        hooks.modify_minion(fight, player(fight, fighter), number)

    @hook(phase="early")
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
        return "it has no senses to deceive" if attack.cast.technique.school == "genjutsu" else None

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if not (isinstance(action, UseTechnique) and action.technique.is_jutsu):
            return None
        known = any(each.name == action.technique.name for each in fighter.sheet.techniques)
        return None if known else "it was not made to do that"

    @hook(phase="late")
    def cover_cp_cost(self, fight: Fight, fighter: Fighter, cost: Amount, spend: bool) -> Amount | None:
        maker = player(fight, fighter)
        if fighter.pools["cp"].max:
            return None
        return -fight.change(maker, "cp", -cost) if spend else min(cost, maker.pools["cp"].now)


class Constructing(TechniqueEffect):
    hp: Exact = Field(1, ge=1)
    cp: Exact = Field(0, ge=0)
    ap: Whole = Field(10, ge=0)
    takes_no_target = True

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        return "only a player can bring others in" if fighter.owner else None

    def blank(self, maker: Sheet, name: str) -> Sheet:
        pools = {"hp": self.hp, "cp": self.cp, "ap": self.ap}
        return type(maker).model_construct(name=name, rank=maker.rank, stats=maker.stats, max=pools)

    def make(self, cast: Cast, sheets: list[Sheet], command: Commanding) -> list[Fighter]:
        fight, maker = cast.fight, cast.user
        for earlier in maker.all(type(command)):
            fight.lift(earlier)
        secondaries = _snapshot(fight, maker)
        sheets = [sheet.but(secondaries=secondaries) for sheet in sheets]
        made = [bring_in(fight, maker, sheet, seen_by=cast.seen_by) for sheet in sheets]
        for minion in made:
            fight.attach(minion, Construct())
            round_state(minion).maker = maker.name
        cast.leave(maker, command, self.lasts)
        return made


def _snapshot(fight: Fight, maker: Fighter) -> Secondaries:
    """The maker's secondaries now, without the modifiers that a construct keeps taking from its maker."""
    values = {}
    for name, number in totals(fight, maker):
        shared = Number(number.quantity, tags=number.tags)
        hooks.modify_minion(fight, maker, shared)
        values[name] = number.total - shared.total
    return Secondaries.model_construct(None, **values)


def bring_in(
    fight: Fight, owner: Fighter, sheet: Sheet, template: str = "{actor} appears.", seen_by: Audience = None
) -> Fighter:
    minion = fight.join(sheet, owner)
    fight.tell("joined", template, minion, seen_by=seen_by)
    hooks.minion_joins(fight, owner, minion)
    return minion
