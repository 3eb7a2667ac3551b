"""A turn is a standard action, a swift action and a move. What "takes a round" takes the standard action."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from kumite import Action, Line, hook, listed
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter

Slot = Literal["standard action", "swift action", "move"]
Slots = tuple[Slot, ...]


@dataclass(slots=True, eq=False, repr=False)
class TurnAction(Action):
    """An action that knows its price. Any other `Action` is taken to be a standard action, and free."""

    slots: ClassVar[Slots] = ("standard action",)
    effortless: ClassVar[bool] = False  # Even a stunned or trapped fighter may do it.

    def takes(self, fight: Fight, fighter: Fighter) -> Slots:
        """The parts of the turn that it uses up."""
        return self.slots

    def cost(self, fight: Fight, fighter: Fighter) -> int:
        """The chakra that it needs."""
        return 0

    def price(self, fight: Fight, fighter: Fighter) -> int:
        """Its cost, as the moderator may have adjusted it."""
        return int(self.adjusted_cost("chakra", self.cost(fight, fighter)))

    def within(self, turn: Turn) -> TurnAction:
        """The deed as it would be done after what the turn has held so far."""
        return self

    def brings(self, fight: Fight, fighter: Fighter) -> tuple[str, ...]:
        """The minions that it would bring in."""
        return ()

    def foresee(self, fight: Fight, fighter: Fighter) -> None:
        """Take up whatever holds before its turn comes."""

    def fault(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why it is illegal on its face, so that a post which holds it is refused."""
        return None

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why it can't be done now that its turn has come."""
        if reason := self.absent_targets(fight) or self.fault(fight, fighter):
            return reason
        cost = self.price(fight, fighter) if self.line else self.cost(fight, fighter)
        if cost and cost > (left := hooks.provider(fight, fighter).pools["chakra"].now):
            return f"it needs {cost} chakra, and {left} is left"
        return None

    def absent_targets(self, fight: Fight) -> str | None:
        for name in self.targets:
            if (target := fight.fighters.get(name)) and not target.out:
                return None
        return f"there is no {listed(self.targets, 'or')} standing" if self.targets else None

    def standing_targets(self, fight: Fight) -> list[Fighter]:
        return [target for name in self.targets if (target := fight.fighters.get(name)) and not target.out]

    def pay(self, fight: Fight, fighter: Fighter, what: str = "") -> int:
        """Spend its cost, and say how much that was. `what` names it in the record."""
        cost = self.price(fight, fighter) if self.line else self.cost(fight, fighter)
        fight.change(hooks.provider(fight, fighter), "chakra", -cost, label=what)
        return cost


class Suggestion(NamedTuple):
    """A suggestion for tactics. Its worth is about the damage that it is as good as."""

    worth: float
    action: TurnAction
    then: TurnAction | None = None  # To follow it up, if the turn has room.


@dataclass(slots=True, eq=False, repr=False)
class Turn:
    """What one fighter's turn has held so far."""

    fight: Fight
    fighter: Fighter
    spent: list[Slot] = field(default_factory=list)
    done: list[Action] = field(default_factory=list)

    def fit(self, action: Action) -> tuple[Action, Slots, Slot | None]:
        """The action as it would be done next, what it takes, and any of that which is spent already."""
        fitted = action.within(self) if isinstance(action, TurnAction) else action
        slots = slots_of(self.fight, self.fighter, fitted)
        return fitted, slots, next((slot for slot in slots if slot in self.spent), None)

    def add(self, action: Action, slots: Slots) -> None:
        self.done.append(action)
        self.spent += slots


def slots_of(fight: Fight, fighter: Fighter, action: Action) -> Slots:
    return action.takes(fight, fighter) if isinstance(action, TurnAction) else TurnAction.slots


def takes_effort(action: Action) -> bool:
    return not (isinstance(action, TurnAction) and action.effortless)


def foes(line: Line, typed: str, most: int = 1) -> tuple[str, ...]:
    """Those whom a hostile action is aimed at. With nobody named, that is a sole enemy."""
    assert line.poster
    targets = line.targets(typed)
    if not targets:
        targets = tuple(enemy.name for enemy in line.fight.enemies(line.poster) if not enemy.owner)
        if len(targets) != 1:
            raise line.refuse(f"'{line.text}' names no target.", "Add one, as in 'at NAME'.")
    if line.actor in targets:
        raise line.refuse(f"{line.actor} can't be their own target.", "Name someone else.")
    if len(targets) > most:
        allowed = "one target" if most == 1 else f"at most {most} targets"
        raise line.refuse(f"'{line.text}' takes {allowed}, not {len(targets)}.", "Name fewer.")
    return targets


@hook(phase="late")
def prevent_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    return action.hindrance(fight, fighter) if isinstance(action, TurnAction) else None
