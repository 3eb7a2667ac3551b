"""A conditional is `if TRIGGER, then ACTION`. Each fires once, in its round.

A player has up to five, those of their clones and summons included.

`if I am targeted` fires just before the attack lands, and `if I am hit` just after. Both cost AP. Unless the
action is reflexive, it delays its owner's later actions by its timing. A sneak attack fires no conditional.
"""

from __future__ import annotations

import re
from copy import copy
from dataclasses import field

from kumite import (
    Action,
    Amount,
    Line,
    Refusal,
    Secret,
    Status,
    action_fields,
    fold,
    hook,
    status_fields,
    why_not_yet,
    why_unmet,
)
from kumite_ninpocho.engine.actions import (
    THIS_POST,
    RoundAction,
    TimedAction,
    as_timed,
    sheet_of,
    tell_dropped,
)
from kumite_ninpocho.engine.checking import check_action
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.posting.conditionals.terms import ANYONE, OWNER, Trigger
from kumite_ninpocho.posting.conditionals.triggers import read_trigger

MOST_CONDITIONALS = 5

_OPENING = (
    r"(?i)(?:(?:conditional ?\d*|c\d) ?[:.)-] ?)?"
    r"(?:if|when(?:ever)?|upon|once|after|as soon as|on(?= being| taking)|at(?= (?:the )?(?:\d|\w+ sec))) "
)
_TRAILING = r"(?i),? (?:only )?(?:if|when(?:ever)?|as soon as) "
# Tried in order, so that a comma within a trigger doesn't split it while there is a `then`.
_JOINS = (r",? then,? ", r"(?:,|:| ?->| ?→| ?=>) ", r" (?=(?:i )?(?:use|cast) )")
_PURPOSE = (
    r"(?i),? (?:(?:in order )?to (?:try (?:and|to) )?"
    r"(?:avoid|dodge|block|counter|stop|evade|escape|negate|absorb|soak|take"
    r"|get (?:out|clear|away)(?: of| from)?)"
    r"(?: it| that| the (?:attack|hit|blow|way|jutsu|next one))?|out of the way"
    r"|to (?:protect|save|defend|shield) myself|in response"
    r"|against (?:it|that|the (?:next (?:applicable )?)?attack)|reflexively)$"
)
_SWAPPING = r"(?i),? (?:swapping|switching|trading|to (?:swap|switch|trade))(?: places)? with "
_ANSWERING = r"(?i)^(?:counter|respond|react|answer|retaliate|dodge|block|follow up)(?: it)? (?:with|using) "
_BRANCHES = r"(?i)\b(?:or|otherwise|else|then|if|unless)\b|;"
_HIM = (
    r"(?i) ((?:at|on|against) )?(him|her|them|(?:the|my) attacker"
    r"|whoever (?:it was|it is|that was|did it|(?:attacked|hit|missed) me))(?: back)?(?= with | using |$)"
)


class Reflexes:
    """A fighter has one reflex against each cast."""

    spent_by: tuple[str, ...] = ()


@action_fields
class Conditional(RoundAction):
    """A trigger, and the action to take when it fires."""

    trigger: Trigger = field(kw_only=True)
    response: TimedAction = field(kw_only=True)
    when: str = field(kw_only=True)  # The trigger's words.

    def describe(self) -> str:
        return f"if {self.when}, then {self.response.describe()}"

    @property
    def as_typed(self) -> str:
        return self.line.text if self.line else self.describe()

    def held_back(self) -> TimedAction:
        return self.response

    def why_illegal(self, fight: Fight, fighter: Fighter) -> None:
        check_action(fight, fighter, self.response)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        template = "{actor} has a conditional: {text}"
        fight.tell("conditional", template, fighter, seen_by=(fighter.name,), text=self.as_typed)
        old = self.trigger.news(fight, fighter) if self.trigger.news else set()
        place = len(fighter.all(Waiting)) + 1
        fight.attach(fighter, Waiting(action=self, place=place, old=old, until=THIS_POST))


