"""A trap is armed in secret, on one of four settings, and attacks with its owner's ranged accuracy.

Only those who notice a trap can attack it, as `Aiko's trap`. Only those who carry the same trap, or have trap
lore, can tell its setting.
"""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from kumite import Amount, Line, Secret, Status, fold, hook
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.attacks import report
from kumite_ninpocho.engine.checks import auto_detects, roll_awareness, roll_stealth
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, elapsed, everyone, seen
from kumite_ninpocho.engine.tweaks import pick

HELD_CP_A_SECOND = 50


class Setting(NamedTuple):
    kind: str
    delay: int = 0
    target: str | None = None


class Spring(UseTechnique):
    remote = True


@dataclass(kw_only=True, eq=False, repr=False)
class Trap(Status):
    """An armed trap."""

    name = "trap"
    item: str
    setting: Setting
    armed_at: Amount
    armed_in: int
    host: str | None = None
    versed: tuple[str, ...] = ()  # Those who can tell its setting.
    paid: int = 0
    let_go: bool = False

    def title(self) -> str:
        return f"trap: {self.item}"

    def detail(self) -> Secret:
        on = f"on {self.host}" if self.host else ""
        return Secret(f"{self.setting.kind} {on}".strip(), self.versed, on)

    def spring(self, fight: Fight, target: str | None) -> TimedAction | None:
        item = next(
            (each for each in fight.fighters[self.bearer].sheet.items if each.name == self.item), None
        )
        fight.lift(self)
        if not (item and target):
            return None
        usual = action_for(fight, self.bearer, item.but(offensive=True), (target,))
        return Spring(
            usual.actor,
            usual.targets,
            technique=usual.technique,
            options=usual.options,
            tweaks=usual.tweaks,
            free=True,
        )

    def at_random(self, fight: Fight) -> str | None:
        others = [each.name for each in everyone(fight) if each.name != self.bearer]
        return others[pick(fight, fight.fighters[self.bearer], len(others))] if others else None

    @hook
    def attack_ends(self, fight: Fight, fighter: Fighter, attack: Attack) -> TimedAction | None:
        armed = self.setting.kind == "when hit" and self.armed_in < fight.round
        return (
            self.spring(fight, attack.user.name)
            if armed and attack.best and attack.user is not fighter
            else None
        )

    @hook
    def before_cast_lands(self, fight: Fight, cast: Cast) -> TimedAction | None:
        if self.setting.kind != "when attacked" or not cast.offensive or cast.user.name == self.bearer:
            return None
        aimed = next((each for each in cast.options if isinstance(each, AtTrap)), None)
        if aimed:
            tampered = aimed.trap is self and not any(each.is_delicate() for each in cast.options)
        else:
            tampered = any(target.name == self.host for target in cast.targets)
        return self.spring(fight, cast.user.name) if tampered else None

    @hook
    def next_moment(self, fight: Fight) -> Amount | None:
        now = fight.time or 0
        if self.setting.kind == "held":
            return now + Decimal(fight.fighters[self.bearer].pools["cp"].now) / HELD_CP_A_SECOND
        return now + self.armed_at + self.setting.delay - elapsed(fight) if self.setting.delay else None

    @hook
    def moment_ends(self, fight: Fight) -> TimedAction | None:
        owner, age = fight.fighters[self.bearer], elapsed(fight) - self.armed_at
        if self.setting.kind == "held":
            owed = int(age * HELD_CP_A_SECOND)
            fight.change(owner, "cp", self.paid - owed)
            self.paid = owed
            if self.let_go or owner.out or not owner.pools["cp"].now:
                return self.spring(fight, self.at_random(fight))
        return self.spring(fight, self.setting.target) if 0 < self.setting.delay <= age else None

    @hook
    def stops_maintaining(self, fight: Fight, fighter: Fighter, what: str | None, why: str) -> None:
        self.let_go |= what in (None, self.item)

    @hook
    def moderator_triggers(self, fight: Fight, fighter: Fighter, words: str) -> TimedAction | None:
        if fold(words) not in ("trap", fold(self.item)):
            return None
        return self.spring(fight, self.setting.target or self.host or self.at_random(fight))

    @hook
    def awareness_checked(self, fight: Fight, viewer: Fighter) -> None:
        owner = fight.fighters[self.bearer]
        if not seen(self.seen_by, viewer) and viewer is not owner and not viewer.owner:
            rolls = roll_awareness(fight, viewer, owner), roll_stealth(fight, owner, viewer)
            if rolls[0].total >= rolls[1].total or auto_detects(fight, viewer, owner):
                self.seen_by = (*(self.seen_by or ()), viewer.name)
                fight.tell("check", "{actor} notices {target}'s trap.", viewer, owner, rolls, (viewer.name,))


class AtTrap(TechniqueOption):
    trap: Trap | None = None

    def words(self) -> str:
        return "at their trap"

    def prepare_cast(self, cast: Cast) -> str | None:
        armed = cast.fight.all_statuses(Trap)
        traps = (each for each in armed if seen(each.seen_by, cast.user))
        names = [target.name for target in cast.targets]
        self.trap = next((each for each in traps if each.bearer in names or each.host in names), None)
        cast.steady = True
        return None if self.trap else "they know of no trap there"

    def diverts(self, attack: Attack) -> None:
        attack.stopped = True
        report(attack, "the trap is destroyed" if self.trap and self.trap.id else "the trap is already spent")
        if self.trap:
            attack.cast.fight.lift(self.trap)


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    return AtTrap() if words == "at the trap" else None
