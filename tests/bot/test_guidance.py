"""Users are told what to do next, and why a channel is silent."""

import discord

from tests.campaign.table import attack


def test_the_channel_tells_players_and_then_the_moderator_what_to_do(seated):
    seated.begin()
    assert "press Post" in seated.channel.messages[0].text
    assert "/fight resolve" not in seated.channel.text
    seated.post(seated.aiko, attack("Aiko"))
    seated.post(seated.ren, attack("Ren"))
    seated.settle()
    prompt = seated.channel.messages[-1]
    assert prompt.pings == {seated.moderator.id}
    assert prompt.body["allowed_mentions"]["users"] == [str(seated.moderator.id)]
    assert "/fight resolve" in prompt.text


def test_only_a_moderator_is_told_how_to_start_a_fight(seated):
    seated.begin()
    assert "/fight start" in seated.moderator.run("sheet", where=seated.server.general).text
    assert "/fight start" not in seated.aiko.run("sheet", where=seated.server.general).text


def test_a_second_fight_in_a_channel_is_told_how_to_end_the_first(seated):
    seated.begin()
    assert "/fight end" in seated.moderator.run("fight start", name="ford", fighters="Aiko vs Ren").text


def test_a_permission_lost_in_a_fight_is_told_to_whoever_acts_there(seated):
    seated.begin()
    for channel in seated.channel, seated.server.general:
        channel.deny("send_messages")
    for answer in seated.post(seated.aiko, "pass"), seated.ren.run("roll", dice="d6"):
        assert "isn't allowed to Send Messages" in answer.messages[-1].text
        assert answer.messages[-1].private
    assert seated.posts() == {"Aiko": "pass"}
    assert "allowed" not in seated.ren.run("roll", dice="d6", where=seated.server.general).text
    seated.channel.deny()
    assert "allowed" not in seated.ren.run("sheet").text


def test_a_private_thread_takes_a_fight_only_while_the_bot_is_in_it(seated):
    seated.begin()
    thread = seated.channel.thread("duel", private=True)
    start = {"name": "ford", "fighters": "Aiko vs Ren", "where": thread}
    assert "Mention it" in seated.moderator.run("fight start", **start).text
    assert seated.store.fight_names() == ["bridge"]
    thread.has_bot = True
    assert "Mention it" not in seated.moderator.run("fight start", **start).text
    thread.wait_for("Round 1, waiting")
    thread.has_bot = False
    assert "Mention it" in seated.aiko.run("sheet", where=thread).text


def test_a_link_in_a_note_makes_no_card(seated):
    seated.begin()
    seated.moderator.run("fight call", call="note Join Discord.gg/abc or discord.com/invite/abc")
    note = seated.channel.wait_for("Join")
    assert "Discord\u200b.gg/abc or discord\u200b.com/invite" in note.text
    assert note.body["flags"] == discord.MessageFlags(suppress_embeds=True).value
