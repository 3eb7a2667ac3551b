import pytest

from tests.d20_rp.dojo import actors, damage_dice, dojo


def laid(dice=None, target="Ren", **sheets):
    return dojo(dice, **sheets).play(Aiko=f"set explosive tag trap for {target}")


def test_an_unspotted_trap_deals_2d10_later_and_takes_no_action():
    table = laid()
    assert table.total("check") == [19, 17]
    table.play().play(Aiko=["detonate", "attack Ren"])
    assert (damage_dice(table), table.lost("Ren", "hp")) == (["2d10", "1d8"], 10)
    assert actors(table.play(Aiko="detonate")) == []


def test_a_spotted_trap_comes_to_nothing():
    assert laid({"Ren": {"check": 13}}).play(Aiko="detonate").lost("Ren", "hp") == 0


def test_a_trap_cannot_go_off_on_the_turn_that_lays_it():
    assert dojo().play(Aiko=["set trap for Ren", "detonate"]).lost("Ren", "hp") == 0


@pytest.mark.parametrize("call", ["trigger Aiko", "trigger Ren", "trigger Aiko's trap"])
def test_the_moderator_can_trigger_it(call):
    assert laid().play(moderator=call).lost("Ren", "hp") == 6


@pytest.mark.parametrize("viewer", ["public", "Ren", "Bo"])
def test_an_unspotted_trap_looks_the_same_whoever_it_is_for(viewer):
    one, other = laid(Bo={}).report(viewer), laid(target="Bo", Bo={}).report(viewer)
    assert one == other
    assert not any(word in repr(one.rounds) for word in ("trap", "tag "))


def test_its_owner_sees_it():
    assert "tag trap for Ren" in laid().text("Aiko")


def test_caltrops_deal_1d4_and_take_1_dex_for_their_rounds():
    table = dojo({"Ren": {"check": 15}}).play(Ren="scatter caltrops at Aiko")
    assert damage_dice(table) == ["1d4"]
    assert [table.play(Aiko="attack Ren").total("attack") for _ in range(3)] == [[24], [24], [25]]


def test_spotted_caltrops_do_nothing():
    assert dojo().play(Ren="use caltrops at Aiko").lost("Aiko", "hp") == 0


def test_caltrops_answer_to_the_rules_own_spelling_in_any_case():
    assert dojo().play(Aiko="Scatter Can Traps For Ren").lost("Ren", "hp") == 3
