"""A thrown attack waits, numbered, until its target's turn. It still comes if its thrower goes out."""

from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

from kumite import Amount, AttackResult, Number, Status, Use, hook, one_hit, show_number, status_fields
from kumite.hooks import attack_resolved
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter, Technique
from kumite_pow_agl.engine.harm import harm_from
from kumite_pow_agl.engine.places import Place


class Seals(NamedTuple):
    """The hand seals of a jutsu, as it went off."""

    speed: int
    at: Place | None


@status_fields
class Incoming(Status):
    """An attack that its bearer has yet to answer."""

    name = "incoming"
    number: int
    throw: int  # The same for everyone caught in one area attack.
    thrower: str
    technique: Technique
    pow: int
    agl: int
    seals: Seals | None = None

    can_be_met: ClassVar[bool] = True  # By a block or a dodge.

    @property
    def what(self) -> str:
        return f"{self.thrower}'s {self.technique.name}"

    def detail(self) -> str:
        return f"{self.number}: {self.what}, POW {show_number(self.pow)}, AGL {show_number(self.agl)}"

    def reach(self, fight: Fight, fighter: Fighter) -> None:
        """Play it out on a target who has done nothing about it."""
        if self.pow:
            land(fight, fighter, self, self.pow)
        announce(fight, fighter, self, "hit")


class Label(NamedTuple):
    """An incoming attack as a post may name it: `Aiko's Flare`, `Flare` or `Aiko`."""

    name: str
    thrower: str = ""
    technique: str = "attack"  # The word fits a plain attack best, and otherwise any.

    def fits(self, waiting: Sequence[Incoming]) -> list[Incoming]:
        theirs = [each for each in waiting if self.thrower in ("", each.thrower)]
        if self.name == self.thrower:
            return theirs
        exact = [each for each in theirs if each.technique.name == self.technique]
        return exact or (theirs if self.technique == "attack" else [])


@status_fields
class IncomingCount(Status):
    """Counts the attacks since the bearer's last turn, so that each keeps its number when another ends."""

    name = "arrivals"
    shown = False
    count: int = 0


class Throw(NamedTuple):
    """An attack of the turn under way, whose numbers aren't final until the turn ends."""

    pow: Number
    agl: Number
    sent: list[Incoming]


def resolve(fight: Fight, incoming: Incoming) -> None:
    fight.tally["attacks"] += 1
    fight.lift(incoming)


def announce(
    fight: Fight, target: Fighter, incoming: Incoming, outcome: Literal["hit", "dodged", "stopped"]
) -> None:
    if fight.hooked["attack_resolved"]:
        thrower = fight.fighters[incoming.thrower]
        attack_resolved(fight, AttackResult(thrower, target, outcome, incoming.technique))


def land(fight: Fight, fighter: Fighter, incoming: Incoming, leftover: Amount) -> None:
    technique, thrower = incoming.technique, fight.fighters[incoming.thrower]
    hooks.hit_lands(fight, fighter, incoming)
    if technique.kind == "buff" or fighter.out:
        return
    if per_hit := technique.effects and [effect for effect in technique.effects if effect.per_hit]:
        with one_hit(Use(fight, thrower, fighter, technique.name), per_hit):
            _harm(fight, fighter, incoming, leftover)
    else:
        _harm(fight, fighter, incoming, leftover)
    if technique.manual:
        fight.settle(thrower, technique.name, fighter)
    for effect in technique.effects:
        if effect.lands_on == "target" and not (fighter.out or effect.per_hit):
            fight.apply(effect, Use(fight, thrower, fighter, technique.name))


def _harm(fight: Fight, fighter: Fighter, incoming: Incoming, leftover: Amount) -> None:
    technique = incoming.technique
    for harm in harm_from(fight, fighter, technique, leftover):
        harm.source, harm.cause, harm.pow = incoming.thrower, technique.name, incoming.pow
        harm.tags = technique.tags
        harm.inflict(fight, fighter)


@hook
def goes_out(fight: Fight, fighter: Fighter) -> None:
    for status in (*fighter.all(Incoming), *fighter.all(IncomingCount)):
        fight.lift(status)
