import pytest

from tests.pow_agl.ring import ring, stats


@pytest.mark.parametrize(
    ("leftover", "tier", "weight"),
    [(1, 1, 1), (5, 1, 1), (6, 2, 2), (10, 2, 2), (11, 3, 4), (20, 4, 8), (21, 5, 16), (90, 5, 16)],
)
def test_each_5_of_leftover_pow_or_part_of_5_is_a_tier(leftover, tier, weight):
    table = ring(Aiko=stats(10 + leftover, 20)).play(Aiko="attack Ren", Ren="block")
    assert (table.level("Ren", "injury"), table.pool("Ren", "injury")) == (tier, weight)
    assert table["Ren"].out == (weight == 16)


def test_a_group_may_set_the_step():
    assert ring(rulings={"injury_step": 3}).play(Aiko="attack Ren", Ren="block").level("Ren", "injury") == 4


def test_each_injury_is_a_status_and_their_weights_add():
    table = ring().play(Aiko=["attack Ren"] * 2, Ren=["block", "take"])
    statuses = table.report().rounds[-1].fighters["Ren"].statuses
    assert [(each.name, each.level) for each in statuses] == [("injury", 2), ("injury", 4)]
    assert table.pool("Ren", "injury") == 10


def test_the_moderator_can_give_an_injury_and_lift_it_with_its_weight():
    table = ring().play(moderator="status Ren injury 3")
    assert table.pool("Ren", "injury") == 4
    assert table.play(moderator="lift Ren injury").pool("Ren", "injury") == 0


def test_healing_an_injurys_whole_weight_mends_it():
    table = ring().play(moderator=["status Ren injury 3", "status Ren injury 1", "heal Ren 3"])
    assert table.level("Ren", "injury") == 3
    assert table.play(moderator="heal Ren 2").level("Ren", "injury") == 0


def test_a_fighter_who_starts_at_16_is_out_until_healed():
    table = ring(Bo={"now": {"injury": 16}})
    assert table["Bo"].out
    assert table.play(moderator="heal Bo 1", Bo="wait").pool("Bo", "actions") == 5


def test_a_sheet_may_raise_the_weight_at_which_a_fighter_passes_out():
    assert not ring(Ren={"max": {"injury": 20}}).play(Aiko="Flare at Ren", Ren="take")["Ren"].out


@pytest.mark.parametrize("call", ["modifier Aiko damage 3", "modifier Ren damage taken 3"])
def test_either_side_can_modify_an_injurys_weight(call):
    assert ring().play(moderator=call, Aiko="attack Ren", Ren="block").pool("Ren", "injury") == 5
