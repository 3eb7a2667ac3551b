from kumite_ninpocho.ruleset import Ninpocho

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


def test_a_pasted_sheet_gives_its_fields_and_leaves_the_rest():
    fields, left = Ninpocho().import_pasted("sheet", SHEET)
    build = {"name": "Ember Dancer", "hp": 40, "cp": 50, "high": ["ninjutsu"], "average": ["ranged"]}
    build |= {"low": ["melee", "genjutsu"], "bonuses": ["+2 Stealth and Awareness", "+1 CP modifier"]}
    stats = {"agility": 315, "stamina": 300}
    assert fields == {"name": "Aiko", "rank": "C", "level": 8, "hp": 13500, "stats": stats, "class": build}
    assert left == [(14, "Cap Points: 440")]


def test_a_stat_block_gives_only_what_it_says_for_certain():
    fields, left = Ninpocho().import_pasted("technique", JUTSU)
    named = {"name": "Ash Needle", "rank": "E", "subtype": "fire", "kind": "ninjutsu"}
    assert fields == named | {"hits": 3, "damage": 95, "accuracy": -1, "cp": 100, "master": {"cp": 120}}
    assert [number for number, _ in left] == [3, 5, 6]
