"""The records of one use of a technique (`Cast`) and of its attack on each target (`Attack`)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import field
from typing import TYPE_CHECKING, Any, TypeVar

import kumite
from kumite import (
    Amount,
    Audience,
    Damage,
    Event,
    Formula,
    Lasts,
    ModifierTo,
    Number,
    Quantity,
    Status,
    Until,
    lazy_dataclass,
    occasion_of,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.numbers import work

if TYPE_CHECKING:
    from kumite import Modifier
    from kumite_ninpocho.data.equipment import Weapon
    from kumite_ninpocho.data.techniques import DamagePart, Technique
    from kumite_ninpocho.engine.jutsu import UseTechnique

ROUND_SECONDS = 10
RISES_AT = 20  # The percent of maximum HP at which a fallen fighter is back on their feet.
FALLEN_SHARE = 50  # The percent of healing that a fallen fighter gets.

Fight = kumite.Fight[Sheet]
Fighter = kumite.Fighter[Sheet]
T = TypeVar("T", bound=Status)
N = TypeVar("N")


@lazy_dataclass(slots=True, eq=False, repr=False)
class Instant:
    """Attacks that complete together, and what must wait until all of them have been dealt."""

    unpaid: dict[str, Amount] = field(default_factory=dict)  # The AP that each attacker has yet to pay.
    casts: list[Cast] = field(default_factory=list)  # Where its casts are noted, to be let go later.
    attacks: list[Attack] = field(default_factory=list)
    deferred: list[tuple[Callable[[Any], None], Attack | Cast]] = field(default_factory=list)


@lazy_dataclass(slots=True, eq=False, repr=False)
class Cast:
    """One use of a technique, shared by the attacks on each of its targets."""

    fight: Fight
    user: Fighter
    action: UseTechnique
    technique: Technique
    targets: list[Fighter]
    offensive: bool
    damage_parts: tuple[DamagePart, ...]
    modifiers: tuple[ModifierTo, ...]  # They apply by name, so one to `dodge` is the target's.
    attacks: list[Attack] = field(default_factory=list)
    against: tuple[tuple[str, ModifierTo], ...] = ()  # Modifiers for one target alone, by the target's name.
    weapon: Weapon | None = None
    seen_by: Audience = None  # Who may know its name and what it leaves behind.
    cover: str = ""  # What everyone else knows it as.
    event: Event | None = None
    parent: Status | None = None  # What it leaves behind ends with this.
    instant: Instant | None = None  # The instant that it completes in.
    unseen_by: tuple[str, ...] = ()  # Those for whom it is a sneak attack.
    auto_hit: bool | None = None  # None until that chance is rolled.
    unopposed: bool = False  # It covers the field, and nobody rolls.
    redirectable: bool = True
    negated: bool = False
    notes: tuple[object, ...] = ()

    @property
    def is_feint(self) -> bool:
        return any(option.is_feint for option in self.action.options)

    def note(self, kind: type[N]) -> N:
        """A rule's own record about this cast, which is made when first asked for."""
        for note in self.notes:
            if isinstance(note, kind):
                return note
        self.notes += (fresh := kind(),)
        return fresh

    def let_go(self) -> None:
        """Undo the loops among its records once its round is over, so that they are freed with no search."""
        for attack in self.attacks:
            attack.damages = ()
        self.attacks.clear()
        self.event = self.instant = self.action.cast = self.action.instant = None

    def until(self, lasts: Lasts | None = None) -> Until | None:
        lasts = lasts or self.technique.lasts
        lasts = lasts and lasts.rolled(self.fight, self.user, seen_by=self.seen_by)
        return self.fight.ruleset.until(self.fight, self.user, lasts) if lasts else None

    def leave(self, bearer: Fighter | None, status: T, lasts: Lasts | None = None) -> T:
        """Attach a status with the technique's duration and secrecy."""
        status.source, status.until, status.seen_by = self.user.name, self.until(lasts), self.seen_by
        status.parent = self.parent.id if self.parent else None
        return self.fight.attach(bearer, status)


@lazy_dataclass(slots=True, eq=False, repr=False)
class Attack:
    """A technique on its way to one target."""

    cast: Cast
    user: Fighter
    target: Fighter
    modifiers: tuple[ModifierTo, ...]
    hits: int  # Still to be rolled.
    contested: bool  # If not, it is aid that the target accepts.
    past_barrier: Amount = 100  # The percent of the next hit that got past a barrier.
    face: int = 0  # The user's d20, for the latest hit.
    defence_face: int = 0  # The target's.
    margin: int | None = None
    best_share: int = 0  # The greatest share that any hit earned.
    natural_20: bool = False  # A full hit was rolled with a 20.
    critical: bool = False
    no_defence: str = ""  # Why the target gets no roll.
    may_crit: bool = True
    dodged: bool = False  # A hit of it missed, or it was auto-dodged.
    stopped: bool = False
    parent: Status | None = None  # What it leaves ends with this, instead of the cast's parent.
    damages: tuple[HitDamage, ...] = ()
    healed: Amount = 0
    tally: kumite.Hits | None = None  # What its hits have set off, if it has effects `when: each hit`.

    def bases(self, flat: Modifier, formula: Formula | None) -> tuple[Modifier, ...]:
        """A figure's flat part and its relative one, as far as it has them."""
        relative = (formula.worked(occasion_of(self.cast.fight, self.user, self)),) if formula else ()
        return (flat, *relative) if flat.value else relative

    def number(self, quantity: Quantity, *start: Modifier) -> Number:
        """One of the user's numbers, with this attack's modifiers."""
        return work(
            self.cast.fight, self.user, quantity, start, self.modifiers, self.cast.technique.tags, self
        )


@lazy_dataclass(slots=True, eq=False, repr=False)
class HitDamage(Damage):
    """Active damage: one pool of one hit. Any other `Damage` is passive."""

    part: DamagePart | None = None
    share: Amount = 100
    overflow: Amount = 0  # CP damage past an empty pool.


class Lingering(Damage):
    """Passive damage that a technique goes on dealing."""


def elapsed(fight: Fight) -> Amount:
    """The seconds since the fight began."""
    return (fight.round - 1) * ROUND_SECONDS + (fight.time or 0)


def player(fight: Fight, fighter: Fighter) -> Fighter:
    """The fighter, or whoever commands them."""
    return fight.fighters[fighter.owner] if fighter.owner else fighter


def seen(audience: Audience, viewer: Fighter) -> bool:
    return audience is None or viewer.name in audience or viewer.owner in audience


def hidden_from(fight: Fight, fighter: Fighter, viewer: Fighter) -> bool:
    """Whether the viewer is unaware of where the fighter is."""
    return not seen(hooks.who_sees(fight, fighter), viewer)


def narrowed(audience: Audience, to: tuple[str, ...]) -> tuple[str, ...]:
    return to if audience is None else tuple(name for name in to if name in audience)


def everyone(fight: Fight) -> list[Fighter]:
    """Those standing, by name, so that the order of a file decides nothing."""
    return [fighter for _, fighter in sorted(fight.fighters.items()) if not fighter.out]
