"""Reminders come up at their moment, for the moderator alone, in every ruleset."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.core.sparring import Sparring

EMBER = {
    "ninpocho": {"kind": "ninjutsu", "rank": "C", "cp": 10, "damage": 30},
    "d20_rp": {"kind": "ninjutsu", "rank": "C", "seals": 2},
    "pow_agl": {"kind": "ninjutsu", "chakra": 5, "pow": 2},
}
MOMENTS = ("I am hit", "I hit", "I dodge", "I miss", "a round starts")
EVERY = ["used", *({"when": when, "text": when} for when in MOMENTS)]
HITS, MISSES = {"*": {"attack": 19, "defence": 1}}, {"*": {"attack": 1, "defence": 20}}
each_ruleset = pytest.mark.parametrize("ruleset", EMBER)


def reminded(table):
    """Whose each of the last round's reminders is, and its text."""
    return [(e.actor, text) for e in table.events("reminder") for text, slot in e.pieces if "text" in slot]


def ember_round(ruleset, hits, reminders=EVERY):
    mirror = {**EMBER[ruleset], "reminders": reminders}
    sheets = {"Aiko": {"techniques": ["Ember"]}, "Ren": {"techniques": ["Frost"]}}
    if ruleset == "pow_agl":
        sheets["Aiko"]["stats"] = {"pow": 10, "agl": 20, "sol": 10}
        sheets["Ren"]["stats"] = {"pow": 10, "agl": 20, "sol": 10}
    dice = None if ruleset == "pow_agl" else HITS if hits else MISSES
    table = Table(ruleset, sheets, techniques={"Ember": mirror, "Frost": mirror}, dice=dice)
    answer = "pass" if ruleset != "pow_agl" else "take" if hits else "dodge"
    return table.play(Aiko="Ember at Ren", Ren=answer)


@each_ruleset
@pytest.mark.parametrize(("hits", "hers", "his"), [(True, "I hit", "I am hit"), (False, "I miss", "I dodge")])
def test_each_comes_up_at_its_own_moment(ruleset, hits, hers, his):
    starts = [("Aiko", "a round starts"), ("Ren", "a round starts")]
    expected = [*starts, ("Aiko", "used"), ("Aiko", hers), ("Ren", his)]
    assert sorted(reminded(ember_round(ruleset, hits))) == sorted(expected)


@each_ruleset
@pytest.mark.parametrize("viewer", ["public", "Aiko", "Ren"])
def test_players_read_just_what_they_would_without_any(ruleset, viewer):
    assert ember_round(ruleset, True).report(viewer) == ember_round(ruleset, True, []).report(viewer)


def test_an_unknown_moment_is_refused_with_those_that_fit():
    with pytest.raises(Refusal, match=r"'snow falls' is not a trigger. Write 'I hit', .*"):
        ember_round("d20_rp", True, [{"when": "snow falls", "text": "Slippery."}])


def ninja(dice=HITS, sheet=None, **sections):
    sheet = {section: list(entries) for section, entries in sections.items()} | (sheet or {})
    return Table("ninpocho", {"Aiko": sheet, "Ren": {}}, dice=dice, **sections)


def test_an_ability_and_gear_come_up_each_round_and_a_style_only_while_entered():
    table = ninja(
        abilities={"Calm": {"reminders": "calm"}, "Crane": {"style": "chakra", "reminders": "crane"}},
        items={"Lens": {"type": "gear", "reminders": "lens"}, "Rope": {"reminders": "rope"}},
    )
    rounds = [[text for _, text in reminded(table.play(Aiko=post))] for post in ("pass", "enter Crane")]
    rounds += [[text for _, text in reminded(table.play(Aiko=post))] for post in ("leave Crane", "pass")]
    assert [sorted(texts) for texts in rounds] == [
        ["calm", "lens"],
        ["calm", "crane", "lens"],
        ["calm", "crane", "lens"],
        ["calm", "lens"],
    ]


@pytest.mark.parametrize(("equipped", "expected"), [(True, [("Aiko", "barbs")]), (False, [])])
def test_an_augment_comes_up_with_its_weapon(equipped, expected):
    weapon = {"name": "Spear", "type": "piercing", "augments": ["Barbs"], "equipped": equipped}
    table = ninja(
        sheet={"weapons": [weapon], "items": []}, items={"Barbs": {"type": "augment", "reminders": "barbs"}}
    )
    assert reminded(table.play(Aiko="pass")) == expected


