"""A skill may waive an action, a chakra cost or hand seals, so many times a scene or a turn."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from kumite import (
    Catalogue,
    Duration,
    Effect,
    Limit,
    Refusal,
    Status,
    Use,
    Uses,
    hook,
    one_of,
    status_fields,
    times_used,
)
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter

Waived = Literal["action", "chakra", "seals"]
Occasion = Literal["attack", "basic attack", "buff", "break out"]

_WORDS = {"action": "the action", "chakra": "the chakra", "seals": "the hand seals"}


@status_fields
class Waiver(Status):
    """Something that the bearer needn't pay, while its uses last."""

    name = "waiver"
    shown = False
    label: str
    what: Waived
    only: str | None = None
    shares: str | None = None
    uses: Uses | None = None
    cooldown: Duration | None = None

    @property
    def limit(self) -> Limit:
        if self.shares:
            return Limit.of_family(self.shares, self.uses, self.cooldown, self.label)
        return Limit(f"{self.label} waives {self.what} {self.only}", self.label, self.uses, self.cooldown)

    @hook
    def waivers(self) -> "Waiver":
        return self

    def fits(self, what: Waived, occasions: Sequence[str]) -> bool:
        return what == self.what and (self.only in occasions if self.only else bool(occasions))

    def left_next_turn(self, fight: Fight, fighter: Fighter) -> float:
        """How many times a post may count on it."""
        if self.cooldown:
            return 0 if self.limit.why_not(fight, fighter) else 1
        if not self.uses:
            return float("inf")
        used = times_used(fight, fighter, self.limit.key, "battle") if self.uses.per == "battle" else 0
        return self.uses.most - used

    def spend(self, fight: Fight, fighter: Fighter) -> None:
        self.limit.spend(fight, fighter)
        template = "{actor}'s {name} waives {what}."
        fight.tell("status", template, fighter, seen_by=self.seen_by, name=self.label, what=_WORDS[self.what])


class WaiveEffect(Effect):
    """`{waive: action, only: break out, uses: 2 per scene}` makes an action, chakra or seals free."""

    key = "waive"
    honours = (*Effect.honours, "uses")  # Its limit counts the waivers, so it may be always on.
    waive: Annotated[Waived, one_of("action", "chakra", "seals", hand_seals="seals")]
    only: Annotated[Occasion, one_of(*get_args(Occasion))] | None = Field(
        None, description="What it is good for. By default, any of these."
    )

    def check_plays(self, catalogue: Catalogue) -> None:
        if self.uses and (self.uses.each_target or self.uses.per == "10 seconds"):
            raise Refusal("A waiver counts its uses per turn, round or scene.", where=("uses",))
        if self.waive == "seals" and self.only:
            raise Refusal("A post chooses which jutsu goes without seals.", "Take 'only' out.", ("only",))

    def apply(self, use: Use) -> None:
        waiver = Waiver(
            label=use.name,
            what=self.waive,
            only=self.only,
            shares=self.shares,
            uses=self.uses,
            cooldown=self.cooldown,
        )
        waiver.until, waiver.parent = self.until(use), use.parent.id if use.parent else None
        use.fight.attach(self.bearer(use), waiver)


def waiver_for(fight: Fight, fighter: Fighter, what: Waived, occasions: Sequence[str]) -> Waiver | None:
    """A waiver that the fighter could use just now."""
    fitting = (each for each in hooks.waivers(fight, fighter) if each.fits(what, occasions))
    return next((each for each in fitting if not each.limit.why_not(fight, fighter)), None)
