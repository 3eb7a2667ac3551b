import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, mod

PALM, KEEP = "Knitting Palm at Bo", "Keep Hand in Place"


def clinic(mastered=True, hp=100, **more):
    known = [technique("knitting_palm") | {"mastered": mastered}]
    aiko = {"rank": "B", "techniques": known, "now": {"hp": 100}, **more}
    return dojo(aiko, {}, {"team": "Aiko", "now": {"hp": hp}})


def wounded(chance, mastered=True, face=15):
    table = clinic(mastered, hp=2000).play(moderator=["status Bo bleeding 3", "status Bo arms 3"])
    return table.rig({"Aiko": {"chance": chance, "attack": face}})


def levels(table):
    return [each.level for each in table["Bo"].statuses if each.name in ("bleeding", "arms")]


def healed(table, name="Bo"):
    return -table.lost(name, "hp")


# 4,100 HP make 4% + 860 into 1,024, and 5% + 1,075 into 1,280.
@pytest.mark.parametrize(
    ("mastered", "hp", "cp", "more_cp"), [(False, 1024, 750, 380), (True, 1280, 930, 470)]
)
def test_it_heals_and_the_hand_may_stay_three_times(mastered, hp, cp, more_cp):
    table = clinic(mastered).play(Aiko=PALM)
    assert (healed(table), table.lost("Aiko", "cp")) == (hp, cp)
    table = clinic(mastered).play(Aiko=[PALM, f"{KEEP} x4"])
    assert (healed(table), table.lost("Aiko", "cp")) == (hp + 3 * round(0.35 * hp), cp + 3 * more_cp)
    assert table.text().count("Place on Bo (0.5 AP") == 3


@pytest.mark.parametrize(("mastered", "chance"), [(False, 15), (True, 22)])
def test_it_may_take_a_level_off_each_wound_and_the_hand_may_at_8_less(mastered, chance):
    def after(faces):
        return levels(wounded(faces, mastered).play(Aiko=[PALM, KEEP]))

    assert [after([chance, 100]), after([chance + 1, 100])] == [[2, 2], [3, 3]]
    assert [after([100, chance - 8]), after([100, chance - 7])] == [[2, 2], [3, 3]]


def test_a_casting_takes_off_one_level_at_most():
    assert levels(wounded(1).play(Aiko=[PALM, KEEP, KEEP])) == [2, 2]
    assert levels(wounded([1, 100, 1]).play(Aiko=[PALM, PALM, KEEP])) == [1, 1]


def test_a_critical_doubles_all_the_healing_and_takes_off_one_level_with_no_roll():
    assert healed(clinic().rig({"Aiko": {"attack": 20}}).play(Aiko=PALM)) == 2560
    assert levels(wounded(100, face=20).play(Aiko=PALM)) == [2, 2]


def test_each_repeat_in_a_round_heals_25_percent_less():
    assert healed(clinic().play(Aiko=[PALM] * 3)) == pytest.approx(1280 + 960 + 640, abs=1)
    assert healed(clinic().play(Aiko=PALM).play(Aiko=PALM)) == 2 * 1280


def test_the_hand_cannot_stay_into_another_round():
    assert healed(clinic().play(Aiko=PALM).play(Aiko=KEEP)) == 1280


def test_on_their_own_body_a_master_has_the_effects_of_rank_1():
    table = clinic().play(Aiko=["Knitting Palm at Aiko", KEEP])
    assert (healed(table, "Aiko"), table.lost("Aiko", "cp")) == (1024 + 358, 930 + 470)
    assert all(f"a {chance}% chance" in table.text() for chance in (15, 7))


def test_a_healing_bonus_leaves_the_percent_part_alone():
    assert healed(clinic(**gifted(mod("healing", "20%"))).play(Aiko=PALM)) == 1290 + 205


def test_its_parts_are_one_healing_to_a_trigger():
    gift = gifted({"when": "I heal someone", "damage": "50% of hp healed", "on": "all enemies", "uses": 1})
    assert clinic(**gift).play(Aiko=PALM).lost("Ren", "hp") == 640


def test_a_fallen_patient_gets_half_and_the_hand_gives_35_percent_of_that():
    table = clinic().play(moderator="set Bo hp 0").play(Aiko=[PALM, KEEP])
    assert table.pool("Bo", "hp") == pytest.approx(640 + 224, abs=1)
