from tests.pow_agl.ring import refused, ring, stats

JUTSU = {
    "Spark": {"kind": "ninjutsu", "chakra": 5, "agl": 40, "range": 20, "area": 5, "seals": True},
    "Haste": {"kind": "buff", "chakra": 0, "agl": 1},
}


def cast(agility, post="Spark at Ren", answer="cancel", **options):
    return ring(JUTSU, Ren=stats(10, agility), **options).play(Aiko=post, Ren=answer)


def test_a_lead_of_20_cancels_and_the_caster_has_still_paid():
    table = cast(40)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions"), table.lost("Aiko", "chakra")) == (
        0,
        5,
        5,
    )


def test_a_cancel_that_falls_short_wastes_its_action():
    table = cast(39)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (2, 4)


def test_the_seals_are_as_fast_as_their_caster_was_then():
    assert cast(40, ["Haste", "Spark at Ren"]).pool("Ren", "injury") == 2
    assert cast(40, ["Spark at Ren", "Haste"]).pool("Ren", "injury") == 0


def test_a_technique_may_boost_it_and_a_ruling_may_change_the_lead():
    assert cast(35, answer="cancel with Slip").pool("Ren", "injury") == 0
    assert cast(30, rulings={"cancel_lead": 10}).pool("Ren", "injury") == 0


def test_it_spares_everyone_and_may_be_done_for_another():
    assert cast(40, "Spark at Ren and Bo", Bo={}).pool("Bo", "injury") == 0
    assert cast(40, "Spark at Bo", "cancel for Bo", Bo={}).pool("Bo", "injury") == 0


def test_an_attack_with_no_seals_cannot_be_cancelled():
    assert "no hand seals" in refused(ring(), Aiko="Flare at Ren", Ren="cancel 1")


def test_advice_and_tactics_know_of_it():
    table = ring(JUTSU, Aiko={"tactics": ["Spark at Ren"]}, Ren=stats(10, 40)).finish(1)
    assert "Ren cancels" in table.text()
    assert "40 AGL cancels its hand seals, so a plain cancel is enough" in cast(40).text()
