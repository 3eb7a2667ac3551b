"""Level 3 Rookies with 4,100 HP and CP, a 90 basic strike and +5 in every secondary, so dice give the margin.

Unless a test says otherwise, attacks hit in full, checks tie and chances fail.
"""

from kumite import hooks
from kumite.testing import Table

DICE = {"attack": 15, "defence": 5, "check": 10, "chance": 100, "pick": 1}


def jutsu(kind="ninjutsu", rank="E", **fields):
    return {"kind": kind, "rank": rank, **fields}


TECHNIQUES = {
    "Ember": jutsu(subtype="fire", cp=100, damage=400),
    "Wheel": jutsu(rank="C", subtype="fire", cp=400, damage=1000),
    "Cloud": jutsu(rank="C", subtype="fire", cp=400, damage=600, targets=2),
    "Gust": jutsu(subtype="wind", cp=100, damage=300),
    "Kick": jutsu("taijutsu", "D", subtype="unarmed", cp=80, damage=300),
    "Sap": jutsu(rank="D", cp=100, cp_damage=400),
    "Wall": jutsu(rank="D", cp=200, barrier={"hp": 600}),
    "Log": jutsu(cp=100, dodge=True, reflexive=True),
    "Knit": jutsu("medical", "C", cp=300, heal=960),
    "Sky": jutsu("genjutsu", subtype="visual", cp=100, damage=500),
    "Haze": jutsu(
        "genjutsu", subtype="visual", cp=100, maintain=50, effects=[{"modifier": "dodge", "value": -2}]
    ),
    "Snare": jutsu(cp=200, bind={"escape": 30}),
    "Glow": jutsu(cp=100, maintain=50, effects=[{"modifier": "dodge", "value": 1}]),
}


def dojo(
    aiko=None, ren=None, bo=None, *, dice=None, house_rules=(), without=(), rulings=None, scene=None, **more
):
    """Aiko and Ren, and Bo if given a sheet. Keywords are more techniques, and everyone knows them all."""
    techniques = TECHNIQUES | more
    sheets = {"Aiko": aiko or {}, "Ren": ren or {}} | ({} if bo is None else {"Bo": bo})
    fighters = {name: {"techniques": list(techniques)} | sheet for name, sheet in sheets.items()}
    table = Table(
        "ninpocho",
        fighters,
        house_rules=house_rules,
        without=without,
        rulings=rulings,
        scene=scene,
        techniques=techniques,
    )
    return table.rig({"*": DICE}).rig(dice or {})


def gifted(*effects, **fields):
    """A sheet with one ability."""
    return {"abilities": [{"name": "Gift", "effects": list(effects), **fields}]}


def mod(number, value, **fields):
    return {"modifier": number, "value": value, **fields}


def armed(kind="slashing", effect=None, equipped=True, **fields):
    return {"weapons": [{"name": "Blade", "type": kind, "effect": effect, "equipped": equipped, **fields}]}


def hurt(table, name="Ren"):
    return table.lost(name, "hp")


def times(table, name="Aiko"):
    return [round(float(event.time), 2) for event in table.events("action") if event.actor == name]


def faults(table, name="Aiko"):
    return " ".join(fault for each in hooks.review_sheet(table.fight, table[name]) for fault in each)
