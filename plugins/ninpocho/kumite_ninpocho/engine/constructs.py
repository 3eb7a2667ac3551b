"""What clones and creations have in common. A construct is either of them.

It keeps the secondaries that its maker had when making it, and shares its maker's awareness, Genjutsu and
limited uses. It has no senses, and carries no AP over. With no CP of its own, it spends its maker's (ours).
"""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kumite import (
    Amount,
    Audience,
    Catalogue,
    Exact,
    Figure,
    Formula,
    Modifier,
    ModifierTo,
    Number,
    Quantity,
    Status,
    hook,
    modifies,
    named_in,
    occasion_of,
    reads,
    status_fields,
    under,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.data.sheets import Secondaries, Sheet
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.numbers import work
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, player
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.secondaries import totals
from kumite_ninpocho.quantities import (
    MINION_ACCURACY,
    MINION_CP,
    MINION_DAMAGE,
    MINION_HP,
    MINION_SECONDARIES,
)

# A number of the maker's, and the construct's own that its modifiers pass to.
_PASSED_ON = {MINION_ACCURACY: "accuracy", MINION_DAMAGE: "damage"}


@status_fields
class Commanding(Status):
    """The maker's list of their constructs. When this status ends, they are dispersed."""

    names: list[str]

    def present(self, fight: Fight) -> list[Fighter]:
        return [fight.fighters[name] for name in self.names if not fight.fighters[name].gone]

    def ends(self, fight: Fight, why: str) -> None:
        for minion in self.present(fight):
            fight.remove(minion, "{actor} is dispersed.")

    @hook
    def moment_ends(self, fight: Fight) -> None:
        if not self.present(fight):
            fight.lift(self)

    @hook(phase="early")
    def round_starts(self, fight: Fight) -> None:
        """A call between rounds may have destroyed the last of them, and then no upkeep is due."""
        if not self.present(fight):
            fight.lift(self)


@status_fields
class Construct(Status):
    name = "construct"
    shown = False
    made_with: tuple[ModifierTo, ...] = ()

    @modifies()
    def mirror(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        hooks.modify_minion(fight, player(fight, fighter), number)
        for modifier in self.made_with:
            if modifier.number == number.asked:
                modifier.apply(number, (player(fight, fighter).name,), __name__, fight=fight, me=fighter)

    @hook(phase="early")
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
        return "it has no senses to deceive" if attack.cast.technique.school == "genjutsu" else None

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if not (isinstance(action, UseTechnique) and action.technique.is_jutsu):
            return None
        known = any(each.name == action.technique.name for each in fighter.sheet.techniques)
        return None if known else "it was not made to do that"

    @hook(phase="late")
    def cover_cp_cost(self, fight: Fight, fighter: Fighter, cost: Amount, spend: bool) -> Amount | None:
        maker = player(fight, fighter)
        if fighter.pools["cp"].max:
            return None
        return -fight.change(maker, "cp", -cost) if spend else min(cost, maker.pools["cp"].now)


class Constructing(TechniqueEffect):
    hp: Figure = 1
    cp: Annotated[Figure | None, reads(lambda typed: None if str(typed) == "0" else typed)] = None
    ap: Exact = Field(10, ge=0)
    secondaries: Exact = Field(0, description="What is added to each of its maker's, such as -3.")
    abilities: tuple[Annotated[Ability, named_in("abilities")], ...] = ()
    takes_no_target = True

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        return "only a player can bring others in" if fighter.owner else None

    def check_plays(self, catalogue: Catalogue) -> None:
        for key, figure in (("hp", self.hp), ("cp", self.cp)):
            if isinstance(figure, Formula):
                with under(key):
                    figure.check_has(catalogue, ("technique",), "as a clone or creation is made")

    def sheets(self, maker: Sheet) -> list[Sheet]:
        """The sheets of those that it makes, before their figures are worked out."""
        # The effect is kept with them, so that its id is given to no other.
        return maker.derived(id(self), lambda: (self, self.write_sheets(maker)))[1]

    def write_sheets(self, maker: Sheet) -> list[Sheet]:
        raise NotImplementedError

    def blank(self, maker: Sheet, name: str) -> Sheet:
        """Its sheet before it is made. A relative pool is worked out only then."""
        stated = {"hp": self.hp, "cp": self.cp or 0, "ap": self.ap}
        pools = {pool: figure for pool, figure in stated.items() if not isinstance(figure, Formula)}
        return type(maker).model_construct(
            name=name, rank=maker.rank, stats=maker.stats, max=pools, abilities=self.abilities
        )

    def sharers(self) -> int:
        """How many share out the HP and CP."""
        return 1

    def _pool(self, cast: Cast, quantity: Quantity, stated: Amount | Formula) -> Amount:
        if isinstance(stated, Formula):
            stated = stated.worked(occasion_of(cast.fight, cast.user, cast.action)).value
        share = Modifier(Decimal(100) / self.sharers(), "shared out", "share")
        return _as_made(cast, quantity, Modifier(stated, "base", "base"), share).total

    def make(self, cast: Cast, sheets: list[Sheet], command: Commanding) -> list[Fighter]:
        fight, maker = cast.fight, cast.user
        for earlier in maker.all(type(command)):
            fight.lift(earlier)
        secondaries = _snapshot(fight, maker, self.secondaries + _as_made(cast, MINION_SECONDARIES).total)
        hp, cp = self._pool(cast, MINION_HP, self.hp), self._pool(cast, MINION_CP, self.cp or 0)
        sheets = [_with_figures(sheet, secondaries, {"hp": hp, "cp": cp, "ap": self.ap}) for sheet in sheets]
        made_with = tuple(
            ModifierTo(number, each.value, each.label, each.stage)
            for quantity, number in _PASSED_ON.items()
            for each in _as_made(cast, quantity).modifiers
        )
        made = [bring_in(fight, maker, sheet, seen_by=cast.seen_by) for sheet in sheets]
        for minion in made:
            fight.attach(minion, Construct(made_with=made_with))
            round_state(minion).maker = maker.name
        cast.leave(maker, command, self.lasts)
        return made


def _as_made(cast: Cast, quantity: Quantity, *start: Modifier) -> Number:
    return work(cast.fight, cast.user, quantity, start, cast.modifiers, about=cast.action)


def _with_figures(sheet: Sheet, secondaries: dict[str, Amount], pools: dict[str, Amount]) -> Sheet:
    return sheet.derived(
        (*secondaries.values(), *pools.values()),
        lambda: sheet.but(secondaries=Secondaries.model_construct(None, **secondaries), max=pools),
    )


def _snapshot(fight: Fight, maker: Fighter, shift: Amount) -> dict[str, Amount]:
    """The maker's secondaries now, without the modifiers that a construct keeps taking from its maker."""
    values = {}
    for name, number in totals(fight, maker):
        shared = Number(number.quantity, tags=number.tags)
        hooks.modify_minion(fight, maker, shared)
        values[name] = number.total - shared.total + shift
    return values


def bring_in(
    fight: Fight, owner: Fighter, sheet: Sheet, template: str = "{actor} appears.", seen_by: Audience = None
) -> Fighter:
    minion = fight.join(sheet, owner)
    fight.tell("joined", template, minion, seen_by=seen_by)
    hooks.minion_joins(fight, owner, minion)
    return minion
