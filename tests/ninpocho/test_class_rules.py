import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, faults, gifted, hurt, jutsu, mod

LEE = {"high": ["melee"], "low": ["ninjutsu", "ranged", "Gen DC"]}


def classed(*bonuses):
    return {"class": {"bonuses": list(bonuses)}}


@pytest.mark.parametrize(
    "sheet",
    [
        {"class": {"hp": 50, "cp": 40, "high": ["ninjutsu"], "low": ["ranged", "genjutsu"]}},
        {
            "class": LEE
            | {"hp": 66, "cp": 30, "bonuses": ["+1 Accuracy and +5% Damage to Unarmed Taijutsu", "+1 HP Mod"]}
        },
        {"class": LEE | {"hp": 73, "cp": 30, "bonuses": "+4 Hp and Cp Mod"}},
        {"rank": "B", "class": LEE | {"hp": 70, "cp": 35, "bonuses": "Kinjutsu Option (Hachimon)"}},
        {"class": {"hp": 50, "cp": 45, "high": ["melee"]}} | gifted(class_total=5, free_accuracy="melee"),
    ],
)
def test_the_rules_own_classes_add_up(sheet):
    assert faults(dojo(sheet)) == ""


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"class": {"hp": 50, "cp": 50}}, "should come to 90"),
        ({"class": {"hp": 61, "cp": 29}}, "at least 30"),
        ({"rank": "B", "class": {"hp": 66, "cp": 34}}, "at least 35"),
        ({"class": {"high": "melee, ranged, ninjutsu"}}, "3 High"),
        ({"class": {"low": "melee, ranged, ninjutsu, DC"}}, "must be Average"),
        (classed("+1 Ability Slot"), "cost 6 points"),
        (classed("+30% Chance of inflicting Bleeding"), "2 times"),
        ({"stats": {}} | classed(), "Power Level 200"),
    ],
)
def test_a_class_that_breaks_a_limit_is_reported(sheet, words):
    assert words in faults(dojo(sheet))


@pytest.mark.parametrize(
    ("bonus", "post", "number", "total"),
    [
        ("+.5 Accuracy", "Ember", "accuracy", 20.5),
        ("+.5 Genjutsu DC", "Sky", "genjutsu_dc", 20.5),
        ("+5% Fire Damage", "Ember", "damage", 420),
        ("+5% Fire Damage", "Gust", "damage", 300),
        ("+5% Taijutsu Damage", "Kick", "damage", 315),
        ("+5% to all Damage", "Sky", "damage", 525),
        ("+1 Melee Accuracy and Genjutsu DC", "Kick", "accuracy", 21),
        ("+1 Accuracy/DC and +5% Damage to Visual", "Sky", "genjutsu_dc", 21),
        ("+1 Accuracy and +5% Damage to Fire", "Ember", "damage", 420),
        ("+2 Stealth and Awareness", "stealth", "stealth", 17),
        ("+5% Medical Healing given and received", "Knit", "healing", 1056),
        ("+1 to all Secondaries and their Checks", "Ember", "accuracy", 21),
    ],
)
def test_a_bonus_changes_its_owners_number(bonus, post, number, total):
    assert dojo(classed(bonus)).play(Aiko=post).total(number) == [total]


@pytest.mark.parametrize(
    ("bonus", "post", "number", "total"),
    [
        ("+4 Dodge", "Ember", "dodge", 14),
        ("+1 Dodge and Genjutsu Save", "Sky", "genjutsu_save", 11),
        ("+5% Damage Reduction", "Ember", "damage", 380),
    ],
)
def test_a_bonus_changes_its_owners_defence(bonus, post, number, total):
    assert dojo(ren=classed(bonus)).play(Aiko=post).total(number) == [total]


@pytest.mark.parametrize(
    ("bonus", "said"),
    [
        ("+10% Chance of inflicting Bleeding", "20% chance to cause"),
        ("+10% Chance of inflicting Called Shots", "30% chance to damage"),
        ("+5% Auto-dodge and Auto-hit", "5% chance to auto-hit"),
        ("+5% Sneak Attack Chance", "5% chance of a sneak"),
    ],
)
def test_a_bonus_changes_a_chance(bonus, said):
    assert said in dojo(classed(bonus) | armed(effect="bleeding")).play(Aiko="called shot Ren arms").text()


def test_the_cheap_bonus_lowers_the_chance_to_suffer():
    table = dojo(
        armed(effect="bleeding"),
        classed("-2% chance of being inflicted by Bleeding, Suppression, Called Shots and Secondary Effect"),
    )
    assert "8% chance" in table.play(Aiko="attack Ren").text()


def test_a_cursed_seal_does_not_pass_a_purchase_limit():
    bonus = "+10% Chance of inflicting Bleeding"
    table = dojo(classed(bonus, bonus) | gifted(bonuses=bonus) | armed(effect="bleeding"))
    assert "30% chance" in table.play(Aiko="attack Ren").text()


def test_check_bonuses_go_to_keeping_and_resisting_a_genjutsu():
    table = dojo(classed("+1 to Genjutsu DC and its Checks"), classed("+2 to Genjutsu Save and its Checks"))
    assert table.play(Aiko="Haze").play().play().play().total("check") == [16, 17]


def test_the_cost_critical_and_effect_bonuses_change_a_technique():
    sheet = classed("-5% Cp cost", "+1 Critical Range", "+5% Chance of inflicting Secondary Effects")
    hex_ = jutsu(cp=100, damage=10, effects=[mod("dodge", -1, chance=10)])
    table = dojo(sheet, dice={"Aiko": {"attack": 19}}, Hex=hex_).play(Aiko="Hex")
    assert (table.lost("Aiko", "cp"), hurt(table), "15% chance" in table.text()) == (95, 20, True)


def test_the_suppression_bonus_raises_its_chance():
    sheet = classed("+10% Chance of inflicting Suppression") | armed(effect="suppression")
    assert "30% chance" in dojo(sheet).play(Aiko="attack").text()


def test_the_dodge_bonus_goes_to_checks_against_attacks():
    trip = jutsu(effects=[{"check": "ninjutsu", "effects": [{"status": "immobile"}]}])
    assert dojo(ren=classed("+1 to Dodge and its Checks"), Trip=trip).play(Aiko="Trip").total("check") == [
        15,
        16,
    ]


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
