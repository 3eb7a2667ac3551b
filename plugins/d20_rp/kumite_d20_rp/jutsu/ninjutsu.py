"""Ninjutsu rolls WIS, and may be dodged or blocked. Rank E deals nothing; from B up, each states its dice."""

from kumite import hook, read_dice
from kumite_d20_rp.blows import Blow
from kumite_d20_rp.sheets import Fight, Fighter
from kumite_d20_rp.techniques import Technique

NINJUTSU_DICE = {"D": "1d10", "C": "2d8"}


@hook
def technique_blow(fight: Fight, fighter: Fighter, technique: Technique) -> Blow | None:
    if technique.kind != "ninjutsu":
        return None
    usual = NINJUTSU_DICE.get(technique.rank)
    dice = technique.damage or (read_dice(usual) if usual else None)
    return Blow(technique.name, technique.tags, ("wis",), (dice,) if dice and not technique.harmless else ())
