"""What a landed attack leaves, and the leftover POW that makes each tier of it."""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from kumite import Amount, Modifier, Number, Options, Quantity, Status, Whole, status_fields
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter, Technique

INJURY_STEP = Quantity(
    "injury_step", "The leftover POW that makes each tier, for its victim.", least=1, tags=()
)
_STEP_KEY = INJURY_STEP.key


class Rulings(Options):
    injury_step: Whole = Field(5, ge=1, description="The leftover POW that makes each tier (ours).")


@status_fields
class Harm(Status):
    """What a landed attack leaves. Its level is its tier."""

    noun: ClassVar[str]
    inflictable = True
    highest_level = 5
    tags: tuple[str, ...] = ()  # Of the technique that caused it.
    cause: str = ""
    pow: int | None = None  # Of the attack, unless a call or an effect brought it about.

    @property
    def severity(self) -> int:
        """How far it takes its bearer toward passing out. Tactics go by it."""
        return 0


def harm_from(fight: Fight, fighter: Fighter, technique: Technique, leftover: Amount) -> Sequence[Harm]:
    """What this much leftover POW would leave. A manual technique leaves only what the moderator calls."""
    if leftover <= 0 or technique.manual or technique.kind in ("buff", "genjutsu"):
        return ()
    return hooks.harm_of(fight, fighter, technique, hooks.tier_of(fight, fighter, leftover))


def injury_step(fight: Fight, fighter: Fighter) -> Number:
    base = Modifier(fight.options(Rulings).injury_step, "POW a tier (ours)", "base")
    return fight.number(fighter, INJURY_STEP, (base,))


def pow_a_tier(fight: Fight, fighter: Fighter) -> Amount:
    """The total of `injury_step`."""
    if fighter.hooked[_STEP_KEY] or fight.review:
        return injury_step(fight, fighter).total
    return fight.options(Rulings).injury_step
