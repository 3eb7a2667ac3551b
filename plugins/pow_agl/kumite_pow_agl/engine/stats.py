"""An action's POW or AGL is the base stat, plus its technique's booster and those of ongoing buffs."""

from typing import Literal, Self

from kumite import Amount, Lasts, Modifier, ModifierEffect, Number, Quantity, Status, Use, hook, status_fields
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import ATTACK_TAGS, TECHNIQUE_TAGS, Fight, Fighter, Technique

POW = Quantity(
    "pow",
    "The POW of an attack, a block or a break-out.",
    "down",
    least=0,
    tags=(*TECHNIQUE_TAGS, *ATTACK_TAGS, "block", "escape"),
)
AGL = Quantity(
    "agl",
    "The AGL of an attack or a dodge. It also scales moves and throws.",
    "down",
    least=0,
    tags=(*TECHNIQUE_TAGS, *ATTACK_TAGS, "dodge", "move", "range", "seals"),
)
SOL = Quantity(
    "sol",
    "SOL, which scales Ninjutsu's range and settles Genjutsu and stealth.",
    "down",
    least=0,
    tags=("range", "hide", "search", "genjutsu", "resist"),
)
RESTRAIN_POW = Quantity(
    "restrain_pow", "What is added to the POW of a restrain or a grab.", tags=(*TECHNIQUE_TAGS, "attack")
)
RANGE = Quantity(
    "range", "The metres that a ranged technique carries.", least=0, tags=(*TECHNIQUE_TAGS, "genjutsu")
)
SPAM = Quantity(
    "spam", "The percent that a turn's attacks lose. It is about their count.", least=0, most=100, tags=()
)
MAX_INJURY = Quantity(
    "max_injury", "The weight of injuries that puts a fighter out.", "down", least=1, tags=()
)

# What a stat is being worked out for, which is one of its tags.
Purpose = Literal[
    "attack",
    "block",
    "dodge",
    "move",
    "buff",
    "escape",
    "range",
    "hide",
    "search",
    "seals",
    "resist",
    "other",
]


@status_fields
class TechniqueStatus(Status):
    """A technique that stays in force on its bearer, such as a buff."""

    technique: Technique

    def title(self) -> str:
        return self.technique.name

    def replace_earlier(self, fight: Fight, user: Fighter, bearer: Fighter, lasts: Lasts | None) -> Self:
        """Attach it in place of any earlier use of its technique on the bearer."""
        for earlier in bearer.all(type(self)):
            if earlier.technique.name == self.technique.name:
                fight.lift(earlier)
        self.source = user.name
        self.until = fight.ruleset.until(fight, bearer, lasts.rolled(fight, user, bearer)) if lasts else None
        return fight.attach(bearer, self)


def rate(
    fight: Fight, fighter: Fighter, stat: Quantity, purpose: Purpose, technique: Technique | None = None
) -> Number:
    base = fighter.sheet.bases[stat.name]
    if technique is None:
        return fight.number(fighter, stat, (base,), None, (purpose,))
    modifiers = [base]
    # A thrown buff's boosters are for whoever it lands on.
    if technique.kind != "buff" and (booster := technique.boosters[stat.name]):
        tree = hooks.stacking_tree(fight, fighter, technique.tree)
        modifiers.append(Modifier(booster, technique.name, group=tree))
    tags = technique.attack_tags if purpose == "attack" else technique.tags
    return fight.number(fighter, stat, modifiers, technique, (purpose, *tags))


def attack_stats(fight: Fight, fighter: Fighter, technique: Technique) -> tuple[Number, Number]:
    """An attack's POW and AGL, before spam."""
    power = rate(fight, fighter, POW, "attack", technique)
    if technique.restrain:
        fight.consult(fighter, RESTRAIN_POW, power)
    return power, rate(fight, fighter, AGL, "attack", technique)


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> list[Number]:
    return [rate(fight, fighter, stat, "other") for stat in (POW, AGL, SOL)]


def spam_penalty(fight: Fight, fighter: Fighter, attacks: int) -> Amount:
    return fight.number(fighter, SPAM, (), attacks).total


class TreeModifier(ModifierEffect):
    """`{modifier: pow, value: 5}`. A value may be `10%` or `x1.5`. A bonus to a stat is in a tree."""

    key = "modifier"

    def apply(self, use: Use) -> None:
        boost, bearer = self.boost(use.name), self.bearer(use)
        more = not self.harms(frozenset())
        sheet = use.user.sheet
        entry = next((each for each in (*sheet.techniques, *sheet.abilities) if each.name == use.name), None)
        if entry and more and boost.number in sheet.bases and self.stacks == 1:
            boost.group = hooks.stacking_tree(use.fight, bearer, entry.tree)
        if boost.number == "hold" and not boost.only:  # It works for the side that gave it.
            boost.only = "restraining" if more == (bearer.team == use.user.team) else "restrained"
        self.leave(use, boost)
