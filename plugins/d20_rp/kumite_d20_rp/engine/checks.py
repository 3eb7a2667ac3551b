"""Every roll is a d20, a stat and half the level. Where two stats would do, the higher is used."""

from collections.abc import Container, Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from kumite import Amount, Modifier, Number, Options, Quantity, hook, one_of, read_dice
from kumite_d20_rp.data.filters import CHECK_TAGS, STAT_TAGS
from kumite_d20_rp.data.sheets import Fight, Fighter, RollBonus, Stat, Stats

STR = Quantity("str", "The Strength modifier, as rolls and damage use it.", "down", tags=STAT_TAGS["str"])
DEX = Quantity("dex", "The Dexterity modifier, as rolls use it.", "down", tags=STAT_TAGS["dex"])
INT = Quantity("int", "The Intelligence modifier, as rolls use it.", "down", tags=STAT_TAGS["int"])
WIS = Quantity("wis", "The Wisdom modifier, as rolls use it.", "down", tags=STAT_TAGS["wis"])
CHECK = Quantity(
    "check", "A roll that is neither attack nor defence. It is never critical.", "down", tags=CHECK_TAGS
)

_QUANTITIES = {"str": STR, "dex": DEX, "int": INT, "wis": WIS}
_STAT_KEYS = {stat: quantity.key for stat, quantity in _QUANTITIES.items()}
_FACES = {face: Modifier(face, "d20", "die", (face,)) for face in range(1, 21)}
_ROLLS: dict[str, Stats] = {
    "taijutsu": ("str", "dex"),
    "block": ("str",),
    "dodge": ("dex",),
    "ninjutsu": ("wis",),
    "genjutsu": ("int",),
    "resist": ("wis", "int"),
}


class Ties(Options):
    ties: Annotated[Literal["defender", "attacker"], one_of("defender", "attacker")] = Field(
        "defender", description="Who wins an opposed roll when the totals are equal."
    )


def stat_number(fight: Fight, fighter: Fighter, stat: Stat, tags: Container[str] = ()) -> Number:
    base = Modifier(fighter.sheet.stats[stat], stat.upper(), "base")
    return fight.number(fighter, _QUANTITIES[stat], (base,), None, tags)


def stat_value(fight: Fight, fighter: Fighter, stat: Stat, tags: Container[str] = ()) -> int:
    if fighter.hooked[_STAT_KEYS[stat]]:
        return stat_number(fight, fighter, stat, tags).whole
    return fighter.sheet.stats[stat]


def parts(number: Number, label: str) -> list[Modifier]:
    """A number as terms of a larger sum: its own if they add up to its total, or else that total."""
    if sum([modifier.value for modifier in number.modifiers]) != (total := number.total):
        return [Modifier(total, label)]
    return [Modifier(m.value, m.label, "add", (), m.source, None, m.seen_by) for m in number.modifiers]


def roll_bonus(fight: Fight, fighter: Fighter, among: Stats, tags: Container[str] = ()) -> RollBonus:
    for stat in among:
        if fighter.hooked[_STAT_KEYS[stat]]:
            break
    else:
        return fighter.sheet.roll_bonuses[among]
    best = stat_number(fight, fighter, among[0], tags)
    total = best.total
    for stat in among[1:]:
        if (rivals := (rival := stat_number(fight, fighter, stat, tags)).total) > total:
            best, total = rival, rivals
    half = fighter.sheet.half_level
    return RollBonus(int(total + half.value), (*parts(best, best.quantity.name.upper()), half))


def d20(fight: Fight, fighter: Fighter, purpose: str, against: Fighter | None = None) -> Modifier:
    if fighter.hooked["die_rolled"]:
        return fight.roll(fighter, read_dice("d20"), purpose, against)
    return _FACES[fight.dice.face(fighter.name, purpose, 20, against.name if against else "")]


def check(
    fight: Fight,
    fighter: Fighter,
    modifiers: Iterable[Modifier],
    tags: Container[str],
    against: Fighter | None = None,
) -> Number:
    return fight.number(fighter, CHECK, (d20(fight, fighter, "check", against), *modifiers), None, tags)


def stat_check(
    fight: Fight, fighter: Fighter, among: Stats, tag: str, against: Fighter | None = None
) -> Number:
    return check(fight, fighter, roll_bonus(fight, fighter, among, (tag,)).modifiers, (tag,), against)


def beats(fight: Fight, attack: Amount, defence: Amount) -> bool:
    return attack > defence or (attack == defence and fight.options(Ties).ties == "attacker")


def figure(name: str, fighter: Fighter, *modifiers: Modifier) -> Number:
    """A number to show, which no rule modifies."""
    return Number(Quantity(name, ""), fighter.name, modifiers)


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    for name, among in _ROLLS.items():
        yield figure(name, fighter, *roll_bonus(fight, fighter, among).modifiers)


def dex_check(fight: Fight, fighter: Fighter, tag: str, against: Fighter, dc: Amount, goal: str) -> bool:
    """Roll a DEX check that must meet `dc`, tell it, and say whether it succeeds."""
    roll = stat_check(fight, fighter, ("dex",), tag, against)
    outcome = "success" if roll.total >= dc else "failure"
    template = "{actor} must meet {dc} to " + goal + ": {outcome}."
    fight.tell("check", template, fighter, None, (roll,), dc=dc, outcome=outcome)
    return roll.total >= dc
