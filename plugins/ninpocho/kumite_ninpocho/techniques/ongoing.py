"""Effects that take or give HP or CP as each round starts. Their damage is passive.

Percentages together can take, or give, at most 15% of a pool's maximum in a round. Set amounts have no limit.
A list gives a figure for each round. An amount such as `12% of hp healed` is fixed as the effect lands, and
replaces the last one that its entry left.
"""

from decimal import Decimal
from typing import Annotated

from kumite import (
    Amount,
    Lasts,
    Occasion,
    Origin,
    Refusal,
    Secret,
    Status,
    Use,
    hook,
    is_formula,
    read_by_round,
    read_formula,
    read_number,
    reads,
    show_number,
    status_fields,
)
from kumite_ninpocho.data.vocabulary import PoolName
from kumite_ninpocho.engine.damage import restore, suffer
from kumite_ninpocho.engine.numbers import percent_of
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, OverTime
from kumite_ninpocho.engine.over_time import PASSIVE_PERCENT, misses_a_tick, passive_share
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter

ROUNDS_WITHOUT_A_DURATION = 2  # Against a barrier: the rounds that a Genjutsu holds unchecked.


@status_fields
class Ongoing(OverTime):
    """HP or CP taken or given as each round starts."""

    name = "ongoing"
    label: str
    amount: Amount
    percent: bool
    pool: str
    gain: bool
    illusory: bool = False
    stacks: bool = False
    later: tuple[Amount, ...] = ()  # The amounts of the rounds after the next, if it rises or falls.
    running_out: bool = False  # Its next round is the last of its list, and nothing else ends it.
    formula: str = ""  # For one that is always on: worked out afresh each round.

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        figures = (f"{show_number(each)}{'%' * self.percent}" for each in (self.amount, *self.later))
        amount = f"{self.formula or ', then '.join(figures)} {self.pool.upper()}"
        return f"{'regains' if self.gain else 'loses'} {amount} a round"

    def is_like(self, other: Status) -> bool:
        if self.stacks or not isinstance(other, Ongoing) or other.stacks:
            return False
        return (other.label, other.pool, other.gain) == (self.label, self.pool, self.gain)

    def strength(self) -> Amount:
        return self.amount + sum(self.later)

    def each_round(self, fighter: Fighter) -> tuple[str, float]:
        unit = float(fighter.pools[self.pool].max) / 100 if self.percent else 1
        return self.pool, float(self.amount) * unit

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fresh = not fight.layers(fighter, self)
        fight.overlay(fighter, self)
        template = "{actor} now {detail} ({label})."
        fight.tell("status", template, fighter, seen_by=self.seen_by, detail=self.detail(), label=self.label)
        if fresh and fight.in_round and misses_a_tick(fight, self):
            self.round_starts(fight)

    @hook(phase="late")
    def round_starts(self, fight: Fight) -> None:
        fighter = fight.fighters[self.bearer]
        if fighter.out and (self.gain or self.innate):
            return
        if self.formula:
            occasion = Occasion(fight, fighter, fighter, entry=self.label)
            self.amount = read_formula(self.formula).told_of(occasion, self.label, self.seen_by)
        amount = passive_share(fighter, self.pool, self.amount, self.gain) if self.percent else self.amount
        cause = self.label if self.seen_by is None else "an ongoing effect"
        label = Secret(self.label, self.seen_by)
        # A Genjutsu's ticks are for those who know of it, which includes a victim who has noticed.
        seen_by = (fight.status(self.parent) or self).seen_by if self.illusory else None
        with fight.under(Origin(seen_by=seen_by)):
            if self.gain:
                restore(fight, fighter, self.pool, amount, cause, label=label)
            else:
                by = self.source if self.seen_by is None else None
                suffer(fight, fighter, amount, cause, by, self.pool, self.label, self.illusory, label)
        if self.later:
            self.amount, self.later = self.later[0], self.later[1:]
            self.running_out = not self.later and not self.until
        elif self.running_out:
            fight.lift(self, "it has run its course")


def _read_rate(typed: object) -> str | tuple[str, ...]:
    if is_formula(typed):
        formula = read_formula(str(typed))
        figures, rate = tuple(term.rate for term in formula.terms[:1]), str(formula)
    elif isinstance(typed, list | tuple):
        figures, unit = read_by_round(typed)
        if min(figures) >= 0:
            return tuple(f"{figure}{unit}" for figure in figures)
        rate = ""
    else:
        text = str(typed).strip()
        figures = (read_number(text.removesuffix("%")),)
        rate = f"{figures[0]}{'%' * text.endswith('%')}"
    if min(figures) <= 0:
        raise Refusal("This is an amount above 0, such as 100 or 2%.")
    return rate


Rate = Annotated[str | tuple[str, ...], reads(_read_rate)]


class _OngoingEffect(NinpochoEffect):
    pool: PoolName = "hp"

    @property
    def rate(self) -> str | tuple[str, ...]:
        raise NotImplementedError

    def outcome(self) -> str:
        return self.trait("").detail().replace("loses", "losing").replace("regains", "regaining")

    def trait(self, label: str) -> Ongoing:
        status = Ongoing(label=label, amount=0, percent=False, pool=self.pool, gain=self.key == "regain")
        rate = self.rate
        if isinstance(rate, str) and is_formula(rate):
            status.formula, status.percent = rate, bool(read_formula(rate).unit)
        else:
            texts = (rate,) if isinstance(rate, str) else rate
            status.amount, *later = (read_number(text.rstrip("%")) for text in texts)
            status.later, status.percent = tuple(later), "%" in texts[0]
        return status

    def apply(self, use: Use) -> None:
        status = self.trait(use.name)
        if status.formula:
            status.amount, status.formula = read_formula(status.formula).told(use), ""
            if status.amount <= 0:
                return
            for earlier in use.fight.layers(self.bearer(use), status):
                use.fight.lift(earlier)
        if isinstance(use, EffectContext):
            status.illusory, status.stacks = use.illusory, use.stacks
            if use.share != 100 and not status.gain:
                status.amount = Decimal(status.amount * use.share) / 100
                status.later = tuple(Decimal(each * use.share) / 100 for each in status.later)
        self.leave(use, status)


class Drain(_OngoingEffect):
    """`{drain: 100, lasts: 2 rounds}` takes HP each round. It may be `2%`, and may have `pool: cp`."""

    key = "drain"
    drain: Rate

    @property
    def rate(self) -> str | tuple[str, ...]:
        return self.drain

    def hostile(self) -> bool:
        return self.lands_on == "target"

    def ongoing_damage(self, victim: Fighter, lasts: Lasts | None) -> Amount:
        lasts = self.lasts or lasts
        if not self.hostile():
            return 0
        status = self.trait("")
        amounts = [status.amount, *status.later]
        if status.percent:
            amounts = [percent_of(victim.pools[self.pool].max, min(n, PASSIVE_PERCENT)) for n in amounts]
        if lasts:
            rounds = int(lasts.count // (1 if lasts.unit == "round" else ROUND_SECONDS))
        else:
            rounds = len(amounts) if status.later else ROUNDS_WITHOUT_A_DURATION
        return sum(amounts[:rounds]) + amounts[-1] * max(0, rounds - len(amounts))


class Regain(_OngoingEffect):
    """`{regain: 2%, pool: cp}` gives HP or CP back each round."""

    key = "regain"
    regain: Rate

    @property
    def rate(self) -> str | tuple[str, ...]:
        return self.regain

    def restores_hp(self) -> bool:
        return self.pool == "hp"
