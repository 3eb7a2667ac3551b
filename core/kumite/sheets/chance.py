"""The chance roll: a d100 that succeeds on the percentage or under."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kumite.engine.numbers import Number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.engine.secrets import Audience
    from kumite.words import Amount


def try_chance(
    fight: Fight,
    fighter: Fighter,
    chance: Number | Amount,
    what: str,
    against: Fighter | None = None,
    seen_by: Audience = None,
    discreet: bool = False,
    cause: tuple[str, Fighter] | None = None,
) -> bool:
    """Roll a chance and put it in the record. `what` completes `a 20% chance ...`.

    A `discreet` roll that fails is told only to its roller, since the chance itself is a secret. A chance of
    0 is not rolled, unless it has a `cause`: the technique that lists it, and whom it would fall on.
    """
    odds = chance.total if isinstance(chance, Number) else chance
    if odds <= 0 and not cause:
        return False
    face = fight.die(fighter, 100, "chance", against)
    parts = chance.modifiers if isinstance(chance, Number) else []
    has_arithmetic = len(parts) > 1 or any("(" in each.label for each in parts)
    working = [chance] if isinstance(chance, Number) and has_arithmetic else []
    opening = "{name} gives {target}" if cause else "{actor} has"
    template = opening + " a {odds}% chance {what}: d100 ({face}), {result}."
    name, target = cause or ("", against)
    result = "yes" if face <= odds else "no"
    facts = {"name": name, "odds": odds, "what": what, "face": face, "result": result}
    seen_by = (fighter.name,) if discreet and face > odds else seen_by
    fight.tell("chance", template, fighter, target, working, seen_by, None, **facts)
    return face <= odds
