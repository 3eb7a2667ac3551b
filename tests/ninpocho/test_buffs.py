from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def test_a_technique_stacks_with_itself_only_if_it_says_so():
    hex_ = jutsu(effects=[mod("dodge", -1)])
    assert dojo(Hex=hex_).play(Aiko=["Hex"] * 3).total("dodge") == [10, 9, 9]
    assert dojo(Hex=hex_ | {"stacks": True}).play(Aiko=["Hex"] * 3).total("dodge") == [10, 9, 8]


def test_effects_of_one_name_from_two_users_count_once():
    table = dojo(bo={}, Hex=jutsu(effects=[mod("dodge", -1)])).play(
        Aiko=["Hex at Ren", "attack Ren"], Bo="Hex at Ren"
    )
    assert table.total("dodge")[-1] == 9


def test_what_is_over_a_cap_absorbs_penalties():
    table = dojo(gifted(mod("genjutsu_dc", 12))).play(
        Aiko=["Sky", "Sky"], moderator="modifier Aiko genjutsu_dc -3 --at 1.5"
    )
    assert table.total("genjutsu_dc") == [30, 29]


def test_passive_percentages_stop_at_fifteen_and_set_amounts_do_not():
    table = dojo(Rot=jutsu(effects=[{"drain": "20%"}]), Burn=jutsu(effects=[{"drain": 700}])).play(
        Aiko=["Rot", "Burn"]
    )
    assert hurt(table.play()) == 615 + 700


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


def test_an_accuracy_is_swapped_once_by_the_first_in_precedence():
    swaps = [
        {"name": "Blood", "source": "bloodline", "effects": [{"swap": "fire", "accuracy": "melee"}]},
        {"name": "Lore", "effects": [{"swap": "fire", "accuracy": "ranged"}]},
    ]
    aiko = {"abilities": swaps, "secondaries": {"melee": 1, "ranged": 2}}
    table = dojo(
        aiko,
        Own=jutsu(subtype="fire", aim="ninjutsu", damage=1),
        Shift=jutsu(effects=[{"swap": "fire", "accuracy": "melee"}]),
    )
    assert table.play(Aiko=["Ember", "Own", "Shift", "Ember"]).total("accuracy") == [17, 20, 16]


def test_a_swapped_subtype_earns_that_subtypes_bonuses():
    assert (
        hurt(
            dojo(gifted({"swap": "fire", "subtype": "ash"}, mod("damage", "10%", only="ash"))).play(
                Aiko="Ember"
            )
        )
        == 440
    )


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


def test_an_enraged_attack_never_turns_on_its_user_or_hits_anyone_twice():
    table = dojo(bo={}).play(
        Aiko=["Ember at Ren", "Cloud at Ren and Bo", "Wall"], moderator="status Aiko enraged"
    )
    assert (hurt(table, "Bo"), hurt(table), table.level("Aiko", "barrier")) == (1000, 600, 1)


def test_a_taijutsu_check_rolls_its_techniques_accuracy():
    trip = jutsu(
        "taijutsu", aim="ranged", effects=[{"check": "taijutsu", "effects": [{"status": "immobile"}]}]
    )
    assert dojo({"secondaries": {"ranged": 8}}, Trip=trip).play(Aiko="Trip").total("check") == [18, 15]
