import pytest

from tests.ninpocho.dojo import dojo, jutsu, mod


def test_a_technique_is_maintained_for_as_long_as_it_can_be_paid():
    table = dojo({"now": {"cp": 170}}).play(Aiko="Glow").play()
    assert (table.pool("Aiko", "cp"), table.level("Aiko", "Glow")) == (20, 1)
    assert table.play().level("Aiko", "Glow") == 0


@pytest.mark.parametrize(
    "posts",
    [
        {"Aiko": "release Glow"},
        {"Aiko": "rest 1"},
        {"Aiko": "don't maintain"},
        {"moderator": "damage Aiko 4100"},
    ],
)
def test_it_ends_when_its_user_lets_go_rests_or_falls(posts):
    assert dojo(bo={}).play(Aiko="Glow").play(posts).level("Aiko", "Glow") == 0


def test_one_effect_on_two_fighters_ends_for_both_with_a_reason():
    table = dojo(bo={}, Hex=jutsu(targets=2, maintain=1, effects=[mod("dodge", -1)])).play(
        Aiko="Hex at Ren and Bo"
    )
    assert table.play(Aiko="release Hex").text().count("Hex ends (its source ended: released)") == 2


@pytest.mark.parametrize(
    ("technique", "bearer", "status"), [("Wall", "Aiko", "barrier"), ("Snare", "Ren", "bound")]
)
def test_what_has_no_upkeep_can_be_released_too(technique, bearer, status):
    assert not dojo().play(Aiko=[technique, f"release {technique}"]).level(bearer, status)


@pytest.mark.parametrize("post", ["release Glow", "release everything", "rest 1"])
def test_letting_go_leaves_anothers_technique_of_the_same_name(post):
    table = dojo().play(Aiko="Glow", Ren="Glow").play(Aiko=post)
    assert (table.level("Aiko", "Glow"), table.level("Ren", "Glow")) == (0, 1)
