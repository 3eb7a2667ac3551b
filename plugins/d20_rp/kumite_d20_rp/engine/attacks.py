"""An attack in order: the attack roll, the defence roll, who is hit, the damage, then a hit's effects.

One attack roll and one damage roll serve all of its targets. A target who can't defend is hit.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Literal

from kumite import (
    Action,
    Amount,
    AttackResult,
    DamageEffect,
    Modifier,
    Number,
    Use,
    die_to_reroll,
    listed,
    one_hit,
)
from kumite.hooks import attack_resolved
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter, RollBonus
from kumite_d20_rp.engine.checks import DEX, INT, STR, WIS, beats, d20, roll_bonus, stat_value
from kumite_d20_rp.engine.records import (
    ATTACK,
    BLOCK,
    DAMAGE,
    DAMAGE_TAKEN,
    DEFENCE,
    DODGE,
    RESIST,
    Attack,
    AttackProfile,
    Defence,
    HitUse,
    TaggedDamage,
)

REROLLS = ("attack", "defence")

# A roll that no rule changes is just its die and its bonus, until the record needs its working.
_Roll = Number | tuple[Modifier, RollBonus]

# Every simulated attack comes this way, so a hook that nobody answers is not even called.
_ATTACK, _DEFENCE, _DAMAGE_TAKEN = ATTACK.key, DEFENCE.key, DAMAGE_TAKEN.key
_DEFENCE_NUMBERS = (DEFENCE, DODGE, BLOCK, RESIST, STR, DEX, INT, WIS)
_defence_rules = itemgetter("choose_defence", "cannot_defend", *(number.key for number in _DEFENCE_NUMBERS))


def strike(
    fight: Fight, attacker: Fighter, target: Fighter, profile: AttackProfile, action: Action | None = None
) -> None:
    """Resolve an attack on one target, and tell it as the action."""
    attack = Attack(attacker, target, profile, action)
    _resolve(fight, attack, _roll_attack(fight, attack), profile.opening)


def strike_all(
    fight: Fight,
    attacker: Fighter,
    targets: Sequence[Fighter],
    profile: AttackProfile,
    action: Action | None = None,
) -> None:
    if len(targets) == 1:
        strike(fight, attacker, targets[0], profile, action)
        return
    aimed = Attack(attacker, targets[0], profile, action, rolled=[])
    roll = _attack_working(aimed, _roll_attack(fight, aimed))
    template = profile.opening.replace("{target}", "{targets}") + "."
    names = listed(target.name for target in targets)
    fight.tell("action", template, attacker, None, (roll,), how=profile.how or profile.name, targets=names)
    for target in targets:
        if not target.out:
            _resolve(fight, replace(aimed, target=target), roll)


def harm(
    fight: Fight,
    by: Fighter,
    target: Fighter,
    cause: str,
    modifiers: Sequence[Modifier],
    tags: frozenset[str] = frozenset(),
) -> None:
    """Deal damage that needs no attack roll, and so takes none of its dealer's bonuses."""
    number = Number(DAMAGE, by.name, modifiers, None, tags)
    fight.consult(target, DAMAGE_TAKEN, number)
    fight.damage(target, TaggedDamage(number, by.name, cause, tags=tags, label=cause))


def _roll_attack(fight: Fight, attack: Attack) -> _Roll:
    attacker = attack.attacker
    if attacker.hooked["attack_begins"]:
        hooks.attack_begins(fight, attacker, attack)
    profile, die = attack.profile, d20(fight, attacker, "attack", attack.target)
    bonus = roll_bonus(fight, attacker, profile.stats, profile.tags)
    if profile.modifiers or attacker.hooked[_ATTACK] or fight.review:
        modifiers = (die, *bonus.modifiers, *profile.modifiers)
        roll = fight.number(attacker, ATTACK, modifiers, attack, profile.tags)
        attack._roll = die.value, roll.total
        return roll
    attack._roll = die.value, die.value + bonus.total
    return die, bonus


def _attack_working(attack: Attack, roll: _Roll) -> Number:
    if isinstance(roll, Number):
        return roll
    return Number(ATTACK, attack.attacker.name, (roll[0], *roll[1].modifiers), attack, attack.profile.tags)


