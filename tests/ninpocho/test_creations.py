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


@pytest.mark.parametrize(
    ("effect", "name"), [({"creation": "Imp", "hp": 50}, "Imp"), ({"clone": 1, "hp": 50}, "clone 1")]
)
@pytest.mark.parametrize(("damage", "upkeep"), [(49, 40), (50, 0)])
def test_no_upkeep_is_paid_for_what_a_call_has_destroyed(effect, name, damage, upkeep):
    table = dojo(Make=jutsu(maintain=40, effects=[effect])).play(Aiko="Make")
    pool = table.fight.fighters["Aiko"].pools["cp"]
    before = pool.now
    table.play(moderator=f"damage Aiko's {name} {damage}")
    assert before - table.fight.fighters["Aiko"].pools["cp"].now == upkeep
