"""What a fight's channel is told, whichever front end plays the fight."""

import re
import threading

import pytest
from discord.gateway import DiscordWebSocket

from kumite import Refusal
from kumite_app.store import deadlines
from tests.bot.arena import arena as arena
from tests.bot.arena import polling as polling
from tests.campaign.table import RULESETS, SHEETS, edit, events, fight, post, status, write

pytestmark = pytest.mark.usefixtures("arena")


@pytest.fixture
def clock(monkeypatch):
    moment = [2e9]
    monkeypatch.setattr(deadlines, "clock", lambda: moment[0])
    return moment


def plain(texts):
    return re.sub(r"[*\\]", "", "\n".join(texts))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_action_is_posted_once_and_in_order_between_the_hash_and_the_seed(arena, ruleset):
    arena.begin(ruleset)
    assert status()["seed_hash"] in arena.story[0]
    for _ in range(3):
        arena.play_step()
    arena.settle()
    seed, actions = (
        re.search(r"seed: (\w+)", fight("export", "--view", "moderator").stdout)[1],
        [text.rstrip(".") for text in events(kind="action")],
    )
    assert re.findall("|".join(map(re.escape, actions)), plain(arena.story)) == actions
    assert seed not in arena.channel.text
    ending, closing = arena.hear("end", "--winner", "Ren")
    assert ending == "The moderator ends the fight."
    assert "Ren wins." in closing
    assert seed in closing


def test_a_bot_that_was_off_tells_what_it_would_have_told_at_the_time(arena):
    arena.begin()
    moves = [
        *[arena.play_step] * 2,
        *[lambda: fight("undo", "--why", "a slip")] * 2,
        lambda: fight("call", "damage", "Ren", "5"),
        lambda: fight("resolve"),
        *[lambda: fight("undo")] * 2,
        lambda: fight("join", "Bo Lin"),
        lambda: fight("leave", "Bo Lin"),
    ]
    arena.bot.stop()
    fight_id, live = arena.store.fight().id, []
    for move in moves:
        told = arena.store.channels.news(fight_id, 0).told
        move()
        live += arena.store.channels.news(fight_id, told).items
    assert arena.store.channels.news(fight_id, 0).items == live
    arena.run()
    arena.settle()
    undo = "Undo: the moderator takes back "
    assert arena.headings == [
        *("## Round 1", "## Round 2", f"{undo}round 2. Reason: a slip", f"{undo}round 1. Reason: a slip"),
        *("## Round 1", "## Round 1", f"{undo}round 1.", f"{undo}a call in round 1."),
        *("## Round 1", "## Round 1"),
    ]
    assert arena.pings == [["Aiko", "Ren"], ["moderator"]]


def test_the_standings_are_one_message_that_follows_posts_calls_and_undos(arena):
    arena.begin()
    message = arena.standings
    post("Aiko", "attack Ren")
    (call,) = arena.hear("call", "damage", "Ren", "500")
    assert "Aiko" not in call
    assert "**Ren** · HP 89,500 / 90,000 · CP 4,100 / 4,100 · post missing" in message.text
    assert "Round 1, waiting for Ren." in message.text
    arena.hear("undo")
    assert "**Ren** · HP 90,000 / 90,000" in message.text
    assert arena.standings is message


def test_whoever_is_awaited_is_mentioned_once_for_each_step(arena):
    arena.begin()
    for name in ("Aiko", "Aiko", "Ren"):
        post(name, "pass")
        arena.settle()
    arena.hear("call", "damage", "Ren", "1", "--why", f"@everyone <@{arena.users['Ren'].id}>")
    arena.hear("resolve")
    assert arena.pings == [["Aiko", "Ren"], ["moderator"], ["Aiko", "Ren"]]


def test_in_turns_only_the_next_fighters_user_is_mentioned_even_a_new_one(arena):
    arena.begin("pow_agl", "--auto")
    post("Aiko", "attack Ren")
    arena.settle()
    arena.users["Cy"] = arena.server.user("Cy")
    arena.store.players.give("ren", arena.users["Cy"].id)
    arena.settle()
    assert arena.pings == [["Aiko"], ["Ren"], ["Cy"]]


