"""Initiative is d20 + DEX, rolled once. Ties go to the higher DEX, then to whoever joined first.

A modifier to it moves its bearer in the order from the next round, for as long as it lasts (ours).
"""

from dataclasses import field

from kumite import Boost, Modifier, ModifierEffect, Number, Quantity, Status, TurnOrder, hook, status_fields
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.engine.checks import d20, stat_value

INITIATIVE = Quantity("initiative", "d20 + DEX, with nothing for level.", "down", tags=())


@hook
def roll_initiative(fight: Fight, fighter: Fighter) -> tuple[int, ...]:
    dex = stat_value(fight, fighter, "dex")
    roll = fight.number(fighter, INITIATIVE, (d20(fight, fighter, "initiative"), Modifier(dex, "DEX")))
    fight.tell("initiative", "{actor} rolls initiative.", fighter, None, (roll,))
    return roll.whole, dex


@status_fields
class Reordering(Status):
    """Once anyone has had a modifier to initiative, the order is worked out again as each round ends."""

    name = "reordering"
    shown = False
    rolled: dict[str, int] = field(default_factory=dict)  # Each player's initiative before any modifier.

    @hook
    def round_ends(self, fight: Fight) -> None:
        order = fight.get(TurnOrder)
        if not order:
            return
        scores = {}
        for name, (total, *ties) in zip(order.players, order.scores, strict=True):
            fighter, rolled = fight.fighters[name], self.rolled.setdefault(name, total)
            number = Number(INITIATIVE, name, [Modifier(rolled, "as rolled", "base")])
            for boost in fighter.all(Boost):
                boost.boost(fight, fighter, number)
            scores[name] = (number.whole, *ties)
        players = sorted(
            (name for name in fight.fighters if name in scores), key=scores.__getitem__, reverse=True
        )
        if players != order.players:
            fight.tell("order", "The order is now {order}.", order=", ".join(players))
        order.players, order.scores = players, [scores[name] for name in players]


class InitiativeBoost(Boost):
    name = "initiative modifier"

    def put_on(self, fight: Fight, fighter: Fighter) -> None:
        super().put_on(fight, fighter)
        fight.keep(None, Reordering)


class ReorderingEffect(ModifierEffect):
    """`{modifier: dodge, value: -2, lasts: 2 rounds}` changes a number. A value may be `10%` or `x1.5`."""

    key = "modifier"

    def boost(self, label: str) -> Boost:
        boost = super().boost(label)
        return InitiativeBoost(**vars(boost)) if boost.number == INITIATIVE.name else boost
