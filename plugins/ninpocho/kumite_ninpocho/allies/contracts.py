"""Summoning a contract, which is then commanded by its name: `Toad: attack Ren`.

Each is summoned once a battle, and takes the place of the last. An animal companion steps away meanwhile, and
calling one takes 1 AP (ours).
"""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal

from kumite import Action, Amount, Line, Modifier, Status, hook, status_fields, verb
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import at_least
from kumite_ninpocho.engine.actions import NO_AP, TimedAction, sheet_of
from kumite_ninpocho.engine.constructs import bring_in
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import TechniqueOption, UseLimit
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.quantities import SUMMONING_TIME

# The CP and the AP.
COSTS: dict[str, tuple[int, Amount]] = {
    "D": (375, 1),
    "C": (750, Decimal("1.5")),
    "B": (1500, Decimal("2.25")),
    "A": (2500, Decimal("3.25")),
    "S": (4000, Decimal("4.5")),
}


def _as_minion(owner: Fighter, sheet: Sheet) -> Sheet:
    name = f"{owner.name}'s {sheet.name}"
    return sheet.derived(name, lambda: sheet.but(name=name))


def _present(fight: Fight, owner: Fighter, *sheets: Sheet | None) -> list[Fighter]:
    names = [f"{owner.name}'s {sheet.name}" for sheet in sheets if sheet]
    return [minion for minion in fight.minions(owner) if minion.name in names]


@status_fields
class CompanionAway(Status):
    """The companion waits until no contract is on the field."""

    name = "companion away"
    hp: Amount
    cp: Amount

    @hook
    def moment_ends(self, fight: Fight) -> None:
        owner = fight.fighters[self.bearer]
        if owner.sheet.companion and not (owner.out or _present(fight, owner, *owner.sheet.contracts)):
            fight.lift(self)
            companion = owner.sheet.companion.but(now={"hp": self.hp, "cp": self.cp})
            bring_in(fight, owner, _as_minion(owner, companion), "{actor} is back.")


class Summoning(TechniqueOption):
    def __init__(self, contract: Sheet) -> None:
        self.contract = contract
        self.limits = (UseLimit(f"the contract with {contract.name}", 1, "battle"),)

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        needed = 2 if at_least(self.contract.rank, "A") else 1
        if fighter.owner:
            return "only a player can bring others in"
        return f"it needs rank {needed} of the summoning jutsu" if fighter.sheet.summoning < needed else None

    def cast_ends(self, cast: Cast) -> None:
        fight, owner = cast.fight, cast.user
        if owner.out:
            return
        if "unbound loyalty" not in owner.sheet.perks:
            for earlier in _present(fight, owner, *owner.sheet.contracts):
                fight.remove(earlier, "{actor} is dismissed.")
        for companion in _present(fight, owner, owner.sheet.companion):
            fight.attach(owner, CompanionAway(hp=companion.pools["hp"].now, cp=companion.pools["cp"].now))
            fight.remove(companion, "{actor} steps away.")
        bring_in(fight, owner, _as_minion(owner, self.contract), seen_by=cast.seen_by)


class Summon(UseTechnique):
    def describe(self) -> str:
        return self.technique.name

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        """Only Contract Mastery can make a summoning faster than its usual time."""
        cost, timing = super().ap_and_timing(fight, fighter)
        usual = max(timing, self.technique.base_ap)
        hastened = fight.number(fighter, SUMMONING_TIME, [Modifier(usual, "base", "base")]).total
        return cost, hastened if "contract mastery" in fighter.sheet.perks else max(usual, hastened)


@verb("summon {contract}")
def read_summon(line: Line, contract: str) -> Action:
    """Summon one of the sheet's contracts."""
    sheet = line.pick(contract, sheet_of(line).contracts, "contract")
    if sheet.rank not in COSTS:
        raise line.refuse(f"{sheet.name} is of rank {sheet.rank}, and so is for role-play only.")
    cp, ap = COSTS[sheet.rank]
    jutsu = Technique.model_construct(
        name=f"Summoning: {sheet.name}", kind="ninjutsu", rank=sheet.rank, cp=cp, ap=ap
    )
    action = Summon(line.actor, technique=jutsu)
    action.add(Summoning(sheet))
    return action


class CallCompanion(TimedAction):
    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        return "a contract is on the field" if _present(fight, fighter, *fighter.sheet.contracts) else None

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.sheet.companion and not fighter.owner else "the sheet has no 'companion'"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "calls their companion")
        if fighter.sheet.companion and not fighter.out:
            bring_in(fight, fighter, _as_minion(fighter, fighter.sheet.companion))


@verb("call [my] [animal] companion")
def read_call_companion(line: Line) -> Action:
    """Bring in the sheet's animal companion."""
    return CallCompanion(line.actor, limits=(UseLimit("their companion", 1, "battle"),))


class Dismiss(TimedAction):
    costs = NO_AP

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return (
            None if any(each.name in self.targets for each in fight.minions(fighter)) else "it is not there"
        )

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "dismisses {name}", name=self.targets[0])
        fight.remove(fight.fighters[self.targets[0]], "{actor} is gone.")


@verb("dismiss {name}")
def read_dismiss(line: Line, name: str) -> Action:
    """Send away a summon, clone or creation, for no AP."""
    if line.fighter(name) not in line.commanded.values():
        raise line.refuse(f"{line.actor} doesn't command {line.fighter(name)}.")
    return Dismiss(line.actor, (line.fighter(name),))


@hook
def could_command(fight: Fight, fighter: Fighter) -> Mapping[str, Sheet]:
    sheets = filter(None, (*fighter.sheet.contracts, fighter.sheet.companion))
    return {sheet.name: _as_minion(fighter, sheet) for sheet in sheets}
