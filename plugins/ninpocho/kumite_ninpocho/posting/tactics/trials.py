"""Trying one option in practice fights.

It is first used alone, on an idle stand-in. If it leaves anything behind, it is used again at the start of a
few rounds of blows, and what it leaves is worth the difference that it makes to those.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from copy import copy
from decimal import Decimal
from functools import lru_cache
from math import prod
from typing import NamedTuple

from kumite import Action, Amount, Practice, Status, actions_of, over_luck
from kumite_ninpocho import hooks
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.action_points import ROUND_AP, coming_ap
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.posting.tactics.marks import Mark, depth_of, marks_on
from kumite_ninpocho.posting.tactics.plain_attacks import chakra_of, how_many, plain_attacks
from kumite_ninpocho.posting.tactics.referee import EVEN_LUCK, FEINT, HELD_AT, PracticeDice, Referee, Worth

ROUNDS_TRIED = 3
MOST_STACKS = 5
LIGHT_FIRST = 3  # Blows, against an attack on trial.


class Alone(NamedTuple):
    """How an option went, used alone."""

    worth: Worth
    ap: float
    left: tuple[Hashable, ...]  # Empty if it is over at once.
    own_marks: frozenset[Mark]
    enemy_marks: frozenset[Mark]
    rolls: tuple[tuple[float, float], ...]
    performed: bool  # It was neither skipped nor held back for a trigger.
    by_luck: bool  # A die was rolled, other than to hit.
    orders: tuple[str, ...]  # For those whom it brings in.


class Stacking(NamedTuple):
    """How an option adds up, when it is used again while in force."""

    most: int  # Uses.
    depth: int  # The statuses that each use leaves.
    later: Sequence[Worth]  # What each use after the first adds, in each round.


class Findings(NamedTuple):
    at_once: Worth
    later: Sequence[Worth]  # What it leaves, in each round from that of its use.
    lands: float  # The chance that it hits in full.
    lasts: bool  # It leaves something, even if only for an instant.
    own_marks: frozenset[Mark]
    enemy_marks: frozenset[Mark]
    orders: tuple[str, ...]
    stacking: Stacking | None


class Trials:
    def __init__(self, practice: Practice[Sheet]) -> None:
        self.practice = practice
        self._blow: UseTechnique | None = None
        self._answer: UseTechnique | None = None
        self._usual: list[tuple[Worth, float]] = []
        self._later: dict[Hashable, list[Worth]] = {}
        self.rate = Worth()  # Of the learner's usual attack, for each AP.

    def begin(
        self, action: Action | None, hits: bool = True, luck: float = EVEN_LUCK
    ) -> tuple[Fight, Fighter, Fighter, Referee]:
        fight, learner, stand_in = self.practice.begin(PracticeDice(luck, self.practice.stand_in.name))
        for fighter in (learner, stand_in):
            for pool, percent in HELD_AT.items():
                fighter.pools[pool].now = fighter.pools[pool].max * percent // 100 or 1
        sheet = learner.sheet
        referee = Referee(learner=learner.name, stand_in=stand_in.name, hits=hits, on_trial=id(action))
        referee.trades = sheet.has_triggers or any(item.poison == "injury" for item in sheet.items)
        return fight, learner, stand_in, fight.attach(None, referee)

    def alone(self, action: Action, hits: bool = True, luck: float = EVEN_LUCK, times: int = 1) -> Alone:
        action = _fresh(action)
        fight, learner, stand_in, referee = self.begin(action, hits, luck)
        before, referee.watching = marks_on(fight, learner, learner), True
        fight.step({learner.name: [action] * times})
        left = tuple(referee.left.values())
        own = marks_on(fight, learner, learner, fading=True) - before
        theirs = marks_on(fight, learner, stand_in, fading=True)
        ap = float(learner.pools["ap"].max - learner.pools["ap"].now)
        assert isinstance(fight.dice, PracticeDice)
        how = (
            tuple(referee.rolls),
            referee.performed,
            fight.dice.mattered,
            _first_orders(fight, learner, stand_in),
        )
        return Alone(referee.score, ap, left, frozenset(own), frozenset(theirs), *how)

    def trade_blows_with(self, blow: UseTechnique, answer: UseTechnique | None = None) -> None:
        """Make this the attack that both sides repeat while an option's effects are watched.

        With an `answer`, the learner repeats that instead.
        """
        self._blow, self._answer = blow, answer or blow
        fight, _, _, referee = self.begin(None)
        referee.performed = True
        self._usual = [self._round(fight, referee, []) for _ in range(ROUNDS_TRIED)]
        score, idle = self._usual[0]
        self.rate = Worth().plus(
            score._replace(spared=0, healed=score.healed if answer else 0), 1 / max(1, ROUND_AP - idle)
        )

    def answering_with(self, answer: UseTechnique) -> Trials:
        assert self._blow
        trials = Trials(self.practice)
        trials.trade_blows_with(self._blow, answer)
        return trials

    def burn(self) -> float:
        """The HP that an enemy loses for each CP that they can't."""
        fight, learner, stand_in, referee = self.begin(None)
        hooks.cp_overdrawn(fight, stand_in, 100, learner)
        return referee.score.dealt / 100

    def findings(self, action: Action, name: str, ap: float, hit: Alone) -> Findings:
        """`hit` is how it went with a full hit and even luck."""
        outcomes = {hit: (1.0, EVEN_LUCK)}
        if hit.by_luck:
            outcomes = over_luck(lambda luck: self.alone(action, True, luck))
        at_once, later = Worth(), [Worth()] * ROUNDS_TRIED
        for outcome, (chance, luck) in outcomes.items():
            at_once = at_once.plus(outcome.worth, chance)
            if outcome.left:
                key = name, outcome.left
                if key not in self._later:
                    self._later[key] = self.left_by(action, ap, outcome, luck)
                later = [sum_.plus(each, chance) for sum_, each in zip(later, self._later[key], strict=True)]
        lands, stacking = 1.0, self._stacking(action, ap, hit, later)
        if hit.rolls:
            if self.practice.sheet.has_triggers:
                bonus = self._first_hits_bonus(action, hit)
                at_once, later = at_once.plus(bonus, -1), [later[0].plus(bonus), *later[1:]]
            miss = self.alone(action, hits=False) if hit.left or hit.worth.healed else None
            lands = 1 - prod(1 - full for full, _ in (miss or hit).rolls)
            share = sum(mean for _, mean in hit.rolls) / len(hit.rolls)
            missed = miss.worth if miss else at_once._replace(dealt=0, drained=0)
            by_hitting = at_once.plus(missed, -1)
            harm = missed.plus(by_hitting, share)
            at_once = missed.plus(by_hitting, lands)._replace(dealt=harm.dealt, drained=harm.drained)
            partly = isinstance(action, UseTechnique) and action.technique.school == "genjutsu"
            holds = (lands + max(lands, min(1, share))) / 2 if partly else lands
            later = [Worth().plus(each, holds) for each in later]
            if stacking:
                stacking = stacking._replace(later=[Worth().plus(each, holds) for each in stacking.later])
        own = frozenset[Mark]().union(*(each.own_marks for each in outcomes))
        theirs = frozenset[Mark]().union(*(each.enemy_marks for each in outcomes))
        return Findings(at_once, later, lands, bool(hit.left), own, theirs, hit.orders, stacking)

    def _first_hits_bonus(self, action: Action, hit: Alone) -> Worth:
        """What a second use in the round would not bring, as from a trigger that fires once in each."""
        twice = self.alone(action, times=2)
        if len(twice.rolls) < 2 * len(hit.rolls):
            return Worth()
        return Worth(*(max(0, each) for each in hit.worth.plus(hit.worth).plus(twice.worth, -1)))

    def _stacking(self, action: Action, ap: float, hit: Alone, first: Sequence[Worth]) -> Stacking | None:
        if not (isinstance(action, UseTechnique) and ap and any(map(any, first))) or hit.orders:
            return None
        if hit.rolls and not action.technique.stacks:
            return None
        depth = self._depth(action, hit, 1)
        most = depth and self._depth(action, hit, min(MOST_STACKS, int(ROUND_AP // ap))) // depth
        if most < 2:
            return None
        together = self.left_by(action, ap, hit, EVEN_LUCK, most)
        added = (each.plus(one, -1) for each, one in zip(together, first, strict=True))
        return Stacking(most, depth, [Worth().plus(each, 1 / (most - 1)) for each in added])

    def _depth(self, action: Action, hit: Alone, times: int) -> int:
        action = _fresh(action)
        fight, learner, stand_in, _ = self.begin(action)
        fight.step({learner.name: [action] * times})
        bearer, marks = (stand_in, hit.enemy_marks) if hit.rolls else (learner, hit.own_marks)
        return depth_of(learner, bearer, marks, fading=True)

    def left_by(
        self, action: Action, ap: float, alone: Alone, luck: float = EVEN_LUCK, times: int = 1
    ) -> list[Worth]:
        """The AP that the option takes from the usual attack is given back, as it is priced elsewhere."""
        action = _fresh(action)
        fight, learner, _, referee = self.begin(action, True, luck)
        orders = actions_of(fight, learner, "\n".join(alone.orders), checked=False) or ()
        opening = [*[action] * times, *orders]
        gains = []
        for usual, usually_idle in self._usual:
            score, idle = self._round(fight, referee, opening)
            if opening:
                score, idle = score.plus(alone.worth, -times), idle + ap * times * referee.performed
            gains.append(score.plus(usual, -1).plus(self.rate, idle - usually_idle))
            opening, referee.performed = [], True
            if fight.over or not any(each.id > referee.id for each in fight.all_statuses(Status)):
                break
        return gains + [Worth()] * (ROUNDS_TRIED - len(gains))

    def _round(self, fight: Fight, referee: Referee, opening: list[Action]) -> tuple[Worth, float]:
        """A round of blows: its score, and the learner's AP that was too little for one more."""
        assert self._blow
        assert self._answer
        learner, stand_in = fight.fighters[referee.learner], fight.fighters[referee.stand_in]
        blow = copy(self._answer)
        cost = blow.ap_and_timing(fight, learner)[0]
        post = [*opening, *[blow] * how_many(coming_ap(fight, learner), cost)]
        for minion in fight.minions(learner):
            post += plain_attacks(fight, minion, (stand_in.name,), chakra_of(fight, minion))
        referee.score, referee.have_hit = Worth(), []
        blows = _blows(fight, stand_in, learner, self._blow.technique)
        if opening and opening[0].targets == (stand_in.name,):
            # A bind or stun just before a heavy blow lands would waste more time than it usually does.
            blows = [*blows[-LIGHT_FIRST:], *blows[:-LIGHT_FIRST]]
        if referee.trades:
            blows.insert(2, action_for(fight, stand_in.name, FEINT, (learner.name,)))
        fight.step({learner.name: post, stand_in.name: blows})
        spare = learner.pools["ap"].now
        for fighter in (learner, stand_in):
            fighter.pools["ap"].now = round_state(fighter).left = 0
        return referee.score, float(spare) if spare < cost else 0


def _first_orders(fight: Fight, learner: Fighter, stand_in: Fighter) -> tuple[str, ...]:
    """For the round in which each minion joins, when part of the round has gone."""
    orders = []
    for minion in fight.minions(learner):
        said, ap = minion.name.partition("'s ")[2], min(minion.pools["ap"].max, ROUND_AP) * 3 // 4
        for order in plain_attacks(fight, minion, (stand_in.name,), minion.pools["cp"].now, ap):
            orders.append(f"{said}: {order.describe()}")
    return tuple(orders)


def _fresh(action: Action) -> Action:
    """A copy to perform, whose entry's `if` is taken to hold."""
    action = copy(action)
    if isinstance(action, UseTechnique) and action.technique.condition:
        action.technique = action.technique.but(condition=None)
        action.plain = action.plain and action.plain.but(condition=None)
    return action


def _blows(fight: Fight, stand_in: Fighter, learner: Fighter, like: Technique) -> list[Action]:
    """Blows like the learner's for half the round, and then light ones, so that any AP lost tells."""
    kind = "taijutsu" if like.school == "taijutsu" else "ninjutsu"
    ap = max(like.base_ap, 1)
    damage, cp = (Decimal(each) / (like.base_ap or 1) for each in (like.damage * like.hits, like.cp))
    heavy, light = (
        action_for(
            fight, stand_in.name, _blow(kind, each, round(damage * each), round(cp * each)), (learner.name,)
        )
        for each in (ap, 1)
    )
    count = max(1, int(ROUND_AP // 2 // ap))
    return [*[heavy] * count, *[light] * max(0, int(ROUND_AP - ap * count))]


@lru_cache(maxsize=16)
def _blow(kind: str, ap: Amount, damage: int, cp: int) -> Technique:
    """It is a little quick, so that it never lands in the same instant as the learner's."""
    timing = ap - Decimal("0.01")
    return Technique.model_construct(
        name=kind, kind=kind, rank="E", ap=ap, timing=timing, damage=damage, cp=cp
    )
