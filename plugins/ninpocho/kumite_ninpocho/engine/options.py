"""The base classes of a technique's options, effects and statuses."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from kumite import Amount, Effect, Lasts, ModifierTo, Quantity, Status, Until, Use, lazy_dataclass
from kumite_ninpocho.quantities import EFFECT_CHANCE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from kumite_ninpocho.data.vocabulary import AimName
    from kumite_ninpocho.engine.actions import TimedAction
    from kumite_ninpocho.engine.jutsu import UseTechnique
    from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter

Span = Literal["round", "10 seconds", "battle"]


class UseLimit(NamedTuple):
    """Something that may be used only so often, such as a combo once a round."""

    what: str
    most: int = 1
    per: Span = "round"

    @property
    def key(self) -> str:
        """What its uses are counted under."""
        return f"{self.what} per {self.per}"


class TechniqueOption:
    """A way of using one technique, such as an affinity move, a called shot or a combo.

    Most options only set fields. The methods are asked only about the action that has the option.
    """

    # Unannotated, or pydantic would take them for keys of the effects that are also options.
    words = ""  # As a post says it. Empty if the technique itself brings the option.
    modifiers = tuple[ModifierTo, ...]()
    limits = tuple[UseLimit, ...]()
    rerolls_with = tuple[ModifierTo, ...]()  # If any, one miss on each target is rolled again with these.
    seal_hands = tuple[int, ...]()  # If given, the hands that the seals take instead.
    more_targets = 0
    is_move = False  # It is the one affinity or sensory move that a technique may have.
    is_reflex = False
    is_feint = False  # A partial hit is one step better, and an auto-dodge fails.
    irresistible = False  # The victim of a full hit gets no checks to end the Genjutsu.
    disarms_traps = False  # It destroys a trap without setting it off.
    takes_no_target: ClassVar[bool] = False

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        """Give a reason to refuse the post."""
        return None

    def why_skipped(self, fighter: Fighter) -> str | None:
        """Give a reason to pass the action over, at no cost."""
        return None

    def can_answer(self, action: UseTechnique, cause: Cast | None) -> bool:
        """Whether the action, in a conditional, can be a reaction to this cast."""
        return True

    def prepare_cast(self, cast: Cast) -> str | None:
        """Change the cast before it is announced, or give a reason to drop it."""
        return None

    def cast_begins(self, cast: Cast) -> str | None:
        """The cast is paid for. Act before it reaches any target, or give a reason to negate it."""
        return None

    def attack_begins(self, attack: Attack) -> None:
        """Nothing is rolled yet. Set `attack.stopped` to spend it on something other than its target."""

    def hits_in_full(self, attack: Attack) -> None:
        """The attack was a full hit, and its secondary effects come next."""

    def cast_ends(self, cast: Cast) -> None:
        """Every target has been dealt with. Only a move hears this of a cast that was negated."""


class Remark(TechniqueOption):
    """Words for the record that change nothing, such as the name of a special action."""

    def __init__(self, words: str) -> None:
        self.words = words


@lazy_dataclass(slots=True, eq=False, repr=False)
class EffectContext(Use):
    """What an effect is told about the technique and the attack that brought it."""

    lasts: Lasts | None = None  # The technique's, for an effect with none of its own.
    potency: int = 0
    critical: bool = False
    illusory: bool = False  # The technique is a Genjutsu.
    stacks: bool = False
    damaging: bool = False
    aim: AimName = "melee"  # What the technique rolls.
    share: Amount = 100  # The percent of its ongoing damage that lands.
    attack: Attack | None = None

    def holder(self) -> Status | None:
        """A bind's triggers wait only for as long as it holds."""
        ours = (each for each in self.target.all(Condition) if each.source == self.user.name)
        return next((each for each in ours if getattr(each, "technique", "") == self.name), self.parent)


class NinpochoEffect(Effect):
    """The base class of Ninpocho's effects. Its methods let the engine ask what an effect would do."""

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

    def restores_hp(self) -> bool:
        return False

    def ranks_eased(self) -> int:
        """The ranks that it takes off a wound, or 0 if it is no cure. A cure ends any other status."""
        return 0

    def eases(self, statuses: Sequence[Status]) -> list[Status]:
        """Those of a patient's statuses that it can be expected to ease."""
        return []

    def within(self, scope: tuple[str, ...]) -> NinpochoEffect:
        """A copy that applies only to these kinds or subtypes, as when a style gives it."""
        return self

    def as_modifier(self, label: str) -> ModifierTo | None:
        """What it does to a number, if that is all that it does."""
        return None

    def trait(self, label: str) -> Status | None:
        """The status that it amounts to, if an ability or gear can keep it up."""
        return None

    def until(self, use: Use) -> Until | None:
        lasts = self.lasts or (use.lasts if isinstance(use, EffectContext) else None)
        lasts = lasts and lasts.rolled(use.fight, use.user, self.bearer(use), use.seen_by)
        return use.fight.ruleset.until(use.fight, self.bearer(use), lasts) if lasts else None

    def apply(self, use: Use) -> None:
        if status := self.trait(use.name):
            self.leave(use, status)


class Wound(Status):
    """A primary effect with ranks, such as bleeding. Everyone sees it, and it outlasts its cause."""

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
            template = "{actor}: {wound} eases to {now}."
            fight.tell("status", template, fighter, seen_by=self.seen_by, wound=self.name, now=now)


class Recurring(Status):
    """A status that changes a pool as each round starts."""

    def each_round(self, fighter: Fighter) -> tuple[str, float]:
        """The pool, and about how much it changes by."""
        raise NotImplementedError


class SeemingLoss(Status):
    """A status that keeps count of lost HP that may not be real, and so can't be healed."""

    suspected: Amount  # How much, as far as players can tell.


class OverTime(Recurring):
    """A status that takes HP or CP each round, or with `gain` gives it."""

    gain: bool


class Condition(Status):
    """A status that stops actions, such as a stun or a bind."""

    inflictable = True

    def reason(self) -> str:
        """Why the fighter can't act. Everyone reads it, so a secret condition is not named."""
        return f"{self.bearer} is {self.name if self.seen_by is None else 'unable'}"

    def stop(self, action: TimedAction) -> str:
        """Give the reason, and keep the lost action secret if the condition is."""
        action.private |= self.seen_by is not None
        return self.reason()


class TechniqueEffect(NinpochoEffect, TechniqueOption):
    """An effect that shapes its whole technique, such as an arena, rather than landing on one target."""

    honours: ClassVar[tuple[str, ...]] = ("lasts",)
