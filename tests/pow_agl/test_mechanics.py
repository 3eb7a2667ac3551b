"""Each listed mechanic has a row: a round, and what is true after it only while the mechanic is on."""

from contextlib import suppress

import pytest

from kumite import Refusal
from tests.pow_agl.ring import ring, stats

TECHNIQUES = {
    "Bear": {"kind": "buff", "chakra": 5, "pow": 7, "tree": "body"},
    "Blast": {"kind": "ninjutsu", "chakra": 5, "range": 20, "area": 5},
    "Crane": {"kind": "buff", "type": "style", "chakra": 0, "pow": 2, "tree": "skills"},
    "Viper": {"kind": "buff", "type": "style", "chakra": 0, "pow": 1},
    "Spark": {"kind": "ninjutsu", "chakra": 1, "seals": True},
    "Rage": {"kind": "physical", "chakra": 1, "effects": [{"modifier": "pow", "value": 3, "on": "self"}]},
}
MAP = {"Aiko": {"at": [0, 0]}, "Ren": {"at": [10, 0]}, "Bo": {"at": [11, 0], "team": "Ren"}}


def injured(name, weight):
    return lambda table: table.pool(name, "injury") == weight


def throws(*powers):
    return lambda table: table.total("pow", "Aiko") == [*powers]


def tells(words):
    return lambda table: words in table.text()


def row(holds, post="attack Ren", sheets=None, **posts):
    """With no post, tactics play the round."""
    return holds, {"Aiko": post, **posts} if post else None, sheets or {}


ROWS = {
    "kumite.abilities": row(
        throws(22),
        sheets={"Aiko": {"abilities": [{"name": "Grit", "effects": [{"modifier": "pow", "value": 2}]}]}},
    ),
    "kumite.modifiers": row(throws(23), ["Rage", "attack Ren"]),
    "kumite.passing": row(injured("Ren", 0), "pass"),
    "kumite.tactics": row(tells("Aiko yields"), None, {"Aiko": {"tactics": ["yield"]}}),
    "kumite.yielding": row(lambda table: table.fight.over, "yield"),
    "pow_agl.advice": row(tells("20 POW blocks")),
    "pow_agl.areas": row(injured("Bo", 2), "Blast at Ren", MAP),
    "pow_agl.buffs": row(throws(25), ["Ox", "attack Ren"]),
    "pow_agl.cover": row(injured("Bo", 0), "Blast at Ren", MAP | {"Ren": MAP["Ren"] | stats(20, 10)}),
    "pow_agl.exhaustion": row(
        lambda table: table.fight.over, sheets={"Aiko": {"chakra": 5, "techniques": []}, "Ren": {"chakra": 0}}
    ),
    "pow_agl.feasibility": row(injured("Ren", 8), moderator="forbid Ren block"),
    "pow_agl.injuries": row(injured("Ren", 2)),
    "pow_agl.movement": row(lambda table: table["Aiko"].at == (16, 0), "move to 16, 0", MAP),
    "pow_agl.ranges": row(
        lambda table: table["Aiko"].at != (0, 0),
        None,
        {"Aiko": {"at": [0, 0], "techniques": []}, "Ren": {"at": [10, 0]}},
    ),
    "pow_agl.ranks": row(throws(21), ["Crane", "Viper", "attack Ren"]),
    "pow_agl.seals": row(injured("Ren", 0), "Spark at Ren", {"Ren": stats(1, 40)}, Ren="cancel"),
    "pow_agl.restraints": row(tells("restrained at T3"), "grab Ren"),
    "pow_agl.spam": row(throws(17, 17, 17, 17), ["attack Ren"] * 4),
    "pow_agl.stealth": row(lambda table: table.lost("Ren", "chakra") == 0, "hide", Ren="attack Aiko"),
    "pow_agl.tactics": row(lambda table: table.lost("Aiko", "chakra") > 0, None),
    "pow_agl.trees": row(throws(27), ["Ox", "Bear", "attack Ren"]),
    "pow_agl.utility": row(injured("Ren", 0), "Rage"),
    "pow_agl.weapons": row(throws(24), sheets={"Aiko": {"weapon": {"name": "Axe", "pow": 4}}}),
}


def play(mechanic, without=()):
    holds, posts, sheets = ROWS[mechanic]
    table = ring(TECHNIQUES, without=without, **sheets)
    return holds(table.play(posts) if posts else table.finish(1))


@pytest.mark.parametrize("mechanic", [each.name for each in ring().rules.mechanics])
def test_switching_a_mechanic_off_changes_an_outcome(mechanic):
    assert play(mechanic)
    with suppress(Refusal):  # Without its verb, the post is refused.
        assert not play(mechanic, without=mechanic)
