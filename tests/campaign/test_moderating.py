import pytest

from tests.campaign.table import (
    begin,
    edit,
    events,
    fight,
    play_round,
    pool,
    post,
    record,
    refused,
    set_up,
    status,
)


def test_a_call_takes_a_name_with_spaces_a_negative_number_and_any_reason():
    set_up("ninpocho")
    fight("start", "bridge", "Bo Lin", "vs", "Ren")
    fight("call", "damage", "Bo", "Lin", "50", "--why", 'the "roof" - again')
    fight("call", "modifier", "Bo Lin", "accuracy", "-2")
    assert pool("Bo Lin") == 89_950
    assert "the 'roof' - again" in events(kind="call")[0]
    assert "-2 accuracy" in events("moderator", "status")[0]


def test_a_timed_call_waits_for_its_second():
    begin("ninpocho")
    assert "Kept for round 1" in fight("call", "damage", "Ren", "50", "--at", "4").stdout
    assert pool("Ren") == 90_000
    fight("resolve", "--pass", "Aiko", "--pass", "Ren")
    assert [e["time"] for e in record()["rounds"][0]["events"] if e["kind"] == "call"] == [4]


def test_a_call_that_fells_the_next_fighter_does_not_pass_the_one_after():
    set_up("d20_rp")
    fight("start", "brawl", "Aiko", "vs", "Ren", "vs", "Bo Lin")
    (first,) = status()["missing"]
    fight("call", "damage", first, "2000", "--before", first)
    post(first, "pass")
    fight("resolve")
    now = status()
    assert now["players"][first]["out"]
    assert [player["round"] for player in now["players"].values() if not player["out"]] == [1, 1]


def test_a_manual_technique_holds_its_round_until_it_is_called():
    set_up("ninpocho")
    edit("techniques/all.yaml", "damage: 300", "manual: true")
    fight("start", "bridge", "Aiko", "vs", "Ren")
    post("Aiko", "Ember at Ren")
    post("Ren", "pass")
    a_hit = {"input": "19\n1\n" + "\n" * 9}
    assert (
        "kumite fight call damage Ren 10 --for Ember --by Aiko --on Ren"
        in fight("resolve", "--ask-dice", status=1, **a_hit).stderr
    )
    assert status()["round"] == 1
    fight("call", "damage", "Ren", "77", "--for", "Ember")
    fight("resolve", "--ask-dice", **a_hit)
    assert pool("Ren") == 90_000 - 77


def test_a_joiner_takes_a_side_and_is_awaited():
    begin("ninpocho")
    play_round()
    assert "Did you mean 'Aiko'?" in refused("join", "Bo Lin", "--team", "Aikko")
    fight("join", "Bo", "Lin", "--team", "aiko")
    assert status()["players"]["Bo Lin"]["team"] == "Aiko and Bo Lin"
    assert "Bo Lin" in status()["missing"]
    assert "For Bo Lin alone" in fight("show", "--round", "1", "--view", "Bo Lin").stdout


def test_the_last_enemy_to_leave_ends_the_fight():
    begin("ninpocho")
    fight("leave", "Ren", "--why", "called away")
    assert record()["winner"] == "Aiko"
    assert "is over" in refused("post", "Aiko", input="pass")
    fight("call", "note", "The bridge is quiet again.")


def test_amending_a_sheet_keeps_the_damage_taken():
    begin("ninpocho")
    fight("call", "damage", "Ren", "50")
    assert "Nothing was amended" in fight("amend", "Ren").stderr
    edit("characters/1.yaml", "90000", "80000")
    fight("amend", "Ren", "--why", "typo")
    assert pool("Ren") == 79_950
    assert events(kind="amend") == ["The moderator amends Ren's sheet. Reason: typo"]


def test_amending_a_technique_reloads_nothing_else():
    begin("ninpocho")
    edit("techniques/all.yaml", "cp: 100", "cp: 130")
    edit("characters/0.yaml", "90000", "80000")
    fight("amend", "ember")
    post("Aiko", "Ember at Ren")
    fight("resolve", "--pass", "Ren")
    pools = record("moderator")["rounds"][0]["fighters"]["Aiko"]["pools"]
    assert (pools["cp"]["lost"], pools["hp"]["max"]) == (130, 90_000)


@pytest.mark.parametrize(
    "words", [["undo"], ["resolve"], ["end"], ["post", "Aiko"], ["call", "note", "hm"], ["join", "Bo Lin"]]
)
def test_the_end_is_final(words):
    begin("ninpocho")
    fight("end", "--winner", "Ren")
    assert "that is final" in refused(*words, input="pass")
    assert record()["winner"] == "Ren"


def test_bytes_that_are_not_text_are_refused():
    begin("ninpocho")
    fight("call", "note", "caf\udce9", status=2)
    assert not events(kind="call")
