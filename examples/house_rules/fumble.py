"""An attack that misses on a natural 1 gives its target a free strike, which can't itself be fumbled."""

from kumite import Action, AttackResult, hook
from kumite_d20_rp import Strike

RULESET = "d20_rp"


class FreeStrike(Strike):
    pass


@hook
def attack_resolved(result: AttackResult) -> Action | None:
    if result.natural == 1 and result.outcome != "hit" and not isinstance(result.action, FreeStrike):
        return FreeStrike(result.target.name, (result.attacker.name,))
    return None
