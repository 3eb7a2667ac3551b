"""Who may use an affinity move on a Ninjutsu, or a sensory move on a Genjutsu.

A technique takes one. Half of an element's or sense's jutsu mastered gives the lesser moves, and all of them
the greater. The jutsu of a bloodline, core ability or kinjutsu take none.
"""

from __future__ import annotations

from kumite import Amount, ModifierTo, Stage, lazy_dataclass
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import NON_ELEMENTAL
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import TechniqueOption, UseLimit
from kumite_ninpocho.engine.records import Fight, Fighter

LESSER, GREATER = 1, 2

_DEGREES = {"minor": LESSER, "knowledge": LESSER, "major": GREATER, "mastery": GREATER}
_NAMES = {
    "ninjutsu": ("a minor affinity for", "a major affinity for"),
    "genjutsu": ("knowledge of", "mastery of"),
}


def degree(sheet: Sheet, school: str, subtype: str | None) -> int:
    """How far the fighter has come in an element or a sense: 0, LESSER or GREATER."""
    key = subtype or ("will" if school == "genjutsu" else NON_ELEMENTAL)
    stated = (sheet.senses if school == "genjutsu" else sheet.affinities).get(key, "0/1")
    if stated in _DEGREES:
        return _DEGREES[stated]
    mastered, total = map(int, stated.split("/"))
    if key == NON_ELEMENTAL and sheet.summoning < 2 and total > 1:
        total -= 1  # The summoning jutsu needn't be mastered.
    advanced = sheet.advanced_elements.get(key)
    unlocked = advanced is not None and not advanced.bloodline
    return GREATER if mastered >= total else LESSER if 2 * mastered >= total or unlocked else 0


def lacks(sheet: Sheet, technique: Technique, school: str, needed: int) -> str | None:
    """Why the fighter can't put a move of this school and degree on the technique."""
    if technique.school != school:
        return f"the move is for a {school.title()}"
    if technique.source:
        return f"a {technique.source} jutsu takes no affinity or sensory move"
    if degree(sheet, school, technique.subtype) < needed:
        return f"the move needs {_NAMES[school][needed - 1]} {technique.subtype or NON_ELEMENTAL}"
    return None


@lazy_dataclass(eq=False)
class Move(TechniqueOption):
    """An affinity or sensory move. Its `changes` are modifiers, each as a number, a value and a stage."""

    is_move = True
    name: str
    school: str
    degree: int
    changes: tuple[tuple[str, Amount, Stage], ...] = ()
    once: bool = False  # In a round.
    attack: bool = False  # It is only for an attack.
    seal_hands: tuple[int, ...] = ()
    more_targets: int = 0
    rerolls_with: tuple[ModifierTo, ...] = ()
    is_reflex: bool = False
    is_feint: bool = False
    irresistible: bool = False

    def __post_init__(self) -> None:
        label = self.name if self.school == "ninjutsu" else "sensory move"
        self.words, self.limits = self.name, (UseLimit(self.name.title()),) if self.once else ()
        self.modifiers = tuple(ModifierTo(what, value, label, stage) for what, value, stage in self.changes)

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        if self.attack and not action.technique.harmful:
            return "the move is for an attack"
        return lacks(fighter.sheet, action.technique, self.school, self.degree)


def move_name(words: str) -> str:
    return words.replace("-", " ").replace("hand seal", "handseal").removeprefix("jutsu ")
