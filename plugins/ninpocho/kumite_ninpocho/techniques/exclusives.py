"""A fighter has one chakra armor, the newest. The field has one round within a round, the oldest."""

from typing import Annotated, Literal

from kumite import Lasts, Status, one_of, status_fields
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.engine.records import Cast


@status_fields
class Exclusive(Status):
    """A chakra armor, or a round within a round."""

    name = "exclusive"
    what: str
    technique: str

    def title(self) -> str:
        return self.what

    def detail(self) -> str:
        return self.technique


class CountsAs(TechniqueEffect):
    """`{counts_as: chakra armor}` or `round within a round`. The technique's other effects end with it."""

    key = "counts_as"
    counts_as: Annotated[
        Literal["chakra armor", "round within a round"], one_of("chakra armor", "round within a round")
    ]

    def cast_begins(self, cast: Cast) -> str | None:
        fight, armor = cast.fight, self.counts_as == "chakra armor"
        wearer = cast.user if cast.offensive else cast.targets[0]
        for earlier in (wearer if armor else fight).all(Exclusive):
            if not armor:
                return "a round within a round is already under way"
            fight.lift(earlier, "another takes its place")
        lasts = self.lasts or cast.technique.lasts or (None if armor else Lasts(1, "round"))
        status = Exclusive(what=self.counts_as, technique=cast.technique.name)
        cast.parent = cast.leave(wearer if armor else None, status, lasts)
        return None
