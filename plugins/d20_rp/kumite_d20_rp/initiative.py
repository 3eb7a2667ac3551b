"""Initiative is d20 + DEX, rolled once. Ties go to the higher DEX, then to whoever joined first.

A fighter keeps their place when out or gone, so that durations and poison stay on time.
"""

from dataclasses import dataclass, field

from kumite import Modifier, Quantity, Status, hook
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.checks import d20, stat_value

INITIATIVE = Quantity("initiative", "d20 + DEX, with nothing for level.", "down", tags=())


@dataclass(kw_only=True, eq=False)
class TurnOrder(Status):
    """The turn order, and how far this round has come through it."""

    name = "order"
    shown = False
    players: list[str] = field(default_factory=list)
    scores: list[tuple[int, int]] = field(default_factory=list)  # Each player's initiative and DEX.
    retinues: dict[str, list[str]] = field(default_factory=dict)  # Minions by owner, oldest first.
    place: int = 0  # The first that hasn't been played this round.
    acting: str = ""  # Whose turn is under way.
    midway: bool = False  # The turns at `place` have begun.

    def seat(self, fight: Fight, fighter: Fighter) -> None:
        dex = stat_value(fight, fighter, "dex")
        roll = fight.number(fighter, INITIATIVE, (d20(fight, fighter, "initiative"), Modifier(dex, "DEX")))
        fight.tell("initiative", "{actor} rolls initiative.", fighter, None, (roll,))
        score = (roll.whole, dex)
        seat = len([other for other in self.scores if other >= score])
        self.players.insert(seat, fighter.name)
        self.scores.insert(seat, score)
        if seat < self.place:
            self.place += 1

    def announce(self, fight: Fight) -> None:
        fight.tell("order", "The order is {order}.", order=", ".join(self.players))

    def under_way(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether it is the fighter's turn, which lasts through those of their minions."""
        return bool(self.acting) and fighter.name in (self.acting, fight.fighters[self.acting].owner)

    def awaited(self, fight: Fight) -> Fighter | None:
        """The next player to act in this round, or nobody while a call may yet raise one who is ahead."""
        for name in self.players[self.place :]:
            if not (player := fight.fighters[name]).out:
                return player
            if any(call.before for call in fight.calls):
                break
        return None


def order_of(fight: Fight) -> TurnOrder:
    for status in fight.statuses:
        if type(status) is TurnOrder:
            return status
    raise LookupError("initiative has not been rolled")


def retinue(fight: Fight, owner: Fighter) -> list[Fighter]:
    """The owner's minions on the field, in the order that they act."""
    minions = (fight.fighters[name] for name in order_of(fight).retinues.get(owner.name, ()))
    return [minion for minion in minions if not minion.gone and minion.owner == owner.name]


def seat_everyone(fight: Fight) -> None:
    order = fight.attach(None, TurnOrder())
    for fighter in fight.fighters.values():
        order.seat(fight, fighter)
    order.announce(fight)


@hook
def place_passed(fight: Fight, fighter: Fighter) -> bool:
    order = order_of(fight)
    return fighter.name in order.players[: order.place]


@hook
def joins(fight: Fight, fighter: Fighter) -> None:
    if (order := fight.get(TurnOrder)) and not fighter.owner:
        if fighter.name not in order.players:
            order.seat(fight, fighter)
        order.announce(fight)
    elif order and fighter.owner:
        names = order.retinues.setdefault(fighter.owner, [])
        if fighter.name not in names:
            names.append(fighter.name)
