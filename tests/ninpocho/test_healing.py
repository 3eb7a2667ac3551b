from tests.ninpocho.dojo import dojo, hurt, jutsu

LOW = {"now": {"hp": 1000, "cp": 1000}}


def test_a_critical_heals_double_and_cures_two_ranks():
    table = dojo(
        LOW, dice={"Aiko": {"attack": 20}}, Mend=jutsu("medical", heal=100, effects=[{"cure": "bleeding"}])
    )
    table.play(Aiko="Mend", moderator="status Aiko bleeding 3")
    assert (table.pool("Aiko", "hp"), table.level("Aiko", "bleeding")) == (1200 - 123, 1)


def test_chakra_burn_cannot_pay_for_healing():
    assert dojo({"now": {"hp": 1000, "cp": 299}}).play(Aiko="Knit").pool("Aiko", "hp") == 1000


def test_illusionary_damage_is_healed_only_by_what_says_so():
    table = dojo(Wake=jutsu("medical", heal=200, heals_illusions=True)).play(
        Aiko=["Sky", "Ember"], Ren=["Knit", "rest 5"]
    )
    assert (hurt(table), hurt(table.play(Ren="Wake"))) == (500, 300)


def test_chakra_burn_cannot_pay_for_healing_over_time():
    regrow = jutsu("medical", cp=100, effects=[{"regain": 500, "lasts": "2 rounds"}])
    assert (
        dojo({"now": {"hp": 1000, "cp": 0}}, Regrow=regrow).play(Aiko="Regrow").play().pool("Aiko", "hp")
        == 1000
    )


def test_flat_and_percent_healing_add_and_a_critical_doubles_only_the_flat_part():
    mend = jutsu("medical", heal=800, heal_percent=5)
    assert dojo({"now": {"hp": 1000}}, Mend=mend).play(Aiko="Mend").lost("Aiko", "hp") == -800 - 205
    table = dojo({"now": {"hp": 1000}}, Mend=mend, dice={"Aiko": {"attack": 20}}).play(Aiko="Mend")
    assert table.lost("Aiko", "hp") == -1600 - 205
