"""The default tactics: what they post for each kind of sheet, and what they may not know."""

import sys
from typing import ClassVar

import pytest

from kumite import CostedAction, Effect, Whole, hook, hooks, options_of, verb
from kumite.hosting.fights import Dice, post_by_tactics, restore, save
from kumite.hosting.posts import check_post
from kumite.testing import Table
from tests.ninpocho.dojo import DICE, TECHNIQUES, jutsu, mod

ENTRIES = TECHNIQUES | {
    "Roar": jutsu(cp=50, maintain=20, effects=[mod("damage", "30%")]),
    "Whimper": jutsu(cp=50, maintain=20, effects=[mod("damage", "-30%", on="self")]),
    "Rot": jutsu("genjutsu", subtype="audial", cp=100, maintain=50, effects=[{"drain": 900}]),
    "Vice": jutsu(cp=100, bind={"escape": 10, "ap": 2}, lasts="2 rounds"),
    "Imps": jutsu(cp=100, effects=[{"clone": 3, "hp": 200, "ap": 10, "can": "taijutsu"}]),
    "Cut": jutsu("taijutsu", "D", subtype="slashing", cp=40, damage=500),
    "Kite": jutsu(cp=50, maintain=10, effects=[{"status": "airborne"}]),
    "Omen": jutsu(cp=10, damage=3000, manual=True),
    "Finisher": jutsu(cp=100, damage=1500, **{"if": "target hp below 50%"}),
    "Burst": jutsu(cp=100, damage=1500, cooldown="1 round"),
    "Dart": jutsu(cp=100, damage=300, specials={"heavy": {"damage": 600}, "wild": {"accuracy": -8}}),
}
STURDY = {"max": {"hp": 20_000, "cp": 20_000}}
BLADE = {"weapons": [{"name": "Blade", "type": "slashing"}]}
TOAD = {"name": "Toad", "rank": "D", "max": {"hp": 900, "cp": 3000}, "techniques": ["Ember", "Roar"]}


def knows(*techniques, **sheet):
    return STURDY | {"techniques": list(techniques)} | sheet


def table_of(aiko, ren=None, more=None, techniques=None, **keys):
    fighters = {"Aiko": aiko, "Ren": ren or knows()} | (more or {})
    table = Table("ninpocho", fighters, techniques=ENTRIES | (techniques or {}), **keys)
    return table.rig({"*": DICE})


def post(table, name="Aiko"):
    """Its lines. A player must be able to post them."""
    text = post_by_tactics(table.fight, table[name])
    check_post(table.fight, table[name], text)
    return text.splitlines()


def test_a_buff_goes_before_the_attacks_and_is_not_cast_again():
    table = table_of(knows("Ember", "Roar"))
    assert post(table) == ["Roar", *["Ember at Ren"] * 9]
    assert post(table.finish(1)) == ["Ember at Ren"] * 10


def test_a_technique_is_judged_by_what_it_does_and_not_by_its_name():
    swapped = {"Roar": ENTRIES["Whimper"], "Whimper": ENTRIES["Roar"]}
    lines = post(table_of(knows("Ember", "Roar", "Whimper"), techniques=swapped))
    assert "Whimper" in lines
    assert "Roar" not in lines


def test_the_best_special_action_and_affinity_move_are_taken():
    assert set(post(table_of(knows("Dart")))) == {"Dart (heavy) at Ren"}
    lines = post(table_of(knows("Ember", affinities={"fire": "minor"})))
    assert lines.count("Ember (focus) at Ren") == 1
    assert lines.count("Ember (overcharge) at Ren") == 9


def test_a_dodge_is_held_ready_once():
    lines = post(table_of(knows("Wheel", "Log")))
    assert [each for each in lines if "Log" in each] == ["if I am targeted by a jutsu, then Log"]


def test_a_genjutsu_is_cast_until_it_holds():
    table = table_of(knows("Ember", "Rot")).rig({"Aiko": {"attack": 1}})
    assert post(table.finish(1)).count("Rot at Ren") == 1
    assert "Rot at Ren" not in post(table.rig({"Aiko": {"attack": 15}}).finish(1))


@pytest.mark.parametrize("sheet", [knows(), knows("Ember")], ids=["plain", "caster"])
def test_a_genjutsu_is_cancelled_once_it_is_noticed(sheet):
    table = table_of(sheet, knows("Rot")).rig({"Ren": {"attack": 5}}).play(Ren="Rot at Aiko")
    assert post(table)[0] == "cancel"


