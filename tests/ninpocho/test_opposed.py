from tests.ninpocho.dojo import dojo, gifted, jutsu, mod


def test_a_check_takes_only_bonuses_that_name_it_and_its_actor_wins_ties():
    stun = jutsu(effects=[{"check": "ninjutsu", "effects": [{"status": "stunned"}]}])
    assert dojo(ren=gifted(mod("accuracy", 3)), Stun=stun).play(Aiko="Stun").level("Ren", "stunned")
    assert (
        not dojo(ren=gifted(mod("check", 1, only="ninjutsu")), Stun=stun)
        .play(Aiko="Stun")
        .level("Ren", "stunned")
    )


def test_in_a_chosen_check_each_side_rolls_its_best():
    stun = jutsu(effects=[{"check": "chosen", "effects": [{"status": "stunned"}]}])
    assert dojo({"secondaries": {"melee": 9}}, {"secondaries": {"genjutsu_dc": 7}}, Stun=stun).play(
        Aiko="Stun"
    ).total("check") == [19, 17]


def test_a_taijutsu_check_rolls_its_techniques_accuracy():
    trip = jutsu(
        "taijutsu", aim="ranged", effects=[{"check": "taijutsu", "effects": [{"status": "immobile"}]}]
    )
    assert dojo({"secondaries": {"ranged": 8}}, Trip=trip).play(Aiko="Trip").total("check") == [18, 15]
