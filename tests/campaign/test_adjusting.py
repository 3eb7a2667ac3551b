"""Adjustments and accepted claims in a stored fight: saved, undone, replayed, and tied to their post."""

import json
from pathlib import Path

import pytest

from kumite.loading.installed import load_ruleset
from tests.campaign.table import begin, events, exported, fight, pool, post, record, refused, write
from tests.command_line import kumite


def labels():
    told = [event for played in record("moderator")["rounds"] for event in played["events"]]
    return repr([event["working"] for event in told])


def test_a_difference_stops_the_round_until_it_is_accepted():
    begin("ninpocho")
    assert "moderator" in post("Aiko", "Ember at Ren (-10% CP from Thrift)").stdout
    post("Ren", "pass")
    assert "accept Aiko 1" in refused("resolve")
    fight("call", "accept", "Aiko", "1")
    fight("resolve")
    assert pool("Aiko", "cp") == 4100 - 90
    assert "Thrift" not in repr(record("Ren"))
    kumite("verify", exported())


def test_an_adjustment_outlasts_the_undoing_of_its_round_but_not_its_own():
    begin("ninpocho")
    post("Aiko", "Ember at Ren")
    post("Ren", "pass")
    assert "action 1 (Ember at Ren)" in fight("call", "adjust", "Aiko", "1", "-12%", "cp").stdout
    for _ in range(2):
        fight("resolve")
        assert pool("Aiko", "cp") == 4100 - 88
        fight("undo")
    fight("undo")
    fight("resolve")
    assert pool("Aiko", "cp") == 4100 - 100
    kumite("verify", exported())


def test_it_lapses_when_its_post_is_replaced():
    begin("ninpocho")
    post("Aiko", "Ember at Ren")
    fight("call", "adjust Aiko 1 cp 300")
    post("Aiko", "Ember at Ren\nattack Ren")
    post("Ren", "pass")
    assert "post was replaced" in refused("resolve")
    fight("resolve", "--yes")
    assert pool("Aiko", "cp") == 4100 - 100


def test_a_cost_adjusted_before_the_post_is_in_holds_for_the_first_post_alone():
    begin("ninpocho")
    dear = "attack Ren x14"  # 10.5 AP
    assert "10.5 AP" in refused("post", "Aiko", input=dear)
    fight("call", "adjust Aiko 1 ap 0")
    assert "9.75 of 10 AP" in post("Aiko", dear).stdout
    assert "10.5 AP" in refused("post", "Aiko", input="punch Ren x14")


def test_a_claim_cannot_be_accepted_once_its_round_is_played():
    begin("ninpocho")
    post("Aiko", "Ember at Ren (+2 accuracy from Grudge)")
    fight("resolve", "--pass", "Ren", "--yes")
    assert "undo" in refused("call", "accept Aiko 1")


@pytest.mark.parametrize(
    ("ruleset", "claim", "change"),
    [("d20_rp", "+2 to hit from Hill", "+1 attack"), ("pow_agl", "12 POW", "+1 AGL")],
)
@pytest.mark.parametrize("accepted", [False, True])
def test_a_public_export_keeps_its_log(ruleset, claim, change, accepted):
    begin(ruleset)
    post("Aiko", f"attack Ren ({claim})")
    post("Ren", "pass")
    fight("call", f"adjust Aiko 1 {change}")
    assert not any("adjust" in text or "Moderator" in text for text in events())
    if accepted:
        fight("call", "accept all")
    fight("resolve", "--yes")
    assert "moderator" in labels()
    assert ("(accepted)" in labels()) == accepted
    fight("end")
    assert "\nlog:" in Path(exported("public")).read_text(encoding="utf-8")
    kumite("verify", "public.yaml")


def test_right_costs_of_moves_are_no_difference_in_the_middle_of_a_round():
    begin("pow_agl")
    fight("call", "move Ren to 0, 0")
    post("Aiko", "pass")
    post("Ren", "move to 5, 0 (0 actions)\nmove to 9, 0 (1 action)\nTotal: 1 action")
    fight("resolve")
    assert events("moderator", "claim") == []


def test_an_encounter_warns_of_a_difference_until_it_is_accepted():
    sheets = [{"name": name, **load_ruleset("ninpocho").sample} for name in ("Aiko", "Ren")]
    played = f"ruleset: ninpocho\nfighters: {json.dumps(sheets)}\nrounds:\n"
    played += "  - Aiko: attack Ren (+2 accuracy from Grudge)\n"
    write("duel.yaml", played)
    result = kumite("resolve", "duel.yaml")
    assert "nothing from Grudge" in result.stderr
    assert "Grudge" not in result.stdout
    write("duel.yaml", f"{played}    moderator: accept Aiko 1\n")
    assert "Grudge" not in kumite("resolve", "duel.yaml").stderr