def test_a_bind_is_tried_early_and_not_on_the_bound():
    table = table_of(knows("Ember", "Vice"))
    assert post(table)[:2] == ["Ember at Ren", "Vice at Ren"]
    assert "Vice at Ren" not in post(table.play(Aiko="Vice at Ren"))


def test_melee_is_not_wasted_on_a_flyer():
    table = table_of(knows("Cut", "Gust", **BLADE), knows("Kite"))
    assert "Cut at Ren" in post(table)
    assert {each for each in post(table.play(Ren="Kite")) if "at Ren" in each} == {"Gust at Ren"}


def test_a_weapon_is_drawn_before_its_style_is_entered():
    style = {"name": "Crane", "style": "physical", "requires": "slashing", "effects": [mod("damage", "20%")]}
    weaker = style | {"name": "Duck", "effects": [mod("damage", "10%")]}
    table = table_of(knows("Cut", abilities=[weaker, style], **BLADE))
    assert post(table)[:3] == ["draw Blade", "enter Crane", "Cut at Ren"]
    assert not [each for each in post(table.finish(1)) if each.startswith("enter")]


def test_the_better_of_two_weapons_is_drawn():
    stick = {"name": "Stick", "type": "bludgeoning"}
    edge = {"name": "Edge", "type": "augment", "effects": [mod("damage", "25%")]}
    sheet = knows(weapons=[stick, {"name": "Blade", "type": "slashing", "augments": [edge]}])
    assert set(post(table_of(sheet))) == {"draw Blade", "attack Ren with Blade"}


def test_a_rest_waits_until_chakra_is_low():
    hurt = {"max": {"hp": 5000, "cp": 5000}, "now": {"hp": 3500, "cp": 0}}
    assert post(table_of(knows("Gust", **hurt), knows(now={"cp": 0})))[0].startswith("rest")
    hurt["now"] = {"hp": 3500}
    assert set(post(table_of(knows("Gust", **hurt), knows(now={"cp": 0})))) == {"Gust at Ren"}


def test_a_full_rest_takes_carried_ap_too_so_that_all_four_quarters_count():
    spent = knows("Gust", "Knit", now={"hp": 18_000, "cp": 300})
    table = table_of(spent).play(Aiko="pass", Ren="pass")
    assert post(table) == ["rest 11"]
    assert table.play(Aiko="rest 11", Ren="pass")["Aiko"].pools["cp"].now == 300 + 20_000 * 20 // 100


@pytest.mark.parametrize(("deed", "recovers"), [("pass", False), ("rest 2.5", True)])
def test_late_in_a_fight_nobody_is_the_first_to_recover(deed, recovers):
    table = table_of(knows("Gust", "Knit", now={"hp": 2000}))
    table.fight.round = 61
    assert ("Knit" in post(table.play(Aiko="pass", Ren=deed))) == recovers


@pytest.mark.parametrize(("stacks", "uses"), [(1, 1), (3, 3)])
def test_a_buff_is_stacked_as_high_as_it_goes(stacks, uses):
    sway = {"Sway": jutsu(cp=20, lasts="4 rounds", effects=[mod("dodge", 3, stacks=stacks)])}
    table = table_of(knows("Ember", "Sway"), techniques=sway)
    assert post(table).count("Sway") == uses
    assert post(table.play(Aiko="Sway", Ren="pass")).count("Sway") == uses - 1


AILMENTS = {
    "Blight": jutsu(cp=50, effects=[{"drain": 900, "lasts": "4 rounds"}]),
    "Itch": jutsu(cp=50, effects=[{"drain": 10, "lasts": "4 rounds"}]),
    "Gash": jutsu(cp=50, effects=[{"status": "bleeding", "level": 4}]),
    "Creep": jutsu("genjutsu", subtype="visual", effects=[{"drain": 900, "lasts": "4 rounds"}]),
    "Rinse": jutsu("medical", cp=50, effects=[{"dispel": 1}]),
    "Stitch": jutsu("medical", cp=50, effects=[{"cure": "bleeding", "ranks": 4}]),
}


