import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

LUCKY = {"*": {"chance": 20}}
DODGES = "if I am targeted, then Log"


def test_an_auto_chance_is_capped_at_twenty_and_rolled_once_for_every_hit():
    table = dojo(
        ren=gifted(mod("auto_dodge", "50%")),
        dice={"Ren": {"chance": [20, 21]}},
        Volley=jutsu(hits=3, damage=10),
    )
    assert hurt(table.play(Aiko=["Volley", "Volley"])) == 30


def test_auto_fail_beats_an_activated_dodge_which_beats_auto_hit_which_beats_auto_dodge():
    sure, slippery = gifted(mod("auto_hit", 20)), gifted(mod("auto_dodge", 20))
    assert hurt(dojo(sure, slippery, dice=LUCKY | {"Ren": {"defence": 20}}).play(Aiko="Ember")) == 400
    assert hurt(dojo(sure, dice=LUCKY).play(Aiko="Ember", Ren=DODGES)) == 0
    table = dojo(gifted(mod("auto_fail", 20)), dice=LUCKY).play(Aiko="Ember", Ren=DODGES)
    assert (hurt(table), table.lost("Ren", "cp"), table.pool("Aiko", "ap")) == (0, 0, 9)


def test_an_activated_dodge_works_once_a_round_and_not_on_genjutsu():
    assert hurt(dojo().play(Aiko=["Sky", "Ember", "Gust"], Ren=[DODGES, DODGES])) == 800


def test_a_dodge_may_say_that_it_works_on_genjutsu():
    table = dojo(Wake=jutsu(dodge=True, dodges_genjutsu=True))
    assert hurt(table.play(Aiko="Sky", Ren="if I am targeted, then Wake")) == 0


@pytest.mark.parametrize("posts", [{"Ren": "don't dodge Aiko"}, {"moderator": "forbid Ren dodge"}])
def test_a_defence_can_be_waived_or_forbidden(posts):
    assert hurt(dojo(dice={"Ren": {"defence": 20}}).play(posts, Aiko="Ember")) == 400


def test_a_bound_target_is_auto_hit_and_so_cannot_auto_dodge():
    table = dojo(ren=gifted(mod("auto_dodge", 5)), dice={"Ren": {"chance": [100, 1]}})
    assert hurt(table.play(Aiko=["Snare", "attack"])) == 90


def test_only_what_gets_past_a_barrier_can_be_auto_dodged():
    table = dojo(ren=gifted(mod("auto_dodge", 5)), dice={"Ren": {"chance": 1}}).play(Aiko="Wheel", Ren="Wall")
    assert (table.level("Ren", "barrier"), hurt(table)) == (0, 0)
