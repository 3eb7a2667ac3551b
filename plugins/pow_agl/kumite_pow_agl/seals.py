"""An action in melee range cancels a jutsu with hand seals, if its AGL leads the caster's by 20."""

from typing import Annotated, Literal

from pydantic import Field

from kumite import (
    Action,
    Amount,
    Effect,
    Line,
    Modifier,
    Number,
    Options,
    Quantity,
    Status,
    Use,
    Whole,
    hook,
    one_of,
    show_number,
    status_fields,
    verb,
)
from kumite_pow_agl import Answer, Attack, Fault, Fight, Fighter, Incoming, Plan, Technique, hooks
from kumite_pow_agl.engine.actions import why_unseen
from kumite_pow_agl.engine.attacks import strike, throw
from kumite_pow_agl.engine.genjutsu import IncomingGenjutsu
from kumite_pow_agl.engine.incoming import announce, resolve
from kumite_pow_agl.engine.places import distance
from kumite_pow_agl.engine.stats import AGL, SOL, rate
from kumite_pow_agl.engine.wording import read_whole_answer

Way = Literal["melee", "thrown"]

CANCEL_LEAD = Quantity(
    "cancel_lead", "The AGL by which a cancel must lead the caster's hand seals.", "down", least=0, tags=()
)


class Rulings(Options):
    cancel_lead: Whole = Field(
        20, ge=0, description="The lead in AGL that cancels hand seals in melee range."
    )


@status_fields
class CancelSkill(Status):
    """The bearer cancels hand seals in this way, by an entry's own figure."""

    name = "cancel skill"
    shown = False
    label: str
    way: Way
    lead: int


class CancelEffect(Effect):
    """`{cancel: thrown, lead: 45}` cancels hand seals from afar. `melee` replaces the usual lead."""

    key = "cancel"
    cancel: Annotated[Way, one_of("melee", "thrown")]
    lead: Whole = Field(ge=0, description="The AGL by which the cancel must lead the hand seals.")

    def apply(self, use: Use) -> None:
        skill = CancelSkill(label=use.name, way=self.cancel, lead=self.lead)
        skill.until, skill.parent = self.until(use), use.parent.id if use.parent else None
        use.fight.attach(self.bearer(use), skill)


def _lead(fight: Fight, fighter: Fighter, way: Way) -> Number | None:
    """The lead that the fighter needs, if they can cancel in this way at all."""
    bases = [Modifier(each.lead, each.label, "base") for each in fighter.all(CancelSkill) if each.way == way]
    if not bases and way == "melee":
        bases = [Modifier(fight.options(Rulings).cancel_lead, "in melee range", "base")]
    return fight.number(fighter, CANCEL_LEAD, [min(bases, key=lambda each: each.value)]) if bases else None


