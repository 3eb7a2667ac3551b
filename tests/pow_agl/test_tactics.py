from tests.pow_agl.ring import ring, stats

PLAIN = {"techniques": []}


def done(table, name):
    return [event.text for event in table.events("action") if event.actor == name]


def test_tactics_beat_several_attacks_in_one_action_when_they_can():
    table = ring(Aiko=stats(30, 1)).play(Ren=["attack Aiko"] * 3).finish(1)
    assert done(table, "Aiko")[0] == "Aiko blocks #1, #2 and #3 together (POW 30)."


def test_tactics_pay_for_a_technique_only_when_a_plain_answer_fails():
    table = ring(Ren=stats(20, 30)).play(Ren=["Flare at Aiko", "attack Aiko"]).finish(1)
    assert done(table, "Aiko")[:2] == [
        "Aiko blocks #1, Ren's Flare (POW 25) with Ward.",
        "Aiko blocks #2, Ren's attack (POW 20).",
    ]


def test_a_brawler_closes_in_and_a_thrower_stops_at_their_range():
    def stop(techniques):
        aiko = {"at": [0, 0], "techniques": techniques}
        return ring(Aiko=aiko, Ren=stats(15, 1, at=[40, 0], chakra=0)).finish(1)["Aiko"].at

    assert (stop([]), stop(["Flare"])) == ((38, 0), (12, 0))


def test_a_thrower_backs_off_from_a_near_enemy():
    table = ring(Aiko={"at": [0, 0], "techniques": ["Flare"]}, Ren=stats(20, 1, at=[2, 0], chakra=0))
    assert table.finish(1)["Aiko"].at == (-16, 0)


def test_tactics_do_not_spam_away_the_pow_that_hurts():
    table = ring(Aiko=PLAIN, Ren=stats(19, 1, **PLAIN)).play(Ren="attack Aiko").finish(1)
    assert done(table, "Aiko")[1:] == ["Aiko attacks Ren."] * 3


def test_tactics_keep_an_area_attack_off_their_allies():
    blast = {"Blast": {"kind": "ninjutsu", "chakra": 1, "pow": 9, "range": 20, "area": 5}}
    table = ring(blast, Aiko={"at": [0, 0]}, Ren={"at": [10, 0]}, Bo={"at": [12, 0], "team": "Aiko"})
    assert "Aiko aims Blast" not in table.finish(1).text()


def test_tactics_sit_out_a_restraint_and_then_attack():
    table = ring(Aiko=PLAIN, Ren=stats(30, 30)).play(Ren="grab Aiko").finish(1)
    assert done(table, "Aiko")[1:4] == ["Aiko waits.", "Aiko waits.", "Aiko attacks Ren."]


def test_tactics_search_for_a_hidden_enemy():
    assert "found by a search" in ring().play(Ren="hide").finish(1).text()


def test_the_stronger_fighter_wins_and_an_even_match_ends_in_a_draw():
    assert ring().finish(5).fight.winner == "Aiko"
    assert ring(Ren=stats(20, 20, 20)).finish(60).fight.state == "drawn"