@pytest.mark.parametrize(
    ("deed", "remedies"),
    [
        ("Blight at Aiko", ["Rinse"]),
        ("Blight at Bo", ["Rinse at Bo"]),
        ("Gash at Bo", ["Stitch at Bo"]),
        ("Itch at Aiko", []),
        ("Creep at Aiko", []),
    ],
)
def test_a_known_ailment_is_treated_if_that_saves_more_than_an_attack_gains(deed, remedies):
    ren, bo = knows("Blight", "Itch", "Gash", "Creep"), {"Bo": knows(team="Aiko")}
    table = table_of(knows("Gust", "Rinse", "Stitch"), ren, bo, AILMENTS).play(Ren=deed)
    assert [each for each in post(table) if each.startswith(("Rinse", "Stitch"))] == remedies


@pytest.mark.parametrize(("hp", "uses"), [(-400, 3), (-3000, 0)])
def test_a_fallen_ally_is_healed_only_if_that_brings_them_round(hp, uses):
    mend = {"Mend": jutsu("medical", cp=100, ap=2, heal=1000)}
    bo = knows(team="Aiko", max={"hp": 5000}, now={"hp": hp})
    table = table_of(knows("Gust", "Mend"), more={"Bo": bo}, techniques=mend)
    assert post(table).count("Mend at Bo") == uses
    assert table.finish(1)["Bo"].out == (not uses)


def test_a_combo_is_kept_for_a_race_to_the_last_blow():
    frail = {"now": {"hp": 600}}
    assert "combo Gust at Ren" in post(table_of(knows("Gust", **frail), knows(**frail)))
    assert "combo Gust at Ren" not in post(table_of(knows("Gust"), knows(**frail)))


def test_a_clash_is_an_option_only_with_a_major_affinity():
    line = "if I am targeted by ninjutsu, then clash with Ember"
    for degree in ("minor", "major"):
        table = table_of(knows("Ember", affinities={"fire": degree}))
        assert (line in options_of(table.fight, table["Aiko"])) == (degree == "major")


def test_an_entrys_choice_is_made():
    grudge = {"choose": {"rival": "enemy"}, "effects": [mod("accuracy", 2, **{"if": "target is rival"})]}
    table = table_of(knows("Ember", abilities=["Grudge"]), abilities={"Grudge": grudge})
    assert post(table)[0] == "choose Ren for Grudge"
    assert "choose Ren for Grudge" not in post(table.finish(1))
    named = table_of(knows("Ember", abilities=["Grudge (Ren)"]), abilities={"Grudge": grudge})
    assert post(named) == ["Ember at Ren"] * 10


def test_a_summon_has_orders_from_its_first_round_and_then_uses_its_own_sheet():
    table = table_of(knows("Gust", summoning=1, contracts=[TOAD]))
    assert {"summon Toad", "Aiko's Toad: Ember at Ren"} <= set(post(table))
    assert "Aiko's Toad: Roar" in post(table.finish(1))


def test_clones_are_made_and_commanded():
    table = table_of(knows("Kick", "Imps"))
    assert "Imps" in post(table)
    lines = post(table.finish(1))
    assert "Imps" not in lines
    assert {each.partition(":")[0] for each in lines if ":" in each} == {f"Aiko's clone {n}" for n in "123"}


def test_a_medic_heals_the_worst_hurt_and_no_more_than_they_lost():
    bo = knows(team="Aiko", now={"hp": 18_000})
    assert post(table_of(knows("Knit", "Gust"), more={"Bo": bo})).count("Knit at Bo") == 2
    assert not [each for each in post(table_of(knows("Knit", "Gust"))) if "Knit" in each]


def test_a_supporter_buffs_an_ally_before_themselves():
    rally = {"Rally": jutsu(cp=50, maintain=20, effects=[mod("damage", "50%")])}
    table = table_of(knows("Rally"), more={"Bo": knows("Ember", team="Aiko")}, techniques=rally)
    firsts = [post(table)[0], post(table.finish(1))[0], post(table.finish(1))[0]]
    assert firsts == ["Rally at Bo", "Rally", "attack Ren"]


def test_an_item_is_used_no_more_often_than_it_may_be():
    pill = {"name": "Pill", "type": "consumable", "uses": 2, "heal": 900}
    table = table_of(knows("Gust", items=[pill], now={"hp": 9000}))
    assert post(table).count("use Pill") == 2
    assert "use Pill" not in post(table.finish(1))


def test_attacks_go_for_the_weakest_and_move_on_once_they_must_have_fallen():
    others = {"Bo": knows(team="Ren", now={"hp": 300})}
    lines = post(table_of(knows("Ember"), more=others))
    assert (lines[0], lines[-1]) == ("Ember at Bo", "Ember at Ren")
    assert "Cloud at Bo and Ren" in post(table_of(knows("Cloud"), more=others))


