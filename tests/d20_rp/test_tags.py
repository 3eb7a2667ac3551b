import pytest

from kumite import Refusal
from tests.d20_rp.dojo import damage_dice, dojo


def test_a_tag_rolls_the_higher_of_int_and_wis_for_2d10_and_cannot_be_blocked():
    table = dojo().play(Aiko="use explosive tag at Ren", Ren="defend by block")
    assert (table.total("attack"), table.total("defence"), damage_dice(table)) == ([24], [10], ["2d10"])


def test_a_jutsu_can_stop_it():
    table = dojo({"Ren": {"defence": 18}}).play(Aiko="use explosive tag at Ren", Ren="defend by substitution")
    assert (table.total("defence"), table.lost("Ren", "hp")) == ([25], 0)


def test_it_reaches_three_enemies_and_every_ally_near_it():
    crowd = {"Bo": {}, "Cho": {}, "Dai": {}, "Emi": {"team": "Aiko"}}
    table = dojo(**crowd).play(Aiko="drop explosive tag near Ren, Bo, Cho and Emi")
    assert [table.lost(name, "hp") for name in ("Ren", *crowd)] == [6, 6, 6, 0, 6]
    with pytest.raises(Refusal, match="at most 3 enemies"):
        dojo(**crowd).play(Aiko="use explosive tag at Ren, Bo, Cho and Dai")


def test_it_is_once_a_battle_however_many_are_carried():
    table = dojo(Aiko={"tools": {"explosive tag": 2}}).play(Aiko="use explosive tag at Ren")
    with pytest.raises(Refusal, match="once a battle"):
        table.play(Aiko="use explosive tag at Ren")
