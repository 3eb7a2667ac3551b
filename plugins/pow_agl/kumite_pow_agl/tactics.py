"""With nobody posting, a fighter answers, gets free, buffs, finds their range and throws what hurts most."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kumite import Action, Amount, hook
from kumite_pow_agl import hooks
from kumite_pow_agl.attacks import Attack, strike
from kumite_pow_agl.buffs import Buff, Enter
from kumite_pow_agl.deeds import Wait, allowance, cost_of
from kumite_pow_agl.guarding import Plan, plan_answers
from kumite_pow_agl.incoming import Incoming, harm_from
from kumite_pow_agl.injuries import WEIGHTS, Injury
from kumite_pow_agl.movement import Move, stride
from kumite_pow_agl.places import Heading, distance
from kumite_pow_agl.restraints import FROM_TIER, BreakOut, Restrained
from kumite_pow_agl.sheets import Bout, Ninja, Technique
from kumite_pow_agl.spam import FREE_ATTACKS, penalty
from kumite_pow_agl.stats import AGL, POW, rate, rate_attack
from kumite_pow_agl.stealth import Search
from kumite_pow_agl.weapons import Disarmed, PickUp

_MOST_ATTACKS = 6  # Past this, spam leaves too little to be worth the chakra.


class Volley(NamedTuple):
    """One way to spend the rest of the turn. The greatest `merit` is chosen."""

    merit: tuple[Amount, ...]
    technique: Technique
    count_thrown: int
    moves: int
    carry: Amount | None


@hook
def choose_post(fight: Bout, fighter: Ninja) -> Sequence[Action]:
    plan = Plan(allowance(fight, fighter), fighter.pools["chakra"].now)
    plan_answers(fight, fighter, plan)
    target = _choose_target(fight, fighter)
    if _get_free(fight, fighter, plan) and plan.actions:
        if target is None:
            plan.add(Search(fighter.name))
        else:
            _ready(fight, fighter, plan)
            _attack(fight, fighter, target, plan)
    return plan.post


def _choose_target(fight: Bout, fighter: Ninja) -> Ninja | None:
    """The nearest enemy in sight. With no map it is the first, so a team's attacks pile up on one."""
    seen = (enemy for enemy in fight.enemies(fighter) if not hooks.cannot_be_seen(fight, enemy))
    here = fighter.at
    if here is None:
        return next(seen, None)
    return min(seen, key=lambda enemy: distance(here, enemy.at or here), default=None)


def _get_free(fight: Bout, fighter: Ninja, plan: Plan) -> bool:
    """Break or sit out the restraints that will be in the way. Says whether the turn can go on."""
    waits = 0
    for hold in (*fighter.all(Restrained), *(each for each in plan.expected if isinstance(each, Restrained))):
        if hold.pow and plan.actions and rate(fight, fighter, POW, "escape").total >= hold.pow:
            plan.add(BreakOut(fighter.name))
        elif hold.level >= FROM_TIER["helpless"]:
            return False
        elif hold.level >= FROM_TIER["hands bound"] or fighter.at:
            waits = max(waits, int(hold.until.left) - len(plan.post) if hold.until else hold.actions)
    for _ in range(min(waits, plan.actions)):
        plan.add(Wait(fighter.name))
    return True


def _ready(fight: Bout, fighter: Ninja, plan: Plan) -> None:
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


def _attack(fight: Bout, fighter: Ninja, target: Ninja, plan: Plan) -> None:
    gap = distance(fighter.at, target.at) if fighter.at and target.at else 0
    best = max(_volleys(fight, fighter, target, plan, gap), key=lambda volley: volley.merit, default=None)
    if best is None:
        return
    name, carry = fighter.name, best.carry
    if carry is not None and best.moves:
        plan.post += [Move(name, (), None, Heading(by=target.name, stop=carry))] * best.moves
    elif carry is not None and best.technique.range and 0 < gap < carry / 2:
        plan.post.append(Move(name, (), None, Heading(by=target.name, away=True, stop=carry)))
    plan.post += [Attack(name, (target.name,), best.technique)] * best.count_thrown


def _volleys(fight: Bout, fighter: Ninja, target: Ninja, plan: Plan, gap: Amount) -> Iterator[Volley]:
    held = fighter.get(Restrained)  # The plan has it over by now, or it bars no attack.
    for technique in (strike, *fighter.sheet.techniques):
        if not _is_weapon(technique) or _endangers_allies(fight, fighter, target, technique):
            continue
        cost = Attack(fighter.name, (), technique).chakra(fight, fighter)
        if cost > plan.chakra or (not held and hooks.cannot_use(fight, fighter, technique, "attack")):
            continue
        carry = hooks.range_of(fight, fighter, technique) if gap else None
        moves = 0
        if carry is not None and gap > carry:
            metres = stride(fight, fighter).total
            moves = math.ceil((gap - carry) / metres) if metres else plan.actions + 1
        actions = plan.actions - max(0, moves - 1)
        most = min(
            actions // technique.actions if technique.actions else _MOST_ATTACKS,
            int(plan.chakra // cost) if cost else _MOST_ATTACKS,
            _MOST_ATTACKS,
        )
        if most <= 0 or actions < 0:
            yield Volley((-1, -moves), technique, 0, min(moves, plan.actions + 1), carry)
            continue
        power, agility = (number.whole for number in rate_attack(fight, fighter, technique))
        for count, harm in _harms(fight, fighter, target, technique, power, agility, most):
            # Where nothing hurts, the strongest attack at least makes the target pay to answer.
            merit = (harm, -cost * count if harm else power + agility, -count, -moves)
            yield Volley(merit, technique, count, moves, carry)


def _is_weapon(technique: Technique) -> bool:
    return technique.kind != "buff" and not (technique.barrier or technique.move or technique.manual)


def _endangers_allies(fight: Bout, fighter: Ninja, target: Ninja, technique: Technique) -> bool:
    if not (technique.area and target.at):
        return False
    seen = (a for a in fight.allies(fighter) if a is not fighter and not hooks.cannot_be_seen(fight, a))
    return any(ally.at and distance(ally.at, target.at) <= technique.area for ally in seen)


def _harms(
    fight: Bout, fighter: Ninja, target: Ninja, technique: Technique, power: int, agility: int, most: int
) -> Iterator[tuple[int, int]]:
    """Each number of attacks worth weighing, and the harm that it would do against plain answers."""
    guard, speed = rate(fight, target, POW, "block").whole, rate(fight, target, AGL, "dodge").whole
    if hooks.cannot_move(fight, target):
        speed = -1
    answers = max(0, allowance(fight, target) - len(target.all(Incoming)))

    def weight(leftover: Amount, count: int) -> int:
        harms = harm_from(fight, target, technique, leftover) if count else ()
        # Restraints don't add up, and one is worth a little less than its injury.
        return sum(WEIGHTS[h.level] * count if isinstance(h, Injury) else h.level - 1 for h in harms)

    for count in range(min(most, FREE_ATTACKS), most + 1):
        share = 100 - penalty(fight, fighter, count)
        force, answered = power * share // 100, min(count, answers)
        dodged = speed >= agility * share // 100
        yield count, (0 if dodged else weight(force - guard, answered)) + weight(force, count - answered)
