from tests.ninpocho.dojo import dojo, hurt


def test_an_enraged_attack_never_turns_on_its_user_or_hits_anyone_twice():
    table = dojo(bo={}).play(
        Aiko=["Ember at Ren", "Cloud at Ren and Bo", "Wall"], moderator="status Aiko enraged"
    )
    assert (hurt(table, "Bo"), hurt(table), table.level("Aiko", "barrier")) == (1000, 600, 1)
