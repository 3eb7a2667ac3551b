"""How a fighter with no post chooses what to do."""

from collections.abc import Sequence

from kumite import Action, hook
from kumite_pow_agl import Fight, Fighter


@hook
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    from kumite_pow_agl.tactics.search import best_post  # A posted fight needn't load it.

    return best_post(fight, fighter)
