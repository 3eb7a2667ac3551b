import pytest

from kumite import Refusal
from tests.d20_rp.dojo import dojo, knows


def defence(table, **posts):
    return table.play(Aiko="attack Ren", **posts).total("defence", "Ren")


def test_the_default_is_the_better_of_block_and_dodge():
    assert dojo().play(Aiko="attack Ren", Ren="attack Aiko").total("defence") == [14, 12]


def test_a_modifier_to_one_way_counts_in_choosing_the_better():
    assert defence(dojo(), moderator="modifier Ren dodge +5") == [15]


def test_a_choice_holds_from_the_start_of_its_round_until_changed():
    table = dojo()
    assert defence(table, Ren=["defend by dodge", "attack Aiko"]) == [10]
    assert defence(table) == [10]
    assert defence(table, Ren="defend by best") == [14]


def test_substitution_rolls_wis_for_1_chakra_while_there_is_any():
    table = dojo(Ren={"now": {"chakra": 1}})
    assert (defence(table, Ren="defend by substitution"), table.pool("Ren", "chakra")) == ([9], 0)
    assert defence(table) == [14]


@pytest.mark.parametrize(("face", "lost"), [(18, 0), (16, 3)])
def test_when_ninjutsu_meets_ninjutsu_the_higher_wis_roll_wins(face, lost):
    table = dojo({"Ren": {"defence": face}}, Aiko=knows(), Ren=knows(rank="C", name="Wall"))
    table.play(Aiko="Art at Ren", Ren="defend with Wall")
    assert (table.lost("Ren", "hp"), table.lost("Ren", "chakra")) == (lost, 5)


@pytest.mark.parametrize("sheet", [knows("taijutsu"), knows(seals=7), knows(control=1)])
def test_only_a_quick_ninjutsu_within_ones_control_can_defend(sheet):
    with pytest.raises(Refusal, match="not allowed"):
        dojo(Ren=sheet).play(Ren="defend by Art")


def test_the_moderator_may_forbid_a_way_for_the_round():
    table = dojo()
    assert defence(table, moderator="forbid Ren block") == [10]
    assert defence(table) == [14]


def test_a_forbidden_choice_falls_back_to_the_best_that_is_left():
    table = dojo()
    assert defence(table, moderator="forbid Ren substitution for 2 rounds", Ren="defend by substitution") == [
        14
    ]
    assert (defence(table), defence(table)) == ([14], [9])


def test_with_every_way_forbidden_any_roll_hits():
    table = dojo({"Aiko": {"attack": 1}}).play(
        moderator=["forbid Ren block", "forbid Ren dodge"], Aiko="attack Ren"
    )
    assert table.lost("Ren", "hp") == 4


def test_defending_by_ninjutsu_is_a_substitution():
    table = dojo().play(Aiko="attack Ren", Ren="defend with Ninjutsu")
    assert (table.total("defence"), table.lost("Ren", "chakra")) == ([9], 1)


def test_a_technique_named_like_a_way_of_defending_can_be_defended_by():
    sheet = {"techniques": [{"name": "Kawarimi", "kind": "ninjutsu", "rank": "D"}]}
    assert dojo(Ren=sheet).play(Aiko="attack Ren", Ren="defend by Kawarimi").lost("Ren", "chakra") == 3


@pytest.mark.parametrize(
    ("keys", "now", "said"),
    [({"cooldown": "2 rounds"}, 9, "Wall is on cooldown"), ({}, 3, "too little chakra for Wall")],
)
def test_falling_back_from_a_chosen_defence_says_why(keys, now, said):
    sheet = {
        "techniques": [{"name": "Wall", "kind": "ninjutsu", "rank": "D", **keys}],
        "now": {"chakra": now},
    }
    table = dojo(Ren=sheet).play(Aiko="attack Ren", Ren="defend by Wall")
    assert not table.events("note")
    assert defence(table) == [14]
    assert [said in each.text for each in table.events("note")] == [True]


def test_one_call_may_forbid_several_ways():
    table = dojo({"Aiko": {"attack": 1}})
    table.play(moderator="forbid Ren from blocking or dodging", Aiko="attack Ren")
    assert table.lost("Ren", "hp") == 4


@pytest.mark.parametrize(
    ("way", "mend"), [("dogde", "Did you mean 'dodge'"), ("block 2", "not 'block 2'"), ("", "forbid NAME")]
)
def test_only_a_way_of_defending_can_be_forbidden(way, mend):
    with pytest.raises(Refusal, match=mend):
        dojo().play(moderator=f"forbid Ren {way}")
