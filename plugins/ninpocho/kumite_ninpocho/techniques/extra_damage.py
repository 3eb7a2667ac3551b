"""A second pool of damage in the same attack, with a type of its own and worked out apart."""

from pydantic import Field

from kumite import Amount, Catalogue, Exact, Modifier, Status, Use, hook, occasion_of, status_fields
from kumite_ninpocho.data.techniques import DamagePart
from kumite_ninpocho.data.vocabulary import TECHNIQUE_TAGS, DamageType, Words
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, TechniqueOption
from kumite_ninpocho.engine.records import Cast, Fight, Fighter


@status_fields
class ExtraDamageBuff(Status):
    """A second pool of damage on the bearer's attacks."""

    name = "extra damage"
    label: str
    amount: Amount
    types: tuple[str, ...]
    only: tuple[str, ...]
    stacks: bool = False

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        return f"+{self.amount} {' '.join(self.types)} damage"

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        for earlier in () if self.stacks else fighter.all(ExtraDamageBuff):
            if (earlier.label, earlier.types) == (self.label, self.types):
                fight.lift(earlier)
        fight.attach(fighter, self)

    @hook
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.technique.damage_parts and not cast.action.remote:
            self.add_to(cast)

    def add_to(self, cast: Cast) -> None:
        if not self.only or not cast.technique.tags.isdisjoint(self.only):
            cast.damage_parts += (
                DamagePart(Modifier(self.amount, self.label, "base"), frozenset(self.types)),
            )


class ExtraDamage(NinpochoEffect, TechniqueOption):
    """`{extra_damage: 400, type: elemental, only: melee}` adds to its own attack, or else to later ones."""

    key = "extra_damage"
    extra_damage: Exact = Field(gt=0)
    type: DamageType
    element: Words = Field((), description="Such as fire, for bonuses that are only for it.")
    only: Words = ()

    def check_plays(self, catalogue: Catalogue) -> None:
        catalogue.check_tags("only", self.only, TECHNIQUE_TAGS, "a technique")

    def trait(self, label: str) -> ExtraDamageBuff:
        return ExtraDamageBuff(
            label=label, amount=self.extra_damage, types=(self.type, *self.element), only=self.only
        )

    def within(self, scope: tuple[str, ...]) -> "ExtraDamage":
        return self.but(only=self.only or scope)

    def prepare_cast(self, cast: Cast) -> None:
        if self.condition and not self.condition.holds(
            occasion_of(cast.fight, cast.user, cast, cast.technique.name)
        ):
            return
        if cast.technique.damage_parts and self.on == "target":
            self.trait("second pool").add_to(cast)

    def apply(self, use: Use) -> None:
        if not (isinstance(use, EffectContext) and use.damaging and self.on == "target"):
            status = self.trait(use.name)
            status.stacks = isinstance(use, EffectContext) and use.stacks
            self.leave(use, status)