def test_a_held_step_calls_the_moderator_and_keeps_its_reminder_back(arena):
    arena.begin("ninpocho", "--auto")
    edit("techniques/all.yaml", "{", "{reminders: [Grass catches fire.], ")
    fight("amend", "Ember")
    post("Aiko", "Ember at Ren")
    post("Ren", "pass")
    arena.settle()
    assert arena.pings[-1] == ["moderator"]
    assert "Ember" in arena.hear("resolve", "--yes")[0]
    assert "Grass" not in arena.channel.text


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_secret_call_and_its_undo_send_discord_nothing(arena, ruleset, clock):
    arena.begin(ruleset, "--deadline", "1h")
    arena.play_step()
    arena.settle()
    sent = len(arena.stand_in.requests)
    for call in ("damage Aiko 3", "move Aiko to 3, 4", "note a canary"):
        clock[0] += 5
        arena.hear("call", *call.split(), "--secret")
    arena.hear("undo")
    assert arena.stand_in.requests[sent:] == []


def test_a_secret_calls_effect_shows_with_the_next_step_as_the_record_has_it(arena):
    arena.begin()
    fight("call", "damage", "Ren", "7", "--secret", "--why", "canary")
    (step,) = arena.hear("resolve", "--pass", "all")
    assert "HP 90,000 - 7 (hidden) = 89,993 / 90,000" in step
    assert "canary" not in arena.channel.text


@pytest.mark.usefixtures("polling")
def test_deadlines_and_npcs_move_with_nobody_there(arena, clock):
    write("characters/bandit.yaml", f"name: Bandit\nnpc: true\n{SHEETS['pow_agl']}")
    arena.begin("pow_agl", "--auto", "--deadline", "1h", sides=("Aiko", "vs", "Bandit"))
    assert "<t:2000003600:R>" in arena.standings.text
    clock[0] += 3 * 3600
    arena.channel.wait_for("Round 2, waiting for Aiko. <@")
    late, bandits = arena.story[1:]
    assert "**Aiko** missed the deadline" in late
    assert "**Bandit** attacks" in bandits
    assert "<t:2000014400:R>" in arena.standings.text


@pytest.mark.usefixtures("polling")
def test_nobody_is_passed_while_the_bot_is_cut_off(arena, clock, monkeypatch):
    looks = threading.Semaphore(0)
    with monkeypatch.context() as patch:
        patch.setattr(DiscordWebSocket, "open", property(lambda socket: looks.release()))
        arena.begin("ninpocho", "--deadline", "1h")
        clock[0] += 3600
        while looks.acquire(blocking=False):
            pass
        assert all(looks.acquire(timeout=30) for _ in range(2))
        assert arena.store.fight().progress().round == 1
    arena.channel.wait_for("missed the deadline")


def test_a_crowd_fits_discords_limits(arena):
    name = "Bandit_of_the_" + "very_" * 10 + "long_road"
    write("characters/bandit.yaml", f"name: {name}\n{SHEETS['d20_rp']}")
    arena.begin("d20_rp", sides=("Aiko", "vs", f"{name} x40"))
    assert plain(arena.story).count("rolls initiative") == 41
    shown, more = arena.standings.text.count("\n- "), re.search(r"And (\d+) more", arena.standings.text)
    assert shown + int(more[1]) == 41


def test_a_channel_tells_one_fight_to_its_end_before_the_next(arena):
    arena.begin(run=False)
    with pytest.raises(Refusal, match="bridge is in this channel"):
        arena.store.channels.require_free(arena.channel.id)
    arena.play_step()
    fight("end")
    arena.start("ford", arena.channel)
    arena.run()
    arena.settle()
    assert [heading[:20] for heading in arena.headings] == [
        *("## Round 1", "The moderator ends t", "The fight **bridge**", "The fight **ford** (")
    ]
    assert arena.store.channels.fight_in(arena.channel.id) == "ford"


def test_a_fight_that_is_brought_in_late_leaves_its_past_out(arena):
    arena.begin()
    fight("end")
    fight("start", "ford", "Aiko", "vs", "Ren")
    fight("call", "damage", "Ren", "500")
    arena.channel = arena.channel.thread("ford")
    arena.store.channels.place(arena.store.fight().id, arena.channel.id, from_start=False)
    arena.settle()
    assert arena.headings == []
    assert "HP 89,500" in arena.standings.text
