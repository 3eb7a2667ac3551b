import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, faults, hurt


def with_bonus(bonus):
    return dojo({"class": {"hp": 45, "cp": 45, "bonuses": bonus}})


@pytest.mark.parametrize(
    ("bonus", "lost"),
    [
        ("Fire Jutsu gain +1 Accuracy/DC and +5% Damage", 420),
        ("+.5 Dodge, Fire Jutsu gain +1 Accuracy/DC and +5% Damage.", 420),
        ("Choose Fire; these Jutsu gain +1 Accuracy/DC and +5% Damage", 420),
        ("+5% Damage to Fire Ninjutsu", 420),
        ("+5% Damage with Wind", 400),
        ("+1 Melee Accuracy and Genjutsu DC;", 400),
    ],
)
def test_a_bonus_may_be_worded_as_the_price_list_has_it(bonus, lost):
    table = with_bonus(bonus)
    assert (faults(table), hurt(table.play(Aiko="Ember"))) == ("", lost)


@pytest.mark.parametrize("word", ["Holy", "Elemental", "Fier"])
def test_a_bonus_for_what_is_no_subtype_is_reported(word):
    assert f"names '{word.lower()}'" in faults(with_bonus(f"+5% {word} Damage"))


def test_accuracy_and_damage_are_bought_in_step():
    with pytest.raises(Refusal, match="not a multiple"):
        with_bonus("+2 Accuracy and +5% Damage to Fire")
