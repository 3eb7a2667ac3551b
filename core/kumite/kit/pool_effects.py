"""The effects that move a pool, `damage` and `heal`, by a number, dice, a percent or a formula."""

from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from kumite.engine.events import Damage
from kumite.engine.fighters import Gauge
from kumite.engine.numbers import Modifier, Number, Quantity
from kumite.engine.secrets import Secret
from kumite.kit.immunities import check_damage_types, may_recover
from kumite.kit.listening import announce_healing
from kumite.refusals import Refusal, under
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.dice_notation import read_dice
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.formulas import Formula, is_formula, read_formula
from kumite.sheets.models import Word, Words, reads
from kumite.words import Amount, choose, read_number

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

UNREDUCIBLE = "unreducible"


def _is_percent(text: str) -> bool:
    return text.endswith("%") and "d" not in text.lower() and not is_formula(text)  # `d%` is a die.


def _is_fraction(text: str) -> bool:
    return "." in text and text.replace(".", "", 1).isdigit()


def _read_amount(typed: object) -> str:
    text = str(typed).strip()
    if is_formula(text):
        return str(read_formula(text))
    if _is_fraction(text):
        return str(read_number(text))
    return f"{read_number(text[:-1])}%" if _is_percent(text) else read_dice(text).text


AmountText = Annotated[str, reads(_read_amount)]


class _PoolEffect(Effect):
    honours = ("chance", "on")
    moves_allowances: ClassVar[bool] = False  # It may name a pool that refills, such as action points.
    pool: Word | None = Field(None, description="The pool that it moves, if not the one that damage does.")

    @property
    def amount(self) -> str:
        """As it is written under the effect's key."""
        return str(getattr(self, self.key))

    @property
    def percent(self) -> Amount:
        """The percent of the pool's maximum that it moves, or 0 if the amount is a number or dice."""
        return read_number(self.amount[:-1]) if _is_percent(self.amount) else 0

    @cached_property
    def formula(self) -> Formula | None:
        return read_formula(self.amount) if is_formula(self.amount) else None

    def check(self, rules: "Rulebook") -> None:
        with under("pool"):
            self.gauge(rules)

    def check_plays(self, catalogue: Catalogue) -> None:
        plain = self.amount.removesuffix("%")
        never = self.formula and all(term.rate <= 0 for term in self.formula.terms)
        if never or (plain.lstrip("-").replace(".", "").isdigit() and read_number(plain) <= 0):
            raise Refusal("This is an amount above 0, such as 3, 2d6 or 10%.", where=(self.key,))
        if _is_fraction(self.amount) and not (gauge := self.gauge(catalogue.rules)).refills:
            raise Refusal(f"{gauge.label} moves by whole numbers.", "Round it.", (self.key,))

    def gauge(self, rules: "Rulebook") -> Gauge:
        names = [name for name, gauge in rules.gauges.items() if self.moves_allowances or not gauge.refills]
        return rules.gauges[choose(self.pool, names, "pool") if self.pool else names[0]]

    def apply(self, use: Use) -> None:
        gauge, bearer = self.gauge(use.fight.rules), self.bearer(use)
        if self.formula:
            amount = self.formula.worked(use.occasion())
            if self.formula.unit:
                amount.value = Decimal(bearer.pools[gauge.name].max * amount.value) / 100
                amount.label += " of the maximum"
            if amount.value > 0:
                self.move(use, gauge, amount)
        elif _is_percent(self.amount):
            share = Decimal(bearer.pools[gauge.name].max * self.percent) / 100
            self.move(use, gauge, Modifier(share, f"{self.amount} of the maximum", "base"))
        elif _is_fraction(self.amount):
            self.move(use, gauge, Modifier(read_number(self.amount), "base", "base"))
        else:
            self.move(use, gauge, use.fight.roll(use.user, read_dice(self.amount), "damage", bearer))

    def move(self, use: Use, gauge: Gauge, amount: Modifier) -> None:
        """Move the pool by the amount, which has been rolled. A ruleset overrides this with its own rules."""
        raise NotImplementedError

    def _number(self, use: Use, amount: Modifier) -> Number:
        damage = use.fight.rules.quantities.get("damage")
        rounding = (damage and damage.rounding) or "nearest"
        return Number(Quantity(self.key, "", rounding, least=0), use.user.name, [amount])

    def _shift(self, use: Use, gauge: Gauge, amount: Modifier, sign: int, verb: str) -> None:
        number, bearer = self._number(use, amount), self.bearer(use)
        pool = bearer.pools[gauge.name]
        moved = max(0, min(number.total, pool.max - pool.now if sign > 0 else pool.now))
        unit = gauge.label if gauge.label.isupper() else gauge.label.lower()
        template = f"{{target}} {verb} {{amount}} {{pool}}."
        use.fight.tell("pool", template, use.user, bearer, (number,), amount=moved, pool=unit)
        use.fight.change(bearer, gauge.name, sign * moved, label=Secret(use.name, use.seen_by))


class DamageEffect(_PoolEffect):
    """`{damage: 1d6}` deals more damage, which no critical raises. With another `pool`, it drains that."""

    key = "damage"
    damage: AmountText
    type: Words = Field((), description="Such as fire, for weaknesses and immunities, or else unreducible.")

    def check_plays(self, catalogue: Catalogue) -> None:
        super().check_plays(catalogue)
        check_damage_types(catalogue, "type", self.type, (UNREDUCIBLE,))
        if self.type and self.gauge(catalogue.rules) is not catalogue.rules.ruleset.gauges[0]:
            raise Refusal(f"A drain of {self.pool} has no type.", "Take 'type' out.", ("type",))
        if UNREDUCIBLE in self.type and len(self.type) > 1:
            raise Refusal("Unreducible damage has no other type.", "Keep one of them.", ("type",))

    def outcome(self) -> str:
        return f"{self.damage} more damage"

    def move(self, use: Use, gauge: Gauge, amount: Modifier) -> None:
        if gauge is not use.fight.ruleset.gauges[0]:
            self._shift(use, gauge, amount, -1, "loses")
        elif UNREDUCIBLE in self.type:
            DamageEffect.hurt(self, use, amount)
        else:
            self.hurt(use, amount)

    def hurt(self, use: Use, amount: Modifier) -> None:
        """Deal it as damage. A ruleset overrides this to let the victim's defences count."""
        number = self._number(use, amount)
        number.tags = self.type
        damage = Damage(number, use.user.name, use.name, label=Secret(use.name, use.seen_by))
        use.fight.damage(self.bearer(use), damage)


class HealEffect(_PoolEffect):
    """`{heal: 2d6}` heals, or restores another `pool`. The amount may also be a number, or `10%`."""

    key = "heal"
    heal: AmountText

    def outcome(self) -> str:
        return f"healing {self.heal}"

    def move(self, use: Use, gauge: Gauge, amount: Modifier) -> None:
        if not may_recover(use.fight, self.bearer(use), gauge.name, use.name):
            return
        before = (pool := self.bearer(use).pools[gauge.name]).now
        self._shift(use, gauge, amount, *((-1, "recovers from") if gauge.counts_up else (1, "regains")))
        if gauge is use.fight.ruleset.gauges[0] and not use.fired:
            announce_healing(use.fight, use.user, self.bearer(use), max(pool.now - before, before - pool.now))
