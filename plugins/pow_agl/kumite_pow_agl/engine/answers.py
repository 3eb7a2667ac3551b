"""An incoming attack is blocked with POW, dodged with AGL, or taken. One action can beat several outright."""

from collections.abc import Sequence
from dataclasses import field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from kumite import Number, Options, action_fields, listed, one_of, show_number
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter
from kumite_pow_agl.engine.actions import Fault, TurnAction, spend, why_unseen
from kumite_pow_agl.engine.incoming import Incoming, IncomingCount, Label, announce, land, resolve
from kumite_pow_agl.engine.movement import dodge_distance, go, too_far
from kumite_pow_agl.engine.places import Heading
from kumite_pow_agl.engine.stats import AGL, POW, rate


class Rulings(Options):
    combined_defence: Annotated[Literal["sum", "highest"], one_of("sum", "highest")] = Field(
        "sum", description="What one action must meet to beat several attacks."
    )


def combined(fight: Fight, values: Sequence[int]) -> int:
    """The POW or AGL that beats all of these in one action."""
    return sum(values) if fight.options(Rulings).combined_defence == "sum" else max(values, default=0)


def why_barred(fight: Fight, fighter: Fighter, way: str, attacks: Sequence[Incoming]) -> str | None:
    """Why the fighter can't `block`, or can't `dodge`, one of these attacks."""
    return next(filter(None, (hooks.cannot_defend(fight, fighter, way, each) for each in attacks)), None)


def _named(attacks: Sequence[Incoming]) -> str:
    if len(attacks) == 1:
        return f"#{attacks[0].number}, {attacks[0].what}"
    return f"{listed(f'#{each.number}' for each in attacks)} together"


@action_fields
class Answer(TurnAction):
    """What a fighter does about some incoming attacks."""

    numbers: tuple[int, ...] = ()  # With none, it is the oldest attack.
    every: bool = False
    label: Label | None = field(default=None, kw_only=True)  # It is then the oldest of that name.

    word: ClassVar[str]
    is_answer = True
    while_helpless = True  # It then comes down to taking the attack.

    def describe(self) -> str:
        which = "all" if self.every else self.label.name if self.label else listed(map(str, self.numbers))
        return f"{self.word} {which}".rstrip() + self.with_technique()

    def attacked(self, fight: Fight) -> Fighter:
        """Whose incoming attacks it answers."""
        return fight.fighters[self.targets[0] if self.targets else self.actor]

    def attacks(self, fight: Fight) -> list[Incoming]:
        attacked = self.attacked(fight)
        if numbers := self.numbers:
            return [
                each for each in attacked.statuses if isinstance(each, Incoming) and each.number in numbers
            ]
        waiting = attacked.all(Incoming)
        if self.label:
            waiting = self.label.fits(waiting)
        elif self.word != "take":
            waiting = [each for each in waiting if (each.seals if self.word == "cancel" else each.can_be_met)]
        return waiting if self.every else waiting[:1]

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        if self.attacks(fight) or Answer.why_illegal(self, fight, fighter):
            return None  # A number that no attack ever had is refused, not skipped.
        return f"there is {'no such' if self.numbers or self.label else 'no'} attack left to {self.word}"

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        attacked = self.attacked(fight)
        arrivals = attacked.get(IncomingCount)
        if not self.numbers or max(self.numbers) <= (arrivals.count if arrivals else 0):
            return None
        waiting = listed(str(each.number) for each in attacked.all(Incoming))
        mend = f"Choose from {waiting}." if waiting else "Nothing is incoming."
        return Fault(f"{attacked.name} has no incoming attack {max(self.numbers)}.", mend)

    def _falls_short(self, fight: Fight, stat: Number, values: Sequence[int]) -> Fault | None:
        if len(values) < 2 or stat.total >= (needed := combined(fight, values)):
            return None
        name, each = stat.quantity.name.upper(), listed(map(show_number, values))
        cause = f"One {self.word} of {show_number(stat.total)} {name} can't beat {each} together"
        return Fault(f"{cause}, which takes {show_number(needed)}.", "Answer them one at a time.")


class Take(Answer):
    word = "take"
    purpose = "block"

    def actions(self) -> int:
        return 0

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        attacks = self.attacks(fight)
        template = (
            "{actor} takes {attacks}, in full." if attacks[0].can_be_met else "{actor} faces {attacks}."
        )
        fight.tell("action", template, fighter, attacks=_named(attacks))
        _take(fight, fighter, attacks)


def _take(fight: Fight, fighter: Fighter, attacks: Sequence[Incoming]) -> None:
    for incoming in attacks:
        if not fighter.out:
            resolve(fight, incoming)
            incoming.reach(fight, fighter)


