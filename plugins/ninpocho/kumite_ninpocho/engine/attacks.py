"""The stages of an attack on one target: auto-effects, barrier, roll and damage, effects, reactions.

It is d20 + accuracy against d20 + dodge, and a margin with a half counts toward zero. A critical doubles what
lands, but doesn't turn a miss into a hit. Each hit of a technique is rolled, and its effects are tried once
if any hit was full.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from kumite import AttackResult, Event, Modifier, ModifierTo, Number, die_to_reroll, set_off
from kumite.hooks import attack_resolved
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import react
from kumite_ninpocho.engine.damage import deal
from kumite_ninpocho.engine.landings import deal_with_effects, land_effects
from kumite_ninpocho.engine.numbers import d20, has_modifiers, work
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.secondaries import OPPOSED, rating
from kumite_ninpocho.quantities import CRITICAL_RANGE, DODGE, DODGE_CAP, HIT_GRADE, HIT_GRADE_TAKEN

Outcome = Literal["hit", "dodged", "stopped"]

SHARES = {-2: 0, -1: 25, 0: 50, 1: 75, 2: 100}  # The percent that lands, by margin.
FULL_HIT = "I land a full hit"  # Once for each target, however many hits were full.
REROLLS = ("attack", "defence")

_RESULTS = {0: "a miss", 100: "a full hit"}
_DODGE_CAP = DODGE_CAP.key
_GRADE_TAKEN = HIT_GRADE_TAKEN.key


def resolve(cast: Cast, target: Fighter, place: int) -> None:
    """Take the technique through every stage against its target in this place."""
    fight, technique = cast.fight, cast.technique
    attack = Attack(cast, cast.user, target, cast.modifiers, technique.hits, _is_contested(cast, target))
    cast.attacks.append(attack)
    if cast.against:
        attack.modifiers += tuple(modifier for name, modifier in cast.against if name == target.name)
    if technique.hits_a_target:
        each, odd = divmod(technique.hits, len(cast.targets))
        attack.hits = min(technique.hits_a_target, each + (place < odd))
    instant = cast.instant if cast.offensive else None
    if attack.contested:
        fight.tally["attacks"] += 1
        try_to_avoid(attack)
        if not attack.stopped:
            strike(attack)
    else:
        accept(attack)
    if instant:
        if not attack.stopped or technique.manual:
            instant.deferred.append((conclude, attack))
        if attack.contested and target.hooked["attack_ends"]:
            instant.attacks.append(attack)
        return
    conclude(attack)
    if attack.contested and not target.gone:
        for reaction in hooks.attack_ends(fight, target, attack):
            react(fight, reaction)


def conclude(attack: Attack) -> None:
    hooked = attack.target.hooked
    if (hooked["status_inflicted"] or hooked["forbid_status"]) and (origin := attack.cast.fight.origin):
        origin.landing = attack
    cast = attack.cast
    if not (attack.stopped or attack.target.gone):
        take_effect(attack)
    if cast.technique.manual and attack.best_share:
        cast.fight.settle(cast.user, cast.technique.name, attack.target)


def _is_contested(cast: Cast, target: Fighter) -> bool:
    """Aid is accepted, unless it comes from someone who has attacked the target this round."""
    user, record = cast.user, round_state(target)
    if cast.unopposed or (target is user and not cast.technique.harmful):
        return False
    if cast.technique.harmful or (target.team != user.team and not cast.technique.heals):
        if target is not user:
            record.last_attacker = user.name
            if user.name not in record.attackers:
                record.attackers.append(user.name)
        return True
    return user.name in record.attackers or "aid" in record.declined


def try_to_avoid(attack: Attack) -> None:
    """Let its options, auto-dodges and barriers stop the attack before it is rolled."""
    fight, target = attack.cast.fight, attack.target
    for option in attack.cast.action.options:
        option.attack_begins(attack)
    if not attack.stopped and (reason := hooks.avoid_attack(fight, target, attack)):
        attack.stopped = True
        report(attack, reason)
        _announce(attack, "dodged")
    if not attack.stopped:
        hooks.intercept_attack(fight, target, attack)
        if attack.stopped:
            _announce(attack, "stopped")


def strike(attack: Attack) -> None:
    cast, target = attack.cast, attack.target
    second_chance: tuple[ModifierTo, ...] = ()
    for option in cast.action.options:
        second_chance += option.rerolls_with
    while attack.hits and not target.gone:
        attack.hits -= 1
        share = _roll_and_reroll(attack) if cast.fight.hooked["attack_resolved"] else roll(attack)
        if second_chance and not share:
            usual, attack.modifiers = attack.modifiers, attack.modifiers + second_chance
            share, attack.modifiers, second_chance = roll(attack), usual, ()
        if share:
            critical = attack.may_crit and is_critical(attack)
            if share > attack.best_share:
                attack.best_share = share
            if share == 100:
                attack.natural_20 |= attack.face == 20 and critical
                attack.critical |= critical
            if share == 100 and cast.technique.per_hit:
                deal_with_effects(attack, critical)
            else:
                deal(attack, share, critical)
        attack.past_barrier = 100
        if cast.fight.hooked["attack_resolved"]:
            _announce(attack, "hit" if share else "dodged")
    attack.stopped = attack.best_share < 100 or target.gone


def _roll_and_reroll(attack: Attack) -> int:
    dodged, share = attack.dodged, roll(attack)
    again = die_to_reroll(attack.cast.fight, _result(attack, "hit" if share else "dodged", share))
    if not again:
        return share
    attack.dodged = dodged
    return roll(attack, again)


def _result(attack: Attack, outcome: Outcome, share: int) -> AttackResult:
    cast, natural, shielded = attack.cast, attack.face or None, outcome == "stopped"
    last = attack.stopped or not attack.hits or not attack.contested
    critical = outcome == "hit" and _counts_as_critical(attack, share)
    how = natural, cast.action, critical, last, shielded, attack.margin
    return AttackResult(attack.user, attack.target, outcome, cast.technique, *how)


def _announce(attack: Attack, outcome: Outcome) -> None:
    attack_resolved(attack.cast.fight, _result(attack, outcome, attack.best_share))


def roll(attack: Attack, again: str = "") -> int:
    """Roll one hit for the record, and give the percent of it that lands. `again` keeps the other die."""
    cast, user, target = attack.cast, attack.user, attack.target
    fight, tags, modifiers = cast.fight, cast.technique.tags, attack.modifiers
    offence, with_, defence, against = OPPOSED[cast.technique.rolls]
    die = _kept(attack.face) if again == "defence" else d20(fight, user, "attack", target)
    attack.face = int(die.value)
    accuracy = work(fight, user, offence, (die, *rating(fight, user, with_)), modifiers, tags, attack)
    unopposed = (
        attack.no_defence
        or (target.out and "the target is down")
        or hooks.cannot_defend(fight, target, attack)
    )
    if unopposed:
        attack.margin = None
        _report_roll(attack, 100, (Number(offence, user.name, [die]),), f", as {unopposed}")
        return 100
    theirs = (
        _kept(attack.defence_face)
        if again == "attack" and attack.margin is not None
        else d20(fight, target, "defence", user)
    )
    attack.defence_face = int(theirs.value)
    start = (theirs, *rating(fight, target, against))
    dodge = work(fight, target, defence, start, modifiers, tags, attack)
    if target.hooked[_DODGE_CAP] and defence is DODGE:
        for moved in fight.number(target, DODGE_CAP, about=attack).modifiers:
            dodge.move_cap("add", moved.value, moved.label)
            dodge.modifiers[-1].seen_by = moved.seen_by
    margin = attack.margin = int(accuracy.total - dodge.total)
    share = 100 if margin > 2 else SHARES.get(margin, 0)
    working: tuple[Number, ...] = (accuracy, dodge)
    if 0 < share < 100 and (
        has_modifiers(fight, user, HIT_GRADE, modifiers)
        or target.hooked[_GRADE_TAKEN]
        or (cast.action.options and cast.is_feint)
    ):
        steps = attack.number(HIT_GRADE)
        fight.consult(target, HIT_GRADE_TAKEN, steps)
        share = SHARES[max(-2, min(2, margin + steps.whole + cast.is_feint))]
        working += (steps,) if steps.modifiers else ()
    if target.hooked["grade_hit"] and (graded := hooks.grade_hit(fight, target, attack, share)) is not None:
        share = graded
    attack.dodged |= not share
    _report_roll(attack, share, working)
    return share


def _kept(face: int) -> Modifier:
    return Modifier(face, "d20", "die", (face,))


def is_critical(attack: Attack) -> bool:
    if attack.face == 20:
        return True
    if not has_modifiers(attack.cast.fight, attack.user, CRITICAL_RANGE, attack.modifiers):
        return False
    return attack.face >= 20 - attack.number(CRITICAL_RANGE).total


def _report_roll(attack: Attack, share: int, working: Sequence[Number], reason: str = "") -> None:
    if not attack.cast.fight.narrated:
        return
    words = _RESULTS.get(share) or f"a {share}% hit"
    critical = bool(share and _counts_as_critical(attack, share))
    report(attack, f"{words}, and critical{reason}" if critical else words + reason, working, share, critical)


def _counts_as_critical(attack: Attack, share: int) -> bool:
    return bool(share and attack.may_crit and attack.cast.damage_parts and is_critical(attack))


def report(
    attack: Attack,
    result: str,
    working: Sequence[Number] = (),
    share: int | None = None,
    critical: bool = False,
) -> None:
    """Tell how a hit went: on the action's own line, if it is the only one and nothing came between."""
    cast = attack.cast
    event = cast.event
    if (
        event
        and event.target
        and cast.technique.hits == 1
        and "result" not in event.facts
        and (event is cast.fight.events[-1] or _only_secrets_since(cast.fight, event))
    ):
        event.template = f"{event.template[:-1]}: {{result}}."
        event.facts, event.working = {**event.facts, "result": result}, working
    else:
        template, seen_by = "Against {target}: {result}.", event.seen_by if event else None
        grade = {} if share is None else {"share": share, "critical": int(critical)}
        cast.fight.tell(
            "roll", template, attack.user, attack.target, working, seen_by, None, result=result, **grade
        )


