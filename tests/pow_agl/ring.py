"""A small fight to test on: Aiko has 20 in each stat and Ren 10, and everyone knows every technique."""

import pytest

from kumite import Refusal
from kumite.testing import Table

TECHNIQUES = {
    "Flare": {"kind": "ninjutsu", "chakra": 10, "pow": 5, "agl": 2, "range": 20},
    "Ward": {"kind": "ninjutsu", "chakra": 8, "pow": 5},
    "Slip": {"kind": "physical", "chakra": 3, "agl": 5},
    "Sling": {"kind": "physical", "chakra": 2, "range": 20},
    "Ox": {"kind": "buff", "chakra": 5, "pow": 5, "tree": "body"},
}


def stats(power, agility, soul=0, **rest):
    return {"stats": {"pow": power, "agl": agility, "sol": soul}, **rest}


def ring(techniques=None, *, rulings=None, house_rules=(), without=(), dice=None, **sheets):
    known = TECHNIQUES | (techniques or {})
    cast = {"Aiko": stats(20, 20, 20), "Ren": stats(10, 10, 10)}
    fighters = {
        name: {"techniques": list(known)} | cast.get(name, cast["Ren"]) | sheets.get(name, {})
        for name in cast | sheets
    }
    return Table(
        "pow_agl",
        fighters,
        techniques=known,
        rulings=rulings,
        house_rules=house_rules,
        without=without,
        dice=dice,
    )


def refused(table, **posts):
    with pytest.raises(Refusal) as caught:
        table.play(**posts)
    return str(caught.value)


def details(table, name, status):
    return [each.detail for each in table.report().rounds[-1].fighters[name].statuses if each.name == status]
