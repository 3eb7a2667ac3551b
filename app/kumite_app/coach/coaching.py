"""Coaching one fighter: search, check what was found on fresh dice, and measure it on others again."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from kumite import Fight, Fighter, Refusal, hooks
from kumite.refusals import Problem
from kumite_app.coach.gym import Gym, open_gym
from kumite_app.coach.plans import Plan, as_plan
from kumite_app.coach.search import Search
from kumite_app.coach.sparring import Record, Sparring
from kumite_app.simulate.noise import paired
from kumite_app.simulate.starts import PreparedStart, Start

USUAL_WORK = 2_000_000  # About a minute on two cores.
_CHECKING_SHARE, _MEASURING_SHARE = 0.08, 0.12
_MEASURED = (1, 20, 50, 100, 200, 300, 500, 1000)  # As many fights as the work allows.
_FEWEST = 20  # Where dice are rolled, a rate from fewer says nothing.
_TOO_FEW, _OVERRUN = 100, 4  # To reach so many fights, measuring may take this many times its share.
_LIKELY, _CLEAR = 0.2, 0.05  # How often luck alone would part two equal plans by so much.
_MORE_LOOKS = 2  # While a plan leads by too little to tell, its fights are doubled so many times.


@dataclass(frozen=True)
class Advice:
    plan: Plan
    tried: int
    failure: Problem | None  # Why some tactics were left out, if any were.
    measured: tuple[Record, Record] | None  # Before and after. There are none if Ctrl-C stopped it.
    written: Record | None = None  # The best written-out list, if the plan leans on the ruleset's tactics.


def coach(
    start: Start,
    prepared: PreparedStart,
    opening: Fight,
    name: str,
    seed: str,
    work: int,
    jobs: int = 1,
    advance: Callable[[int], None] = lambda work: None,
) -> Advice:
    """`opening` is any of the start's fights, unplayed. `advance` is told of the `work` as it is done."""
    fighter = opening.fighters[name]
    with prepared.rules.blaming():
        options = _options(opening, fighter)
    own = as_plan(fighter.sheet.tactics)
    with open_gym(start, Sparring(prepared, name), jobs, advance) as gym:
        search = Search(gym, own, options, seed, round(work * (1 - _CHECKING_SHARE - _MEASURING_SHARE)))
        try:
            search.run()
            written = search.written or own
            plan = _checked(gym, own, [search.best, written], f"{seed}/check", work * _CHECKING_SHARE)
            records = _measure(gym, [own, plan, written], seed, work * _MEASURING_SHARE)
            if _wins_more(most := max(records.values(), key=_standing), records[plan], _CLEAR):
                plan = most.plan  # These dice have now made a choice, so the figures must come from others.
                records = _measure(gym, [own, plan, written], f"{seed}/again", work * _MEASURING_SHARE)
        except KeyboardInterrupt:
            return Advice(search.best, len(search.tried), search.failure, None)
    after, other = records[plan], records[written]
    shown = other if after.leans_on_default and other.wins and not other.leans_on_default else None
    return Advice(plan, len(search.tried), search.failure, (records[own], after), shown)


def _options(fight: Fight, fighter: Fighter) -> list[str]:
    ruleset = fight.ruleset.name
    if "sheet tactics" not in fight.rules.statuses:
        mend = "A ruleset plays them if it lists 'kumite.tactics' among its mechanics."
        raise Refusal(f"These {ruleset} rules don't play a sheet's tactics.", mend)
    lines = [line for answer in hooks.post_options(fight, fighter) for line in answer]
    if not lines:
        mend = "The ruleset or a house rule must answer the hook 'post_options'."
        raise Refusal(f"{ruleset} lists nothing that {fighter.name} might post.", mend)
    if sum(not each.owner for each in fight.enemies(fighter)) > 1:
        lines += [line.removesuffix("enemy") + "weakest enemy" for line in lines if _is_at_first_enemy(line)]
    return [*dict.fromkeys(lines)]


def _is_at_first_enemy(line: str) -> bool:
    *_, before, last = "", "", *line.split()
    return last == "enemy" and before not in ("weakest", "strongest", "nearest", "an", "any")


def _checked(gym: Gym, own: Plan, found: list[Plan], seed: str, work: float) -> Plan:
    """The best plan found, if it beats the sheet's in whole fights on fresh dice. If not, the sheet's."""
    if set(found) == {own}:
        return own
    records = _measure(gym, [own, *found], seed, work)
    old, new = records[own], max((records[plan] for plan in found), key=_standing)
    for _ in range(_MORE_LOOKS):
        if new.wins > old.wins and not _wins_more(new, old, _LIKELY):
            gym.play([old, new], seed, min(2 * len(new.bouts), _MEASURED[-1]))
    better = _wins_more(new, old, _LIKELY) if old.rolled or new.rolled else _standing(new) > _standing(old)
    return new.plan if better else own


def _standing(record: Record) -> tuple[int, float]:
    return record.wins, record.score


def _wins_more(one: Record, other: Record, risk: float) -> bool:
    shift = paired(Counter(one.wins_over(other)))
    return shift.difference > 0 and shift.p_value < risk


def _measure(gym: Gym, plans: Iterable[Plan], seed: str, work: float) -> dict[Plan, Record]:
    """These are the fights that `simulate` plays with this seed."""
    records, began = {plan: Record(plan) for plan in plans}, gym.work
    for played, fights in pairwise((0, *_MEASURED)):
        allowed = work * (_OVERRUN if played < _TOO_FEW else 1)
        if fights > _FEWEST and (gym.work - began) * fights / played > allowed:
            break
        gym.play([*records.values()], seed, fights)
        if failures := [record.failure for record in records.values() if record.failure]:
            raise Refusal.of(failures[:1])
        if not any(record.rolled for record in records.values()):
            break
    return records
