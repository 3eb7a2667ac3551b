from pathlib import Path

import pytest

from kumite.hosting.fights import Dice, play_by_tactics, restore, save
from kumite.round_from_posts import post_by_tactics
from kumite.testing import Table
from tests.d20_rp.dojo import DEEP_CHAKRA, STURDY, dojo, knows

SECOND_WIND = Path(__file__).parents[2] / "examples/house_rules/second_wind.py"
# A genin makes no clones, so with an empty bag there is only what a test adds.
BARE = STURDY | {"rank": "genin", "tools": dict.fromkeys(["kunai", "shuriken", "tag", "caltrops"], 0)}
WARD = {"modifier": "damage taken", "value": -3, "lasts": "3 rounds", "on": "self"}


def post(table, name="Aiko"):
    return post_by_tactics(table.fight, table[name]).splitlines()


def opening(sheet, **others):
    return post(dojo(Aiko=BARE | sheet, **{"Ren": STURDY} | others))


@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        (knows(rank="C"), "Art at Ren"),
        (knows(damage=0, effects=[{"heal": "2d6"}]) | {"now": {"hp": 3}}, "Art"),
        (knows(damage=0, effects=[WARD]), "Art"),
        (knows(damage=0, effects=[{"status": "stunned", "lasts": "6 rounds"}]), "Art at Ren"),
        (knows(damage=0, effects=[{"status": "poisoned"}]), "Art at Ren"),
        (knows(damage=0, effects=[{"when": "I am hit", "damage": 4, "on": "attacker"}]), "Art"),
        ({"tools": {"kunai": 3}}, "use explosive tag at Ren"),
        ({"weapons": ["Katana"], "feats": ["epic weapon focus"]}, "attack Ren with Katana"),
        ({"weapons": ["Katana"], "feats": ["epic weapon focus"], "imbue": 8}, "imbue Katana"),
        ({"summon": {"name": "Toad", "hp": 9, "mods": {"str": 9}}}, "Toad: attack Ren"),
        ({"puppets": ["Crow"], "max": {"hp": 100, "chakra": 20}}, "Crow: attack Ren"),
        ({"rank": "jounin"}, "clone 2 solid"),
        ({"mods": {"str": 15, "dex": 5}}, "grapple Ren"),
        ({"mods": {"wis": 9}}, "defend by substitution"),
        ({"feats": ["chakra focus speed"]}, "focus speed"),
        (
            {"abilities": [{"name": "Rage", "mode": True, "effects": [{"modifier": "damage", "value": 9}]}]},
            "enter Rage",
        ),
    ],
)
def test_tactics_open_with_what_the_sheet_is_good_at(sheet, line):
    assert line in opening(sheet)


def test_a_plain_sheet_just_strikes_another_but_opens_the_bag_against_a_build():
    assert post(dojo()) == ["attack Ren"]
    assert "use explosive tag at Ren" in post(dojo(Aiko={"rank": "genin"}, Ren=knows()))


def test_a_technique_is_valued_by_what_it_does():
    weak = {"name": "Doom", "kind": "ninjutsu", "rank": "B", "damage": "1d4"}
    strong = {"name": "Pat", "kind": "ninjutsu", "rank": "D", "damage": "1d4", "effects": [{"damage": 9}]}
    assert "Pat at Ren" in opening({"techniques": [weak, strong]})


def test_a_manual_technique_is_never_posted():
    assert "Art at Ren" not in opening(knows(damage="9d10", manual=True))


def test_a_boost_is_not_cast_again_while_it_lasts():
    table = dojo(Aiko=BARE | knows(damage=0, effects=[WARD]), Ren=STURDY).play(Aiko="Art")
    assert "Art" not in post(table)


def test_nobody_is_healed_at_full_health():
    assert "Art" not in opening(knows(damage=0, effects=[{"heal": "4d6"}]))


def test_a_medic_heals_the_ally_who_is_hurt():
    hurt = {"team": "Aiko", "max": {"hp": 30}, "now": {"hp": 2}}
    assert "Art at Bo" in opening(knows(damage=0, effects=[{"heal": "4d6"}]), Bo=hurt)


def test_a_technique_with_a_condition_waits_for_it():
    table = dojo(Aiko=BARE | knows(damage="5d10", **{"if": "target is prone"}), Ren=STURDY)
    assert "Art at Ren" not in post(table)
    assert "Art at Ren" in post(table.play(moderator="status Ren prone"))


def two(first, second):
    return BARE | {"techniques": [*first["techniques"], *second["techniques"]]}


def test_a_boost_for_one_element_is_followed_by_that_element():
    stoke = {"modifier": "damage", "value": 12, "only": "fire", "on": "self", "lasts": "4 rounds"}
    sheet = two(knows(name="Flame", element="fire", seals=1, damage="2d6"), knows(name="Wave", damage="2d8"))
    sheet["techniques"] += knows(name="Stoke", damage=0, effects=[stoke])["techniques"]
    table = dojo(Aiko=sheet | {"max": {"hp": 100, "chakra": 100}}, Ren=STURDY)
    assert "Stoke" in post(table)
    assert "Flame at Ren" in post(table.play(Aiko="Stoke"))


