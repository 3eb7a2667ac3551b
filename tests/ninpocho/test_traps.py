import pytest

from tests.ninpocho.dojo import dojo, hurt, times


def trapper(*names):
    return {"items": [{"name": name, "type": "trap", "damage": 500, "uses": 2} for name in names or ["Tag"]]}


SHARP = {"Ren": {"check": 15}}


def test_a_timed_trap_goes_off_at_its_second_even_into_stealth():
    table = dojo(trapper(), dice=SHARP).play(Aiko="arm Tag in 10 seconds at Ren", Ren="stealth").play()
    assert (times(table), hurt(table)) == ([1], 500)


def test_a_trap_answers_a_hit_but_not_in_its_own_round():
    table = dojo(trapper()).play(Aiko="arm Tag when hit", Ren="Wheel")
    assert (hurt(table), hurt(table.play(Ren="Ember"))) == (0, 500)


def test_a_held_trap_costs_by_the_second_and_strikes_when_released():
    table = dojo(trapper()).play(Aiko=["arm Tag held", "attack", "attack", "release Tag"])
    assert (table.lost("Aiko", "cp"), hurt(table)) == (75, 680)


@pytest.mark.parametrize(("post", "lost"), [("attack Aiko's trap", 500), ("called shot Aiko's trap", 0)])
def test_only_a_called_shot_destroys_a_tamper_trap_safely(post, lost):
    table = dojo(trapper(), dice=SHARP).play(Aiko="arm Tag when attacked").play(Ren=post)
    assert (hurt(table), hurt(table, "Aiko"), table.level("Aiko", "trap: Tag")) == (lost, 0, 0)


def test_an_attached_trap_strikes_whoever_attacks_its_host():
    table = dojo(trapper(), bo={}).play(Aiko="attach Tag to Ren when attacked", Bo="Ember at Ren")
    assert (times(table), hurt(table, "Bo")) == ([0.75, 1], 500)


def test_an_unnoticed_trap_is_hidden_and_safe_until_a_later_check_finds_it():
    table = dojo(trapper()).play(Aiko="arm Tag when hit", Ren=["Wall", "attack Aiko's trap"])
    assert ("Tag" in table.text("Ren"), table.level("Aiko", "trap: Tag")) == (False, 1)
    assert table.play(Ren=["search", "attack Aiko's trap"]).level("Aiko", "trap: Tag") == 0


@pytest.mark.parametrize(("ren", "detail"), [({}, ""), (trapper(), "when hit")])
def test_its_setting_shows_only_to_one_with_the_same_trap(ren, detail):
    seen = dojo(trapper(), ren, dice=SHARP).play(Aiko="arm Tag when hit").report("Ren").rounds[-1]
    assert [status.detail for status in seen.fighters["Aiko"].statuses] == [detail]


def test_there_are_three_traps_at_most_and_one_of_a_kind():
    assert times(dojo(trapper(*"WXYZ")).play(Aiko=[f"arm {name} when hit" for name in "WWXYZ"])) == [1, 2, 3]


def test_the_moderator_can_spring_a_trap():
    assert hurt(dojo(trapper()).play(Aiko="arm Tag when hit", moderator="trigger Aiko Tag --at 3")) == 500


def test_an_unnoticed_trap_does_not_name_its_host():
    table = dojo({"items": [{"name": "Tag", "type": "trap", "damage": 1}]}).play(
        Aiko="attach Tag to Ren when attacked"
    )
    assert (table.text("Ren"), "on Ren" in table.text("Aiko")) == ("Aiko takes a hidden action.", True)
