"""Whatever the numbers, the moderator may rule out a block or a dodge for a fighter's next turn."""

import re
from dataclasses import dataclass

from kumite import Action, ForbidCall, Line, Status, call, hook
from kumite_pow_agl import Fight, Fighter, Incoming, Take
from kumite_pow_agl.engine.clock import Turn
from kumite_pow_agl.engine.wording import read_whole_answer

_WAYS = re.compile(r"(?:to |from )?((?:(?:block|dodg)(?:e|ing)?(?:,| and| or)? ?)+)(.*)", re.IGNORECASE)


@dataclass(kw_only=True, eq=False, repr=False)
class Forbidden(Status):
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

    @hook
    def goes_out(self, fight: Fight) -> None:
        fight.lift(self)


@call("forbid {name_and_answer}")
def read_forbid(line: Line, name_and_answer: str) -> Action:
    """`forbid NAME block|dodge [NUMBER]` rules an answer out until the end of the fighter's next turn."""
    usage = "forbid NAME block|dodge [NUMBER]"
    name, rest = line.fighter_then(name_and_answer)
    match = _WAYS.fullmatch(rest)
    if not match or "with" in match[2].lower() or "using" in match[2].lower():
        raise line.refuse("Only a block or a dodge can be forbidden.", f"Write '{usage}'.")
    ways = tuple(way for way in ("block", "dodge") if way[:4] in match[1].lower())
    status = Forbidden(ways=ways, numbers=read_whole_answer(line, match[2], Take(name), usage).numbers)
    return ForbidCall(name, (), f"{status.detail()} on their next turn", otherwise=None, status=status)
