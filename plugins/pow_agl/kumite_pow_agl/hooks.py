"""The hooks of pow_agl, which its mechanics and house rules answer."""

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
    from kumite_pow_agl.engine.waivers import Waiver


@declare.each
def turn_starts(fight: Fight, fighter: Fighter) -> None:
    """The fighter's turn is starting: their actions have refilled, and no attack is answered yet."""


@declare.each
def turn_ends(fight: Fight, fighter: Fighter) -> None:
    """The fighter has played their post, and is still standing. Upkeep is paid here."""


@declare.each
def chakra_spent(fight: Fight, fighter: Fighter, chakra: Amount) -> None:
    """The fighter has paid chakra for an action, which is told next. Stealth counts it here."""


@declare.collect
def waivers(fight: Fight, fighter: Fighter) -> Waiver | None:
    """Asked when an action is priced. The answer is something that the fighter may not have to pay."""


@declare.first
def stacking_tree(fight: Fight, fighter: Fighter, tree: str) -> str | None:
    """Asked for each booster. The answer is its group, where only the highest counts. With none, it adds."""


@declare.veto
def cannot_use(fight: Fight, fighter: Fighter, technique: Technique, purpose: Purpose) -> str | None:
    """Asked before a technique, plain attack or grab. A reason skips it, or leaves a defence unaided."""


@declare.veto
def cannot_move(fight: Fight, fighter: Fighter) -> str | None:
    """Asked before the fighter leaves the spot. A reason stops the move."""


@declare.veto
def cannot_defend(fight: Fight, fighter: Fighter, way: str, incoming: Incoming) -> str | None:
    """Asked before a `block` or a `dodge`. A reason turns a dodge into a block, and a block into a hit."""


@declare.veto
def cannot_be_seen(fight: Fight, fighter: Fighter) -> str | None:
    """Asked before another fighter aims at this one, or moves toward or away. A reason stops that."""


@declare.first
def range_of(fight: Fight, fighter: Fighter, technique: Technique) -> Amount | None:
    """Asked when an attack is checked. The answer is its range in metres. With none, any range will do."""


@declare.first
def caught_in_area(fight: Fight, fighter: Fighter, attack: Attack, centre: Place) -> Sequence[Fighter] | None:
    """An area attack is thrown. The answer is the fighters it catches. With none, it is those it names."""


@declare.each
def volley_thrown(fight: Fight, fighter: Fighter, throws: Sequence[Throw]) -> None:
    """The fighter has thrown all of the turn's attacks. An answer may still add to their POW and AGL."""


@declare.each
def hit_lands(fight: Fight, fighter: Fighter, incoming: Incoming) -> None:
    """An attack or a thrown buff has got past the fighter's defence. Its harm and effects come next."""


@declare.each
def area_blocked(fight: Fight, fighter: Fighter, incoming: Incoming, technique: Technique | None) -> None:
    """The fighter has blocked an area attack. An answer may stop it for the others whom it caught."""


@declare.first
def tier_of(fight: Fight, fighter: Fighter, leftover: Amount) -> int:
    """Asked when POW gets past a defence, or might. The answer is the tier of harm that it causes."""
    return 1


@declare.first
def harm_of(fight: Fight, fighter: Fighter, technique: Technique, tier: int) -> Sequence[Harm]:
    """Asked when an attack lands, or might. The answer is the statuses it leaves, not yet attached."""
    return ()


@declare.each
def interrupted(fight: Fight, fighter: Fighter, why: str) -> None:
    """A restraint of T3 or more has bound the fighter's hands. End here whatever that breaks off."""


@declare.collect
def advise_on(fight: Fight, fighter: Fighter, incoming: Incoming) -> str | None:
    """Advice is being given on an incoming attack. The answer is one more sentence for it."""


@declare.each
def plan_early_answers(fight: Fight, fighter: Fighter, plan: Plan, pending: list[Incoming]) -> None:
    """Tactics are about to meet attacks, one of which has hand seals. Drop from `pending` what you meet."""


@declare.each
def plan_turn(fight: Fight, fighter: Fighter, plan: Plan) -> None:
    """Tactics have planned the fighter's blocks and dodges, and attacks are next. Use `plan.add(action)`."""
