from pathlib import Path

import pytest

from kumite import Refusal
from kumite_app.store import StoredFight, deadlines
from tests.bot.seated import opens_with, press
from tests.campaign.table import RULESETS, fight, post, status, write


def test_the_button_opens_a_box_and_the_echo_is_private(seated):
    seated.begin()
    opened = seated.aiko.press(seated.standings, "Post")
    assert opened.box["title"] == "Round 1: Aiko"
    sent = seated.aiko.submit(opened, "Ember at Ren")
    assert sent.private
    assert "Aiko's post for round 1 is in." in sent.text
    assert r"1\. Ember at Ren" in sent.text
    assert "waiting for Ren" in sent.text
    assert seated.posts() == {"Aiko": "Ember at Ren"}
    seated.settle()
    assert "Ember" not in seated.channel.text

    again = press(seated.aiko, sent, "Change it")
    assert opens_with(again) == "Ember at Ren"
    assert "It replaces the earlier post." in seated.aiko.submit(again, "pass").text
    assert seated.posts() == {"Aiko": "pass"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_box_from_an_earlier_round_is_refused_and_its_text_comes_back(seated, ruleset):
    seated.begin(ruleset)
    stale = seated.aiko.run("post")
    while status()["round"] == 1:
        seated.play_step()
    late = seated.aiko.submit(stale, "attack Ren")
    assert "This post is for round 1, but Aiko's next turn is in round 2." in late.text
    assert seated.posts() == {}
    again = press(seated.aiko, late, "Edit")
    assert (again.box["title"], opens_with(again)) == ("Round 2: Aiko", "attack Ren")


def test_a_box_sent_after_the_deadline_is_late(seated, monkeypatch):
    seated.begin("ninpocho", "--deadline", "1h")
    opened, later = seated.aiko.run("post"), deadlines.clock() + 3601
    monkeypatch.setattr(seated.store, "play_due", list)  # The timer has yet to notice.
    monkeypatch.setattr(deadlines, "clock", lambda: later)
    assert "too late" in seated.aiko.submit(opened, "attack Ren").text


def test_a_box_never_lands_in_the_channels_next_fight(seated):
    seated.begin()
    stale, old_standings = seated.aiko.run("post"), seated.standings
    fight("end")
    seated.start("rematch", seated.channel)
    seated.settle()
    assert "bridge has ended" in seated.aiko.submit(stale, "attack Ren").text
    assert seated.posts("rematch") == {}
    assert "Post" not in old_standings.buttons
    prompt = next(each for each in seated.channel.history if "Post" in each.buttons)
    assert "bridge is over" in seated.aiko.press(prompt, "Post").text


def test_a_box_delivered_twice_posts_once(seated):
    seated.begin()
    first = seated.post(seated.aiko, "attack Ren")
    seated.post(seated.aiko, "pass")
    first.send()
    assert seated.posts() == {"Aiko": "pass"}


def test_a_faulty_post_names_its_line_and_can_be_edited_after_a_restart(seated):
    seated.begin()
    text = "attack Ren\nEmbr at @everyone ```"
    refused = seated.post(seated.aiko, text)
    assert refused.private
    assert "Line 2:" in refused.text
    assert refused.text.count("```") == 2
    assert seated.posts() == {}
    seated.restart()
    assert opens_with(press(seated.aiko, refused, "Edit")) == text


def test_a_full_box_of_faults_comes_back_whole(seated):
    seated.begin()
    text = "\n".join(["Embr at *Ren*"] * 285)
    refused = seated.post(seated.aiko, text)
    assert refused.text.split("You wrote:")[1].count("Embr at *Ren*") == 285
    assert opens_with(press(seated.aiko, refused, "Edit")) == text


def test_a_checked_post_is_kept_only_once_it_is_sent(seated):
    seated.begin("ninpocho", "--auto")
    post("Ren", "pass")
    checked = seated.aiko.submit(seated.aiko.run("check"), "Ember at Ren")
    seated.aiko.submit(seated.aiko.run("check"), "pass")
    assert "not yet sent" in checked.text
    assert seated.posts() == {"Ren": "pass"}
    sent = press(seated.aiko, checked, "Send it")
    assert "round 2, waiting for Aiko and Ren" in sent.text
    assert "Ember" in press(seated.aiko, sent, "My view").text
    assert "This post is for round 1" in press(seated.aiko, checked, "Send it").text
    assert seated.posts() == {}


def test_a_kept_post_is_not_called_refused_if_its_step_cannot_be_played_yet(seated, monkeypatch):
    seated.begin()

    def play_due(self):
        if seated.posts():
            raise Refusal("The disk is full.")

    monkeypatch.setattr(StoredFight, "play_due", play_due)
    assert "Aiko's post for round 1 is in." in seated.post(seated.aiko, "pass").text


def test_a_post_that_an_undo_took_away_is_back_in_the_box(seated):
    seated.begin()
    fight("resolve", "--pass", "all")
    seated.post(seated.aiko, "Ember at Ren")
    fight("undo")
    assert "was not played" in seated.aiko.run("incoming").text
    assert opens_with(seated.aiko.run("post")) == "Ember at Ren"


def test_nobody_posts_for_a_fighter_who_is_not_theirs(seated):
    seated.begin()
    assert "You have no fighter in bridge." in seated.watcher.press(seated.standings, "Post").text
    assert "Aiko is not your fighter." in seated.ren.run("post", fighter="Aiko").text
    opened = seated.aiko.run("post")
    seated.store.players.give("Aiko", seated.watcher.id)
    assert "not yours" in seated.aiko.submit(opened, "pass").text
    assert seated.posts() == {}
    seated.post(seated.moderator, "pass", fighter="Ren")
    assert seated.posts() == {"Ren": "pass"}


def test_a_user_with_two_fighters_picks_one(seated):
    seated.begin(sides=("Aiko", "Bo Lin", "vs", "Ren"))
    seated.store.players.give("Bo Lin", seated.aiko.id)
    seated.post(seated.aiko, "pass", fighter="aiko")
    asked = seated.aiko.press(seated.standings, "Post")
    assert list(asked.messages[0].buttons) == ["Bo Lin", "Aiko"]
    seated.aiko.submit(press(seated.aiko, asked, "Bo Lin"), "attack Ren")
    assert seated.posts() == {"Aiko": "pass", "Bo Lin": "attack Ren"}
    assert "Pick one" in seated.aiko.run("post", action="Ember").text
    fight("call", "damage", "Bo Lin", "90000")
    assert seated.aiko.run("post").box["title"] == "Round 1: Aiko"
    assert "Bo Lin is out" in seated.aiko.run("post", fighter="Bo").text


def test_each_channel_takes_posts_for_its_own_fight(seated):
    seated.begin()
    thread = seated.channel.thread("duel")
    seated.start("duel", thread)
    seated.post(seated.aiko, "pass", where=thread)
    assert (seated.posts(), seated.posts("duel")) == ({}, {"Aiko": "pass"})
    assert "There is no fight here." in seated.aiko.run("post", where=seated.server.general).text


def test_a_long_odd_name_fits_the_box_and_its_buttons(seated):
    name = "@everyone " + "Ō" * 85
    seated.begin()
    write("characters/odd.yaml", Path("characters/2.yaml").read_text("utf-8").replace("Bo Lin", name))
    fight("join", name)
    seated.store.players.give(name, seated.aiko.id)
    asked = seated.aiko.run("post")
    opened = press(seated.aiko, asked, list(asked.messages[0].buttons)[1])
    assert not seated.aiko.submit(opened, "pass").messages[0].pings
    assert seated.posts() == {name: "pass"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_completed_words_write_a_line_that_plays(seated, ruleset):
    seated.begin(ruleset)
    aiko = seated.aiko
    assert aiko.autocomplete("post", "action")[:2] == ["Ember", "attack"]
    assert aiko.autocomplete("post", "action", "emb") == ["Ember"]
    assert aiko.autocomplete("post", "target") == ["Ren", "Aiko"]
    assert aiko.autocomplete("post", "fighter") == ["Aiko"]
    assert opens_with(aiko.run("post", action="attack", target="Ren")) == "attack Ren"
    aiko.submit(aiko.run("post", action="Ember", target="Ren"))
    assert seated.posts() == {"Aiko": "Ember at Ren"}
    assert opens_with(aiko.run("post", action="pass")) == "Ember at Ren\npass"


def test_nothing_is_completed_for_anothers_fighter(seated):
    seated.begin()
    assert seated.ren.autocomplete("post", "action", fighter="Aiko") == []
    assert seated.ren.autocomplete("sheet", "entry", fighter="Aiko") == []
    assert seated.watcher.autocomplete("post", "action") == []
