"""Whatever goes wrong between the bot and a channel, no message is posted twice and none is skipped."""

from pathlib import Path

import pytest

from tests.bot.arena import SEND
from tests.bot.arena import arena as arena
from tests.bot.arena import polling as polling
from tests.campaign.table import fight, post
from tests.command_line import kumite

ROUNDS = ["## Round 1", "## Round 2", "## Round 3"]
RESTORED = "The moderator has put back a backup. Whatever came after it was made is taken back."
A_DAY = 86_400


def play(arena, rounds=3):
    for _ in range(rounds):
        arena.store.fight("bridge").resolve(["all"])


@pytest.mark.parametrize("mishap", ["lose_request", "lose_response", "fail", "rate_limit"])
def test_a_message_that_meets_a_mishap_is_posted_once_however_late_the_retry(arena, stand_in, mishap):
    arena.begin(run=False)
    play(arena)
    mishaps = [
        getattr(stand_in, mishap)(f"{SEND}.*{words}")
        for words in ("is played here", "## Round 2", "Standings of", '"Round 4, waiting')
    ]
    arena.run()
    for each in mishaps:
        arena.settle()
        each.happened()
        stand_in.advance(A_DAY)
    arena.settle()
    assert arena.headings == ROUNDS
    assert "Round 4" in arena.standings.text
    assert arena.pings == [["Aiko", "Ren"]]


@pytest.mark.usefixtures("polling")
def test_the_bot_tries_again_by_itself_and_outlasts_its_connection(arena, stand_in):
    arena.begin()
    stand_in.lose_response(f"{SEND}.*## Round 2", times=2)
    stand_in.drop_connection(resumable=False)
    play(arena)
    arena.channel.wait_for("## Round 3")
    assert arena.headings == ROUNDS


def test_two_messages_with_the_same_words_are_both_posted(arena, stand_in):
    arena.begin()
    for _ in range(2):
        fight("call", "note", "Rain.")
    arena.hear("undo")
    stand_in.lose_request(f"{SEND}.*Undo")
    arena.hear("undo")
    arena.settle()
    assert arena.headings[2:] == ["Undo: the moderator takes back a call in round 1."] * 2


@pytest.mark.parametrize("hold", ["hold_request", "hold_response"])
def test_a_bot_that_is_killed_as_it_sends_goes_on_from_there(arena, stand_in, launch_bot, hold):
    arena.begin(run=False)
    play(arena)
    held = getattr(stand_in, hold)(f"{SEND}.*## Round 2")
    bot = launch_bot(Path.cwd())
    held.happened()
    bot.kill()
    stand_in.advance(A_DAY)
    arena.run()
    arena.settle()
    assert arena.headings == ROUNDS


def test_a_request_that_arrives_after_its_retry_is_not_posted_again(arena, stand_in):
    arena.begin(run=False)
    play(arena)
    held = stand_in.hold_request(f"{SEND}.*## Round 2")
    arena.run()
    held.happened()
    arena.bot.stop()
    arena.run()
    arena.settle()
    first, second = (each for each in stand_in.requests if "## Round 2" in str(each.body))
    held.release()
    stand_in.wait_until(lambda: first.status)
    assert first.body["nonce"] == second.body["nonce"]
    assert arena.headings == ROUNDS


def test_a_restart_posts_nothing_and_mentions_nobody_again(arena):
    arena.begin()
    before = arena.channel.text
    arena.bot.stop()
    arena.run()
    arena.settle()
    assert arena.channel.text == before


def test_a_mention_that_could_not_be_sent_is_dropped_once_its_fighter_has_posted(arena, stand_in):
    stand_in.fail(f'{SEND}.*"Round 1, waiting for Aiko and Ren', times=9)
    arena.begin()
    post("Aiko", "pass")
    arena.settle()
    assert arena.pings == [["Ren"]]


def test_a_channel_that_is_stuck_holds_up_no_other(arena, stand_in):
    arena.begin(run=False)
    arena.start("ford", other := arena.server.channel("ford"))
    held = stand_in.hold_request(f"POST /channels/{arena.channel.id}/")
    arena.run()
    held.happened()
    other.wait_for("Round 1, waiting for Aiko and Ren. <@")
    assert arena.channel.messages == []


def test_deleted_standings_come_back_and_a_deleted_step_does_not(arena):
    arena.begin()
    play(arena, 1)
    arena.settle()
    for message in arena.channel.messages[1:]:
        message.delete()
    play(arena, 1)
    arena.settle()
    assert arena.headings == ["## Round 2"]
    assert "Round 3" in arena.standings.text


def test_an_archived_thread_is_brought_up_to_date_by_the_next_step(arena):
    arena.channel = arena.channel.thread("duel")
    arena.begin()
    arena.channel.archive()
    post("Aiko", "pass")
    arena.settle()
    play(arena, 1)
    arena.settle()
    assert "Round 2" in arena.standings.text


def test_a_missing_permission_is_logged_once_and_the_channel_catches_up(arena, caplog):
    arena.begin()
    arena.channel.deny("send_messages")
    for _ in range(3):
        play(arena, 1)
        arena.settle()
    assert caplog.text.count("Send Messages") == 1
    arena.channel.deny()
    arena.settle()
    assert arena.headings == ROUNDS


def test_a_fight_whose_channel_is_deleted_takes_what_is_unposted_to_its_next(arena, caplog):
    arena.begin()
    play(arena, 1)
    arena.settle()
    arena.channel.delete()
    play(arena, 2)
    arena.settle()
    assert "has been deleted" in caplog.text
    assert arena.store.channels.channel_of(1) is None
    arena.channel = arena.server.channel("yard")
    arena.store.channels.place(1, arena.channel.id)
    arena.settle()
    assert arena.headings == ROUNDS[1:]
    assert arena.pings == [["Aiko", "Ren"]]


def test_a_restore_is_told_and_play_goes_on_from_the_backup(arena):
    arena.begin(run=False)
    play(arena, 1)
    kumite("backup", "copy.db")
    play(arena, 2)
    arena.run()
    arena.hear("end")
    kumite("restore", "copy.db", "--yes")
    play(arena, 1)
    arena.settle()
    assert arena.headings[:3] == ROUNDS
    assert arena.headings[5:] == [RESTORED, "## Round 2"]
    assert "Round 3, waiting" in arena.standings.text


def test_a_lost_store_comes_back_with_its_channel_and_players(arena):
    arena.begin()
    kumite("backup", "copy.db")
    arena.bot.stop()
    Path("kumite.db").unlink()
    kumite("restore", "copy.db", "--yes")
    arena.run()
    arena.settle()
    assert arena.headings == [RESTORED]
    assert arena.pings == [["Aiko", "Ren"]] * 2
