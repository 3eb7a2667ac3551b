"""An ability or buff may change the accuracy or subtype of techniques, but each is changed only once.

What the technique itself states comes first, then the latest buff, then kinjutsu, abilities and bloodlines.
"""

from pydantic import Field

from kumite import Catalogue, Refusal, Rulebook, Status, Word, hook, status_fields
from kumite_ninpocho.data.vocabulary import TECHNIQUE_TAGS, Aim, AimName, Words
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Cast, Fight, Fighter

PASSIVE_ORDER = ("kinjutsu", "ability", "bloodline", "core ability")


@status_fields
class Swapping(Status):
    """Some techniques roll another accuracy, or count as another subtype."""

    name = "swap"
    label: str
    only: tuple[str, ...]
    aim: AimName | None
    subtype: str | None

    def title(self) -> str:
        return self.label

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        for earlier in fighter.all(Swapping):
            if (earlier.label, earlier.only) == (self.label, self.only):
                fight.lift(earlier)
        fight.attach(fighter, self)

    def precedence(self, fighter: Fighter) -> tuple[int, int]:
        if not self.innate:
            return -1, -self.id
        source = next((each.source for each in fighter.sheet.abilities if each.name == self.label), None)
        return PASSIVE_ORDER.index(source) if source else len(PASSIVE_ORDER), self.id

    @hook
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        swaps, technique = fighter.all(Swapping), cast.technique
        if self is swaps[0]:  # The first settles it for them all.
            fitting = (each for each in swaps if not technique.tags.isdisjoint(each.only))
            ranked = sorted(fitting, key=lambda each: each.precedence(fighter))
            aim = technique.aim or next((each.aim for each in ranked if each.aim), None)
            switched = technique.is_jutsu and technique.subtype != cast.action.technique.subtype
            subtype = None if switched else next((each.subtype for each in ranked if each.subtype), None)
            cast.technique = technique.swapped(subtype, aim)


class Swap(NinpochoEffect):
    """`{swap: ice, accuracy: genjutsu}` changes what those techniques roll, and `subtype` what they are."""

    key = "swap"
    swap: Words = Field(min_length=1)
    accuracy: Aim | None = None
    subtype: Word | None = None

    def check(self, rules: Rulebook) -> None:
        if not (self.accuracy or self.subtype):
            raise Refusal("A swap changes 'accuracy' or 'subtype'.", "Add one of them.")

    def check_plays(self, catalogue: Catalogue) -> None:
        catalogue.check_tags("swap", self.swap, TECHNIQUE_TAGS, "a technique")

    def trait(self, label: str) -> Status:
        return Swapping(label=label, only=self.swap, aim=self.accuracy, subtype=self.subtype)
