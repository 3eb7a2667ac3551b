"""A maintained technique costs CP as each later round starts, for as long as its user can pay.

It ends when released, when its user rests or falls, or once nothing that it left behind remains.
"""

from __future__ import annotations

from dataclasses import dataclass

from kumite import Action, Amount, Line, Modifier, Number, Secret, Status, fold, hook, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import TimedAction, sheet_of
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.tweaks import try_chance, work
from kumite_ninpocho.quantities import CP_COST, DISPERSAL


@dataclass(kw_only=True, eq=False, repr=False)
class Maintained(Status):
    """A technique that is being kept up."""

    name = "maintaining"
    technique: str
    cp: Amount
    tags: tuple[str, ...] = ()
    bare: bool = False  # It leaves nothing behind that could end first.
    lapsing: bool = False  # The coming round's post lets it go unpaid.

    def detail(self) -> str:
        return self.technique

    def cost(self, fight: Fight) -> Number:
        user = fight.fighters[self.bearer]
        return work(fight, user, CP_COST, [Modifier(self.cp, "upkeep", "base")], tags=self.tags)

    def holds_anything(self, fight: Fight) -> bool:
        return self.bare or any(each.parent == self.id and each.shown for each in fight.all_statuses(Status))

    def ends(self, fight: Fight, why: str) -> None:
        if why:
            user, template = fight.fighters[self.bearer], "{actor} stops maintaining {name} ({why})."
            fight.tell("status", template, user, seen_by=self.seen_by, name=self.technique, why=why)

    @hook
    def round_starts(self, fight: Fight) -> None:
        user = fight.fighters[self.bearer]
        cost = self.cost(fight)
        if not self.holds_anything(fight):
            fight.lift(self)
        elif self.lapsing or "maintain" in round_state(user).declined:
            fight.lift(self, "released")
        elif try_chance(fight, user, work(fight, user, DISPERSAL), "to lose a technique", None, self.seen_by):
            fight.lift(self, "dispersed")
        elif cost.total > user.pools["cp"].now:
            fight.lift(self, "too little CP is left")
        else:
            template = "{actor} pays {cp} CP to maintain {name}."
            fight.tell(
                "pool", template, user, None, (cost,), self.seen_by, cp=cost.total, name=self.technique
            )
            fight.change(user, "cp", -cost.total, label=Secret(f"{self.technique} upkeep", self.seen_by))

    @hook
    def round_ends(self, fight: Fight) -> None:
        if not self.holds_anything(fight):
            fight.lift(self)

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.lift(self, f"{fighter.name} is out")

    @hook
    def stops_maintaining(self, fight: Fight, fighter: Fighter, what: str | None, why: str) -> None:
        if what in (None, self.technique):
            fight.lift(self, why)


class Keeper(Status):
    """Borne by anyone who has a technique to maintain."""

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
            if not technique.keeps_up and any(attack.best == 100 for attack in cast.attacks):
                for each in same:
                    each.bare = each is same[-1]
            for each in same:
                if fighter.out or not each.holds_anything(fight):
                    fight.lift(each)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(technique.maintain is not None for technique in fighter.sheet.repertoire):
        fight.attach(fighter, Keeper())


@dataclass(eq=False, repr=False)
class Release(TimedAction):
    """Letting go of what is maintained."""

    ap = 0
    covert = True
    what: str | None = None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "lets go of something" if self.what else "lets go of everything")
        hooks.stops_maintaining(fight, fighter, self.what, "released")
        if self.what:
            hooks.undoes(fight, fighter, self.what)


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
