"""The damage of a `damage` effect needs no attack roll of its own, and the victim's `damage_taken` counts."""

from kumite import DamageEffect, Modifier, Use
from kumite_d20_rp.engine.attacks import harm


class ExtraDamage(DamageEffect):
    """`{damage: 1d6}` deals more damage, which no critical doubles. With `pool: chakra` it drains."""

    key = "damage"

    def hurt(self, use: Use, amount: Modifier) -> None:
        tags = next(
            (each.tags for each in use.user.sheet.techniques if each.name == use.name), frozenset[str]()
        )
        harm(use.fight, use.user, self.bearer(use), use.name, (amount,), tags)
