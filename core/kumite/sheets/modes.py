"""An ability that is entered, and holds until it is left. It may have stages, a cost and an upkeep.

Upkeep is paid as each later round starts. A mode ends if its bearer can't pay, or would fall by paying.
"""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field

from kumite.engine.decorators import hook
from kumite.engine.secrets import Secret
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal, under
from kumite.sheets.effect_use import Use
from kumite.sheets.models import Duration, Name, Whole, Word, reads
from kumite.sheets.occasions import Occasion
from kumite.sheets.sheets import Entry
from kumite.sheets.triggers import IT_ENDS
from kumite.sheets.usage import LIMIT_KEYS
from kumite.words import Amount, choose, fold, read_number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.occasions import Occasion

MOST_STAGES = 20
CONDITION_WORDS = ("stage",)


def _read_prices(typed: object) -> list[str]:
    texts = [str(each).strip() for each in (typed if isinstance(typed, list | tuple) else [typed])]
    if any(read_number(text.removesuffix("%")) < 0 for text in texts):
        raise Refusal("A cost is 0 or more.", "To regain a pool, add an effect with 'when: a round starts'.")
    return texts


Prices = Mapping[Word, Annotated[tuple[str, ...], reads(_read_prices)]]  # By pool: one, or one a stage.


def check_prices(catalogue: Catalogue, key: str, prices: Prices, stages: int = 1) -> None:
    """Refuse a `cost` or an `upkeep` that nobody could pay. Only a cost may be in time."""
    rules = catalogue.rules
    pools = [name for name, gauge in rules.gauges.items() if not (gauge.refills or gauge.counts_up)]
    if key == "cost":
        pools += [*getattr(rules.ruleset, "pools", ()), *getattr(rules.ruleset, "slots", ())]
    for pool, figures in prices.items():
        with under(key, pool):
            if choose(pool, dict.fromkeys(pools), "pool") != pool:
                raise Refusal(f"There is no pool '{pool}'.", f"Choose from {', '.join(pools)}.")
            if len(figures) not in (1, stages):
                cause = f"There are {len(figures)} figures, and 'stages' is {stages}."
                raise Refusal(cause, "Give one figure, or one for each stage.")
            if pool not in rules.gauges and not {*figures} <= {"0", "1"}:
                raise Refusal(f"A turn has one '{pool}'.", "Give 1 or 0.")


class ModeEntry(Entry):
    """An entry with the keys that make it a mode."""

    mode: bool | Name = Field(
        False, description="It holds once entered. Of a named group, one holds at a time."
    )
    stages: Whole = Field(1, ge=1, le=MOST_STAGES, description="Each `enter` goes one stage higher.")
    cost: Prices = Field({}, description="To enter it, by pool: a number, `2%`, or a list by stage.")
    upkeep: Prices = Field({}, description="Each round, by pool: a number, `2%`, or a list by stage.")
    lasts: Duration | None = Field(None, description="How long the mode holds, if it ends by itself.")

    def check_fits(self, catalogue: Catalogue) -> None:
        super().check_fits(catalogue)
        rules = catalogue.rules
        for key in ("stages", "cost", "upkeep", "lasts"):
            if key in self.model_fields_set and not self.is_mode:
                raise Refusal(f"'{key}' is for an ability that is entered.", "Add 'mode: true'.", (key,))
        if not self.is_mode and (keys := [key for key in LIMIT_KEYS if getattr(self, key)]):
            cause = f"An ability that is always on is never used, so it takes no '{keys[0]}'."
            raise Refusal(cause, "Put it on an effect that has a 'when'.", (keys[0],))
        if self.lasts:
            with under("lasts"):
                rules.ruleset.check_duration(self.lasts)
        check_prices(catalogue, "cost", self.cost, self.stages)
        check_prices(catalogue, "upkeep", self.upkeep, self.stages)

    @property
    def is_mode(self) -> bool:
        return bool(self.mode)

    @property
    def mode_group(self) -> str:
        """Entering it ends any other of this group."""
        return fold(self.mode) if isinstance(self.mode, str) else f"only {self.name}"

    def stage(self, fighter: Fighter) -> int:
        """How far into it the fighter is: 0 until they enter it."""
        return next((each.level for each in fighter.all(Mode) if each.ability == self.name), 0)

    def in_force(self, fighter: Fighter) -> bool:
        if self.is_mode:
            return bool(self.stage(fighter))
        return self.name not in [each.ability for each in fighter.all(Ended)]


