import io
from pathlib import Path

import pytest

from kumite_app.store import Store
from tests.campaign.table import attack, begin, events, fight, play_round, post, refused, status, write


def test_a_post_is_echoed_with_its_notes_and_a_new_one_replaces_it():
    begin("ninpocho")
    echoed = post("aiko", "[b]Round 1[/b]\nattack Ren\n- from the rooftops").stdout
    assert echoed.startswith("Aiko, round 1")
    assert "note: from the rooftops" in echoed
    assert "replaces the earlier" in post("Aiko", "pass").stderr
    assert status()["players"]["Aiko"]["post"] == "pass"
    assert status()["missing"] == ["Ren"]


@pytest.mark.parametrize("text", ["", " \n", "[b]Round 1[/b]"])
def test_an_empty_post_is_not_a_pass(text):
    begin("ninpocho")
    assert "holds no action" in refused("post", "Aiko", input=text)


def test_a_faulty_post_is_given_its_line_and_leaves_the_last_in_place():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    write("post.txt", "attack Ren\nEmbr at Ren")
    assert "post.txt:2:" in refused("post", "Aiko", "post.txt")
    post("Aiko", "pass", "--dry-run")
    assert status()["players"]["Aiko"]["post"] == "attack Ren"


def test_a_missing_post_is_named_and_passed_only_on_request():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    assert "no post from Ren" in refused("resolve")
    fight("resolve", "--pass", "ren")
    assert events(kind="pass") == ["Ren sent no post, and passes."]


def test_a_pass_does_not_throw_away_a_post():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    assert "Aiko was not passed" in fight("resolve", "--pass", "Ren", "--pass", "Aiko").stderr
    assert len(events(kind="action")) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [("attack Ren", ["--round", "1"]), ("[b]Round 1[/b]\nattack Ren", []), ("# Round #1\npass", [])],
)
def test_a_post_for_a_round_that_is_over_is_refused(text, words):
    begin("ninpocho")
    play_round()
    assert "is for round 1, but Aiko's next turn is in round 2" in refused("post", "Aiko", *words, input=text)


def test_a_round_named_in_a_note_is_no_heading():
    begin("ninpocho")
    assert "round 1" in post("Aiko", "attack Ren\n- saving chakra for round 3").stdout


def test_a_post_just_after_being_passed_must_name_its_round():
    begin("ninpocho")
    post("Aiko", "pass")
    fight("resolve", "--pass", "Ren")
    assert "may be late" in refused("post", "Ren", input="attack Aiko")
    assert "round 2" in post("Ren", "Round 2\nattack Aiko").stdout


def test_a_post_is_late_if_its_round_is_played_while_it_is_typed():
    class Slow(io.BytesIO):
        def read(self, size=-1):
            if size:
                Store(Path()).fight().resolve(["Aiko"])
                Store(Path()).fight().post("Ren", "pass")
            return super().read(size)

    begin("ninpocho")
    post("Ren", "pass")
    assert "is for round 1" in refused("post", "Aiko", input=Slow(b"attack Ren"))


def test_turns_are_played_one_at_a_time_and_a_second_post_waits_for_the_next_round():
    begin("d20_rp")
    (first,) = status()["missing"]
    (second,) = {"Aiko", "Ren"} - {first}
    post(first, f"attack {second}")
    assert f"waiting for {second}" in fight("resolve").stderr
    assert "may be late" in refused("post", first, input="pass")
    post(first, "pass", "--round", "2")
    post(second, "pass")
    fight("resolve")
    assert (status()["round"], status()["missing"]) == (2, [second])


def test_a_post_that_an_amendment_has_spoilt_holds_the_round():
    begin("ninpocho")
    post("Aiko", "Ember at Ren")
    write("characters/0.yaml", Path("characters/0.yaml").read_text().replace("[Ember]", "[]"))
    fight("amend", "Aiko")
    assert "Aiko's post can no longer be played" in refused("resolve", "--pass", "Ren")


def test_a_mistyped_view_is_refused_before_the_round_is_played():
    begin("ninpocho")
    refused("resolve", "--pass", "Ren", "--pass", "Aiko", "--view", "Aikoo")
    assert status()["round"] == 1


@pytest.mark.parametrize(
    ("heading", "number"), [("Round Three", 3), ("== ROUND XIV ==", 14), ("Round: 2", 2)]
)
def test_a_heading_may_spell_its_round(heading, number):
    begin("ninpocho")
    assert f"is for round {number}," in refused("post", "Aiko", input=f"{heading}\npass")


def test_pass_all_goes_on_without_those_missing_and_plays_the_rest():
    begin("ninpocho")
    fight("join", "Bo Lin")
    post("Aiko", "attack Ren")
    fight("resolve", "--pass", "all")
    assert events(kind="pass") == ["Ren sent no post, and passes.", "Bo Lin sent no post, and passes."]
    assert len(events(kind="action")) == 1


def test_giving_up_on_typed_dice_blames_no_rule_and_changes_nothing():
    begin("d20_rp")
    name = status()["missing"][0]
    post(name, attack(name))
    before = status()
    assert "error: The dice were not all typed in" in refused("resolve", "--ask-dice", input="3\n")
    assert status() == before


@pytest.mark.parametrize("typed", ["0", "two", "3-2", "-1"])
def test_a_bad_round_is_told_what_would_do(typed):
    begin("d20_rp")
    assert "a range such as 2-4" in fight("show", "--round", typed, status=2).stderr