def _resolve(fight: Fight, attack: Attack, roll: _Roll, opening: str = "") -> None:
    """With no opening, it is one target's part of an area attack, whose roll has been told."""
    attacker, target, profile = attack.attacker, attack.target, attack.profile
    if target.owner:
        target = attack.target = hooks.redirect_attack(fight, target, attack)
    fight.tally["attacks"] += 1
    if defence := _defend(fight, attack):
        lead = attack.margin
        attack.hit = lead > 0 if lead else beats(fight, 0, 0)  # Only a tie needs the options.
    else:
        attack.hit = True
    hooks.attack_rolled(fight, attacker, attack)
    if fight.narrated or fight.hooked["attack_resolved"]:
        _conclude(fight, attack, roll, defence, opening, profile.how or profile.name)
    way = attack.way
    if way and way.chakra:
        fight.tell("pool", "{actor} pays {cost} chakra for {name}.", target, cost=way.chakra, name=way.name)
        fight.change(hooks.provider(fight, target), "chakra", -way.chakra, label=way.name)
    if way and way.follow_up:
        way.follow_up(fight, attack)
    if attack.hit:
        if target.hooked["redirect_hit"]:
            target = attack.target = hooks.redirect_hit(fight, target, attack) or target
        if target.hooked["hit_lands"]:
            hooks.hit_lands(fight, target, attack)
        if profile.per_hit and not target.out:
            with one_hit(HitUse(fight, attacker, target, profile.name, attack=attack), profile.per_hit):
                if attack.profile.dice:
                    _deal_damage(fight, attack)
        elif attack.profile.dice and not target.out:
            _deal_damage(fight, attack)
        for effect in attack.profile.on_hit:
            if not target.out:
                effect(fight, attack)
    if fight.hooked["attack_resolved"]:
        attack_resolved(fight, _result(fight, attack))


def _conclude(
    fight: Fight, attack: Attack, roll: _Roll, defence: _Roll | None, opening: str, how: str
) -> None:
    """Offer the second rolls that rules allow, and tell the outcome."""
    roll = _attack_working(attack, roll)
    working: tuple[Number, ...] = (roll,) if opening else ()
    if isinstance(defence, tuple):
        defence = Number(DEFENCE, attack.target.name, (defence[0], *defence[1].modifiers), attack)
    if defence:
        working += (defence,)
        if fight.hooked["attack_resolved"] and (die := die_to_reroll(fight, _result(fight, attack))):
            working = _reroll(fight, attack, die, roll, defence)
    if attack.hit:
        outcome = "a critical hit" if attack.critical else "a hit" if attack.way else "a hit, with no defence"
    else:
        outcome = attack.way.success if attack.way else "a miss"
    kind, template = "action" if opening else "defence", (opening or "Against {target}") + ": {outcome}."
    fight.tell(kind, template, attack.attacker, attack.target, working, how=how, outcome=outcome)


def _reroll(fight: Fight, attack: Attack, die: str, roll: Number, defence: Number) -> tuple[Number, Number]:
    """Judge it afresh, with a new face for one die. An area attack's other targets keep the old one."""
    attacker, target = attack.attacker, attack.target
    fight.tell("roll", "The {die} die is rolled again.", attacker, target, (roll, defence), die=die)
    if die == "attack":
        roll = _with_die(roll, face := d20(fight, attacker, die, target))
        attack._roll = face.value, roll.total
    else:
        defence = _with_die(defence, d20(fight, target, die, attacker))
    attack.margin = roll.total - defence.total
    attack.hit, attack.critical = beats(fight, roll.total, defence.total), False
    hooks.attack_rolled(fight, attacker, attack)
    return roll, defence


def _with_die(number: Number, die: Modifier) -> Number:
    return Number(number.quantity, number.owner, [die, *number.modifiers[1:]], number.about, number.tags)


