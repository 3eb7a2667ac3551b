import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu, mod


def test_each_new_rank_of_bleeding_is_taken_on_the_spot():
    def cut(augments):
        aiko = armed(effect="bleeding", augments=augments)
        return hurt(dojo(aiko, dice={"Aiko": {"chance": 1}}).play(Aiko="attack Ren x2"))

    assert cut(having("weeping_groove")["items"]) == cut([]) + 41 + 82


def extra(post, moderator=(), **keys):
    """What the augment adds to the damage of a post."""

    def cut(augments):
        rake = jutsu(cp=10, damage=100, **keys)
        table = dojo(armed(effect="bleeding", augments=augments), Rake=rake)
        return hurt(table.play(Aiko=post, moderator=list(moderator)))

    return cut(having("weeping_groove")["items"]) - cut([])


BLEEDS = [{"when": "each hit", "status": "bleeding"}]
SLASH = {"kind": "taijutsu", "subtype": "slashing"}


def test_bleeding_from_anything_but_its_weapon_is_not_taken_on_the_spot():
    assert extra("Rake at Ren", effects=BLEEDS) == 0


def test_a_hit_that_would_have_raised_rank_5_deals_its_damage_anyway():
    assert extra("Rake at Ren", ["status Ren bleeding 5"], effects=BLEEDS, **SLASH) == 205


def test_several_ranks_in_one_action_deal_only_the_top_ones_damage():
    assert extra("Rake at Ren", effects=BLEEDS, hits=3, **SLASH) == 123


def test_a_hurt_heart_adds_to_it():
    assert (
        extra("Rake at Ren", ["status Ren heart 3"], effects=BLEEDS, **SLASH) == 197
    )  # 4% and a fifth more.


@pytest.mark.parametrize(
    ("bonus", "roll", "bled"),
    [(0, 6, 205), (0, 7, 0), (10, 16, 205), (10, 17, 0), (40, 30, 205), (40, 31, 0)],
)
def test_a_hit_on_rank_5_has_6_percent_once_an_action_raised_to_30_at_most(bonus, roll, bled):
    def cut(augments):
        aiko = armed(augments=augments) | {
            "abilities": [{"name": "Keen", "effects": [mod("bleeding_chance", bonus)]}]
        }
        table = dojo(aiko, dice={"Aiko": {"chance": roll}}, Rake=jutsu(cp=10, damage=100, hits=3, **SLASH))
        return hurt(table.play(Aiko="Rake at Ren", moderator="status Ren bleeding 5"))

    assert cut(having("weeping_groove")["items"]) - cut([]) == bled
