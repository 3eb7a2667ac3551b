"""HP and chakra follow from level, CON, rank and bloodline. A fighter is out at 0 HP, but not at 0 chakra."""

from kumite import Change, Gauge, Number, Quantity, hook, modifies
from kumite_d20_rp.sheets import Fight, Fighter

RANK_HP = {"academy": 0, "genin": 0, "chuunin": 5, "jounin": 10, "kage": 15}
BLOODLINE_CHAKRA = {"weak": 5, "medium": 10, "strong": 15}

MAX_HP = Quantity("max_hp", "Level + CON + the rank's bonus.", "down", least=1)
MAX_CHAKRA = Quantity("max_chakra", "Level + CON + the higher of WIS and INT + bloodline.", "down", least=0)

gauges = (Gauge("hp", "HP", MAX_HP), Gauge("chakra", "Chakra", MAX_CHAKRA))


@modifies(MAX_HP, phase="early")
def hp_formula(fight: Fight, fighter: Fighter, number: Number) -> None:
    sheet = fighter.sheet
    number.add(sheet.level, "level", "base")
    number.add(sheet.mods.constitution, "CON", "base")
    number.add(RANK_HP[sheet.rank], "academy (ours)" if sheet.rank == "academy" else sheet.rank, "base")


@modifies(MAX_CHAKRA, phase="early")
def chakra_formula(fight: Fight, fighter: Fighter, number: Number) -> None:
    sheet, mods = fighter.sheet, fighter.sheet.mods
    number.add(sheet.level, "level", "base")
    number.add(mods.constitution, "CON", "base")
    if mods.intelligence > mods.wisdom:
        number.add(mods.intelligence, "INT", "base")
    else:
        number.add(mods.wisdom, "WIS", "base")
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
