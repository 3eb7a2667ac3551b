"""`{action: Pull Free, cost: {ap: 1}, effects: [...]}` grants an action for as long as its entry holds.

It is borne by whomever the effect falls on. Its effects fall on them too, and `I` and `self` are whoever
takes it.
"""

from dataclasses import field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.secrets import Audience, Secret
from kumite.engine.statuses import Status, names_of
from kumite.kit.abilities import end_ability
from kumite.lazy_fields import lazy_dataclass, status_fields
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.definitions import MOST_EFFECTS
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import AnyEffect, Effect
from kumite.sheets.models import Name, Whole, one_of
from kumite.sheets.modes import Mode, ModeEntry, Prices, check_prices
from kumite.sheets.occasions import Occasion
from kumite.sheets.usage import Limit
from kumite.words import Amount, fold

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

Taker = Annotated[
    Literal["bearer", "user", "anyone"],
    one_of("bearer", "user", "anyone", target="bearer", victim="bearer", caster="user", self="user"),
]


class GrantEffect(Effect):
    """`{action: Pull Free, cost: {ap: 1}, effects: [{end: true}]}` lets its bearer post `Pull Free`."""

    key = "action"
    action: Name
    by: Taker = Field("bearer", description="Who may take it: its bearer, the entry's user, or anyone.")
    cost: Prices = Field({}, description="By pool or slot. With no time given, it takes a plain action's.")
    times: Whole | None = Field(None, ge=1, description="How often it may be taken, each time it is granted.")
    effects: tuple[AnyEffect, ...] = Field(min_length=1, max_length=MOST_EFFECTS)

    def check_plays(self, catalogue: Catalogue) -> None:
        check_prices(catalogue, "cost", self.cost)
        if any(verb.match(self.action) == {} for verb in catalogue.rules.verbs):
            raise Refusal(f"'{self.action}' already means something in a post.", "Rename it.", ("action",))
        for place, effect in enumerate(self.effects):
            if effect.per_hit or (effect.on == "attacker" and not effect.when):
                cause = "A granted action is no attack, so it has no hits and no attacker."
                raise Refusal(cause, "Take that out, or play an attack with 'post'.", ("effects", place))

    def outcome(self) -> str:
        return f"granting {self.action}"

    def can_hold_at_times(self, rules: "Rulebook") -> bool:
        return True

    def may_happen(self, use: Use) -> bool:
        """With no `when`, its `if` is asked each time that the action is taken."""
        return not self.when or super().may_happen(use)

    def limit_in(self, entry: str) -> Limit | None:
        """With no `when`, its limits are the action's."""
        return super().limit_in(entry) if self.when else None

    @cached_property
    def action_limit(self) -> Limit | None:
        if self.when or not (self.uses or self.cooldown or self.shares):
            return None
        if self.shares:
            return Limit.of_family(self.shares, self.uses, self.cooldown, self.action)
        return Limit(f"action {fold(self.action)}", self.action, self.uses, self.cooldown)

    def as_status(self, entry: str) -> "Grant":
        """What lets it be taken, as part of the entry of this name."""
        return Grant(entry=entry, action=self.action, effect=self.written(), left=self.times)

    def apply(self, use: Use) -> None:
        grant, occasion, holder = self.as_status(use.name), use.occasion(), use.holder()
        grant.damage, grant.healed = occasion.damage, occasion.healed
        entry = occasion.technique and occasion.technique.entry
        parts = (part for each in getattr(entry, "effects", ()) for part in each.parts())
        grant.inflicted = [part.written()["status"] for part in parts if part.key == "status"]
        self.leave(replace(use, parent=holder), grant)


@status_fields
class Grant(Status):
    """An action that may be taken while the bearer has this."""

    name = "granted action"
    entry: str
    action: str
    effect: dict[str, Any]  # As written.
    left: int | None = None  # How many more times it may be taken.
    damage: Amount = 0  # What the use that granted it came to, for its amounts to read.
    healed: Amount = 0
    inflicted: list[str] = field(default_factory=list)  # The statuses that its entry names.
    named_to: Audience = None  # Who may know its entry's name.

    def title(self) -> Secret:
        return Secret(self.entry, self.named_to, "an effect")

    def detail(self) -> str:
        return f"allows {self.action}" + (f", {self.left} left" if self.left else "")

    def is_like(self, other: Status) -> bool:
        return False

    def played(self, fight: Fight) -> GrantEffect:
        return GrantEffect.read(self.effect, Catalogue(fight.rules, {}, stored=True))

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        for earlier in fighter.all(Grant):
            if (earlier.entry, earlier.action, earlier.source) == (self.entry, self.action, self.source):
                fight.lift(earlier)
        self.bearer, self.named_to = fighter.name, self.seen_by
        if self.seen_by:  # Whoever may take it must hear of it.
            self.seen_by = tuple(dict.fromkeys((*self.seen_by, self.taker))) if self.taker else None
        fight.attach(fighter, self)
        who = self.taker or "Anyone"
        template = "{who} may now post '{action}'" + ("." if who == fighter.name else " on {actor}.")
        fight.tell("status", template, fighter, seen_by=self.seen_by, who=who, action=self.action)

    @property
    def taker(self) -> str | None:
        """The one fighter who may take it, or None if anyone may."""
        return {"bearer": self.bearer, "user": self.source}.get(self.effect.get("by", "bearer"))

    def is_open_to(self, fighter: Fighter) -> bool:
        """Nobody can take an action that is a secret from them."""
        known = self.seen_by is None or not {fighter.name, fighter.owner}.isdisjoint(self.seen_by)
        return known and self.taker in (None, fighter.name)

    def occasion(self, fight: Fight, taker: Fighter) -> Occasion:
        bearer = fight.fighters[self.bearer]
        return Occasion(fight, taker, bearer, damage=self.damage, healed=self.healed, entry=self.entry)

    def end_entry(self, fight: Fight, why: str) -> None:
        """End what its entry left on the bearer. Wounds stay, and so does what it left on others."""
        bearer, holder = fight.fighters[self.bearer], fight.status(self.parent)
        ended = [holder] if holder and holder.bearer == self.bearer else []
        ended += [
            each for each in bearer.all(Mode) if (each.ability, each.bearer) == (self.entry, self.source)
        ]
        for each in bearer.statuses:
            named = fold(self.entry) in map(fold, names_of(each)) or each.name in self.inflicted
            if (
                each.source == self.source
                and not each.stays
                and (named or (holder and each.parent == holder.id))
            ):
                ended.append(each)
        others = [each for each in ended if not isinstance(each, Grant)]
        for grant in (each for each in ended if each not in others):
            fight.lift(grant, why if grant is self and not others else "")
        for status in others:
            fight.lift(status, why)
        for entry in bearer.sheet.entries if self.source == self.bearer else ():
            if isinstance(entry, ModeEntry) and entry.name == self.entry and not entry.is_mode:
                end_ability(fight, bearer, entry, why)


@lazy_dataclass(slots=True, eq=False, repr=False)
class Taking(Use):
    """The occasion of a granted action's effects."""

    grant: Grant = field(kw_only=True)
