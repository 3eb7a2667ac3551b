"""The effects that move a pool: `damage` and `heal`."""

from typing import Annotated, Literal

from pydantic import Field

from kumite import Effect, Roll, Secret, Use, one_of
from kumite_d20_rp.engine.attacks import harm
from kumite_d20_rp.engine.checks import figure


class _PoolEffect(Effect):
    honours = ("chance", "on")
    pool: Annotated[Literal["hp", "chakra"], one_of("hp", "chakra")] = Field(
        "hp", description="What it moves."
    )

    def move(self, use: Use, dice: Roll, sign: int, template: str) -> None:
        fight, bearer = use.fight, self.bearer(use)
        roll = figure(self.key, use.user, fight.roll(use.user, dice, "damage", bearer))
        pool = bearer.pools[self.pool]
        amount = max(0, min(roll.total, pool.max - pool.now if sign > 0 else pool.now))
        label = "HP" if self.pool == "hp" else "chakra"
        fight.tell("pool", template, use.user, bearer, (roll,), amount=amount, pool=label)
        fight.change(bearer, self.pool, sign * amount, label=Secret(use.name, use.seen_by))


class DamageEffect(_PoolEffect):
    """`{damage: 1d6}` deals more damage, which no critical doubles. With `pool: chakra` it drains."""

    key = "damage"
    damage: Roll

    def apply(self, use: Use) -> None:
        bearer = self.bearer(use)
        if self.pool == "chakra":
            self.move(use, self.damage, -1, "{target} loses {amount} {pool}.")
            return
        roll = use.fight.roll(use.user, self.damage, "damage", bearer)
        tags = next(
            (each.tags for each in use.user.sheet.techniques if each.name == use.name), frozenset[str]()
        )
        harm(use.fight, use.user, bearer, use.name, (roll,), tags)


class HealEffect(_PoolEffect):
    """`{heal: 2d6}` restores HP, or chakra with `pool: chakra`. It doesn't raise the fallen."""

    key = "heal"
    heal: Roll

    def apply(self, use: Use) -> None:
        self.move(use, self.heal, 1, "{target} regains {amount} {pool}.")
