from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

CLUB = armed("bludgeoning", "suppression")


def test_the_chance_grows_with_a_jutsus_ap():
    text = (
        dojo(CLUB, Bash=jutsu("taijutsu", subtype="bludgeoning", ap=1, damage=1))
        .play(Aiko=["attack", "Bash"])
        .text()
    )
    assert ("20% chance" in text, "30% chance" in text) == (True, True)


def test_it_takes_half_an_ap_four_times_and_drops_the_last_actions():
    table = dojo(CLUB, dice={"Aiko": {"chance": 1}}).play(Aiko=["attack"] * 6, Ren=["Gust"] * 10)
    assert (hurt(table, "Aiko"), len(table.events("skipped"))) == (2400, 2)


def test_a_call_between_rounds_costs_ap_in_the_coming_round_alone():
    table = dojo().play(moderator=["status Ren suppression"] * 2)
    assert table.text().count("Ren loses 0.5 AP to suppression") == 2
    assert table.play().text().count("Ren loses 0.5 AP to suppression") == 2
