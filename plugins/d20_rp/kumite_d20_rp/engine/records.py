"""The numbers and records of the two pools, of an attack and of the defence against it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from kumite import Action, Amount, Damage, Effect, Expression, Modifier, Quantity, Status, Use, lazy_dataclass
from kumite_d20_rp.data.filters import (
    BLOCK_TAGS,
    BLOW_TAGS,
    DAMAGE_TAGS,
    DODGE_TAGS,
    GENJUTSU_TAGS,
    HARM_TAGS,
)
from kumite_d20_rp.data.sheets import Fight, Fighter, Stats

ATTACK = Quantity(
    "attack", "d20 + a stat + half level, against the defence. `about` is the Attack.", "down", tags=BLOW_TAGS
)
DEFENCE = Quantity(
    "defence",
    "d20 + a stat + half level, whichever way it is made. `about` is the Attack.",
    "down",
    tags=BLOW_TAGS,
)
DODGE = Quantity("dodge", "A defence with DEX.", "down", tags=DODGE_TAGS)
BLOCK = Quantity("block", "A defence with STR.", "down", tags=BLOCK_TAGS)
SUBSTITUTION = Quantity(
    "substitution", "A defence with WIS, by substitution or another Ninjutsu.", "down", tags=DODGE_TAGS
)
RESIST = Quantity(
    "resist", "A defence against Genjutsu, with the higher of WIS and INT.", "down", tags=GENJUTSU_TAGS
)
DAMAGE = Quantity(
    "damage", "The harm that a hit deals. `about` is the Attack.", "down", least=0, tags=DAMAGE_TAGS
)
DAMAGE_TAKEN = Quantity(
    "damage_taken", "What the victim's own rules add. `about` is the Attack, or None.", "down", tags=HARM_TAGS
)
MAX_HP = Quantity("max_hp", "Level + CON + the rank's bonus.", "down", least=1, tags=())
MAX_CHAKRA = Quantity(
    "max_chakra", "Level + CON + the higher of WIS and INT + bloodline.", "down", least=0, tags=()
)


@lazy_dataclass(frozen=True, slots=True)
class Defence:
    """A way to defend."""

    quantity: Quantity
    stats: Stats
    success: str  # As the record words it.
    chakra: int = 0
    name: str = ""  # Of what the chakra is paid for.
    follow_up: OnHit | None = None  # What follows its use, before any hit lands.


dodging = Defence(DODGE, ("dex",), "dodged")
blocking = Defence(BLOCK, ("str",), "blocked")
resisting = Defence(RESIST, ("wis", "int"), "resisted")


@lazy_dataclass(frozen=True, slots=True, eq=False)
class AttackProfile:
    """An attack before any die is rolled. A modifier's `only` looks among its tags."""

    name: str
    tags: frozenset[str]
    stats: Stats
    dice: tuple[Expression, ...] = ()
    modifiers: tuple[Modifier, ...] = ()  # To hit.
    ways: tuple[Defence, ...] = (dodging, blocking)
    on_hit: tuple[OnHit, ...] = ()
    opening: str = "{actor} attacks {target} with {how}"
    how: str = ""  # For the opening, if not its name.
    per_hit: tuple[Effect, ...] = ()  # Those that are tried before its damage.
    bulk: int = 0  # How many sizes its largest weapon is above tiny.

    @property
    def worth(self) -> float:
        """For tactics: its average damage, with 10% more or less for each point of to-hit modifier."""
        chance = 1 + float(sum(modifier.value for modifier in self.modifiers)) / 10
        return sum(map(average, self.dice)) * chance


@lazy_dataclass(slots=True, eq=False, repr=False)
class Attack:
    """One attack on one target. It is the `about` of its attack, defence and damage numbers.

    Its `face` (what the d20 showed) and `total` (the attack roll) can be read, but not set.
    """

    attacker: Fighter
    target: Fighter
    profile: AttackProfile
    action: Action | None = None  # The action that made it.
    way: Defence | None = None  # None if the target can't defend.
    hit: bool = False
    critical: bool = False
    rolled: list[Modifier] | None = None  # The damage dice, which all of an attack's targets share.
    leaves: Status | None = None  # A status it left. Effects with no duration end with it.
    margin: Amount | None = None  # The attack roll less the defence roll, if there is one.
    _roll: tuple[Amount, Amount] = (0, 0)

    @property
    def face(self) -> Amount:
        return self._roll[0]

    @property
    def total(self) -> Amount:
        return self._roll[1]

    @total.setter
    def total(self, value: Amount) -> None:
        raise AttributeError("attack.total can't be set. To change the roll, use @modifies('attack')")


@lazy_dataclass(slots=True, eq=False, repr=False)
class HitUse(Use):
    """The occasion of an effect that a hit brings."""

    attack: Attack | None = None


@lazy_dataclass(slots=True, eq=False, repr=False)
class CastUse(Use):
    """The occasion of an effect that needs no hit."""

    since: int = 0  # Where the technique's own changes begin, in `fight.changes`.


OnHit = Callable[[Fight, Attack], None]  # What follows a hit, after any damage.


@lazy_dataclass(slots=True, eq=False, repr=False)
class TaggedDamage(Damage):
    """Damage, with the tags of what dealt it."""

    tags: frozenset[str] = frozenset()


def average(dice: Expression) -> float:
    """The mean of some dice: exact for a sum, and a guess if they are kept, rerolled or exploded."""
    if dice.plain:
        return (sum(dice.plain) + len(dice.plain)) / 2
    # One roll's faces climb from the middle and the other's fall, so they balance and no reroll is endless.
    up, down = count(), count()
    high = dice.roll(lambda sides: 1 + (sides // 2 + next(up)) % sides)
    low = dice.roll(lambda sides: sides - (sides // 2 + next(down)) % sides)
    return float(high.value + low.value) / 2
