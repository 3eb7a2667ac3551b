"""A weapon in hand boosts physical attacks. A T3 restraint makes it drop, to be picked up for an action."""

from kumite import Action, Line, Number, Status, fold, hook, modifies, show_number, status_fields, verb
from kumite_pow_agl import Fault, Fight, Fighter, Plan, Technique, TurnAction, hooks
from kumite_pow_agl.engine.attacks import grab
from kumite_pow_agl.engine.places import NEIGHBOUR_METRES, Place, distance, show_place
from kumite_pow_agl.engine.stats import AGL, POW, TechniqueStatus

TREE = "gear"


@status_fields
class Disarmed(Status):
    """The bearer's weapon lies where it fell."""

    name = "disarmed"
    inflictable = True
    lies_at: Place | None = None

    def detail(self) -> str:
        return f"at {show_place(self.lies_at)}" if self.lies_at else ""

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if dropped := fighter.get(Disarmed):
            self.lies_at = dropped.lies_at
            fight.overlay(fighter, self)
        elif fighter.sheet.weapon:
            self.lies_at = fighter.at
            fight.attach(fighter, self)
            name = fighter.sheet.weapon.name
            fight.tell("status", "{actor} drops the {name}.", fighter, seen_by=self.seen_by, name=name)
            self.end_styles(fight, fighter)

    @hook("turn_starts")  # A stored fight may hold a style whose weapon has dropped already.
    def end_styles(self, fight: Fight, fighter: Fighter) -> None:
        for buff in fight.all_statuses(TechniqueStatus):
            if buff.technique.weapon and buff.source == fighter.name:
                fight.lift(buff, "the weapon is dropped")

    @hook
    def cannot_use(self, technique: Technique) -> str | None:
        return f"{technique.name} needs the dropped weapon" if technique.weapon else None


class Armed(Status):
    """The bearer's sheet has a weapon."""

    name = "armed"
    shown = False

    @modifies(POW, AGL)
    def boost(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        weapon = fighter.sheet.weapon
        swung = "attack" in number.tags and "physical" in number.tags and number.about is not grab
        if weapon and swung and not fighter.get(Disarmed):
            booster = weapon.pow if number.quantity is POW else weapon.agl
            if booster:
                number.add(booster, weapon.name, group=hooks.stacking_tree(fight, fighter, TREE))

    @hook
    def interrupted(self, fight: Fight, fighter: Fighter) -> None:
        Disarmed().inflict(fight, fighter)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.weapon:
        fight.attach(fighter, Armed())


class PickUp(TurnAction):
    def describe(self) -> str:
        return "pick up"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return hooks.cannot_move(fight, fighter) if fighter.get(Disarmed) else "there is nothing to pick up"

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        lies_at = next((dropped.lies_at for dropped in fighter.all(Disarmed)), None)
        if lies_at and (gap := distance(fighter.at, lies_at)) > NEIGHBOUR_METRES:
            cause = f"The weapon lies at {show_place(lies_at)}, {show_number(gap)} m away."
            return Fault(cause, f"Move within {NEIGHBOUR_METRES} m of it first.")
        return None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} picks up their weapon.", fighter)
        for dropped in fighter.all(Disarmed):
            fight.lift(dropped)


@verb("pick up [{weapon}]")
def read_pick_up(line: Line, weapon: str = "") -> Action:
    """Take your dropped weapon back in hand."""
    assert line.poster
    owned = [line.poster.sheet.weapon] if line.poster.sheet.weapon else []
    if not owned or fold(weapon) not in ("", "weapon", "my weapon"):
        line.pick(weapon or "to pick up", owned, "weapon")
    return PickUp(line.actor)


@hook
def plan_turn(fight: Fight, fighter: Fighter, plan: Plan) -> None:
    if (dropped := fighter.get(Disarmed)) and dropped.until is None and plan.may_prepare:
        pick_up = PickUp(fighter.name)
        if not pick_up.why_illegal(fight, fighter):
            plan.add(pick_up)
            plan.prepared = True