def test_an_attack_that_needs_a_status_is_set_up_and_then_made():
    daze = knows(name="Daze", damage=0, effects=[{"status": "smoked", "lasts": "3 rounds"}])
    stomp = knows(name="Stomp", damage="1d4", effects=[{"damage": 30, "if": "target is smoked"}])
    table = dojo(Aiko=two(daze, stomp), Ren=STURDY)
    assert "Daze at Ren" in post(table)
    assert "Stomp at Ren" in post(table.play(Aiko="Daze at Ren"))


def test_a_bonus_for_being_hurt_counts_only_then():
    sheet = knows(damage="1d2", effects=[{"damage": 30, "if": "my hp is below 50%"}])
    assert "Art at Ren" not in opening(sheet)
    assert "Art at Ren" in opening(sheet | {"now": {"hp": 30}})


def test_a_heavy_penalty_is_dispelled():
    hex_ = knows(damage=0, effects=[{"modifier": "attack", "value": -9, "lasts": "5 rounds"}])
    table = dojo(Aiko=BARE | knows(damage=0, effects=[{"dispel": 1}]), Ren=STURDY | hex_)
    assert "Art" not in post(table)
    assert "Art" in post(table.play(Ren="Art at Aiko"))


def test_a_combo_takes_the_turn_of_the_second_puppet():
    master = knows(rank="B", damage="9d10", combo=True) | {"rank": "jounin", "puppets": ["Crow", "Ant"]}
    table = dojo(Aiko=master | DEEP_CHAKRA, Ren=STURDY).play(Aiko="summon Crow and Ant")
    assert [line for line in post(table) if line.startswith(("Crow", "Ant"))] == ["Crow: Art at Ren"]


def test_a_technique_for_two_is_aimed_at_two():
    assert "Art at Ren, Bo" in opening(knows(rank="C", targets=2), Bo={"team": "Ren", "max": {"hp": 200}})


def test_a_house_rules_verb_is_played_once_it_pays():
    fresh, hurt = (dojo(Aiko={"now": {"hp": hp}}, house_rules=[SECOND_WIND]) for hp in (17, 2))
    assert (post(fresh), post(hurt)) == (["attack Ren"], ["second wind"])


def test_tactics_go_for_the_weakest_enemy():
    assert "Aiko attacks Bo" in dojo(Bo={}).finish(rounds=1).text()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("status Aiko prone", "Aiko stands up"),
        ("status Aiko held", "Aiko tries to break free"),
        ("status Bo trapped", "Aiko releases Bo"),
    ],
)
def test_tactics_deal_with_trouble(call, words):
    table = dojo(Aiko=BARE, Bo={"team": "Aiko"}).play(moderator=call)
    assert words in table.finish(rounds=1).text()


def test_tactics_finish_the_seals_that_they_start():
    table = dojo(Aiko=BARE | knows(rank="A", damage="5d10", seals=12), Ren=STURDY)
    assert table.finish(rounds=2).lost("Ren", "hp") == 15


@pytest.mark.parametrize(
    "secret",
    ["status Ren held --secret", "status Aiko stunned for 3 rounds --secret", "status Aiko prone --secret"],
)
def test_the_moderators_secrets_do_not_change_the_post(secret):
    sheet = knows(rank="C") | DEEP_CHAKRA
    assert post(dojo(Aiko=sheet).play(moderator=secret)) == post(dojo(Aiko=sheet).play())


def test_an_enemys_hidden_trap_and_stance_do_not_change_the_post():
    sheet, dice = knows(rank="C"), {"Ren": {"check": 20}}
    hiding = dojo(dice, Aiko=sheet).play(Ren=["defend by substitution", "set explosive tag for Aiko"])
    assert post(hiding) == post(dojo(dice, Aiko=sheet).play())


def test_the_post_is_the_same_after_a_save_and_restore():
    sheet = {
        "rank": "jounin",
        "techniques": knows(damage=0, effects=[WARD])["techniques"],
        "summon": {"name": "Toad", "hp": 9},
    }
    fight = dojo(Aiko=sheet | STURDY, Ren=sheet | STURDY).fight
    for _ in range(6):
        twin, (fighter,) = restore(fight.rules, save(fight), Dice("twin")), fight.waiting()
        assert post_by_tactics(twin, twin.fighters[fighter.name]) == post_by_tactics(fight, fighter)
        play_by_tactics(fight)


JOUNIN = {"level": 20, "rank": "jounin", "mods": {"str": 4, "dex": 5, "con": 5, "int": 5, "wis": 5}}
SCRIPTS = {
    "wrestler": (
        knows("taijutsu", "C"),
        [{"if": "enemy is held", "post": "attack enemy"}, {"post": ["grapple enemy", "hold enemy"]}],
    ),
    "swordsman": (
        {"weapons": ["Katana"], "feats": ["epic weapon focus"], "imbue": 8},
        [{"if": "round 1", "post": ["imbue Katana", "attack enemy with Katana"]}, "attack enemy with Katana"],
    ),
}


@pytest.mark.parametrize(("sheet", "script"), SCRIPTS.values(), ids=SCRIPTS)
def test_tactics_hold_their_own_against_a_script_with_the_same_sheet(sheet, script):
    fighters = {"Script": JOUNIN | sheet | {"tactics": script}, "Default": JOUNIN | sheet}
    winners = [Table("d20_rp", fighters, seed=str(seed)).finish().fight.winner for seed in range(20)]
    assert winners.count("Default") >= 10
