import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def bonus(condition, **sheet):
    return gifted(mod("damage", "25%", **{"if": condition})) | sheet


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("my hp is below 50%", False),
        ("My HP is not below 50%.", True),
        ("not my hp below 50%", True),
        ("target hp at least 100%", True),
        ("the target's cp over 4,100", False),
        ("target is bleeding", False),
        ("target isn't bleeding", True),
        ("target is an enemy", True),
        ("attacker is not bleeding", False),
        ("technique is water or fire", True),
        ("technique is not water or fire", False),
        ("technique is Ember", True),
        ("technique rank at most E", True),
        ("technique rank over E", False),
        ("technique cp at least 100", True),
        ("round 2 or round 1 and enemies 1", True),
        (["round 1 or round 2", "allies at least 1"], False),
        ("I carry Lantern", False),
        ("I don't carry a Lantern", True),
        ("I have no clones", True),
    ],
)
def test_a_modifier_counts_only_if_its_condition_holds(condition, holds):
    assert hurt(dojo(bonus(condition)).play(Aiko="Ember at Ren")) == (500 if holds else 400)


def test_a_modifier_is_asked_each_time():
    table = dojo(bonus("target hp over 90%")).play(Aiko="Ember at Ren x2")
    assert hurt(table) == 500 + 400


def test_a_buff_is_asked_each_time():
    rage = jutsu(cp=10, lasts="2 rounds", effects=[mod("damage", "25%", **{"if": "technique is fire"})])
    assert hurt(dojo(Rage=rage).play(Aiko="Rage\nEmber at Ren\nGust at Ren")) == 500 + 300


def test_an_abilitys_condition_is_that_of_all_its_effects():
    aiko = gifted(mod("damage", "25%", **{"if": "technique is fire"}), **{"if": "round 2"})
    table = dojo(aiko).play(Aiko="Ember at Ren").play(Aiko="Ember at Ren\nGust at Ren")
    assert hurt(table) == 400 + 500 + 300


def test_a_defence_can_ask_about_the_attack():
    ren = gifted(mod("damage_reduction", "50%", **{"if": "incoming is fire"}))
    assert hurt(dojo(None, ren).play(Aiko="Ember at Ren\nGust at Ren")) == 200 + 300


def test_what_was_lost_is_counted_afresh_each_round():
    ren = gifted(mod("damage_reduction", "50%", **{"if": "hp lost this round over 12%"}))
    table = dojo(None, ren).play(Aiko="Ember at Ren x3").play(Aiko="Ember at Ren")
    assert hurt(table) == 400 + 400 + 200 + 400


@pytest.mark.parametrize(("hits", "bleeds"), [(2, False), (3, True)])
def test_an_effect_can_need_so_many_hits(hits, bleeds):
    flurry = jutsu(cp=10, damage=10, hits=hits, effects=[{"status": "bleeding", "if": "hits at least 3"}])
    table = dojo(Flurry=flurry).play(Aiko="Flurry at Ren")
    assert any(each.name == "bleeding" for each in table["Ren"].statuses) == bleeds


def test_stacks_of_a_named_effect_are_counted_once_each():
    singe = {"Singe": {"stacks": 3, "lasts": "1 round", "effects": [mod("dodge", -1), mod("accuracy", -1)]}}
    spark = jutsu(cp=10, defines=singe, effects=[{"apply": "Singe"}])
    table = dojo(bonus("target has at least 2 stacks of Singe"), Spark=spark)
    assert hurt(table.play(Aiko="Spark at Ren\nEmber at Ren\nSpark at Ren\nEmber at Ren")) == 400 + 500


@pytest.mark.parametrize(("condition", "damage"), [("I have a clone", 500), ("I am a clone", 400)])
def test_having_a_clone_is_not_being_one(condition, damage):
    mirror = jutsu(cp=0, effects=[{"clone": 1, "hp": 300, "ap": 1}])
    assert hurt(dojo(bonus(condition), Mirror=mirror).play(Aiko="Mirror\nEmber at Ren")) == damage


def test_a_technique_whose_condition_fails_is_skipped_at_no_cost():
    finish = jutsu(cp=50, damage=1000, **{"if": "target hp below 100%"})
    table = dojo(Finish=finish).play(Aiko="Finish at Ren\nEmber at Ren\nFinish at Ren")
    assert (hurt(table), table.lost("Aiko", "cp")) == (1400, 150)


def test_a_conditional_may_join_its_owners_counts():
    post = "if my hp is below 95% and my cp is over 4000, then Gust at Aiko"
    assert hurt(dojo().play(Ren=post), "Aiko") == 0
    assert hurt(dojo().play(Aiko="Ember at Ren", Ren=post), "Aiko") == 300


def test_the_same_words_work_in_d20_rp():
    def dealt(condition):
        aiko = gifted(mod("damage", 5, **{"if": condition}))
        table = Table("d20_rp", {"Aiko": aiko, "Ren": {}})
        table.rig({"*": {"initiative": 10, "attack": 15, "defence": 2, "damage": 3}})
        return table.play(Aiko="attack Ren").lost("Ren", "hp")

    assert dealt("target hp over 50%") == dealt("target hp below 50%") + 5


@pytest.mark.parametrize(
    ("ruleset", "art"),
    [
        ("d20_rp", {"kind": "ninjutsu", "rank": "E", "damage": "1d6"}),
        ("pow_agl", {"kind": "ninjutsu", "chakra": 5, "pow": 5}),
    ],
)
def test_a_turn_that_opens_with_an_unusable_technique_is_refused(ruleset, art):
    known = {"techniques": [{"name": "Art", "if": "my chakra below 50%", **art}]}
    table = Table(ruleset, {"Aiko": known, "Ren": known})
    first = table.fight.waiting()[0].name
    with pytest.raises(Refusal, match="Art may be used only if my chakra below 50%"):
        table.play(**{first: f"Art at {'Ren' if first == 'Aiko' else 'Aiko'}"})


@pytest.mark.parametrize(
    ("condition", "mend"),
    [
        ("target is bleding", "Did you mean 'bleeding'"),
        ("taget is bleeding", "Did you mean 'target'"),
        ("my hpp below 5", "Did you mean 'hp'"),
        ("technique is slasing", "Did you mean 'slashing'"),
        ("it rains", "my hp below 50%"),
        ("round 1 or", "not understood"),
    ],
)
def test_a_mistake_is_refused_with_words_that_would_fit(condition, mend):
    with pytest.raises(Refusal, match=mend) as refused:
        dojo(bonus(condition))
    assert refused.value.problems[0].where[-3:] == ("effects", 0, "if")


@pytest.mark.parametrize("effect", [mod("max_hp", 100), {"swap": "ranged", "accuracy": "melee"}])
def test_what_is_put_on_once_takes_no_condition(effect):
    with pytest.raises(Refusal, match="can't follow an 'if'"):
        dojo(gifted(effect | {"if": "round 2"}))


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize(("attacker", "damage"), [("Aiko", 480), ("Bo", 400)])
def test_a_modifier_left_on_an_enemy_knows_its_caster(attacker, damage, named):
    mark = [mod("damage_taken", "20%", lasts="3 rounds", **{"if": "attacker is caster"})]
    fields = {"defines": {"Marked": {"effects": mark}}, "effects": [{"apply": "Marked"}]} if named else {}
    table = dojo(bo={"team": "Aiko"}, Mark=jutsu(**{"effects": mark} | fields))
    table.play(Aiko="Mark at Ren")
    assert hurt(table.play({attacker: "Ember at Ren"})) == damage
