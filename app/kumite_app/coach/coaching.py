"""Coaching one fighter: search, and then measure the old tactics and the new on dice that it never saw."""

from collections.abc import Callable
from dataclasses import dataclass

from kumite import Fight, Fighter, Refusal, hooks
from kumite.refusals import Problem
from kumite_app.coach.gym import Gym, open_gym
from kumite_app.coach.plans import Plan, as_plan
from kumite_app.coach.search import Search
from kumite_app.coach.sparring import Record, Sparring
from kumite_app.simulate.starts import PreparedStart, Start

USUAL_WORK = 1_800_000  # About a minute on two cores.
_MEASURING_SHARE = 0.12
_MEASURED = (1, 20, 50, 100, 200, 300, 500, 1000)  # As many fights as the work allows.
_FEWEST = 20  # Where dice are rolled, a rate from fewer says nothing.
_TOO_FEW, _OVERRUN = 100, 4  # To reach so many fights, measuring may take this many times its share.


@dataclass(frozen=True)
class Advice:
    plan: Plan
    tried: int
    failure: Problem | None  # Why some tactics were left out, if any were.
    measured: tuple[Record, Record] | None  # Before and after. There are none if Ctrl-C stopped it.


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
    own, measured = as_plan(fighter.sheet.tactics), None
    with open_gym(start, Sparring(prepared, name), jobs, advance) as gym:
        search = Search(gym, own, options, seed, round(work * (1 - _MEASURING_SHARE)))
        try:
            search.run()
            measured = _measure(gym, own, search.best, seed, work * _MEASURING_SHARE)
        except KeyboardInterrupt:
            pass
    return Advice(search.best, len(search.tried), search.failure, measured)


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


def _measure(gym: Gym, own: Plan, best: Plan, seed: str, work: float) -> tuple[Record, Record]:
    """These are the fights that `simulate` plays with this seed."""
    records, began = {plan: Record(plan) for plan in (own, best)}, gym.work
    for fights in _MEASURED:
        played = len(records[own].bouts)
        allowed = work * (_OVERRUN if played < _TOO_FEW else 1)
        if fights > _FEWEST and (gym.work - began) * fights / played > allowed:
            break
        gym.play([*records.values()], seed, fights)
        if failures := [record.failure for record in records.values() if record.failure]:
            raise Refusal.of(failures[:1])
        if not any(record.rolled for record in records.values()):
            break
    return records[own], records[best]
