"""How a fight stands, as far as a fighter's player can see: whom to go for, and how long it may last."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from kumite import Action, Amount, Ban, Boost, Stack, known_statuses, why_unmet
from kumite_ninpocho.engine.options import SeemingLoss
from kumite_ninpocho.engine.records import RISES_AT, Fight, Fighter, hidden_from, seen
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.posting.tactics.marks import ends_soon

SUMMON_WORTH_KILLING = 0.4  # With less than this share of its owner's HP, a summon is best dealt with first.


def targets_of(fight: Fight, fighter: Fighter) -> Sequence[Fighter]:
    """The enemy players, weakest first, but any who are hidden last."""
    enemies = fight.enemies(fighter)
    if len(enemies) < 2:
        return enemies
    players = (each for each in enemies if not each.owner)
    return sorted(players, key=lambda each: (hidden_from(fight, each, fighter), each.pools["hp"].now))


def frail_summons(fight: Fight, viewer: Fighter, owner: Fighter) -> list[Fighter]:
    """Those of an enemy's summons that are in sight, and much easier to bring down than their owner."""
    return [
        each
        for each in fight.enemies(viewer)
        if each.owner == owner.name
        and not round_state(each).maker
        and each.pools["hp"].now < SUMMON_WORTH_KILLING * float(owner.pools["hp"].now)
        and seen(fight.look(each).whole, viewer)
    ]


def rounds_left(fight: Fight, side: Sequence[Fighter], expected: float) -> float:
    """How long a side will stand, by what it has lost so far, and what it was expected to lose in a round."""
    left = most = 0.0
    for each in side:
        left, most = left + float(each.pools["hp"].now), most + float(each.pools["hp"].max)
    return left * (fight.round + 1) / max(1, most - left + 2 * expected)


def hp_lost(fighter: Fighter) -> Amount:
    return fighter.pools["hp"].max - fighter.pools["hp"].now


def healable(patient: Fighter) -> float:
    """The HP lost, less what seems to be illusionary."""
    illusion = patient.get(SeemingLoss)
    return float(hp_lost(patient) - (illusion.suspected if illusion else 0))


def fallen_allies(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Those who are out but could be healed back to their feet, the nearest to that first."""
    fallen = (each for each in fight.fighters.values() if each.out and not each.gone)
    allies = (each for each in fallen if each.team == fighter.team)
    return sorted((each for each in allies if 0 < hp_to_rise(each) <= healable(each)), key=hp_to_rise)


def hp_to_rise(fighter: Fighter) -> float:
    return float(fighter.pools["hp"].max) * RISES_AT / 100 - float(fighter.pools["hp"].now)


def last_rest(side: Sequence[Fighter]) -> int:
    return max(round_state(each).last_rest for each in side)


def chakra_share(fighter: Fighter) -> float:
    pool = fighter.pools["cp"]
    return float(pool.now / pool.max) if pool.max else 0


def knows_of_a_genjutsu(fighter: Fighter) -> bool:
    return any(each.name == "genjutsu" and fighter.name in (each.seen_by or ()) for each in fighter.statuses)


def known_bans(fighter: Fighter) -> list[Ban]:
    if not fighter.get(Ban):
        return []
    return [
        each for each in known_statuses(fighter, fighter) if isinstance(each, Ban) and not ends_soon(each)
    ]


def seems_allowed(fight: Fight, fighter: Fighter, action: Action) -> bool:
    """Whether the `if` of the action's entry holds, leaving out what the fighter's player can't see."""
    player, seeming = fighter.owner or fighter.name, copy(fight)
    seeming.fighters = {
        name: each if player in (name, each.owner) else _as_seen_by(fighter, each)
        for name, each in fight.fighters.items()
    }
    return not why_unmet(seeming, fighter, action)


def _as_seen_by(viewer: Fighter, other: Fighter) -> Fighter:
    """Another's fighter, without their sheet's entries. The public counts that rules keep of them stay."""
    known = [*known_statuses(viewer, other)]
    statuses = [
        each
        for each in other.statuses
        if each in known or not (each.shown or each.seen_by is not None or isinstance(each, Boost | Stack))
    ]
    return replace(other, statuses=statuses, sheet=other.sheet.but(techniques=(), abilities=(), items=()))
