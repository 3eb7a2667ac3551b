"""An attack takes an action and chakra, and is thrown with a POW and an AGL for its target to answer."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field, ValidationInfo, model_validator

from kumite import (
    Action,
    Amount,
    HeldEntry,
    Line,
    Modifier,
    Number,
    Options,
    Whole,
    action_fields,
    attack_thrown,
    fold,
    hook,
    is_stored,
    show_number,
    verb,
)
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter, Technique
from kumite_pow_agl.engine.actions import COST, Fault, TurnAction, affect_user, read_booster, why_unseen
from kumite_pow_agl.engine.clock import Clock, Turn
from kumite_pow_agl.engine.genjutsu import IncomingGenjutsu
from kumite_pow_agl.engine.incoming import Incoming, IncomingCount, Seals, Throw
from kumite_pow_agl.engine.places import Place, distance, read_place, show_place
from kumite_pow_agl.engine.stats import AGL, SOL, attack_stats, rate
from kumite_pow_agl.engine.waivers import Waiver, waiver_for

_VARIANT = re.compile(r"\(([^()]+)\) ?(.*)")
_AS_RESTRAIN = re.compile(r"(.*?) ?(?:\(restraint?\)|\bas a restraint?)", re.IGNORECASE)
_NO_SEALS = re.compile(r"(?:no|without) (?:hand[- ]?)?seals", re.IGNORECASE)
_AT = re.compile(r"(?:at|on|@) ?", re.IGNORECASE)

THROW_METRES = 20

strike = Technique.model_construct(name="attack", kind="physical", chakra=0)
throw = Technique.model_construct(name="throw", kind="physical", chakra=0, range=THROW_METRES)
grab = Technique.model_construct(name="grab", kind="physical", chakra=0, restrain=True)


class Rulings(Options):
    basic_cost: Whole = Field(5, ge=0, description="The chakra that a plain attack or grab costs.")

    @model_validator(mode="before")
    @classmethod
    def _keep_the_cost_it_began_at(cls, typed: object, info: ValidationInfo) -> object:
        """A stored fight that states no cost was begun when the default was 1."""
        return {"basic_cost": 1, **typed} if is_stored(info) and isinstance(typed, Mapping) else typed

    def written(self) -> dict[str, Any]:
        """The cost is always stated, so that a fight keeps the one that it began at."""
        return super().written() | {"basic_cost": self.basic_cost}


def basic_cost(fight: Fight, fighter: Fighter, technique: Technique) -> Number:
    base = Modifier(fight.options(Rulings).basic_cost, "plain attack", "base")
    return fight.number(fighter, COST, (base,), technique, technique.tags)


@action_fields
class Attack(TurnAction):
    """A plain attack, a grab or a thrown technique."""

    technique: Technique = strike
    spot: Place | None = None  # An area attack may be aimed at the ground.

    purpose = "attack"

    @property
    def plain(self) -> bool:
        return self.technique is strike or self.technique is grab or self.technique is throw

    def occasions(self) -> tuple[str, ...]:
        basic = self.technique is strike or self.technique is throw
        return ("attack", "basic attack") if basic else ("attack",)

    def describe(self) -> str:
        aim = show_place(self.spot) if self.spot else " and ".join(self.targets)
        if self.plain:
            return f"{self.technique.name}{' at' * (self.technique is throw)} {aim}"
        return f"{self.technique.name}{' (restrain)' * self.technique.restrain} at {aim}"

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        if not self.plain:
            return super().chakra(fight, fighter)
        if self.price_may_differ(fight, fighter):
            return self.adjusted_cost("chakra", basic_cost(fight, fighter, self.technique))
        return fight.options(Rulings).basic_cost

    def is_overt(self, fight: Fight) -> bool:
        return True

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        for name in self.targets:
            if reason := f"{name} is out" if fight.fighters[name].out else why_unseen(fight, name):
                return reason
        return self.unusable(fight, fighter)

    def centre(self, fight: Fight) -> Place | None:
        return self.spot or fight.fighters[self.targets[0]].at

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        centre = self.centre(fight)
        if fighter.at is None or centre is None:
            return Fault(f"{fighter.name} has no place on the map.", "Name a target.") if self.spot else None
        most, gap = hooks.range_of(fight, fighter, self.technique), distance(fighter.at, centre)
        if most is not None and gap > most:
            aim = show_place(centre) if self.spot else self.targets[0]
            cause = f"{fighter.name}'s {self.technique.name} reaches {show_number(most)} m"
            return Fault(f"{cause}, and {aim} is {show_number(gap)} m away.", "Move closer first.")
        radius = self.technique.area or 0
        for name in self.targets[1:]:
            if (apart := distance(centre, fight.fighters[name].at)) > radius:
                cause = f"{name} is {show_number(apart)} m from {self.targets[0]}"
                return Fault(f"{cause}, outside the area of {show_number(radius)} m.", "Leave them out.")
        return None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.throw(fight, fighter)
        if fighter.hooked["attack_thrown"]:
            attack_thrown(fight, fighter, self.technique.tags)
        affect_user(fight, fighter, self.technique)

    def throw(self, fight: Fight, fighter: Fighter) -> None:
        """Tell the attack, and add it to each target's incoming attacks."""
        if self.technique.kind == "genjutsu":
            soul = rate(fight, fighter, SOL, "attack", self.technique)
            self._announce(fight, fighter, (soul,))
            self._send(fight, fighter, IncomingGenjutsu, pow=0, agl=0, sol=soul.whole)
            return
        working = power, agility = attack_stats(fight, fighter, self.technique)
        self._announce(fight, fighter, working)
        sent = self._send(fight, fighter, Incoming, pow=power.whole, agl=agility.whole)
        turn = fight.get(Turn)
        if turn and turn.fighter == fighter.name:
            turn.throws.append(Throw(power, agility, sent))

    def _announce(self, fight: Fight, fighter: Fighter, working: Sequence[Number]) -> None:
        target = fight.fighters[self.targets[0]] if self.targets else None
        if self.plain:
            template = "{actor} grabs at {target}." if self.technique is grab else "{actor} attacks {target}."
            fight.tell("action", template, fighter, target, working)
            return
        template = "{actor} aims {name} at " + ("{target}" if target else "{spot}")
        template += " as a restrain." if self.technique.restrain else "."
        spot = show_place(self.spot) if self.spot else ""
        fight.tell("action", template, fighter, target, working, name=self.technique.name, spot=spot)

    def _send(self, fight: Fight, fighter: Fighter, kind: type[Incoming], **stats: Any) -> list[Incoming]:
        clock, sent = fight.keep(None, Clock), []
        clock.throws += 1
        seals = (
            Seals(rate(fight, fighter, AGL, "seals").whole, fighter.at) if self.technique.has_seals else None
        )
        centre = self.centre(fight) if self.technique.area else None
        caught = centre and hooks.caught_in_area(fight, fighter, self, centre)
        for target in caught or [fight.fighters[name] for name in self.targets]:
            arrivals = fight.keep(target, IncomingCount)
            arrivals.count += 1
            incoming = kind(
                number=arrivals.count,
                throw=clock.throws,
                thrower=fighter.name,
                technique=self.technique,
                seals=seals,
                **stats,
            )
            sent += [fight.attach(target, incoming)]
            if self.technique.area and target.name not in self.targets[:1]:
                fight.tell("area", "{actor} is caught in the area.", target)
        return sent


