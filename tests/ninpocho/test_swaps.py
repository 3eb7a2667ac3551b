from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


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
