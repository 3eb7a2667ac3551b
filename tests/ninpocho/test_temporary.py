from tests.ninpocho.dojo import dojo, hurt, jutsu


def boon(pool, amount):
    return jutsu(effects=[{"temporary": pool, "amount": amount}])


def test_only_the_highest_temporary_hp_counts_and_only_against_attacks():
    table = dojo(Big=boon("hp", 300), Small=boon("hp", 100))
    assert (
        hurt(table.play(Ren=["Big", "Small"], Aiko=["Wall", "Ember"], moderator="damage Ren 50 --at 2.2"))
        == 150
    )


def test_temporary_cp_pays_for_techniques_but_not_for_cp_damage():
    assert dojo(Well=boon("cp", 150)).play(Ren=["Well", "Wall"], Aiko="Sap").lost("Ren", "cp") == 450


def test_it_is_lost_as_the_round_ends():
    assert hurt(dojo(Big=boon("hp", 300)).play(Ren="Big").play(Aiko="Ember")) == 400


def test_a_hit_that_it_absorbs_whole_is_told_once():
    table = dojo(Brace=jutsu(effects=[{"temporary": "hp", "amount": 500}])).play(
        Aiko=["Glow", "Ember"], Ren="Brace"
    )
    assert table.text().endswith("a full hit.\nRen's temporary HP takes all 400 damage.")


def test_temporary_hp_with_a_duration_lasts_that_long_and_no_longer():
    ward = jutsu(effects=[{"temporary": "hp", "amount": 1000, "lasts": "2 rounds"}])
    table = dojo(Ward=ward).play(Ren="Ward").play(Aiko="Ember")
    assert hurt(table) == 0
    assert hurt(table.play(Aiko="Wheel")) == 1000
