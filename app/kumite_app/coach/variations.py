"""Varying a plan. Each change is made at a moment that the plan really meets, so that it gets played."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from kumite import Fight, Fighter, Refusal
from kumite.hosting.fights import Dice
from kumite.hosting.rulebooks import holds, tactic_actions
from kumite_app.coach.conditions import any_condition
from kumite_app.coach.plans import Choice, Plan, as_tactic, shortenings, spliced
from kumite_app.coach.posts import PostMaker
from kumite_app.coach.sparring import Sparring

MOST_TACTICS = 6
_TRIES = 8


class Variation(NamedTuple):
    plan: Plan | None  # None if no legal change was found.
    line: str  # The option that it brought in, if any.
    work: int


def vary(
    sparring: Sparring, plan: Plan, posts: int, options: Mapping[str, float], seed: str, line: str = ""
) -> Variation:
    """One random change to a plan whose fighter makes about so many `posts`, using any `line` given."""
    random = Random(seed)
    if plan and not line and random.random() < 0.08:
        return Variation(random.choice([*shortenings(plan)]), "", 0)
    made = 0 if random.random() < 0.3 or (line and not plan) else random.randrange(posts + 1)
    try:
        with sparring.prepared.rules.blaming():
            fight, work = sparring.before_post(plan, seed, made)
    except Refusal:  # The plan's own fights will show it.
        return Variation(None, line, 0)
    maker = PostMaker(fight, fight.fighters[sparring.name], options, random)
    place = _place_played(fight, maker.fighter, plan)
    with sparring.prepared.rules.blaming():
        if place == len(plan) and not line and random.random() < 0.6 and (lines := maker.default_post()):
            # Written out, the default's post can be improved a line at a time.
            plan = (*plan, Choice(any_condition(fight, maker.fighter, lines[0], random), lines))
        for _ in range(1 if line else _TRIES):
            new = line or (maker.any_option() if place == len(plan) or random.random() < 0.75 else "")
            varied = _with_option(maker, plan, place, new) if new else _rearranged(maker, plan, place)
            if varied != plan and len(varied) <= max(MOST_TACTICS, len(plan)) and _is_sound(sparring, varied):
                return Variation(varied, new, work + maker.work)
    return Variation(None, line, work + maker.work)


def _place_played(fight: Fight, fighter: Fighter, plan: Plan) -> int:
    for place, tactic in enumerate(map(as_tactic, plan)):
        if holds(fight, fighter, tactic) and tactic_actions(fight, fighter, tactic) is not None:
            return place
    return len(plan)


def _with_option(maker: PostMaker, plan: Plan, place: int, line: str) -> Plan:
    """The line goes into the tactic that would be played, or into a new one that comes before it."""
    random, uncovered = maker.random, place == len(plan)
    model = (random.choice(plan) if plan else Choice("", ())) if uncovered else plan[place]
    start = model.lines if random.random() < 0.85 else ()
    if not (lines := maker.with_line(start, line)):
        return plan
    roll = random.random()
    if roll < 0.5 or not plan:
        return spliced(plan, place, Choice("" if uncovered else model.when, lines))
    # With no condition of its own, it is still passed over whenever it is not legal.
    when = any_condition(maker.fight, maker.fighter, line, random) if roll < 0.9 else ""
    return (*plan[:place], Choice(when or ("" if uncovered else model.when), lines), *plan[place:])


def _rearranged(maker: PostMaker, plan: Plan, place: int) -> Plan:
    (when, lines), roll = plan[place], maker.random.random()
    if roll < 0.1 and place + 1 < len(plan):
        return (*plan[:place], plan[place + 1], plan[place], *plan[place + 2 :])
    if roll < 0.3:
        when = any_condition(maker.fight, maker.fighter, maker.random.choice(lines), maker.random)
    elif roll < 0.5:
        lines = maker.reordered(lines)
    elif roll < 0.8:
        lines = maker.without_one(lines)
    else:
        lines = maker.with_line(lines, maker.random.choice(lines))
    return spliced(plan, place, Choice(when, lines)) if lines else plan


def _is_sound(sparring: Sparring, plan: Plan) -> bool:
    """Whether a sheet with these tactics would be accepted."""
    try:
        sparring.begin(plan, Dice(""))
    except Refusal:
        return False
    return True
