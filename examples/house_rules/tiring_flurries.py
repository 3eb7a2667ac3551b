"""Only the late attacks of a flurry are weakened, each by 15% more than the last. Some tire later."""

from collections.abc import Sequence

from pydantic import Field

from kumite import Fighter, SheetFields, Whole, hook
from kumite_pow_agl import Throw

RULESET = "pow_agl"
REPLACES = "pow_agl.spam"
PERCENT_AN_ATTACK = 15


class Wind(SheetFields):
    fresh_attacks: Whole = Field(3, ge=0, description="How many attacks a turn are at full strength.")


@hook
def volley_thrown(fighter: Fighter, throws: Sequence[Throw]) -> None:
    for late, throw in enumerate(throws[fighter.sheet.fresh_attacks :], 1):
        throw.pow.add(late * PERCENT_AN_ATTACK, "tiring", "reduce")
        throw.agl.add(late * PERCENT_AN_ATTACK, "tiring", "reduce")