@action_fields
class Block(Answer):
    """POW against POW. What is left over lands."""

    failed_dodge: str = ""  # Why a dodge came down to this block.

    word = "block"
    purpose = "block"

    def actions_due(self, fight: Fight) -> int:
        fighter = fight.fighters[self.actor]
        return self.as_usable(fight, fighter)[0].actions() if self._blockable(fight, fighter) else 0

    def _blockable(self, fight: Fight, fighter: Fighter) -> list[Incoming]:
        attacks = self.attacks(fight)
        if not fighter.hooked["cannot_defend"]:
            return attacks
        return [each for each in attacks if not hooks.cannot_defend(fight, fighter, "block", each)]

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        if (fault := super().why_illegal(fight, fighter)) or not (self.every or self.numbers[1:]):
            return fault
        power = rate(fight, fighter, POW, "block", self.as_usable(fight, fighter)[0].technique)
        return self._falls_short(fight, power, [each.pow for each in self._blockable(fight, fighter)])

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        blockable = self._blockable(fight, fighter)
        attacks = self.attacks(fight) if fighter.hooked["cannot_defend"] else ()
        barred = attacks and [each for each in attacks if each not in blockable]
        if blockable:
            usable, how = self.as_usable(fight, fighter)
            usable._block(fight, fighter, blockable, how)
        if barred and not fighter.out:
            template = "{actor} can't block ({why}), and takes {attacks}, in full."
            why = hooks.cannot_defend(fight, fighter, "block", barred[0])
            fight.tell(
                "unblocked" if blockable else "action", template, fighter, why=why, attacks=_named(barred)
            )
            _take(fight, fighter, barred)

    def _block(self, fight: Fight, fighter: Fighter, attacks: Sequence[Incoming], how: str) -> None:
        spend(fight, fighter, self.actions(), self.chakra(fight, fighter), self.technique)
        power = rate(fight, fighter, POW, "block", self.technique)
        needed = combined(fight, [each.pow for each in attacks])
        leftover = needed - power.total
        template = "{actor} can't dodge ({why}), and blocks" if self.failed_dodge else "{actor} blocks"
        template += " {attacks} (POW {needed}){how}" + (" for {target}" if self.targets else "")
        template += ": {leftover} POW gets through." if leftover > 0 else "."
        covered = self.attacked(fight) if self.targets else None
        facts = {"why": self.failed_dodge, "attacks": _named(attacks), "needed": needed, "leftover": leftover}
        fight.tell("action", template, fighter, covered, (power,), None, None, how=how, **facts)
        self.take_effect(fight, fighter)  # First, so that a ward softens what gets through.
        for incoming in () if fighter.out else attacks:
            resolve(fight, incoming)
            if leftover > 0:
                land(fight, fighter, incoming, leftover)
            elif incoming.technique.area:
                hooks.area_blocked(fight, fighter, incoming, self.technique)
            announce(fight, fighter, incoming, "hit" if leftover > 0 else "stopped")


@action_fields
class Dodge(Answer):
    """AGL against AGL. It succeeds outright, or becomes a block."""

    heading: Heading | None = None

    word = "dodge"
    purpose = "dodge"

    def describe(self) -> str:
        return f"{super().describe()} {self.heading or ''}".rstrip()

    def actions_due(self, fight: Fight) -> int:
        fighter = fight.fighters[self.actor]
        usable = self.as_usable(fight, fighter)[0]
        agility, needed = usable._clash(fight, fighter)
        fails = agility.total < needed or why_barred(fight, fighter, "dodge", self.attacks(fight))
        return self._as_block("").actions_due(fight) if fails else usable.actions()

    def _clash(self, fight: Fight, fighter: Fighter) -> tuple[Number, int]:
        needed = combined(fight, [each.agl for each in self.attacks(fight)])
        return rate(fight, fighter, AGL, "dodge", self.technique), needed

    def _as_block(self, why: str) -> Block:
        return Block(self.actor, (), None, self.numbers, self.every, why, label=self.label, line=self.line)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        fault = super().why_illegal(fight, fighter)
        if fault or not (self.every or self.numbers[1:] or self.heading):
            return fault
        if why_barred(fight, fighter, "dodge", self.attacks(fight)):
            return self._as_block("").why_illegal(fight, fighter)
        technique = self.as_usable(fight, fighter)[0].technique
        agility = rate(fight, fighter, AGL, "dodge", technique)
        fault = self._falls_short(fight, agility, [each.agl for each in self.attacks(fight)])
        if fault or not self.heading:
            return fault
        return too_far(fighter, self.heading, dodge_distance(fight, fighter, technique).total, "dodge")

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        if reason := why_barred(fight, fighter, "dodge", self.attacks(fight)):
            self._as_block(reason).carry_out(fight, fighter)
            return
        usable, how = self.as_usable(fight, fighter)
        agility, needed = usable._clash(fight, fighter)
        if agility.total < needed:
            # The attempt costs its chakra, and the block takes its action.
            spend(fight, fighter, 0, usable.chakra(fight, fighter), usable.technique)
            why = f"{show_number(agility.total)} AGL{how} against {show_number(needed)}"
            self._as_block(why).carry_out(fight, fighter)
            if not fighter.out:
                usable.take_effect(fight, fighter)
            return
        spend(fight, fighter, usable.actions(), usable.chakra(fight, fighter), usable.technique)
        attacks, how = self.attacks(fight), how + usable._reposition(fight, fighter)
        template, named = "{actor} dodges {attacks} (AGL {needed}){how}.", _named(attacks)
        fight.tell("action", template, fighter, None, (agility,), attacks=named, needed=needed, how=how)
        for incoming in attacks:
            resolve(fight, incoming)
            announce(fight, fighter, incoming, "dodged")
        usable.take_effect(fight, fighter)

    def _reposition(self, fight: Fight, fighter: Fighter) -> str:
        if not self.heading:
            return ""
        lost = why_unseen(fight, self.heading.by) if self.heading.by else None
        if reason := hooks.cannot_move(fight, fighter) or lost:
            return f", on the spot ({reason})"
        most = dodge_distance(fight, fighter, self.technique).total
        return f", shifting {go(fight, fighter, self.heading, most)}"


def default_answer(fight: Fight, fighter: Fighter, incoming: Incoming, spare: bool) -> Answer:
    """How an attack that the post left out is met: dodged or blocked if an action is spare, else taken."""
    kind: type[Answer] = Block if spare and incoming.can_be_met else Take
    quick = spare and rate(fight, fighter, AGL, "dodge").total >= incoming.agl
    if quick and not hooks.cannot_defend(fight, fighter, "dodge", incoming):
        kind = Dodge
    return kind(fighter.name, (), None, (incoming.number,))
