import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def test_the_margin_sets_the_share():
    table = dojo(dice={"Aiko": {"attack": 10}, "Ren": {"defence": [12, 11, 10, 9, 8]}})
    assert table.play(Aiko=["Ember"] * 5).total("damage") == [100, 200, 300, 400]


def test_half_a_point_of_margin_counts_toward_zero():
    assert hurt(dojo(gifted(mod("accuracy", 1.5)), dice={"Ren": {"defence": 15}}).play(Aiko="Ember")) == 300


@pytest.mark.parametrize(
    ("wider", "face", "damage"), [(0, 20, 800), (0, 19, 400), (5, 18, 800), (5, 17, 400)]
)
def test_a_critical_doubles_and_its_range_widens_by_two_at_most(wider, face, damage):
    assert (
        hurt(dojo(gifted(mod("critical_range", wider)), dice={"Aiko": {"attack": face}}).play(Aiko="Ember"))
        == damage
    )


def test_only_the_highest_multiplier_counts():
    sheet = gifted(mod("critical_multiplier", "x2.5"), mod("critical_multiplier", "3x"))
    assert hurt(dojo(sheet, dice={"Aiko": {"attack": 20}}).play(Aiko="Ember")) == 1200


@pytest.mark.parametrize(("face", "said"), [(20, "21% chance"), (19, "6% chance")])
def test_only_a_natural_twenty_raises_effect_chances(face, said):
    table = dojo(
        gifted(mod("critical_range", 1)),
        dice={"Aiko": {"attack": face}},
        Hex=jutsu(effects=[mod("dodge", -1, chance=6)]),
    )
    assert said in table.play(Aiko="Hex").text()


def test_each_hit_is_rolled_and_effects_need_one_full_hit():
    volley = jutsu(hits=2, damage=100, effects=[{"status": "bleeding"}])
    assert (
        dojo(dice={"Ren": {"defence": [14, 20]}}, Volley=volley).play(Aiko="Volley").level("Ren", "bleeding")
        == 0
    )
    table = dojo(Volley=volley).play(Aiko="Volley")
    assert (hurt(table), table.level("Ren", "bleeding")) == (200, 1)


def test_targets_share_the_hits_of_a_technique_that_says_so():
    table = dojo(bo={}, Scar=jutsu(hits=12, hits_a_target=10, targets=2, damage=10)).play(
        Aiko=["Scar at Ren", "Scar at Ren and Bo"]
    )
    assert (hurt(table), hurt(table, "Bo")) == (160, 60)


def test_damage_comes_first_then_primary_then_secondary_effects():
    text = (
        dojo(Cut=jutsu(damage=10, effects=[mod("dodge", -1), {"status": "bleeding"}])).play(Aiko="Cut").text()
    )
    assert text.index("takes 10") < text.index("bleeding") < text.index("-1 dodge")


@pytest.mark.parametrize(
    ("technique", "dodge"),
    [
        (jutsu(), 13),
        (jutsu("taijutsu"), 11),
        (jutsu("medical"), 11),
        (jutsu(accuracy="ranged"), 12),
        (jutsu("senjutsu", subtype="unarmed"), 11),
        (jutsu("senjutsu", subtype="fire"), 13),
    ],
)
def test_a_kind_rolls_against_its_own_dodge(technique, dodge):
    ren = {"secondaries": {"melee_dodge": 6, "ranged_dodge": 7, "ninjutsu_dodge": 8}}
    assert dojo(ren=ren, Hit=technique | {"damage": 1}).play(Aiko="Hit").total("dodge") == [dodge]


def test_a_fighter_may_attack_themselves():
    assert hurt(dojo().play(Aiko="attack me"), "Aiko") == 90


def test_an_attack_with_no_target_goes_to_the_last_attacker():
    assert hurt(dojo(bo={}).play(Bo="attack Aiko").play(Aiko="Ember"), "Bo") == 400


@pytest.mark.parametrize(
    ("post", "words"),
    [
        ("Ember", "no target"),
        ("Ember at Ren and Bo", "1 target at most"),
        ("Blast at Ren, Bo and Aiko", "2 targets at most"),
        ("Grand at Ren", "of rank B"),
        ("Heir at Ren", "requires Lore"),
    ],
)
def test_an_illegal_use_is_refused(post, words):
    with pytest.raises(Refusal, match=words):
        dojo(
            bo={},
            Blast=jutsu(damage=1, targets="area"),
            Grand={"kind": "ninjutsu", "level": 7},
            Heir=jutsu(requires="Lore"),
        ).play(Aiko=post)


def test_aid_is_avoided_only_from_one_who_has_attacked_this_round():
    assert dojo().play(Aiko="Knit at Ren").total("dodge") == []
    assert len(dojo().play(Aiko=["attack Ren", "Knit at Ren"]).total("dodge")) == 2


@pytest.mark.parametrize("defence", [5, 15])
def test_a_manual_technique_that_lands_waits_for_the_moderator(defence):
    with pytest.raises(Refusal, match="manual"):
        dojo(dice={"Ren": {"defence": defence}}, Odd=jutsu(manual=True)).play(Aiko="Odd")


def test_an_a_rank_area_takes_three_targets():
    table = dojo({"rank": "A"}, bo={}, Blast=jutsu(rank="A", damage=1, targets="area"))
    assert table.play(Aiko="Blast at Ren, Bo and Aiko").total("damage") == [1, 1, 1]


def test_aid_can_be_turned_down():
    assert dojo().play(Aiko="Knit at Ren", Ren="don't accept aid").total("dodge") == [10]
