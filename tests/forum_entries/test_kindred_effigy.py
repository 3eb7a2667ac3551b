import pytest

from kumite import Refusal
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt

CLONE = "Aiko's clone 1"


def formed(how):
    effigy = technique("kindred_effigy") | {"mastered": True}
    aiko = {"max": {"cp": 6000}, "techniques": [effigy, "Kick", "Ember"]}
    return dojo(aiko).play(Aiko=f"Kindred Effigy ({how})")


def order(table, line):
    return table.play(Aiko=["maintain Kindred Effigy", f"clone 1: {line}"])


@pytest.mark.parametrize(
    ("how", "pools", "lower", "cp"),
    [
        ("Rank 1", 840, 5, 520 + 260),
        ("master", 960, 4, 640 + 330),
        ("Rank 1, two", 420, 6, 520 + 260),
        ("master, three", 320, 6, 640 + 330),
    ],
)
def test_its_pools_secondaries_and_cost(how, pools, lower, cp):
    table = order(formed(how), "attack Ren")
    assert [table.pool(CLONE, "hp"), table.pool(CLONE, "cp")] == [pools, pools]
    assert (table.total("accuracy"), table.lost("Aiko", "cp")) == ([15 + 5 - lower], cp)


def test_one_with_no_element_knows_taijutsu_up_to_rank_d():
    assert hurt(order(formed("master"), "Kick at Ren")) == 300
    with pytest.raises(Refusal):
        order(formed("master"), "Ember at Ren")


def test_a_second_effigy_takes_a_rank_off_what_they_know():
    assert not formed("two")[CLONE].sheet.techniques  # Kick is of rank D.
