import pytest

from tests.d20_rp.dojo import actors, damage_dice, dojo

POISONER = {"tools": {"poison smoke bomb": 1}}


@pytest.mark.parametrize(("face", "acted"), [(17, ["Aiko", "Ren"]), (18, ["Aiko"])])
def test_a_senbon_deals_1d4_and_stuns_on_18(face, acted):
    table = dojo({"Aiko": {"check": face}}, Aiko={"tools": {"senbon": 1}}).play(
        Aiko="throw senbon at Ren", Ren="attack Aiko"
    )
    assert (damage_dice(table)[0], actors(table)) == ("1d4", acted)


def test_smoke_takes_1_off_rolls_for_its_rounds():
    table = dojo().play(Aiko="use smoke bomb at Ren", Ren="attack Aiko")
    assert table.total("attack") == [25, 26]
    table.play(Aiko="attack Ren", Ren="grapple Aiko")
    assert (table.total("defence"), table.total("check")) == ([13], [21])
    assert table.play(Ren="attack Aiko").total("attack") == [27]


def test_smoke_does_not_stack():
    table = dojo(Bo={}).play(Aiko="use smoke bomb at Ren", Bo="use smoke bomb at Ren")
    assert table.play(Ren="attack Aiko").total("attack") == [26]


def test_smoke_does_nothing_to_the_blind_or_if_blocked():
    for table in (dojo(Ren={"blind": True}), dojo({"Ren": {"defence": 14}})):
        assert table.play(Aiko="use smoke bomb at Ren", Ren="attack Aiko").total("attack", "Ren") == [27]


def test_poison_starts_next_round_and_stops_on_time():
    table = dojo(Aiko=POISONER).play(Aiko="use poison smoke bomb at Ren")
    assert [table.lost("Ren", "hp")] + [table.play().lost("Ren", "hp") for _ in range(3)] == [0, 3, 6, 6]


def test_poison_ticks_at_its_throwers_place_even_after_they_are_out():
    table = dojo(Ren=POISONER, Bo={}).play(Ren="use poison smoke bomb at Bo")
    table.play(moderator="damage Ren 50", Aiko="use smoke bomb at Bo", Bo="use smoke bomb at Aiko")
    told = [event.actor for event in table.events() if event.kind in ("action", "poison")]
    assert (told, table.lost("Bo", "hp")) == (["Aiko", "Ren", "Bo"], 3)


def test_poison_can_end_the_fight_before_its_thrower_acts():
    table = dojo(Aiko=POISONER, Ren={"now": {"hp": 3}}).play(Aiko="use poison smoke bomb at Ren")
    assert (actors(table.play(Aiko="attack Ren")), table.fight.winner) == ([], "Aiko")
