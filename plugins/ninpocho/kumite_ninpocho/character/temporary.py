"""Temporary HP takes attacks first, and temporary CP pays for techniques first, until the round ends.

One that states a duration lasts that long instead. Only the highest amount counts.
Passive damage, upkeep and CP damage all go past it.
"""

from kumite import Amount, Damage, Figure, Formula, Status, Use, hook, show_number, status_fields
from kumite_ninpocho.data.vocabulary import PoolName
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Fight, Fighter, HitDamage


@status_fields
class Temporary(Status):
    """Temporary HP or CP."""

    name = "temporary"
    pool: str
    amount: Amount

    def title(self) -> str:
        return f"temporary {self.pool}"

    def detail(self) -> str:
        return show_number(self.amount)

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        earlier = next((each for each in fighter.all(Temporary) if each.pool == self.pool), None)
        if earlier and (earlier.amount > self.amount or (earlier.amount == self.amount and not self.until)):
            return
        if earlier:
            fight.lift(earlier)
        fight.attach(fighter, self)
        template = "{actor} has {amount} temporary {pool}."
        fight.tell(
            "status", template, fighter, seen_by=self.seen_by, amount=self.amount, pool=self.pool.upper()
        )

    @hook(phase="late")
    def takes_damage(self, fight: Fight, fighter: Fighter, damage: Damage) -> None:
        if self.pool == "hp" and isinstance(damage, HitDamage) and damage.pool == "hp":
            taken = self._take(fight, damage.number.total)
            damage.number.add(-taken, "temporary HP", "after", seen_by=self.seen_by)
            if self.seen_by is None and not damage.number.total:
                damage.template = f"{{target}}'s temporary HP takes all {show_number(taken)} damage."
            else:
                template = "{actor}'s temporary HP takes {taken} of the damage."
                fight.tell("status", template, fighter, seen_by=self.seen_by, taken=taken)

    @hook
    def cover_cp_cost(self, fight: Fight, fighter: Fighter, cost: Amount, spend: bool) -> Amount | None:
        if self.pool != "cp":
            return None
        return self._take(fight, cost) if spend else min(cost, self.amount)

    @hook(phase="late")
    def round_ends(self, fight: Fight) -> None:
        if not self.until:
            fight.lift(self)

    def _take(self, fight: Fight, wanted: Amount) -> Amount:
        taken = min(wanted, self.amount)
        self.amount -= taken
        if not self.amount:
            fight.lift(self)
        return taken


class GainTemporary(NinpochoEffect):
    """`{temporary: hp, amount: 300}` gives temporary HP or CP."""

    key = "temporary"
    temporary: PoolName
    amount: Figure

    def can_be_kept(self) -> bool:
        return self.lasts is not None

    def apply(self, use: Use) -> None:
        amount = self.amount
        if isinstance(amount, Formula):
            amount = amount.told(use, self.bearer(use).pools[self.temporary].max)
        if amount > 0:
            self.leave(use, Temporary(pool=self.temporary, amount=amount))
