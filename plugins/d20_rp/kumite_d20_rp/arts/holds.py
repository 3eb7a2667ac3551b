"""Whoever began a grapple may try a hold: a swift action on the same turn, and a standard action later.

A held fighter can't defend or form seals, has no standard action but escape, and is at a further -2 for that.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kumite import Action, Line, Number, Status, hook, modifies, verb
from kumite_d20_rp import hooks
from kumite_d20_rp.arts.grapples import Grapple, Grappled, grip_on, manoeuvre, odds_against
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import Slots, Suggestion, Turn, TurnAction, foes, slots_of
from kumite_d20_rp.engine.checks import CHECK
from kumite_d20_rp.engine.escapes import Escape
from kumite_d20_rp.engine.records import Defence

HELD_ESCAPE_PENALTY = -2


class Held(Status):
    """Pinned. It ends with the grapple."""

    name = "held"
    inflictable = True

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        Grappled(source=self.source, until=self.until, parent=self.parent).inflict(fight, fighter)
        if grip := fighter.get(Grappled):
            self.parent = grip.id
            super().inflict(fight, fighter)
            hooks.interrupted(fight, fighter, "held")

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        barred = "standard action" in slots_of(fight, fighter, action) and not isinstance(action, Escape)
        return "held" if barred else None

    @hook
    def forbid_defence(self, fight: Fight, fighter: Fighter, way: Defence) -> str:
        return "held"

    @hook
    def forbid_hands(self, fight: Fight, fighter: Fighter) -> str:
        return "held"

    @modifies(CHECK)
    def hinder_escape(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if "escape" in number.tags:
            number.add(HELD_ESCAPE_PENALTY, "held")

    @hook
    def suggest(self, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
        yield Suggestion(100, Escape(fighter.name))


@dataclass(slots=True, eq=False, repr=False)
class Hold(TurnAction):
    """With no target, it is on whoever the fighter grips."""

    follows_grapple: bool = False

    def describe(self) -> str:
        return f"hold {self.targets[0]}" if self.targets else "hold"

    def within(self, turn: Turn) -> TurnAction:
        return replace(self, follows_grapple=any(isinstance(action, Grapple) for action in turn.done))

    def takes(self, fight: Fight, fighter: Fighter) -> Slots:
        return ("swift action",) if self.follows_grapple else ("standard action",)

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        grip = grip_on(fighter, self.targets)
        if not (grip and grip.in_control):
            return "a hold needs a grapple of their own on the target"
        return f"{grip.partner} is already held" if fight.fighters[grip.partner].get(Held) else None

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        target = fight.fighters[fighter.all(Grappled)[0].partner]
        if manoeuvre(fight, fighter, target, "hold", "{actor} tries to hold {target}"):
            Held(source=fighter.name).inflict(fight, target)


@verb("hold|pin [{target}]")
def read_hold(line: Line, target: str = "") -> Action:
    """Pin the fighter whom you have grappled."""
    return Hold(line.actor, foes(line, target) if target else ())


@hook
def suggest(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
    if grip := fighter.get(Grappled):
        if grip.partner:
            yield Suggestion(
                14 * odds_against(fight, fighter, fight.fighters[grip.partner]), Hold(fighter.name)
            )
    elif not fighter.owner:
        grapple = Grapple(fighter.name, (foe.name,))
        yield Suggestion(14 * odds_against(fight, fighter, foe) ** 2, grapple, Hold(fighter.name))
