"""What a poster states is compared with the working, and changes nothing until the moderator accepts it."""

import pytest

from kumite.posts.claims import read_claims, without_claims
from kumite.posts.costs import stated_totals
from kumite.testing import Table

TECHNIQUES = {
    "Ember": {"kind": "ninjutsu", "rank": "E", "subtype": "fire", "cp": 100, "damage": 400},
    "Sparks": {"kind": "ninjutsu", "rank": "E", "subtype": "fire", "cp": 100, "damage": 100, "hits": 3},
    "Mend": {"kind": "medical", "rank": "C", "cp": 100, "heal": 800},
    "Wasps": {"kind": "genjutsu", "rank": "E", "subtype": "audial", "cp": 100, "damage": 100},
}
EVEN = {"*": {"attack": 10, "defence": 10, "chance": 100}}  # A margin of 0 is a 50% hit, and of 2 a full one.
SURE = {"*": {"attack": 15, "defence": 5, "chance": 100}}


def ninpocho(dice=SURE, **aiko):
    sheets = {"Aiko": {"techniques": [*TECHNIQUES], **aiko}, "Ren": {"techniques": [*TECHNIQUES]}}
    return Table("ninpocho", sheets, techniques=TECHNIQUES, dice=dice)


def grudge(number, value):
    return [{"name": "Grudge", "effects": [{"modifier": number, "value": value}]}]


def differences(table):
    return [event.text for event in table.events("claim")]


@pytest.mark.parametrize(
    ("typed", "claims"),
    [
        ("(+2 accuracy from Grudge)", [("accuracy", 2, "Grudge")]),
        ("(+10% damage from Mantle, +2 acc via Focus)", [("damage", 10, "Mantle"), ("accuracy", 2, "Focus")]),
        ("(+2 accuracy and +15% dmg from Grudge)", [("accuracy", 2, "Grudge"), ("damage", 15, "Grudge")]),
        ("(+1 DC from class bonus)", [("genjutsu_dc", 1, "class bonus")]),
        ("[+2 to hit]", [("accuracy", 2, "")]),
        ("(Grudge: +2 accuracy)", [("accuracy", 2, "Grudge")]),
        ("(accuracy -2)", [("accuracy", -2, "")]),
        ("(-12% CP from Thrift)", [("cp", -12, "Thrift")]),
        ("(1,200 fire damage)", [("damage", 1200, "")]),
        ("(+2 swagger from Hat)", [("", 2, "Hat")]),
        ("(3 hits, 400 damage per hit)", [("hits", 3, ""), ("damage", 400, "")]),
        ("(400 x 1.15 = 460 damage)", [("damage", 460, "")]),
        ("for 400 damage", [("damage", 400, "")]),
        ("+2 accuracy (Grudge)", [("accuracy", 2, "Grudge")]),
    ],
)
def test_claims_come_off_a_line(typed, claims):
    *_, (rest, found) = without_claims(f"Ember at Ren {typed}", ninpocho().rules)
    assert rest == "Ember at Ren"
    assert [(each.number, each.value, each.source) for each in found] == claims


@pytest.mark.parametrize("text", ["Rank 1", "x3", "3 bites", "two bites, +2 accuracy", "I have 2 clones out"])
def test_other_words_with_numbers_are_no_claims(text):
    assert read_claims(text, ninpocho().rules) == []


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Total: 9.5 AP, 1,800 CP", {"ap": 9.5, "cp": 1800}),
        ("AP used: 9/10", {"ap": 9}),
        ("9 AP spent, 1 AP left", {"ap": 9}),
        ("CP: 3000/4100", {}),
    ],
)
def test_a_total_is_what_is_spent_and_not_what_is_left(text, totals):
    assert stated_totals(text, ["ap", "cp"]) == totals


@pytest.mark.parametrize(
    "post", ["Ember at Ren (+2 accuracy from Grudge)", "Ember at Ren\n- +2 acc from Grudge"]
)
def test_a_claim_changes_nothing_and_only_the_moderator_hears_of_it(post):
    table = ninpocho(EVEN).play(Aiko=post)
    assert table.lost("Ren", "hp") == 200
    (difference,) = differences(table)
    assert "nothing from Grudge" in difference
    assert "accept Aiko 1" in difference
    assert not table.events("claim", "Aiko")


def test_a_claim_that_the_working_bears_out_needs_no_word():
    table = ninpocho(EVEN, abilities=grudge("accuracy", 2))
    table.play(Aiko="1ap: Ember at Ren (+2 accuracy from my Grudge, 400 damage, 100 CP)\nTotal: 1 AP, 100 CP")
    assert (table.lost("Ren", "hp"), differences(table)) == (400, [])


def test_accepting_adds_only_what_the_working_lacks():
    post = "Ember at Ren (+25% damage from Grudge)"
    table = ninpocho(abilities=grudge("damage", "10%")).play(Aiko=post)
    assert "+10% from Grudge" in differences(table)[0]
    table.play(Aiko=post, moderator="accept Aiko")
    assert (table.lost("Ren", "hp"), differences(table)) == (440 + 500, [])


