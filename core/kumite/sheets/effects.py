"""The vocabulary that techniques are written in. A rule adds a word by subclassing `Effect`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field, ValidationInfo, WithJsonSchema

from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.chance import try_chance
from kumite.sheets.conditions import TypedCondition
from kumite.sheets.effect_use import Recipient, Use, check_recipient, one_hit, recipients
from kumite.sheets.formulas import Chance, Formula
from kumite.sheets.models import HOUSE_RULE_HINT, Duration, Model, Name, Whole, refusing
from kumite.sheets.nested import read_by
from kumite.sheets.triggers import EACH_HIT, PHRASES, When, read_triggers
from kumite.sheets.usage import LIMIT_KEYS, Limit, TypedUses, check_spans
from kumite.sheets.waiting import Ending, Ends, Waiting
from kumite.words import fold_key, listed, nearest, quote

if TYPE_CHECKING:
    from kumite.engine.fighters import Fighter
    from kumite.engine.numbers import Number
    from kumite.engine.statuses import Status, Until
    from kumite.loading.rulebook import Rulebook

_SHARED_KEYS = ("chance", "on", "lasts")


class Effect(Model):
    """One line of a technique's `effects`, recognised by holding the field that `key` names."""

    key: ClassVar[str]
    honours: ClassVar[tuple[str, ...]] = _SHARED_KEYS  # Any of these that it leaves out is refused.
    chance: Chance | None = Field(None, description="The percent chance that it happens.")
    on: Recipient = Field("target", description="Such as self, target, attacker or 2 random enemies.")
    lasts: Duration | None = None
    condition: TypedCondition | None = Field(None, alias="if", description="It happens, or holds, only then.")
    uses: TypedUses | None = Field(None, description="How often it may happen, such as `2 per round`.")
    cooldown: Duration | None = Field(None, description="How long it can't happen for, after each time.")
    shares: Name | None = Field(None, description="A family whose uses and cooldown are one.")
    when: When = Field("", description="It happens then, such as `I am hit` or `a round starts`.")
    ends: Ends = Field("", description="What it leaves ends on this trigger or condition.")
    needs: Whole | None = Field(None, ge=1, description="It happens once this many hits have set it off.")
    at_most: Whole | None = Field(
        None, ge=1, description="How many hits of one use on a target it may follow."
    )

    @property
    def per_hit(self) -> bool:
        """Whether it is tried hit by hit: as `when` says, or because it could mean nothing else."""
        return self.when == EACH_HIT or bool(self.needs or self.at_most)

    @property
    def each_hit(self) -> bool:
        """Whether it is tried on each of an attack's hits."""
        return self.when == EACH_HIT

    @property
    def waits(self) -> bool:
        """Whether a technique only leaves it waiting for its trigger."""
        return bool(self.when) and not self.each_hit

    @property
    def lands_on(self) -> str:
        """`target` if it comes to a technique's target as that lands, and otherwise `self`."""
        return "target" if self.on == "target" and not (self.waits and self._is_aimed) else "self"

    @property
    def _is_aimed(self) -> bool:
        return "on" in self.model_fields_set

    def parts(self) -> "tuple[Effect, ...]":
        """The effects inside it, if it is only a container, or else itself."""
        return (self,)

    def acts_before_damage(self) -> bool:
        """Whether it is applied as soon as a hit sets it off, and not once the damage is dealt."""
        return False

    def check(self, rules: "Rulebook") -> None:
        """Refuse what the fields alone can't show to be wrong, as the file is read."""

    def check_plays(self, catalogue: Catalogue) -> None:
        """Refuse what would load and then do nothing. A sheet that a fight has stored is spared this."""

    def outcome(self) -> str:
        """What it brings about, to follow `a 20% chance of`."""
        return "an effect"

    def limit_in(self, entry: str) -> Limit | None:
        """What it counts against each time that it happens, as an effect of the entry of this name."""
        if self.shares:
            return Limit.of_family(self.shares, self.uses, self.cooldown, f"an effect of {entry}")
        if not (self.uses or self.cooldown):
            return None
        return Limit(f"{entry}: {self._without_figures}", f"an effect of {entry}", self.uses, self.cooldown)

    @cached_property
    def _without_figures(self) -> str:
        """It is the same at a master rank."""
        written = sorted(self.written().items())
        return ", ".join(f"{key} {value}" for key, value in written if key not in ("value", "chance"))

    @cached_property
    def as_text(self) -> str:
        """Effects that are written alike have the same."""
        return str(self.written())

    def play(self, use: Use, chance: "Number | None" = None) -> bool:
        """Roll its chance, or the one given in its place, and apply it. Every `fight.apply` comes here."""
        fight = use.fight
        if not fight.rules.plays(type(self)):
            return False
        if self.waits and use.fired is not self:
            Waiting.leave(self, use)
            return True
        if not use.tally and self.per_hit:  # Whatever brought it counts as one hit.
            with one_hit(use, ()) as tallied:
                return self.play(tallied, chance)
        if (self.condition and not self.may_happen(use)) or not (uses := self._aimed(use)):
            return False
        use = uses[0]
        limit = self.limit_in(use.name) if self.uses or self.cooldown or self.shares else None
        if limit and not _within_limit(limit, use):
            return False
        odds = chance or (self.chance.as_chance(use) if isinstance(self.chance, Formula) else self.chance)
        if odds is not None:
            what, cause = f"of {self.outcome()}", (use.name, self.bearer(use))
            if not try_chance(fight, use.user, odds, what, use.target, use.seen_by, cause=cause):
                return False
        if limit:
            limit.spend(fight, use.user, _other_party(use))
        if not (use.tally and use.tally.holds_back(self, uses)):
            self.take_effect(uses)
        return True

    def take_effect(self, uses: list[Use]) -> None:
        """Apply it to each of those whom it falls on."""
        fight = uses[0].fight
        told = len(fight.events)
        for each in uses:
            last_id = fight.last_id
            self.apply(each)
            if self.ends:
                Ending.watch(self, each, last_id)
        fight.credit(self, told)

    def _aimed(self, use: Use) -> list[Use]:
        """The use once for each fighter whom `on` means."""
        if self.on == "self" or (self.on == "target" and not (use.asked and self._is_aimed)):
            return [use]
        return [replace(use, target=each) for each in recipients(use.occasion(), self.on)]

    def may_happen(self, use: Use) -> bool:
        """Whether its `if` lets it happen now."""
        return not self.condition or self.condition.holds(use.occasion())

    def can_hold_at_times(self, rules: "Rulebook") -> bool:
        """Whether, as part of an ability, it can come and go with an `if`."""
        return False

    def apply(self, use: Use) -> None:
        """Do it. Its chance has already been rolled."""
        raise NotImplementedError

    def bearer(self, use: Use) -> "Fighter":
        """Whom it falls on, as `on` says."""
        return use.user if self.on == "self" else use.target

    def until(self, use: Use) -> "Until | None":
        """When what it leaves behind ends, as `lasts` says."""
        if not self.lasts:
            return None
        fight, bearer = use.fight, self.bearer(use)
        return fight.ruleset.until(fight, bearer, self.lasts.rolled(fight, use.user, bearer, use.seen_by))

    def leave(self, use: Use, status: "Status") -> None:
        """Inflict a status with this effect's source, duration, secrecy and parent."""
        if use.fight.rules.plays(type(status)):
            status.source, status.until, status.seen_by = use.user.name, self.until(use), use.seen_by
            status.parent = use.parent.id if use.parent else None
            use.inflict(self.bearer(use), status)


