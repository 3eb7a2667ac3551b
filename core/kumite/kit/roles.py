"""Words such as `weakest enemy`, by which tactics point at a fighter without naming one."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from kumite.words import Amount, fold, tidy

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter

_ONE = [f"{rank}{side}" for rank in ("", "weakest ", "strongest ", "nearest ") for side in ("enemy", "ally")]
ROLES = (*_ONE, "all enemies", "all allies")
# `an enemy` is left alone: in a trigger, it means any of them.
_ROLE = rf"(?<!\ban )(?<!\bany )(?:the |my )?(?P<role>{'|'.join(ROLES)})"


def side_of(fight: Fight, fighter: Fighter, enemies: bool) -> list[Fighter]:
    """Those standing, in order of name. A fighter is not their own ally."""
    side = fight.enemies(fighter) if enemies else fight.allies(fighter)
    return [other for other in side if other is not fighter]


def filling(fight: Fight, fighter: Fighter, role: str) -> list[Fighter]:
    """Whoever fills the role just now. Minions fill `all enemies` and `all allies`, and no other."""
    side = side_of(fight, fighter, enemies="enem" in role)
    rank = role.rpartition(" ")[0]
    if rank == "all":
        return side
    players = [other for other in side if not other.owner]
    if not rank or len(players) < 2:
        return players[:1]
    keys: dict[str, Callable[[Fighter], Amount]] = {
        "weakest": partial(_health, fight),
        "strongest": lambda other: -_health(fight, other),
        "nearest": partial(_square_distance, fight, fighter),
    }
    return [min(players, key=keys[rank])]


def _health(fight: Fight, fighter: Fighter) -> Amount:
    gauge = fight.ruleset.gauges[0]
    pool = fighter.pools[gauge.name]
    return pool.max - pool.now if gauge.counts_up else pool.now


def _square_distance(fight: Fight, one: Fighter, other: Fighter) -> Amount:
    look = fight.look(other)
    if look.place is not None and one.name not in look.place:
        return Decimal("Infinity")
    return sum((a - b) ** 2 for a, b in zip(one.at or (0, 0), other.at or (0, 0), strict=True))


@lru_cache(maxsize=1024)
def split_at_roles(post: str, names: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """The post as pieces of text, each with the role that follows it, if any. Names are left whole."""
    text = "\n".join(map(_tidy_line, post.splitlines()))
    whole = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pieces, start = [], 0
    for match in re.finditer(rf"(?<!\w)(?:{whole}|{_ROLE})(?!\w)", text, re.IGNORECASE):
        if match["role"]:
            pieces.append((text[start : match.start()], fold(match["role"])))
            start = match.end()
    return (*pieces, (text[start:], ""))


def _tidy_line(line: str) -> str:
    """The indent stays, since it can make a line a note."""
    return line[: len(line) - len(line.lstrip())] + tidy(line)
