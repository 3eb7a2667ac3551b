"""Minions are fighters with an owner. They act straight after the owner, from the turn that brings them in.

They take orders in the owner's post, as `Toad: attack Ren`, and leave when the owner is out.
"""

from collections.abc import Mapping
from typing import NamedTuple

from kumite import Line, Status, fold, hook, limits
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.engine.turns import retinue

# The rules' "maybe" is the moderator's, who allows it by accepting the sheet.
MOST_PUPPETS = {"academy": 1, "genin": 1, "chuunin": 2, "jounin": 3, "kage": 3}
THIRD_PUPPET_ABOVE_LEVEL = 30

# What a minion's sheet never takes from its owner's.
_OWNERS_ALONE: Mapping[str, object] = {"now": {}, "summon": None, "tools": {}, "extra_sets": 0}
_BODY: Mapping[str, object] = {
    "bloodline": None,
    "crit_range": 20,
    "sharingan": False,
    "blind": False,
    "weapons": (),
    "feats": (),
    "imbue": None,
    "puppets": (),
}

_MOST_SHEETS = 256
# With each is what it was made from, which also keeps the owner's id from being given to another.
_SHEETS: dict[object, tuple[object, Sheet]] = {}


class Recruit(NamedTuple):
    """A minion that could be brought in."""

    name: str
    called: tuple[str, ...]  # In its owner's post.
    fields: Mapping[str, object]  # Where its sheet differs from its owner's.

    def sheet(self, owner: Fighter) -> Sheet:
        return self.sheet_at(owner.sheet, owner.at)

    def sheet_at(self, owners: Sheet, at: object) -> Sheet:
        """The same object each time, so that all that is worked out for a sheet is kept."""
        known, sheet = _SHEETS.get(key := (id(owners), self.name, at), (None, owners))
        if known != (owners, self.fields):
            if len(_SHEETS) >= _MOST_SHEETS:
                _SHEETS.clear()
            sheet = owners.but(**{**_OWNERS_ALONE, "name": self.name, "at": at, **self.fields})
            _SHEETS[key] = (owners, self.fields), sheet
        return sheet

    def join(self, fight: Fight, owner: Fighter, role: Status) -> Fighter:
        minion = fight.join(self.sheet(owner), owner)
        role.source = owner.name
        fight.attach(minion, role)
        return minion


class DependentMinion(Status):
    """Marks a minion that spends its owner's chakra and tools."""

    @hook
    def provider(self, fight: Fight, fighter: Fighter) -> Fighter:
        return owner_of(fight, fighter)


def creature(fight: Fight, owner: Fighter, name: str, **fields: object) -> Recruit:
    """A summon or a puppet, which has its own stats. If its name is taken, it joins as `Aiko's Toad`."""
    full = owned_name(owner, f"'s {name}")
    owned = [each.name for each in fight.fighters.values() if each.owner == owner.name]
    mine = next((each for each in (full, name) if each in owned), None)
    others = (other for other in fight.fighters.values() if other is not owner and not other.owner)
    theirs = [each.name for other in others for each in (*other.sheet.puppets, other.sheet.summon) if each]
    taken = fold(name) in map(fold, (*fight.fighters, *theirs))
    return Recruit(mine or (full if taken else name), (name,), {**_BODY, **fields})


def owned_name(owner: Fighter, ending: str) -> str:
    return (owner.name[: max(0, limits.NAME_CHARACTERS - len(ending))] + ending)[: limits.NAME_CHARACTERS]


def recruits_of(fight: Fight, fighter: Fighter) -> list[Recruit]:
    return [] if fighter.owner else [each for some in hooks.could_command(fight, fighter) for each in some]


def why_cannot_join(fight: Fight, fighter: Fighter, names: tuple[str, ...]) -> str | None:
    if fighter.owner:
        return "a minion has no minions of its own"
    present = [fold(each.name) for each in fight.fighters.values() if not (each.gone and each.owner)]
    if clash := next((name for name in names if fold(name) in present), None):
        return f"{clash} is already in the fight"
    if sum(not each.gone for each in fight.fighters.values()) + len(names) > limits.FIGHTERS:
        return f"a fight is limited to {limits.FIGHTERS} fighters, summons included"
    return None


def sheet_of(line: Line) -> Sheet:
    """The sheet of the fighter that a line commands, even a minion that has not joined yet."""
    assert line.poster
    if actor := line.fight.fighters.get(line.actor):
        sheet: Sheet = actor.sheet
        return sheet
    recruits = recruits_of(line.fight, line.poster)
    return next(each for each in recruits if each.name == line.actor).sheet_at(line.poster.sheet, None)


def owner_of(fight: Fight, minion: Fighter) -> Fighter:
    return fight.fighters[minion.owner or minion.name]


def minions_of(fight: Fight, owner: Fighter, role: str) -> list[Fighter]:
    """The owner's minions that bear the status of this name: `clone` or `puppet`."""
    return [each for each in retinue(fight, owner) if any(status.name == role for status in each.statuses)]


def most_puppets(sheet: Sheet) -> int:
    return min(MOST_PUPPETS[sheet.rank], 3 if sheet.level > THIRD_PUPPET_ABOVE_LEVEL else 2)
