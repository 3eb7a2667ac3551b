"""Equipping, unequipping, dropping and picking up weapons, and the hands that seals need.

A fighter draws or picks up the weapon that a Taijutsu needs, and drops any that is in the way of two-handed
seals, unless the post says not to. Picking a weapon up also equips it. Quickdraw makes drawing free (ours).
"""

from __future__ import annotations

from kumite import Action, Amount, Line, Modifier, Status, action_fields, hook, listed, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import NO_AP, TimedAction, take_up
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.reading.belongings import read_weapon
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.seals import may_shorten_seals
from kumite_ninpocho.engine.weapons import DRAWING_AP, Dropped, Placed, Wielding, chosen, fits, in_hand
from kumite_ninpocho.quantities import HANDLING_AP

PICKING_UP_AP = 1


def _placed(fight: Fight, weapon: str, of: str) -> Placed | None:
    placed = fight.all_statuses(Placed)
    return next((each for each in placed if (each.weapon, each.of) == (weapon, of)), None)


def _held(fighter: Fighter, weapon: str) -> Wielding | None:
    return next((each for each in fighter.all(Wielding) if each.weapon == weapon), None)


@action_fields
class Handle(TimedAction):
    """Something done with one weapon."""

    moves = True
    covert = True
    certain = True
    weapon: str = ""

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        quick = "quickdraw" in fighter.sheet.perks and not fighter.owner
        base = Modifier(0, "Quickdraw", "base") if quick else Modifier(DRAWING_AP, "base", "base")
        ap = fight.number(fighter, HANDLING_AP, [base], self.weapon).total
        return ap, ap


class Equip(Handle):
    """A clone may take its maker's weapon, even from their hand."""

    def describe(self) -> str:
        return f"equip {self.weapon}"

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        if _held(fighter, self.weapon):
            return "it is already in hand"
        of = round_state(fighter).maker or fighter.name
        placed = _placed(fight, self.weapon, of)
        owned = any(weapon.name == self.weapon for weapon in fighter.sheet.weapons)
        return (
            None if owned and (not placed or placed.bearer == of) else "it is not among their stowed weapons"
        )

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "equips {weapon}", weapon=self.weapon)
        of = round_state(fighter).maker or fighter.name
        if placed := _placed(fight, self.weapon, of):
            fight.lift(placed)
        take_up(fight, fighter, Wielding(weapon=self.weapon, of=of))


class Unequip(Handle):
    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if _held(fighter, self.weapon) else "it is not in hand"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "unequips {weapon}", weapon=self.weapon)
        if held := _held(fighter, self.weapon):
            if type(held) is Wielding and held.of in (fighter.name, fighter.owner):
                fight.lift(held)
            else:
                held.let_fall(fight)


@action_fields
class Drop(TimedAction):
    """Letting weapons fall."""

    costs = NO_AP
    certain = True
    weapons: tuple[str, ...] = ()
    for_seals: bool = False

    def describe(self) -> str:
        return f"drop {listed(self.weapons)}"

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if any(_held(fighter, name) for name in self.weapons) else "it is not in hand"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        phrase = "drops {weapons}" + " to free both hands for seals" * self.for_seals
        self.announce(fight, fighter, phrase, weapons=listed(self.weapons))
        for held in filter(None, (_held(fighter, name) for name in self.weapons)):
            held.let_fall(fight)


class PickUp(Handle):
    def describe(self) -> str:
        return f"pick up {self.weapon}"

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        return PICKING_UP_AP, PICKING_UP_AP

    def contends_for(self) -> tuple[str, ...]:
        return (self.weapon,)

    def lying(self, fight: Fight, fighter: Fighter) -> Dropped | None:
        lying = [each for each in fight.all(Dropped) if each.weapon == self.weapon]
        return min(lying, key=lambda each: each.of != fighter.name, default=None)

    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if self.lying(fight, fighter) else "the weapon is not on the ground"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        lying = self.lying(fight, fighter)
        self.announce(
            fight, fighter, "picks up {weapon}" if lying else "is beaten to {weapon}", weapon=self.weapon
        )
        if lying:
            fight.lift(lying)
            take_up(fight, fighter, Wielding(weapon=lying.weapon, of=lying.of))


