"""A puppet costs 20 chakra to bring out, has its own turn, rolls its master's WIS and deals weapon dice.

It can only attack, block and use the skills that it has learned, and takes 1 less from weapons. Its master is
at -2 on Taijutsu rolls, and can't work it while held, trapped or stunned.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from kumite import (
    Action,
    Line,
    Modifier,
    Number,
    Status,
    action_fields,
    fold,
    hook,
    listed,
    modifies,
    read_dice,
    verb,
)
from kumite_d20_rp import (
    Attack,
    Cast,
    Defence,
    Escape,
    Fight,
    Fighter,
    Recruit,
    Sheet,
    Strike,
    Suggestion,
    TurnAction,
    hooks,
)
from kumite_d20_rp.data.sheets import Mods
from kumite_d20_rp.engine.actions import Movement
from kumite_d20_rp.engine.casting import flat_cost
from kumite_d20_rp.engine.checks import CHECK, figure
from kumite_d20_rp.engine.minions import (
    DependentMinion,
    creature,
    minions_of,
    most_puppets,
    owner_of,
    sheet_of,
    why_cannot_join,
)
from kumite_d20_rp.engine.records import ATTACK, BLOCK, DAMAGE_TAKEN, DEFENCE, DODGE, blocking
from kumite_d20_rp.engine.strikes import WEAPON_DICE

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

PUPPET_CHAKRA = 20
PENALTY_BY_PUPPETS = {1: 0, 2: -2, 3: -3}
MASTER_PENALTY = -2
WEAPON_RESISTANCE = 1

_BLOCKING = replace(blocking, stats=("wis",))


class Puppet(DependentMinion):
    """Moved by its master's chakra."""

    name = "puppet"

    @hook
    def forbid_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        allowed = type(action) is Strike or isinstance(action, Cast | Escape | Movement)
        return None if allowed else "a puppet can only attack, block and use its own skills"

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        tied = hooks.cannot_use_hands(fight, owner_of(fight, fighter))
        return f"its master is {tied}" if tied else None

    @hook
    def attack_begins(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        profile = replace(attack.profile, stats=("wis",))
        if "unarmed" in profile.tags:
            dice = (read_dice(WEAPON_DICE[fighter.sheet.rank]), *profile.dice[1:])
            profile = replace(profile, dice=dice, tags=profile.tags - {"unarmed"} | {"weapon"})
        attack.profile = profile

    @hook(phase="early")
    def choose_defence(self, fight: Fight, fighter: Fighter, attack: Attack) -> Defence | None:
        return _BLOCKING if blocking in attack.profile.ways else None

    @modifies(ATTACK, DEFENCE, CHECK)
    def divide_attention(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        count = len(minions_of(fight, owner_of(fight, fighter), "puppet"))
        if penalty := PENALTY_BY_PUPPETS.get(count):
            number.add(penalty, f"for {count} puppets")

    @modifies(DAMAGE_TAKEN)
    def shrug_off_weapons(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if "weapon" in number.tags:
            number.add(-WEAPON_RESISTANCE, "puppet", "after")


class PuppetMaster(Status):
    name = "puppet master"
    shown = False

    @modifies(ATTACK, CHECK, DODGE, BLOCK)
    def neglect_taijutsu(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if "taijutsu" in number.tags or number.quantity is DEFENCE:
            number.add(MASTER_PENALTY, "puppet master")


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.puppets:
        fight.attach(fighter, PuppetMaster())


def _hp(sheet: Sheet) -> tuple[Modifier, Modifier]:
    return sheet.half_level, Modifier(sheet.mods.wisdom, "WIS")


@hook
def could_command(fight: Fight, fighter: Fighter) -> Iterator[Recruit]:
    sheet = fighter.sheet
    combos = tuple(technique for technique in sheet.techniques if technique.combo)
    for puppet in sheet.puppets:
        yield creature(
            fight,
            fighter,
            puppet.name,
            mods=Mods.read({"wis": sheet.mods.wisdom}),
            techniques=puppet.techniques + combos,
            max={"hp": max(1, sum(part.value for part in _hp(sheet))), "chakra": 0},
        )


@action_fields
class BringOut(TurnAction):
    """Brings out one puppet or several."""

    paid_for = "puppets"
    puppets: tuple[str, ...] = ()  # As the sheet names them.

    def describe(self) -> str:
        return f"summon {listed(self.puppets)}"

    def _recruits(self, fight: Fight, fighter: Fighter) -> list[Recruit]:
        return [recruit for recruit in could_command(fight, fighter) if recruit.called[0] in self.puppets]

    def chakra(self, fight: Fight, fighter: Fighter) -> int:
        return len(self.puppets) * flat_cost(fight, fighter, PUPPET_CHAKRA, "puppet")

    def brings(self, fight: Fight, fighter: Fighter) -> tuple[str, ...]:
        return tuple(recruit.name for recruit in self._recruits(fight, fighter))

    def _crowding(self, fighter: Fighter, count: int) -> str | None:
        sheet, most = fighter.sheet, most_puppets(fighter.sheet)
        reason = f"the most puppets at once for a {sheet.rank} of level {sheet.level} is {most}"
        return reason if count > most else None

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        names = self.brings(fight, fighter)
        if broken := [name for name in names if name in fight.fighters and fight.fighters[name].gone]:
            return f"{broken[0]} has left this fight for good"
        return self._crowding(fighter, len(self.puppets)) or why_cannot_join(fight, fighter, names)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        count = len(minions_of(fight, fighter, "puppet")) + len(self.puppets)
        return TurnAction.why_blocked(self, fight, fighter) or self._crowding(fighter, count)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        template, names = "{actor} brings out {names} ({cost} chakra).", listed(self.brings(fight, fighter))
        fight.tell("action", template, fighter, names=names, cost=self.paid)
        for recruit in self._recruits(fight, fighter):
            recruit.join(fight, fighter, Puppet())


@verb("summon|deploy [{puppets}]")
@verb("bring out [{puppets}]")
def read_bring_out(line: Line, puppets: str = "") -> Action | None:
    """Bring out puppets by name: by default, the first that is not yet out."""
    sheet = sheet_of(line)
    if not sheet.puppets:
        return None
    if fold(puppets) in ("", "puppet", "a puppet"):
        fresh = (
            each.name for each in sheet.puppets if line.find_fighter(each.name) not in line.fight.fighters
        )
        return BringOut(line.actor, (), (next(fresh, sheet.puppets[0].name),))
    typed = re.split(r",? and | & | ?, ?", puppets, flags=re.IGNORECASE)
    names = (line.pick(name, sheet.puppets, "puppet").name for name in typed)
    return BringOut(line.actor, (), tuple(dict.fromkeys(names)))


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    for puppet in fighter.sheet.puppets if outlook.chakra >= PUPPET_CHAKRA else ():
        yield Suggestion(
            outlook.blow_of(puppet.name) * outlook.turns, BringOut(fighter.name, (), (puppet.name,))
        )


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    if fighter.sheet.puppets:
        yield figure("puppet HP", fighter, *_hp(fighter.sheet))
        yield figure("puppets at once", fighter, Modifier(most_puppets(fighter.sheet), fighter.sheet.rank))
        yield figure("to taijutsu, block and dodge", fighter, Modifier(MASTER_PENALTY, "puppet master"))
