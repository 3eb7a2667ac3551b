"""What each side is called. A team that is only its fighters' names is shown as whoever is on it now."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Protocol

from kumite import choose, fold, limits, listed
from kumite.hosting.reports import Step
from kumite_app.store.fight_log import Position


class _Member(Protocol):
    @property
    def team(self) -> str: ...
    @property
    def owner(self) -> str | None: ...
    @property
    def gone(self) -> bool: ...


def side_names(fighters: Mapping[str, _Member]) -> dict[str, str]:
    """Each team, and what it is called."""
    players = {name: each for name, each in fighters.items() if not each.owner}
    return _names({name: each.team for name, each in players.items() if not each.gone}, players)


def sides_at(position: Position) -> dict[str, str]:
    return _names(position.teams, [each["sheet"]["name"] for each in position.saved["fighters"]])


def _names(teams: Mapping[str, str], everyone: Collection[str]) -> dict[str, str]:
    return {
        team: listed(name for name in teams if teams[name] == team) if _unnamed(team, everyone) else team
        for team in dict.fromkeys(teams.values())
    }


def _unnamed(team: str, everyone: Collection[str]) -> bool:
    """Whether a team's name is only a list of its fighters, perhaps cut short at the length limit."""
    rest = team
    while name := max(
        (each for each in everyone if rest == each or rest.startswith((f"{each}, ", f"{each} and "))),
        key=len,
        default="",
    ):
        rest = re.sub("^(?:, | and )", "", rest.removeprefix(name))
    return not rest or (rest != team and len(team) >= limits.NAME_CHARACTERS - 1)


def with_side_names(step: Step) -> Step:
    names = side_names(step.fighters)
    fighters = {
        name: replace(each, team=names.get(each.team, each.team)) for name, each in step.fighters.items()
    }
    return replace(step, fighters=fighters, winner=step.winner and names.get(step.winner, step.winner))


def team_named(position: Position, typed: str) -> str:
    """A team, by its own name or by one of its fighters'."""
    sides = sides_at(position)
    teams = {team: team for team in sides} | {name: team for team, name in sides.items()} | position.teams
    exact = next((name for name in reversed(teams) if fold(name) == fold(typed)), None)
    return teams[exact or choose(typed, teams, "team")]
