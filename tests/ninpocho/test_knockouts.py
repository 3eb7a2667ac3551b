from tests.ninpocho.dojo import dojo, gifted, mod


def test_the_fallen_heal_by_half_and_rise_at_a_fifth():
    table = dojo({"team": "T"}, None, {"team": "T", "now": {"hp": 0}}).play(Aiko="Knit at Bo")
    assert (table.pool("Bo", "hp"), table["Bo"].out) == (480, True)
    assert not table.play(Aiko="Knit at Bo")["Bo"].out


def test_the_fallen_lose_their_abilities_and_are_removed_at_minus_their_maximum():
    bo = {"max": {"hp": 1500}, "now": {"hp": 0}} | gifted(mod("damage_reduction", 50))
    table = dojo(bo=bo, dice={"Bo": {"defence": 20}}).play(Aiko=["Wheel at Bo"] * 3)
    assert (table["Bo"].gone, table.total("damage")) == (True, [1000, 1000])
