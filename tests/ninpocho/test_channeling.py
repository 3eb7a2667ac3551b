import pytest

from tests.ninpocho.dojo import armed, dojo, jutsu

ICE = {"ice": {"of": ["water", "wind"]}}


@pytest.mark.parametrize(
    ("element", "post", "kept"), [("water", "Ice", 1), ("ice", "Gust", 1), ("water", "Gust", 0)]
)
def test_channeling_casts_its_elements_through_the_weapon(element, post, kept):
    sheet = armed() | {"advanced_elements": ICE, "affinities": {"water": "minor", "ice": "major"}}
    table = (
        dojo(sheet, Ice=jutsu(subtype="ice", cp=100, damage=1)).play(Aiko=[f"channel {element}", post]).play()
    )
    assert (table.level("Aiko", "wielding"), table.lost("Aiko", "cp")) == (kept, 100 + 400 * kept)


@pytest.mark.parametrize("post", ["Elemental Channeling (fire)", "elemental channeling: fire"])
def test_the_move_may_be_posted_by_its_name(post):
    assert dojo(armed() | {"affinities": {"fire": "minor"}}).play(Aiko=post).level("Aiko", "channeling")