def test_scarce_chakra_goes_on_the_thrifty_technique():
    costly = {"Blaze": jutsu(cp=400, damage=500)}
    assert "Blaze at Ren" in post(table_of(knows("Ember", "Blaze", max={"cp": 90_000}), techniques=costly))
    assert "Blaze at Ren" not in post(table_of(knows("Ember", "Blaze", now={"cp": 5000}), techniques=costly))


def test_a_bonus_for_the_rounds_first_hit_is_not_counted_for_every_use():
    tithe = {"Tithe": {"effects": [{"when": "I hit", "uses": "1 per round", "damage": 2000, "on": "target"}]}}
    table = table_of(knows("Gust", "Blight", abilities=["Tithe"]), techniques=AILMENTS, abilities=tithe)
    assert post(table).count("Gust at Ren") > post(table).count("Blight at Ren") > 0


@pytest.mark.parametrize(
    ("pools", "without", "drains"),
    [
        ({"max": {"hp": 9000, "cp": 90_000}}, (), False),
        ({"now": {"cp": 9000}}, (), True),
        ({"now": {"cp": 0}}, (), True),
        ({"now": {"cp": 0}}, ["ninpocho.chakra_burn"], False),
    ],
    ids=["plenty", "running out", "burning", "nothing to burn"],
)
def test_chakra_is_drained_only_where_that_will_tell(pools, without, drains):
    leech = {"Leech": jutsu(cp=100, cp_damage=450)}
    table = table_of(knows("Gust", "Leech"), knows(**pools), techniques=leech, without=without)
    assert ("Leech at Ren" in post(table)) == drains


def test_a_once_a_round_attack_follows_the_first_bind_and_not_the_last():
    doom = {"Doom": jutsu(rank="A", cp=100, damage=2500)}
    lines = post(table_of(knows("Gust", "Vice", "Doom", rank="A"), techniques=doom))
    assert lines[:3] == ["Vice at Ren", "Doom at Ren", "Vice at Ren"]


def test_a_barrier_goes_up_before_a_round_of_healing():
    shell = {"Wall": jutsu(rank="D", cp=100, barrier={"hp": 2500})}
    assert "Wall" not in post(table_of(knows("Ember", "Wall", "Knit"), techniques=shell))
    hurt = table_of(knows("Ember", "Wall", "Knit", now={"hp": 9000}), techniques=shell)
    assert post(hurt)[:2] == ["Wall", "Knit"]


def test_a_style_that_only_helps_healing_is_entered_for_it():
    balm = {"Balm": {"style": "chakra", "effects": [mod("healing", "40%")]}}
    hale, hurt = (knows("Gust", "Knit", abilities=["Balm"], now={"hp": hp}) for hp in (20_000, 9000))
    assert "enter Balm" not in post(table_of(hale, abilities=balm))
    assert post(table_of(hurt, abilities=balm))[0] == "enter Balm"


@pytest.mark.parametrize(("hp", "burns"), [(20_000, True), (1500, False)])
def test_chakra_is_burnt_for_the_last_blows_by_one_who_can_bear_it(hp, burns):
    table = table_of(knows("Gust", now={"hp": hp, "cp": 0}), knows(now={"hp": 1200}))
    assert ("Gust at Ren" in post(table)) == burns


@pytest.mark.parametrize(("deed", "rests_on"), [("pass", False), ("rest 10", True)])
def test_chakra_is_saved_up_against_an_enemy_who_rests(deed, rests_on):
    table = table_of(knows("Gust", now={"cp": 1000})).play(Aiko="rest 10", Ren=deed)
    assert post(table)[0].startswith("rest") == rests_on


def test_conditions_and_cooldowns_are_heeded():
    assert "Finisher at Ren" not in post(table_of(knows("Gust", "Finisher")))
    assert "Finisher at Ren" in post(table_of(knows("Gust", "Finisher"), knows(now={"hp": 9000})))
    table = table_of(knows("Gust", "Burst"))
    assert [post(table).count("Burst at Ren"), post(table.finish(1)).count("Burst at Ren")] == [1, 0]


def test_a_manual_technique_is_never_an_option():
    table = table_of(knows("Omen", "Gust"))
    assert not [each for each in options_of(table.fight, table["Aiko"]) if "Omen" in each]