def _needs_weapon(fighter: Fighter, action: UseTechnique) -> bool:
    technique = action.technique
    if action.weapon:
        return technique.school == "taijutsu" or any(fits(weapon, action) for weapon in fighter.sheet.weapons)
    armed = (
        technique.school == "taijutsu" and technique.harmful and technique.subtype not in (None, "unarmed")
    )
    return armed and "weaponless taijutsu" not in fighter.sheet.perks


def _in_the_way(fight: Fight, fighter: Fighter, action: UseTechnique) -> tuple[str, ...]:
    held = [each for each in in_hand(fight, fighter) if not fits(each, action)]
    needed = held and hooks.seals_needed(fight, fighter, action)
    if not needed:
        return ()
    one_handed = needed == 1 or "one handed seals" in fighter.sheet.perks
    if one_handed and may_shorten_seals(fight, fighter, action, "one-handed"):
        return ()
    return tuple(each.name for each in held if each.effect != "seals")


class Armed(Status):
    """Draws and drops weapons for a fighter who has one, or who has a Taijutsu that needs one."""

    name = "armed"
    shown = False

    @hook
    def smart_action(self, fight: Fight, fighter: Fighter, action: TimedAction | None) -> TimedAction | None:
        if not isinstance(action, UseTechnique):
            return None
        declined = round_state(fighter).declined
        if "drop" not in declined and (weapons := _in_the_way(fight, fighter, action)):
            return Drop(fighter.name, weapons=weapons, for_seals=True)
        if "equip" in declined or not _needs_weapon(fighter, action) or chosen(fight, fighter, action):
            return None
        for weapon in fighter.sheet.weapons:
            draw = Equip(fighter.name, weapon=weapon.name)
            if fits(weapon, action) and not draw.skipped(fight, fighter):
                return draw
        lying = (found for each in fight.all(Dropped) if (found := each.find(fight)) and fits(found, action))
        return next((PickUp(fighter.name, weapon=weapon.name) for weapon in lying), None)

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if not isinstance(action, UseTechnique):
            return None
        if _needs_weapon(fighter, action) and not chosen(fight, fighter, action):
            return "the weapon that it needs is not in hand"
        return "a weapon is in the way of the seals" if _in_the_way(fight, fighter, action) else None

    @hook(phase="early")
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        weapon = cast.weapon = chosen(fight, fighter, cast.action)
        if weapon and not cast.technique.is_jutsu and not cast.technique.subtype:
            cast.technique = cast.technique.swapped(weapon.type)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    sheet = fighter.sheet
    if sheet.weapons or any(each.school == "taijutsu" and each.subtype for each in sheet.repertoire):
        fight.keep(fighter, Armed)


@hook
def conceal_status(fight: Fight, fighter: Fighter, status: Status) -> None:
    if isinstance(status, Wielding):
        fight.keep(fighter, Armed)


@hook
def why_illegal(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    if not isinstance(action, UseTechnique) or not (action.weapon or _needs_weapon(fighter, action)):
        return None
    if any(fits(weapon, action) for weapons in hooks.could_wield(fight, fighter.sheet) for weapon in weapons):
        return None
    if action.weapon and action.technique.school == "ninjutsu" and fighter.sheet.affinities:
        return None  # It may be channelled through the weapon.
    if action.technique.school != "taijutsu":
        return "a weapon is for Taijutsu, though a puppet may be for support too"
    return f"it needs a weapon of the {action.technique.subtype or 'unarmed'} type"


@verb("equip|draw|wield|take|unsheathe|unsheath [{weapon}]")
@verb("pull|take out {weapon}")
def read_equip(line: Line, weapon: str = "") -> Action:
    """Take a stowed weapon in hand."""
    return Equip(line.actor, weapon=read_weapon(line, weapon))


@verb("unequip|un-equip|sheathe|sheath|stow [{weapon}]")
@verb("put away {weapon}")
@verb("put {weapon} away")
def read_unequip(line: Line, weapon: str = "") -> Action:
    """Stow a weapon."""
    return Unequip(line.actor, weapon=read_weapon(line, weapon))


@verb("drop [{weapon}]")
def read_drop(line: Line, weapon: str = "") -> Action:
    """Let a weapon fall, for no AP."""
    return Drop(line.actor, weapons=(read_weapon(line, weapon),))


@verb("pick up [{weapon}]")
def read_pick_up(line: Line, weapon: str = "") -> Action:
    """Take a dropped weapon in hand, whoever's it is."""
    return PickUp(line.actor, weapon=read_weapon(line, weapon))
