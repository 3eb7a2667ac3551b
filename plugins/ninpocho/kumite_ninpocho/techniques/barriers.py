"""A barrier must be broken before anyone inside can be hurt. Genjutsu passes it, unless it says otherwise.

Attacks on it hit without a roll and are never critical. When it breaks, the share that it didn't absorb is
rolled against the target at -3 dodge. One barrier over several fighters has one pool of HP, and a new one
takes the place of an old (both ours).
"""

from __future__ import annotations

from collections.abc import Container
from dataclasses import field
from decimal import Decimal

from kumite import (
    Amount,
    Line,
    Modifier,
    ModifierTo,
    Number,
    Status,
    fold,
    hook,
    names_of,
    set_off,
    show_number,
    status_fields,
)
from kumite_ninpocho.data.techniques import DAMAGE_TYPES, DamagePart, Technique
from kumite_ninpocho.engine.attacks import report
from kumite_ninpocho.engine.damage import deal_unstoppable, outgoing
from kumite_ninpocho.engine.maintained import Maintained, Releasable
from kumite_ninpocho.engine.options import NinpochoEffect, TechniqueOption
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.engine.unstoppable import stoppable, unstoppable_percent
from kumite_ninpocho.quantities import DAMAGE, PIERCE

BREAKS = "my barrier breaks"
TRIGGERS = (BREAKS,)
REDUCTION = 25
OVERFLOW_DODGE = -3
CP_AND_GENJUTSU_TIMES = 2


