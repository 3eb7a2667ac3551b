"""HP and chakra follow from level, CON, rank and bloodline. A fighter is out at 0 HP, but not at 0 chakra."""

from functools import cache

from kumite import Change, Modifier, Number, hook, modifies
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.engine.records import MAX_CHAKRA, MAX_HP

RANK_HP = {"academy": 0, "genin": 0, "chuunin": 5, "jounin": 10, "kage": 15}
BLOODLINE_CHAKRA = {"weak": 5, "medium": 10, "strong": 15}


@cache
def _terms(*terms: tuple[int, str]) -> list[Modifier]:
    return [Modifier(value, label, "base", source=__name__) for value, label in terms]


@modifies(MAX_HP, phase="early")
def hp_formula(fight: Fight, fighter: Fighter, number: Number) -> None:
    sheet = fighter.sheet
    rank = "academy (ours)" if sheet.rank == "academy" else sheet.rank
    number.modifiers += _terms(
        (sheet.level, "level"), (sheet.mods.constitution, "CON"), (RANK_HP[sheet.rank], rank)
    )


@modifies(MAX_CHAKRA, phase="early")
def chakra_formula(fight: Fight, fighter: Fighter, number: Number) -> None:
    sheet, mods = fighter.sheet, fighter.sheet.mods
    mind = (mods.intelligence, "INT") if mods.intelligence > mods.wisdom else (mods.wisdom, "WIS")
    number.modifiers += _terms((sheet.level, "level"), (mods.constitution, "CON"), mind)
    if sheet.bloodline:
        number.add(BLOODLINE_CHAKRA[sheet.bloodline], f"{sheet.bloodline} bloodline")


@hook
def joins(fight: Fight, fighter: Fighter) -> None:
    if fighter.pools["hp"].now <= 0:
        fight.put_out(fighter)


@hook
def pool_changed(fight: Fight, fighter: Fighter, change: Change) -> None:
    if fighter.pools["hp"].now > 0:
        if fighter.out and change.pool == "hp":
            fight.revive(fighter)
    elif fighter.owner:
        fight.remove(fighter, "{actor} is destroyed.")
    else:
        fight.put_out(fighter)
