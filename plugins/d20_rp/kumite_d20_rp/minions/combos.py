"""A technique with `combo: true` is ordered of one puppet, and takes a second one's turn as well."""

from collections.abc import Iterator
from dataclasses import replace

from kumite import Action, Line, Status, Until, Use, hook
from kumite_d20_rp import Cast, Fight, Fighter, Technique
from kumite_d20_rp.engine.actions import slots_of
from kumite_d20_rp.engine.casting import read_cast
from kumite_d20_rp.engine.minions import minions_of, most_puppets, owner_of


class HasActed(Status):
    """A puppet that has had this round's standard action, alone or in a combo."""

    name = "engaged"
    shown = False

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        return "its turn went on a combo" if "standard action" in slots_of(fight, fighter, action) else None


def _partner(fight: Fight, puppet: Fighter) -> Fighter | None:
    puppets = minions_of(fight, owner_of(fight, puppet), "puppet")
    free = (other for other in puppets if other is not puppet and not other.get(HasActed))
    return next(free, None) if puppet in puppets else None


class KnowsCombos(Status):
    """A minion whose owner has combos."""

    name = "drilled"
    shown = False

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        alone = isinstance(action, Cast) and action.technique.combo and not _partner(fight, fighter)
        return "a combo needs two puppets that have yet to act" if alone else None

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, technique: Technique, use: Use) -> None:
        if technique.combo and (partner := _partner(fight, fighter)):
            fight.tell("combo", "{actor} gives its turn to the combo.", partner)
            fight.attach(partner, HasActed(until=Until("round_end")))

    @hook
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        if not fighter.gone and "standard action" in slots_of(fight, fighter, action):
            fight.attach(fighter, HasActed(until=Until("round_end")))


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.owner and any(technique.combo for technique in owner_of(fight, fighter).sheet.repertoire):
        fight.attach(fighter, KnowsCombos())


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    for technique in sheet.repertoire:
        if technique.combo and min(len(sheet.puppets), most_puppets(sheet)) < 2:
            yield f"{fighter.name} can't work the two puppets that {technique.name} needs."


@hook(phase="early")
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    """A combo in the master's own name is an order to their first puppet."""
    found = line.opens_with(fighter.sheet.techniques) if line.actor == fighter.name else None
    puppets = minions_of(fight, fighter, "puppet") if found and found[0].combo else []
    return read_cast(replace(line, actor=puppets[0].name), line.text) if puppets else None