def _other_party(use: Use) -> tuple[str]:
    """Whom `per target` counts by. For a trigger such as `I am hit`, that is the attacker."""
    parties = (use.asked.me, use.asked.target, use.asked.attacker) if use.asked else ()
    return (next((each for each in parties if each and each is not use.user), use.target).name,)


def _within_limit(limit: Limit, use: Use) -> bool:
    """A technique's user is told why its effect is missing. A trigger just stays quiet."""
    reason = limit.why_not(use.fight, use.user, _other_party(use))
    if reason and not use.asked:
        seen_by = (use.user.name,) if use.fight.ruleset.private_sheets else use.seen_by
        use.fight.tell("note", "{actor}: {reason}.", use.user, seen_by=seen_by, reason=reason)
    return not reason


def _check_keys(effect: Effect, rules: "Rulebook") -> None:
    """Refuse a key that this kind of effect would do nothing with."""
    given = effect.model_fields_set
    if not effect.when and {"chance", "uses"}.isdisjoint(effect.honours):
        keys = ["if"] if effect.condition and "if" not in effect.honours else []
        if keys := keys + [key for key in LIMIT_KEYS if key in given]:
            cause = f"A {effect.key} effect is part of each use, so it takes no '{keys[0]}'."
            raise Refusal(cause, f"Put '{keys[0]}' on the entry.", (keys[0],))
    for key in ("chance",) if effect.waits else _SHARED_KEYS:
        if key in given and key not in effect.honours:
            raise takes_no(effect, key, happens_once=key == "lasts")
    if effect.shares and fold_key(effect.shares) == "rank":
        raise Refusal("An effect has no rank to share.", "Name a family.", ("shares",))
    check_spans(rules, effect.uses, effect.cooldown)


