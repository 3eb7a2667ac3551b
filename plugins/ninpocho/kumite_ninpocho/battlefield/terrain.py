"""A terrain technique puts its effects on everyone, with no roll and no escape. There is one at a time.

Another fighter replaces it only by winning the check that it names.
"""

from kumite import Status, hook, status_fields
from kumite_ninpocho.data.vocabulary import Aim, AimName
from kumite_ninpocho.engine.checks import Side, contest, maintaining
from kumite_ninpocho.engine.options import EffectContext, TechniqueEffect
from kumite_ninpocho.engine.records import Cast, Fight, Fighter, everyone


@status_fields
class Terrain(Status):
    """The one technique that covers the field."""

    name = "terrain"
    technique: str
    holder: str
    aim: AimName

    def detail(self) -> str:
        return self.technique

    @hook
    def joins(self, fight: Fight, fighter: Fighter) -> None:
        holder = fight.fighters[self.holder]
        form = next((each for each in holder.sheet.repertoire if each.name == self.technique), None)
        for effect in form.landing if form else ():
            if effect.on == "target":
                fight.apply(effect, EffectContext(fight, holder, fighter, self.technique, self.seen_by, self))


class ShapeTerrain(TechniqueEffect):
    """`{terrain: ninjutsu}` makes the technique a terrain, and names the check that overwrites it."""

    key = "terrain"
    terrain: Aim

    takes_no_target = True

    def prepare_cast(self, cast: Cast) -> None:
        cast.targets, cast.unopposed, cast.redirectable = everyone(cast.fight), True, False

    def cast_begins(self, cast: Cast) -> str | None:
        fight, user = cast.fight, cast.user
        if standing := fight.get(Terrain):
            sides = Side(user, standing.aim), maintaining(fight.fighters[standing.holder], standing.aim)
            if standing.holder != user.name and not contest(fight, *sides, "to replace the terrain"):
                return "the standing terrain holds"
            fight.lift(standing, "another takes its place")
        terrain = Terrain(technique=cast.technique.name, holder=user.name, aim=self.terrain)
        cast.parent = cast.leave(None, terrain, self.lasts)
        return None
