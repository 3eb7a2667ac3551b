"""The lines that a sheet allows, for tactics to choose among. None has a manual technique."""

from __future__ import annotations

from collections.abc import Iterator

from kumite import actions_of, hook
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.moves import GREATER, degree, lacks
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Fight, Fighter

DODGED = (" by a jutsu", "", " by ninjutsu", " by taijutsu")
LIMBS = ("arms", "legs", "hands", "head")
ANYONES = (
    "stealth",
    "rest 10",
    "rest 5",
    "defensive stance 2",
    "if I am under a genjutsu and know it, then cancel",
)


@hook
def post_options(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    for technique in _playable(sheet):
        yield from _uses(technique, technique.name)
        yield from _with_specials_and_moves(fight, fighter, technique)
    yield from _strikes(sheet)
    for item in sheet.items:
        if not (item.passive or item.manual or item.name_only or sheet.weeks_left(item)):
            yield from _item_uses(sheet, item)
    yield from (f"draw {weapon.name}" for weapon in sheet.weapons)
    yield from (f"enter {each.name}" for each in sheet.abilities if each.style and not each.manual)
    yield from (f"summon {contract.name}" for contract in sheet.contracts)
    if sheet.companion:
        yield "call companion"
    for commanded in hooks.could_command(fight, fighter):
        for said, minion in commanded.items():
            orders = [line for each in _playable(minion) for line in _uses(each, each.name)]
            yield from (f"{said}: {line}" for line in (*orders, "attack enemy"))
    if "called shot" in sheet.perks:
        yield from (f"called shot enemy {limb}" for limb in LIMBS)
    yield from ANYONES


def _playable(sheet: Sheet) -> list[Technique]:
    return [each for each in sheet.techniques if not (each.manual or each.name_only or each.best.open_ended)]


def _uses(technique: Technique, said: str) -> Iterator[str]:
    form = technique.best
    if form.dodge or form.reflexive:
        yield from (f"if I am targeted{by}, then {said}" for by in DODGED)
        if not form.dodge:
            yield f"if I am hit, then {said}"
    if form.reflexive and not form.anytime:
        return
    yield f"{said} at enemy" if form.harmful else said
    if form.harmful and form.most_targets > 1:
        yield f"{said} at all enemies"
    if not form.harmful and (form.heals or form.barrier):
        yield f"{said} at weakest ally"
    elif not form.harmful and any(not isinstance(each, NinpochoEffect) for each in form.landing):
        yield f"{said} at enemy"  # Nothing says whom such an effect is for.


def _with_specials_and_moves(fight: Fight, fighter: Fighter, technique: Technique) -> Iterator[str]:
    form, sheet = technique.best, fighter.sheet
    for special in technique.specials:
        yield from _uses(form.special(special), f"{technique.name} ({special})")
    added = [name for ability in sheet.abilities for name in ability.specials]
    gifted = degree(sheet, form.school, form.subtype) and not (form.dodge or form.reflexive)
    moves = [name for names in hooks.move_names(fight, form.school) for name in names] if gifted else []
    for words in (*added, *moves):
        said = f"{technique.name} ({words})"
        if actions_of(fight, fighter, _with_a_target(fight, fighter, form, said)):
            yield next(_uses(form, said))
    if form.school == "ninjutsu" and form.damage and not lacks(sheet, form, "ninjutsu", GREATER):
        yield f"if I am targeted by ninjutsu, then clash with {technique.name}"


def _with_a_target(fight: Fight, fighter: Fighter, technique: Technique, said: str) -> str:
    enemies = fight.enemies(fighter)
    return f"{said} at {enemies[0].name}" if technique.harmful and enemies else said


def _strikes(sheet: Sheet) -> Iterator[str]:
    yield from (f"attack enemy with {weapon.name}" for weapon in sheet.weapons)
    yield "attack enemy"


def _item_uses(sheet: Sheet, item: Item) -> Iterator[str]:
    if item.type == "trap":
        yield f"arm {item.name} when hit"
        yield f"arm {item.name} in 10 seconds at enemy"
    elif item.poison == "injury":
        yield from (f"apply {item.name} to {weapon.name}" for weapon in sheet.weapons)
    elif item.poison:
        yield f"use {item.name} at enemy"
    elif not item.open_ended:
        yield from _uses(item, f"use {item.name}")
