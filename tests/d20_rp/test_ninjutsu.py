import pytest

from kumite import Refusal, hooks
from tests.d20_rp.dojo import DEEP_CHAKRA, actors, damage_dice, dojo, knows


@pytest.mark.parametrize(
    ("rank", "stated", "dice", "cost"),
    [
        ("E", None, [], 1),
        ("D", None, ["1d10"], 3),
        ("C", None, ["2d8"], 5),
        ("B", "1d20", ["1d20"], 8),
        ("A", "3d10", ["3d10"], 13),
        ("S", "2d20", ["2d20"], 20),
    ],
)
def test_ninjutsu_rolls_wis_and_its_rank_sets_cost_and_dice(rank, stated, dice, cost):
    table = dojo(Aiko=knows(rank=rank, damage=stated) | DEEP_CHAKRA).play(Aiko="Art at Ren")
    assert (table.total("attack"), damage_dice(table), table.lost("Aiko", "chakra")) == ([24], dice, cost)


def test_strength_adds_nothing_to_ninjutsu():
    assert dojo(Aiko=knows()).play(Aiko="Art at Ren").lost("Ren", "hp") == 3


def test_a_technique_that_cannot_be_paid_for_is_refused():
    with pytest.raises(Refusal, match="costs 17 chakra, and Aiko has 16"):
        dojo(Aiko=knows(chakra=17)).play(Aiko="Art at Ren")


def test_it_fails_with_an_event_if_the_chakra_went_mid_round():
    table = dojo(Aiko=knows(rank="E", effects=[{"damage": 16, "pool": "chakra"}]), Ren=knows())
    table.play(Aiko="Art at Ren", Ren="Art at Aiko")
    assert [event.text for event in table.events("skipped")] == [
        "Ren can't act: it needs 3 chakra, and 1 is left."
    ]


def test_a_wrong_stated_cost_is_reported_and_the_rule_wins():
    table = dojo(Aiko=knows()).play(Aiko="Art at Ren (1 chakra)")
    assert (table.lost("Aiko", "chakra"), "not the 1 stated" in str(table.reports[0])) == (3, True)


def test_several_targets_defend_apart_against_one_roll():
    table = dojo(
        {"Aiko": {"attack": [15], "damage": [7]}, "Ren": {"defence": 20}},
        Aiko=knows(targets=3),
        Bo={},
        Cho={},
    )
    table.play(Aiko="Art at Ren, Bo and Cho")
    assert ([table.lost(name, "hp") for name in ("Ren", "Bo", "Cho")], actors(table)) == ([0, 7, 7], ["Aiko"])


def test_an_effect_on_the_target_needs_a_hit_and_one_on_the_user_does_not():
    effects = [{"status": "prone"}, {"heal": 2, "on": "self"}]
    table = dojo({"Ren": {"defence": 20}}, Aiko=knows(effects=effects) | {"now": {"hp": 5}}).play(
        Aiko="Art at Ren"
    )
    assert (table.level("Ren", "prone"), table.pool("Aiko", "hp")) == (0, 7)


def test_a_harmless_technique_on_an_ally_needs_no_roll():
    table = dojo(Aiko=knows(damage=0, effects=[{"heal": "2d6"}]), Bo={"team": "Aiko", "now": {"hp": 1}})
    assert (table.play(Aiko="Art on Bo").total("attack"), table.pool("Bo", "hp")) == ([], 7)


def test_a_modifier_may_be_for_one_element():
    kindle = {
        "name": "Kindle",
        "kind": "ninjutsu",
        "rank": "E",
        "effects": [{"modifier": "damage", "value": 2, "only": "fire"}],
    }
    table = dojo(Aiko={"techniques": [kindle, *knows(element="Fire")["techniques"]]}).play(Aiko="Kindle")
    assert table.play(Aiko="Art at Ren").total("damage") == [5]
    assert table.play(Aiko="attack Ren").total("damage") == [4]


def test_a_manual_technique_waits_for_the_moderators_call():
    sheet = knows(rank="B", manual=True)
    with pytest.raises(Refusal, match="is manual"):
        dojo(Aiko=sheet).play(Aiko="Art at Ren")
    assert dojo(Aiko=sheet).play(Aiko="Art at Ren", moderator="damage Ren 9 --for Art").lost("Ren", "hp") == 9


def test_with_no_target_named_a_curse_goes_to_the_sole_enemy_and_a_boon_to_its_user():
    assert dojo(Aiko=knows(rank="E", effects=[{"status": "prone"}])).play(Aiko="Art").level("Ren", "prone")
    armour = knows(rank="E", effects=[{"modifier": "damage taken", "value": -2}])
    assert dojo(Aiko=armour).play(Aiko="Art", Ren="attack Aiko").lost("Aiko", "hp") == 3


def faults(**fields):
    table = dojo(Aiko=knows(**fields))
    return " ".join(fault for some in hooks.review_sheet(table.fight, table["Aiko"]) for fault in some)


@pytest.mark.parametrize(
    ("rank", "dice", "bound"),
    [
        ("B", "2d8", "at least 1d20"),
        ("B", "3d10", "at most 3d8"),
        ("A", "3d8", "at least 3d10"),
        ("A", "2d20+1", "at most 1d20+2d8"),
        ("S", "1d20", "at least 3d8"),
    ],
)
def test_dice_outside_the_ranks_range_are_reported_and_still_play(rank, dice, bound):
    assert bound in faults(rank=rank, damage=dice)
    table = dojo(Aiko=knows(rank=rank, damage=dice) | DEEP_CHAKRA).play(Aiko="Art at Ren")
    assert damage_dice(table) == [dice]


@pytest.mark.parametrize(
    ("rank", "allowed"),
    [
        ("B", ["1d20", "3d8", "2d10", "4d6", "2d8+3", "4d6kh3", "2d10!", 0]),
        ("A", ["3d10", "1d20+2d8", "2d8 + 1d20", "4d8"]),
        ("S", ["3d8", "2d20", "10d20"]),
    ],
)
def test_dice_within_the_ranks_range_are_not_reported(rank, allowed):
    assert [dice for dice in allowed if faults(rank=rank, damage=dice)] == []


@pytest.mark.parametrize("kind", ["taijutsu", "ninjutsu"])
def test_a_manual_technique_with_no_stated_damage_deals_only_the_call(kind):
    table = dojo(Aiko=knows(kind=kind, rank="D", manual=True))
    assert table.play(Aiko="Art at Ren", moderator="damage Ren 9 --for Art").lost("Ren", "hp") == 9
