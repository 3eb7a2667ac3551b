"""Amounts that depend on the fight. In ninpocho everyone has 4,100 HP and CP, and Ember deals 400."""

import pytest

from kumite import Boost, Refusal, read_formula
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def labels(table, viewer="moderator"):
    return str([each for event in table.events(viewer=viewer) for each in event.working])


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("5 % of target max hp+1,800", "5% of target max hp + 1800"),
        ("+.5 for every 15% of my missing hp, up to +2.5", "0.5 per 15% of my missing hp up to 2.5"),
        ("−6% − 1% per stack of Half-Moon", "-6% - 1% per stack of Half-Moon"),
        ("100 for each 250 damage dealt", "100 per 250 damage dealt"),
    ],
)
def test_a_formula_reads_back_as_itself(typed, read):
    assert str(read_formula(typed)) == read
    assert read_formula(read) == read_formula(typed)


def test_healing_follows_the_damage_dealt_and_shows_its_arithmetic():
    leech = jutsu(damage=400, effects=[{"heal": "50% of damage dealt + 10", "on": "self"}])
    table = dojo({"now": {"hp": 1000}}, Leech=leech).play(Aiko="Leech at Ren")
    assert table.pool("Aiko", "hp") == 1210
    assert "50% of damage dealt (400) + 10" in labels(table)


@pytest.mark.parametrize(("attack", "cost"), [("Wheel", 480), ("Ember", 120), ("attack", 0)])
def test_a_cost_follows_the_attack_that_is_answered(attack, cost):
    table = dojo(Trick=jutsu(dodge=True, reflexive=True, cp="120% of incoming cp"))
    table.play(Aiko=f"{attack} at Ren", Ren="if I am targeted, then Trick")
    assert (hurt(table), table.lost("Ren", "cp")) == (0, cost)


def test_the_record_says_why_a_relative_cost_is_not_what_was_paid():
    table = dojo(Trick=jutsu(dodge=True, reflexive=True, cp="120% of incoming cp"))
    table.fight.attach(table["Ren"], Boost(label="Thrift", number="cp_cost", value=-80))
    text = table.play(Aiko="Wheel at Ren", Ren="if I am targeted, then Trick").text()
    assert "Trick's base cost comes to 480." in text
    assert "With modifiers, it costs 400 CP." in text
    assert table.lost("Ren", "cp") == 400


def test_a_techniques_own_damage_healing_and_barrier_may_be_relative():
    table = dojo(
        {"now": {"hp": 3100}},
        Spite=jutsu(damage="50% of my missing hp + 100"),
        Mend=jutsu("medical", heal="10% of target missing hp + 1% of target max hp + 9"),
        Shell=jutsu(barrier={"hp": "10% of my max cp"}),
    )
    assert hurt(table.play(Aiko="Spite at Ren")) == 600
    assert table.play(Aiko="Mend").pool("Aiko", "hp") == 3100 + 100 + 41 + 9
    assert "barrier of 410 HP" in table.play(Aiko="Shell").text()


def test_a_master_rank_and_a_special_action_change_the_relative_part_too():
    spite = jutsu(
        damage="50% of my missing hp",
        master={"damage": 700},
        specials={"half": {"damage": "50%"}, "flat": {"damage": 30}},
    )
    for known, post, lost in (("Spite", "(half)", 250), ("Spite", "(flat)", 30), ("Spite (master)", "", 700)):
        table = dojo({"now": {"hp": 3100}, "techniques": [known]}, Spite=spite)
        assert hurt(table.play(Aiko=f"Spite {post} at Ren")) == lost


def test_an_ability_counts_afresh_each_time_up_to_its_limit():
    table = dojo(gifted(mod("damage", "10% per 25% of my missing hp up to 20%")))
    dealt = [
        table.play(moderator=f"set Aiko hp {hp}", Aiko="Ember at Ren").total("damage")
        for hp in (3076, 3075, 100)
    ]
    assert dealt == [[400], [440], [480]]
    assert "10% per 25% of my missing hp (x3) up to 20%" in labels(table)
    assert "missing" not in labels(table, "Ren")


def test_a_boost_counts_the_targets_stacks():
    nick = jutsu(damage=100, effects=[mod("stealth", -1, stacks=3)])
    table = dojo(Nick=nick, Rend=jutsu(damage=1000, boosts=[mod("damage", "8% per target stack of Nick")]))
    assert hurt(table.play(Aiko=["Nick at Ren x2", "Rend at Ren"])) == 200 + 1160


def test_a_percent_of_something_is_fixed_as_the_modifier_lands():
    table = dojo(Echo=jutsu(damage=400, effects=[mod("damage", "25% of damage dealt", on="self")]))
    assert hurt(table.play(Aiko="Echo at Ren").play(Aiko="Ember at Ren")) == 400 + 500


def test_a_drain_rises_and_falls_and_ends_with_its_list():
    table = dojo(Rot=jutsu(effects=[{"drain": [100, 200, 50]}])).play(Aiko="Rot at Ren")
    assert [hurt(table.play()) for _ in range(4)] == [100, 300, 350, 350]


