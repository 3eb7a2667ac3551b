"""A creation has only the actions that its technique lists, which count as that technique's subtype.

A fighter has one active, commanded by its name: `Ash Hound: Bite at Ren`.
"""

from collections.abc import Mapping
from typing import Annotated

from kumite import Name, Status, hook, named_in, status_fields
from kumite_ninpocho.data.equipment import Ability, Weapon
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import AimName
from kumite_ninpocho.engine.actions import RoundAction, TimedAction
from kumite_ninpocho.engine.constructs import Commanding, Constructing
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import Cast, Fight, Fighter

_MARK = "a creation"  # The name of the ability by which a creation's sheet is known.


class Creation(Commanding):
    """Has a creation on the field."""

    name = "creation"

    def title(self) -> str:
        return "commanding"

    def detail(self) -> str:
        return ", ".join(self.names)


@status_fields
class Created(Status):
    """The subtype and accuracy of the technique that made it."""

    name = "created"
    shown = False
    subtype: str | None
    aim: AimName

    @hook
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        cast.technique = cast.technique.swapped(self.subtype, cast.technique.aim or self.aim)


class Create(Constructing):
    """`{creation: Ash Hound, hp: 800, ap: 4, actions: [Bite]}` makes a creation."""

    key = "creation"
    creation: Name
    actions: tuple[Annotated[Technique, named_in("techniques")], ...] = ()
    weapons: tuple[Weapon, ...] = ()

    def write_sheets(self, maker: Sheet) -> list[Sheet]:
        mark = Ability.model_construct(name=_MARK, grants=("weaponless taijutsu",))
        blank = self.blank(maker, f"{maker.name}'s {self.creation}")
        return [blank.but(techniques=self.actions, weapons=self.weapons, abilities=(mark, *self.abilities))]

    def cast_ends(self, cast: Cast) -> None:
        if not cast.user.out:
            (sheet,) = self.sheets(cast.user.sheet)
            (made,) = self.make(cast, [sheet], Creation(names=[sheet.name]))
            cast.fight.attach(made, Created(subtype=cast.technique.subtype, aim=cast.technique.rolls))


@hook
def could_command(fight: Fight, fighter: Fighter) -> Mapping[str, Sheet]:
    return fighter.sheet.derived(Create, lambda: _by_spoken_name(fighter.sheet))


def _by_spoken_name(maker: Sheet) -> Mapping[str, Sheet]:
    makers = (each for form in maker.repertoire[::-1] for each in form.options if isinstance(each, Create))
    return {each.creation: each.sheets(maker)[0] for each in makers}


@hook
def why_illegal(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    made = fighter.owner and any(ability.name == _MARK for ability in fighter.sheet.abilities)
    if not made or isinstance(action, RoundAction):
        return None
    listed = isinstance(action, UseTechnique) and action.technique.is_jutsu
    return None if listed else "a creation has only the actions that its technique lists"
