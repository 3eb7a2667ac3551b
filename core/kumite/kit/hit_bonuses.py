"""A change to the base damage of the very hit that set it off."""

from decimal import Decimal
from typing import Annotated

from kumite.engine.decorators import hook
from kumite.engine.events import Damage
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import reads
from kumite.words import read_number


@status_fields
class HitBonus(Status):
    """On the victim of a hit, for as long as its damage is being dealt."""

    name = "hit bonus"
    shown = False
    label: str
    entry: str
    value: str

    @hook(phase="early")
    def takes_damage(self, fight: Fight, fighter: Fighter, damage: Damage) -> None:
        if (damage.by, damage.cause) == (self.source, self.entry):
            amount, parts = read_number(self.value.removesuffix("%")), damage.number.modifiers
            if self.value.endswith("%"):
                own = [each for each in parts if each.stage in ("base", "die") and each.source != __name__]
                amount = Decimal(sum(each.value for each in own) * amount) / 100
            damage.number.add(amount, self.label, "base", seen_by=self.seen_by)


def _read_change(typed: object) -> str:
    text = str(typed).strip()
    if not (amount := read_number(text.removesuffix("%"))):
        raise Refusal("This would change nothing.", "Write one like +6% or +2.")
    return f"{amount:+}{'%' * text.endswith('%')}"


class ThisHitEffect(Effect):
    """`{when: each hit, chance: 20%, this_hit: +6%}` changes the base damage of the hit that set it off."""

    key = "this_hit"
    honours = ("chance",)
    this_hit: Annotated[str, reads(_read_change)]

    @property
    def per_hit(self) -> bool:
        return True

    def acts_before_damage(self) -> bool:
        return True

    def outcome(self) -> str:
        return f"{self.this_hit} base damage"

    def apply(self, use: Use) -> None:
        if use.tally:
            bonus = HitBonus(label=use.name, entry=use.tally.entry, value=self.this_hit)
            bonus.source, bonus.seen_by = use.user.name, use.seen_by
            use.tally.bonuses.append(use.fight.attach(use.target, bonus))
