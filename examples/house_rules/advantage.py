"""An attack on a prone or stunned target rolls its d20 twice, and keeps the higher face."""

from kumite import Die, hook

RULESET = "d20_rp"


@hook
def die_rolled(die: Die) -> None:
    statuses = die.against.statuses if die.against else []
    if die.purpose == "attack" and any(status.name in ("prone", "stunned") for status in statuses):
        die.face = max(die.face, die.reroll())
