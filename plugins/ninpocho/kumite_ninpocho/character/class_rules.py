"""A class's bonuses, and the arithmetic that a class must add up to.

A class that doesn't add up fails `kumite check`, but plays as written, since bloodlines can bend the budget.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from kumite import Amount, ModifierTo, hook, show_number, suggest
from kumite_ninpocho.data.classes import CustomClass
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.vocabulary import AIMS, BASE_ELEMENTS, SENSES, WEAPON_TYPES, at_least
from kumite_ninpocho.engine.numbers import Modifying
from kumite_ninpocho.engine.records import Fight, Fighter

LEAST_POWER_LEVEL = 200
# Each is for a beginner, then for a veteran of B rank or more.
MODIFIER_TOTAL = (90, 100)
LEAST_MODIFIER = (30, 35)
BONUS_POINTS = (4, 6)
SLOT_PRICES = {"high": -10, "low": 5}
MOST_HIGH = 2


class ClassBonuses(Modifying):
    name = "class bonuses"
    shown = False

    def modifiers(self, fighter: Fighter) -> Iterator[ModifierTo]:
        """An ability that gives a bonus can't take it past the number of times that it may be bought."""
        had: defaultdict[str, int] = defaultdict(int)
        own = fighter.sheet.custom_class.bought if fighter.sheet.custom_class else ()
        for place, (offer, times, modifiers) in enumerate(fighter.sheet.bonuses):
            allowed = times
            if offer.most is not None and place >= len(own):
                allowed = min(times, offer.most - had[offer.example])
            had[offer.example] += times
            if allowed == times:
                yield from modifiers
            elif allowed > 0:
                yield from (each._replace(value=each.value // times * allowed) for each in modifiers)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.bonuses:
        fight.attach(fighter, ClassBonuses())


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet, build = fighter.sheet, fighter.sheet.custom_class
    yield from _review_subtypes(sheet)
    if not build:
        return
    veteran = at_least(sheet.rank, "B")
    if sheet.total_stats < LEAST_POWER_LEVEL:
        yield f"A custom class needs Power Level {LEAST_POWER_LEVEL}, not {sheet.total_stats}."
    if len(build.high) > MOST_HIGH:
        yield f"The class has {len(build.high)} High accuracies, and may have {MOST_HIGH}."
    if len(build.low) == len(AIMS):
        yield "With no High accuracy, at least one must be Average."
    for pool, modifier in (("HP", build.hp), ("CP", build.cp)):
        if modifier < LEAST_MODIFIER[veteran]:
            yield f"The {pool} modifier is {modifier}, and must be at least {LEAST_MODIFIER[veteran]}."
    yield from _review_total(sheet, build, veteran)
    points = sum(bonus.offer.points * bonus.times for bonus in build.bought)
    if points > BONUS_POINTS[veteran]:
        yield f"The class bonuses cost {points} points, and rank {sheet.rank} has {BONUS_POINTS[veteran]}."
    for offer in dict.fromkeys(bonus.offer for bonus in sheet.bonuses):
        if offer.most and sheet.bought(offer.example) > offer.most:
            yield f"'{offer.example}' may be had {offer.most} times, not {sheet.bought(offer.example)}."


def _review_total(sheet: Sheet, build: CustomClass, veteran: bool) -> Iterator[str]:
    free = {aim for ability in sheet.abilities for aim in ability.free_accuracy}
    parts: dict[str, Amount] = {
        "for High": SLOT_PRICES["high"] * len(set(build.high) - free),
        "for Low": SLOT_PRICES["low"] * len(set(build.low) - free),
        "bought": sheet.bought("+1 HP Mod")
        + sheet.bought("+1 CP Mod")
        + 8 * sheet.bought("+4 HP and CP Mod"),
        "from abilities": sum(ability.class_total for ability in sheet.abilities),
    }
    total = MODIFIER_TOTAL[veteran] + sum(parts.values())
    if build.hp + build.cp != total:
        terms = "".join(
            f" {'-' if n < 0 else '+'} {show_number(max(n, -n))} {why}" for why, n in parts.items() if n
        )
        yield (
            f"The class's modifiers are {build.hp} + {build.cp} = {build.hp + build.cp}, and should come to "
            f"{MODIFIER_TOTAL[veteran]}{terms}{f' = {total}' if terms else ''}."
        )


def _review_subtypes(sheet: Sheet) -> Iterator[str]:
    for named in filter(None, dict.fromkeys(bonus.subtype for bonus in sheet.bonuses)):
        own = (*sheet.advanced_elements, *filter(None, (form.subtype for form in sheet.repertoire)))
        known = (*BASE_ELEMENTS, *WEAPON_TYPES, *SENSES, *own)
        if named not in known:
            cause = f"A class bonus names '{named}', which is no element, weapon type or sense."
            yield f"{cause} {suggest(named, known)}"
