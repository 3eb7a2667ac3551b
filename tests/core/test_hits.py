"""Effects on each hit, named effects and dispelling, in every ruleset."""

import pytest

from kumite import Refusal, stacks_of
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, hurt, jutsu, mod

SURE = {"*": {"chance": 1}}
SCORCH = {"Scorch": {"stacks": 2, "lasts": "1 round", "effects": [mod("damage_taken", "10%")]}}
MISS_THE_SECOND = {"Aiko": {"attack": [15, 1, 15, 15]}, "Ren": {"defence": 10}}


def each(**fields):
    return {"when": "each hit", **fields}


def hail(*effects, **fields):
    return jutsu(damage=100, hits=4, effects=list(effects), **fields)


def scorcher(**fields):
    return jutsu(damage=100, effects=[{"apply": "Scorch"}], **fields)


def test_a_chance_is_rolled_for_each_full_hit():
    table = dojo(dice=MISS_THE_SECOND, Hail=hail(each(status="bleeding", chance=10))).rig(SURE)
    assert table.play(Aiko="Hail").level("Ren", "bleeding") == 3


def test_only_the_hit_that_set_it_off_gains_base_damage():
    table = dojo(dice={"Aiko": {"chance": [100, 1, 100, 100]}}, Hail=hail(each(this_hit="+50%", chance=20)))
    assert hurt(table.play(Aiko=["Hail", "Ember"])) == 450 + 400


def test_base_damage_is_raised_before_the_bonuses():
    table = dojo(Hail=hail(each(this_hit="+50%"), boosts=[mod("damage", "20%")]))
    assert hurt(table.play(Aiko="Hail")) == 4 * 180


@pytest.mark.parametrize(
    ("keys", "rank"), [({"needs": 3}, 1), ({"needs": 4}, 0), ({"at_most": 2}, 2), ({"needs": 2}, 1)]
)
def test_an_effect_may_need_so_many_hits_or_happen_so_often(keys, rank):
    table = dojo(dice=MISS_THE_SECOND, Hail=hail(each(status="bleeding", **keys)))
    assert table.play(Aiko="Hail").level("Ren", "bleeding") == rank


def test_hits_are_counted_afresh_for_each_use():
    table = dojo(Hail=hail(each(status="bleeding", needs=5)))
    assert table.play(Aiko=["Hail", "Hail"]).level("Ren", "bleeding") == 0


def test_a_natural_20_helps_only_its_own_hit():
    table = dojo(dice={"Aiko": {"attack": [20, 15, 15, 15]}}, Hail=hail(each(this_hit="+1", chance=10)))
    text = table.play(Aiko="Hail").text()
    assert (text.count("25% chance"), text.count("10% chance")) == (1, 3)


def test_one_name_has_one_limit_whoever_applies_it():
    table = dojo(bo={}, Coal=scorcher(defines=SCORCH), Spark=scorcher())
    table.play(Aiko=["Coal at Ren"] * 2, Bo=["Spark at Ren"] * 2)
    assert stacks_of(table["Ren"], "Scorch") == 2
    before = hurt(table)
    assert hurt(table.play(Aiko="Ember at Ren")) - before == 480
    assert stacks_of(table["Ren"], "Scorch") == 0


def test_an_entry_on_a_sheet_may_define_a_name():
    sheet = {"techniques": ["Spark", {"name": "Coal", **scorcher(defines=SCORCH)}]}
    table = dojo(sheet, Spark=scorcher()).play(Aiko=["Spark", "Spark"])
    assert hurt(table) == 210


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ({"Spark": scorcher()}, "No entry defines 'Scorch'"),
        (
            {"A": scorcher(defines=SCORCH), "B": scorcher(defines={"Scorch": {}}), "C": scorcher()},
            "different ways",
        ),
        ({"A": scorcher(defines={"Scorch": {"effects": [{"apply": "Scorch"}]}})}, "applied by itself"),
        ({"A": scorcher(defines={"Scorch": {"refreshes": True}})}, "would do nothing"),
    ],
)
def test_a_name_must_have_one_sound_definition(entries, words):
    with pytest.raises(Refusal, match=words):
        dojo(**entries)


