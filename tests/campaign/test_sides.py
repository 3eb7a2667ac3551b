import pytest

from tests.campaign.table import (
    RULESETS,
    begin,
    events,
    exported,
    fight,
    play_round,
    pool,
    post,
    record,
    refused,
    set_up,
    status,
)
from tests.command_line import kumite

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


@each_ruleset
def test_a_side_with_no_name_is_named_for_who_is_on_it_now(ruleset):
    begin(ruleset)
    fight("join", "Bo Lin", "--team", "Aiko")
    assert status()["players"]["Aiko"]["team"] == "Aiko and Bo Lin"
    fight("leave", "Aiko")
    fight("leave", "Ren")
    assert status()["winner"] == record()["winner"] == "Bo Lin"


@each_ruleset
def test_a_side_is_named_at_the_start_or_later(ruleset):
    set_up(ruleset)
    fight("start", "bridge", "Leaf:", "Aiko", "Bo Lin", "vs", "Ren")
    assert "another side" in refused("call", "side", "Ren", "is", "leaf")
    fight("call", "side", "Ren", "is", "Red Sand")
    fight("leave", "Aiko")
    assert [each["team"] for each in status()["players"].values()] == ["Leaf", "Red Sand"]
    assert "Nothing was amended" in fight("amend", "Ren").stderr
    assert "Red Sand won" in fight("end", "--winner", "Ren").stdout
    kumite("verify", exported())


@pytest.mark.parametrize("name", ["leaf:", "Aiko:"])
def test_two_sides_cannot_share_a_name(name):
    set_up("ninpocho")
    assert "another side" in refused("start", "bridge", "Leaf:", "Aiko", "vs", name, "Ren")


@each_ruleset
def test_one_who_left_comes_back_to_their_side_as_hurt_as_they_were(ruleset):
    set_up(ruleset)
    fight("start", "bridge", "Leaf:", "Aiko", "Bo Lin", "vs", "Ren")
    fight("call", "damage", "Aiko", "7")
    kind = "injury" if ruleset == "pow_agl" else "hp"
    hurt = pool("Aiko", kind)
    fight("leave", "Aiko")
    fight("join", "aiko")
    assert (pool("Aiko", kind), status()["players"]["Aiko"]["team"]) == (hurt, "Leaf")
    fight("resolve", "--pass", "Aiko", "--pass", "Ren", "--pass", "Bo Lin")
    assert (status()["round"], len(events(kind="pass"))) == (2, 3)
    kumite("verify", exported())


@each_ruleset
@pytest.mark.parametrize("ending", [["end", "--winner", "Aiko"], ["leave", "Ren"]])
def test_the_last_rounds_copy_has_the_result(ruleset, ending):
    begin(ruleset)
    play_round()
    fight(*ending)
    assert len(record()["rounds"]) == 1
    assert "Aiko wins" in fight("show", "--round", "1").stdout
    assert "has no round 2" in refused("show", "--round", "2")
    kumite("verify", exported())


@each_ruleset
def test_a_yield_ends_a_duel_and_can_be_undone(ruleset):
    begin(ruleset)
    post("Ren", "yield")
    fight("resolve", "--pass", "Aiko")
    assert (status()["winner"], events(kind="action")[-1]) == ("Aiko", "Ren yields.")
    kumite("verify", exported())
    fight("undo")
    assert (status()["state"], status()["players"]["Ren"]["post"]) == ("ongoing", "yield")


@each_ruleset
def test_a_fight_goes_on_after_a_yield_that_leaves_two_sides(ruleset):
    set_up(ruleset)
    fight("start", "bridge", "Aiko", "Bo Lin", "vs", "Ren")
    post("Aiko", "I yield")
    fight("resolve", "--pass", "Ren", "--pass", "Bo Lin")
    assert (status()["round"], list(status()["players"])) == (2, ["Bo Lin", "Ren"])


def test_a_fighter_may_yield_with_attacks_incoming():
    begin("pow_agl")
    post("Aiko", "attack Ren")
    fight("resolve")
    post("Ren", "yield")
    assert "Aiko wins" in fight("resolve").stdout


def test_advice_is_worked_out_again_after_a_call_or_a_leave_but_keeps_a_secret():
    set_up("pow_agl")
    fight("start", "bridge", "Aiko", "vs", "Ren", "Bo Lin")
    post("Aiko", "attack Ren")
    fight("resolve")
    fight("call", "modifier", "Ren", "agl", "-4")
    assert "Ren is next, with 10 POW and 6 AGL" in events(kind="advice")[-2]
    assert fight("show", "--format", "bbcode").stdout.count("is next") == 1
    before = events()
    fight("call", "modifier", "Ren", "pow", "-1", "--secret")
    assert events() == before
    fight("leave", "Ren")
    assert events(kind="advice")[-1] == "Bo Lin is next, with nothing incoming."
