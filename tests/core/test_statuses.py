from dataclasses import dataclass

import pytest

from kumite import Boost, Refusal, Status, Until
from kumite.saving import save
from kumite.testing import Table
from tests.core.sparring import Dazed, Sparring

HEX = {"damage": 0, "effects": [{"modifier": "damage", "value": -2, "lasts": "2 rounds"}]}


def hexed():
    return Table(
        Sparring,
        {"Aiko": {"techniques": ["Hex"]}, "Ren": {}},
        techniques={"Hex": HEX},
        dice={"*": {"damage": 5}},
    )


def test_an_effect_counts_while_it_lasts_and_no_longer():
    table = hexed().play(Aiko="Hex at Ren", Ren="attack Aiko").play(Ren="attack Aiko").play(Ren="attack Aiko")
    assert table.lost("Aiko", "hp") == 3 + 3 + 5


def test_an_effect_does_not_stack_with_itself():
    assert hexed().play(Aiko=["Hex at Ren", "Hex at Ren"], Ren="attack Aiko").lost("Aiko", "hp") == 3


@pytest.mark.parametrize(("face", "level"), [(6, 1), (7, 0)])
def test_a_chance_succeeds_at_or_under_its_number(face, level):
    daze = {"effects": [{"chance": "6%", "status": "dazed"}]}
    table = Table(
        Sparring,
        {"Aiko": {"techniques": ["Daze"]}, "Ren": {}},
        techniques={"Daze": daze},
        dice={"Aiko": {"chance": face}},
    )
    assert table.play(Aiko="Daze at Ren").level("Ren", "dazed") == level


def test_a_chain_of_statuses_gives_its_reason_once():
    table = Table(Sparring)
    fight = table.fight
    first = fight.attach(table["Aiko"], Boost(label="Chant", number="damage", value=1))
    second = fight.attach(table["Aiko"], Dazed(parent=first.id))
    fight.attach(table["Ren"], Dazed(parent=second.id))
    fight.lift(first, "the chant broke")
    assert "Ren: dazed ends (its source ended: the chant broke)" in table.play().text()


def test_statuses_end_with_their_parent_and_the_record_says_why():
    table = Table(Sparring)
    fight = table.fight
    parent = fight.attach(table["Aiko"], Boost(label="Chant", number="damage", value=1))
    for name in ("Aiko", "Ren"):
        fight.attach(table[name], Dazed(parent=parent.id))
    fight.lift(parent, "the chant broke")
    assert table.play().text().count("dazed ends (its source ended: the chant broke)") == 2


def test_a_status_of_the_field_applies_to_a_late_joiner():
    table = Table(Sparring, dice={"*": {"damage": 1}})
    table.fight.attach(None, Boost(label="Gale", number="damage", value=2))
    table.fight.join(table["Ren"].sheet.but(name="Bo"))
    assert table.play(Bo="attack Aiko").lost("Aiko", "hp") == 3


def test_a_duration_counts_only_its_own_boundary():
    table = Table(Sparring)
    table.fight.attach(table["Ren"], Dazed(until=Until("turn_end", 1, "Aiko")))
    table.fight.reach("turn_end", "Ren")
    assert table["Ren"].get(Dazed)
    table.fight.reach("turn_end", "Aiko")
    assert not table["Ren"].get(Dazed)


def test_state_that_would_be_lost_in_a_save_is_refused():
    @dataclass(kw_only=True, eq=False)
    class Stray(Status):
        name = "stray"

    table = Table(Sparring)
    dazed = table.fight.attach(table["Ren"], Dazed())
    dazed.count = 3
    with pytest.raises(Refusal, match="'count' is no field"):
        save(table.fight)
    table.fight.lift(dazed)
    table.fight.attach(None, Stray())
    with pytest.raises(Refusal, match=r"Stray .* can't be saved"):
        save(table.fight)


def test_a_status_can_be_given_a_new_duration():
    table = Table(Sparring)
    table.fight.retime(
        table.fight.attach(table["Ren"], Dazed(until=Until("round_end"))), Until("round_end", 2)
    )
    assert [table.play().level("Ren", "dazed") for _ in range(2)] == [1, 0]
