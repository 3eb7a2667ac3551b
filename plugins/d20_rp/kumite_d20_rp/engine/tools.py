"""Everyone has the standard bag, and the sheet's `tools` add to it. Tools cost no chakra, but run out.

Each extra set is another standard bag, bought with the moderator's permission for 10 tokens.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kumite import Action, Line, Modifier, Number, Status, hook, read_whole, suggest, verb
from kumite_d20_rp import hooks
from kumite_d20_rp.data.gear import TOOLS, find_tool
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.engine.actions import TurnAction
from kumite_d20_rp.engine.checks import figure
from kumite_d20_rp.engine.minions import sheet_of

STANDARD_BAG = {"kunai": 3, "shuriken": 3, "explosive tag": 1, "smoke bomb": 1, "caltrops": 1}
TOKENS_PER_SET = 10

_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}
_TAG, _TRAP, _PILL = "explosive tag", "explosive tag trap", "ration pill"
# The tools that each verb fits. `use` fits them all.
_FITS = {
    "throw": set(TOOLS) - {_TRAP, _PILL},
    "drop": {_TAG, _TRAP, "caltrops", "smoke bomb", "poison smoke bomb"},
    "set": {_TRAP, "caltrops"},
    "lay": {_TRAP, "caltrops"},
    "scatter": {"caltrops"},
    "eat": {_PILL},
    "take": {_PILL},
}


def packed(sheet: Sheet) -> dict[str, int]:
    tools = {**STANDARD_BAG, **sheet.tools}
    return {tool: count + sheet.extra_sets * STANDARD_BAG.get(tool, 0) for tool, count in tools.items()}


@dataclass(kw_only=True, eq=False)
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


def opens_bag(fighter: Fighter) -> bool:
    """Whether tactics may use the fighter's tools."""
    return bool(fighter.sheet.tools or fighter.sheet.extra_sets)


@dataclass(slots=True, kw_only=True, eq=False, repr=False)
class ToolUse(TurnAction):
    """Anything that takes tools out of the bag."""

    tool: str
    quantity: int = 1

    def describe(self) -> str:
        tools = f"{self.quantity} {self.tool}" if self.quantity > 1 else self.tool
        return f"use {tools} at {', '.join(self.targets)}" if self.targets else f"use {tools}"

    def fault(self, fight: Fight, fighter: Fighter) -> str | None:
        left = in_bag(fight, fighter, self.tool)
        return f"{fighter.name} has {left or 'no'} {self.tool} left" if left < self.quantity else None

    def spend(self, fight: Fight, fighter: Fighter) -> None:
        take_out(fight, fighter, self.tool, self.quantity)


class Handling(NamedTuple):
    """A line that uses a tool, taken apart."""

    line: Line
    tool: str
    quantity: int
    aim: str  # The rest of the line.

    def only_one(self) -> None:
        if self.quantity != 1:
            raise self.line.refuse(f"Only one {self.tool} can be used at a time.", "Take the number out.")


def counted(figures: str, typed: str, usually: int) -> tuple[int, list[str]]:
    """How many are meant by `2 kunai`, `two kunai` or `my kunai`, and the words after that."""
    words = typed.split()
    if figures:
        return read_whole(figures), words
    if words and words[0].lower() in (*_COUNTS, "the", "my"):
        return _COUNTS.get(words[0].lower(), usually), words[1:]
    return usually, words


def _tool_meant(line: Line, tool: str) -> str:
    """A tag that is set or laid is a trap. A verb that doesn't fit its tool is refused."""
    said = next((word for word in _FITS if line.text.lower().startswith(word)), None)
    if tool == _TAG and said in ("set", "lay"):
        return _TRAP
    if said and tool not in _FITS[said]:
        fitting = next(word for word, tools in _FITS.items() if tool in tools)
        recover = f", or 'pick up {tool}' to recover one" if tool in ("kunai", "shuriken") else ""
        mend = f"Write '{fitting} {tool}' to use it{recover}."
        raise line.refuse(f"'{said} {tool}' is no action.", mend)
    return tool


@verb("use|throw|set|lay|drop|scatter|eat|take [{#count}] {tool_and_targets}")
def read_tool(line: Line, tool_and_targets: str, count: str = "") -> Action | None:
    """Use a tool, as in `throw 3 kunai at Ren`, `use smoke bomb at Ren` or `eat ration pill`."""
    if not count and line.text.lower().startswith("throw") and line.find_fighter(tool_and_targets):
        return None
    quantity, words = counted(count, tool_and_targets, 1)
    for end in range(min(len(words), 3), 0, -1):
        if tool := find_tool(" ".join(words[:end])):
            tool = _tool_meant(line, tool)
            aim = re.sub(r"^(?:for|near) ", "", " ".join(words[end:]), flags=re.IGNORECASE)
            if action := hooks.handle_tool(line.fight, Handling(line, tool, quantity, aim)):
                return action
            raise line.refuse(f"The rule for {tool} is switched off.", "Use something else.")
    name, aimed, _ = " ".join(words).lower().partition(" at ")
    if not (aimed or count) and line.text.lower().startswith("throw"):
        return None
    known = [*TOOLS, *(technique.name for technique in sheet_of(line).techniques)]
    raise line.refuse(f"There is no tool or technique '{name}'.", suggest(name, known))


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    sheet = fighter.sheet
    counts = [Modifier(count, tool) for tool, count in packed(sheet).items() if count]
    yield figure("tools", fighter, *counts)
    if sheet.extra_sets:
        yield figure("tokens", fighter, Modifier(sheet.extra_sets * TOKENS_PER_SET, "for extra sets"))
