from contextlib import chdir, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kumite import Refusal
from kumite_app.store import Store
from tests.campaign.table import RULESETS, begin, edit, events, fight, post, refused, set_up, status

TEXT = "attack Ren\n- by the old mill"


def three(ruleset):
    set_up(ruleset)
    fight("start", "bridge", "Aiko", "Bo Lin", "vs", "Ren")


def told_of_it(name, cause):
    assert cause in fight("status").stdout
    for shown in (fight("status", "--view", "moderator"), fight("show", "--round", "last", "--view", name)):
        assert cause in shown.stdout
        assert "by the old mill" in shown.stdout
    for words in (
        ["status"],
        ["status", "--format", "json"],
        ["show"],
        ["show", "--view", "Ren"],
        ["export"],
    ):
        assert "old mill" not in fight(*words).stdout


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_leavers_post_is_kept_and_comes_back_with_an_undo(ruleset):
    three(ruleset)
    post("Aiko", TEXT)
    assert "by the old mill" in fight("leave", "Aiko").stdout
    told_of_it("Aiko", "Aiko left the fight")
    assert "by the old mill" in fight("show", "--view", "all").stdout
    fight("undo")
    assert (status()["players"]["Aiko"]["post"], status()["notices"]) == (TEXT, [])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_post_that_the_end_overtakes_is_kept(ruleset):
    three(ruleset)
    post("Aiko", TEXT)
    assert "post for round 1 was not played" in fight("end").stderr
    told_of_it("Aiko", "the fight was over first")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_knock_out_warns_the_poster_and_then_keeps_the_post(ruleset):
    three(ruleset)
    post("Aiko", TEXT)
    assert "only if Aiko, who is now out" in fight("call", "damage", "Aiko", "99999").stdout
    assert "Aiko was out" in fight("resolve", "--pass", "Ren", "--pass", "Bo Lin").stderr
    told_of_it("Aiko", "Aiko was out")


def test_the_post_of_one_who_falls_before_acting_is_kept():
    three("ninpocho")
    post("Aiko", TEXT)
    fight("call", "damage", "Aiko", "99999", "--at", "0")
    fight("resolve", "--pass", "all")
    told_of_it("Aiko", "Aiko was out before acting")


def test_a_waiting_post_aimed_at_one_who_yields_is_warned_of():
    three("pow_agl")
    post("Aiko", "yield")
    post("Ren", "attack Aiko")
    fight("resolve")
    assert "aimed at Aiko" in fight("show", "--view", "Ren").stdout


def test_a_withdrawn_post_sent_again_must_name_its_round():
    three("ninpocho")
    post("Aiko", "pass")
    fight("resolve", "--pass", "all")
    post("Aiko", TEXT)
    fight("undo")
    told_of_it("Aiko", "the moderator undid")
    assert "may be late" in refused("post", "Aiko", input=TEXT)


def test_a_post_of_one_whose_join_is_undone_is_kept():
    begin("ninpocho")
    fight("join", "Bo Lin")
    post("Bo Lin", TEXT)
    fight("undo")
    told_of_it("Bo Lin", "the moderator undid")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_post_aimed_at_one_who_is_taken_off_is_warned_of(ruleset):
    three(ruleset)
    post("Ren", "attack Bo Lin")
    assert "Ren's post for round 1 is aimed at Bo Lin" in fight("leave", "Bo Lin").stdout
    assert "aimed at Bo Lin" in fight("show", "--view", "Ren").stdout
    assert "aimed" not in fight("show", "--view", "Aiko").stdout + fight("status").stdout
    post("Ren", "attack Aiko")
    assert status()["notices"] == []


def test_a_joiner_whose_place_has_passed_posts_for_the_next_round():
    begin("d20_rp")
    fight("resolve", "--pass", "all")
    edit("characters/2.yaml", "dex: 5", "dex: 30")
    fight("join", "Bo Lin")
    assert "next turn is in round 2" in refused("post", "Bo Lin", "--round", "1", input=TEXT)
    post("Bo Lin", TEXT, "--round", "2")
    fight("resolve", "--pass", "all")
    assert [text for text in events(kind="action") if text.startswith("Bo Lin")]


def test_a_post_after_a_pass_must_name_its_round_whoever_has_posted_since():
    begin("ninpocho")
    post("Aiko", "pass")
    fight("resolve", "--pass", "Ren")
    post("Aiko", "pass")
    assert "may be late" in refused("post", "Ren", input="attack Aiko")
    assert "is for round 1" in refused("post", "Ren", input="1st round\nattack Aiko")


NAMES = ["Aiko", "Ren", "Bo Lin", "Mina"]
MOVES = ["pass"] * 5 + [
    "yield",
    "resolve",
    "pass all",
    "pass one",
    "join",
    "leave",
    "damage",
    "heal",
    "undo",
    "undo",
]


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=4)
@given(moves=st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from(NAMES)), min_size=40, max_size=40))
def test_every_accepted_post_is_waiting_played_in_its_round_or_kept_with_a_notice(
    ruleset, tmp_path_factory, moves
):
    with chdir(tmp_path_factory.mktemp("campaign")):
        set_up(ruleset, NAMES)
        check_no_post_is_lost([("pass", "Aiko"), *moves])


def check_no_post_is_lost(moves):
    stored = Store(Path()).start("bridge", [["Aiko", "Bo Lin"], ["Ren"]]).fight
    accepted = {}  # The mark in each post's text, and its poster and round.

    def send(name, words, mark):
        earlier = stored.progress().players.get(name)
        echo = stored.post(name, f"{words}\n- {mark}", earlier and earlier.round)
        if earlier.post:
            accepted.pop(earlier.post.split()[-1], None)
        accepted[mark] = (name, echo.round)

    others = {
        "resolve": lambda name: stored.resolve(),
        "pass all": lambda name: stored.resolve(["all"]),
        "pass one": lambda name: stored.resolve([name]),
        "join": stored.join,
        "leave": stored.leave,
        "damage": lambda name: stored.call(f"damage {name} 99999"),
        "heal": lambda name: stored.call(f"heal {name} 99999"),
        "undo": lambda name: stored.undo(),
    }
    for number, (move, whom) in enumerate(moves):
        with suppress(Refusal):
            others[move](whom) if move in others else send(whom, move, f"mark{number}x")
        players = stored.progress().players
        for mark, (name, round) in accepted.items():
            if name in players and mark in (players[name].post or ""):
                assert players[name].round == round or players[name].out
                continue
            seen = [(r.number, e) for r in stored.report(name).rounds for e in r.events if mark in e.text]
            assert any(event.kind == "unplayed" or at == round for at, event in seen), (mark, number)
    assert accepted
