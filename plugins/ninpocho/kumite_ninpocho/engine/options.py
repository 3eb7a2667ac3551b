"""What rides along with one use of a technique: its effects, and the manner in which it is posted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from kumite import Amount, Effect, Lasts, Quantity, Status, Until, Use
from kumite_ninpocho.quantities import EFFECT_CHANCE

if TYPE_CHECKING:
    from kumite_ninpocho.data.vocabulary import AimName
    from kumite_ninpocho.engine.jutsu import UseTechnique
    from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
    from kumite_ninpocho.engine.tweaks import Tweak

Span = Literal["round", "10 seconds", "battle"]


class Claim(NamedTuple):
    """A use of something that is allowed only so often."""

    what: str
    most: int = 1
    per: Span = "round"


class TechniqueOption:
    """A move, a called shot, a combo or the like. It is asked only about the order that carries it."""

    def words(self) -> str:
        """As a post would say it, or nothing if the technique itself brings it."""
        return ""

    def tweaks(self) -> tuple[Tweak, ...]:
        return ()

    def claims(self) -> tuple[Claim, ...]:
        return ()

    def hands(self) -> int | None:
        """How many hands the seals take, if it changes that."""
        return None

    def more_targets(self) -> int:
        return 0

    def is_move(self) -> bool:
        """Whether it is the one affinity or sensory move that a technique may have."""
        return False

    def is_aimless(self) -> bool:
        """Whether the technique takes no target."""
        return False

    def is_delicate(self) -> bool:
        """Whether it can destroy a trap without setting it off."""
        return False

    def is_reflex(self) -> bool:
        return False

    def disallows(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        """Why the order is illegal on its face."""
        return None

    def suits(self, action: UseTechnique, cause: Cast | None) -> bool:
        """Whether the order can answer this technique, as a conditional."""
        return True

    def skips(self, action: UseTechnique, fighter: Fighter) -> str | None:
        """Why the order is passed over at no cost."""
        return None

    def prepare_cast(self, cast: Cast) -> str | None:
        """Change the cast before it is announced, or say why it can't happen."""
        return None

    def goes_off(self, cast: Cast) -> str | None:
        """It is paid for. Do what comes before any target, or say why it comes to nothing."""
        return None

    def diverts(self, attack: Attack) -> None:
        """Spend the attack on something other than its target, by stopping it."""

    def regrades(self, attack: Attack, share: int) -> int:
        return share

    def hits(self, attack: Attack) -> None:
        """It has hit in full, and no secondary effect has been tried yet."""

    def ends(self, cast: Cast) -> None:
        """Every target has been dealt with."""

    def settles(self, cast: Cast) -> None:
        """Every rule has had its say about the cast."""


class Special(TechniqueOption):
    """A special action. Its figures are already the technique's, so this only names it in the record."""

    def __init__(self, word: str) -> None:
        self.word = word

    def words(self) -> str:
        return self.word


@dataclass(slots=True, eq=False, repr=False)
class Landing(Use):
    """The occasion of a technique's effects."""

    lasts: Lasts | None = None  # The technique's, for an effect with none of its own.
    potency: int = 0
    critical: bool = False
    illusory: bool = False  # It comes of a Genjutsu.
    stacks: bool = False
    damaging: bool = False
    aim: AimName = "melee"  # What the technique rolls.
    share: Amount = 100  # Of its ongoing damage.
    attack: Attack | None = None  # That it comes of.


class LandingEffect(Effect):
    """An effect that knows Ninpocho's rules."""

    def parts(self) -> tuple[Effect, ...]:
        """The effects that it comes down to, if it only holds others."""
        return (self,)

    def lingers(self) -> bool:
        """Whether it leaves something that a duration could end."""
        return "lasts" in self.honours

    def can_be_kept(self) -> bool:
        """Whether what it leaves ends when its technique is no longer maintained."""
        return self.lingers()

    def hostile(self) -> bool:
        """Whether it makes its technique an attack."""
        return False

    def odds(self, fight: Fight) -> Quantity:
        """The number that its chance is worked out as."""
        return EFFECT_CHANCE

    def ongoing_damage(self, victim: Fighter, lasts: Lasts | None) -> Amount:
        """What it would take from the victim over its whole duration, given its technique's."""
        return 0

    def outcome(self) -> str:
        """What it brings about, to follow `a 20% chance of`."""
        return "an effect"

    def restores_hp(self) -> bool:
        return False

    def within(self, scope: tuple[str, ...]) -> LandingEffect:
        """As a style gives it, whose offence is only for these kinds or subtypes."""
        return self

    def tweak(self, label: str) -> Tweak | None:
        """What it does to a number, if that is all that it does."""
        return None

    def trait(self, label: str) -> Status | None:
        """The status that it amounts to, if an ability or gear can keep it up."""
        return None

    def until(self, use: Use) -> Until | None:
        lasts = self.lasts or (use.lasts if isinstance(use, Landing) else None)
        lasts = lasts and lasts.rolled(use.fight, use.user, self.bearer(use), use.seen_by)
        return use.fight.ruleset.until(use.fight, self.bearer(use), lasts) if lasts else None

    def apply(self, use: Use) -> None:
        if status := self.trait(use.name):
            self.leave(use, status)


class Wound(Status):
    """A primary effect. It is plain to see, and outlives whatever caused it."""

    inflictable = stays = True
    odds: ClassVar[Quantity]

    def take_hold(self, fight: Fight, fighter: Fighter) -> Self:
        """Put it on a fighter, a step worse than before or as the moderator says. Gives the one in force."""
        self.parent = self.seen_by = None
        layers = fight.layers(fighter, self)
        if fight.in_secret_call:  # It goes over a wound that others can see, and leaves that as it looks.
            layers = [each for each in layers if each.seen_by == ()]
        if layers and self.source:
            self.level = max(self.level, *(each.level + 1 for each in layers))
        self.level = min(self.level, self.highest_level)
        if len(layers) == 1 and not (self.until or layers[0].until):
            layers[0].level = self.level
            if self.source:  # A blow shows a wound that a secret call gave.
                layers[0].seen_by = None
        else:
            for each in layers:
                if not (self.until or each.until):  # A fighter has one lasting level.
                    fight.expire(each)
            fight.overlay(fighter, self)
        return next(each for each in fighter.all(type(self)) if self.is_like(each))

    def ease(self, fight: Fight, fighter: Fighter, ranks: int, least: int = 0) -> None:
        level = max(self.level - ranks, least)
        if level <= 0:
            fight.lift(self, "mended")
        elif level < self.level:
            for each in fight.layers(fighter, self):
                each.level = min(each.level, level)
            now = self.detail() or f"rank {level}"
            fight.tell(
                "status",
                "{actor}: {wound} eases to {now}.",
                fighter,
                seen_by=self.seen_by,
                wound=self.name,
                now=now,
            )


class TechniqueEffect(LandingEffect, TechniqueOption):
    """An effect that shapes its whole technique, such as an arena, rather than landing on one target."""

    honours: ClassVar[tuple[str, ...]] = ("lasts",)


def parts_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.parts() if isinstance(effect, LandingEffect) else (effect,)