def test_a_dispel_takes_the_newest_debuff_with_all_its_stacks_and_leaves_the_rest():
    table = dojo(
        Trip=jutsu(effects=[mod("dodge", -1, lasts="3 rounds"), {"status": "bleeding"}]),
        Coal=scorcher(defines=SCORCH),
        Brace=jutsu(effects=[mod("accuracy", 1, lasts="3 rounds", on="self")]),
        Wash=jutsu(effects=[{"dispel": 1}]),
    )
    table.play(Aiko=["Trip", "Coal", "Coal"], Ren=["Brace"] * 4 + ["Wash"])
    assert [table.level("Ren", name) for name in ("Scorch", "Trip", "bleeding", "Brace")] == [0, 1, 1, 1]


def test_d20_rp_has_them_all():
    chill = {"Chill": {"stacks": 2, "lasts": "9 rounds", "effects": [mod("damage_taken", 1)]}}
    riders = [each(this_hit="+100%"), {"apply": "Chill"}]
    techniques = {
        "Frost": {"kind": "ninjutsu", "rank": "E", "damage": 2, "defines": chill, "effects": riders},
        "Thaw": {"kind": "ninjutsu", "rank": "E", "damage": 0, "effects": [{"dispel": 1}]},
    }
    sheet = {"techniques": list(techniques), "max": {"hp": 99}}
    dice = {"*": {"attack": 15, "defence": 1}}
    table = Table("d20_rp", {"Aiko": sheet, "Ren": sheet}, dice=dice, techniques=techniques)
    for _ in range(4):
        table.play(Aiko="Frost at Ren")
    assert hurt(table) == 4 + 5 + 6 + 6
    assert stacks_of(table.play(Ren="Thaw")["Ren"], "Chill") == 0


def test_pow_agl_has_them_too():
    def injury(*effects):
        dart = {
            "kind": "ninjutsu",
            "chakra": 1,
            "agl": 9,
            "pow": 3,
            "effects": list(effects),
            "defines": {"Tag": {}},
        }
        sheets = {"Aiko": {"techniques": ["Dart"]}, "Ren": {}}
        table = Table("pow_agl", sheets, techniques={"Dart": dart}).play(Aiko="Dart at Ren", Ren="pass")
        table.play(Aiko="pass", Ren="pass")
        return table.pool("Ren", "injury"), stacks_of(table["Ren"], "Tag")

    plain, _ = injury()
    assert injury(each(this_hit="+2"), each(apply="Tag")) == (plain + 2, 1)


def test_a_modifier_for_the_next_attack_holds_for_all_its_hits_and_then_goes():
    aim = jutsu(effects=[mod("damage", "50%", lasts="next attack", on="self")])
    table = dojo(Aim=aim, Hail=hail()).play(Aiko="Aim").play(Ren="Ember").play(Aiko=["Hail", "Ember"])
    assert hurt(table) == 4 * 150 + 400


def test_a_defence_is_used_up_by_the_next_attack_on_its_bearer_even_if_that_misses():
    crack = jutsu(damage=100, effects=[mod("damage_taken", "50%", lasts="next attack")])
    table = dojo(Crack=crack).play(Aiko="Crack").play(Ren="Ember").play(Aiko=["Ember", "Ember"])
    assert hurt(table) == 100 + 600 + 400
    table = dojo(dice={"Aiko": {"attack": [15, 1, 15]}}, Crack=crack).play(Aiko=["Crack", "Ember", "Ember"])
    assert hurt(table) == 100 + 400


