import pytest

from kumite_ninpocho.ruleset import Ninpocho
from tests.ninpocho.pasting import attempt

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
JUTSU = """[b]Ash Needle[/b]
E-Rank Fire Ninjutsu
A spray of hot ash.
Rank 1: Deals 3 x 95 damage at -1 Accuracy.
Master Rank: Deals 120 damage, and has a 6% chance to blind.
Special Action: Costs 20 CP
Rank 1 Cost: 100 CP
Master Cost: 120 CP
"""


def sheet(text):
    fields, left = Ninpocho().import_pasted("sheet", text)
    return fields, [number for number, _ in left]


def technique(text):
    """What a stat block gives, less its two opening lines."""
    fields, left = Ninpocho().import_pasted("technique", "Ash\nE-Rank Ninjutsu\n" + text.replace(" / ", "\n"))
    assert [fields.pop(key) for key in ("name", "rank", "kind")] == ["Ash", "E", "ninjutsu"]
    return fields, [number - 2 for number, _ in left]


def test_a_pasted_sheet_gives_its_fields_and_leaves_the_rest():
    build = {"name": "Ember Dancer", "hp": 40, "cp": 50, "high": ["ninjutsu"], "average": ["ranged"]}
    build |= {"low": ["melee", "genjutsu"], "bonuses": ["+2 Stealth and Awareness", "+1 CP modifier"]}
    stats = {"agility": 315, "stamina": 300}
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
    assert sheet(text)[0]["class"] == build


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


def test_a_stat_block_gives_only_what_it_says_for_certain():
    fields, left = Ninpocho().import_pasted("technique", JUTSU)
    named = {"name": "Ash Needle", "rank": "E", "subtype": "fire", "kind": "ninjutsu"}
    master = {"damage": 120, "hits": BLANK, "cp": 120}
    assert fields == named | {"hits": 3, "damage": 95, "accuracy": -1, "cp": 100, "master": master}
    assert [number for number, _ in left] == [3, 5, 6]


@pytest.mark.parametrize(
    "text",
    [
        "Damage: 4400/5500 / CP: 2200/2750",
        "Deals 4,400/5,500 damage for 2,200 CP/2,750 CP.",
        "Rank 1: 4,400 damage / Rank 2: 5,500 damage / Cost: 2200 CP / Master cost: 2750 CP",
        "Rank 1 / 4400 damage / Cost: 2200 CP / Master Rank / 5500 damage / Cost: 2750 CP",
        "Rank 1: 4400 damage / Master: 5500 damage / Notes: none / Cost: / Rank 1: 2200 / Master: 2750 CP",
        "Rank 1 (2200 CP): 4400 damage / Master (2750 CP): 5500 damage",
        "Damage: 4400/5500 / Cost (Rank 1): 2200 CP / Cost (Master): 2750 CP",
        "Damage: 4400/5500 / Cost: Rank 1: 2,200 CP, Master: 2,750 CP",
        "Prerequisites: E-Rank / Rank 1 - 4400 damage, 2200 CP / Master - 5500 damage, 2750 CP",
    ],
)
def test_two_ranks_read_alike_in_each_layout(text):
    assert technique(text) == ({"damage": 4400, "cp": 2200, "master": {"damage": 5500, "cp": 2750}}, [])


def bleeds(chance):
    return [{"chance": chance, "status": "bleeding"}]


@pytest.mark.parametrize(
    ("text", "fields", "left"),
    [
        (
            "Deals 285/355 damage at -1 accuracy with a 4/6% chance to cause bleeding.",
            {"damage": 285, "accuracy": -1, "effects": bleeds("4%")}
            | {"master": {"damage": 355, "accuracy": -1, "effects": bleeds("6%")}},
            [],
        ),
        (
            "Rank 1: 12 x 190 damage, +1 accuracy, 10 hits a target",
            {"hits": 12, "damage": 190, "accuracy": 1, "hits_a_target": 10},
            [],
        ),
        (
            "Special Action: +20% CP to hit 2 targets",
            {"specials": {"special action": {"surcharge": 20, "targets": 2}}},
            [],
        ),
        (
            "Rank 1: 44 damage / Master: 55 damage / Cost: 22 CP",
            {"damage": 44, "cp": 22, "master": {"damage": 55}},
            [],
        ),
        (
            "Rank 1: 44 damage, 22 CP / Master: 55 damage",
            {"damage": 44, "cp": 22, "master": {"damage": 55, "cp": BLANK}},
            [],
        ),
        (
            "Rank 1: 285 damage / Special Action: / Rank 1: 50 CP / Master: 2 targets",
            {"damage": 285},
            [2, 3, 4],
        ),
        ("Rank 1: The target takes 300 damage / On the user: / 150 damage", {"damage": 300}, [2, 3]),
        ("Cost: 300 CP / Maintenance: / 80 CP", {"cp": 300, "maintain": 80}, []),
        ("Rank 1: Deals 300 damage and knocks the target over.", {"damage": 300}, [1]),
        ("Rank 1: Deals 300 damage, if the target is wet.", {"damage": BLANK}, [1]),
        ("Rank 1: Deals 300 damage and 100 CP", {"damage": BLANK}, [1]),
        ("-285 damage / -1 Accuracy", {"damage": 285, "accuracy": -1}, []),
        ("Damage: 95 / It strikes 3 times.", {"damage": 95, "hits": BLANK}, [2]),
        ("Damage: 300 / Damage: 400", {"damage": BLANK}, [1, 2]),
        ("Damage: 4.400", {"damage": BLANK}, [1]),
    ],
)
def test_each_figure_goes_to_its_own_field_or_to_a_person(text, fields, left):
    assert technique(text) == ({"cp": BLANK} | fields, left)


def test_the_rank_may_come_from_the_prerequisites():
    fields, left = Ninpocho().import_pasted("technique", "Ash\nPrerequisites: D-Rank, Wind affinity")
    assert (fields["rank"], len(left)) == ("D", 1)


@pytest.mark.parametrize("target", ["sheet", "technique", "trigger"])
def test_mangled_text_gives_a_result_or_a_refusal(target):
    results = {attempt(target, seed) for seed in range(150)}
    assert len(results) > 10