def test_a_drain_temporary_hp_and_a_chance_may_be_relative():
    effects = [
        {"drain": "25% of damage dealt", "lasts": "2 rounds"},
        {"temporary": "hp", "amount": "50% of damage dealt", "on": "self"},
        {"status": "bleeding", "chance": "5% + 10% per 100 damage dealt"},
    ]
    table = dojo(Bite=jutsu(damage=400, effects=effects)).play(Aiko="Bite at Ren")
    assert "200 temporary HP" in table.text()
    assert "a 45% chance of bleeding" in table.text()
    assert hurt(table.play().play().play()) == 600


def test_a_techniques_effect_may_follow_its_own_healing():
    balm = jutsu("medical", heal=500, effects=[{"regain": "10% of hp healed", "lasts": "1 round"}])
    assert dojo({"now": {"hp": 3900}}, Balm=balm).play(Aiko="Balm").total("amount") == [20]


def test_a_trigger_has_only_the_sources_of_its_moment():
    table = dojo({}, gifted({"when": "I am hit", "damage": "25% of damage taken", "on": "attacker"}))
    assert hurt(table.play(Aiko="Ember at Ren"), "Aiko") == 100
    with pytest.raises(Refusal, match="no 'damage taken' when I dodge"):
        dojo(gifted({"when": "I dodge", "heal": "25% of damage taken"}))


def test_a_clash_counts_relative_damage_as_base_damage():
    aiko = {"now": {"hp": 3100}}
    table = dojo(aiko, {"affinities": {"wind": "major"}}, Spite=jutsu(damage="50% of my missing hp"))
    assert hurt(table.play(Aiko="Spite at Ren", Ren="if I am targeted, then clash with Gust")) == 500 - 300


def test_an_always_on_regain_is_worked_out_each_round():
    table = dojo({"now": {"hp": 2100}} | gifted({"regain": "50% of my missing hp"}))
    assert [table.play().pool("Aiko", "hp") for _ in range(2)] == [3100, 3600]


def test_the_same_amounts_work_in_turns():
    effects = [mod("damage", [1, 3], on="self")]
    sheet = {"techniques": [{"name": "Rile", "kind": "ninjutsu", "rank": "E", "effects": effects}]}
    table = Table("d20_rp", {"Aiko": sheet, "Ren": {}})
    table.rig({"*": {"attack": 15, "defence": 2, "damage": 3, "initiative": 10}})
    table.play(Aiko="Rile")
    boosted = table.play(Aiko="attack Ren").total("damage", "Aiko")[0]
    assert boosted - table.play(Aiko="attack Ren").total("damage", "Aiko")[0] == 3


@pytest.mark.parametrize(("ruleset", "number"), [("d20_rp", "cost"), ("pow_agl", "pow")])
def test_an_ability_counts_a_pool_in_every_ruleset(ruleset, number):
    sheet = gifted(mod(number, "2 per 25% of my missing chakra")) | {
        "max": {"chakra": 8},
        "now": {"chakra": 4},
    }
    table = Table(ruleset, {"Aiko": sheet, "Ren": {}})
    worked = table.fight.number(table["Aiko"], table.rules.quantities[number])
    assert [each.value for each in worked.modifiers if "Gift" in each.label] == [4]


def test_an_always_on_maximum_takes_no_formula():
    with pytest.raises(Refusal, match="as a fighter joins"):
        dojo(gifted(mod("max_hp", "10% of my max cp")))


def test_a_house_rule_adds_a_source(tmp_path):
    (rule := tmp_path / "rounds.py").write_text(
        "from kumite import AmountSource\n"
        "class Rounds(AmountSource):\n"
        "    pattern = 'round'\n"
        "    def amount(self, occasion):\n"
        "        return occasion.fight.round\n"
    )
    table = dojo(house_rules=[rule], Swell=jutsu(damage="100 per round"))
    assert hurt(table.play().play().play(Aiko="Swell at Ren")) == 300


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"damage": 5, "cp": "120% of incoming cp"}, "no 'incoming cp'"),
        ({"damage": "50% of damage dealt"}, "no 'damage dealt'"),
        ({"effects": [{"heal": "5% of hp healed"}]}, "no 'hp healed'"),
        ({"damage": 5, "effects": [{"heal": "5% of damage delt"}]}, "Did you mean 'damage dealt'"),
        ({"damage": "5 per stack of Emberr"}, "Did you mean 'ember'"),
        ({"damage": "5% of my max mana"}, "no pool 'mana'"),
        ({"damage": "5% + 1 per hit"}, "mixes percents"),
        ({"damage": "5% per 10% of my missing hp"}, "what it is a percent of"),
        ({"damage": 5, "effects": [{"heal": "1 per 10% of damage dealt"}]}, "no maximum"),
        ({"effects": [{"drain": [100, "2%"]}]}, "all percents or none"),
        ({"damage": 5, "boosts": [mod("damage", [1, 2])]}, "list"),
        ({"effects": [mod("max_hp", [100, 200])]}, "maximum"),
    ],
)
def test_an_amount_that_could_not_play_is_refused(fields, words):
    with pytest.raises(Refusal, match=words):
        dojo(Odd=jutsu(**fields))


@pytest.mark.parametrize(
    "effect", [{"regain": "5% of incoming cp"}, mod("dodge", "1 per hit"), mod("dodge", [1, 2])]
)
def test_an_always_on_effect_has_no_occasion_to_read(effect):
    with pytest.raises(Refusal, match="always on"):
        dojo(gifted(effect))