def _only_secrets_since(fight: Fight, event: Event) -> bool:
    """A secret that came between must not show in the layout of the public record."""
    for later in reversed(fight.events):
        if later is event or later.seen_by is None or later.cover is not None:
            return later is event
    return False


def accept(attack: Attack) -> None:
    """Aid needs no roll, but medicine rolls a d20 for a critical."""
    cast = attack.cast
    attack.best_share = 100
    if cast.technique.kind == "medical":
        die: Modifier = d20(cast.fight, attack.user, "attack", attack.target)
        attack.face = int(die.value)
        if is_critical(attack):
            attack.critical, attack.natural_20 = True, attack.face == 20
            offence = OPPOSED[cast.technique.rolls][0]
            report(attack, "a critical", (Number(offence, attack.user.name, [die]),))
    for _ in range(attack.hits if cast.damage_parts else 0):
        deal(attack, 100, critical=False)
        _announce(attack, "hit")
    attack.stopped = attack.target.gone


def take_effect(attack: Attack) -> None:
    cast = attack.cast
    fight, technique = cast.fight, cast.technique
    if attack.contested:
        hooks.hits_in_full(fight, attack.user, attack)
        if attack.stopped:
            return
    for option in cast.action.options:
        option.hits_in_full(attack)
    if technique.delivery:
        hooks.technique_lands(fight, attack.user, attack)
    if attack.tally:
        attack.tally.land(attack.parent or cast.parent)
        land_effects(attack, [effect for effect in technique.landing if not effect.per_hit])
    elif technique.landing:
        land_effects(attack, technique.landing)
    if attack.contested and fight.hooked["attack_resolved"] and not attack.target.gone:
        set_off(fight, attack.user, FULL_HIT, target=attack.target, about=attack)
