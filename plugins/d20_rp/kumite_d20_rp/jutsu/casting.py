"""A line that names a technique on the sheet uses it, as does `attack Ren with TECHNIQUE`."""

from collections.abc import Iterator

from kumite import Action, Line, Number, hook, verb
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.engine.actions import foes
from kumite_d20_rp.engine.casting import cost_of, read_cast
from kumite_d20_rp.engine.minions import sheet_of


@verb("attack|strike|hit [{target}] with|using {technique}")
def read_attack_with(line: Line, technique: str, target: str = "") -> Action | None:
    """`attack Ren with TECHNIQUE` is `TECHNIQUE at Ren`."""
    found = line.opens_with(sheet_of(line).techniques, technique)
    if not found:
        return None
    if not (found[0].always_attacks or found[0].afflicts):
        if found[0].kind != "taijutsu" or found[0].passive:
            return None
        target = target or foes(line, "")[0]
    return read_cast(line, " ".join(filter(None, (found[0].name, target, found[1]))))


@hook
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    return read_cast(line, line.text)


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    for technique in fighter.sheet.techniques:
        if technique.control > fighter.sheet.chakra_control:
            yield f"{fighter.name} can't use {technique.name} without 'chakra_control: {technique.control}'."


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    for technique in fighter.sheet.techniques:
        cost = cost_of(fight, fighter, technique)
        cost.about = f"{technique.name} cost"
        yield cost
