"""How tactics attack: the technique and the count that hurt most, thrown from as far as it carries."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kumite import Action, Amount
from kumite.hooks import forbid_action
from kumite_pow_agl import Attack, Fight, Fighter, Incoming, Move, Plan, Technique, TurnAction, hooks
from kumite_pow_agl.engine.actions import allowance, cost_of
from kumite_pow_agl.engine.attacks import strike, throw
from kumite_pow_agl.engine.harm import harm_from
from kumite_pow_agl.engine.places import distance
from kumite_pow_agl.engine.stats import AGL, POW, attack_stats, rate, spam_penalty
from kumite_pow_agl.tactics.footwork import approach, back_off
from kumite_pow_agl.tactics.intents import HABIT, Intent

_LEAST_ATTACKS = 3  # Up to here, spam takes nothing.
_MOST_ATTACKS = 6  # Past this, spam leaves too little to be worth the chakra.


class Volley(NamedTuple):
    """One way to spend the rest of the turn. The greatest `merit` is chosen."""

    merit: tuple[Amount, ...]
    technique: Technique
    count_thrown: int
    moves: Sequence[Move]
    reach: Amount | None


class _Defence:
    """What a volley at the target is up against, worked out once for all the techniques that are weighed."""

    def __init__(self, fight: Fight, target: Fighter) -> None:
        self.guard, self.speed = _plain_answers(fight, target)
        self.answers = allowance(fight, target) - len(target.all(Incoming))
        self.spam: dict[int, Amount] = {}  # By the number of attacks.


def plan_attacks(
    fight: Fight, fighter: Fighter, target: Fighter, plan: Plan, intent: Intent, aimed: Sequence[Action] = ()
) -> None:
    """Add the moves, the actions that are `aimed` and paid for already, and the volley."""
    if stride := intent.stride:
        plan.chakra -= cost_of(fight, fighter, stride)
    best = _best_volley(fight, fighter, target, plan, intent, aimed)
    if best is None:
        plan.post += aimed
        return
    name, reach, gap = fighter.name, best.reach, distance(fighter.at, target.at)
    moves = [*best.moves]
    kites = reach and best.technique.range and 0 < gap < reach / 2 and not (intent.retreats or aimed)
    if kites and not hooks.cannot_move(fight, fighter):
        moves = [back_off(fight, fighter, target, reach)]
    volley: list[Action] = [Attack(name, (target.name,), best.technique)] * best.count_thrown
    followed_up = best.merit[0] or len(fight.allies(fighter)) > 1
    may_restrain = len(volley) > 1 and followed_up and intent.prepares and not aimed
    far = reach if moves and reach else gap
    if may_restrain and (restrain := _first_restrain(fight, fighter, target, plan, best, far)):
        volley[0] = restrain
    plan.post += [*moves, *aimed, *volley]
    if best.technique.limit and best.count_thrown and not moves:  # One use leaves actions for other attacks.
        plan.actions -= best.technique.actions
        plan.chakra -= cost_of(fight, fighter, best.technique)
        if not gap:
            plan_attacks(fight, fighter, target, plan, HABIT)
    if intent.retreats and volley and gap and not moves:
        plan.post.append(back_off(fight, fighter, target, None))


def _best_volley(
    fight: Fight, fighter: Fighter, target: Fighter, plan: Plan, intent: Intent, aimed: Sequence[Action]
) -> Volley | None:
    """Of the technique intended, or of any other if that can't be thrown."""
    led = [each.technique for each in aimed if isinstance(each, TurnAction) and each.technique]
    defence = _Defence(fight, target)
    for techniques in ([intent.main] if intent.main else [], _damaging(fighter)):
        usable = (each for each in _usable(fight, fighter, target, techniques) if not _waits_on(each, led))
        volleys = (
            v for each in usable for v in _volleys(fight, fighter, target, plan, intent, each, led, defence)
        )
        if best := max(volleys, key=lambda volley: volley.merit, default=None):
            return best
    return None


def _waits_on(technique: Technique, led: Sequence[Technique]) -> bool:
    limit = technique.limit
    return bool(limit and any(each.limit and each.limit.key == limit.key for each in led))


