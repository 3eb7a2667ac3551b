from pathlib import Path

import pytest

from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.ruleset import Ninpocho
from tests.docs import ROOT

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


def pasted(name):
    return sheet(Path(__file__).with_name("pasted").joinpath(f"{name}.txt").read_text(encoding="utf-8"))


def catalogued(name):
    return sheet((ROOT / "examples/forum/sheets" / f"{name}.txt").read_text(encoding="utf-8"))[0]


def stats(*scores):
    return dict(zip(Stats.model_fields, scores, strict=True))


def test_a_sheet_in_a_table_with_spoilers():
    fields, left = pasted("sheet_table")
    ladle = {"name": "Soup Ladle", "type": "bludgeoning", "effect": "suppression", "accuracy": 1}
    mastered = ["Ash Bolt (master)", "Fire Style: Lantern Swarm (master)"]
    assert fields == {
        "name": 'Mogami "Two Spoons" Haru',
        "rank": "C",
        "level": 5,
        "armor": "light",
        "stats": stats(210, 190, 240, 120, 80, 200),
        "class": {"hp": 45, "cp": 45, "high": ["ninjutsu"], "low": ["ranged", "melee"]},
        "weapons": [ladle | {"augments": ["Lead Core", "Cord Grip"]}],
        "techniques": ["Paper Moon", *mastered, "Clone Jutsu", "Puppet Master"],
        "abilities": ["Keen Eye", "Arms Savant (Slashing)"],
    }
    assert left == [38, 39, 40]


def test_a_sheet_in_markdown():
    fields, left = pasted("sheet_markdown")
    build = {"name": "Net Mender", "hp": 60, "cp": 40, "bonuses": ["+5% Taijutsu Damage"]}
    assert fields == {
        "name": "Tsukuda Nao",
        "rank": "B",
        "level": 7,
        "power_level": 1560,
        "armor": "heavy",
        "stats": stats(300, 280, 150, 400, 130, 300),
        "class": build | {"high": ["ranged"], "low": ["ninjutsu", "genjutsu"], "average": ["melee"]},
        "affinities": {"water": "major", "wind": "3/8"},
        "senses": {"visual": "knowledge"},
        "advanced_elements": {"ice": {"of": ["water", "wind"]}},
        "weapons": [
            {"name": "Long Gaff", "type": "piercing", "effect": "called shot", "accuracy": -2},
            {"name": "Sinkers", "type": "thrown", "effect": "bleeding", "equipped": True},
            {"name": "Fish Knife", "type": "slashing"},
        ],
        "techniques": ["Hook Toss (master)", "Slip Knot", "Drag Line (master)", "Wet Rope", "Gull Cry"],
        "abilities": [{"name": "Class bonus", "free": True, "reminders": ["+2 to fishing rolls"]}],
        "items": ["Smoke Bomb"],
    }
    assert {42, 53} <= set(left)


def test_a_sheet_in_plain_lines_with_descriptions():
    fields, left = pasted("sheet_plain")
    assert fields == {
        "name": "Kurobe Isamu",
        "rank": "D",
        "stats": stats(90, 100, 60, 120, 20, 70),
        "class": "Rookie",
        "affinities": {"earth": "minor", "fire": "minor"},
        "senses": {"will": "mastery"},
        "weapons": [
            {"name": "Knuckle Tape", "type": "unarmed"},
            {"name": "Sling", "type": "projectile", "accuracy": 1},
            {"name": "Old Stick", "type": BLANK},
        ],
        "techniques": ["Knee Bell (master)", "Shoulder Check", "pebble shot"],
        "abilities": ["Iron Marrow", "Thick Skull", "Second Wind"],
        "items": ["Headset", "Ration Bar", "Wire Spool"],
    }
    assert left == [12, 14, 16, 18, 19]


@pytest.mark.parametrize(
    ("name", "key", "expected"),
    [
        ("bunzaro", "abilities", "Shinobi 101; Sworn Rival; Crimson Form (Red Thread); Cornered Beast"),
        ("bunzaro", "items", "Kawarimi Target; Ashlily Extract; Headset"),
        (
            "bunzaro",
            "techniques",
            "Falling Heron Cut (master); Collector's Pin; Kiln Wall (master); Salt Pillar; "
            "Straw Double (master); Borrowed Face",
        ),
        (
            "oriha",
            "techniques",
            "Straw Double (master); Kindred Effigy; Reed Cutter (master); Threshing Gale; Cinder Spit; "
            "Furnace Hound; Gutter Torrent (master); Hailglass Fan",
        ),
        (
            "veshiro",
            "techniques",
            "Hollow Applause (master) - will; Treacle Hour (master) - kinetic; Skyfall Verdict; "
            "River King's Coil; Static Mantle (master); Straw Double; Borrowed Face (master)",
        ),
        ("yuzuka", "abilities", "Bedside Manner (Slow Remedy); Turtle Discipline; Cornered Beast"),
        ("yuzuka", "items", "Kawarimi Target; Smith's Resin"),
    ],
)
def test_the_catalogues_sheets_give_their_lists(name, key, expected):
    assert catalogued(name)[key] == expected.split("; ")


