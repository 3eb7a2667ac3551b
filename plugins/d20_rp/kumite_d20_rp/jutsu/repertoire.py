"""Tactics try each technique on the sheet, in each way that it can be used, and dispel penalties."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kumite import Boost, hook, known_statuses
from kumite_d20_rp import Cast, Fight, Fighter, Suggestion
from kumite_d20_rp.data.sheets import Sheet
from kumite_d20_rp.engine.minions import recruits_of

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

TURN_PER_POINT = 0.1  # The share of a turn that each point of a penalty wastes.
UNKNOWN_SHARE = 0.3  # The same, for a penalty that is a percentage or a factor.

_BURDENS = frozenset({"damage_taken", "cost"})


@hook
def post_options(fight: Fight, fighter: Fighter) -> Iterator[str]:
    yield from _uses(fighter.sheet)
    for technique in fighter.sheet.techniques:
        if technique.kind == "ninjutsu" and technique.effects and not (technique.manual or technique.passive):
            yield f"defend by {technique.name}"
    for recruit in recruits_of(fight, fighter):
        yield from (f"{recruit.called[0]}: {line}" for line in _uses(recruit.sheet(fighter)))


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    """No practice fight shows what a dispel is worth, since nobody in one bears a penalty."""
    for technique in fighter.sheet.techniques:
        dispels = [each for each in technique.effects if each.key == "dispel"]
        if dispels and not (technique.manual or technique.always_attacks):
            for ally in fight.allies(fighter) if dispels[0].lands_on == "target" else (fighter,):
                if worth := _penalties(fighter, ally, outlook):
                    yield Suggestion(worth, Cast(fighter.name, (ally.name,), technique=technique))


def _penalties(viewer: Fighter, bearer: Fighter, outlook: Outlook) -> float:
    """About what the bearer's timed penalties will cost them."""
    turns = 0.0
    for each in known_statuses(viewer, bearer):
        if isinstance(each, Boost) and each.until and each.modifier.harms(_BURDENS):
            share = min(1, abs(float(each.value)) * TURN_PER_POINT) if each.stage == "add" else UNKNOWN_SHARE
            turns += share * min(float(each.until.left), outlook.turns)
    return turns * outlook.pace


def _uses(sheet: Sheet) -> Iterator[str]:
    for technique in sheet.techniques:
        name = technique.name
        if technique.manual:
            continue
        if not technique.always_attacks and (technique.passive or not technique.afflicts):
            yield name
            if not technique.passive and technique.landing_on["target"]:
                yield from (f"{name} at me", f"{name} at weakest ally")
        if technique.always_attacks or (technique.landing_on["target"] and not technique.passive):
            yield f"{name} at enemy"
        if technique.targets > 1:
            yield f"{name} at all enemies"
        if technique.kind == "taijutsu" and not technique.harmless:
            yield from (f"{name} at enemy with {weapon.name}" for weapon in sheet.weapons)
