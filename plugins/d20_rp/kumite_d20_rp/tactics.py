"""Tactics go for the enemy with the least HP, and fill the turn with the best suggestions that are legal.

A sheet that lists nothing to fight with just strikes. The bag stays shut unless the sheet lists tools.
"""

from collections.abc import Sequence
from operator import attrgetter

import kumite
from kumite import Action, hook
from kumite_d20_rp import Fight, Fighter, Strike, Suggestion, TurnAction, hooks
from kumite_d20_rp.engine.legality import PostedTurns
from kumite_d20_rp.engine.turns import retinue

ENEMIES_WEIGHED = 4  # The first by name, so that a turn costs no more in a crowd.


@hook
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    enemies = fight.enemies(fighter)
    if not enemies:
        return ()
    foe = enemies[0] if len(enemies) == 1 else min(enemies[:ENEMIES_WEIGHED], key=_target_order)
    if fighter.sheet.plain and not fighter.statuses:
        return (Strike(fighter.name, (foe.name,)),)
    budget = PostedTurns(fight)
    actions = _best(fight, fighter, foe, budget)
    newcomers = [name for action in actions for name in action.brings(fight, fighter)]
    for minion in retinue(fight, fighter):
        actions += _best(fight, minion, foe, budget)
    return [*actions, *(Strike(name, (foe.name,)) for name in newcomers)]


def _target_order(enemy: Fighter) -> tuple[bool, kumite.Amount]:
    # Minions leave with their owner, so they come last.
    return enemy.owner is not None, enemy.pools["hp"].now


def _best(fight: Fight, fighter: Fighter, foe: Fighter, budget: PostedTurns) -> list[TurnAction]:
    suggestions: list[Suggestion] = [
        each for some in hooks.suggest_actions(fight, fighter, foe) for each in some
    ]
    chosen = []
    for _, action, then in sorted(suggestions, key=attrgetter("worth"), reverse=True):
        if budget.has_room(action) and _allowed(fight, fighter, action) and budget.admits(fighter, action):
            chosen += [action, then] if then and budget.admits(fighter, then) else [action]
    # Standing up or focusing first helps the standard action.
    return sorted(chosen, key=lambda action: "standard action" in action.takes(fight, fighter))


def _allowed(fight: Fight, fighter: Fighter, action: TurnAction) -> bool:
    forbidden = kumite.hooks.forbid_action(fight, fighter, action)
    return not (forbidden or kumite.hooks.prevent_action(fight, fighter, action))
