"""What a fighter does when nobody posts: heal when badly hurt, then the most damage for each AP.

It goes for the last attacker, or else the first enemy by name, and never burns chakra.
"""

from __future__ import annotations

from kumite import Action, Amount, hook, why_not_yet, why_unmet
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.reading.lines import basic_strike
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state

HEALS_BELOW = 35  # Percent of maximum HP.
MOST_ACTIONS = 20


@hook
def choose_post(fight: Fight, fighter: Fighter) -> list[Action]:
    post = _plan(fight, fighter)
    for minion in fight.minions(fighter) if fighter.sheet.has_allies else ():
        post += _plan(fight, minion)
    return post


def _plan(fight: Fight, fighter: Fighter) -> list[Action]:
    enemies, sheet, hp = fight.enemies(fighter), fighter.sheet, fighter.pools["hp"]
    if not enemies:
        return []
    last = fight.fighters.get(round_state(fighter).last_attacker or "")
    target = last if last and not last.out and last.team != fighter.team else enemies[0]
    ap, cp = coming_ap(fight, fighter), fighter.pools["cp"].now
    hurt = hp.now * 100 < hp.max * HEALS_BELOW
    weapon = next((each for each in sheet.weapons if each.equipped), next(iter(sheet.weapons), None))
    plan: list[Action] = []
    for technique in (*(sheet.remedies if hurt else ()), *sheet.attacks, basic_strike(sheet.rank)):
        others = [each.name for each in enemies[: technique.most_targets] if each is not target]
        targets = (target.name, *others)[: technique.most_targets] if technique.harmful else ()
        action = action_for(fight, fighter.name, technique, targets)
        if weapon and not technique.is_jutsu:
            action.weapon = weapon.name
        cost, chakra = action.ap_and_timing(fight, fighter)[0], action.chakra(fight, fighter)
        times = min(
            _fits(ap, cost),
            _fits(cp, chakra),
            1 if action.limits or technique.limit or technique.heals else MOST_ACTIONS,
        )
        if times and _is_legal(fight, fighter, action):
            plan += [action] * times
            ap, cp = ap - cost * times, cp - chakra * times
    return plan


def _fits(have: Amount, cost: Amount) -> int:
    return int(have // cost) if cost else MOST_ACTIONS


def _is_legal(fight: Fight, fighter: Fighter, action: UseTechnique) -> bool:
    if (action.technique.limit and why_not_yet(fight, fighter, action)) or (
        action.technique.condition and why_unmet(fight, fighter, action)
    ):
        return False
    return not (action.why_illegal(fight, fighter) or hooks.why_illegal(fight, fighter, action))
