"""Three fighters and rigged dice for this folder's tests.

Aiko: 17 HP, 16 chakra, attack and dodge +10, block +8, Ninjutsu +9, Genjutsu +6, CMB 8, CMD 23, +1 damage.
Ren: 21 HP, 17 chakra, attack and block +12, dodge +8, WIS +7, CMB 12, CMD 24, +2 damage.
Bo: 10 HP, 10 chakra, +2 on everything. They act in that order. Unless rigged otherwise, attacks hit.
"""

from kumite.testing import Table

CAST = {
    "Aiko": {"level": 10, "rank": "chuunin", "mods": {"str": 3, "dex": 5, "con": 2, "int": 1, "wis": 4}},
    "Ren": {"level": 12, "rank": "chuunin", "mods": {"str": 6, "dex": 2, "con": 4, "wis": 1}},
    "Bo": {"level": 4, "rank": "genin", "mods": {"con": 6}},
}
DICE = {"initiative": 10, "attack": 15, "defence": 2, "damage": 3, "check": 10, "duration": 2, "pick": 1}
DEEP_CHAKRA = {"max": {"chakra": 100}}
STURDY = {"max": {"hp": 100}}


def dojo(dice=None, rulings=None, house_rules=(), without=(), **sheets):
    """Aiko and Ren, and anyone else named, with these changes to their sheets."""
    fighters = {name: CAST.get(name, CAST["Bo"]) | sheets.get(name, {}) for name in ("Aiko", "Ren", *sheets)}
    dice = dice or {}
    rigged = dice | {"*": DICE | dice.get("*", {})}
    return Table("d20_rp", fighters, dice=rigged, rulings=rulings, house_rules=house_rules, without=without)


def knows(kind="ninjutsu", rank="D", name="Art", **fields):
    """The part of a sheet that gives it one technique."""
    return {"techniques": [{"name": name, "kind": kind, "rank": rank, **fields}]}


def actors(table):
    """Who acted in the last round, in order."""
    return [event.actor for event in table.events("action")]


def damage_dice(table):
    """The dice that were rolled for damage in the last round."""
    terms = (term for event in table.events("damage") for term in event.working[0].terms)
    return [term.label for term in terms if term.stage == "die"]
