"""Finding the weapon or item that a line names."""

from __future__ import annotations

import re
from collections.abc import Iterable

from kumite import Line, fold, suggest
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.options import UseLimit
from kumite_ninpocho.engine.records import Fight


def find_named(typed: str, names: Iterable[str]) -> str | None:
    """The name meant, which may have an article before it, or differ by a plural."""
    by_fold = {fold(name): name for name in names}
    bare = re.sub(r"^(?:an?|the|my) ", "", fold(typed))
    keys = (fold(typed), bare, f"{bare}s", bare.removesuffix("s"))
    return next((by_fold[key] for key in keys if key in by_fold), None)


def weapon_names(fight: Fight, sheet: Sheet) -> list[str]:
    return [weapon.name for weapons in hooks.could_wield(fight, sheet) for weapon in weapons]


def find_item(line: Line, typed: str) -> str | None:
    return find_named(typed, (item.name for item in sheet_of(line).items))


def read_weapon(line: Line, typed: str) -> str:
    """The weapon named, which needs no naming if the fighter has only one."""
    sheet = sheet_of(line)
    if typed.lower() in ("", "weapon", "my weapon") and len(sheet.weapons) == 1:
        return sheet.weapons[0].name
    names = weapon_names(line.fight, sheet)
    if found := find_named(typed, names):
        return found
    cause = f"{line.actor} has no weapon '{typed}'." if typed else "This doesn't say which weapon."
    raise line.refuse(cause, suggest(typed, names) or "Add it to the sheet.")


def item_limits(line: Line, item: Item) -> tuple[UseLimit, ...]:
    """The limit that a use of the item counts against. An item that is still in recovery is refused."""
    if weeks := sheet_of(line).weeks_left(item):
        raise line.refuse(f"{item.name} is in recovery for {weeks} more week{'s' * (weeks > 1)}.")
    return (UseLimit(item.name, item.most_uses, "battle"),) if item.most_uses else ()


def read_carried(line: Line, text: str | None = None) -> tuple[Item, str, tuple[UseLimit, ...]] | None:
    """The item that opens the text, the rest of the text, and the limit that a use counts against."""
    found = line.opens_with(sheet_of(line).items, text)
    if found and found[0].passive:
        raise line.refuse(f"{found[0].name} works by being carried.", "Take this line out.")
    return found and (*found, item_limits(line, found[0]))
