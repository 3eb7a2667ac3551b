"""A turn is a standard action, a swift action and a move. What "takes a round" takes the standard action."""

from __future__ import annotations

from dataclasses import field
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from kumite import (
    Action,
    Amount,
    CostedAction,
    CostedRuleset,
    Forecast,
    Line,
    Number,
    Status,
    lazy_dataclass,
    listed,
    status_fields,
)
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter

Slot = Literal["standard action", "swift action", "move"]
Slots = tuple[Slot, ...]
SLOTS: Slots = ("standard action", "swift action", "move")

STANDARD, SWIFT, MOVE = ({str(slot): 1} for slot in SLOTS)
NO_TIME = {"standard action": 0}


@lazy_dataclass(slots=True, eq=False, repr=False)
class TurnAction(CostedAction):
    """An action of this game, whose slots may depend on the fight, and whose targets must be standing."""

    effortless: ClassVar[bool] = False  # Even a stunned or trapped fighter may do it.
    hostile: ClassVar[bool] = False  # It is meant for an enemy.
    paid_for: ClassVar[str] = ""  # What the record calls its chakra, if it has a cost that `costs` lacks.
    # The chakra that it took, for `act` to tell. A subclass without slots would not set a plain default.
    paid: int = field(default_factory=int, init=False)

    def takes(self, fight: Fight, fighter: Fighter) -> Slots:
        """The parts of the turn that it uses up."""
        return _stated_slots(fight, fighter, self)

    def chakra(self, fight: Fight, fighter: Fighter) -> int | Number:
        """The chakra that it costs, before any adjustment by the moderator."""
        return int(self.costs["chakra"]) if "chakra" in self.costs else 0

    def price(self, fight: Fight, fighter: Fighter, pool: str) -> int:
        chakra = self.chakra(fight, fighter)
        if self.line and self.line.review:
            return int(self.adjusted_cost(pool, chakra))
        return chakra.whole if isinstance(chakra, Number) else int(chakra)

    def why_unaffordable(self, fight: Fight, fighter: Fighter) -> str | None:
        chakra = None if self.line and self.line.review else self.chakra(fight, fighter)
        if type(chakra) is int and (not chakra or chakra <= payer(fight, fighter).pools["chakra"].now):
            return None
        return CostedAction.why_unaffordable(self, fight, fighter)

    def pay(self, fight: Fight, fighter: Fighter, label: str = "") -> None:
        self.paid = self.price(fight, fighter, "chakra")
        if self.paid:
            fight.change(payer(fight, fighter), "chakra", -self.paid, None, label or self.describe())

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if self.line or self.costs or self.paid_for:
            self.pay(fight, fighter, self.paid_for)
        self.act(fight, fighter)

    def within(self, turn: Turn) -> TurnAction:
        """This action as it would be done after what the turn has held so far."""
        return self

    def brings(self, fight: Fight, fighter: Fighter) -> tuple[str, ...]:
        """The minions that it would bring in."""
        return ()

    def forecast(self, fight: Fight, fighter: Fighter, forecast: Forecast) -> None:
        """Add to the echo what its poster might not expect of it."""
        if self.hostile:
            forecast.check_aim(fight, self, harms=True)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        for name in self.targets:
            if (target := fight.fighters.get(name)) and not target.out:
                return self.why_illegal(fight, fighter)
        if self.targets:
            return f"there is no {listed(self.targets, 'or')} standing"
        return self.why_illegal(fight, fighter)

    def standing_targets(self, fight: Fight) -> list[Fighter]:
        return [target for name in self.targets if (target := fight.fighters.get(name)) and not target.out]


class Movement(TurnAction):
    """An ordinary use of the turn's move, which even a puppet can make."""

    costs = MOVE


@status_fields
class Borrowed(Status):
    """The parts of the bearer's next turn that they have spent already, by acting out of turn."""

    name = "acted early"
    slots: list[Slot] = field(default_factory=list)

    def detail(self) -> str:
        return listed(self.slots)


WEIGHED = 4  # Tactics weigh only the first enemies or allies, so that a turn costs no more in a crowd.


class Suggestion(NamedTuple):
    """A suggestion for tactics. Its worth is about the damage that it is as good as."""

    worth: float
    action: TurnAction
    then: TurnAction | None = None  # To follow it up, if the turn has room.


@lazy_dataclass(slots=True, eq=False, repr=False)
class Turn:
    """What one fighter's turn has held so far."""

    fight: Fight
    fighter: Fighter
    spent: list[Slot] = field(default_factory=list)
    done: list[Action] = field(default_factory=list)

    def fit(self, action: Action) -> tuple[Action, Slots, Slot | None]:
        """The action as it would be done next, what it takes, and any of that which is spent already."""
        if isinstance(action, TurnAction):
            action = action.within(self)
            slots = action.takes(self.fight, self.fighter)
        else:
            slots = slots_of(self.fight, self.fighter, action)
        for slot in slots:
            if slot in self.spent:
                return action, slots, slot
        return action, slots, None

    def add(self, action: Action, slots: Slots) -> None:
        self.done.append(action)
        self.spent += slots


def payer(fight: Fight, fighter: Fighter) -> Fighter:
    """Whose chakra the fighter spends."""
    return hooks.provider(fight, fighter) if fighter.hooked["provider"] else fighter


def coming_turn(fight: Fight, fighter: Fighter) -> Turn:
    """The fighter's next turn, less whatever they have spent out of turn."""
    borrowed = fighter.get(Borrowed)
    return Turn(fight, fighter, [*borrowed.slots] if borrowed else [])


def slots_of(fight: Fight, fighter: Fighter, action: Action) -> Slots:
    """The parts of the turn that any action uses up."""
    if isinstance(action, TurnAction):
        return action.takes(fight, fighter)
    return _stated_slots(fight, fighter, action) if isinstance(action, CostedAction) else SLOTS[:1]


def _stated_slots(fight: Fight, fighter: Fighter, action: CostedAction) -> Slots:
    if type(action).cost_in is CostedAction.cost_in:
        return _fixed_slots(action.__class__, fight.ruleset.__class__)  # type: ignore[arg-type]
    return tuple([slot for slot in SLOTS if action.cost_in(fight, fighter, slot)])


@lru_cache(maxsize=256)
def _fixed_slots(kind: type[CostedAction], ruleset: type[CostedRuleset]) -> Slots:
    return tuple(slot for slot in SLOTS if kind.costs_for(ruleset).get(slot))


def takes_effort(action: Action) -> bool:
    return not (isinstance(action, TurnAction) and action.effortless)


def foes(line: Line, typed: str, most: int = 1) -> tuple[str, ...]:
    """Those whom a hostile action is aimed at. With nobody named, that is a sole enemy."""
    targets = line.foes(typed)
    if len(targets) > most:
        allowed = "one target" if most == 1 else f"at most {most} targets"
        raise line.refuse(f"'{line.text}' takes {allowed}, not {len(targets)}.", "Name fewer.")
    return targets


def is_within(metres: Amount, one: Fighter, other: Fighter) -> bool:
    """Whether both are on the map, and no further apart than this."""
    if not (one.at and other.at):
        return False
    return (one.at[0] - other.at[0]) ** 2 + (one.at[1] - other.at[1]) ** 2 <= metres**2