class Cancel(Answer):
    """A blow or a throw at the caster's hands. It stops the jutsu for everyone that it was aimed at."""

    word = "cancel"
    purpose = "attack"
    while_helpless = False

    def occasions(self) -> tuple[str, ...]:
        return () if self.technique else ("basic attack",)

    def is_overt(self, fight: Fight) -> bool:
        return True

    def _gap(self, fight: Fight, fighter: Fighter) -> Amount:
        seals = next((each.seals for each in self.attacks(fight)), None)
        return distance(fighter.at, seals.at) if seals else 0

    def _reaches(self, fight: Fight, fighter: Fighter, means: Technique) -> bool:
        most = hooks.range_of(fight, fighter, means)
        return most is None or self._gap(fight, fighter) <= most

    def _means(self, fight: Fight, fighter: Fighter) -> Technique:
        """Its technique, or else a plain blow, or from out of reach a plain throw."""
        return self.technique or (strike if self._reaches(fight, fighter, strike) else throw)

    def _needed_lead(self, fight: Fight, fighter: Fighter) -> Number | None:
        means = self._means(fight, fighter)
        from_afar = _lead(fight, fighter, "thrown") if "thrown" in means.tags else None
        in_reach = self._reaches(fight, fighter, strike if means.range else means)
        return from_afar or (_lead(fight, fighter, "melee") if in_reach else None)

    def clash(self, fight: Fight, fighter: Fighter) -> tuple[Number, Number, int]:
        """Its AGL, the lead that it needs, and the speed of the seals. It must be legal."""
        lead, seals = self._needed_lead(fight, fighter), self.attacks(fight)[0].seals
        assert lead
        assert seals
        return rate(fight, fighter, AGL, "attack", self._means(fight, fighter)), lead, seals.speed

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        if self._means(fight, fighter) is throw:
            return Attack(self.actor, (), throw, line=self.line).chakra(fight, fighter)
        return super().chakra(fight, fighter)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        if (reason := super().why_blocked(fight, fighter)) or not (attacks := self.attacks(fight)):
            return reason
        short = self.chakra(fight, fighter) > fighter.pools["chakra"].now
        if short and not self.is_waived(fight, fighter, "chakra"):
            return "there is too little chakra for it"
        barred = hooks.cannot_use(fight, fighter, self._means(fight, fighter), "attack")
        return barred or why_unseen(fight, attacks[0].thrower)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        if fault := super().why_illegal(fight, fighter):
            return fault
        incoming, means = self.attacks(fight)[0], self._means(fight, fighter)
        if not incoming.seals:
            cause = f"{incoming.what} has no hand seals to cancel."
        elif self._reaches(fight, fighter, means) and self._needed_lead(fight, fighter):
            return None
        else:
            cause = f"{incoming.thrower} made the seals {show_number(self._gap(fight, fighter))} m away"
            cause += f", which is too far for {fighter.name} to cancel them."
        return Fault(cause, "Answer it another way.")

    def act(self, fight: Fight, fighter: Fighter) -> None:
        incoming, (agility, lead, speed) = self.attacks(fight)[0], self.clash(fight, fighter)
        works = agility.total >= speed + lead.total
        template = "{actor} cancels" if works else "{actor} is too slow to cancel"
        template += " {attack} (hand seals at {speed} AGL){how}."
        facts = {"attack": incoming.what, "speed": speed, "how": self.with_technique()}
        fight.tell("action", template, fighter, None, (agility, lead), None, None, **facts)
        for share in fight.all_statuses(Incoming) if works else ():
            if share.throw == incoming.throw:
                resolve(fight, share)
                announce(fight, fight.fighters[share.bearer], share, "stopped")
        self.take_effect(fight, fighter)


@verb("cancel [{attack_and_technique}] for {name}")
@verb("cancel [{attack_and_technique}]")
def read_cancel(line: Line, attack_and_technique: str = "", name: str = "") -> Action:
    """`cancel [NUMBER] [with TECHNIQUE] [for NAME]` breaks the hand seals of an incoming jutsu."""
    cancel = Cancel(line.actor, (line.fighter(name),) if name else ())
    read_whole_answer(line, attack_and_technique, cancel, "cancel [NUMBER] [with TECHNIQUE] [for NAME]")
    if cancel.every or cancel.numbers[1:]:
        raise line.refuse("One action cancels one jutsu.", "Post it once for each.")
    if cancel.technique and "physical" not in cancel.technique.tags:
        raise line.refuse(f"{cancel.technique.name} is not a physical technique.", "Cancel without it.")
    return cancel


def _plain_cancel(fight: Fight, fighter: Fighter, incoming: Incoming) -> Cancel | None:
    """The cancel with no technique, if the fighter is in a position to try it."""
    cancel = Cancel(fighter.name, (), None, (incoming.number,))
    barred = not incoming.seals or cancel.why_blocked(fight, fighter) or cancel.why_illegal(fight, fighter)
    return None if barred else cancel


@hook
def advise_on(fight: Fight, fighter: Fighter, incoming: Incoming) -> str | None:
    if not (cancel := _plain_cancel(fight, fighter, incoming)):
        return None
    agility, lead, speed = cancel.clash(fight, fighter)
    needed = speed + lead.total
    enough = ", so a plain cancel is enough" if agility.total >= needed else ""
    return f"{show_number(needed)} AGL cancels its hand seals{enough}."


@hook
def plan_early_answers(fight: Fight, fighter: Fighter, plan: Plan, pending: list[Incoming]) -> None:
    """Tactics cancel whatever they can, but for a Genjutsu that would fail anyway."""
    for incoming in [*pending]:
        if (
            isinstance(incoming, IncomingGenjutsu)
            and incoming.sol <= rate(fight, fighter, SOL, "resist").total
        ):
            continue
        if cancel := _plain_cancel(fight, fighter, incoming):
            (agility, lead, speed), cost = cancel.clash(fight, fighter), cancel.chakra(fight, fighter)
            if agility.total >= speed + lead.total and plan.affords(1, cost):
                plan.add(cancel, 1, cost)
                pending.remove(incoming)
