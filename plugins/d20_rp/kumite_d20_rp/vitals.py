"""HP and chakra follow from level, CON, rank and bloodline. A fighter is out at 0 HP, but not at 0 chakra."""

from functools import lru_cache

from kumite import Change, Modifier, Number, hook, modifies
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.engine.records import MAX_CHAKRA, MAX_HP

RANK_HP = {"academy": 0, "genin": 0, "chuunin": 5, "jounin": 10, "kage": 15}
BLOODLINE_CHAKRA = {"weak": 5, "medium": 10, "strong": 15}


def _terms(*terms: tuple[int, str]) -> list[Modifier]:
    return [Modifier(value, label, "base", source=__name__) for value, label in terms]


@lru_cache(maxsize=1024)
def _hp_terms(level: int, con: int, rank: str) -> list[Modifier]:
    label = "academy (ours)" if rank == "academy" else rank
    return _terms((level, "level"), (con, "CON"), (RANK_HP[rank], label))


@lru_cache(maxsize=1024)
def _chakra_terms(level: int, con: int, intelligence: int, wisdom: int) -> list[Modifier]:
    mind = (intelligence, "INT") if intelligence > wisdom else (wisdom, "WIS")
    return _terms((level, "level"), (con, "CON"), mind)


@modifies(MAX_HP, phase="early")
def hp_formula(fight: Fight, fighter: Fighter, number: Number) -> None:
    sheet = fighter.sheet
    number.modifiers += _hp_terms(sheet.level, sheet.stats["con"], sheet.rank)


@modifies(MAX_CHAKRA, phase="early")
def chakra_formula(fight: Fight, fighter: Fighter, number: Number) -> None:
    sheet, stats = fighter.sheet, fighter.sheet.stats
    number.modifiers += _chakra_terms(sheet.level, stats["con"], stats["int"], stats["wis"])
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
