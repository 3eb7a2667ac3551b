import pytest

from kumite import Refusal
from tests.d20_rp.dojo import dojo, knows

SENSE = knows(chakra="passive", effects=[{"modifier": "dodge", "value": 2, "on": "self"}])
CLIMB = knows(rank="E", chakra="passive", footing=25)


def test_a_passive_technique_is_free_and_lasts():
    table = dojo(Aiko=SENSE).play(Aiko="Art").play().play(Ren="attack Aiko")
    assert (table.total("defence"), table.lost("Aiko", "chakra")) == ([14], 0)


def test_it_ends_at_once_below_2_chakra_and_works_again_when_chakra_returns():
    table = dojo(Aiko=SENSE).play(Aiko="Art")
    assert table.play(moderator="set Aiko chakra 2", Ren="attack Aiko").total("defence") == [14]
    assert table.play(moderator="set Aiko chakra 1", Ren="attack Aiko").total("defence") == [12]
    with pytest.raises(Refusal, match="needs 2 chakra"):
        table.play(Aiko="Art")
    assert table.play(moderator="heal Aiko 1 chakra", Aiko="Art", Ren="attack Aiko").total("defence") == [14]


def test_it_can_be_ended_by_choice():
    assert dojo(Aiko=SENSE).play(Aiko="Art").play(Aiko="end Art", Ren="attack Aiko").total("defence") == [12]


def test_a_climber_with_a_move_to_spare_reaches_safety():
    table = dojo(Aiko=CLIMB).play(Aiko="Art").play(moderator="set Aiko chakra 1", Aiko="attack Ren")
    assert ("reaches safe footing" in table.text(), table.lost("Aiko", "hp")) == (True, 0)


def test_a_climber_with_no_time_falls():
    table = dojo(Aiko=CLIMB).play(Aiko="Art").play(moderator=["set Aiko chakra 1", "status Aiko stunned"])
    assert (table.lost("Aiko", "hp"), table.level("Aiko", "prone")) == (6, 1)
