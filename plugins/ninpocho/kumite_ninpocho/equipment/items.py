"""An item takes 1 AP and movement, and rolls ranged accuracy. Gear works by being carried.

One with a recovery time can't be used for that many weeks after it runs out. An attack at `Ren's gear`
destroys a piece of targetable gear on a full hit, and does nothing else.
"""

from __future__ import annotations

from collections.abc import Iterator

from kumite import Action, HeldEntry, Line, ModifierTo, hook, status_fields, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.actions import TimedAction, sheet_of
from kumite_ninpocho.engine.attacks import roll
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.numbers import Modifying
from kumite_ninpocho.engine.options import TechniqueOption, UseLimit
from kumite_ninpocho.engine.reading.belongings import find_named, item_limits, read_carried
from kumite_ninpocho.engine.reading.lines import read_use
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.round_state import uses_so_far
from kumite_ninpocho.engine.traits import attach_traits


@status_fields
class Gear(Modifying):
    """An item that works by being carried."""

    name = "gear"
    shown = False
    item: str

    def find(self, fighter: Fighter) -> Item:
        return next(item for item in fighter.sheet.items if item.name == self.item)

    def modifiers(self, fighter: Fighter) -> tuple[ModifierTo, ...]:
        return self.find(fighter).lasting

    @hook
    def held_entries(self, fight: Fight, fighter: Fighter) -> list[HeldEntry]:
        return [HeldEntry(self.find(fighter), in_force=True)]


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    for item in fighter.sheet.items:
        if item.type in ("gear", "passive") and not fighter.sheet.weeks_left(item):
            attach_traits(
                fight, fighter, item.name, item.effects, fight.attach(fighter, Gear(item=item.name))
            )


@hook
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    return read_item_use(line, line.text)


@verb("apply|drink|eat|swallow|take|pop|consume|throw [a|an|the|my] {item}")
def read_item_use(line: Line, item: str) -> Action | None:
    """Use an item: `eat Ration Pill`, `apply Nettle Oil to Katana`."""
    if not (found := read_carried(line, item)):
        return None
    carried, rest, limits = found
    action = hooks.read_item(line.fight, line, carried, rest) or read_use(line, carried, rest)
    action.limits += limits
    return action


@verb("coat|poison {weapon} with|in {item}")
def read_coating(line: Line, weapon: str, item: str) -> Action | None:
    """Put an injury poison on a weapon."""
    return read_item_use(line, f"{item} on {weapon}")


@hook
def after_action(fight: Fight, fighter: Fighter, action: Action) -> None:
    if not (isinstance(action, TimedAction) and action.limits):
        return
    for item in fighter.sheet.items:
        limit = UseLimit(item.name, item.most_uses or 0, "battle")
        if limit in action.limits and uses_so_far(fight, fighter, limit) == limit.most:
            weeks = fighter.sheet.recovery(item)
            ending = ", and takes {weeks} weeks to recover." if weeks else "."
            template = "{actor}'s {item} is used up" + ending
            fight.tell("item", template, fighter, seen_by=(fighter.name,), item=item.name, weeks=weeks)


class Prop(TechniqueOption):
    """An item that a technique uses up, such as a decoy."""

    def __init__(self, item: Item, limits: tuple[UseLimit, ...]) -> None:
        self.limits, self.words = limits, f"with {item.name}"


class AtGear(TechniqueOption):
    words = "at their gear"

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        return None if action.technique.damage_parts else "only damage can destroy gear"

    def attack_begins(self, attack: Attack) -> None:
        fight, target = attack.cast.fight, attack.target
        attack.stopped, attack.may_crit = True, False
        if roll(attack) == 100:
            gear = next((each for each in target.all(Gear) if each.find(target).targetable), None)
            template = "{actor}'s {item} is destroyed." if gear else "{actor} has no gear that can be harmed."
            fight.tell("item", template, target, item=gear.item if gear else "")
            if gear:
                fight.lift(gear)


@hook(phase="late")
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    items = {item.name: item for item in sheet_of(line).items if not item.passive}
    if name := find_named(words, items):
        return Prop(items[name], item_limits(line, items[name]))
    return AtGear() if words == "at the gear" else None


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    if sheet.inventory_slots is not None:
        slots = sheet.inventory_slots + sheet.bought("+1 Miscellaneous Inventory slot")
        if (carried := sum(item.type != "augment" for item in sheet.items)) > slots:
            yield f"There are {carried} items, and {slots} inventory slots."
