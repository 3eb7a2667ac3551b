import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def test_a_creation_has_only_its_actions_which_count_as_its_subtype():
    make = jutsu(
        subtype="fire", effects=[{"creation": "Imp", "actions": [jutsu("taijutsu", name="Bite", damage=100)]}]
    )
    table = dojo(
        {"secondaries": {"ninjutsu": 1}}, gifted(mod("damage_taken", "10%", only="fire")), Make=make
    ).play(Aiko=["Make", "Imp: Bite at Ren"])
    assert (table.total("accuracy"), hurt(table)) == ([16], 110)
    with pytest.raises(Refusal, match="only the actions"):
        table.play(Aiko="Imp: attack Ren")