def test_the_catalogues_sheets_give_their_weapons_and_affinities():
    nightjar = {"name": "Nightjar", "type": "slashing", "effect": "bleeding", "accuracy": -1}
    assert catalogued("bunzaro")["weapons"][0] == nightjar | {"augments": ["Echo Edge"]}
    umbrella = {"name": "Brass Umbrella", "type": "bludgeoning", "effect": "suppression"}
    assert catalogued("veshiro")["weapons"] == [umbrella]
    assert catalogued("yuzuka")["affinities"] == {"earth": "major", "water": "major"}
    assert catalogued("oriha")["advanced_elements"] == {"ice": {}}


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("Low: Ranged //  // Genjutsu // Dread", "low", ["ranged"]),
        ("Low: Ranged // Genjutsu // Dread", "low", ["ranged"]),
        ("Low: //  // Genjutsu // Dread", "low", []),
        ("Low: Ranged, // Genjutsu", "low", ["ranged", "genjutsu"]),
        ("High: All", "high", ["melee", "ranged", "ninjutsu", "genjutsu"]),
        ("High: Melee // Low: the rest", "low", ["ranged", "ninjutsu", "genjutsu"]),
        ("Heavy Armor // HP: (45+lvl) x stamina", "name", None),
        ("Inventory // Smoke Bomb // HP: (45+lvl) x stamina", "name", None),
        ("Inventory // Smoke Bomb //  // Kite // HP: (45+lvl) x stamina", "name", "Kite"),
        ("HP: 40 + 5 x Stamina", "hp_level", 5),
    ],
)
def test_a_class_takes_only_its_own_lines(text, key, expected):
    assert sheet(text.replace(" // ", "\n"))[0]["class"].get(key) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Mastered Jutsu / Fire / Ember / Wind / Gust / Known Jutsu / Mist",
            "Ember (master), Gust (master), Mist",
        ),
        ("Fire Jutsu / Mastered / Ember / Wind Jutsu / Gust", "Ember (master), Gust"),
        ("Jutsu (M = mastered) / Ember (M) / Gust", "Ember (master), Gust"),
        ("Jutsu / Sand Storm / Ember {Mastered} / Gust Rank 2", "Sand Storm, Ember (master), Gust (master)"),
        ("Jutsu / Ember - Mastered / Ember - Rank 1", "Ember"),
        ("Jutsu / Ember / Rank: B / Cost: 300 CP / Gust / Planned Jutsu / Mist", "Ember, Gust"),
        ("Jutsu / Ember / Summon / Name: Toad / Agility: 40 / Jutsu / Tongue", "Ember"),
    ],
)
def test_jutsu_are_mastered_only_where_the_sheet_says_so(text, expected):
    fields, _ = sheet("Name: Aiko\nRank: C\nAgility: 90\n" + text.replace(" / ", "\n"))
    assert fields["techniques"] == expected.split(", ")
    assert (fields["name"], fields["rank"], fields["stats"]["agility"]) == ("Aiko", "C", 90)


@pytest.mark.parametrize(
    ("details", "key"),
    [
        ("Slashing, +1 Accuracy / +5% Damage", "accuracy"),
        ("Piercing, Suppression", "effect"),
        ("Sharp", "type"),
    ],
)
def test_what_a_weapon_cannot_be_is_left_blank(details, key):
    assert sheet(f"Rank: C\nWeapon: Fang ({details})")[0]["weapons"][0][key] == BLANK


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("Major: Fire, Minor: Wind", "affinities", {"fire": "major", "wind": "minor"}),
        ("Major: Fire, Wind (Minor)", "affinities", {"fire": "major", "wind": "minor"}),
        ("Affinities: Fire: none, Wind: Major", "affinities", {"wind": "major"}),
        ("Affinities: Fire, Wind", "affinities", None),
        ("Fire Affinity: Major", "affinities", {"fire": "major"}),
        ("Advanced Elements: Storm, Blaze", "advanced_elements", {"storm": {}, "blaze": {}}),
        ("Advanced Element: Not unlocked", "advanced_elements", None),
        ("Bloodline (Iron Marrow)", "abilities", ["Iron Marrow"]),
        ("Abilities (1/7)\nTumbler", "abilities", ["Tumbler"]),
        ("Items: Headset / Pill", "items", ["Headset", "Pill"]),
        ("Jutsu\nEight Winds: Open Palm", "techniques", ["Eight Winds: Open Palm"]),
        ("Jutsu\nFog (Rank 2) - https://forum.example/fog", "techniques", ["Fog (master)"]),
        ("Rank: Chuunin (C-Rank)", "rank", "C"),
        ("Rank: C (B next week)", "rank", BLANK),
    ],
)
def test_a_field_reads_in_each_wording(text, key, expected):
    fields, _ = sheet(f"Chakra Control (CC): 400\n{text}")
    assert (fields.get(key), fields["stats"]["chakra_control"]) == (expected, 400)
