"""Sensory moves, posted like `Falling Sky (lock)` or `Falling Sky (sensory switch to audial)`."""

from __future__ import annotations

from typing import Final

from kumite import Line, ModifierTo, Status, Until, hook, status_fields
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import SENSES
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.moves import GREATER, LESSER, Move, degree, move_name
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import ROUND_SECONDS, Cast, Fight, Fighter

BLAST: Final = (("damage", 20, "percent"), ("ongoing_damage", 20, "percent"), ("potency", -1, "add"))
MENTAL_FOCUS: Final = (("genjutsu_dc", 2, "add"), ("check", 2, "add"))
SECOND_ROLL = (ModifierTo("genjutsu_dc", -3, "sensory move"),)
SECOND_TARGET = (
    ModifierTo("genjutsu_dc", -2, "sensory move"),
    ModifierTo("potency", -1, "sensory move"),
    ModifierTo("damage", 50, "second target", "share"),
    ModifierTo("ongoing_damage", 50, "second target", "share"),
)


@status_fields
class GenjutsuCooldown(Status):
    """A Genjutsu that can't be used again yet."""

    name = "spent genjutsu"
    shown = False
    technique: str
    switched: bool = False
    cooling: int = 0  # The seconds that it stays so once it is no longer maintained.

    @hook
    def why_skipped(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if not isinstance(action, UseTechnique):
            return None
        if self.switched and any(isinstance(option, SensorySwitch) for option in action.options):
            return "another Genjutsu is still switched"
        return "it can't be used again yet" if action.technique.name == self.technique else None

    @hook(phase="late")
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        """It lasts for as long as the Genjutsu that was just cast is maintained."""
        if cast.technique.name == self.technique and not (self.parent or self.until):
            holds = (attack.parent for attack in cast.attacks if attack.parent and attack.parent.id)
            self.parent = next((hold.id for hold in holds if cast.technique.maintain is not None), None)
            if not self.parent:
                fight.lift(self)

    def ends(self, fight: Fight, why: str) -> None:
        caster = fight.fighters[self.bearer]
        if self.cooling and not caster.gone:
            until = Until("second", self.cooling)
            fight.attach(caster, GenjutsuCooldown(technique=self.technique, until=until))


def _cool_down(cast: Cast, cooldown: GenjutsuCooldown) -> None:
    if not cast.user.gone:
        cast.fight.attach(cast.user, cooldown)


class MentalFocus(Move):
    def cast_ends(self, cast: Cast) -> None:
        _cool_down(cast, GenjutsuCooldown(technique=cast.technique.name, cooling=ROUND_SECONDS))


class MentalSpread(Move):
    def prepare_cast(self, cast: Cast) -> None:
        for target in cast.targets[cast.technique.most_targets :]:
            cast.against += tuple((target.name, modifier) for modifier in SECOND_TARGET)


class Blast(Move):
    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        plain = None if action.technique.landing else "the move is for a Genjutsu with effects"
        return super().why_illegal(fight, fighter, action) or plain


class SensorySwitch(Move):
    def __init__(self, sense: str) -> None:
        super().__init__("sensory switch", "genjutsu", GREATER)
        self.sense, self.words = sense, f"sensory switch to {sense}"

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        known = degree(fighter.sheet, "genjutsu", self.sense)
        lacking = None if known else f"it needs knowledge of {self.sense}"
        return super().why_illegal(fight, fighter, action) or lacking

    def prepare_cast(self, cast: Cast) -> None:
        cast.technique = cast.technique.swapped(self.sense)

    def cast_ends(self, cast: Cast) -> None:
        _cool_down(cast, GenjutsuCooldown(technique=cast.technique.name, switched=True))


MOVES = (
    MentalFocus("mental focus", "genjutsu", LESSER, MENTAL_FOCUS, once=True),
    Move("deja vu", "genjutsu", LESSER, once=True, rerolls_with=SECOND_ROLL),
    MentalSpread("mental spread", "genjutsu", LESSER, more_targets=1),
    Blast("blast", "genjutsu", LESSER, BLAST),
    Move("lock", "genjutsu", LESSER, (("genjutsu_dc", -2, "add"),), irresistible=True),
    Move("cortex control", "genjutsu", LESSER, (("cp_cost", -10, "percent"),), seal_hands=(1,)),
    Move("overload", "genjutsu", LESSER, (("potency", 1, "add"),), once=True),
    Move("cerebral control", "genjutsu", GREATER, once=True, seal_hands=(0,)),
)


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    name = move_name(words)
    if not name.startswith("sensory switch"):
        return next((move for move in MOVES if move.name == name), None)
    switch = SensorySwitch(name.split()[-1])
    if switch.sense not in SENSES:
        raise line.refuse(
            "Sensory Switch names the sense to count as.", "Write it like: sensory switch to audial"
        )
    return switch


@hook
def move_names(fight: Fight, school: str) -> list[str]:
    return [*(move.name for move in MOVES), "sensory switch"] if school == "genjutsu" else []
