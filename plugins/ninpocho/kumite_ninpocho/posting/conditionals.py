"""A conditional is `if TRIGGER, then ACTION`. A post has up to five, and each fires once, in its round.

One on being targeted goes just before the attack lands, and one on being hit just after. Both cost AP. One
that isn't reflexive pushes its owner's later actions back by its timing. A sneak attack sets none off.
"""

from __future__ import annotations

import re
from copy import copy
from dataclasses import dataclass, field

from kumite import Action, Amount, Line, Secret, Status, fold, hook
from kumite_ninpocho.engine.checking import check_order
from kumite_ninpocho.engine.orders import THIS_POST, Order, Standing, as_order
from kumite_ninpocho.engine.records import Attack, Battle, Cast, Ninja
from kumite_ninpocho.posting.triggers import Trigger, read_trigger

MOST_CONDITIONALS = 5

_OPENING = re.compile(
    r"(?:conditional ?\d* ?[:.-] ?)?(?:if|when(?:ever)?|upon|once|after|on(?= being)|at(?= \d)) ", re.I
)
# Tried in order, so that a comma within a trigger doesn't split it while there is a `then`.
_JOINS = (r",? then,? ", r"(?:,|:| ?->| ?→| ?=>) ", r" (?=(?:i )?(?:use|cast) )")
_PURPOSE = re.compile(
    r",? (?:(?:in order )?to (?:try (?:and|to) )?(?:avoid|dodge|block|counter|stop|evade|escape)"
    r"(?: it| that| the attack)?|against (?:it|that|the (?:next (?:applicable )?)?attack)|reflexively)$",
    re.IGNORECASE,
)
_BRANCHES = re.compile(r"\b(?:or|otherwise|else|then|if|unless)\b|;", re.IGNORECASE)


@dataclass(eq=False, repr=False)
class Conditional(Standing):
    """A trigger, and the order that answers it."""

    trigger: Trigger = field(kw_only=True)
    response: Order = field(kw_only=True)

    def disallowed(self, fight: Battle, fighter: Ninja) -> None:
        check_order(fight, fighter, self.response)

    def act(self, fight: Battle, fighter: Ninja) -> None:
        template = "{actor} has a conditional: {text}"
        fight.tell("conditional", template, fighter, seen_by=(fighter.name,), text=self.describe())
        fight.attach(fighter, Waiting(order=self, place=len(fighter.all(Waiting)) + 1, until=THIS_POST))


@dataclass(kw_only=True, eq=False, repr=False)
class Waiting(Status):
    """A conditional that has yet to fire. It never outlives a step, and so is never saved."""

    name = "conditional"
    shown = False
    order: Conditional
    place: int

    def fire(self, fight: Battle, cause: Cast | None = None) -> Order | None:
        owner, response = fight.fighters[self.bearer], copy(self.order.response)
        if owner.out or not response.suits(cause):
            return None
        if cause and response.is_reflex():
            if owner.name in cause.reflexes:
                return None
            cause.reflexes += (owner.name,)
        fight.lift(self)
        text = Secret(f": {self.order.describe()}", (owner.name,))
        fight.tell("conditional", "{actor}'s conditional fires{text}.", owner, text=text)
        response.cause = cause
        return response

    def answer(self, fight: Battle, cast: Cast) -> Order | None:
        owner = fight.fighters[self.bearer]
        if cast.user is owner or owner.name in cast.unseen_by:
            return None
        return self.fire(fight, cast) if all(test(owner, cast) for test in self.order.trigger.casts) else None

    @hook
    def witnessed(self, fight: Battle, cast: Cast) -> Order | None:
        moment = self.order.trigger.moment
        targeted = (
            cast.offensive and not cast.unopposed and any(each.name == self.bearer for each in cast.targets)
        )
        return self.answer(fight, cast) if moment == "used" or (moment == "targeted" and targeted) else None

    @hook
    def attack_ends(self, fight: Battle, fighter: Ninja, attack: Attack) -> Order | None:
        return self.answer(fight, attack.cast) if self.order.trigger.moment == "hit" and attack.best else None

    @hook
    def next_moment(self, fight: Battle) -> Amount | None:
        return self.order.trigger.second

    @hook
    def moment_ends(self, fight: Battle) -> Order | None:
        state = self.order.trigger.state
        return self.fire(fight) if state and state(fight, fight.fighters[self.bearer]) else None

    @hook
    def cued(self, fight: Battle, fighter: Ninja, words: str) -> Order | None:
        wanted = fold(words).removeprefix("conditional").strip() or "1"
        named = wanted == str(self.place) if wanted.isdigit() else wanted in fold(self.order.describe())
        return self.fire(fight) if named else None


@hook(phase="late")
def read_line(fight: Battle, fighter: Ninja, line: Line) -> Action | None:
    if not (opening := _OPENING.match(line.text)):
        return None
    text = line.text[opening.end() :]
    split = next(filter(None, (re.search(join, text, re.IGNORECASE) for join in _JOINS)), None)
    if not split:
        raise line.refuse("This conditional has no action.", "Write it like: if I am hit, then attack")
    trigger = read_trigger(line, text[: split.start()])
    typed = _PURPOSE.sub("", text[split.end() :])
    names = sorted(
        (*line.names, *(fold(entry.name) for entry in fighter.sheet.entries)), key=len, reverse=True
    )
    if _BRANCHES.search(
        re.sub("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in names), "", fold(typed))
    ):
        raise line.refuse(
            "A conditional has one trigger and one action.", "Make each a conditional of its own."
        )
    response = as_order(line.read(re.sub(r"^i (?:will )?", "", typed, flags=re.IGNORECASE)))
    if isinstance(response, Standing):
        raise line.refuse("A conditional leads to an action, not to another standing order.")
    if response.line:
        response.line.stated = line.stated | response.line.stated
    return Conditional(line.actor, trigger=trigger, response=response)


@hook
def check_orders(fight: Battle, fighter: Ninja, orders: list[Order]) -> None:
    conditionals = [order for order in orders if isinstance(order, Conditional)]
    if len(conditionals) > MOST_CONDITIONALS:
        cause = f"{fighter.name} has {len(conditionals)} conditionals, and may have five."
        raise conditionals[MOST_CONDITIONALS].refuse(cause, f"Keep {MOST_CONDITIONALS}.")
