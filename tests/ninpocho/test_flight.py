from tests.ninpocho.dojo import dojo, hurt


def test_melee_does_not_reach_the_air_and_the_rest_hits_it_more_easily():
    table = dojo().play(Aiko=["attack", "Ember"], Ren="Kick", moderator="status Ren airborne")
    assert (hurt(table), hurt(table, "Aiko"), table.total("dodge")) == (400, 0, [6])
