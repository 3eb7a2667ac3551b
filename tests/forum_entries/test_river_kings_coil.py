import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu


@pytest.mark.parametrize(("special", "undertow"), [("", True), ("(elver swarm)", False)])
def test_the_swarm_keeps_the_damage_and_gives_up_undertow(special, undertow):
    table = dojo({"rank": "A", "techniques": [technique("river_kings_coil")]}, {"max": {"hp": 9000}})
    table.play(Aiko=f"River King's Coil {special}")
    assert (hurt(table), "35% chance of Undertow" in table.text()) == (4350, undertow)


@pytest.mark.parametrize(("face", "sequel", "more"), [(35, "Spray", 200), (36, "Spray", 0), (35, "Ember", 0)])
def test_undertow_leads_into_a_water_ninjutsu_at_plus_3(face, sequel, more):
    spray = jutsu(name="Spray", subtype="water", cp=10, damage=200)
    aiko = {"rank": "A", "techniques": [technique("river_kings_coil"), spray, "Ember"]}
    table = dojo(aiko, {"max": {"hp": 9000}}, dice={"Aiko": {"chance": face}})
    table.play(Aiko=[f"choose {sequel} for River King's Coil", "River King's Coil"])
    assert hurt(table) == 4350 + more
    assert table.total("accuracy") == [20, 23][: 1 + bool(more)]


def test_its_seals_take_both_hands_even_with_one_handed_seals():
    nimble = {"abilities": [{"name": "Nimble", "grants": "one handed seals"}]}
    aiko = {"rank": "A", "techniques": [technique("river_kings_coil")], **armed(), **nimble}
    assert "drops Blade" in dojo(aiko).play(Aiko="River King's Coil").text()
