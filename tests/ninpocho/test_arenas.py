import pytest

from tests.ninpocho.dojo import dojo, hurt, jutsu

RING = jutsu(effects=[{"arena": True}])


@pytest.mark.parametrize(("check", "lost"), [(10, 400), (9, 0)])
def test_one_cut_off_by_an_arena_tries_to_cross(check, lost):
    assert (
        hurt(
            dojo(bo={}, dice={"Bo": {"check": check}}, Ring=RING)
            .play(Aiko="Ring at Ren")
            .play(Bo="Ember at Ren")
        )
        == lost
    )


def test_an_arena_is_rolled_for_and_an_area_does_not_cross_it():
    table = (
        dojo(bo={}, dice={"Ren": {"defence": [20, 5]}}, Ring=RING)
        .play(Aiko="Ring at Ren")
        .play(Bo="Cloud at Aiko and Ren")
    )
    assert (hurt(table, "Aiko"), hurt(table)) == (0, 600)


@pytest.mark.parametrize(("check", "holder"), [(11, "Aiko"), (12, "Ren")])
def test_an_arenas_holder_has_two_to_keep_it(check, holder):
    table = dojo(dice={"Ren": {"check": check}}, Ring=RING).play(Aiko=["Ring", "Ring"]).play(Ren="Ring")
    assert [each.detail.partition("'")[0] for each in table.report().rounds[-1].field] == [holder]


def test_one_can_hide_inside_an_arena():
    assert dojo(Ring=RING).play(Aiko="Ring at Ren").play(Ren="stealth").level("Ren", "stealth")
