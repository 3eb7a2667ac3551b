"""Modes in the rulesets that take them from the kit as they are."""

import pytest

from kumite.testing import Table


def with_mode(ruleset, **keys):
    mode = {"name": "Fury", "mode": True, "stages": 2, **keys}
    return Table(ruleset, {"Aiko": {"abilities": [mode]}, "Ren": {}})


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl"])
def test_a_mode_is_entered_kept_up_and_left(ruleset):
    table = with_mode(ruleset, cost={"chakra": 1}, upkeep={"chakra": [2, 3]})
    table.play(Aiko="enter Fury 2", Ren="pass").play(Aiko="pass", Ren="pass")
    assert (table.level("Aiko", "Fury"), table.lost("Aiko", "chakra")) == (2, 1 + 3)
    assert table.play(Aiko="leave Fury", Ren="pass").level("Aiko", "Fury") == 0


def test_its_effects_hold_only_in_it():
    table = with_mode("d20_rp", effects=[{"modifier": "damage", "value": 5}])
    table.rig({"*": {"attack": 15, "defence": 2, "damage": 1}})
    plain = table.play(Aiko="attack Ren", Ren="pass").lost("Ren", "hp")
    table.play(Aiko="enter Fury", Ren="pass").play(Aiko="attack Ren", Ren="pass")
    assert table.lost("Ren", "hp") == 2 * plain + 5


@pytest.mark.parametrize(("ruleset", "pool"), [("ninpocho", "hp"), ("d20_rp", "hp"), ("pow_agl", "injury")])
@pytest.mark.parametrize(("keys", "post"), [({}, "leave Fury"), ({"lasts": "1 round"}, "pass")])
def test_its_end_sets_off_an_effect(ruleset, pool, keys, post):
    table = with_mode(ruleset, effects=[{"when": "it ends", "damage": 3}], **keys)
    before = table.pool("Aiko", pool)
    table.play(Aiko="enter Fury", Ren="pass")
    assert table.pool("Aiko", pool) == before
    table.play(Aiko=post, Ren="pass").play(Aiko="pass", Ren="pass")
    assert abs(table.pool("Aiko", pool) - before) == 3
