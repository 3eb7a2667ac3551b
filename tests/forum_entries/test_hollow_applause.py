import pytest

from kumite import Refusal
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, jutsu


def cast(*after, **keys):
    dread = jutsu("genjutsu", "A", name="Dread", cp=100, damage=900)
    aiko = {"rank": "A", "techniques": [technique("hollow_applause") | keys, "Sky", dread]}
    return dojo(aiko).play(Aiko=["Hollow Applause at Ren", *after])


@pytest.mark.parametrize(("mastered", "damage", "cp"), [(False, 650, 495), (True, 810, 615)])
def test_its_figures(mastered, damage, cp):
    table = cast(mastered=mastered)
    assert (hurt(table), table.lost("Aiko", "cp")) == (damage, cp)
    assert table.total("genjutsu_dc")[0] == cast(accuracy=0).total("genjutsu_dc")[0] - 1


def test_a_genjutsu_of_any_sense_up_to_rank_b_chains_on():
    assert hurt(cast("combo Sky at Ren")) == 650 + 500
    with pytest.raises(Refusal, match="no higher rank"):
        cast("combo Dread at Ren")


def test_the_rest_of_the_chain_comes_up_for_the_moderator():
    assert "20% chance" in cast().events("reminder")[0].text
