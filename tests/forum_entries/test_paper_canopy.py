from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, jutsu


def sheltered():
    aiko = {"rank": "A", "team": "Leaf", "max": {"cp": 9000}, "techniques": [technique("paper_canopy")]}
    bo = {"team": "Leaf", "now": {"hp": 1000}}
    table = dojo(aiko, None, bo, Rend=jutsu(cp=1, damage=1, past_barriers="destroy"))
    return table.play(Aiko="Paper Canopy at Aiko and Bo")


def test_its_costs_and_strength():
    table = sheltered().play()
    assert table.lost("Aiko", "cp") == 2150 + 1075
    assert [each.hp for each in table["Bo"].statuses if each.name == "barrier"] == [4250]


def test_it_stops_genjutsu():
    assert hurt(sheltered().play(Ren="Sky at Aiko"), "Aiko") == 0


def test_those_beneath_it_get_back_4_percent_a_round():
    table = sheltered().play()
    before = table["Bo"].pools["hp"].now
    assert table.play()["Bo"].pools["hp"].now == before + 164


def test_one_who_steps_out_gets_back_no_more():
    table = sheltered().play(Bo="Ember at Ren")
    before = table["Bo"].pools["hp"].now
    assert table.play()["Bo"].pools["hp"].now == before
