import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu, mod, times

SEER = {"senses": {"visual": "6/6", "audial": "3/6"}}


@pytest.mark.parametrize(("move", "dodge"), [("overload", 7), ("blast", 9), ("cortex control", 8)])
def test_a_move_changes_the_strength_of_effects(move, dodge):
    assert dojo(SEER).play(Aiko=[f"Haze ({move})", "attack"]).total("dodge") == [dodge]


def test_mental_focus_raises_the_dc_and_locks_the_genjutsu_out_for_a_round():
    table = dojo(SEER).play(Aiko=["Sky (mental focus)", "Sky"])
    assert table.total("genjutsu_dc") == [22]
    assert hurt(table.play(Aiko=["Wall", "Sky"])) == 1000


def test_mental_focus_holds_for_the_checks():
    assert dojo(SEER).play(Aiko="Haze (mental focus)").play().play().play().total("check") == [17, 15]


def test_deja_vu_rolls_a_miss_again():
    assert dojo(SEER, dice={"Ren": {"defence": [20, 5]}}).play(Aiko="Sky (deja-vu)").total("genjutsu_dc") == [
        20,
        17,
    ]


def test_mental_spread_is_weaker_on_its_second_target():
    table = dojo(SEER, bo={}).play(Aiko="Sky (mental spread) at Ren and Bo")
    assert (table.total("genjutsu_dc"), table.total("damage")) == ([20, 18], [500, 250])


def test_lock_needs_no_checks():
    assert (
        dojo(SEER, dice={"Ren": {"check": 20}})
        .play(Aiko="Haze (lock)")
        .play()
        .play()
        .play()
        .level("Ren", "genjutsu")
    )


def test_a_switched_genjutsu_takes_another_sense_and_is_not_recast():
    table = dojo(SEER).play(Aiko=["Haze (sensory switch to audial)", "Sky", "Haze"])
    assert (table.level("Ren", "genjutsu"), times(table)) == (1, [1, 2])


def test_cerebral_control_needs_no_seals():
    assert dojo(SEER | armed()).play(Aiko="Sky (cerebral control)").level("Aiko", "wielding")


@pytest.mark.parametrize(
    ("sheet", "post"),
    [
        ({}, "Sky (lock)"),
        (SEER, "Sky (blast)"),
        (SEER, "Sky (sensory switch to will)"),
        ({"senses": {"visual": "knowledge"}}, "Sky (cerebral control)"),
    ],
)
def test_a_move_that_is_not_earned_is_refused(sheet, post):
    with pytest.raises(Refusal, match="not allowed"):
        dojo(sheet).play(Aiko=post)


def test_blast_adds_damage_and_cortex_control_saves_chakra_and_a_hand():
    glare = jutsu("genjutsu", subtype="visual", cp=100, damage=100, effects=[mod("dodge", -2)])
    assert hurt(dojo(SEER, Glare=glare).play(Aiko="Glare (blast)")) == 120
    table = dojo(SEER | armed()).play(Aiko="Sky (cortex control)")
    assert (table.lost("Aiko", "cp"), table.level("Aiko", "wielding")) == (90, 1)


SIGHTED = {"senses": {"visual": "knowledge"}}
TERROR = jutsu("genjutsu", subtype="visual", damage=200, maintain=100, effects=[{"drain": 200}])


@pytest.mark.parametrize(
    ("post", "lost"),
    [("Terror (mental spread) at Ren and Bo", (400, 200)), ("Terror (blast) at Ren", (480, 0))],
)
def test_a_moves_change_to_damage_holds_for_damage_over_time(post, lost):
    table = dojo(SIGHTED, bo={}, Terror=TERROR).play(Aiko=post).play()
    assert (hurt(table), hurt(table, "Bo")) == lost


def test_deja_vus_penalty_is_only_on_the_reroll():
    thrice = jutsu("genjutsu", subtype="visual", damage=100, hits=3)
    assert (
        hurt(
            dojo(SIGHTED, dice={"Aiko": {"attack": [1, 15, 7, 7]}}, Thrice=thrice).play(
                Aiko="Thrice (deja vu)"
            )
        )
        == 300
    )


def test_lock_does_not_spare_a_partial_hit_its_check():
    table = dojo(SIGHTED, dice={"Aiko": {"attack": 7, "check": 1}}, Terror=TERROR).play(Aiko="Terror (lock)")
    assert (table.level("Ren", "genjutsu"), table.play().level("Ren", "genjutsu")) == (1, 0)


def test_mental_focus_locks_a_maintained_genjutsu_out_until_a_round_after_its_release():
    table = dojo(SEER).play(Aiko="Haze (mental focus)").play().play(Aiko=["release Haze", "Haze"])
    assert not table.level("Ren", "Haze")
    assert table.play().play(Aiko="Haze").level("Ren", "Haze")
