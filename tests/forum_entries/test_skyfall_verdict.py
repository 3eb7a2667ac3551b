import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, times


def struck(post):
    bolt = technique("skyfall_verdict") | {"mastered": True}
    return dojo({"rank": "A", "techniques": [bolt]}, {"max": {"hp": 9000}}).play(Aiko=post)


@pytest.mark.parametrize(
    ("rank", "damage", "cp", "chance"), [("Rank 1", 4300, 2150, 34), ("master", 5400, 2700, 42)]
)
def test_each_rank_has_its_figures_and_a_reminder_of_whiteout(rank, damage, cp, chance):
    table = struck(f"Skyfall Verdict ({rank})")
    assert (hurt(table), table.lost("Aiko", "cp"), times(table)) == (damage, cp, [3])
    assert f"{chance}% chance of Whiteout" in table.text()


def test_a_rushed_bolt_costs_a_quarter_more_and_takes_the_time_of_1_ap():
    table = struck("Skyfall Verdict (rushed)")
    assert (table.lost("Aiko", "cp"), times(table), table.pool("Aiko", "ap")) == (3375, [1], 7)
    assert "35% chance" in table.text()