def takes_no(effect: Effect, key: str, happens_once: bool = False) -> Refusal:
    why = "happens once, so it " if happens_once else ""
    return Refusal(f"A {effect.key} effect {why}takes no '{key}'.", f"Take '{key}' out.", (key,))


def _check_roles(effect: Effect, catalogue: Catalogue) -> None:
    check_recipient(catalogue, effect.on)
    for key, given in (("when", effect.waits), ("ends", effect.ends)):
        if given and "chance" not in effect.honours:
            raise takes_no(effect, key)
    roles = {PHRASES.get(trigger.phrase, effect.on) for trigger in read_triggers(effect.when)}
    if roles and "on" in effect.model_fields_set and effect.on in {"target", "attacker"} - roles:
        mend = f"Write 'on: {max(roles) or 'self'}', or take 'on' out."
        raise Refusal(f"There is no {effect.on} when {effect.when}.", mend, ("on",))
    if effect.waits and effect.per_hit:
        cause = "'needs', 'at_most' and 'this_hit' are about the hits of one attack."
        raise Refusal(cause, "Write 'when: each hit'.", ("when",))
    if effect.ends and "lasts" not in effect.honours and not effect.waits:
        raise takes_no(effect, "ends", happens_once=True)


def _read_effect(typed: object, info: ValidationInfo) -> Effect:
    if isinstance(typed, Effect):
        return typed
    assert isinstance(info.context, Catalogue)
    rules = info.context.rules
    keys = [fold_key(str(key)) for key in typed] if isinstance(typed, Mapping) else [str(typed)]
    kinds = [rules.effects[key] for key in keys if key in rules.effects]
    with refusing():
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
            _check_keys(effect, rules)
            _check_roles(effect, info.context)
            effect.check_plays(info.context)
        if effect.lasts:
            rules.ruleset.check_duration(effect.lasts)
        if not isinstance(effect.chance, Formula | None) and not 0 <= effect.chance <= 100:
            raise Refusal("A chance is from 0% to 100%.", where=("chance",))
    return effect


# The type of an `effects` list's items: whichever effects the campaign's rules define.
AnyEffect = Annotated[
    Effect,
    read_by(_read_effect, Effect.written, object),
    WithJsonSchema({"type": "object", "title": "Effect"}),
]
