import pytest

from tests.pow_agl.ring import details, refused, ring, stats

SNARES = {
    "Vine": {"kind": "ninjutsu", "chakra": 5, "restrain": True},
    "Tomb": {"kind": "ninjutsu", "chakra": 5, "restrain": True, "rank": "s"},
    "Vice": {"kind": "ninjutsu", "chakra": 5, "restrain": True, "damage_type": "crushing"},
    "Bolt": {"kind": "ninjutsu", "chakra": 5, "convertible": False},
    "Heave": {"kind": "physical", "chakra": 5, "pow": 15},
    "Spark": {"kind": "infused", "chakra": 4},
}


def held(tier, *post, throw="grab Ren", **ren):
    """Ren blocks with 10 POW, against 5 more for each tier."""
    table = ring(SNARES, Aiko=stats(5 + 5 * tier, 20, at=[0, 0]), Ren={"at": [1, 0], **ren})
    return table.play(Aiko=throw, Ren=["block", *post])


@pytest.mark.parametrize("throw", ["grab Ren", "Vine at Ren"])
@pytest.mark.parametrize("tier", range(6))
def test_a_restrain_has_5_more_pow_and_holds_at_the_tier_it_would_have_injured(tier, throw):
    table = held(tier, throw=throw)
    assert (table.level("Ren", "restrained"), table.pool("Ren", "injury")) == (tier, 0)


def test_a_restrain_can_be_dodged():
    assert not ring(Ren=stats(1, 20)).play(Aiko="grab Ren", Ren="dodge").level("Ren", "restrained")


@pytest.mark.parametrize("post", ["Flare (restrain) at Ren", "restrain Ren with Flare"])
def test_a_technique_can_be_converted_into_a_restrain(post):
    table = ring().play(Aiko=post, Ren="block")
    assert (table.level("Ren", "restrained"), table.pool("Ren", "injury")) == (4, 0)


def test_a_technique_that_is_not_convertible_is_refused():
    assert "can't be converted" in refused(ring(SNARES), Aiko="Bolt (restrain) at Ren")


@pytest.mark.parametrize(("tier", "injury"), [(1, 0), (2, 2), (3, 4)])
def test_a_damage_type_injures_too_from_t2(tier, injury):
    table = held(tier, throw="Vice at Ren")
    assert (table.level("Ren", "restrained"), table.pool("Ren", "injury")) == (tier, injury)


@pytest.mark.parametrize(
    ("action", "from_tier"),
    [
        ("move to 2, 0", 1),
        ("hide", 1),
        ("Flare at Aiko", 3),
        ("Spark at Aiko", 3),
        ("attack Aiko", 4),
        ("grab Aiko", 4),
        ("Sling at Aiko", 4),
        ("Ox", 5),
    ],
)
def test_each_tier_stops_more_and_includes_those_below(action, from_tier):
    stopped = [tier for tier in range(6) if held(tier, action).events("skipped")]
    assert stopped == list(range(from_tier, 6))


def test_it_applies_from_the_answer_that_lands_it():
    def injury(post):
        table = ring(Ren=stats(10, 20))
        return table.play(Aiko=["grab Ren", "attack Ren"], Ren=post).pool("Ren", "injury")

    assert (injury(["block 1", "dodge 2"]), injury(["dodge 2", "block 1"])) == (2, 0)


def test_with_hands_bound_a_ninjutsu_block_is_a_plain_one_and_costs_no_chakra():
    table = ring().play(Aiko=["grab Ren", "attack Ren"], Ren=["block", "block with Ward"])
    assert (table.level("Ren", "injury"), table.lost("Ren", "chakra")) == (2, 0)


@pytest.mark.parametrize(("throw", "actions"), [("grab Ren", 2), ("Vine at Ren", 2), ("Tomb at Ren", 3)])
def test_it_lasts_2_actions_or_3_at_s_rank(throw, actions):
    assert held(2, *["wait"] * (actions - 1), throw=throw).level("Ren", "restrained") == 2
    assert held(2, *["wait"] * actions, "move to 5, 0", throw=throw)["Ren"].at == (5, 0)


def test_unspent_and_skipped_actions_do_not_count_but_any_allowed_one_does():
    table = held(3, "Flare at Aiko", "Flare at Aiko").play().play(Ren="attack Aiko")
    assert table.level("Ren", "restrained") == 3
    assert not table.play(Aiko="attack Ren").level("Ren", "restrained")


def test_t5_lasts_to_the_end_of_the_next_turn_and_leaves_no_block():
    table = held(5, *["wait"] * 5)
    assert table.level("Ren", "restrained") == 5
    table.play(moderator="modifier Aiko pow -20", Aiko="attack Ren", Ren=["block", "attack Aiko"])
    assert (table.level("Ren", "injury"), table.level("Aiko", "incoming")) == (2, 0)
    assert not table.level("Ren", "restrained")


@pytest.mark.parametrize(("power", "tier"), [(24, 5), (25, 0)])
def test_breaking_out_takes_an_action_and_pow_that_meets_the_restrains(power, tier):
    table = ring(Ren=stats(power, 1)).play(Aiko="grab Ren", Ren=["take", "break out"])
    assert (table.level("Ren", "restrained"), table.pool("Ren", "actions")) == (tier, 5)


def test_a_technique_that_is_still_allowed_helps_to_break_out():
    assert not held(3, "break out with Heave").level("Ren", "restrained")
    assert not held(1, "break out with Ward").level("Ren", "restrained")
    assert "unaided" in held(3, "break out with Ward").text()


def test_the_moderator_can_restrain_a_fighter():
    table = ring().play(moderator="status Ren restrained 2")
    assert details(table, "Ren", "restrained") == ["20 POW breaks it"]
    assert not table.play(Ren=["wait", "wait"]).level("Ren", "restrained")


@pytest.mark.parametrize("line", ["Flare at Ren as a restrain", "Flare at Ren (restrain)"])
def test_the_conversion_may_follow_the_target(line):
    table = ring().play(Aiko=line)
    assert (table.level("Ren", "restrained"), table.pool("Ren", "injury")) == (4, 0)


def test_a_grab_and_a_break_out_may_be_worded_at_length():
    table = ring(Ren=stats(25, 1)).play(Aiko="grapple Ren", Ren=["take", "break out of the grab"])
    assert "Ren breaks out of a T5 restraint" in table.text()
