"""The effects that only a trigger has a use for: answering, surviving a blow and ending an entry."""

import re

from pydantic import Field

from kumite import limits
from kumite.engine.fighters import Fighter
from kumite.engine.numbers import Number
from kumite.engine.secrets import Secret
from kumite.engine.statuses import Status, names_of
from kumite.kit.abilities import end_ability
from kumite.kit.answer_lines import ROLES, check_answer
from kumite.kit.grants import Taking
from kumite.kit.named_effects import Stack
from kumite.kit.triggers import Answer, Triggering
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.conditions import TypedCondition
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import AnyEffect, Effect
from kumite.sheets.models import Name, Whole
from kumite.sheets.modes import ModeEntry
from kumite.sheets.triggers import IT_ENDS, WOULD_FALL
from kumite.sheets.waiting import Waiting
from kumite.words import fold, quote, suggest


class PostEffect(Effect):
    """`{when: I dodge, post: attack attacker}` answers with an action, at its usual cost."""

    key = "post"
    honours = ("chance",)
    post: str = Field(min_length=1, max_length=limits.ACTION_CHARACTERS)

    boosts: tuple[AnyEffect, ...] = Field((), description="Modifiers for that action alone.")
    provided: TypedCondition | None = Field(None, description="What must be true of that action.")

    def check_plays(self, catalogue: Catalogue) -> None:
        check_answer(catalogue, self.post, self.when or catalogue.group_when)
        for place, each in enumerate(self.boosts):
            if each.key != "modifier" or each.model_fields_set & {"when", "chance", "lasts", "on", "ends"}:
                raise Refusal(
                    "A boost is a plain modifier.", "Keep 'modifier' and 'value'.", ("boosts", place)
                )

    def outcome(self) -> str:
        return "an answer"

    def play(self, use: Use, chance: Number | None = None) -> bool:
        """It waits for the choices that its line names, and spends no use meanwhile."""
        occasion, named = use.occasion(), fold(self.post).split()
        asked = (word for each in occasion.me.sheet.entries if each.name == use.name for word in each.choose)
        if use.fired is self and any(word in named and not occasion.meaning(word) for word in asked):
            return False
        return super().play(use, chance)

    def apply(self, use: Use) -> None:
        fight, triggering = use.fight, use.fight.keep(None, Triggering)
        actor, line = use.occasion().me.name, self._with_names(use)
        boosts = [each.written() for each in self.boosts]
        provided = self.provided.written() if self.provided else ""
        answer = Answer(actor, line, use.name, triggering.chain, fight.depth, boosts, provided)
        triggering.answer(fight, answer)

    def _with_names(self, use: Use) -> str:
        """The line with a fighter's name for each role. Entries' names are left whole."""
        occasion = use.occasion()
        entries = occasion.me.sheet.entries
        choices = [word for each in entries if each.name == use.name for word in each.choose]
        names = "|".join(re.escape(each.name) for each in entries) or "(?!)"
        roles = "|".join(map(re.escape, (*ROLES, *choices)))

        def filled(match: re.Match[str]) -> str:
            role = fold(match["role"] or "")
            meant = role and (occasion.who(role) or occasion.meaning(role))
            return meant.name if isinstance(meant, Fighter) else str(meant or match[0])

        return re.sub(rf"(?i)(?<!\w)(?:{names}|(?:the |my )?(?P<role>{roles}))(?!\w)", filled, self.post)


class SurviveEffect(Effect):
    """`{when: I would be knocked out, survive: 1}` leaves the fighter standing, that far from a knockout."""

    key = "survive"
    honours = ("chance",)
    survive: Whole = Field(ge=1)

    def check_plays(self, catalogue: Catalogue) -> None:
        if (self.when or catalogue.group_when) != WOULD_FALL:
            raise Refusal("'survive' answers a knockout blow.", f"Write 'when: {WOULD_FALL}'.", ("survive",))
        if "on" in self.model_fields_set and self.on != "self":
            raise Refusal("Whoever takes the blow survives it.", "Take 'on' out.", ("on",))

    def outcome(self) -> str:
        return "staying up"

    def play(self, use: Use, chance: Number | None = None) -> bool:
        """It spends no use if another effect has already saved the fighter."""
        if use.fired is self or not self.when:
            gauge = use.fight.ruleset.gauges[0]
            pool = use.occasion().me.pools[gauge.name]
            if pool.now < pool.max if gauge.counts_up else pool.now > 0:
                return False
        return super().play(use, chance)

    def apply(self, use: Use) -> None:
        fight, fighter, gauge = use.fight, use.occasion().me, use.fight.ruleset.gauges[0]
        pool = fighter.pools[gauge.name]
        left = min(self.survive, pool.max)
        now = pool.max - left if gauge.counts_up else left
        fight.tell("pool", "{actor} stays up, at {now} {pool}.", fighter, now=now, pool=gauge.label)
        fight.change(fighter, gauge.name, now - pool.now, label=Secret(use.name, use.seen_by))


def _goes_by(status: Status, name: str, user: Fighter) -> bool:
    """`my Mark` is one that the user inflicted."""
    if not (status.shown or isinstance(status, Stack)):
        return False
    names = [*map(fold, names_of(status))]
    return name in names or (status.source == user.name and name.removeprefix("my ") in names)


class EndEffect(Effect):
    """`{when: I am hit, end: true}` ends its own entry and what that left. `end: NAME` ends another's."""

    key = "end"
    honours = ("chance", "on")
    end: bool | Name
    quietly: bool = Field(False, description="What waits for `it ends` is not set off.")

    def check_plays(self, catalogue: Catalogue) -> None:
        if isinstance(self.end, str):
            known = [*catalogue.names(), *catalogue.rules.statuses]
            if {fold(self.end), fold(self.end).removeprefix("my ")}.isdisjoint(known):
                mend = suggest(self.end, known, "Name an entry or a status.")
                raise Refusal(f"There is no {quote(self.end)} to end.", mend, ("end",))
        elif not self.end:
            raise Refusal("'end: false' would do nothing.", "Take the effect out.", ("end",))

    def outcome(self) -> str:
        return "ending" if self.end is True else f"ending {self.end}"

    def _defuse(self, use: Use) -> None:
        own = (use.grant.entry, use.grant.source) if isinstance(use, Taking) else (use.name, use.user.name)
        for each in self.bearer(use).all(Waiting):
            meant = (
                (each.entry, each.source) == own
                if self.end is True
                else fold(each.entry) == fold(str(self.end))
            )
            if meant and IT_ENDS in each.when and each is not use.parent:
                use.fight.lift(each)

    def apply(self, use: Use) -> None:
        fight, bearer, own = use.fight, self.bearer(use), self.end is True
        if self.quietly:
            self._defuse(use)
        if own and isinstance(use, Taking):
            use.grant.end_entry(fight, use.name if use.seen_by is None else "an action")
            return
        name = fold(use.name if own else str(self.end))
        why = (
            use.fired.when if use.fired and own else use.name if use.seen_by is None else ""
        ) or "cut short"
        ended = [each for each in fight.all_statuses(Status) if each.bearer == bearer.name]
        ended = [each for each in ended if _goes_by(each, name, use.user)]
        if own:
            ended = [each for each in ended if each.source in (None, use.user.name)]
            held = fight.status(use.parent.parent) if isinstance(use.parent, Waiting) else use.parent
            ended = [held, *ended] if held else ended
        for status in ended:
            fight.lift(status, why)
        for entry in bearer.sheet.entries:
            if isinstance(entry, ModeEntry) and fold(entry.name) == name and not entry.is_mode:
                end_ability(fight, bearer, entry, why)
