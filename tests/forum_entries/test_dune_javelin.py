import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, jutsu


def thrown(special="", chance=100):
    sheet = {"rank": "B", "techniques": [technique("dune_javelin")]}
    return dojo(sheet, dice={"Aiko": {"chance": chance}}).play(Aiko=f"Dune Javelin {special}")


@pytest.mark.parametrize(
    ("special", "damage", "chance"),
    [("", 1950, 20), ("(aimed)", 1833, 20), ("(heavy)", 2067, 20), ("(two strikes)", 1950, 14)],
)
def test_it_can_be_reshaped(special, damage, chance):
    table = thrown(special)
    assert hurt(table) == damage
    assert f"{chance}% chance of suppression" in table.text()


def test_one_casting_suppresses_once():
    told = [len(thrown("(three strikes)", rolls).events()) for rolls in ([100] * 3, [1, 100, 100], [1] * 3)]
    assert told[0] < told[1] == told[2]


def screened(special="", attack="Maul at Ren", chance=100, mastered=False):
    """Ren throws up the screen against Aiko."""
    ren = {"rank": "B", "techniques": [technique("dune_javelin") | {"mastered": mastered}, "Ember"]}
    table = dojo({}, ren, dice={"Ren": {"chance": chance}}, Maul=jutsu(cp=1, damage=4000))
    return table.play(Aiko=attack, Ren=f"if I am targeted, then Dune Javelin (dune screen{special})")


def dodges(table, name):
    """The dodge of each roll against a fighter, with a die of 5."""
    rolls = (each for event in table.events() if event.target == name for each in event.working)
    return [each.total for each in rolls if each.name == "dodge"]


def test_the_screen_costs_a_quarter_more_and_stops_one_attack():
    table = screened(attack="Ember at Ren x2")
    assert "barrier of 2,243 HP" in table.text()
    assert (hurt(table), table.lost("Ren", "cp")) == (400, 894)


@pytest.mark.parametrize(
    ("special", "gained"), [(", aimed", 1), (", aimed, aimed", 2), (", heavy", -1), (", heavy, heavy", -2)]
)
def test_reshaped_accuracy_is_dodge_against_the_spill_alone(special, gained):
    spill, later = dodges(screened(attack=["Maul at Ren", "Ember at Ren"]), "Ren")
    assert dodges(screened(special, ["Maul at Ren", "Ember at Ren"]), "Ren") == [spill + gained, later]


def test_a_screen_that_holds_leaves_no_dodge_for_the_next_one():
    table = screened(", aimed", "Ember at Ren")
    table.play(Aiko="Maul at Ren", Ren="if I am targeted, then Dune Javelin (dune screen)")
    assert dodges(table, "Ren") == dodges(screened(), "Ren")


@pytest.mark.parametrize(("mastered", "chance"), [(False, 40), (True, 54)])
def test_grit_costs_the_breaker_3_dodge_against_the_next_action_only(mastered, chance):
    spared, hit = (
        dodges(screened(chance=die, mastered=mastered).play(Ren="Ember at Aiko x2"), "Aiko")
        for die in (chance + 1, chance)
    )
    assert hit == [spared[0] - 3, spared[1]]


def test_there_is_no_grit_unless_it_is_destroyed():
    assert "Grit" not in screened(attack="Ember at Ren", chance=1).text()


def test_grit_does_not_stack():
    table = screened(chance=1).play(
        Aiko="Maul at Ren", Ren="if I am targeted, then Dune Javelin (dune screen)"
    )
    usual = dodges(screened().play(Ren="Ember at Aiko"), "Aiko")[0]
    assert dodges(table.play(Ren="Ember at Aiko"), "Aiko") == [usual - 3]


@pytest.mark.parametrize(
    ("special", "damage", "accuracy"),
    [("", 1950, 0), ("(aimed, aimed)", 1716, 2), ("(heavy, heavy)", 2184, -2)],
)
def test_either_reshaping_may_be_taken_twice(special, damage, accuracy):
    def rolled(table):
        return next(
            each.total for event in table.events() for each in event.working if each.name == "accuracy"
        )

    assert (hurt(thrown(special)), rolled(thrown(special))) == (damage, rolled(thrown()) + accuracy)


@pytest.mark.parametrize(
    ("special", "chance"), [("", "27"), ("(two strikes)", "17.5"), ("(three strikes)", "11.67")]
)
def test_the_master_rank_shares_out_its_damage_and_suppression(special, chance):
    sheet = {"rank": "B", "techniques": [technique("dune_javelin") | {"mastered": True}]}
    table = dojo(sheet).play(Aiko=f"Dune Javelin {special}")
    assert hurt(table) in (2450, 2451)  # A third of it is rounded for each strike.
    assert f"{chance}% chance of suppression" in table.text()
    assert table.lost("Aiko", "cp") == 895
