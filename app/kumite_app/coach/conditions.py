"""The conditions that a new tactic might have, drawn from the moment that it is made for."""

from collections.abc import Iterator
from random import Random

from kumite import Fight, Fighter, Refusal, names_of
from kumite.hosting.rulebooks import holds
from kumite_app.coach.plans import Choice, as_tactic

_PERCENTS = (20, 35, 50, 75)
_LATEST_ROUND = 3  # Past it, a round's number says little about how the fight stands.


def any_condition(fight: Fight, fighter: Fighter, line: str, random: Random) -> str:
    """One that holds just now, as far as the fighter knows. `line` is what the tactic is made to post."""
    kinds = [
        [*_rounds(fight)],
        [*_pools(fight, fighter)],
        [*_statuses(fight, fighter)],
        [*_not_yet_up(fighter, line)],
    ]
    when = random.choice(random.choice([kind for kind in kinds if kind]))
    try:
        return when if holds(fight, fighter, as_tactic(Choice(when, ("pass",)))) else ""
    except Refusal:  # A name such as `Fire and Ice` can't stand in a condition.
        return ""


def _subjects(fight: Fight, fighter: Fighter) -> Iterator[tuple[str, Fighter]]:
    yield "my", fighter
    for role, side in (("enemy", fight.enemies(fighter)), ("ally", fight.allies(fighter))):
        others = [each for each in side if not each.owner and each is not fighter]
        yield from ((role if len(others) == 1 else f"weakest {role}", each) for each in others)


def _rounds(fight: Fight) -> Iterator[str]:
    if fight.round <= _LATEST_ROUND:
        yield f"round {fight.round}"
    if fight.round > 1:
        yield f"round after {min(fight.round - 1, _LATEST_ROUND)}"


def _pools(fight: Fight, fighter: Fighter) -> Iterator[str]:
    for who, each in _subjects(fight, fighter):
        for name, pool in each.pools.items():
            if not fight.rules.gauges[name].refills:
                below = [percent for percent in _PERCENTS if pool.now * 100 < percent * pool.max]
                above = [percent for percent in _PERCENTS if pool.now * 100 > percent * pool.max]
                yield from (f"{who} {name} below {percent}%" for percent in below[:2])
                yield from (f"{who} {name} above {percent}%" for percent in above[-1:])


def _statuses(fight: Fight, fighter: Fighter) -> Iterator[str]:
    for who, each in _subjects(fight, fighter):
        for status in each.statuses:
            if status.shown and not status.innate:
                name, title = names_of(status)
                if status.inflictable:
                    yield f"I am {name}" if each is fighter else f"{who} is {name}"
                else:
                    yield f"I have {title}" if each is fighter else f"{who} has {title}"


def _not_yet_up(fighter: Fighter, line: str) -> Iterator[str]:
    """A line that uses an entry may be worth posting only while that entry's effect is not in force."""
    for entry in fighter.sheet.entries:
        if entry.name in line:
            on_enemy = line.endswith("enemy")
            whom = "weakest enemy" if line.endswith("weakest enemy") else "enemy"
            yield f"{whom} has no {entry.name}" if on_enemy else f"I have no {entry.name}"
