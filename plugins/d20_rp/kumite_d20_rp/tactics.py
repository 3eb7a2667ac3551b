"""Tactics go for the enemy with the least HP, and fill each turn with what is worth most and is legal.

The playbook says what a sheet's options do, and the mechanics suggest what only they can judge, such as a
hold. Two sheets that list nothing to fight with just strike each other.
"""

from collections.abc import Sequence

import kumite
from kumite import Action, hook, known_to
from kumite_d20_rp import Fight, Fighter, Strike
from kumite_d20_rp.engine.actions import WEIGHED


@hook
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    enemies = fight.enemies(fighter)
    if not enemies:
        return ()
    foe = enemies[0] if len(enemies) == 1 else min(enemies[:WEIGHED], key=_target_order)
    if fighter.sheet.plain and foe.sheet.plain and not (fighter.statuses or fight.rules.house_rules):
        return (Strike(fighter.name, (foe.name,)),)
    if any(status.seen_by == () for status in (*fighter.statuses, *foe.statuses, *fight.statuses)):
        fight = known_to(fight, fighter.name)  # The moderator's secrets must not steer the choice.
    from kumite_d20_rp.engine.planning import Plan  # A posted fight needn't load it.

    return Plan(fight, fight.fighters[fighter.name], fight.fighters[foe.name]).post()


def _target_order(enemy: Fighter) -> tuple[bool, kumite.Amount]:
    # Minions leave with their owner, so they come last.
    return enemy.owner is not None, enemy.pools["hp"].now
