from kumite import stacks_of
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, hurt, mod

FAN = {"Hailglass Fan": technique("hailglass_fan")}
MASTER = {"techniques": ["Hailglass Fan (master)"]}


def cast(post="Hailglass Fan", chance=100, aiko=None, **more):
    return dojo(aiko, dice={"Aiko": {"chance": chance}}, **FAN, **more).play(Aiko=post)


def marks(table):
    return table.level("Ren", "bleeding"), stacks_of(table["Ren"], "Deep Chill")


def test_no_target_takes_more_than_six_slivers():
    assert hurt(cast(aiko=MASTER)) == 6 * 270


def test_bleeding_rises_once_and_deep_chill_stacks_twice():
    assert marks(cast(chance=4)) == (1, 2)


def test_deep_chill_is_rolled_only_for_a_sliver_that_draws_blood():
    assert marks(cast(chance=5)) == (0, 0)
    assert marks(cast(chance=[4, 18, 4, 17, 99, 99, 99, 99])) == (1, 1)


def test_each_deep_chill_takes_one_off_the_dodge_cap_whatever_the_potency():
    table = dojo(gifted(mod("potency", 2)), gifted(mod("dodge", 12)), **FAN)
    table.rig({"*": {"attack": 19, "defence": 1, "chance": 1}}).play(Aiko="Hailglass Fan")
    table.rig({"Aiko": {"attack": 9}}).play(Aiko="attack")
    assert "takes 45 damage" in table.text()  # 9 against 1 + 8 is a 50% hit.


def test_a_new_deep_chill_restarts_the_time():
    once = [1, 1] + [99] * 5
    table = cast(["Hailglass Fan", "Ember", "Ember", "Ember", "Hailglass Fan"], once * 2)
    assert len({each.until for each in table["Ren"].statuses if each.title() == "Deep Chill"}) == 1
    assert marks(table) == (2, 2)


def test_sleet_burst_reaches_a_second_target():
    table = cast("Hailglass Fan (sleet burst) at Ren and Bo", bo={})
    assert (hurt(table), hurt(table, "Bo"), table.lost("Aiko", "cp")) == (6 * 183, 6 * 183, 531)


def test_closed_fan_is_one_roll_with_higher_chances():
    table = cast("Hailglass Fan (closed fan)", 23, MASTER)
    assert (hurt(table), *marks(table)) == (7 * 270, 1, 1)
    assert marks(cast("Hailglass Fan (closed fan)", 18)) == (0, 0)