@status_fields
class Barrier(Releasable):
    """Attacks must break it first."""

    name = "barrier"
    hp: Amount  # With 0, it stops the whole of one technique.
    resists: str
    blocks_genjutsu: bool
    single: bool
    weak_to: dict[str, Amount] = field(default_factory=dict)  # The percent more, by element.
    dome: int = 0  # The same for everyone under one barrier.

    def detail(self) -> str:
        if not self.hp:
            return "stops one technique"
        return f"{show_number(self.hp)} HP{' against one technique' * self.single}"

    def parts(self, fight: Fight) -> list[Barrier]:
        return [each for each in fight.all_statuses(Barrier) if each.dome == self.dome]

    def fall(self, fight: Fight, why: str, spared: Container[Status] = ()) -> None:
        for part in self.parts(fight):
            part.drop(fight, why, spared)

    def drop(self, fight: Fight, why: str, spared: Container[Status] = ()) -> None:
        """End it over one fighter, with its technique's effects there. The last part ends the upkeep."""
        if not self.id:
            return
        last, upkeep = self.parts(fight) == [self], fight.status(self.parent)
        bearers = (self.bearer, self.source) if last and upkeep else (self.bearer,)
        fight.lift(self, why)
        for each in fight.all_statuses(Status):
            ours = (each.source, each.parent) == (self.source, self.parent) and each.bearer in bearers
            if ours and each.id and each not in spared and self._left(each):
                fight.lift(each, why)
        if last and isinstance(upkeep, Maintained):
            fight.lift(upkeep, why)

    def _left(self, status: Status) -> bool:
        return fold(self.technique) in map(fold, names_of(status))

    @hook
    def intercept_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        technique = attack.cast.technique
        passes = technique.school == "genjutsu" and not self.blocks_genjutsu
        if passes or technique.past_barriers == "bypass" or attack.user is fighter:
            return
        if technique.damage_parts and unstoppable_percent(attack) >= 100:
            return
        if instant := attack.cast.instant:  # Attacks come first, so one from inside has ended it already.
            for name in sorted({part.bearer for part in self.parts(fight)} & {self.bearer, self.source}):
                if name in instant.unpaid:
                    self._breach(fight, name)
            if not self.id:
                return
        if technique.past_barriers == "destroy":
            self._break(attack, "destroyed")
        elif self.hp and attack.cast.damage_parts:
            self._wear_down(fight, attack)
        else:
            attack.stopped = True
            report(attack, "the barrier stops it")
            for _ in range(attack.hits):
                deal_unstoppable(attack)
        if self.single and self.id:
            self._hear_last_attack(attack)
            self.drop(fight, "it is spent")

    def _hear_last_attack(self, attack: Attack) -> None:
        """Its own effects will have ended by the time that the attack is announced."""
        set_off(attack.cast.fight, attack.target, "I am attacked", about=attack, only=self.technique)

    def _break(self, attack: Attack, why: str) -> None:
        fight = attack.cast.fight
        inside = [fight.fighters[part.bearer] for part in self.parts(fight)]
        self._hear_last_attack(attack)
        earlier = list(fight.all_statuses(Status))
        for fighter in inside:
            set_off(fight, fighter, BREAKS, attacker=attack.user, about=attack)
        aftermath = [each for each in fight.all_statuses(Status) if each not in earlier]
        for each in aftermath:  # What its breaking leaves must not end with it.
            if (parent := fight.status(each.parent)) in earlier and parent and self._left(parent):
                each.parent = None
        self.fall(fight, why, aftermath)

    def _wear_down(self, fight: Fight, attack: Attack) -> None:
        while attack.hits and self.id:
            spare = self.absorb(attack, [self.against(attack, part) for part in attack.cast.damage_parts])
            deal_unstoppable(attack)
            if spare:
                attack.past_barrier = spare
            else:
                attack.hits -= 1
        attack.stopped = not attack.hits
        attack.modifiers += (ModifierTo("dodge", OVERFLOW_DODGE, "broken barrier"),)

    def against(self, attack: Attack, part: DamagePart) -> Number:
        number = stoppable(attack, part, outgoing(attack, part))
        if not part.of_max and (pierce := attack.number(PIERCE).total):
            number.add(pierce, "pierce", "percent")
        if part.pool == "cp":
            number.add(100 * CP_AND_GENJUTSU_TIMES, "CP damage", "share")
        for element, more in self.weak_to.items():
            if element in number.tags:
                number.add(100 + more, f"weak to {element}", "share")
        if self.resists in number.tags:
            number.add(REDUCTION, "barrier", "reduce")
        return number

    def absorb(self, attack: Attack, numbers: list[Number]) -> Amount:
        """Take one hit, and give the percent of it that is left over."""
        fight, total, had = attack.cast.fight, sum(number.total for number in numbers), self.hp
        report(attack, f"the barrier takes {show_number(min(total, had))}", numbers)
        for part in self.parts(fight):
            part.hp = had - total
        if total >= had:
            self._break(attack, "broken")
        return Decimal(100 * (total - had)) / total if total > had else 0

    @hook
    def cast_begins(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.offensive and not cast.action.remote:
            self._breach(fight, fighter.name)

    def _breach(self, fight: Fight, attacker: str) -> None:
        why = f"{attacker} attacks from inside"
        if self.source == attacker:
            self.fall(fight, why)
        self.drop(fight, why)

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        """A barrier raised as a reaction still falls to its maker's own attack in the same instant."""
        if cast.instant and fighter.name in cast.instant.unpaid and self.source == fighter.name:
            self.cast_begins(fight, fighter, cast)

    @hook
    def cannot_get_away(self, fight: Fight, fighter: Fighter, how: str) -> str | None:
        return "inside a barrier" if how == "hide" else None

    @hook
    def cannot_see(self, fight: Fight, viewer: Fighter, target: Fighter) -> str | None:
        inside = {part.bearer for part in self.parts(fight)}
        return "a barrier" if (viewer.name in inside) != (target.name in inside) else None


@hook
def technique_lands(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    cast, target = attack.cast, attack.target
    if not (figures := cast.technique.barrier):
        return
    if earlier := target.get(Barrier):
        fight.lift(earlier, "another takes its place")
    hp = attack.number(DAMAGE, *attack.bases(Modifier(figures.hp, "base", "base"), figures.hp_relative))
    resists = figures.resists or DAMAGE_TYPES[cast.technique.school]
    barrier = Barrier(
        technique=cast.technique.name,
        hp=max(1, hp.total) if figures.hp_relative else hp.total if figures.hp else 0,
        resists=resists,
        weak_to=dict(figures.weak_to),
        blocks_genjutsu=figures.blocks_genjutsu,
        single=figures.single,
    )
    cast.leave(target, barrier).seen_by = None
    raised = (each.target.get(Barrier) for each in cast.attacks if each.best_share == 100)
    barrier.dome = next(filter(None, raised)).id
    working = (hp,) if figures.hp_relative else ()
    strength = f"{'of' if barrier.hp else 'that'} {barrier.detail()}"
    fight.tell("status", "{actor} is behind a barrier {strength}.", target, None, working, strength=strength)


class AtBarrier(TechniqueOption):
    """A Genjutsu aimed at a barrier deals double its whole duration's damage, and does nothing else."""

    words = "at the barrier"

    def prepare_cast(self, cast: Cast) -> str | None:
        return None if all(target.get(Barrier) for target in cast.targets) else "there is no barrier"

    def attack_begins(self, attack: Attack) -> None:
        cast, barrier = attack.cast, attack.target.get(Barrier)
        technique = cast.technique
        if technique.school != "genjutsu":
            return
        attack.stopped = True
        later = sum(
            each.ongoing_damage(attack.target, technique.lasts)
            for each in technique.effects
            if isinstance(each, NinpochoEffect)
        )
        damage_parts = cast.damage_parts * attack.hits
        if later:
            damage_parts += (DamagePart(Modifier(later, "its later rounds", "base")),)
        if barrier:
            numbers = [barrier.against(attack, part) for part in damage_parts]
            for number in numbers:
                number.add(100 * CP_AND_GENJUTSU_TIMES, "Genjutsu", "share")
            barrier.absorb(attack, numbers)


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    return AtBarrier() if words == "at the barrier" else None
