"""With nobody posting, a fighter answers, gets free, buffs, finds their range and throws what hurts most."""

from collections.abc import Sequence

from kumite import Action, hook
from kumite_pow_agl import Fight, Fighter, Plan, hooks
from kumite_pow_agl.engine.actions import allowance
from kumite_pow_agl.engine.places import square_distance
from kumite_pow_agl.tactics.genjutsu import plan_genjutsu
from kumite_pow_agl.tactics.guarding import plan_answers
from kumite_pow_agl.tactics.volleys import plan_attacks


@hook
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    plan = Plan(allowance(fight, fighter), fighter.pools["chakra"].now, _choose_target(fight, fighter))
    plan_answers(fight, fighter, plan)
    hooks.plan_turn(fight, fighter, plan)
    if plan.target and fighter.sheet.genjutsu:
        plan_genjutsu(fight, fighter, plan.target, plan)
    if plan.target and (plan.actions or plan.prepared):
        plan_attacks(fight, fighter, plan.target, plan)
    return plan.post


def _choose_target(fight: Fight, fighter: Fighter) -> Fighter | None:
    """The nearest enemy in sight. With no map, allies pair up, since two can throw more than six attacks."""
    enemies = fight.enemies(fighter)
    if here := fighter.at:
        seen = (enemy for enemy in enemies if not hooks.cannot_be_seen(fight, enemy))
        return min(seen, key=lambda enemy: square_distance(here, enemy.at or here), default=None)
    first = fight.allies(fighter).index(fighter) // 2
    in_rotation = (enemies[(first + offset) % len(enemies)] for offset in range(len(enemies)))
    return next((enemy for enemy in in_rotation if not hooks.cannot_be_seen(fight, enemy)), None)
