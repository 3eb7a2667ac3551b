"""Tactics for techniques: attack with the strongest, heal the badly hurt, and keep boosts up."""

from collections.abc import Iterator

from kumite import Boost, hook
from kumite_d20_rp import Cast, Fight, Fighter, Suggestion, Technique
from kumite_d20_rp.engine.casting import afflicts, always_attacks, seal_speed, status_for


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
    for technique in fighter.sheet.techniques:
        if technique.manual or (technique.limit and technique.limit.why_not(fight, fighter, (foe.name,))):
            continue
        if always_attacks(technique) or (afflicts(technique) and not technique.passive):
            yield _attack(fight, fighter, foe, technique)
        elif any(
            effect.key == "heal" and effect.written().get("pool", "hp") == "hp"
            for effect in technique.effects
        ):
            yield from _heal(fight, fighter, technique)
        elif any(each.key == "modifier" for each in technique.effects) and not _in_force(fighter, technique):
            yield Suggestion(3, Cast(fighter.name, (fighter.name,), technique=technique))


def _in_force(fighter: Fighter, technique: Technique) -> bool:
    boosted = any(boost.label == technique.name for boost in fighter.all(Boost))
    return boosted or status_for(fighter, "passive", technique.name) is not None


def _attack(fight: Fight, fighter: Fighter, foe: Fighter, technique: Technique) -> Suggestion:
    others = (enemy.name for enemy in fight.enemies(fighter) if enemy is not foe)
    cast = Cast(fighter.name, (foe.name, *others)[: technique.targets], technique=technique)
    profile = cast.profile(fight, fighter)
    worth = profile.worth if profile else 0
    if not any(status.source == fighter.name for status in foe.statuses):
        worth += 6 * bool(technique.effects) if technique.harmless or not worth else len(technique.effects)
    if (
        technique.kind == "genjutsu"
        and technique.traps
        and all(each.name != "trapped" for each in foe.statuses)
    ):
        worth += 9
    if status_for(fighter, "forming seals", technique.name):
        return Suggestion(100, cast)
    turns = max(1, -(-technique.seals // (seal_speed(fight, fighter, technique).whole * 3 // 2)))
    return Suggestion(worth * len(cast.targets) / turns, cast)


def _heal(fight: Fight, fighter: Fighter, technique: Technique) -> Iterator[Suggestion]:
    reaches_others = any(effect.lands_on == "target" for effect in technique.effects)
    for ally in fight.allies(fighter) if reaches_others else (fighter,):
        hp = ally.pools["hp"]
        if hp.now * 3 <= hp.max and not ally.owner:
            yield Suggestion(11, Cast(fighter.name, (ally.name,), technique=technique))
