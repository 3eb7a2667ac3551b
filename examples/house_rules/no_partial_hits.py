"""An attack hits in full or not at all. A tie, which would land half, goes to the attacker."""

from kumite import hook

RULESET = "ninpocho"


@hook
def grade_hit(share: int) -> int | None:
    if share in (0, 100):
        return None
    return 100 if share >= 50 else 0
