"""An effect with a `when` happens on its trigger, and what has an `ends` ends on its own.

Nothing is set off again by what follows from it, so triggers that feed each other soon stop.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import field, replace
from typing import Any

from kumite import limits
from kumite.engine.decorators import hook
from kumite.engine.events import AttackResult, Origin
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.secrets import Secret
from kumite.engine.statuses import Status
from kumite.kit.abilities import KeepingUp
from kumite.kit.costs import CostedRuleset
from kumite.kit.granted_actions import Granting
from kumite.kit.listening import Listening, Moment, entries_held
from kumite.kit.modifiers import Boost
from kumite.lazy_fields import lazy_dataclass, status_fields
from kumite.posts.posts import read_post
from kumite.refusals import Refusal
from kumite.saving import from_plain
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.conditions import TypedCondition, read_condition
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import AnyEffect, Effect
from kumite.sheets.modes import Mode
from kumite.sheets.occasions import Occasion, is_secret, occasion_of
from kumite.sheets.triggers import IS_HURT, ROUND_ENDS, ROUND_STARTS, read_triggers
from kumite.sheets.waiting import Ending, Waiting
from kumite.words import Amount

CONDITION_WORDS = ("caster", "natural", "margin")


class Answering(Status):
    """The modifiers of an answer end with this."""

    name = "answering"
    shown = False


@lazy_dataclass(repr=False)
class Answer:
    """The line of a `post` effect, which is read once its moment has come."""

    actor: str
    text: str
    entry: str
    chain: list[str]
    depth: int
    boosts: list[dict[str, Any]]  # Modifiers for it alone, as written.
    provided: str | list[str] = ""  # The condition that its actions must meet, as written.


@status_fields
class Triggering(Listening):
    """Sets off the effects that wait for a trigger."""

    name = "triggers"
    chain: list[str] = field(default_factory=list)  # The effects under way, each set off by the one before.
    followed: int = 0  # How many have been set off since the first of them.
    answers: list[Answer] = field(default_factory=list)  # Waiting for the action under way to end.

    def listens(self, fight: Fight, fighter: Fighter, phrases: Iterable[str]) -> bool:
        if _on_a_sheet(fight, fighter, phrases):
            return True
        for ending in fighter.all(Ending):
            if ending.is_condition or _waits_for(ending.on, phrases):
                return True
        return any(_waits_for(each.when, phrases) for each in fighter.all(Waiting))

    def hear(self, fight: Fight, moment: Moment) -> None:
        me = moment.occasion.me
        if fight.over or me.gone:
            return
        if moment.only:
            due = [(effect, use) for effect, use in _waiting_effects(moment) if use.name == moment.only]
        else:
            due = [*_held_effects(moment), *_waiting_effects(moment)]
            _end_what_is_due(moment)
        for effect, use in due:
            for _ in range(min(moment.times(effect.when), limits.HITS)):
                if not (me.out or (use.parent and not use.parent.id)):
                    self._play(effect, use, moment)

    def may_offer(self, fight: Fight, key: str) -> bool:
        """Whether any effect of this kind could be waiting."""
        for each in fight.fighters.values():
            if key in each.sheet.triggered_kinds or key in [waiting.key for waiting in each.all(Waiting)]:
                return True
        return False

    def offer(self, moment: Moment, key: str) -> None:
        """Let only the effects of one kind hear it."""
        for effect, use in (*_held_effects(moment), *_waiting_effects(moment)):
            if effect.key == key:
                self._play(effect, use, moment)

    def _play(self, effect: Effect, use: Use, moment: Moment) -> None:
        fight = use.fight
        entry = f"{moment.occasion.me.name}: {use.name}: "
        key = f"{entry}{effect.as_text}"
        own_damage = effect.when == IS_HURT and self.chain and self.chain[-1].startswith(entry)
        if key in self.chain or own_damage:
            return
        self.followed = self.followed + 1 if self.chain else 0
        if self.followed >= limits.TRIGGER_DEPTH:
            if self.followed == limits.TRIGGER_DEPTH:
                template = "Triggers that set each other off stop at the limit of {most}."
                fight.tell("limit", template, seen_by=(), most=limits.TRIGGER_DEPTH)
            return
        alone = fight.origin is None or moment.phrases in ((ROUND_STARTS,), (ROUND_ENDS,))
        if not alone and is_secret(fight):  # Its owner would otherwise learn that something set it off.
            use = replace(use, seen_by=())
        origin = Origin(Secret(use.name, use.seen_by)) if alone else fight.origin
        assert origin
        with self.following([*self.chain, key]), fight.under(origin):
            fight.apply(effect, use)

    def answer(self, fight: Fight, answer: Answer) -> None:
        """Have its line played once the action under way is over, or now if there is none."""
        self.answers.append(answer)
        if not fight.action:
            self.after_action(fight)

    @hook(phase="late")
    def after_action(self, fight: Fight) -> None:
        for ending in fight.all_statuses(Ending):
            if ending.is_condition and ending.id:
                _end_what_is_due(Moment(Occasion(fight, fight.fighters[ending.bearer]), ()))
        while due := next((each for each in self.answers if each.depth >= fight.depth), None):
            self.answers.remove(due)
            with self.following(due.chain):
                _perform(fight, fight.fighters[due.actor], due)

    @contextmanager
    def following(self, chain: list[str]) -> Iterator[None]:
        """What happens in a `with` block follows from these effects."""
        outer, self.chain = self.chain, chain
        yield
        self.chain = outer


def _perform(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    if fighter.out or fight.over:
        return
    ruleset, poster = fight.ruleset, fight.fighters[fighter.owner or fighter.name]
    seen_by = (poster.name,) if ruleset.private_sheets else None
    catalogue = Catalogue(fight.rules, {}, stored=True)
    provided = from_plain(TypedCondition, answer.provided, catalogue) if answer.provided else None
    try:
        actions = read_post(fight, poster, f"{fighter.name}: " * bool(fighter.owner) + answer.text).actions
        if provided and not all(
            provided.holds(occasion_of(fight, fighter, each, answer.entry)) for each in actions
        ):
            raise Refusal(f"'{answer.text}' is allowed only if {provided}.")
        for action in actions if isinstance(ruleset, CostedRuleset) else ():
            if reason := CostedRuleset.of(fight).why_illegal(fight, fighter, action):
                raise Refusal(reason)
    except Refusal as refusal:
        template, why = "{actor} can't answer for {entry}: {why}", refusal.problems[0].cause
        fight.tell("skipped", template, fighter, seen_by=seen_by, entry=answer.entry, why=why)
        return
    fight.tell("status", "{entry} lets {actor} answer.", fighter, seen_by=seen_by, entry=answer.entry)
    held = fight.attach(fighter, Answering())
    for written in answer.boosts:
        from_plain(AnyEffect, written, catalogue).apply(
            KeepingUp(fight, fighter, fighter, answer.entry, seen_by, held)
        )
    for action in actions:
        if isinstance(ruleset, CostedRuleset):
            ruleset.perform_out_of_turn(fight, action)
        else:
            fight.perform(action)
    for status in (*(each for each in fighter.statuses if each.parent == held.id), held):
        fight.lift(status)


def _waits_for(when: str, phrases: Iterable[str]) -> bool:
    return any(trigger.phrase in phrases for trigger in read_triggers(when))


def _on_a_sheet(fight: Fight, fighter: Fighter, phrases: Iterable[str]) -> bool:
    """Whether an entry that the fighter holds might wait for any of these. It may be another's weapon."""
    for each in fight.fighters.values() if fighter.sheet.has_triggers else ():
        if not each.sheet.trigger_phrases.isdisjoint(phrases):
            return True
    return False