@status_fields
class Ended(Status):
    """An ability that was always on has ended, for the rest of the fight."""

    name = "ended ability"
    stays = True
    ability: str

    def detail(self) -> str:
        return self.ability


def price_at(prices: Mapping[str, tuple[str, ...]], pool: str, stage: int, fighter: Fighter) -> Amount:
    """A percent is of the pool's maximum, to the nearest whole number."""
    figures = prices.get(pool, ("0",))
    text = figures[min(stage, len(figures)) - 1]
    figure = read_number(text.removesuffix("%"))
    return int(Decimal(fighter.pools[pool].max * figure + 50) / 100) if text.endswith("%") else figure


def why_short(fight: Fight, fighter: Fighter, due: Mapping[str, Amount]) -> str | None:
    """Which pool can't pay. The first pool of a ruleset is life, which is never paid to nothing."""
    for place, (pool, gauge) in enumerate(fight.rules.gauges.items()):
        cost = due.get(pool)
        if cost and (cost >= fighter.pools[pool].now if place == 0 else cost > fighter.pools[pool].now):
            return f"too little {gauge.label} is left"
    return None


@status_fields
class Mode(Status):
    """A mode that has been entered. Its level is its stage."""

    name = "mode"
    ability: str

    def title(self) -> str:
        return self.ability

    def entry(self, fighter: Fighter) -> ModeEntry | None:
        """Its ability, or None if that has since been taken off the sheet."""
        modes = (each for each in fighter.sheet.entries if isinstance(each, ModeEntry) and each.is_mode)
        return next((each for each in modes if each.name == self.ability), None)

    def enter(self, fight: Fight, fighter: Fighter, entry: ModeEntry) -> Self:
        """Put it on the fighter, in place of any other of its group. A new stage keeps what the last left."""
        for earlier in fighter.all(Mode):
            if (
                earlier.ability == entry.name
                and earlier.level != self.level
                and isinstance(earlier, type(self))
            ):
                earlier.level = self.level
                return earlier
            if (other := earlier.entry(fighter)) and other.mode_group == entry.mode_group:
                fight.lift(earlier, "another takes its place")
        if entry.lasts:
            self.until = fight.ruleset.until(fight, fighter, entry.lasts.rolled(fight, fighter))
        return fight.attach(fighter, self)

    def ends(self, fight: Fight, why: str) -> None:
        super().ends(fight, why)
        fighter = fight.fighters[self.bearer]
        entry = None if fighter.out or not fighter.sheet.has_triggers else self.entry(fighter)
        seen_by = (fighter.owner or fighter.name,) if fight.ruleset.private_sheets else None
        for effect in getattr(entry, "effects", ()):
            if IT_ENDS in effect.when.split(" or "):
                occasion = Occasion(fight, fighter, entry=self.ability)
                fight.apply(
                    effect, Use(fight, fighter, fighter, self.ability, seen_by, asked=occasion, fired=effect)
                )

    @hook
    def round_starts(self, fight: Fight) -> None:
        fighter = fight.fighters[self.bearer]
        if not (entry := self.entry(fighter)):
            fight.lift(self, "it can't be kept up")
            return
        due = {pool: price_at(entry.upkeep, pool, self.level, fighter) for pool in entry.upkeep}
        if reason := why_short(fight, fighter, due):
            fight.lift(self, reason)
            return
        for pool, amount in due.items():
            if amount:
                facts = {"amount": amount, "pool": fight.rules.gauges[pool].label, "mode": self.ability}
                template = "{actor} pays {amount} {pool} to keep up {mode}."
                fight.tell("pool", template, fighter, None, (), self.seen_by, None, **facts)
                fight.change(fighter, pool, -amount, label=Secret(f"{self.ability} upkeep", self.seen_by))

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.lift(self, "it can't be kept up")


@hook
def condition_word(fight: Fight, fighter: Fighter, occasion: Occasion, word: str) -> int | None:
    """`stage` is that of the mode that asks. For any other entry, it is the fighter's highest."""
    if word != "stage":
        return None
    modes = fighter.all(Mode)
    return max((each.level for each in [m for m in modes if m.ability == occasion.entry] or modes), default=0)
