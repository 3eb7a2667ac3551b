"""The base of the statuses that a knockout ends."""

from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.statuses import Status


class EndsWhenOut(Status):
    """A status that ends, with no word in the record, when its bearer goes out."""

    @hook
    def goes_out(self, fight: Fight) -> None:
        fight.lift(self)
