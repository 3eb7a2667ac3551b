"""An imbued weapon adds the sheet's `imbue` to its damage, for 5 chakra every round.

Starting is a swift action (ours). The chakra is paid then, and as each later turn starts.
"""

from collections.abc import Iterator

from kumite import Action, Line, Number, Status, action_fields, fold, hook, modifies, status_fields, verb
from kumite_d20_rp import Fight, Fighter, TurnAction, hooks
from kumite_d20_rp.engine.actions import NO_TIME, SWIFT
from kumite_d20_rp.engine.casting import flat_cost
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.records import DAMAGE

CHAKRA_A_ROUND = 5


@status_fields
class Imbued(Status):
    """Chakra runs through a weapon, until it is stopped or can't be paid for."""

    name = "imbued"
    weapon: str

    def detail(self) -> str:
        return self.weapon

    @modifies(DAMAGE)
    def sharpen(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if "wielded" in number.tags and fold(self.weapon) in number.tags:
            number.add(fighter.sheet.imbue or 0, "imbued")

    @hook
    def turn_starts(self, fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
        if any(isinstance(action, StopImbuing) for action in actions[:1]):
            return
        cost, payer = flat_cost(fight, fighter, CHAKRA_A_ROUND, "imbue"), hooks.provider(fight, fighter)
        if payer.pools["chakra"].now < cost:
            fight.lift(self, "too little chakra")
        else:
            template = "{actor} pays {cost} chakra to keep {weapon} imbued."
            fight.tell("pool", template, fighter, cost=cost, weapon=self.weapon)
            fight.change(payer, "chakra", -cost, label="imbuing")


@action_fields
class Imbue(TurnAction):
    """Starts imbuing, and pays for the first round."""

    costs = SWIFT
    paid_for = "imbuing"
    weapon: str = ""

    def describe(self) -> str:
        return f"imbue {self.weapon}"

    def chakra(self, fight: Fight, fighter: Fighter) -> int:
        return flat_cost(fight, fighter, CHAKRA_A_ROUND, "imbue")

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.sheet.imbue else "the sheet gives no 'imbue', from 4 to 8"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return "a weapon is imbued already" if fighter.get(Imbued) else self.why_illegal(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.attach(fighter, Imbued(weapon=self.weapon))
        template = "{actor} imbues {weapon} ({cost} chakra)."
        fight.tell("action", template, fighter, weapon=self.weapon, cost=self.paid)


@verb("stop imbuing")
class StopImbuing(TurnAction):
    """As a post's first line, it saves that turn's chakra."""

    costs = NO_TIME
    effortless = True

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.get(Imbued) else "no weapon is imbued"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} stops imbuing.", fighter)
        fight.lift(fighter.all(Imbued)[0])


@verb("imbue [{weapon}]")
def read_imbue(line: Line, weapon: str = "") -> Action:
    """Run chakra through a weapon: by default, the sheet's first."""
    weapons = sheet_of(line).weapons
    return Imbue(
        line.actor, (), line.pick(weapon or (weapons[0].name if weapons else ""), weapons, "weapon").name
    )


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    if fighter.sheet.imbue and not fighter.sheet.weapons:
        yield f"{fighter.name} has 'imbue', but no weapon to imbue."
