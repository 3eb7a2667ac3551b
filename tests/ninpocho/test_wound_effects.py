import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod

WOUNDS = {"arms": 1, "legs": 2, "weapon": 3, "bleeding": 2}
MISS = {"Aiko": {"attack": 2}, "Ren": {"defence": 19}}


@pytest.mark.parametrize(
    ("cure", "eased"),
    [
        ("limb", ["legs"]),
        ("worst called shot", ["weapon"]),
        ("called shot", ["arms", "legs", "weapon"]),
        ("random limb", ["arms"]),
        ("worst arms or bleeding", ["bleeding"]),
        ("random head or neck", []),
    ],
)
def test_a_cure_eases_the_wounds_that_it_names(cure, eased):
    table = dojo(armed(), Salve=jutsu("medical", effects=[{"cure": cure}]))
    table.play(Aiko="Salve", moderator=[f"status Aiko {name} {level}" for name, level in WOUNDS.items()])
    assert [name for name, level in WOUNDS.items() if table.level("Aiko", name) == level - 1] == eased


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ({"cure": "bleeding or limb"}, "doesn't say which"),
        ({"cure": "worst limp"}, "limb"),
        ({"called_shot": "arms", "chances": [5, 5]}, "three percents"),
        ({"called_shot": "random", "chances": [5, 5, 5]}, "one limb"),
        ({"called_shot": "aimed", "on": "self"}, "can be aimed"),
    ],
)
def test_a_mistake_is_refused(effect, cause):
    with pytest.raises(Refusal, match=cause):
        dojo(Odd=jutsu(damage=10, effects=[effect]))


@pytest.mark.parametrize(
    ("post", "roll", "level"),
    [("Dart (called shot: arms)", 20, 1), ("Dart (called shot: arms)", 21, 0), ("Dart", 1, 0)],
)
def test_a_technique_that_can_be_aimed_has_the_usual_chance(post, roll, level):
    dart = jutsu(damage=10, effects=[{"called_shot": "aimed"}])
    assert dojo(dice={"Aiko": {"chance": roll}}, Dart=dart).play(Aiko=post).level("Ren", "arms") == level


@pytest.mark.parametrize(("roll", "level"), [(35, 3), (36, 2), (41, 1), (46, 0)])
def test_ones_own_weapon_breaks_by_level_without_the_ability(roll, level):
    parry = jutsu(seals=0, effects=[{"called_shot": "weapon", "chances": [45, 40, 35], "on": "self"}])
    table = dojo(armed(), dice={"Aiko": {"chance": roll}}, Parry=parry).play(Aiko="Parry x3")
    assert table.level("Aiko", "weapon") == level


def test_a_trigger_rolls_by_the_level_of_whom_it_falls_on():
    spikes = gifted({"when": "I am hit", "called_shot": "hands", "chances": [50, 5, 5], "on": "attacker"})
    assert dojo(ren=spikes, dice={"Ren": {"chance": 50}}).play(Aiko="Kick x2").level("Aiko", "hands") == 1


@pytest.mark.parametrize("dice", [{}, MISS])
def test_a_drawback_may_come_hit_or_miss(dice):
    blast = jutsu(damage=10, effects=[{"when": "I hit or I miss", "damage": 70, "on": "self"}])
    assert hurt(dojo(dice=dice, Blast=blast).play(Aiko="Blast"), "Aiko") == 70


@pytest.mark.parametrize("effect", [mod("dodge", 2, on="self"), mod("dodge", -2, on="self")])
def test_any_other_effect_on_its_user_needs_a_hit(effect):
    table = dojo(dice=MISS, Blast=jutsu(damage=10, effects=[effect | {"lasts": "2 rounds"}])).play(
        Aiko="Blast"
    )
    assert not table.level("Aiko", "Blast")
    assert (
        table.rig({"Aiko": {"attack": 19}, "Ren": {"defence": 2}}).play(Aiko="Blast").level("Aiko", "Blast")
    )
