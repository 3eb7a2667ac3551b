"""Effects that land others: a group that is written out, or one that an entry `defines` under a name.

One name is one status whoever inflicts it, so all its stacks share a limit, unless it is kept `per_user`.
Each stack runs its own time, unless the definition `refreshes`. Past the limit, the oldest makes way.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from pydantic import Field, ValidationInfo, model_validator

from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, Until
from kumite.kit.modifiers import Boost, ModifierEffect
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.definitions import MOST_EFFECTS, MOST_STACKS, Definition
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import AnyEffect, Effect
from kumite.sheets.models import Name, refusing
from kumite.sheets.occasions import Occasion
from kumite.sheets.triggers import read_triggers
from kumite.words import fold, fold_key, listed


@status_fields
class Stack(Status):
    """One stack of a named effect. Views list its modifiers, which bear its name and end with it."""

    name = "stack"
    shown = False
    label: str
    left: tuple[int, ...] = ()  # The ids of the statuses that it brought.

    def title(self) -> str:
        return self.label

    def is_like(self, other: Status) -> bool:
        return False

    def brought(self, fight: Fight) -> list[Status]:
        return [status for status in map(fight.status, self.left) if status]

    def restart(self, fight: Fight, until: Until | None) -> None:
        """Give it a new duration, along with what it brought that has none of its own."""
        for status in (*self.brought(fight), self):
            if status.until in (None, self.until):
                fight.retime(status, until)

    def ends(self, fight: Fight, why: str) -> None:
        super().ends(fight, why)
        for status in self.brought(fight):
            fight.expire(status, why)


class ListedStack(Stack):
    """One stack of a named effect that has no modifier for views to list."""

    name = "named effect"
    shown = True


def stacks_of(fighter: Fighter, name: str, asked: Occasion | None = None) -> int:
    """How many stacks a fighter has of a named effect, or else of the modifiers of the entry so named.

    Those that only the moderator knows of are left out, and so are any hidden from whoever has `asked`.
    """

    def counts(status: Stack | Boost) -> bool:
        if asked:
            return asked.is_named(status, name)
        return status.seen_by != () and fold(status.label) == fold(name)

    borne = [each for each in fighter.statuses if isinstance(each, (Stack, Boost)) and counts(each)]
    if not borne:
        return 0
    numbers = [each.number for each in borne if isinstance(each, Boost)]
    return len(borne) - len(numbers) or max(map(numbers.count, numbers))


class Container(Effect):
    """An effect that lands others."""

    def land(self, use: Use, effects: Sequence[Effect]) -> None:
        """Try each of them. A ruleset overrides this to work out their chances."""
        for effect in effects:
            use.fight.apply(effect, use)


class EffectGroup(Container):
    """`{chance: 20%, effects: [...]}` lands all of those effects on one roll."""

    key = "effects"
    honours = ("chance", "on")
    effects: tuple[AnyEffect, ...] = Field(min_length=1, max_length=MOST_EFFECTS)

    @model_validator(mode="wrap")
    @classmethod
    def _lend_trigger(cls, typed: object, read: Callable[[object], Self], info: ValidationInfo) -> Self:
        """Its effects are checked against its own `when`."""
        if not (isinstance(catalogue := info.context, Catalogue) and isinstance(typed, Mapping)):
            return read(typed)
        outer = catalogue.group_when
        when = next((str(value) for key, value in typed.items() if fold_key(str(key)) == "when"), outer)
        catalogue.group_when = " or ".join(map(str, read_triggers(when)))
        try:
            return read(typed)
        finally:
            catalogue.group_when = outer

    def parts(self) -> tuple[Effect, ...]:
        return tuple(part for effect in self.effects for part in effect.parts())

    @property
    def per_hit(self) -> bool:
        return super().per_hit or any(each.per_hit for each in self.effects)

    def acts_before_damage(self) -> bool:
        return True

    def outcome(self) -> str:
        return listed(each.outcome() for each in self.effects if each.chance is None) or "an effect"

    def apply(self, use: Use) -> None:
        self.land(replace(use, target=self.bearer(use)), self.effects)


class ApplyEffect(Container):
    """`{apply: Singe, chance: 5%}` inflicts the effect that some entry `defines` under that name."""

    key = "apply"
    named: Name = Field(alias="apply")
    definition: Definition = Field(Definition.model_construct(), description="Kumite fills this in.")

    @model_validator(mode="before")
    @classmethod
    def _look_up(cls, typed: object, info: ValidationInfo) -> object:
        """It takes a copy of the definition, so that a sheet holds all that its entries do."""
        keys = {fold_key(str(key)): key for key in typed} if isinstance(typed, Mapping) else {}
        if not isinstance(typed, Mapping) or "apply" not in keys or "definition" in keys:
            return typed
        assert isinstance(info.context, Catalogue)
        with refusing(), info.context.defined.find(str(typed[keys["apply"]])) as (name, written):
            try:
                definition = Definition.read(written, info.context)
            except Refusal as refusal:
                fault = refusal.problems[0]
                raise Refusal(f"The definition of '{name}' has a fault. {fault.cause}", fault.mend) from None
        return {**typed, keys["apply"]: name, "definition": definition}

    def check_plays(self, catalogue: Catalogue) -> None:
        if "stacks" in self.model_fields_set:
            raise Refusal("A named effect has one limit.", "Put 'stacks' where it is defined.", ("stacks",))
        if self.lasts and self.definition.per_hit:
            cause = f"'{self.named}' is settled hit by hit, so it takes no 'lasts'."
            raise Refusal(cause, "Put 'lasts' on the effects in it.", ("lasts",))

    def parts(self) -> tuple[Effect, ...]:
        inner = tuple(part for effect in self.definition.effects for part in effect.parts())
        return (self, *inner) if self.leaves_a_stack else inner

    @property
    def per_hit(self) -> bool:
        return super().per_hit or self.definition.per_hit

    @property
    def leaves_a_stack(self) -> bool:
        return bool(self.lasts or self.definition.is_borne)

    def acts_before_damage(self) -> bool:
        return not self.leaves_a_stack

    def outcome(self) -> str:
        return self.named

    def inner_use(self, use: Use, stack: Stack | None) -> Use:
        """The occasion of the effects in it."""
        parent = stack or use.parent
        return replace(use, target=self.bearer(use), name=self.named, parent=parent, stacked=bool(stack))

    def apply(self, use: Use) -> None:
        if not self.leaves_a_stack:
            self.land(self.inner_use(use, None), self.definition.effects)
        elif stack := self._add_stack(use):
            fight, most = use.fight, MOST_STACKS if self.definition.per_user else self.definition.stacks
            effects = [
                each.but(stacks=most) if isinstance(each, ModifierEffect) else each
                for each in self.definition.effects
            ]
            self.land(self.inner_use(use, stack), effects)
            stack.left = tuple(each.id for each in fight.all_statuses(Status) if each.parent == stack.id)
            for each in self._stacks(use) if self.definition.refreshes else [stack]:
                each.restart(fight, stack.until)

    def _stacks(self, use: Use) -> list[Stack]:
        """Those that share a limit with the one that this use gives."""
        borne = [each for each in self.bearer(use).all(Stack) if fold(each.label) == fold(self.named)]
        return [each for each in borne if each.source == use.user.name] if self.definition.per_user else borne

    def _add_stack(self, use: Use) -> Stack | None:
        fight, bearer, definition = use.fight, self.bearer(use), self.definition
        kind = Stack if any(isinstance(each, ModifierEffect) for each in definition.effects) else ListedStack
        stack = kind(label=self.named, source=use.user.name, seen_by=use.seen_by)
        if not fight.admits(bearer, stack):
            return None
        stack.until = self.but(lasts=self.lasts or definition.lasts).until(use)
        stack.parent = use.parent.id if use.parent else None
        earlier = self._stacks(use)
        for oldest in earlier[: max(0, len(earlier) + 1 - definition.stacks)]:
            fight.lift(oldest)
        fight.attach(bearer, stack)
        # Secret stacks are left out of the count, which everyone may read.
        count = sum(each.seen_by in (None, use.seen_by) for each in self._stacks(use))
        name = f"{use.user.name}'s {self.named}" if definition.per_user else self.named
        template = "{actor} has {count} stacks of {name}." if count > 1 else "{actor} now has {name}."
        fight.tell("status", template, bearer, seen_by=use.seen_by, name=name, count=count)
        return stack
