"""Tactics cast one Genjutsu a turn, on a target who is under none and whose SOL it beats."""

from kumite_pow_agl import Attack, Fight, Fighter, Plan
from kumite_pow_agl.engine.genjutsu import Illusion, IncomingGenjutsu
from kumite_pow_agl.engine.stats import SOL, rate


def plan_genjutsu(fight: Fight, fighter: Fighter, target: Fighter, plan: Plan) -> None:
    if target.get(Illusion) or target.get(IncomingGenjutsu):
        return
    will = rate(fight, target, SOL, "resist").total
    for technique in fighter.sheet.genjutsu:
        cast = Attack(fighter.name, (target.name,), technique)
        cost = cast.chakra(fight, fighter)
        if (
            technique.manual
            or technique.area
            or not plan.affords(technique.actions, cost)
            or plan.rules_out(technique)
        ):
            continue
        barred = cast.why_blocked(fight, fighter) or cast.why_illegal(fight, fighter)
        if not barred and rate(fight, fighter, SOL, "attack", technique).total > will:
            plan.add(cast, technique.actions, cost)
            return