def _first_restrain(
    fight: Fight, fighter: Fighter, target: Fighter, plan: Plan, volley: Volley, gap: Amount
) -> Attack | None:
    """A restrain to put in place of the volley's first attack, if one would take hold."""
    if _is_restrained(target) or any(each.technique.restrain for each in target.all(Incoming)):
        return None
    each = Attack(fighter.name, (), volley.technique).chakra(fight, fighter)
    spare = plan.chakra - each * (volley.count_thrown - 1)
    for technique in _usable(fight, fighter, target, filter(_only_restrains, fighter.sheet.techniques)):
        if technique.actions <= volley.technique.actions:
            if technique.limit and plan.rules_out(technique):
                continue
            reach = hooks.range_of(fight, fighter, technique)
            near = reach is None or reach >= gap
            power, agility = (number.whole for number in attack_stats(fight, fighter, technique))
            guard, speed = _plain_answers(fight, target)
            if near and power > guard and agility > speed and cost_of(fight, fighter, technique) <= spare:
                return Attack(fighter.name, (target.name,), technique)
    return None


def _volleys(
    fight: Fight,
    fighter: Fighter,
    target: Fighter,
    plan: Plan,
    intent: Intent,
    technique: Technique,
    led: Sequence[Technique],
    defence: _Defence,
) -> Iterator[Volley]:
    attack, chakra = Attack(fighter.name, (), technique), plan.chakra
    cost = attack.chakra(fight, fighter)
    if fighter.hooked["waivers"] and attack.is_waived(fight, fighter, "chakra"):
        chakra += cost
    if cost > chakra or (technique.limit and plan.rules_out(technique)):
        return
    moves: list[Move] = []
    reach, arrives = None, True
    if fighter.at and target.at:
        ranges = (hooks.range_of(fight, fighter, each) for each in (technique, *led))
        reach = min((each for each in ranges if each is not None), default=None)
    if reach is not None:
        moves, arrives = approach(fight, fighter, target, reach, plan.actions + 1, intent.stride)
    actions = plan.actions - max(0, len(moves) - 1)
    most = min(
        actions // technique.actions if technique.actions else _MOST_ATTACKS,
        int(chakra // cost) if cost else _MOST_ATTACKS,
        1 if technique.limit else _MOST_ATTACKS,
        _MOST_ATTACKS if intent.thrown is None else intent.thrown,
    )
    if most <= 0 or not arrives:
        yield Volley((-1, -len(moves), reach or 0), technique, 0, moves, reach)
        return
    counts = range(most if intent.thrown else min(most, max(1, _LEAST_ATTACKS - len(led))), most + 1)
    for count, harm, tied in _outcomes(fight, fighter, target, technique, counts, len(led), defence):
        # Where nothing hurts, tying up the target's actions still leaves them open to others.
        merit = (harm, -cost, -count, -len(moves)) if harm else (0, -len(moves), -cost, tied, -count)
        yield Volley(merit, technique, count, moves, reach)


def _damaging(fighter: Fighter) -> Iterator[Technique]:
    yield from (strike, throw) if fighter.at and fighter.sheet.abilities else (strike,)
    for each in fighter.sheet.techniques:
        other_use = each.kind in ("buff", "genjutsu") or each.barrier or each.move or each.is_utility
        if not (other_use or _only_restrains(each)):
            yield each


def _usable(
    fight: Fight, fighter: Fighter, target: Fighter, techniques: Iterable[Technique]
) -> Iterator[Technique]:
    held = _is_restrained(fighter)  # The plan has it over by now, or it bars no attack.
    for each in techniques:
        if each.manual or (each.limit and each.limit.why_not(fight, fighter)):
            continue
        barred = not held and hooks.cannot_use(fight, fighter, each, "attack")
        if not barred and fighter.hooked["forbid_action"]:
            barred = forbid_action(fight, fighter, Attack(fighter.name, (target.name,), each))
        if not (barred or _endangers_allies(fight, fighter, target, each)):
            yield each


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
    fight: Fight,
    fighter: Fighter,
    target: Fighter,
    technique: Technique,
    counts: range,
    led: int,
    defence: _Defence,
) -> Iterator[tuple[int, int, int]]:
    """For each number of attacks: the injury it would cause, and the actions needed to answer it."""
    power, agility = (number.whole for number in attack_stats(fight, fighter, technique))
    guard, speed, answers = defence.guard, defence.speed, max(0, defence.answers - led)

    def weight(leftover: Amount, count: int) -> int:
        harms = harm_from(fight, target, technique, leftover) if count else ()
        return sum(harm.severity * count for harm in harms)

    for count in counts:
        if count + led not in defence.spam:
            defence.spam[count + led] = spam_penalty(fight, fighter, count + led)
        share = 100 - defence.spam[count + led]
        force, pace = max(1, int(power * share // 100)), max(1, int(agility * share // 100))
        at_once = max(guard // force, speed // pace)
        answered = min(count, answers * (at_once or 1))
        harm = (0 if at_once else weight(force - guard, answered)) + weight(force, count - answered)
        yield count, harm, math.ceil(count / (at_once or 1))
