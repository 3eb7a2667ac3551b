import pytest

from kumite import hooks
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo


@pytest.mark.parametrize(
    ("hp", "bonus"), [(4100, 0), (3486, 0), (3485, 0.5), (2255, 1.5), (1025, 2.5), (1, 2.5)]
)
def test_every_secondary_rises_by_a_half_for_each_15_percent_lost_up_to_two_and_a_half(hp, bonus):
    table = dojo(having("cornered_beast") | {"now": {"hp": hp}})
    aiko, ren = (
        [n.total for each in hooks.describe_sheet(table.fight, table[name]) for n in each if n.about]
        for name in ("Aiko", "Ren")
    )
    assert [ours - theirs for ours, theirs in zip(aiko, ren, strict=True)] == [bonus] * 10


def test_the_bonus_goes_with_healing():
    table = dojo(having("cornered_beast") | {"now": {"hp": 2870}})
    assert table.play(Aiko=["Ember at Ren", "Knit", "Ember at Ren"]).total("accuracy", "Aiko") == [21, 20]
