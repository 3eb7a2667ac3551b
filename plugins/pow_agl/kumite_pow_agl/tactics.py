"""With nobody posting, a fighter answers, gets free, buffs, finds their range and throws what hurts most."""

from collections.abc import Sequence

from kumite import Action, hook
from kumite_pow_agl import hooks
from kumite_pow_agl.buffs import Buff, Enter
from kumite_pow_agl.data.sheets import Fight, Fighter
from kumite_pow_agl.engine.actions import Wait, allowance, cost_of
from kumite_pow_agl.engine.places import square_distance
from kumite_pow_agl.engine.stats import POW, rate
from kumite_pow_agl.guarding import Plan, plan_answers
from kumite_pow_agl.restraints import FROM_TIER, BreakOut, Restrained
from kumite_pow_agl.stealth import Search
from kumite_pow_agl.volleys import plan_attacks
from kumite_pow_agl.weapons import Disarmed, PickUp


@hook
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    plan = Plan(allowance(fight, fighter), fighter.pools["chakra"].now)
    plan_answers(fight, fighter, plan)
    target = _choose_target(fight, fighter)
    if _get_free(fight, fighter, plan) and plan.actions:
        if target is None:
            plan.add(Search(fighter.name))
        else:
            _ready(fight, fighter, plan)
            plan_attacks(fight, fighter, target, plan)
    return plan.post


def _choose_target(fight: Fight, fighter: Fighter) -> Fighter | None:
    """The nearest enemy in sight. With no map, a team goes in pairs, since two can outlast six answers."""
    enemies = fight.enemies(fighter)
    if here := fighter.at:
        seen = (enemy for enemy in enemies if not hooks.cannot_be_seen(fight, enemy))
        return min(seen, key=lambda enemy: square_distance(here, enemy.at or here), default=None)
    first = fight.allies(fighter).index(fighter) // 2
    turn_about = (enemies[(first + offset) % len(enemies)] for offset in range(len(enemies)))
    return next((enemy for enemy in turn_about if not hooks.cannot_be_seen(fight, enemy)), None)


def _get_free(fight: Fight, fighter: Fighter, plan: Plan) -> bool:
    """Break or sit out the restraints that will be in the way. Says whether the turn can go on."""
    holds = [(each, len(plan.post)) for each in fighter.all(Restrained)]
    holds += [(harm, later) for harm, later in plan.expected if isinstance(harm, Restrained)]
    waits = 0
    for hold, served in holds:
        left = (int(hold.until.left) if hold.until else hold.actions) - served
        helpless = hold.level >= FROM_TIER["helpless"]
        if left <= 0 and not helpless:
            continue
        if hold.pow and plan.actions and rate(fight, fighter, POW, "escape").total >= hold.pow:
            plan.add(BreakOut(fighter.name))
        elif helpless:
            return False
        elif hold.level >= FROM_TIER["hands bound"] or fighter.at:
            waits = max(waits, left)
    for _ in range(min(waits, plan.actions)):
        plan.add(Wait(fighter.name))
    return True


def _ready(fight: Fight, fighter: Fighter, plan: Plan) -> None:
    """Pick up a dropped weapon, or else enter one buff from a tree that has none."""
    if dropped := fighter.get(Disarmed):
        pick_up = PickUp(fighter.name)
        if dropped.until is None and not pick_up.fault(fight, fighter):
            plan.add(pick_up)
            return
    for buff in fighter.sheet.techniques:
        if buff.kind == "buff" and buff.pow + buff.agl > 0 and not buff.manual:
            cost = cost_of(fight, fighter, buff)
            new = all(each.technique.tree != buff.tree for each in fighter.all(Buff))
            if new and plan.affords(buff.actions, 2 * (cost + buff.upkeep)):
                plan.add(Enter(fighter.name, (), buff), buff.actions, cost)
                return
