"""The vocabulary that techniques are written in. A rule adds a word by subclassing `Effect`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from kumite import hooks
from kumite.refusals import Refusal
from kumite.sheets.chance import try_chance
from kumite.sheets.models import HOUSE_RULE_HINT, Duration, Model, Percent, as_field_error, one_of
from kumite.sheets.occasions import Deployed, Occasion
from kumite.sheets.sheets import Catalogue
from kumite.words import fold_key, listed, nearest, quote

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.engine.numbers import Number
    from kumite.engine.secrets import Audience
    from kumite.engine.statuses import Status, Until
    from kumite.loading.rulebook import Rulebook

_SHARED_KEYS = ("chance", "on", "lasts")


@dataclass(slots=True, eq=False)
class Use:
    """The occasion of an effect. A ruleset may subclass it to say more."""

    fight: Fight
    user: Fighter
    target: Fighter
    name: str  # Of the technique or item.
    seen_by: Audience = None  # Who may know of what it leaves behind.
    parent: Status | None = None  # What it leaves behind ends with this.
    asked: Occasion | None = field(default=None, kw_only=True)  # What set it off, if a trigger did.

    def occasion(self) -> Occasion:
        """What its conditions and amounts are asked about."""
        if self.asked:
            return self.asked
        entry = next((each for each in self.user.sheet.entries if each.name == self.name), None)
        occasion = Occasion(self.fight, self.user, entry=self.name, about=self)
        occasion.place(self.user, self.target, Deployed.of(entry))
        hooks.fill_occasion(self.fight, occasion)
        return occasion


class Effect(Model):
    """One line of a technique's `effects`, recognised by holding the field that `key` names."""

    key: ClassVar[str]
    honours: ClassVar[tuple[str, ...]] = _SHARED_KEYS  # Any of these that it leaves out is refused.
    chance: Percent | None = Field(None, description="The percent chance that it happens.")
    on: Annotated[Literal["target", "self"], one_of("target", "self", user="self")] = "target"
    lasts: Duration | None = None

    def check(self, rules: Rulebook) -> None:
        """Refuse what the fields alone can't show to be wrong, as the file is read."""

    def check_plays(self, catalogue: Catalogue) -> None:
        """Refuse what would load and then do nothing. A sheet that a fight has stored is spared this."""

    def outcome(self) -> str:
        """What it brings about, to follow `a 20% chance of`."""
        return "an effect"

    def play(self, use: Use, chance: Number | None = None) -> bool:
        """Roll its chance, or the one given in its place, and apply it. Every `fight.apply` comes here."""
        fight, odds = use.fight, self.chance if chance is None else chance
        if not fight.rules.plays(type(self)):
            return False
        if odds is not None and not try_chance(
            fight,
            use.user,
            odds,
            f"of {self.outcome()}",
            use.target,
            use.seen_by,
            cause=(use.name, self.bearer(use)),
        ):
            return False
        told = len(fight.events)
        self.apply(use)
        fight.credit(self, told)
        return True

    def apply(self, use: Use) -> None:
        """Do it. Its chance has already been rolled."""
        raise NotImplementedError

    def bearer(self, use: Use) -> Fighter:
        """Whom it falls on, as `on` says."""
        return use.user if self.on == "self" else use.target

    def until(self, use: Use) -> Until | None:
        """When what it leaves behind ends, as `lasts` says."""
        if not self.lasts:
            return None
        fight, bearer = use.fight, self.bearer(use)
        return fight.ruleset.until(fight, bearer, self.lasts.rolled(fight, use.user, bearer, use.seen_by))

    def leave(self, use: Use, status: Status) -> None:
        """Inflict a status with this effect's source, duration, secrecy and parent."""
        if use.fight.rules.plays(type(status)):
            status.source, status.until, status.seen_by = use.user.name, self.until(use), use.seen_by
            status.parent = use.parent.id if use.parent else None
            status.inflict(use.fight, self.bearer(use))


def _check_honoured(effect: Effect) -> None:
    for key in _SHARED_KEYS:
        if key in effect.model_fields_set and key not in effect.honours:
            why = "happens once, so it " if key == "lasts" else ""
            raise Refusal(f"A {effect.key} effect {why}takes no '{key}'.", f"Take '{key}' out.", (key,))


def _read_effect(typed: object, info: ValidationInfo) -> Effect:
    if isinstance(typed, Effect):
        return typed
    assert isinstance(info.context, Catalogue)
    rules = info.context.rules
    keys = [fold_key(str(key)) for key in typed] if isinstance(typed, Mapping) else [str(typed)]
    kinds = [rules.effects[key] for key in keys if key in rules.effects]
    try:
        if not kinds or not isinstance(typed, Mapping):
            close = next(filter(None, (nearest(key, rules.effects) for key in keys)), None)
            mend = f"Did you mean '{{{close}: ...}}'?" if close else ""
            known = f"An effect has one of the keys {listed(sorted(rules.effects), 'or')}."
            raise Refusal(f"{quote(', '.join(keys))} names no effect.", mend or f"{known} {HOUSE_RULE_HINT}")
        # One effect's key may be another's field, so take the kind that explains most of the keys.
        kind = max(kinds, key=lambda kind: sum(key in kind.model_fields for key in keys))
        effect = kind.read(typed, info.context)
        effect.check(rules)
        if not info.context.stored:
            _check_honoured(effect)
            effect.check_plays(info.context)
        if effect.lasts:
            rules.ruleset.check_duration(effect.lasts)
        if effect.chance is not None and not 0 <= effect.chance <= 100:
            raise Refusal("A chance is from 0% to 100%.", where=("chance",))
    except Refusal as refusal:
        raise as_field_error(refusal) from None
    return effect


# The type of an `effects` list's items: whichever effects the campaign's rules define.
AnyEffect = Annotated[
    Effect,
    PlainValidator(_read_effect),
    PlainSerializer(Effect.written),
    WithJsonSchema({"type": "object", "title": "Effect"}),
]
