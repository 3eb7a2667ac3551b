"""Sensory moves, posted like `Falling Sky (lock)` or `Falling Sky (sensory switch to audial)`."""

from __future__ import annotations

from dataclasses import dataclass

from kumite import Line, ModifierTo, Status, Until, hook
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import SENSES
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.moves import GREATER, LESSER, Move, MoveRules, degree, move_name
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import ROUND_SECONDS, Cast, Fight, Fighter

MOVES = {
    "mental focus": MoveRules(
        "genjutsu", LESSER, (("genjutsu_dc", 2, "add"), ("check", 2, "add")), once=True
    ),
    "deja vu": MoveRules("genjutsu", LESSER, once=True),
    "mental spread": MoveRules("genjutsu", LESSER),
    "blast": MoveRules(
        "genjutsu",
        LESSER,
        (("damage", 20, "percent"), ("ongoing_damage", 20, "percent"), ("potency", -1, "add")),
    ),
    "lock": MoveRules("genjutsu", LESSER, (("genjutsu_dc", -2, "add"),)),
    "cortex control": MoveRules("genjutsu", LESSER, (("cp_cost", -10, "percent"),), hands=1),
    "overload": MoveRules("genjutsu", LESSER, (("potency", 1, "add"),), once=True),
    "sensory switch": MoveRules("genjutsu", GREATER),
    "cerebral control": MoveRules("genjutsu", GREATER, once=True, hands=0),
}
DEJA_VU_DC = -3
SECOND_TARGET = (
    ModifierTo("genjutsu_dc", -2, "sensory move"),
    ModifierTo("potency", -1, "sensory move"),
    ModifierTo("damage", 50, "second target", "share"),
    ModifierTo("ongoing_damage", 50, "second target", "share"),
)


@dataclass(kw_only=True, eq=False, repr=False)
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
            fight.attach(
                caster, GenjutsuCooldown(technique=self.technique, until=Until("second", self.cooling))
            )


class MentalFocus(Move):
    def cast_ends(self, cast: Cast) -> None:
        if not cast.user.gone:
            cast.fight.attach(
                cast.user, GenjutsuCooldown(technique=cast.technique.name, cooling=ROUND_SECONDS)
            )


class DejaVu(Move):
    rerolls_with = (ModifierTo("genjutsu_dc", DEJA_VU_DC, "sensory move"),)


class MentalSpread(Move):
    more_targets = 1

    def prepare_cast(self, cast: Cast) -> None:
        for target in cast.targets[cast.technique.most_targets :]:
            cast.against += tuple((target.name, modifier) for modifier in SECOND_TARGET)


class Blast(Move):
    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        plain = None if action.technique.landing else "the move is for a Genjutsu with effects"
        return super().why_illegal(fight, fighter, action) or plain


class Lock(Move):
    irresistible = True


class SensorySwitch(Move):
    def __init__(self, sense: str) -> None:
        super().__init__("sensory switch", MOVES["sensory switch"])
        self.sense, self.words = sense, f"sensory switch to {sense}"

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        unknown = (
            None if degree(fighter.sheet, "genjutsu", self.sense) else f"it needs knowledge of {self.sense}"
        )
        return super().why_illegal(fight, fighter, action) or unknown

    def prepare_cast(self, cast: Cast) -> None:
        cast.technique = cast.technique.swapped(self.sense)

    def cast_ends(self, cast: Cast) -> None:
        if not cast.user.gone:
            cast.fight.attach(cast.user, GenjutsuCooldown(technique=cast.technique.name, switched=True))


_SPECIAL = {
    "mental focus": MentalFocus,
    "deja vu": DejaVu,
    "mental spread": MentalSpread,
    "blast": Blast,
    "lock": Lock,
}


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    name = move_name(words)
    if not name.startswith("sensory switch"):
        return _SPECIAL.get(name, Move)(name, MOVES[name]) if name in MOVES else None
    switch = SensorySwitch(name.split()[-1])
    if switch.sense not in SENSES:
        raise line.refuse(
            "Sensory Switch names the sense to count as.", "Write it like: sensory switch to audial"
        )
    return switch


@hook
def move_names(fight: Fight, school: str) -> list[str]:
    return [*MOVES] if school == "genjutsu" else []
