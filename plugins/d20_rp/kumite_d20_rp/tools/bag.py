"""A line that names a tool takes it from the bag, and the tool's own mechanic says what it does.

Each extra set is another standard bag, bought with the moderator's permission for 10 tokens.
"""

import re
from collections.abc import Iterator

from kumite import Action, Line, Modifier, Number, hook, suggest, verb
from kumite_d20_rp import Fight, Fighter, ToolLine, hooks
from kumite_d20_rp.data.gear import TOOLS, find_tool
from kumite_d20_rp.engine.checks import figure
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.tools import counted, packed

TOKENS_PER_SET = 10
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
            if quantity != 1 and tool not in ("kunai", "shuriken"):
                raise line.refuse(f"Only one {tool} can be used at a time.", "Take the number out.")
            aim = re.sub(r"^(?:for|near) ", "", " ".join(words[end:]), flags=re.IGNORECASE)
            if action := hooks.tool_action(line.fight, ToolLine(line, tool, quantity, aim)):
                return action
            raise line.refuse(f"The rule for {tool} is switched off.", "Use something else.")
    name, aimed, _ = " ".join(words).lower().partition(" at ")
    if not (aimed or count) and line.text.lower().startswith("throw"):
        return None
    known = [*TOOLS, *(technique.name for technique in sheet_of(line).techniques)]
    raise line.refuse(f"There is no tool or technique '{name}'.", suggest(name, known))


@hook
def sheet_facts(fight: Fight, fighter: Fighter) -> dict[str, str]:
    counts = [f"{tool} ×{count}" for tool, count in packed(fighter.sheet).items() if count]
    return {"tools": f"Packed: {', '.join(counts) or 'nothing'}"}


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    sheet = fighter.sheet
    counts = [Modifier(count, tool) for tool, count in packed(sheet).items() if count]
    yield figure("tools", fighter, *counts)
    if sheet.extra_sets:
        yield figure("tokens", fighter, Modifier(sheet.extra_sets * TOKENS_PER_SET, "for extra sets"))
