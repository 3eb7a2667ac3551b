import pytest

from kumite_ninpocho.ruleset import Ninpocho

BLANK = "to fill in"
SHEET = """Name: Aiko
OOC Rank: C-Rank
315/525 Agility
Stam: 300
Level 8
[u]Ember Dancer[/u]
[b]HP:[/b] (40+lvl) x stamina
[b]CP[/b]: 50 + 5 x Chakra Control
Class Feature: +2 Stealth and Awareness, +1 CP modifier
[i]High-[/i] Nin Acc
Medium: Evasion, Gen Save, Range Acc
Low: Melee Acc, Genjustu D.C
HP: 13,500
Cap Points: 440
"""


def sheet(text):
    fields, left = Ninpocho().import_pasted("sheet", text)
    return fields, [number for number, _ in left]


def test_a_pasted_sheet_gives_its_fields_and_leaves_the_rest():
    build = {
        "name": "Ember Dancer",
        "hp": 40,
        "cp": 50,
        "cp_level": 5,
        "high": ["ninjutsu"],
        "average": ["ranged"],
    }
    build |= {"low": ["melee", "genjutsu"], "bonuses": ["+2 Stealth and Awareness", "+1 CP modifier"]}
    stats = {"agility": "315/525", "stamina": 300}
    stats |= dict.fromkeys(("ninjutsu", "taijutsu", "genjutsu", "chakra_control"), BLANK)
    fields = {"name": "Aiko", "rank": "C", "level": 8, "hp": 13500, "stats": stats, "class": build}
    assert sheet(SHEET) == (fields, [14])


@pytest.mark.parametrize(
    "text",
    [
        "HP: (50+Level) * Stamina CP: (40+Level) * Chakra Control "
        "Class Bonus: -5% CP cost, +1 Dodge High: Nin Acc",
        "Stats\nHP: (50+lvl) x stamina\nCP: (40+3) x 100\n"
        "Class Bonus:\n-5% CP cost\n- +1 Dodge\nHigh:\nNinjutsu",
        "A rank\nHP Modifier: 50\nCP Mod: 40\nClass Feature: -5% CP cost\n+1 Dodge\nHigh- Nin Acc",
    ],
)
def test_a_class_reads_alike_in_each_layout(text):
    build = {"hp": 50, "cp": 40, "bonuses": ["-5% CP cost", "+1 Dodge"], "high": ["ninjutsu"]}
    assert {key: value for key, value in sheet(text)[0]["class"].items() if key != "cp_level"} == build


def test_the_rookie_class_is_no_custom_class():
    text = (
        "Rookie Class HP: (38+lvl) x Stamina CP: (38+lvl) x Chakra Control Class Feature: None Average: All"
    )
    assert (sheet(text)[0]["class"], sheet(text)[1]) == ("Rookie", [])


def test_a_formula_gives_its_total_too_and_a_rank_above_it_is_no_class_name():
    fields, left = sheet("A rank\nHP: (50+lvl) x stamina = 5,300")
    assert (fields["rank"], fields["hp"], fields["class"], left) == ("A", 5300, {"hp": 50, "cp": BLANK}, [])


def test_what_is_unclear_or_given_two_ways_is_left_blank():
    fields, left = sheet("Rank: E\nRank: B\nAgility: 100 (+20)\nStamina.....90\nHigh: Swords")
    assert (fields["rank"], fields["stats"]["agility"], fields["class"]["high"]) == (BLANK,) * 3
    assert (fields["stats"]["stamina"], left) == (90, [1, 2, 3, 5])
