"""Effects that take or give HP or CP as each round starts. Their damage is passive.

Percentages together can take, or give, at most 15% of a pool's maximum in a round. Set amounts have no limit.
"""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from kumite import Amount, Lasts, Origin, Refusal, Secret, Status, Use, hook, read_number, reads, show_number
from kumite_ninpocho.data.vocabulary import PoolName
from kumite_ninpocho.engine.damage import restore, suffer
from kumite_ninpocho.engine.numbers import percent_of
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect
from kumite_ninpocho.engine.over_time import PASSIVE_PERCENT, misses_a_tick, passive_share
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter

ROUNDS_WITHOUT_A_DURATION = 2  # Against a barrier: the rounds that a Genjutsu holds unchecked.


@dataclass(kw_only=True, eq=False, repr=False)
class Ongoing(Status):
    """HP or CP taken or given as each round starts."""

    name = "ongoing"
    label: str
    amount: Amount
    percent: bool
    pool: str
    gain: bool
    illusory: bool = False
    stacks: bool = False

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        amount = f"{show_number(self.amount)}{'%' * self.percent} {self.pool.upper()}"
        return f"{'regains' if self.gain else 'loses'} {amount} a round"

    def is_like(self, other: Status) -> bool:
        if self.stacks or not isinstance(other, Ongoing) or other.stacks:
            return False
        return (other.label, other.pool, other.gain) == (self.label, self.pool, self.gain)

    def strength(self) -> Amount:
        return self.amount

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


def _read_rate(typed: object) -> str:
    text = str(typed).strip()
    if (amount := read_number(text.removesuffix("%"))) <= 0:
        raise Refusal("This is an amount above 0, such as 100 or 2%.")
    return f"{amount}{'%' * text.endswith('%')}"


Rate = Annotated[str, reads(_read_rate)]


def _ongoing(label: str, rate: str, pool: str, gain: bool) -> Ongoing:
    return Ongoing(
        label=label, amount=read_number(rate.rstrip("%")), percent="%" in rate, pool=pool, gain=gain
    )


class Drain(NinpochoEffect):
    """`{drain: 100, lasts: 2 rounds}` takes HP each round. It may be `2%`, and may have `pool: cp`."""

    key = "drain"
    drain: Rate
    pool: PoolName = "hp"

    def hostile(self) -> bool:
        return self.on == "target"

    def outcome(self) -> str:
        return f"losing {self.drain} {self.pool.upper()} a round"

    def ongoing_damage(self, victim: Fighter, lasts: Lasts | None) -> Amount:
        lasts = self.lasts or lasts
        if not self.hostile():
            return 0
        amount = read_number(self.drain.rstrip("%"))
        if "%" in self.drain:
            amount = percent_of(victim.pools[self.pool].max, min(amount, PASSIVE_PERCENT))
        if not lasts:
            return amount * ROUNDS_WITHOUT_A_DURATION
        return amount * (lasts.count // (1 if lasts.unit == "round" else ROUND_SECONDS))

    def trait(self, label: str) -> Ongoing:
        return _ongoing(label, self.drain, self.pool, gain=False)

    def apply(self, use: Use) -> None:
        status = self.trait(use.name)
        if isinstance(use, EffectContext):
            status.illusory, status.stacks = use.illusory, use.stacks
            status.amount = status.amount if use.share == 100 else Decimal(status.amount * use.share) / 100
        self.leave(use, status)


class Regain(NinpochoEffect):
    """`{regain: 2%, pool: cp}` gives HP or CP back each round."""

    key = "regain"
    regain: Rate
    pool: PoolName = "hp"

    def outcome(self) -> str:
        return f"regaining {self.regain} {self.pool.upper()} a round"

    def restores_hp(self) -> bool:
        return self.pool == "hp"

    def trait(self, label: str) -> Ongoing:
        return _ongoing(label, self.regain, self.pool, gain=True)

    def apply(self, use: Use) -> None:
        status = self.trait(use.name)
        if isinstance(use, EffectContext):
            status.illusory, status.stacks = use.illusory, use.stacks
        self.leave(use, status)