@status_fields
class Waiting(Status):
    """A conditional that has yet to fire. It never outlives a step, and so is never saved."""

    name = "conditional"
    shown = False
    action: Conditional
    place: int
    old: set[tuple[int, int]]  # What its trigger could already see as the round began.
    watched: list[Cast] = field(default_factory=list)  # This instant's, if it waits for a hit on another.

    def can_answer(self, fight: Fight, cause: Cast | None) -> bool:
        """A response that can't be used against this attack waits for another."""
        response = copy(self.action.response)
        response.cause = cause
        return response.suits(cause) and not why_unmet(fight, fight.fighters[self.bearer], response)

    def fire(self, fight: Fight, cause: Cast | None = None) -> TimedAction | None:
        owner, response = fight.fighters[self.bearer], copy(self.action.response)
        if owner.out or not self.can_answer(fight, cause):
            return None
        if response.is_reflex() and (reason := why_not_yet(fight, owner, response)):
            fight.lift(self)  # Before it takes the one reflex that an attack allows, so another may answer.
            tell_dropped(fight, owner, response, reason, (owner.name,))
            return None
        if cause and response.is_reflex():
            reflexes = cause.note(Reflexes)
            if owner.name in reflexes.spent_by:
                return None
            reflexes.spent_by += (owner.name,)
        fight.lift(self)
        text = Secret(f": {self.action.as_typed}", (owner.name,))
        # To answer a Genjutsu in public would show whom it was for, or how it went.
        secret = self.action.trigger.secret or (cause is not None and cause.technique.school == "genjutsu")
        seen_by, response.private = ((owner.name,) if secret else None), secret
        fight.tell("conditional", "{actor}'s conditional fires{text}.", owner, seen_by=seen_by, text=text)
        response.cause = cause
        return response

    def is_about(self, owner: Fighter, cast: Cast) -> bool:
        trigger = self.action.trigger
        if (cast.user is owner) != trigger.own or owner.name in cast.unseen_by:
            return False
        return all(test(owner, cast) for test in trigger.casts)

    def answer(self, fight: Fight, cast: Cast) -> TimedAction | None:
        return self.fire(fight, cast) if self.is_about(fight.fighters[self.bearer], cast) else None

    def goes_before(self, owner: Fighter, cast: Cast) -> bool:
        trigger = self.action.trigger
        if trigger.moment == "targeted" and cast.offensive and not cast.unopposed:
            known = (each for each in cast.targets if _knows_of(owner, cast, each))
            return trigger.victim is ANYONE or any(trigger.victim.includes(owner, each) for each in known)
        return trigger.moment == "used"

    @hook
    def would_react(self, fight: Fight, cast: Cast) -> str | None:
        owner = fight.fighters[self.bearer]
        fires = self.goes_before(owner, cast) and self.is_about(owner, cast)
        return self.bearer if fires and self.can_answer(fight, cast) else None

    @hook
    def before_cast_lands(self, fight: Fight, cast: Cast) -> TimedAction | None:
        trigger, owner = self.action.trigger, fight.fighters[self.bearer]
        if cast.user is owner and cast.technique.name == trigger.before:
            fight.lift(self)
            return None
        if trigger.moment in ("hit", "damaged", "missed") and trigger.victim is not OWNER:
            self.watched.append(cast)
        return self.answer(fight, cast) if self.goes_before(owner, cast) else None

    def is_struck(self, fight: Fight, attack: Attack) -> bool:
        trigger, owner = self.action.trigger, fight.fighters[self.bearer]
        if not (attack.contested and trigger.victim.includes(owner, attack.target)):
            return False
        if not _knows_of(owner, attack.cast, attack.target):
            return False
        if trigger.moment == "missed":
            # A Genjutsu is resisted, not dodged, and only its caster learns of that.
            told = trigger.own or attack.cast.technique.school != "genjutsu"
            return told and attack.dodged and not attack.best_share
        if trigger.moment == "damaged":
            return any(damage.dealt for damage in attack.damages)
        return trigger.moment == "hit" and attack.best_share > 0

    @hook
    def attack_ends(self, fight: Fight, fighter: Fighter, attack: Attack) -> TimedAction | None:
        return self.answer(fight, attack.cast) if self.is_struck(fight, attack) else None

    @hook
    def next_clock_stop(self, fight: Fight) -> Amount | None:
        return self.action.trigger.second

    @hook
    def moment_ends(self, fight: Fight) -> TimedAction | None:
        trigger, owner = self.action.trigger, fight.fighters[self.bearer]
        while self.watched:
            cast = self.watched.pop(0)
            if any(self.is_struck(fight, each) for each in cast.attacks) and (
                action := self.answer(fight, cast)
            ):
                return action
        if trigger.news:
            return self.fire(fight) if trigger.news(fight, owner) - self.old else None
        return self.fire(fight) if trigger.state and trigger.state(fight, owner) else None

    @hook
    def moderator_triggers(self, fight: Fight, fighter: Fighter, words: str) -> TimedAction | None:
        wanted = fold(words).removeprefix("conditional").strip() or "1"
        named = wanted == str(self.place) if wanted.isdigit() else wanted in fold(self.action.as_typed)
        return self.fire(fight) if named else None


