import pytest

from tests.ninpocho.dojo import armed, dojo, hurt, jutsu, mod

FIRE = {"subtype": "fire", "cp": 100, "damage": 100}


@pytest.mark.parametrize("full", [True, False])
@pytest.mark.parametrize(
    ("sheet", "post"),
    [
        ({"abilities": [{"name": "Nimble", "grants": "one handed seals"}]}, "Pyre"),
        ({"affinities": {"fire": "major"}}, "Pyre (control)"),
        ({"affinities": {"fire": "minor"}}, ["channel fire", "Pyre"]),
    ],
)
def test_full_seals_need_both_hands_whatever_the_shortcut(full, sheet, post):
    pyre = jutsu(**FIRE, boosts=[mod("full_seals", 1)] * full)
    table = dojo(armed() | sheet, Pyre=pyre).play(Aiko=post)
    assert ("drops Blade" in table.text(), hurt(table)) == (full, 100)


def test_forbidding_one_shortcut_leaves_the_other():
    pyre = jutsu(**FIRE, boosts=[mod("full_seals", 1, only="one-handed")])
    table = dojo(armed() | {"affinities": {"fire": "minor"}}, Pyre=pyre).play(Aiko=["channel fire", "Pyre"])
    assert "drops Blade" not in table.text()
