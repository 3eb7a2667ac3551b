from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, jutsu

ENTER = "enter Bedside Manner (Slow Remedy)"
PATIENT = {"team": "Aiko", "now": {"hp": 100}}


def ward(**techniques):
    return dojo(having("bedside_manner"), {}, PATIENT, **techniques)


def mended(table, rounds=4, name="Bo"):
    before = table.pool(name, "hp")
    for _ in range(rounds):
        table.play()
    return table.pool(name, "hp") - before


def test_a_patient_mends_12_percent_of_the_healing_for_three_rounds():
    assert mended(ward().play(Aiko=[ENTER, "Knit at Bo"])) == 3 * 115


def test_it_needs_the_style_and_a_medical_jutsu():
    assert mended(ward().play(Aiko="Knit at Bo")) == 0
    assert mended(ward(Dew=jutsu(heal=500)).play(Aiko=[ENTER, "Dew at Bo"])) == 0


def test_a_new_one_replaces_the_last_even_if_weaker():
    table = ward(Dab=jutsu("medical", heal=100)).play(Aiko=[ENTER, "Knit at Bo", "Dab at Bo"])
    assert mended(table) == 3 * 12


def test_everybody_that_an_area_heals_gets_it():
    mist = jutsu("medical", heal=500, targets=2)
    table = dojo(having("bedside_manner") | {"now": {"hp": 100}}, {}, PATIENT, Mist=mist)
    table.play(Aiko=[ENTER, "Mist at Aiko and Bo"])
    assert (mended(table, 1), mended(table, 1, "Aiko")) == (60, 60)


def test_it_adds_to_other_healing_over_time():
    salve = jutsu("medical", heal=100, effects=[{"regain": 50, "lasts": "3 rounds"}])
    assert mended(ward(Salve=salve).play(Aiko=[ENTER, "Salve at Bo"])) == 3 * 62


def test_it_fills_either_slot_but_is_no_third_style():
    others = [{"name": "Fist", "style": "physical"}, {"name": "Flow", "style": "chakra"}]
    for first, second in (("Fist", "Flow"), ("Flow", "Fist")):
        table = dojo({"abilities": having("bedside_manner")["abilities"] + others})
        table.play(Aiko=[f"enter {first}", ENTER])
        assert "takes its place" not in table.text()
        assert "takes its place" in table.play(Aiko=f"enter {second}").text()
