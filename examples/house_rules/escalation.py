"""Long fights get deadlier: from the fourth round on, each round adds 10% to everyone's damage."""

from pydantic import Field

from kumite import Fight, Number, Options, Percent, Whole, modifies


class Escalation(Options):
    escalates_from: Whole = Field(4, ge=1, description="The first round with more damage.")
    escalates_by: Percent = Field(10, description="The percent that each such round adds.")


@modifies("damage")
def escalate(fight: Fight, number: Number) -> None:
    options = fight.options(Escalation)
    rounds = fight.round - options.escalates_from + 1
    if rounds > 0:
        # A share multiplies the whole, so no cap on bonuses holds it back.
        number.add(100 + rounds * options.escalates_by, "long fight", "share")
