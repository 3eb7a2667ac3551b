"""The lines that a sheet lets its fighter post, with roles for names, for a search of tactics to try."""

from collections.abc import Iterator

from kumite import hook
from kumite_pow_agl.data.sheets import Fighter, Technique

_ANYONES = (
    "attack enemy",
    "grab enemy",
    "throw at enemy",
    "block",
    "block all",
    "dodge",
    "dodge all",
    "take",
    "cancel",
    "break out",
    "wait",
    "hide",
    "search",
    "cover ally",
)


@hook
def post_options(fighter: Fighter) -> Iterator[str]:
    for technique in fighter.sheet.techniques:
        if not technique.manual:
            yield from _entering(technique) if technique.kind == "buff" else _uses(technique)
    yield from _ANYONES
    if fighter.at:
        yield from ("move toward enemy", "move away from enemy")
    if fighter.sheet.weapon:
        yield "pick up"


def _entering(buff: Technique) -> Iterator[str]:
    forms = [f" ({split})" for split in _splits(buff.split)] or [""]
    if buff.ongoing:
        forms += [f" (ongoing, {split})" for split in _splits(buff.ongoing.split)] or [" (ongoing)"]
    boosts = buff.boosters.values()
    for form in forms if buff.effects or min(boosts) >= 0 or max(boosts) > 0 else ():
        if buff.type != "external":
            yield f"{buff.name}{form}"
        if buff.type in (None, "external"):
            yield f"{buff.name}{form} at ally"
    if buff.effects or min(boosts) < 0:
        yield f"{buff.name} at enemy"
    if buff.upkeep or buff.ongoing:
        yield f"release {buff.name}"


def _splits(points: int) -> list[str]:
    """All in POW, half in each, and all in AGL."""
    return [f"{power}/{points - power}" for power in (points, points // 2, 0)] if points else []


def _uses(technique: Technique) -> Iterator[str]:
    name = technique.name
    if technique.is_utility:
        yield name
        return
    yield f"{name} at enemy"
    if technique.area:
        yield f"{name} at all enemies"
    if technique.kind == "genjutsu":
        return
    if technique.convertible and not technique.restrain:
        yield f"{name} (restrain) at enemy"
    if technique.pow or technique.barrier:
        yield from (f"block with {name}", f"block all with {name}", f"break out with {name}")
    if technique.agl:
        yield from (f"dodge with {name}", f"dodge all with {name}")
    if technique.move:
        yield from (f"move toward enemy with {name}", f"move away from enemy with {name}")
