from tests.ninpocho.dojo import dojo, jutsu, mod


def test_a_new_chakra_armor_replaces_the_old():
    armors = {
        name: jutsu(effects=[{"counts_as": "chakra armor"}, mod("accuracy", n)])
        for name, n in (("One", 1), ("Two", 2))
    }
    assert dojo(**armors).play(Aiko=["One", "Two", "Ember"]).total("accuracy") == [22]


def test_a_second_round_within_a_round_fails():
    table = dojo(Warp=jutsu(effects=[{"counts_as": "round within a round"}, mod("accuracy", 1)]))
    assert table.play(Aiko=["Warp", "Ember"], Ren=["attack", "Warp", "Ember"]).total("accuracy", "Ren") == [
        20,
        20,
    ]
