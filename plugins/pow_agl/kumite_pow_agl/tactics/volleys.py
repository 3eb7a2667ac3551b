"""How tactics attack: the technique and the count that hurt most, thrown from as far as it carries."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from kumite import Action, Amount
from kumite_pow_agl import Attack, Fight, Fighter, Incoming, Move, Plan, Technique, hooks
from kumite_pow_agl.engine.actions import allowance, cost_of
from kumite_pow_agl.engine.attacks import strike, throw
from kumite_pow_agl.engine.harm import harm_from
from kumite_pow_agl.engine.movement import move_distance
from kumite_pow_agl.engine.places import Heading, distance
from kumite_pow_agl.engine.stats import AGL, POW, attack_stats, rate, spam_penalty

_LEAST_ATTACKS = 3  # Up to here, spam takes nothing.
_MOST_ATTACKS = 6  # Past this, spam leaves too little to be worth the chakra.


class Volley(NamedTuple):
    """One way to spend the rest of the turn. The greatest `merit` is chosen."""

    merit: tuple[Amount, ...]
    technique: Technique
    count_thrown: int
    moves: int
    reach: Amount | None


def plan_attacks(fight: Fight, fighter: Fighter, target: Fighter, plan: Plan) -> None:
    gap = distance(fighter.at, target.at) if fighter.at and target.at else 0
    best = max(_volleys(fight, fighter, target, plan, gap), key=lambda volley: volley.merit, default=None)
    if best is None:
        return
    name, reach = fighter.name, best.reach
    if reach is not None and best.moves:
        plan.post += [Move(name, (), None, Heading(by=target.name, stop=reach))] * best.moves
        gap = reach
    elif reach is not None and best.technique.range and 0 < gap < reach / 2:
        plan.post.append(Move(name, (), None, Heading(by=target.name, away=True, stop=reach)))
        gap = min(reach, gap + move_distance(fight, fighter).total)
    volley: list[Action] = [Attack(name, (target.name,), best.technique)] * best.count_thrown
    followed_up = best.merit[0] or len(fight.allies(fighter)) > 1
    if (
        len(volley) > 1
        and followed_up
        and (restrain := _first_restrain(fight, fighter, target, plan, best, gap))
    ):
        volley[0] = restrain
    plan.post += volley
    if best.technique.limit and best.count_thrown and not gap:  # One use leaves actions for other attacks.
        plan.actions -= best.technique.actions
        plan.chakra -= cost_of(fight, fighter, best.technique)
        plan_attacks(fight, fighter, target, plan)


def _first_restrain(
    fight: Fight, fighter: Fighter, target: Fighter, plan: Plan, volley: Volley, gap: Amount
) -> Attack | None:
    """A restrain to put in place of the volley's first attack, if one would take hold."""
    if _is_restrained(target) or any(each.technique.restrain for each in target.all(Incoming)):
        return None
    each = Attack(fighter.name, (), volley.technique).chakra(fight, fighter)
    spare = plan.chakra - each * (volley.count_thrown - 1)
    for technique in _usable(fight, fighter, target):
        if _only_restrains(technique) and technique.actions <= volley.technique.actions:
            if technique.limit and plan.rules_out(technique):
                continue
            reach = hooks.range_of(fight, fighter, technique)
            near = reach is None or reach >= gap
            power, agility = (number.whole for number in attack_stats(fight, fighter, technique))
            guard, speed = _plain_answers(fight, target)
            if near and power > guard and agility > speed and cost_of(fight, fighter, technique) <= spare:
                return Attack(fighter.name, (target.name,), technique)
    return None


