import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

LOW = {"now": {"hp": 1000, "cp": 1000}}


@pytest.mark.parametrize(
    ("post", "gain"), [("rest 2", 0), ("rest 2.5", 164), ("5ap: Rest", 328), ("rest", 820)]
)
def test_rest_pays_by_the_quarter(post, gain):
    table = dojo(LOW).play(Aiko=post)
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "cp")) == (1000 + gain, 1000 + gain)


def test_a_resting_fighter_does_not_dodge_but_may_auto_dodge():
    table = dojo(ren=gifted(mod("auto_dodge", 5)), dice={"Ren": {"defence": 20, "chance": [5, 6]}})
    assert table.play(Aiko=["Ember", "Gust"], Ren="rest 5").total("damage") == [300]


def test_a_full_rest_has_forty_percent_to_mend_a_limb():
    assert (
        not dojo(dice={"Ren": {"chance": 40}})
        .play(Ren="rest 10", moderator="status Ren legs")
        .level("Ren", "legs")
    )


def test_a_critical_heals_double_and_cures_two_ranks():
    table = dojo(
        LOW, dice={"Aiko": {"attack": 20}}, Mend=jutsu("medical", heal=100, effects=[{"cure": "bleeding"}])
    )
    table.play(Aiko="Mend", moderator="status Aiko bleeding 3")
    assert (table.pool("Aiko", "hp"), table.level("Aiko", "bleeding")) == (1200, 1)


def test_chakra_burn_cannot_pay_for_healing():
    assert dojo({"now": {"hp": 1000, "cp": 299}}).play(Aiko="Knit").pool("Aiko", "hp") == 1000


def test_illusionary_damage_is_healed_only_by_what_says_so():
    table = dojo(Wake=jutsu("medical", heal=200, heals_illusions=True)).play(
        Aiko=["Sky", "Ember"], Ren=["Knit", "rest 5"]
    )
    assert (hurt(table), hurt(table.play(Ren="Wake"))) == (500, 300)


def test_the_fallen_heal_by_half_and_rise_at_a_fifth():
    table = dojo({"team": "T"}, None, {"team": "T", "now": {"hp": 0}}).play(Aiko="Knit at Bo")
    assert (table.pool("Bo", "hp"), table["Bo"].out) == (480, True)
    assert not table.play(Aiko="Knit at Bo")["Bo"].out


def test_the_fallen_lose_their_abilities_and_are_removed_at_minus_their_maximum():
    bo = {"max": {"hp": 1500}, "now": {"hp": 0}} | gifted(mod("damage_reduction", 50))
    table = dojo(bo=bo, dice={"Bo": {"defence": 20}}).play(Aiko=["Wheel at Bo"] * 3)
    assert (table["Bo"].gone, table.total("damage")) == (True, [1000, 1000])
