import pytest

from kumite.testing import Table
from tests.ninpocho.dojo import dojo, hurt, jutsu

PLAIN = [("ninpocho", name) for name in ("blinded", "stunned", "immobile", "enraged", "airborne")] + [
    ("d20_rp", name) for name in ("prone", "limping", "stunned", "smoked")
]
A_RANK = 41  # 1% of 4,100 HP.


def levels(table, status, rounds):
    return [table.play().level("Ren", status) for _ in range(rounds)]


@pytest.mark.parametrize(("ruleset", "status"), PLAIN)
@pytest.mark.parametrize("lengths", [(4, 1), (1, 4)])
def test_a_short_status_does_not_end_a_longer_one(ruleset, status, lengths):
    table = Table(ruleset).play(moderator=[f"status Ren {status} for {each} rounds" for each in lengths])
    assert levels(table, status, 2) == [1, 1]
    assert "ends" not in table.text()
    assert levels(table, status, 2)[-1] == 0


def test_a_lift_ends_the_short_and_the_long():
    table = dojo().play(moderator=["status Ren blinded", "status Ren blinded for 3 rounds"])
    assert table.play(moderator="lift Ren blinded").level("Ren", "blinded") == 0


def test_a_timed_status_outlives_a_maintained_one():
    dark = jutsu(cp=10, damage=1, maintain=10, effects=[{"status": "blinded"}])
    table = dojo(Dark=dark).play(Aiko="Dark at Ren", moderator="status Ren blinded for 3 rounds")
    assert table.play(Aiko="release Dark").level("Ren", "blinded") == 1
    assert levels(table, "blinded", 1) == [0]


@pytest.mark.parametrize("wound", ["bleeding", "arms"])
def test_a_timed_level_goes_back_to_the_lasting_one(wound):
    table = dojo().play(moderator=[f"status Ren {wound} 1", f"status Ren {wound} 3 for 2 rounds"])
    assert [table.level("Ren", wound), *levels(table, wound, 3)] == [3, 1, 1, 1]
    assert table.text().count("goes back to") == 1


def test_a_timed_level_does_not_weaken_a_lasting_one():
    table = dojo().play(moderator=["status Ren bleeding 3", "status Ren bleeding 1 for 2 rounds"])
    assert [table.level("Ren", "bleeding"), *levels(table, "bleeding", 2)] == [3, 3, 3]


@pytest.mark.parametrize("moment", ["", " --at 0", " --at 4", " --at 10"])
@pytest.mark.parametrize("rounds", [1, 2])
def test_bleeding_ticks_once_for_each_of_its_rounds(moment, rounds):
    table = dojo().play(moderator=f"status Ren bleeding 3 for {rounds} rounds{moment}").play().play().play()
    assert hurt(table) == rounds * 3 * A_RANK


@pytest.mark.parametrize("moment", ["", " --at 0", " --at 4"])
def test_a_timed_rank_ticks_in_place_of_the_lasting_one(moment):
    table = dojo().play(moderator="status Ren bleeding 1")
    table.play(moderator=f"status Ren bleeding 3 for 1 round{moment}").play().play()
    assert hurt(table) == (1 + 3 + 1 + 1) * A_RANK