def test_an_attack_that_it_is_not_for_leaves_it():
    aim = jutsu(effects=[mod("damage", "50%", only="fire", lasts="next attack", on="self")])
    assert hurt(dojo(Aim=aim).play(Aiko=["Aim", "Gust", "Ember", "Ember"])) == 300 + 600 + 400


def test_the_attack_that_brings_it_does_not_use_it_up_in_d20_rp():
    effects = [mod("damage_taken", 3, lasts="next attack")]
    techniques = {name: {"kind": "ninjutsu", "rank": "E", "damage": 2} for name in ("Crack", "Tap")}
    techniques["Crack"]["effects"] = effects
    sheets = {"Aiko": {"techniques": list(techniques)}, "Ren": {}}
    table = Table("d20_rp", sheets, dice={"*": {"attack": 15, "defence": 1}}, techniques=techniques)
    assert hurt(table.play(Aiko="Crack at Ren").play(Aiko="Tap at Ren").play(Aiko="Tap at Ren")) == 2 + 5 + 2


def test_pow_agl_uses_it_up_as_the_attack_is_thrown():
    feint = {"kind": "physical", "chakra": 1, "effects": [mod("pow", 7, lasts="next attack", on="self")]}
    table = Table("pow_agl", {"Aiko": {"techniques": ["Feint"]}, "Ren": {}}, techniques={"Feint": feint})
    table.play(Aiko=["Feint", "attack Ren"], Ren="pass")
    assert "+7 pow from Feint ends (it is used up)" in table.text()


def test_this_hit_is_refused_where_there_is_no_damage():
    with pytest.raises(Refusal, match="deals no damage"):
        dojo(Wave=jutsu(effects=[each(this_hit="+6%")]))


def test_a_condition_counts_stacks_and_not_their_modifiers():
    daze = {"Daze": {"stacks": 3, "effects": [mod("stealth", -1), mod("awareness", -1)]}}
    finisher = {"damage": 1000, "if": "target has at least 2 stacks of Daze"}
    table = dojo(Rap=jutsu(damage=1, defines=daze, effects=[{"apply": "Daze"}, finisher]))
    assert hurt(table.play(Aiko="Rap")) == 1
    assert hurt(table.play(Aiko="Rap")) == 1002


def test_what_is_always_on_cannot_last_for_the_next_attack():
    with pytest.raises(Refusal, match="lasts"):
        dojo({"abilities": [{"name": "Gift", "effects": [mod("damage", "5%", lasts="next attack")]}]})


@pytest.mark.parametrize("damage", [70, "70 per stack of Smoulder"])
def test_a_trigger_counts_once_for_each_stack(damage):
    smoulder = {"stacks": 2, "effects": [{"when": "a round ends", "damage": damage}]}
    wasps = hail(each(apply="Smoulder"), defines={"Smoulder": smoulder})
    assert hurt(dojo(Wasps=wasps).play(Aiko="Wasps")) == 4 * 100 + 2 * 70


def test_a_trigger_that_asks_of_another_effects_stacks_still_counts_for_each_of_its_own():
    burn = {"when": "a round ends", "if": "I have at most 0 stacks of Smoulder Ward", "damage": 70}
    ward = {"effects": [mod("dodge", 1)]}
    wasps = hail(
        each(apply="Smoulder"), defines={"Smoulder": {"stacks": 2, "effects": [burn]}, "Smoulder Ward": ward}
    )
    assert hurt(dojo(Wasps=wasps).play(Aiko="Wasps")) == 4 * 100 + 2 * 70


def test_a_trigger_that_asks_of_its_own_stacks_acts_once_for_them_all():
    burn = {"when": "a round ends", "if": "I have at least 2 stacks of Smoulder", "damage": 70}
    wasps = hail(each(apply="Smoulder"), defines={"Smoulder": {"stacks": 2, "effects": [burn]}})
    assert hurt(dojo(Wasps=wasps).play(Aiko="Wasps")) == 4 * 100 + 70
