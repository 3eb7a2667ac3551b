"""The kit's modifier, heal and damage, played in each ruleset."""

import pytest

from kumite import Refusal
from kumite.saving import restore, save
from kumite.testing import Table

D20 = {"*": {"initiative": 10, "attack": 15, "defence": 2, "damage": 4}}


def d20(*effects, **sheet):
    art = {
        "name": "Art",
        "kind": "ninjutsu",
        "rank": "E",
        "effects": [{"on": "self"} | each for each in effects],
    }
    return Table("d20_rp", {"Aiko": {"techniques": [art], **sheet}, "Ren": {}}, dice=D20)


def pow_agl(*effects, **sheet):
    art = {"name": "Art", "kind": "buff", "chakra": 1, "effects": effects}
    return Table("pow_agl", {"Aiko": {"techniques": [art], **sheet}, "Ren": {}})


def ninpocho(*effects, **sheet):
    art = {"name": "Art", "kind": "ninjutsu", "rank": "E", "cp": 0, "effects": effects}
    dice = {"*": {"attack": 15, "defence": 5, "damage": 4}}
    return Table("ninpocho", {"Aiko": {"techniques": [art], **sheet}, "Ren": {}}, dice=dice)


@pytest.mark.parametrize(
    ("fields", "uses", "power"),
    [
        ({"value": "x1.5"}, 1, 30),
        ({"value": "10%"}, 1, 22),
        ({"value": 9, "cap": 4}, 1, 24),
        ({"value": 3, "only": ["block", "attack"]}, 1, 23),
        ({"value": 3, "only": "block, escape"}, 1, 20),
        ({"value": 3}, 3, 23),
    ],
)
def test_a_modifier_changes_a_pow_of_20(fields, uses, power):
    table = pow_agl({"modifier": "pow", **fields}).play(Aiko=["Art"] * uses + ["attack Ren"])
    assert table.total("pow", "Aiko")[0] == power


@pytest.mark.parametrize(("stacks", "attack"), [(1, 31), (2, 33)])  # 15 + DEX 4 + half level 10.
def test_a_modifier_adds_up_as_often_as_it_stacks(stacks, attack):
    table = d20({"modifier": "attack", "value": 2, "stacks": stacks})
    for _ in range(3):
        table.play(Aiko="Art")
    assert table.play(Aiko="attack Ren").total("attack") == [attack]


@pytest.mark.parametrize(
    ("change", "power"),
    [("x1.5", 30), ("x2 only attack for 2 rounds", 40), ("+5 only block", 20), ("+9 cap 2", 22)],
)
def test_the_call_takes_what_the_effect_does(change, power):
    table = pow_agl().play(moderator=f"modifier Aiko pow {change}", Aiko="attack Ren")
    assert table.total("pow", "Aiko")[0] == power


def test_the_call_refuses_a_tag_that_the_number_never_has():
    with pytest.raises(Refusal, match="would never apply"):
        pow_agl().play(moderator="modifier Aiko pow +2 only blok")


@pytest.mark.parametrize("sheet", [{}, {"max": {"hp": 30}}])  # Level 20 + CON 5 + 5 for the rank.
def test_a_maximum_rises_once_and_falls_back(sheet):
    table = d20({"modifier": "max_hp", "value": 20}, **sheet).play(Aiko="Art", moderator="damage Aiko 5")
    pool = table.play(Aiko="Art")["Aiko"].pools["hp"]
    assert (pool.now, pool.max) == (45, 50)
    pool = table.play(moderator="lift Aiko Art")["Aiko"].pools["hp"]
    assert (pool.now, pool.max) == (30, 30)


def test_a_ninpocho_maximum_lasts_its_time():
    table = ninpocho({"modifier": "max_cp", "value": "10%", "lasts": "15s"})
    assert table.play(Aiko="Art")["Aiko"].pools["cp"].max == 4510
    assert table.play()["Aiko"].pools["cp"].max == table.pool("Aiko", "cp") == 4100


def test_a_fighter_passes_out_when_their_higher_limit_ends():
    table = pow_agl({"modifier": "max_injury", "value": 8}).play(Aiko="Art").play(moderator="damage Aiko 20")
    assert not table["Aiko"].out
    assert table.play(Aiko="release Art")["Aiko"].out


def test_initiative_changes_the_order_while_it_lasts():
    table = d20({"modifier": "initiative", "value": -5, "lasts": "1 round"})
    assert [each.name for each in table.play(Aiko="Art").fight.waiting()] == ["Ren"]
    assert [each.name for each in table.play().fight.waiting()] == ["Aiko"]


@pytest.mark.parametrize(("bearer", "held"), [("Aiko", 1), ("Ren", 0)])
def test_a_fighters_own_hold_lengthens_only_their_restraints(bearer, held):
    art = {"name": "Art", "kind": "buff", "chakra": 1, "effects": [{"modifier": "hold", "value": 30}]}
    table = Table("pow_agl", {name: {"techniques": [art]} for name in ("Aiko", "Ren")}).play({bearer: "Art"})
    table.play(Aiko="grab Ren", Ren=["block", "wait", "wait", "wait"])
    assert table.level("Ren", "restrained") == held


@pytest.mark.parametrize(
    ("game", "amount", "pool", "before", "after"),
    [
        (d20, 3, "hp", 10, 13),
        (d20, "25%", "hp", 10, 17),
        (pow_agl, 3, "injury", 10, 7),
        (pow_agl, "25%", "injury", 10, 6),
        (ninpocho, "2d6", "hp", 10, 18),
        (ninpocho, "10%", "hp", 10, 420),
    ],
)
def test_heal_works_in_every_ruleset(game, amount, pool, before, after):
    assert game({"heal": amount}, now={pool: before}).play(Aiko="Art").pool("Aiko", pool) == after


@pytest.mark.parametrize(
    ("game", "pool", "lost"), [(d20, "hp", 3), (pow_agl, "injury", -3), (ninpocho, "hp", 3)]
)
def test_damage_works_in_every_ruleset(game, pool, lost):
    assert game({"damage": 3, "on": "self"}).play(Aiko="Art").lost("Aiko", pool) == lost


def test_statuses_stored_in_the_first_format_play_on():
    table = ninpocho()
    saved = save(table.fight)
    borne = {"bearer": "Aiko", "source": "Aiko"}
    saved["last_id"] = 91
    saved["statuses"] += [
        [
            "buff",
            borne
            | {"id": 90, "tweak": ["accuracy", 2, "Art", "add", ["melee"], None, False], "illusory": False},
        ],
        [
            "modifier",
            borne
            | {"id": 91, "label": "Aim", "number": "accuracy", "value": 1, "stage": "add", "only": "melee"},
        ],
    ]
    table.fight = restore(table.rules, saved, table.fight.dice)
    assert table.play(Aiko="attack Ren").total("accuracy") == [15 + 5 + 2 + 1]
