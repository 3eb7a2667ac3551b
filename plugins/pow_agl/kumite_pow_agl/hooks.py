"""The questions that pow_agl's mechanics ask one another, and that house rules may answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kumite import Amount, declare

if TYPE_CHECKING:
    from kumite_pow_agl.data.sheets import Fight, Fighter, Technique
    from kumite_pow_agl.engine.attacks import Attack
    from kumite_pow_agl.engine.harm import Harm
    from kumite_pow_agl.engine.incoming import Incoming, Throw
    from kumite_pow_agl.engine.places import Place
    from kumite_pow_agl.engine.plans import Plan
    from kumite_pow_agl.engine.stats import Purpose


@declare.each
def turn_starts(fight: Fight, fighter: Fighter) -> None:
    """The fighter's actions have refreshed, and nothing is answered yet."""


@declare.each
def turn_ends(fight: Fight, fighter: Fighter) -> None:
    """The fighter has played their post, and is still standing."""


@declare.each
def pays(fight: Fight, fighter: Fighter, chakra: Amount) -> None:
    """The fighter has paid chakra for an action, which is about to be told."""


@declare.first
def stacking_tree(fight: Fight, fighter: Fighter, tree: str) -> str | None:
    """The group in which a booster of this tree competes. With none, it always adds."""


@declare.veto
def cannot_use(fight: Fight, fighter: Fighter, technique: Technique, purpose: Purpose) -> str | None:
    """Why the fighter can't use the technique for this. A plain attack or grab is a physical technique."""


@declare.veto
def cannot_move(fight: Fight, fighter: Fighter) -> str | None:
    """Why the fighter can't leave the spot."""


@declare.veto
def cannot_dodge(fight: Fight, fighter: Fighter, incoming: Incoming) -> str | None:
    """Why the fighter can't dodge this attack, whatever their AGL."""


@declare.veto
def cannot_block(fight: Fight, fighter: Fighter, incoming: Incoming) -> str | None:
    """Why the fighter can't block this attack, whatever their POW."""


@declare.veto
def cannot_be_seen(fight: Fight, fighter: Fighter) -> str | None:
    """Why others can't aim at the fighter, move by them or learn how far off they are."""


@declare.first
def range_of(fight: Fight, fighter: Fighter, technique: Technique) -> Amount | None:
    """How many metres an attack with the technique carries. With no answer, range isn't checked."""


@declare.first
def caught_in_area(fight: Fight, fighter: Fighter, attack: Attack, centre: Place) -> Sequence[Fighter] | None:
    """Whom an area attack catches. With no answer, it is those that it names."""


@declare.each
def volley_thrown(fight: Fight, fighter: Fighter, throws: Sequence[Throw]) -> None:
    """These are all of the turn's attacks. Their POW and AGL can still be modified."""


@declare.each
def buff_lands(fight: Fight, fighter: Fighter, incoming: Incoming) -> None:
    """A buff that an enemy threw has got past the fighter's answer."""


@declare.each
def area_blocked(fight: Fight, fighter: Fighter, incoming: Incoming, technique: Technique | None) -> None:
    """The fighter's block has stopped an area attack, which others may still have coming."""


@declare.first
def tier_of(fight: Fight, fighter: Fighter, leftover: Amount) -> int:
    """The tier that this much leftover POW reaches."""
    return 1


@declare.first
def harm_of(fight: Fight, fighter: Fighter, technique: Technique, tier: int) -> Sequence[Harm]:
    """What an attack that lands at this tier would leave on the fighter. It changes nothing."""
    return ()


@declare.each
def hands_bound(fight: Fight, fighter: Fighter) -> None:
    """A restraint has taken hold of the fighter's hands."""


@declare.each
def plan_turn(fight: Fight, fighter: Fighter, plan: Plan) -> None:
    """Tactics have planned the fighter's blocks and dodges, and attacks are next. Use `plan.add(action)`."""