def _end_what_is_due(moment: Moment) -> None:
    fight = moment.occasion.fight
    for ending in moment.occasion.me.all(Ending):
        if fight.round < ending.first_round:
            continue
        occasion = replace(
            moment.occasion, entry=ending.entry, caster=fight.fighters.get(ending.source or "")
        )
        due = read_condition(ending.on).holds(occasion) if ending.is_condition else moment.times(ending.on)
        if due and (left := fight.status(ending.parent)):
            fight.lift(left, ending.on)


def _use(moment: Moment, effect: Effect, user: Fighter, entry: str, parent: Status | None) -> Use:
    occasion: Occasion = replace(moment.occasion, entry=entry, caster=user)
    fight = occasion.fight
    seen_by = (user.owner or user.name,) if fight.ruleset.private_sheets else None
    return Use(fight, user, occasion.me, entry, seen_by, parent, asked=occasion, fired=effect)


def _held_effects(moment: Moment) -> Iterator[tuple[Effect, Use]]:
    """Those of the abilities and gear in force, and of the attack that the fighter has just made."""
    fight, me = moment.occasion.fight, moment.occasion.me
    if not _on_a_sheet(fight, me, moment.phrases):
        return
    for entry, in_force, _ in entries_held(fight, me):
        if in_force and entry.is_never_used and not entry.trigger_phrases.isdisjoint(moment.phrases):
            mode = next((each for each in me.all(Mode) if each.ability == entry.name), None)
            for effect in getattr(entry, "effects", ()):
                if moment.times(effect.when):
                    yield effect, _use(moment, effect, me, entry.name, mode)
    for effect in getattr(moment.made_with, "effects", ()):
        if moment.made_with and effect.waits and moment.times(effect.when):
            use = _use(moment, effect, me, moment.made_with.name, None)
            yield effect, replace(use, target=moment.occasion.target or me, seen_by=None)


def _waiting_effects(moment: Moment) -> Iterator[tuple[Effect, Use]]:
    fight, me = moment.occasion.fight, moment.occasion.me
    for waiting in me.all(Waiting):
        if moment.times(waiting.when):
            effect = waiting.played(fight)
            use = _use(moment, effect, fight.fighters.get(waiting.source or "", me), waiting.entry, waiting)
            yield effect, replace(use, seen_by=waiting.seen_by)


@hook
def condition_word(fighter: Fighter, occasion: Occasion, word: str) -> Amount | str | None:
    """The `caster` is whoever left what is asking, or else me. `natural` and `margin` are a roll's."""
    if word in ("natural", "margin") and isinstance(result := occasion.about, AttackResult):
        return (result.natural or 0) if word == "natural" else result.margin
    if word != "caster":
        return None
    if occasion.caster and fighter is occasion.me:
        return occasion.caster.name
    left = [each for each in fighter.all(Waiting) if each.entry == occasion.entry]
    endings = [each for each in fighter.all(Ending) if each.entry == occasion.entry]
    boosts = [each for each in fighter.all(Boost) if each.label == occasion.entry]
    return next((each.source for each in (*left, *endings, *boosts) if each.source), occasion.me.name)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.has_triggers:
        fight.keep(None, Triggering)
    if fighter.sheet.granted_actions:  # Asked here, since a hook of its own would cost every fight a call.
        fight.keep(None, Granting)
