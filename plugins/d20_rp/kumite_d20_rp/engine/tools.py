"""Everyone has the standard bag, and the sheet's `tools` add to it. Tools cost no chakra, but run out."""

from dataclasses import field
from typing import NamedTuple

from kumite import Line, Status, lazy_dataclass, read_whole, status_fields
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.engine.actions import TurnAction, foes

STANDARD_BAG = {"kunai": 3, "shuriken": 3, "explosive tag": 1, "smoke bomb": 1, "caltrops": 1}

_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}


def packed(sheet: Sheet) -> dict[str, int]:
    tools = {**STANDARD_BAG, **sheet.tools}
    return {tool: count + sheet.extra_sets * STANDARD_BAG.get(tool, 0) for tool, count in tools.items()}


@status_fields
class Bag(Status):
    """What has left a fighter's bag. Only they see it, since a missing tag would give a trap away."""

    name = "tools used"
    used: dict[str, int] = field(default_factory=dict)

    def detail(self) -> str:
        return ", ".join(f"{count} {tool}" for tool, count in self.used.items() if count) or "none"


def used(fight: Fight, fighter: Fighter, tool: str) -> int:
    bag = hooks.provider(fight, fighter).get(Bag)
    return bag.used.get(tool, 0) if bag else 0


def in_bag(fight: Fight, fighter: Fighter, tool: str) -> int:
    holder = hooks.provider(fight, fighter)
    return 0 if holder.owner else max(0, packed(holder.sheet).get(tool, 0) - used(fight, fighter, tool))


def take_out(fight: Fight, fighter: Fighter, tool: str, count: int) -> None:
    holder = hooks.provider(fight, fighter)
    bag = holder.get(Bag) or fight.attach(holder, Bag(seen_by=(holder.name,)))
    bag.used[tool] = bag.used.get(tool, 0) + count


@lazy_dataclass(slots=True, kw_only=True, eq=False, repr=False)
class ToolUse(TurnAction):
    """Anything that takes tools out of the bag."""

    tool: str
    quantity: int = 1

    def describe(self) -> str:
        tools = f"{self.quantity} {self.tool}" if self.quantity > 1 else self.tool
        return f"use {tools} at {', '.join(self.targets)}" if self.targets else f"use {tools}"

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        left = in_bag(fight, fighter, self.tool)
        return f"{fighter.name} has {left or 'no'} {self.tool} left" if left < self.quantity else None

    def spend(self, fight: Fight, fighter: Fighter) -> None:
        take_out(fight, fighter, self.tool, self.quantity)


class ToolLine(NamedTuple):
    """A line that uses a tool: which one, how many, and at whom."""

    line: Line
    tool: str
    quantity: int
    aim: str  # The rest of the line.

    def at_foes(self, kind: type[ToolUse], most: int = 1) -> ToolUse:
        """The action of this kind that uses the tool on those whom the line names."""
        return kind(self.line.actor, foes(self.line, self.aim, most), tool=self.tool)


def counted(figures: str, typed: str, usually: int) -> tuple[int, list[str]]:
    """How many are meant by `2 kunai`, `two kunai` or `my kunai`, and the words after that."""
    words = typed.split()
    if figures:
        return read_whole(figures), words
    if words and words[0].lower() in (*_COUNTS, "the", "my"):
        return _COUNTS.get(words[0].lower(), usually), words[1:]
    return usually, words
