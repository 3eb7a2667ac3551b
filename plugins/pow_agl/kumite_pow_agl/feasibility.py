"""Whatever the numbers, the moderator may rule out a block or a dodge for a fighter's next turn."""

import re

from kumite import Action, EndsWhenOut, ForbidCall, Line, call, hook, status_fields
from kumite_pow_agl import Fight, Fighter, Incoming, Take
from kumite_pow_agl.engine.clock import Turn
from kumite_pow_agl.engine.wording import read_whole_answer


@status_fields
class Forbidden(EndsWhenOut):
    """The moderator has ruled out an answer to some of the bearer's attacks, or to all."""

    name = "forbidden"
    ways: tuple[str, ...]
    numbers: tuple[int, ...] = ()

    def detail(self) -> str:
        return " ".join([" or ".join(self.ways), *(f"#{number}" for number in self.numbers)])

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, way: str, incoming: Incoming) -> str | None:
        # A secret call is sprung on the turn itself, and stays out of the advice before it.
        known = self.seen_by != () or fight.get(Turn)
        if known and way in self.ways and (not self.numbers or incoming.number in self.numbers):
            return "the moderator rules it out"
        return None

    @hook
    def turn_ends(self, fight: Fight) -> None:
        fight.lift(self)


@call("forbid {name_and_answer}")
def read_forbid(line: Line, name_and_answer: str) -> Action:
    """`forbid NAME block|dodge [NUMBER]` rules an answer out until the end of the fighter's next turn."""
    usage = "forbid NAME block|dodge [NUMBER]"
    name, ways, rest = ForbidCall.read(line, name_and_answer, ["block", "dodge"], "[NUMBER]")
    if re.search("with|using", rest, re.IGNORECASE):
        raise line.refuse("A block or a dodge is forbidden whatever it is made with.", f"Write '{usage}'.")
    status = Forbidden(ways=ways, numbers=read_whole_answer(line, rest, Take(name), usage).numbers)
    return ForbidCall(name, (), f"{status.detail()} on their next turn", otherwise=None, statuses=[status])
