import pytest

from tests.campaign.table import (
    RULESETS,
    attack,
    begin,
    events,
    fight,
    play_round,
    pool,
    post,
    record,
    refused,
    status,
)


def without_undos():
    whole = record("moderator")
    for played in whole["rounds"]:
        played["events"] = [event for event in played["events"] if event["kind"] != "undo"]
    return whole


def post_for_the_next_step():
    for name in status()["missing"]:
        post(name, attack(name))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_undo_restores_everything_and_is_no_reroll(ruleset):
    begin(ruleset)
    play_round()
    post_for_the_next_step()
    before = status(), without_undos()
    fight("resolve")
    after = without_undos()
    fight("undo", "--why", "a dispute")
    assert (status(), without_undos()) == before
    fight("resolve")
    assert without_undos() == after != before[1]
    assert "in round 2" in events(kind="undo")[0].replace("back round", "in round")
    assert "a dispute" in fight("show", "--round", "2").stdout


def test_an_undone_call_gives_back_what_it_took_and_keeps_later_posts():
    begin("d20_rp")
    fight("call", "set", "Ren", "hp", "7")
    fight("call", "damage", "Ren", "5")
    post("Aiko", "attack Ren")
    fight("undo")
    assert pool("Ren") == 7
    assert status()["players"]["Aiko"]["posted"]


def test_a_win_can_be_undone():
    begin("d20_rp")
    fight("call", "damage", "Ren", "2000")
    assert record()["winner"] == "Aiko"
    fight("undo")
    assert (record()["state"], pool("Ren")) == ("ongoing", 900)


def test_undos_go_back_to_the_start_and_all_stay_on_the_record():
    begin("ninpocho")
    play_round()
    play_round()
    post("Aiko", "Ember at Ren")
    assert "Ember at Ren" in fight("undo").stderr
    fight("undo")
    assert "nothing to undo" in refused("undo")
    assert [played["number"] for played in record()["rounds"]] == [1]
    assert len(events(kind="undo")) == 2
    assert status()["players"]["Aiko"]["post"] == "attack Ren"


def test_undoing_a_join_or_a_leave_brings_the_posts_along():
    begin("ninpocho")
    fight("join", "Bo Lin")
    post("Bo Lin", "attack Ren")
    fight("leave", "Bo Lin")
    fight("undo")
    assert status()["players"]["Bo Lin"]["posted"]
    assert "withdrawn" in fight("undo").stderr
    assert list(status()["players"]) == ["Aiko", "Ren"]


def test_typed_dice_are_checked_shown_and_kept_through_an_undo():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    asked = fight("resolve", "--pass", "Ren", "--ask-dice", input="21\n20\n" + "1\n" * 9).stderr
    assert "A d20 shows 1 to 20" in asked
    assert "Aiko attack d20 (20)" in events("moderator", "dice")[0]
    assert events(kind="dice") == ["Real dice were typed in."]
    after = without_undos()
    fight("undo")
    fight("resolve", "--pass", "Ren")
    assert without_undos() == after


def test_dice_cut_short_store_nothing():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    fight("resolve", "--pass", "Ren", "--ask-dice", input="", status=1)
    assert status()["round"] == 1