def _result(fight: Fight, attack: Attack) -> AttackResult:
    attacker, dodged = attack.attacker, attack.way is not None and attack.way.quantity is DODGE
    entry = next((each for each in attacker.sheet.techniques if each.name == attack.profile.name), None)
    action = fight.action if fight.action and fight.action.actor == attacker.name else None  # Not a trap's.
    outcome: Literal["hit", "dodged", "stopped"] = "hit" if attack.hit else "dodged" if dodged else "stopped"
    how = int(attack.face), action, attack.critical
    return AttackResult(attacker, attack.target, outcome, entry, *how, margin=attack.margin)


def _defend(fight: Fight, attack: Attack) -> _Roll | None:
    """Roll the defence, if there can be one, and set the attack's margin."""
    target = attack.target
    if any(_defence_rules(target.hooked)):
        if defence := _defend_with_hooks(fight, attack):
            attack.margin = attack._roll[1] - defence.total
        return defence
    # No rule has a say, so the sheet alone decides.
    roll_bonuses, best = target.sheet.roll_bonuses, None
    for way in attack.profile.ways:
        rival = roll_bonuses[way.stats]
        if best is None or rival.total > best.total:
            best, attack.way = rival, way
    if best is None:
        return None
    die = d20(fight, target, "defence", attack.attacker)
    attack.margin = attack._roll[1] - die.value - best.total
    return die, best


def _defend_with_hooks(fight: Fight, attack: Attack) -> Number | None:
    target = attack.target
    way = hooks.choose_defence(fight, target, attack) if target.hooked["choose_defence"] else None
    if way is None or hooks.cannot_defend(fight, target, way):
        ways: Sequence[Defence] = attack.profile.ways
        if target.hooked["cannot_defend"]:
            ways = [way for way in ways if not hooks.cannot_defend(fight, target, way)]
        if not ways:
            return None
        way = ways[0] if len(ways) == 1 else max(ways, key=partial(_defence_bonus, fight, attack))
    return _defence(fight, attack, way, d20(fight, target, "defence", attack.attacker))


def _defence_bonus(fight: Fight, attack: Attack, way: Defence) -> Amount:
    answers = attack.target.hooked
    if answers[_DEFENCE] or answers[fight.rules.number_keys[way.quantity.name]] or fight.review:
        return _defence(fight, attack, way).total
    stats = [stat_value(fight, attack.target, stat, attack.profile.tags) for stat in way.stats]
    return max(stats) + attack.target.sheet.half_level.value


def _defence(fight: Fight, attack: Attack, way: Defence, *die: Modifier) -> Number:
    attack.way, target = way, attack.target
    modifiers = (*die, *roll_bonus(fight, target, way.stats, attack.profile.tags).modifiers)
    number = fight.number(target, DEFENCE, modifiers, attack, attack.profile.tags)
    fight.consult(target, way.quantity, number)
    return number


def _deal_damage(fight: Fight, attack: Attack) -> None:
    attacker, target, profile = attack.attacker, attack.target, attack.profile
    rolled = attack.rolled if attack.rolled is not None else []
    if not rolled:
        for dice in profile.dice:
            rolled.append(fight.roll(attacker, dice, "damage", target))
    number = fight.number(attacker, DAMAGE, rolled, attack, profile.tags)
    if attacker.hooked["damage_rolled"]:
        hooks.damage_rolled(fight, attacker, number)
    if target.hooked[_DAMAGE_TAKEN]:
        fight.consult(target, DAMAGE_TAKEN, number)
    damage = TaggedDamage(number, attacker.name, profile.name, tags=profile.tags, label=profile.name)
    fight.damage(target, damage)


def inflict(fight: Fight, name: str, target: Fighter, source: Fighter | None = None) -> None:
    """Give a fighter the status of this name, unless its mechanic is switched off."""
    kind = fight.rules.statuses[name]
    if fight.rules.plays(kind):
        kind(source=source.name if source else None).inflict(fight, target)


class ExtraDamage(DamageEffect):
    """`{damage: 1d6}` deals more damage, which no critical doubles. With `pool: chakra` it drains."""

    key = "damage"

    def hurt(self, use: Use, amount: Modifier) -> None:
        tags = (each.tags for each in use.user.sheet.techniques if each.name == use.name)
        types = frozenset(self.type) or next(tags, frozenset[str]())
        harm(use.fight, use.user, self.bearer(use), use.name, (amount,), types)
