"""The referee of a practice fight keeps the score, keeps both fighters standing, and takes out the luck."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import field
from functools import cache
from itertools import cycle
from typing import NamedTuple

from kumite import Action, Change, EvenDice, Status, hook, status_fields
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.attacks import SHARES
from kumite_ninpocho.engine.numbers import has_modifiers
from kumite_ninpocho.engine.records import Attack, Fight, Fighter, HitDamage
from kumite_ninpocho.engine.weapons import Placed
from kumite_ninpocho.quantities import CRITICAL_RANGE

HELD_AT = {"hp": 55, "cp": 70}  # Percent of the maximum, so that a gain shows as well as a loss.
EVEN_LUCK = 0.5
CHANCES = (50, 75, 25, 62, 12, 87, 37)  # The stand-in's d100s, so that repeated tries succeed about on time.
# It always misses, for what waits on a dodge.
FEINT = Technique.model_construct(name="taijutsu", kind="taijutsu", rank="E", ap=0, damage=1)


class Worth(NamedTuple):
    """What something does for a fighter, in points of each pool."""

    dealt: float = 0
    spared: float = 0  # Of the enemy's attacks.
    healed: float = 0  # Less any recoil.
    chakra: float = 0  # Less what is spent.
    drained: float = 0  # Of the enemy's CP.

    def plus(self, other: Worth, times: float = 1) -> Worth:
        return Worth(*(ours + theirs * times for ours, theirs in zip(self, other, strict=True)))


class PracticeDice(EvenDice):
    """Luck has no part in the rolls to hit, whose odds the referee works out."""

    def __init__(self, luck: float, stand_in: str) -> None:
        super().__init__(luck)
        self.mattered = False  # Whether any other die was rolled.
        self._stand_in, self._chances = stand_in, cycle(CHANCES)

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        if purpose in ("attack", "defence"):
            return super().face("", purpose, sides)
        self.mattered = True
        if (roller, purpose, sides) == (self._stand_in, "chance", 100) and self.luck == EVEN_LUCK:
            return next(self._chances)
        return super().face(roller, purpose, sides)


@cache
def odds(lead: int, critical_faces: int) -> tuple[float, float]:
    """With this lead in accuracy: the chance of a full hit, and the mean share of the damage that lands."""
    full = mean = 0.0
    for face in range(1, 21):
        shares = [
            100 if (margin := face + lead - dodge) > 2 else SHARES.get(margin, 0) for dodge in range(1, 21)
        ]
        full += shares.count(100) / 400
        mean += sum(shares) / 40_000 * (2 if face > 20 - critical_faces else 1)
    return full, mean


@status_fields
class Referee(Status):
    """Every hit lands its mean share, but those of the action on trial hit in full or miss, as told."""

    name = "referee"
    shown = False
    learner: str
    stand_in: str
    hits: bool = True
    on_trial: int = 0  # The id of the action.
    trades: bool = False  # Each side lands one full hit a round, for what waits on one.
    rolls: list[tuple[float, float]] = field(default_factory=list)  # The odds of each roll on trial.
    score: Worth = field(default_factory=Worth)
    have_hit: list[str] = field(default_factory=list)  # In full, this round.
    weight: float = 1  # What the damage of the last hit counts for.
    performed: bool = False
    left: dict[int, Hashable] = field(default_factory=dict)  # What each new status was like, by its id.
    watching: bool = False  # Whether to fill `left`.

    @hook(phase="early")
    def grade_hit(self, fight: Fight, fighter: Fighter, attack: Attack, share: int) -> int:
        lead = (attack.margin or 0) - attack.face + attack.defence_face
        ranged = has_modifiers(fight, attack.user, CRITICAL_RANGE, attack.modifiers)
        faces = attack.may_crit * (1 + (attack.number(CRITICAL_RANGE).whole if ranged else 0))
        chances = odds(max(-22, min(22, lead)), max(0, min(10, faces)))
        if id(attack.cast.action) == self.on_trial:
            self.rolls.append(chances)
            return 100 if self.hits else 0
        if attack.cast.technique is FEINT:
            return 0
        self.weight = 1
        if self.trades and attack.user.name not in self.have_hit:
            self.have_hit.append(attack.user.name)
            self.weight = chances[1]
            return 100
        return max(1, min(99, round(chances[1] * 100)))

    @hook(phase="early")
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        amount, (dealt, spared, healed, chakra, drained) = float(change.amount), self.score
        if change.pool == "ap":
            if amount < 0 and fighter.name == self.stand_in and self.watching:
                self.left[-len(self.left)] = amount
            return
        if fighter.owner or change.pool not in HELD_AT:
            return
        fighter.pools[change.pool].now -= change.amount
        if isinstance(change.damage, HitDamage):
            amount *= self.weight
        if fighter.name == self.stand_in and change.pool == "hp":
            dealt -= amount
        elif fighter.name == self.stand_in:
            drained -= amount if change.damage else 0
        elif change.pool == "cp":
            chakra += amount
        elif change.damage and change.damage.by == self.stand_in:
            spared += amount
        else:
            healed += amount
        self.score = Worth(dealt, spared, healed, chakra, drained)

    @hook
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        if fighter.name == self.learner and action.line:  # Only what is on trial was read from a line.
            self.performed = True

    @hook
    def moment_ends(self, fight: Fight) -> None:
        self.weight = 1
        if self.performed and isinstance(fight.dice, EvenDice):
            fight.dice.luck = EVEN_LUCK
        if self.watching and fight.last_id > self.id:
            for status in fight.all_statuses(Status):
                if status.id > self.id and status.id not in self.left and not isinstance(status, Placed):
                    self.left[status.id] = _likeness(status)


def _likeness(status: Status) -> Hashable:
    """What tells it from a status that would play otherwise."""
    fields = {key: value for key, value in vars(status).items() if key not in ("id", "parent")}
    return status.name, status.bearer, repr(fields) if status.shown else ""
