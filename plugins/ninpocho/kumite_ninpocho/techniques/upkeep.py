"""A maintained technique costs CP as each later round starts, for as long as its user can pay.

It ends when released, when its user rests or falls, or once nothing that it left behind remains.
"""

from __future__ import annotations

from kumite import Action, Line, Status, action_fields, fold, hook, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import NO_AP, TimedAction, sheet_of
from kumite_ninpocho.engine.maintained import EndsUpkeep, Maintained
from kumite_ninpocho.engine.records import Cast, Fight, Fighter


class UpkeepUser(Status):
    """A hidden status on anyone who has a technique to maintain."""

    name = "keeper"
    shown = False

    @hook(phase="early")
    def cast_begins(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        technique = cast.technique
        if technique.maintain is not None:
            upkeep = Maintained(
                technique=technique.name, cp=technique.maintain, tags=tuple(sorted(technique.tags))
            )
            cast.parent = cast.leave(fighter, upkeep)

    @hook(phase="late")
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        technique = cast.technique
        same = [each for each in fighter.all(Maintained) if each.technique == technique.name]
        if same and technique.maintain is not None:
            if not technique.keeps_up and any(attack.best_share == 100 for attack in cast.attacks):
                for each in same:
                    each.bare = each is same[-1]
            for each in same:
                if fighter.out or not each.holds_anything(fight):
                    fight.lift(each)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(technique.maintain is not None for technique in fighter.sheet.repertoire):
        fight.attach(fighter, UpkeepUser())


@action_fields
class Release(TimedAction, EndsUpkeep):
    """Letting go of what is maintained."""

    costs = NO_AP
    covert = True
    what: str | None = None

    def lets_go_of(self) -> tuple[str | None, ...]:
        return (self.what,)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "lets go of something" if self.what else "lets go of everything")
        hooks.stops_maintaining(fight, fighter, self.what, "released")


@verb("release|end|dispel {technique}")
@verb("stop maintaining {technique}")
def read_release(line: Line, technique: str) -> Action:
    """Stop maintaining a technique, a held trap, `channeling` or `everything`, for no AP."""
    if fold(technique) in ("everything", "all", "channeling", "channelling"):
        return Release(line.actor, what="channeling" if fold(technique).startswith("c") else None)
    sheet = sheet_of(line)
    return Release(line.actor, what=line.pick(technique, (*sheet.techniques, *sheet.items), "technique").name)


@verb("drop {technique}")
def read_drop(line: Line, technique: str) -> Action | None:
    """Release a maintained technique."""
    found = line.opens_with(sheet_of(line).techniques, technique)
    return Release(line.actor, what=found[0].name) if found and not found[1] else None