class AttackWithoutSeals(Attack):
    """A jutsu whose hand seals a skill waives, so that it can't be cancelled."""

    def describe(self) -> str:
        return super().describe().replace(self.technique.name, f"{self.technique.name} (no seals)", 1)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        if self.is_waived(fight, fighter, "seals"):
            return super().why_illegal(fight, fighter)
        reasons = (each.limit.why_not(fight, fighter) for each in fighter.all(Waiver) if each.what == "seals")
        return Fault(f"{next(reasons, f'No skill lets {fighter.name} skip hand seals')}.", "Use the seals.")

    def act(self, fight: Fight, fighter: Fighter) -> None:
        if waiver := waiver_for(fight, fighter, "seals", self.occasions()):
            waiver.spend(fight, fighter)
        super().act(fight, fighter)


def aim(line: Line, technique: Technique, typed: str) -> Attack:
    """An attack on the fighters or the place that the text names, or else on the only enemy."""
    if technique.area and (spot := read_place(_AT.sub("", typed, count=1))):
        return Attack(line.actor, (), technique, spot)
    targets = line.foes(typed)
    if len(targets) > 1 and not technique.area:
        cause = f"{technique.name} has no area, so it has one target."
        raise line.refuse(cause, "Post it once for each.")
    return Attack(line.actor, targets, technique)


@verb("attack|strike|hit|punch|kick|slash|stab with {technique}")
@verb("attack|strike|hit|punch|kick|slash|stab [{target}] [with {technique}]")
def read_attack(line: Line, target: str = "", technique: str = "") -> Action:
    """Throw a plain attack, or a technique."""
    assert line.poster
    weapon = line.poster.sheet.weapon
    if weapon and fold(technique) == fold(weapon.name):
        return aim(line, strike, target)
    return aim(line, read_booster(line, technique) or strike, target)


@verb("throw at {target}")
def read_throw(line: Line, target: str) -> Action:
    """Make a plain attack with a thrown weapon, whose base range is 20 m."""
    return aim(line, throw, target)


@hook(phase="late")
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    found = line.opens_with(fighter.sheet.techniques)
    if not found or found[0].kind == "buff":
        return None
    technique, rest = found
    if variant := _VARIANT.fullmatch(rest):
        if _NO_SEALS.fullmatch(variant[1]):
            if not technique.has_seals:
                raise line.refuse(
                    f"{technique.name} has no hand seals to skip.", "Post it by its name alone."
                )
            attack = aim(line, technique.but(seals=False), variant[2])
            return AttackWithoutSeals(attack.actor, attack.targets, attack.technique, attack.spot)
        technique, rest = technique.variant(variant[1]), variant[2]
    elif converted := _AS_RESTRAIN.fullmatch(rest):
        technique, rest = technique.variant("restrain"), converted[1]
    return aim(line, technique, rest)


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> list[Number]:
    numbers = [basic_cost(fight, fighter, strike)]
    numbers[0].about = "plain attack's chakra"
    for technique in (grab, *fighter.sheet.techniques):
        if technique.kind in ("buff", "genjutsu"):
            continue
        for number in attack_stats(fight, fighter, technique):
            if len(number.modifiers) > 1:
                number.about = f"{technique.name} {number.quantity.name.upper()}"
                numbers.append(number)
    return numbers


@hook(phase="late")
def held_entries(fighter: Fighter) -> list[HeldEntry]:
    return [HeldEntry(each, attacks=True) for each in fighter.sheet.techniques if each.kind != "buff"]
