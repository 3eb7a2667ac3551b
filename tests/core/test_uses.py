"""An entry's `uses`, `cooldown` and `shares`, in each ruleset."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from kumite_ninpocho.engine.round_state import round_state
from tests.core.sparring import Sparring
from tests.ninpocho.dojo import dojo, gifted, jutsu

HITS = {"*": {"attack": 15, "defence": 2}}
EMBER = {"kind": "ninjutsu", "rank": "E", "cp": 100, "damage": 400}
KINDS = {
    "ninpocho": EMBER,
    "d20_rp": {"kind": "ninjutsu", "rank": "D", "damage": 1, "chakra": 1},
    "pow_agl": {"kind": "ninjutsu", "chakra": 1},
}


def armed(ruleset, **techniques):
    own = [{"name": name, **KINDS[ruleset], **keys} for name, keys in techniques.items()]
    return Table(
        ruleset, {"Aiko": {"techniques": own}, "Ren": {}, "Bo": {}}, dice=HITS if ruleset != "pow_agl" else {}
    )


@pytest.mark.parametrize("ruleset", KINDS)
def test_a_cooldown_of_one_round_keeps_it_out_of_the_next(ruleset):
    table = armed(ruleset, Star={"cooldown": "1 round"}).play(Aiko="Star at Ren")
    with pytest.raises(Refusal, match="Star is on cooldown until round 3"):
        table.play(Aiko="Star at Ren")
    table.play().play(Aiko="Star at Ren")
    assert table.level("Aiko", "cooldown") == 1


@pytest.mark.parametrize("ruleset", KINDS)
def test_a_battles_uses_run_out(ruleset):
    table = armed(ruleset, Star={"uses": 2}).play(Aiko="Star at Ren").play(Aiko="Star at Bo")
    with pytest.raises(Refusal, match="Star only twice a battle"):
        table.play(Aiko="Star at Ren")


@pytest.mark.parametrize("ruleset", ["ninpocho", "pow_agl"])
@pytest.mark.parametrize(
    ("keys", "said"),
    [({"cooldown": "2 rounds"}, "until round 4"), ({"uses": "once a round"}, "once a round")],
)
def test_one_post_cannot_break_a_limit(ruleset, keys, said):
    with pytest.raises(Refusal, match=said):
        armed(ruleset, Star=keys).play(Aiko=["Star at Ren", "Star at Bo"])


def test_a_ruleset_that_announces_no_use_still_has_limits():
    table = Table(Sparring, {"Aiko": {"techniques": [{"name": "Star", "cooldown": "1 round"}]}, "Ren": {}})
    with pytest.raises(Refusal, match="until round 3"):
        table.play(Aiko="Star at Ren").play(Aiko="Star at Ren")


def test_a_rounds_uses_come_back():
    table = armed("ninpocho", Star={"uses": "2 per round"})
    assert table.play(Aiko="Star at Ren x2").play(Aiko="Star at Ren x2").lost("Ren", "hp") == 1600


def test_each_target_may_have_its_own_count():
    table = armed("ninpocho", Star={"uses": "1 per target"}).play(Aiko="Star at Ren")
    assert table.play(Aiko="Star at Bo").lost("Bo", "hp") == 400
    with pytest.raises(Refusal, match="once a battle on each target"):
        table.play(Aiko="Star at Ren")


def test_a_family_shares_one_cooldown():
    table = armed("ninpocho", Star={"cooldown": "1 round", "shares": "Sky"}, Moon={"shares": "sky"}, Sun={})
    table.play(Aiko=["Moon at Ren", "Star at Ren", "Sun at Ren"])
    with pytest.raises(Refusal, match="sky is on cooldown until round 3"):
        table.play(Aiko="Moon at Ren")


def test_a_rank_cools_down_as_actions_are_spent():
    keys = {"cooldown": "2 actions", "shares": "rank"}
    table = armed("pow_agl", Star=keys, Moon=keys, Sun={**keys, "rank": "C"})
    with pytest.raises(Refusal, match="rank D is on cooldown for 1 more action"):
        table.play(Aiko=["Star at Ren", "Sun at Ren", "Moon at Ren"])
    table.play(Aiko=["Star at Ren", "Sun at Ren", "wait", "Moon at Ren"])
    assert table.lost("Aiko", "chakra") == 3
    with pytest.raises(Refusal, match="rank D is on cooldown for 2 more actions"):
        table.play(Aiko="Star at Ren")
    assert table.play(Aiko=["wait", "wait", "Star at Ren"]).lost("Aiko", "chakra") == 4


def test_a_conditional_on_cooldown_is_skipped_and_only_its_owner_reads_why():
    log = {
        "name": "Log",
        "kind": "ninjutsu",
        "rank": "E",
        "dodge": True,
        "reflexive": True,
        "cooldown": "1 round",
    }
    table = Table(
        "ninpocho",
        {"Aiko": {"techniques": [{"name": "Ember", **EMBER}]}, "Ren": {"techniques": [log]}},
        dice=HITS,
    )
    lost = [
        table.play(Aiko="Ember at Ren", Ren="if I am targeted, then Log").lost("Ren", "hp") for _ in range(3)
    ]
    assert lost == [0, 400, 400]
    assert "Log is on cooldown until round 3" in table.text("Ren")
    assert "cooldown" not in table.text("Aiko")


def test_a_reflex_on_cooldown_leaves_the_attack_to_the_next_conditional():
    hop = jutsu(cp=50, dodge=True, reflexive=True)
    table = dojo(Log=hop | {"cooldown": "1 round"}, Hop=hop)
    for _ in range(2):
        table.play(Aiko="Ember at Ren", Ren=["if I am targeted, then Log", "if I am targeted, then Hop"])
    assert table.lost("Ren", "hp") == 0


def test_a_cooldown_in_seconds_runs_from_one_completion_to_the_next():
    table = (
        armed("ninpocho", Star={"cooldown": "10s"})
        .play(Aiko=["Star at Ren", "rest 9"])
        .play(Aiko="Star at Ren")
    )
    assert table.lost("Ren", "hp") == 800
    table = armed("ninpocho", Star={"cooldown": "3s"}).play(Aiko="Star at Ren x2")
    assert "on cooldown until second 4 of round 1" in table.text("Aiko")
    assert table.lost("Ren", "hp") == 400


def test_a_clone_waits_for_its_makers_cooldown():
    twin = jutsu(cp=1, effects=[{"clone": 1, "hp": 100, "cp": 500, "ap": 5}])
    table = dojo(Star=EMBER | {"cooldown": "1 round"}, Twin=twin).play(Aiko=["Twin", "Star at Ren"])
    with pytest.raises(Refusal, match="until round 3"):
        table.play(Aiko="clone 1: Star at Ren")


def test_an_ability_has_a_cooldown_only_if_it_is_entered():
    table = dojo(gifted(style="physical", cooldown="1 round")).play(Aiko="enter Gift")
    with pytest.raises(Refusal, match="until round 3"):
        table.play(Aiko="enter Gift")
    with pytest.raises(Refusal, match="is never used"):
        dojo(gifted(cooldown="1 round"))


def test_a_ninjutsu_on_cooldown_is_no_defence():
    table = armed("d20_rp", Star={"cooldown": "1 round"})
    for _ in range(3):
        table.play(Aiko="defend by Star", Ren="attack Aiko")
    assert table.text().count("for Star") == 2


def test_tactics_leave_out_what_is_cooling_down():
    star = {"name": "Star", **EMBER, "cooldown": "1 round"}
    table = Table("ninpocho", {"Aiko": {"techniques": [star]}, "Ren": {}}, dice=HITS).finish(rounds=3)
    assert table.text().count("Aiko uses Star") == 2
    assert "is on cooldown" not in table.text()


@pytest.mark.parametrize(
    ("ruleset", "keys", "said"),
    [
        ("ninpocho", {"uses": "1 per turn"}, "has no turns"),
        ("ninpocho", {"uses": "2 per week"}, "like '2 per round'"),
        ("ninpocho", {"uses": 0}, "at least 1"),
        ("ninpocho", {"cooldown": "1.5 rounds"}, "whole rounds"),
        ("d20_rp", {"cooldown": "4 actions"}, "doesn't count time in actions"),
        ("pow_agl", {"cooldown": "20s"}, "no clock"),
    ],
)
def test_a_limit_that_the_game_cannot_count_is_refused(ruleset, keys, said):
    with pytest.raises(Refusal, match=said):
        armed(ruleset, Star=keys)


def test_an_items_use_in_a_fight_that_an_earlier_release_stored_still_counts():
    table = Table("ninpocho", {"Aiko": {"items": [{"name": "Pill", "uses": 2, "heal": 5}]}, "Ren": {}})
    round_state(table["Aiko"]).ever["Pill"] = [0]
    table.play(Aiko="Pill")
    with pytest.raises(Refusal, match="Pill only twice a battle"):
        table.play(Aiko="Pill")


def test_an_item_may_have_charges_and_a_cooldown():
    pill = {"name": "Pill", "uses": 2, "heal": 5, "cooldown": "1 round"}
    table = Table("ninpocho", {"Aiko": {"items": [pill]}, "Ren": {}}).play(Aiko="Pill")
    with pytest.raises(Refusal, match="until round 3"):
        table.play(Aiko="Pill")
    assert "Pill is used up" in table.play().play(Aiko="Pill").text()


BURN = {"damage": 7}


@pytest.mark.parametrize(
    ("keys", "burns"),
    [
        ({"uses": "2 per round"}, 4),
        ({"uses": 3}, 3),
        ({"cooldown": "1 round"}, 1),
        ({"uses": "1 per target"}, 1),
    ],
)
def test_an_effect_is_limited_while_its_technique_is_not(keys, burns):
    table = armed("ninpocho", Star={"effects": [BURN | keys]})
    table.play(Aiko="Star at Ren x3").play(Aiko="Star at Ren x3")
    assert table.lost("Ren", "hp") == 6 * 400 + burns * 7
    assert "an effect of Star" in table.text("Aiko")
    assert "an effect of Star" not in table.text("Ren")


def test_an_effect_that_fails_its_chance_spends_no_use():
    table = armed("ninpocho", Star={"effects": [BURN | {"uses": 1, "chance": 50}]})
    table.rig({"Aiko": {"chance": [100, 1]}}).play(Aiko="Star at Ren x3")
    assert table.lost("Ren", "hp") == 3 * 400 + 7


def test_effects_of_two_entries_may_share_their_uses():
    keys = {"effects": [BURN | {"uses": "1 per round", "shares": "burns"}]}
    table = armed("ninpocho", Star=keys, Moon=keys).play(Aiko=["Star at Ren", "Moon at Ren"])
    assert table.lost("Ren", "hp") == 2 * 400 + 7
