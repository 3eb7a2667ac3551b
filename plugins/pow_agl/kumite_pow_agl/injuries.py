"""POW that gets through leaves an injury of tier 1 to 5. Their weights add up, and at 16 a fighter is out."""

from operator import attrgetter

from kumite import (
    Amount,
    Change,
    Damage,
    DamageEffect,
    Modifier,
    Number,
    Quantity,
    Use,
    hook,
    modifies,
    status_fields,
)
from kumite_pow_agl import Fight, Fighter, Harm, Technique
from kumite_pow_agl.data.sheets import TECHNIQUE_TAGS
from kumite_pow_agl.engine.harm import injury_step, pow_a_tier
from kumite_pow_agl.engine.stats import MAX_INJURY

WEIGHTS = {1: 1, 2: 2, 3: 4, 4: 8, 5: 16}
OUT_AT = 16

DAMAGE = Quantity(
    "damage",
    "The weight of an injury, worked out for whoever dealt it.",
    "nearest",
    least=0,
    tags=TECHNIQUE_TAGS,
)
DAMAGE_TAKEN = Quantity("damage_taken", "What the injured fighter adds to that weight.", tags=TECHNIQUE_TAGS)


@status_fields
class Injury(Harm):
    """One for each injury. Lifting it, or healing its weight, mends it."""

    name = "injury"
    noun = "injury"
    stays = True
    weight: Amount = 0

    @property
    def severity(self) -> int:
        return WEIGHTS[self.level]

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        base = (Modifier(WEIGHTS[self.level], f"for T{self.level}", "base"),)
        self.bearer = fighter.name  # So that a condition on the damage can ask about its target.
        if self.source:
            number = fight.number(fight.fighters[self.source], DAMAGE, base, self, self.tags)
        else:
            number = Number(DAMAGE, None, base, self)
        fight.consult(fighter, DAMAGE_TAKEN, number)
        fight.attach(fighter, self)
        template = f"{{target}} takes a T{self.level} injury."
        self.weight = fight.damage(
            fighter, Damage(number, self.source, self.cause, None, template, label=self.cause)
        )

    def ends(self, fight: Fight, why: str) -> None:
        super().ends(fight, why)
        if why:
            fight.change(fight.fighters[self.bearer], "injury", -self.weight)


@hook
def tier_of(fight: Fight, fighter: Fighter, leftover: Amount) -> int:
    full, part = divmod(leftover, pow_a_tier(fight, fighter))
    return min(int(full) + bool(part), len(WEIGHTS))


@hook(phase="late")
def harm_of(fight: Fight, fighter: Fighter, technique: Technique, tier: int) -> tuple[Harm, ...]:
    return (Injury(level=tier),)


class ExtraWeight(DamageEffect):
    """`{damage: 2}` adds that weight of injury, whatever the POW. With `pool: chakra` it drains."""

    key = "damage"

    def hurt(self, use: Use, amount: Modifier) -> None:
        tags = next((each.tags for each in use.user.sheet.techniques if each.name == use.name), ())
        number, victim = Number(DAMAGE, use.user.name, (amount,), None, self.type or tags), self.bearer(use)
        use.fight.consult(victim, DAMAGE_TAKEN, number)
        use.fight.damage(victim, Damage(number, use.user.name, use.name, label=use.name))


@modifies(MAX_INJURY, phase="early")
def passing_out(number: Number) -> None:
    number.add(OUT_AT, "passing out", "base")


@hook
def pool_changed(fight: Fight, fighter: Fighter, change: Change) -> None:
    if change.pool == "injury":
        if change.amount < 0:
            _mend(fight, fighter)
        stand_or_fall(fight, fighter)


@hook("joins")
def stand_or_fall(fight: Fight, fighter: Fighter) -> None:
    pool = fighter.pools["injury"]
    if pool.now >= pool.max:
        fight.put_out(fighter, "{actor} passes out.")
    elif fighter.out:
        fight.revive(fighter)


def _mend(fight: Fight, fighter: Fighter) -> None:
    """Drop each injury whose whole weight has been healed, heaviest first."""
    injuries = sorted(fighter.all(Injury), key=attrgetter("weight"), reverse=True)
    healed = sum(injury.weight for injury in injuries) - fighter.pools["injury"].now
    for injury in injuries:
        if injury.weight <= healed:
            healed -= injury.weight
            fight.lift(injury)


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> list[Number]:
    return [injury_step(fight, fighter)]
