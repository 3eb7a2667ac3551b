"""`defend by` takes no action and stands until changed. Without it, the better of block and dodge is used.

Substitution rolls WIS for 1 chakra. A Ninjutsu rolls WIS for its own cost, so Ninjutsu meets Ninjutsu.
The moderator may `forbid` a way.
"""

from functools import partial

from kumite import (
    Action,
    ForbidCall,
    Line,
    Status,
    action_fields,
    call,
    fold,
    hook,
    listed,
    status_fields,
    suggest,
    verb,
)
from kumite_d20_rp import Attack, Defence, Fight, Fighter, Technique, TurnAction, hooks
from kumite_d20_rp.engine.actions import NO_TIME
from kumite_d20_rp.engine.casting import cost_of, defend_with, flat_cost, seal_speed
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.records import SUBSTITUTION, blocking, dodging

SUBSTITUTION_CHAKRA = 1

_FALLS_BACK = "{actor} falls back on the usual defence: {reason}."
_WAYS = ("dodge", "block", "substitution")
_SPELLINGS = {
    "dodging": "dodge",
    "blocking": "block",
    "kawarimi": "substitution",
    "ninjutsu": "substitution",
    "default": "best",
}


@status_fields
class Stance(Status):
    """How a fighter has chosen to defend. It is not shown, since its post may not be played yet."""

    name = "stance"
    shown = False
    way: str = "best"

    @hook
    def choose_defence(self, fight: Fight, fighter: Fighter, attack: Attack) -> Defence | None:
        if self.way in ("dodge", "block"):
            way = dodging if self.way == "dodge" else blocking
            return way if way in attack.profile.ways else None
        if "genjutsu" in attack.profile.tags:
            return None
        if self.way == "substitution":
            cost = flat_cost(fight, fighter, SUBSTITUTION_CHAKRA, "substitution")
            way = Defence(SUBSTITUTION, ("wis",), "escaped by substitution", cost, "substitution")
        elif technique := _technique(fighter, self.way):
            if technique.limit and (reason := technique.limit.why_not(fight, fighter, (fighter.name,))):
                fight.tell("note", _FALLS_BACK, fighter, reason=reason)
                return None
            cost = cost_of(fight, fighter, technique).whole
            effects = partial(defend_with, technique)
            way = Defence(SUBSTITUTION, ("wis",), "stopped by Ninjutsu", cost, technique.name, effects)
        else:
            return None
        if cost > hooks.provider(fight, fighter).pools["chakra"].now:
            fight.tell("note", _FALLS_BACK, fighter, reason=f"there is too little chakra for {self.way}")
            return None
        return way


def _technique(fighter: Fighter, name: str) -> Technique | None:
    return next((each for each in fighter.sheet.techniques if each.name == name), None)


@action_fields
class DefendBy(TurnAction):
    """Sets the stance, as soon as its post is in."""

    costs = NO_TIME
    effortless = True
    way: str = "best"

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        technique = _technique(fighter, self.way)
        if not technique:
            return None
        if technique.kind != "ninjutsu" or technique.passive or technique.combo:
            return "only a Ninjutsu that is neither passive nor a combo can stop an attack"
        if technique.control > fighter.sheet.chakra_control:
            return f"it needs a chakra control of {technique.control}"
        too_slow = technique.seals > seal_speed(fight, fighter, technique).total
        return "its seals take longer than a standard action" if too_slow else None

    def foresee(self, fight: Fight, fighter: Fighter) -> None:
        fight.keep(fighter, Stance).way = self.way

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.foresee(fight, fighter)
        way = "the better of block and dodge" if self.way == "best" else self.way
        fight.tell("action", "{actor} defends by {way}.", fighter, way=way)


@verb("defend by|with|using {way}")
@verb("defence|defense {way}")
def read_defend_by(line: Line, way: str) -> Action:
    """Defend by dodge, block, substitution or a Ninjutsu on the sheet, or go back to the `best`."""
    known = [*_WAYS, "best", *(technique.name for technique in sheet_of(line).techniques)]
    if name := {**_SPELLINGS, **{fold(name): name for name in known}}.get(fold(way)):
        return DefendBy(line.actor, (), name)
    raise line.refuse(f"There is no defence '{way}'.", suggest(way, known))


@verb("dodge|block")
def read_bare_defence(line: Line) -> Action:
    """The same as `defend by dodge` or `defend by block`."""
    return read_defend_by(line, line.text)


@verb("if|when {attacker} attacks me [,] [then] [i|i'll] [will] [use] {way}")
@verb("if|when [i'm] [i am] attacked [,] [then] [i|i'll] [will] [use] {way}")
def read_defence_if_attacked(line: Line, way: str, attacker: str = "anyone") -> Action:
    """The same as `defend by`, so the attacker is `anyone` or the only enemy."""
    assert line.poster
    defence = read_defend_by(line, way)
    enemies = [enemy.name for enemy in line.fight.enemies(line.poster)]
    if fold(attacker) not in ("anyone", "someone") and enemies != [line.fighter(attacker)]:
        cause = f"A defence meets every attacker, not only {line.fighter(attacker)}."
        raise line.refuse(cause, f"Write 'defend by {way}'.")
    return defence


@status_fields
class Forbidden(Status):
    """The moderator has ruled a way of defending out."""

    name = "forbidden"
    way: str

    def detail(self) -> str:
        return self.way

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, way: Defence) -> str | None:
        return "the moderator forbids it" if way.quantity.name == self.way else None


@call("forbid {name_and_way} [for|lasts {duration}]")
def read_forbid(line: Line, name_and_way: str, duration: str = "") -> Action:
    """Rule out a fighter's dodge, block or substitution, by default for the rest of the round."""
    name, ways, _ = ForbidCall.read(line, name_and_way, _WAYS)
    what, statuses = f"defend by {listed(ways, 'or')}", [Forbidden(way=way) for way in ways]
    return ForbidCall(name, (), what, line.duration(duration), statuses=statuses)
