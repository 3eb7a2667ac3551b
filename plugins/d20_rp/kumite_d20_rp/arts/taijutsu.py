"""A plain strike rolls the higher of STR and DEX, costs nothing, and deals its rank's die.

A Taijutsu move adds its own dice. Academy students use a Genin's die and Kage a Jounin's (ours).
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kumite import Action, Line, Modifier, Number, choose, hook, read_dice, verb
from kumite_d20_rp.data.sheets import Fight, Fighter, Rank, Stat
from kumite_d20_rp.data.techniques import Technique
from kumite_d20_rp.engine.actions import Suggestion, TurnAction, foes
from kumite_d20_rp.engine.attacks import strike
from kumite_d20_rp.engine.checks import figure
from kumite_d20_rp.engine.records import AttackProfile

UNARMED_DICE = {"academy": "1d4", "genin": "1d4", "chuunin": "1d8", "jounin": "1d10", "kage": "1d10"}
MOVE_DICE = {"D": "1d4", "C": "1d6", "B": "1d8", "A": "1d10"}

_STATS: dict[str, Stat] = {"str": "str", "strength": "str", "dex": "dex", "dexterity": "dex"}

bare_hands = {
    rank: AttackProfile(
        "strike",
        frozenset({"taijutsu", "melee", "unarmed"}),
        ("str", "dex"),
        (read_dice(dice),),
        opening="{actor} attacks {target}",
    )
    for rank, dice in UNARMED_DICE.items()
}


@dataclass(slots=True, eq=False, repr=False)
class Strike(TurnAction):
    """A melee attack that costs no chakra."""

    stat: Stat | None = None

    def describe(self) -> str:
        return f"attack {self.targets[0]}{self.using}"

    @property
    def using(self) -> str:
        return f" using {self.stat.upper()}" if self.stat else ""

    def profile(self, fight: Fight, fighter: Fighter) -> AttackProfile:
        return bare_hands[fighter.sheet.rank]

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.absent_targets(fight) or self.fault(fight, fighter)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        profile = self.profile(fight, fighter)
        if self.stat:
            profile = replace(profile, stats=(self.stat,))
        strike(fight, fighter, fight.fighters[self.targets[0]], profile)


def read_stat(typed: str) -> Stat | None:
    if not typed:
        return None
    return _STATS[choose(typed, _STATS, "attacking stat")]


@verb("attack|strike|hit|punch|kick using {stat}")
@verb("attack|strike|hit|punch|kick [{target}] [using|with {stat}]")
def read_attack(line: Line, target: str = "", stat: str = "") -> Action:
    """Strike bare-handed, with the higher of STR and DEX unless one is named."""
    return Strike(line.actor, foes(line, target), read_stat(stat))


def as_move(normal: AttackProfile, technique: Technique) -> AttackProfile:
    """A normal blow, with a move's dice and tags added."""
    dice = MOVE_DICE.get(technique.rank)
    bonus = technique.damage or (read_dice(dice) if dice else None)
    extra = (bonus,) if bonus and not technique.harmless else ()
    rolled = () if technique.manual and technique.harmless else normal.dice + extra
    return replace(normal, name=technique.name, tags=normal.tags | technique.tags, dice=rolled)


@hook
def technique_attack(fight: Fight, fighter: Fighter, technique: Technique) -> AttackProfile | None:
    return as_move(bare_hands[fighter.sheet.rank], technique) if technique.kind == "taijutsu" else None


@hook
def suggest(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
    yield Suggestion(bare_hands[fighter.sheet.rank].worth, Strike(fighter.name, (foe.name,)))


def dice_on_sheet(name: str, fighter: Fighter, dice: str) -> Number:
    """Damage dice for `kumite sheet`, as the most that they can roll."""
    borrowed: tuple[Rank, ...] = ("academy", "kage")
    label = f"at most, on {dice}{' (ours)' * (fighter.sheet.rank in borrowed)}"
    return figure(name, fighter, Modifier(sum(read_dice(dice).plain), label))


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    yield dice_on_sheet("unarmed_damage", fighter, UNARMED_DICE[fighter.sheet.rank])
