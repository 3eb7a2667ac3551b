"""A weapon that a technique makes. It vanishes when the technique ends, or once it leaves the hand."""

from collections.abc import Sequence

from kumite import hook
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Weapon
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.engine.weapons import Wielding, augment_slots


class MadeWeapon(Wielding):
    """A weapon in hand that a technique made."""

    name = "made weapon"

    def title(self) -> str:
        return Wielding.name

    def arsenal(self, sheet: Sheet) -> Sequence[Weapon]:
        return _makes(sheet)

    def let_fall(self, fight: Fight) -> None:
        fight.lift(self, "the weapon vanishes")


class MakeWeapon(TechniqueEffect):
    """`{weapon: {name: Ice Blade, type: slashing}}` puts one in hand. Special actions give other designs."""

    key = "weapon"
    weapon: Weapon

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        sheet = fighter.sheet
        owned = {
            each.name for each in (*sheet.items, *(a for weapon in sheet.weapons for a in weapon.augments))
        }
        if len(self.weapon.augments) > augment_slots(sheet):
            return f"rank {sheet.rank} allows {augment_slots(sheet)} augments on a weapon"
        lacking = next((each.name for each in self.weapon.augments if each.name not in owned), None)
        return lacking and f"{fighter.name} doesn't own the augment {lacking}"

    def cast_ends(self, cast: Cast) -> None:
        fight, user = cast.fight, cast.user
        for earlier in user.all(MadeWeapon):
            if earlier.weapon == self.weapon.name:
                fight.lift(earlier)
        made = cast.leave(user, MadeWeapon(weapon=self.weapon.name, of=user.name), self.lasts)
        made.seen_by = None
        hooks.conceal_status(fight, user, made)
        fight.tell("status", "{actor} now wields {weapon}.", user, seen_by=made.seen_by, weapon=made.weapon)


def _makes(sheet: Sheet) -> list[Weapon]:
    return [each.weapon for form in sheet.repertoire for each in form.options if isinstance(each, MakeWeapon)]


@hook
def could_wield(fight: Fight, sheet: Sheet) -> Sequence[Weapon]:
    return _makes(sheet)