def test_what_a_ban_forbids_is_left_out():
    ban = {"Gag": jutsu(effects=[{"forbid": "ninjutsu", "lasts": "3 rounds"}], offensive=True)}
    table = table_of(knows("Ember", "Kick", max={"cp": 90_000}), knows("Gag"), techniques=ban).play(
        Ren="Gag at Aiko"
    )
    assert "Kick at Ren" in post(table)


# This module is also a house rule, with an effect and a verb of its own.


class Hex(Effect):
    key = "hex"
    hex: Whole

    def apply(self, use):
        use.fight.hurt(self.bearer(use), self.hex, "a hex")


@verb("meditate")
class Meditate(CostedAction):
    costs: ClassVar = {"ap": 1}

    def act(self, fight, fighter):
        fight.tell("action", "{actor} meditates.", fighter)
        fight.change(fighter, "hp", 1000)


@hook
def post_options(fighter):
    return ["meditate"]


def test_a_house_rules_effect_and_verb_are_valued_by_trying():
    hexes = {"Curse": jutsu(cp=100, effects=[{"hex": 900}]), "Tut": jutsu(cp=100, effects=[{"hex": 1}])}
    sheet = knows("Gust", "Curse", "Tut", now={"hp": 17_000})
    table = table_of(sheet, techniques=hexes, house_rules=[sys.modules[__name__]])
    assert post(table) == [*["meditate"] * 3, *["Curse at Ren"] * 7]


EVERYTHING = knows("Ember", "Roar", "Log", "Rot", "Vice", "Knit", "Wall", "Imps", "Finisher")
TRAP = {"name": "Tag", "type": "trap", "damage": 500}


@pytest.mark.parametrize(
    ("ren", "deed"),
    [
        (knows("Wheel", "Log", armor="heavy", stats={"agility": 900}, tactics=["Wheel at enemy"]), "pass"),
        (knows("Daze"), "Daze at Aiko"),
        (knows(items=[TRAP]), "arm Tag when hit"),
    ],
    ids=["a private sheet", "an unnoticed genjutsu", "a hidden trap"],
)
def test_a_secret_changes_no_post(ren, deed):
    daze = {"Daze": jutsu("genjutsu", subtype="visual", maintain=0, effects=[mod("accuracy", -9)])}
    twins = [table_of(EVERYTHING, each, {"Bo": knows(team="Aiko")}, daze) for each in (ren, knows())]
    for table, line in zip(twins, (deed, "pass"), strict=True):
        table.rig({"Ren": {"check": 20}, "Aiko": {"check": 1}}).play(Ren=line)
    assert post(twins[0]) == post(twins[1])


@pytest.mark.parametrize("kind", ["genjutsu", "ninjutsu"])
def test_only_healing_shows_which_damage_was_illusionary(kind):
    twins = []
    for damage_type in ("illusionary", "physical"):
        pang = {"Pang": jutsu(kind, damage=3000, damage_type=damage_type)}
        twins.append(table_of(knows("Knit", "Gust"), knows("Pang"), techniques=pang).play(Ren="Pang at Aiko"))
    assert post(twins[0]) == post(twins[1])
    assert ("Knit" in post(twins[0])) == (kind == "ninjutsu")
    assert "Knit" not in post(twins[0].play(Aiko="Knit", Ren="pass"))


@pytest.mark.parametrize("condition", ["target has Charm", "target carries Amulet"])
def test_an_entrys_condition_tells_nothing_of_an_enemys_sheet(condition):
    charm = {"effects": [mod("dodge", 1)]}
    keys = {"abilities": {"Charm": charm}, "items": {"Amulet": {"type": "gear"} | charm}}
    bane = {"Bane": jutsu(cp=100, damage=1500, **{"if": condition})}
    twins = [
        table_of(knows("Gust", "Bane"), ren, techniques=bane, **keys)
        for ren in (knows(abilities=["Charm"], items=["Amulet"]), knows())
    ]
    assert post(twins[0]) == post(twins[1])


def test_the_post_is_the_same_on_other_dice_and_after_a_restore():
    table = Table("ninpocho", {"Aiko": EVERYTHING, "Ren": EVERYTHING}, techniques=ENTRIES, reload=False)
    for _ in range(4):
        twin = restore(table.rules, save(table.fight), Dice("other"))
        posts = [
            [each.describe() for each in hooks.choose_post(fight, fight.fighters["Aiko"])]
            for fight in (table.fight, twin)
        ]
        assert posts[0] == posts[1]
        table.finish(1)
