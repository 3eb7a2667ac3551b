"""A technique that is being kept up, and what a post leaves up."""

from __future__ import annotations

from collections.abc import Sequence

from kumite import Action, Amount, Modifier, Number, Secret, Status, hook, status_fields, try_chance
from kumite_ninpocho.engine.numbers import work
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import CP_COST, DISPERSAL


@status_fields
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

    @hook(phase="early")
    def stops_maintaining(self, fight: Fight, user: Fighter, what: str | None, why: str) -> None:
        if user.name == self.bearer and what in (None, self.technique):
            fight.lift(self, why)


@status_fields
class Releasable(Status):
    """What a technique leaves on someone. It ends if its user releases that technique by name."""

    technique: str = ""

    @hook
    def stops_maintaining(self, fight: Fight, user: Fighter, what: str | None, why: str) -> None:
        if (self.source, self.technique) == (user.name, what):
            fight.lift(self, why)


class EndsUpkeep:
    """Mix this into an action that stops its fighter maintaining something."""

    def lets_go_of(self) -> tuple[str | None, ...]:
        """The names of what it ends. None stands for everything."""
        return (None,)


def still_maintained(fighter: Fighter, actions: Sequence[Action]) -> list[str]:
    """What the fighter maintains now, less what these actions end."""
    own = (each for each in actions if each.actor == fighter.name)
    ended = {name for each in own if isinstance(each, EndsUpkeep) for name in each.lets_go_of()}
    names = dict.fromkeys(each.technique for each in fighter.all(Maintained))
    return [] if None in ended else [name for name in names if name not in ended]