def _volleys(fight: Fight, fighter: Fighter, target: Fighter, plan: Plan, gap: Amount) -> Iterator[Volley]:
    for technique in _usable(fight, fighter, target):
        cost = Attack(fighter.name, (), technique).chakra(fight, fighter)
        if technique.limit and plan.rules_out(technique):
            continue
        chakra = plan.chakra
        if fighter.hooked["waivers"] and Attack(fighter.name, (), technique).is_waived(
            fight, fighter, "chakra"
        ):
            chakra += cost
        if cost > chakra or _only_restrains(technique):
            continue
        reach = hooks.range_of(fight, fighter, technique) if gap else None
        moves = 0
        if reach is not None and gap > reach:
            metres = move_distance(fight, fighter).total
            moves = math.ceil((gap - reach) / metres) if metres else plan.actions + 1
        actions = plan.actions - max(0, moves - 1)
        most = min(
            actions // technique.actions if technique.actions else _MOST_ATTACKS,
            int(chakra // cost) if cost else _MOST_ATTACKS,
            1 if technique.limit else _MOST_ATTACKS,
        )
        if most <= 0 or actions < 0:
            yield Volley((-1, -moves), technique, 0, min(moves, plan.actions + 1), reach)
            continue
        power, agility = (number.whole for number in attack_stats(fight, fighter, technique))
        for count, harm, tied in _outcomes(fight, fighter, target, technique, power, agility, most):
            # Where nothing hurts, tying up the target's actions still leaves them open to others.
            merit = (harm, -cost, -count, -moves) if harm else (0, -moves, -cost, tied, -count)
            yield Volley(merit, technique, count, moves, reach)


def _usable(fight: Fight, fighter: Fighter, target: Fighter) -> Iterator[Technique]:
    held = _is_restrained(fighter)  # The plan has it over by now, or it bars no attack.
    plain = (strike, throw) if fighter.at and fighter.sheet.abilities else (strike,)
    for technique in (*plain, *fighter.sheet.techniques):
        if technique.kind in ("buff", "genjutsu") or technique.barrier or technique.move or technique.manual:
            continue
        if technique.is_utility:
            continue
        allowed = held or not hooks.cannot_use(fight, fighter, technique, "attack")
        if allowed and not _endangers_allies(fight, fighter, target, technique):
            yield technique


def _is_restrained(fighter: Fighter) -> bool:
    return "restrained" in [status.name for status in fighter.statuses]


def _only_restrains(technique: Technique) -> bool:
    return technique.restrain and not technique.damage_type


def _plain_answers(fight: Fight, target: Fighter) -> tuple[int, int]:
    """The POW and AGL that the target answers with unaided."""
    speed = -1 if hooks.cannot_move(fight, target) else rate(fight, target, AGL, "dodge").whole
    return rate(fight, target, POW, "block").whole, speed


def _endangers_allies(fight: Fight, fighter: Fighter, target: Fighter, technique: Technique) -> bool:
    if not (technique.area and target.at):
        return False
    seen = (a for a in fight.allies(fighter) if a is not fighter and not hooks.cannot_be_seen(fight, a))
    return any(ally.at and distance(ally.at, target.at) <= technique.area for ally in seen)


def _outcomes(
    fight: Fight, fighter: Fighter, target: Fighter, technique: Technique, power: int, agility: int, most: int
) -> Iterator[tuple[int, int, int]]:
    """For each number of attacks: the injury it would cause, and the actions needed to answer it."""
    guard, speed = _plain_answers(fight, target)
    answers = max(0, allowance(fight, target) - len(target.all(Incoming)))

    def weight(leftover: Amount, count: int) -> int:
        harms = harm_from(fight, target, technique, leftover) if count else ()
        return sum(harm.severity * count for harm in harms)

    for count in range(min(most, _LEAST_ATTACKS), most + 1):
        share = 100 - spam_penalty(fight, fighter, count)
        force, pace = max(1, int(power * share // 100)), max(1, int(agility * share // 100))
        at_once = max(guard // force, speed // pace)
        answered = min(count, answers * (at_once or 1))
        harm = (0 if at_once else weight(force - guard, answered)) + weight(force, count - answered)
        yield count, harm, math.ceil(count / (at_once or 1))