def _knows_of(owner: Fighter, cast: Cast, target: Fighter) -> bool:
    """A bystander can't tell whom a Genjutsu is for, or how it goes."""
    return cast.technique.school != "genjutsu" or owner is cast.user or owner is target


@hook(phase="early")
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    if not (parts := _take_apart(line)):
        return None
    trigger = read_trigger(line, parts[0])
    action = re.sub(_SWAPPING, " with ", re.sub(_PURPOSE, "", parts[1]))
    response = _read_response(line, action, trigger)
    if isinstance(response, RoundAction):
        raise line.refuse("A conditional leads to an action, not to another standing order.")
    if response.line:
        response.line.stated = line.stated | response.line.stated
    return Conditional(line.actor, trigger=trigger, response=response, when=parts[0].strip(" ,"))


def _take_apart(line: Line) -> tuple[str, str] | None:
    """The trigger and the action, in whichever order they were typed."""
    opening = re.match(_OPENING, line.text)
    if not (opening or re.search(_TRAILING, line.text)):
        return None
    sheet = sheet_of(line)
    if opening and not line.opens_with(sheet.entries):
        text = line.text[opening.end() :]
        if split := next(filter(None, (re.search(join, text, re.IGNORECASE) for join in _JOINS)), None):
            return text[: split.start()], text[split.end() :]
        raise line.refuse("This conditional has no action.", "Write it like: if I am hit, then attack")
    traps = [item for item in sheet.items if item.type == "trap"]
    if re.match(r"(?i)(?:arm|set|attach) ", line.text) or line.opens_with(traps):
        return None  # `when hit` is the trap's own setting.
    split = re.search(_TRAILING, _masked(line, line.text))
    return split and (line.text[split.end() :], line.text[: split.start()])


def _masked(line: Line, text: str) -> str:
    """The text with names blanked out, since one may hold a word such as `or` or `if`."""
    fighters = line.names_within(text)
    names = {*fighters.values(), *fighters, *(entry.name for entry in sheet_of(line).entries)}
    anyone = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<!\w)(?:{anyone})(?!\w)", lambda name: "_" * len(name[0]), text)


def _read_response(line: Line, typed: str, trigger: Trigger) -> TimedAction:
    typed = re.sub(r"(?i)^i(?: will|'ll)? ", "", typed)
    if not line.opens_with(sheet_of(line).entries, typed):
        typed = re.sub(_ANSWERING, "", typed)
    masked = _masked(line, typed)
    one_action = line.refuse(
        f"A conditional has one trigger and one action, which '{typed}' is not.",
        "Make each a conditional of its own.",
    )
    if re.search(_BRANCHES, masked):
        raise one_action
    if him := re.search(_HIM, masked):
        if trigger.him is None:
            raise line.refuse(f"It is not clear whom '{him[2]}' means.", "Name the target.")
        named = f" {him[1] or ''}{trigger.him}" if trigger.him else ""
        typed = f"{typed[: him.start()]}{named}{typed[him.end() :]}"
    try:
        return as_timed(line.read(typed))
    except Refusal:
        seconds = (typed[gap.end() :] for gap in re.finditer(r"(?i) and | [&+] |, ", typed))
        if any(_opens_action(line, second) for second in seconds):
            raise one_action from None
        raise


def _opens_action(line: Line, text: str) -> bool:
    opener = fold(text).partition(" ")[0]
    by_verb = any(opener in verb.openers for verb in line.fight.rules.verbs)
    return by_verb or bool(line.opens_with(sheet_of(line).entries, text))


@hook
def check_actions(
    fight: Fight, fighter: Fighter, actions: list[TimedAction], post: list[TimedAction]
) -> None:
    conditionals = [action for action in post if isinstance(action, Conditional)]
    if len(conditionals) > MOST_CONDITIONALS:
        cause = f"{fighter.name} has {len(conditionals)} conditionals, and may have five."
        raise conditionals[MOST_CONDITIONALS].refuse(cause, f"Keep {MOST_CONDITIONALS}.")
