"""Each attack past the third in a turn takes 15% off the POW and AGL of all of that turn's attacks."""

from collections.abc import Sequence

from kumite import Number, hook, modifies
from kumite_pow_agl import Fight, Fighter, Throw
from kumite_pow_agl.engine.stats import SPAM, spam_penalty

FREE_ATTACKS = 3
PERCENT_AN_ATTACK = 15


@modifies(SPAM, phase="early")
def past_the_third(fight: Fight, fighter: Fighter, number: Number) -> None:
    if number.about > FREE_ATTACKS:
        number.add((number.about - FREE_ATTACKS) * PERCENT_AN_ATTACK, "attacks past the third", "base")


@hook
def volley_thrown(fight: Fight, fighter: Fighter, throws: Sequence[Throw]) -> None:
    if percent := spam_penalty(fight, fighter, len(throws)):
        for throw in throws:
            throw.pow.add(percent, "spam", "reduce")
            throw.agl.add(percent, "spam", "reduce")
        template = "{actor} threw {count} attacks, so each lost {percent}% to spam."
        fight.tell("spam", template, fighter, count=len(throws), percent=percent)