def test_accepting_a_claim_that_is_played_already_adds_nothing():
    table = ninpocho(affinities={"fire": "minor"})
    table.play(Aiko="Ember (overcharge) at Ren (+15% damage from Overcharge)", moderator="accept all")
    assert (table.lost("Ren", "hp"), table.lost("Aiko", "cp"), differences(table)) == (460, 120, [])


def test_one_action_can_be_accepted_and_not_the_next():
    post = ["Ember at Ren (+2 accuracy from Grudge)"] * 2
    table = ninpocho(EVEN).play(Aiko=post, moderator="accept Aiko 2")
    assert table.lost("Ren", "hp") == 200 + 400
    assert ["action 1" in each for each in differences(table)] == [True]


def test_a_stated_damage_may_be_the_sum_of_the_hits():
    assert differences(ninpocho().play(Aiko="Sparks at Ren (300 damage)")) == []
    assert ninpocho().play(Aiko="Sparks at Ren (360 damage)", moderator="accept all").lost("Ren", "hp") == 360


def test_a_sign_that_may_be_a_dash_is_not_guessed():
    table = ninpocho(EVEN).play(Aiko="1ap: Ember at Ren\n-2 accuracy from Bad Eye", moderator="accept all")
    assert table.lost("Ren", "hp") == 200
    assert "can't be checked" in differences(table)[0]


def test_a_claim_may_describe_the_buff_that_its_action_gives():
    fog = {"kind": "ninjutsu", "rank": "E", "cp": 10, "effects": [{"modifier": "dodge", "value": 1}]}
    fog["effects"][0]["lasts"] = "3 rounds"
    table = Table("ninpocho", {"Aiko": {"techniques": ["Fog"]}, "Ren": {}}, techniques={"Fog": fog})
    assert differences(table.play(Aiko="Fog (+1 dodge)")) == []
    assert len(differences(table.play(Aiko="Fog (+2 dodge)"))) == 1


def test_a_miss_leaves_no_damage_to_dispute():
    table = ninpocho({"*": {"attack": 2, "defence": 18}}).play(Aiko="Ember at Ren (+15% damage from Grudge)")
    assert differences(table) == []


def test_healing_and_a_genjutsu_dc_can_be_claimed():
    table = ninpocho(now={"hp": 1000})
    post = ["Mend at me (+5% healing from class bonus)", "Wasps at Ren (+1 DC from class bonus)"]
    assert len(differences(table.play(Aiko=post))) == 2
    (dc,) = table.total("genjutsu_dc")
    table.play(Aiko=post[0], Ren="Wasps at Aiko (+1 DC)", moderator="accept all")
    assert (table.total("healing"), table.total("genjutsu_dc")) == ([840], [dc + 1])


def test_a_wrong_cost_is_a_claim_too():
    table = ninpocho().play(Aiko="Ember at Ren 88cp")
    assert (table.lost("Aiko", "cp"), len(differences(table))) == (100, 1)
    table.play(Aiko="Ember at Ren 88cp", moderator="accept Aiko")
    assert (table.lost("Aiko", "cp"), differences(table)) == (188, [])


def test_a_wrong_total_goes_to_the_moderator():
    table = ninpocho().play(Aiko="Ember at Ren\nEmber at Ren\nTotal: 2 AP, 150 CP")
    assert differences(table) == ["Aiko's post states a total of 150 CP, but its actions cost 200."]


def test_stated_pow_and_agl_are_compared_and_can_be_accepted():
    sheets = {"Aiko": {"stats": {"pow": 20, "agl": 20, "sol": 20}}, "Ren": {}}
    table = Table("pow_agl", sheets).play(Aiko="attack Ren (22 POW, 20 AGL)")
    assert ["'22 POW', but the working has 20" in each for each in differences(table)] == [True]
    table = Table("pow_agl", sheets).play(
        Aiko="attack Ren (22 POW, 20 AGL, 9 chakra)", moderator="accept all"
    )
    assert (table.total("pow", "Aiko"), table.lost("Aiko", "chakra"), differences(table)) == ([22], 9, [])


def test_a_stated_pow_may_allow_for_spam():
    sheets = {"Aiko": {"stats": {"pow": 20, "agl": 20, "sol": 20}}, "Ren": {}}
    table = Table("pow_agl", sheets).play(Aiko=["attack Ren (17 POW)"] * 4, moderator="accept all")
    assert table.total("pow", "Aiko") == [17] * 4
    assert "(accepted)" not in repr(table.report())


def test_a_figure_cannot_be_accepted_in_place_of_dice():
    dice = {"*": {"attack": 18, "defence": 1, "damage": 1}}
    plain = Table("d20_rp", dice=dice).play(Aiko="attack Ren")
    table = Table("d20_rp", dice=dice).play(Aiko="attack Ren (99 damage)", moderator="accept all")
    assert table.lost("Ren", "hp") == plain.lost("Ren", "hp")
    assert "accept" not in differences(table)[0]
