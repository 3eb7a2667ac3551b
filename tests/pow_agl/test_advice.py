from tests.pow_agl.ring import ring, stats


def advice(table, name):
    return [event.text for event in table.events("advice", "public") if event.actor == name]


def test_the_next_fighter_is_told_what_answers_each_attack_and_the_injury_otherwise():
    table = ring(Ren=stats(20, 15)).play(Aiko=["Flare at Ren", "attack Ren"])
    assert advice(table, "Ren") == [
        "Ren is next, with 20 POW and 15 AGL against 2 incoming:",
        "#1, Aiko's Flare: 25 POW blocks, 22 AGL dodges. Enough: a block with Ward. "
        "A plain block leaves a T1 injury. Taken, it leaves a T5 injury.",
        "#2, Aiko's attack: 20 POW blocks, 20 AGL dodges. Enough: a plain block or a dodge with Slip. "
        "Taken, it leaves a T4 injury.",
        "All in one action: 45 POW blocks, 42 AGL dodges.",
    ]


def test_it_names_a_restraint_and_leaves_out_what_is_ruled_out():
    table = ring().play(moderator="forbid Ren dodge", Aiko="grab Ren")
    assert advice(table, "Ren")[1] == (
        "#1, Aiko's grab: 25 POW blocks. A plain block leaves a T3 restraint. "
        "Taken, it leaves a T5 restraint."
    )


def test_a_round_ends_with_advice_for_the_first_fighter_of_the_next():
    assert ring().play().events()[-1].text == "Aiko is next, with nothing incoming."


def test_it_does_not_count_on_a_buff_that_will_be_gone():
    table = ring({"Brace": {"kind": "buff", "chakra": 1, "pow": 9, "lasts": "1 round"}})
    assert "with 29 POW" in advice(table.play(Aiko="Brace", Ren="attack Aiko"), "Aiko")[0]
    assert "with 20 POW" in advice(table.play(Ren="attack Aiko"), "Aiko")[0]
