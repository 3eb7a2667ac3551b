"""A round of the attacks whose figures give the most damage for each AP. It needs no trial."""

from __future__ import annotations

from collections.abc import Sequence

from kumite import Action, Amount, why_not_yet, why_unmet
from kumite.hooks import forbid_action
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.reading.lines import basic_strike
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state, uses_so_far

MOST_ACTIONS = 20


def plain_attacks(
    fight: Fight, fighter: Fighter, targets: Sequence[str], cp: Amount, ap: Amount | None = None
) -> list[Action]:
    """Attacks on the first of the targets, within this much CP, and by default all of the round's AP."""
    sheet, plan = fighter.sheet, list[Action]()
    ap = coming_ap(fight, fighter) if ap is None else ap
    for technique in (*sheet.attacks, basic_strike(sheet.rank)):
        action = action_for(fight, fighter.name, technique, tuple(targets[: technique.most_targets]))
        if sheet.weapons and not (technique.is_jutsu or fighter.owner):
            action.weapon = next((each for each in sheet.weapons if each.equipped), sheet.weapons[0]).name
        cost, chakra = action.ap_and_timing(fight, fighter)[0], action.chakra(fight, fighter)
        once = action.limits or technique.limit
        times = min(how_many(ap, cost), how_many(cp, chakra), 1 if once else MOST_ACTIONS)
        if times and _is_legal(fight, fighter, action):
            plan += [action] * times
            ap, cp = ap - cost * times, cp - chakra * times
    return plan


def chakra_of(fight: Fight, fighter: Fighter) -> Amount:
    """A clone or creation with no CP of its own may spend a tenth of its maker's in a round."""
    pool, maker = fighter.pools["cp"], fighter.owner and round_state(fighter).maker
    return fight.fighters[maker].pools["cp"].now // 10 if maker and not pool.max else pool.now


def how_many(have: Amount, cost: Amount) -> int:
    return max(0, int(have // cost)) if cost else MOST_ACTIONS


def _is_legal(fight: Fight, fighter: Fighter, action: UseTechnique) -> bool:
    technique = action.technique
    if (technique.limit and why_not_yet(fight, fighter, action)) or (
        technique.condition and why_unmet(fight, fighter, action, own_only=True)
    ):
        return False
    if any(limit.per == "battle" and uses_so_far(fight, fighter, limit) for limit in action.limits):
        return False
    if fighter.hooked["forbid_action"] and forbid_action(fight, fighter, action):
        return False
    return not (action.why_illegal(fight, fighter) or hooks.why_illegal(fight, fighter, action))
