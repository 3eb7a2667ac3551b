"""Each listed mechanic has a row: a round, and what is true after it only while the mechanic is on."""

from contextlib import suppress

import pytest

from kumite import Refusal
from tests.d20_rp.dojo import DEEP_CHAKRA, STURDY, actors, dojo, knows

KATANA = {"weapons": ["Katana"], "imbue": 4}
PUPPETS = DEEP_CHAKRA | {"puppets": ["Crow", "Ant"]}
COMBO = PUPPETS | knows(combo=True)
TOAD = {"summon": {"name": "Toad", "hp": 20}}
PILL = {"tools": {"ration pill": 1}}
TRIP = "shunshin attack Ren with Katana from 30 feet"
JOUNIN = STURDY | KATANA | {"rank": "jounin"}
CLUMSY = {"Aiko": {"attack": 19, "check": 1, "damage": [8, 8, 6, 6, 6]}}


def loses(name, amount, pool="hp"):
    return lambda table: table.lost(name, pool) == amount


def bears(name, status):
    return lambda table: any(each.name == status for each in table[name].statuses)


def tells(words):
    return lambda table: words in table.text()


def row(holds, post="attack Ren", sheet=None, dice=None, **posts):
    """With no post, tactics play the round."""
    return holds, {"Aiko": post, **posts} if post else None, sheet or {}, dice


ROWS = {
    "kumite.abilities": row(
        loses("Ren", 6),
        "attack Ren",
        {"abilities": [{"name": "Grit", "effects": [{"modifier": "damage", "value": 2}]}]},
    ),
    "kumite.modifiers": row(
        loses("Ren", 6), ["Art", "attack Ren"], knows(damage=0, effects=[{"modifier": "damage", "value": 2}])
    ),
    "kumite.passing": row(loses("Ren", 0), "pass"),
    "kumite.tactics": row(tells("Aiko yields"), None, {"tactics": ["yield"]}),
    "kumite.yielding": row(lambda table: table.fight.over, "yield"),
    "d20_rp.bag": row(loses("Ren", 3), "throw kunai at Ren"),
    "d20_rp.blades": row(loses("Ren", 6), "throw 2 kunai at Ren"),
    "d20_rp.casting": row(loses("Aiko", 3, "chakra"), "Art at Ren", knows()),
    "d20_rp.clones": row(loses("Aiko", 4, "chakra"), "clone"),
    "d20_rp.combos": row(
        tells("gives its turn to the combo"), ["summon Crow and Ant", "Crow: Art at Ren"], COMBO
    ),
    "d20_rp.criticals": row(loses("Ren", 8), dice={"Aiko": {"attack": 20}}),
    "d20_rp.defences": row(loses("Ren", 1, "chakra"), Ren="defend by substitution"),
    "d20_rp.falling": row(loses("Aiko", 18), TRIP, JOUNIN, CLUMSY),
    "d20_rp.focus": row(bears("Aiko", "chakra focus"), "focus speed", {"feats": ["chakra focus"]}),
    "d20_rp.genjutsu": row(bears("Ren", "trapped"), "Art at Ren", knows("genjutsu")),
    "d20_rp.grapples": row(bears("Ren", "grappled"), "grapple Ren", dice={"Aiko": {"check": 16}}),
    "d20_rp.imbuing": row(loses("Ren", 8), ["imbue", "attack Ren with Katana"], KATANA),
    "d20_rp.initiative": row(
        lambda table: actors(table) == ["Ren", "Aiko"], dice={"Ren": {"initiative": 20}}, Ren="attack Aiko"
    ),
    "d20_rp.missiles": row(loses("Ren", 3), "throw senbon at Ren", {"tools": {"senbon": 1}}),
    "d20_rp.movement": row(lambda table: table["Aiko"].at == (3, 4), "move to 3, 4"),
    "d20_rp.ninjutsu": row(loses("Ren", 6), "Art at Ren", knows(rank="C")),
    "d20_rp.passives": row(bears("Aiko", "passive"), "Art", knows(chakra="passive")),
    "d20_rp.pills": row(bears("Aiko", "ration pill"), "eat ration pill", PILL),
    "d20_rp.poison": row(bears("Ren", "poisoned"), "throw poison bomb at Ren", {"tools": {"poison bomb": 1}}),
    "d20_rp.prone": row(bears("Aiko", "prone"), TRIP, JOUNIN, CLUMSY),
    "d20_rp.puppets": row(loses("Aiko", 20, "chakra"), "bring out Crow", PUPPETS),
    "d20_rp.repertoire": row(tells("uses Art"), None, knows(rank="B", damage="9d10")),
    "d20_rp.replacement": row(
        tells("to swap with a clone"), ["clone", "clone replacement"], Ren="attack Aiko"
    ),
    "d20_rp.seals": row(loses("Ren", 0), "Art at Ren", knows(seals=10)),
    "d20_rp.shunshin": row(lambda table: table.total("attack") == [23], ["shunshin", "attack Ren"]),
    "d20_rp.smoke": row(bears("Ren", "smoked"), "throw smoke bomb at Ren"),
    "d20_rp.strength": row(loses("Ren", 4)),
    "d20_rp.stuns": row(
        loses("Aiko", 0),
        "throw senbon at Ren",
        {"tools": {"senbon": 1}},
        {"Aiko": {"check": 18}},
        Ren="attack Aiko",
    ),
    "d20_rp.summons": row(loses("Aiko", 5, "chakra"), "summon Toad", TOAD),
    "d20_rp.tactics": row(loses("Ren", 4), None),
    "d20_rp.tags": row(loses("Ren", 6), "throw explosive tag at Ren"),
    "d20_rp.taijutsu": row(loses("Ren", 4), "punch Ren"),
    "d20_rp.traps": row(bears("Ren", "limping"), "scatter caltrops for Ren"),
    "d20_rp.vitals": row(lambda table: table.pool("Ren", "hp") == 17),
    "d20_rp.weapons": row(lambda table: table.total("attack") == [21], "attack Ren with Katana", KATANA),
}


def play(mechanic, without=()):
    holds, posts, sheet, dice = ROWS[mechanic]
    table = dojo(dice, without=without, Aiko=sheet)
    return holds(table.play(posts) if posts else table.finish(1))


@pytest.mark.parametrize("mechanic", [each.name for each in dojo().rules.mechanics])
def test_switching_a_mechanic_off_changes_an_outcome(mechanic):
    assert play(mechanic)
    with suppress(Refusal):  # Without its verb, the post is refused.
        assert not play(mechanic, without=mechanic)