def test_a_maintained_technique_comes_up_until_it_is_released():
    fog = {"kind": "ninjutsu", "rank": "D", "cp": 10, "maintain": 5, "reminders": "fog"}
    table = ninja(techniques={"Fog": fog})
    posts = ("pass", "Fog", "release Fog", "pass")
    assert [len(reminded(table.play(Aiko=post))) for post in posts] == [0, 1, 1, 0]


def test_a_special_action_brings_its_own():
    table = ninja(techniques={"Ember": {**EMBER["ninpocho"], "specials": {"wide": {"reminders": "wide"}}}})
    assert reminded(table.play(Aiko="Ember at Ren")) == []
    assert reminded(table.play(Aiko="Ember (wide) at Ren")) == [("Aiko", "wide")]


def test_ten_hits_remind_once_and_a_second_use_points_to_the_first():
    hail = {**EMBER["ninpocho"], "hits": 10, "reminders": [{"when": "I hit", "text": "Chills."}]}
    table = ninja(techniques={"Hail": hail}).play(Aiko=["Hail at Ren", "Hail at Ren"])
    assert [event.text.partition("): ")[2] for event in table.events("reminder")] == ["Chills.", "As above."]


def test_a_hidden_fighter_is_not_shown_their_own():
    ember = {**EMBER["ninpocho"], "reminders": "Smoulders."}
    table = ninja({"Aiko": {"check": 20}, "Ren": {"check": 1}}, techniques={"Ember": ember})
    table.play(Aiko=["stealth", "Ember at Ren"])
    assert ["Smoulders." in table.text(viewer) for viewer in ("moderator", "Aiko", "Ren")] == [
        True,
        False,
        False,
    ]


def test_a_ruleset_that_announces_nothing_loses_none():
    table = Table(
        Sparring, {"Aiko": {"techniques": ["Kick"]}, "Ren": {}}, techniques={"Kick": {"reminders": EVERY[:2]}}
    )
    assert reminded(table.play(Aiko="attack Ren")) == [("Aiko", "When I am hit: I am hit")]
    assert ("Aiko", "used") in reminded(table.play(Aiko="Kick at Ren"))


@each_ruleset
def test_a_whole_fight_by_tactics_goes_the_same_with_them(ruleset):
    def fought(reminders):
        sheets = {name: {"techniques": ["Ember"]} for name in ("Aiko", "Ren")}
        table = Table(ruleset, sheets, techniques={"Ember": {**EMBER[ruleset], "reminders": reminders}})
        return table.finish(rounds=4).report("public")

    assert fought(EVERY) == fought([])


def test_a_conditional_brings_its_techniques():
    slip = {"kind": "ninjutsu", "rank": "E", "dodge": True, "reflexive": True, "reminders": "slip"}
    table = ninja(techniques={"Slip": slip}).play(Aiko="If I am attacked, Slip", Ren="attack Aiko")
    assert reminded(table) == [("Aiko", "slip")]


def test_a_summon_brings_its_own():
    wolf = {
        "name": "Wolf",
        "rank": "C",
        "techniques": [{"name": "Howl", **EMBER["ninpocho"], "reminders": "howl"}],
    }
    table = ninja(sheet={"companion": wolf}).play(Aiko="call companion").play(Aiko="Wolf: Howl at Ren")
    assert [text for _, text in reminded(table)] == ["howl"]


def test_a_block_brings_its_technique_and_a_buff_comes_up_each_round():
    wall = {
        "kind": "ninjutsu",
        "chakra": 1,
        "pow": 50,
        "reminders": ["wall", {"when": "I dodge", "text": "no"}],
    }
    techniques = {"Wall": wall, "Haste": {"kind": "buff", "chakra": 1, "agl": 1, "reminders": "haste"}}
    table = Table("pow_agl", {"Aiko": {}, "Ren": {"techniques": list(techniques)}}, techniques=techniques)
    table.play(Aiko="attack Ren", Ren=["block with Wall", "Haste"])
    assert reminded(table) == [("Ren", "wall"), ("Ren", "haste")]
    assert reminded(table.play(Aiko="pass", Ren="pass")) == [("Ren", "haste")]
