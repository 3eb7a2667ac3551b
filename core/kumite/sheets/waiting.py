"""What waits on a fighter for a trigger: an effect that a technique has left, or the end of a status."""

from __future__ import annotations

import ast
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import ValidationInfo

from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.condition_tests import AmountTest
from kumite.sheets.conditions import Condition, read_condition
from kumite.sheets.effect_use import Use
from kumite.sheets.formula_checks import formulas_in
from kumite.sheets.models import refusing
from kumite.sheets.nested import read_by
from kumite.sheets.occasions import Occasion
from kumite.sheets.triggers import (
    IT_ENDS,
    ROUND_ENDS,
    check_triggers,
    is_own_attack,
    is_trigger,
    read_triggers,
)
from kumite.words import fold

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.effects import Effect

_NEXT_ROUND_ENDS = "the next round ends"


@lru_cache(maxsize=256)
def _read_effect(rules: Rulebook, key: str, written: str) -> Effect:
    return rules.effects[key].read(ast.literal_eval(written), Catalogue(rules, {}, stored=True))


def _asks_for_stacks(effect: Effect, name: str) -> bool:
    """Whether an amount or a condition counts the stacks of this name, so that it acts once for them all."""
    asked = [term.source for formula in formulas_in(effect) for term in formula.terms]
    for part in (effect, *effect.parts()):
        tests = part.condition.tests if part.condition else ()
        asked += [test.what for test in tests if isinstance(test, AmountTest)]
    return any(re.search(rf"stacks? of (?:my )?{re.escape(fold(name))}$", fold(each)) for each in asked)


@status_fields
class Waiting(Status):
    """An effect with a `when`, left by a technique. In its trigger, `I` is whoever bears it."""

    name = "trigger"
    entry: str
    when: str
    key: str  # The kind of effect.
    effect: dict[str, Any]  # As written.

    def title(self) -> str:
        return self.entry

    def detail(self) -> str:
        return f"when {self.when}"

    def played(self, fight: Fight) -> Effect:
        return _read_effect(fight.rules, self.key, repr(self.effect))

    def ends(self, fight: Fight, why: str) -> None:
        bearer = fight.fighters[self.bearer]
        if why and IT_ENDS in self.when.split(" or ") and not bearer.out:
            effect, user = self.played(fight), fight.fighters.get(self.source or "", bearer)
            occasion = Occasion(fight, bearer, entry=self.entry, caster=user)
            fight.apply(
                effect, Use(fight, user, bearer, self.entry, self.seen_by, asked=occasion, fired=effect)
            )

    @classmethod
    def leave(cls, effect: Effect, use: Use) -> None:
        """Leave it on the technique's target, or on its user if it has an `on` and that is no friend."""
        fight, friendly = use.fight, use.target.team == use.user.team
        if not friendly and all(is_own_attack(each.phrase) for each in read_triggers(effect.when)):
            return
        on_target = effect.lands_on == "target" or (friendly and effect.on != "self")
        bearer = use.target if on_target else use.user
        left = cls(entry=use.name, when=effect.when, key=effect.key, effect=effect.written())
        left.source, holder = use.user.name, use.holder()
        left.seen_by, left.parent = use.seen_by, holder.id if holder else None
        lasts = getattr(use, "lasts", None) or (
            None if holder and "lasts" in effect.honours else effect.lasts
        )
        if lasts:
            left.until = fight.ruleset.until(
                fight, bearer, lasts.rolled(fight, use.user, bearer, use.seen_by)
            )
        for earlier in () if use.stacked and not _asks_for_stacks(effect, use.name) else bearer.all(cls):
            if (earlier.entry, earlier.source, earlier.effect) == (left.entry, left.source, left.effect):
                fight.lift(earlier)
        fight.attach(bearer, left)
        template = "{name} waits on {actor}, for when: {when}."
        fight.tell("status", template, bearer, seen_by=use.seen_by, name=use.name, when=effect.when)
        if effect.ends and "lasts" not in effect.honours:
            Ending.watch(effect, use, left.id - 1)


@status_fields
class Ending(Status):
    """Ends its parent on a trigger or a condition, in which `I` is whoever bears that."""

    name = "ending"
    shown = False
    entry: str
    on: str
    is_condition: bool = False
    first_round: int = 0  # Until then, nothing ends it.

    @classmethod
    def watch(cls, effect: Effect, use: Use, last_id: int) -> None:
        """Watch all that the effect has left since the status with this id."""
        fight = use.fight
        for left in fight.all_statuses(Status):
            # A container's effects may set bookkeeping going, which has no source.
            ours = left.source == use.user.name or (not left.source and effect.parts() == (effect,))
            if left.id > last_id and ours and not isinstance(left, cls):
                ending = cls(entry=use.name, on=str(effect.ends), parent=left.id, source=left.source)
                ending.is_condition = isinstance(effect.ends, Condition)
                if effect.ends == _NEXT_ROUND_ENDS:
                    ending.on, ending.first_round = ROUND_ENDS, fight.round + 1
                fight.attach(fight.fighters.get(left.bearer, use.user), ending)


def _read_ends(typed: object, info: ValidationInfo) -> str | Condition:
    assert isinstance(info.context, Catalogue)
    text, catalogue = str(typed), info.context
    if re.fullmatch("(?:the )?(?:next round ends|end of (?:the )?next round)", fold(text)):
        return _NEXT_ROUND_ENDS
    with refusing():
        if is_trigger(catalogue.rules, text):
            check_triggers(catalogue.rules, text)
            return " or ".join(map(str, read_triggers(text)))
        try:
            condition = read_condition(text)
        except Refusal:
            check_triggers(catalogue.rules, text)
            raise
        for test in () if catalogue.stored else condition.tests:
            test.check(catalogue)
    return condition


Ends = Annotated[str | Condition, read_by(_read_ends, str, str)]
