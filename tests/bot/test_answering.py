"""What holds for every command, tried on a few small ones."""

import logging
import sqlite3
from contextlib import closing, contextmanager

import discord
import pytest

from kumite import Refusal
from kumite_app.bot import answering
from kumite_app.bot.client import Bot
from kumite_app.bot.commands import Commands
from kumite_app.bot.logs import SecretFreeFormatter
from kumite_app.bot.replies import Box, Button, Field, Reply, Route, bold, joined, mention
from tests.bot.campaigns import campaign_in
from tests.bot.stand_in import File

commands = Commands()


def kept(store):
    return [link.holder for link in store.links.all()]


def names(request):
    return kept(request.store)


@commands.slash("keep", "Changes the store.", complete={"name": names})
def keep(request, name: str):
    request.store.links.issue(name)
    return Reply(f"Kept {name}.", buttons=[Button("Edit", "edit", 7), Button("Judge", "judge")])


@commands.slash("fight judge", "For moderators.", moderators=True, complete={"name": names})
@commands.action("judge", moderators=True)
def judge(request, name: str = ""):
    return Reply("Judged.")


@commands.slash("say", "Repeats itself.", reads_only=True)
def say(request, text: str, times: int = 1, public: bool = False):
    request.store.revision()
    return Reply(*[text] * times, joined(bold(text), mention(request.user_id)), public=public)


@commands.slash("fail", "Raises.")
def fail(request, text: str, refuse: bool = False):
    raise Refusal(text, "Mend it.", file="characters/ren.yaml", line=3) if refuse else KeyError(text)


@commands.slash("here", "Needs the channel.")
def here(request, file: discord.Attachment | None = None):
    request.require_permissions()
    return Reply(request.download(file, 5).decode() if file else "Fine.")


@commands.action("edit", reads_only=True)
def edit(request, number):
    return Box("A long title " + "🔥" * 40, Route("sent", number), [Field("Text", "".join(names(request)))])


@commands.action("sent")
def sent(request, number):
    return Reply(f"{number}: {request.texts[0]}")


@pytest.fixture
def server(stand_in):
    return stand_in.server()


@pytest.fixture
def mods(server):
    return server.role("Mods")


@pytest.fixture
def ann(server):
    return server.user("Ann")


@pytest.fixture
def store(server, mods, tmp_path):
    return campaign_in(server, tmp_path / "campaign", mods, ruleset="pow_agl")


@pytest.fixture(autouse=True)
def bot(store, run_bot, monkeypatch):
    monkeypatch.setattr(answering, "PATIENCE_SECONDS", 30)  # Only `busy` makes the store slow.
    return run_bot(lambda: Bot(store, [commands]))


@pytest.fixture
def busy(store, monkeypatch):
    @contextmanager
    def busy():
        with monkeypatch.context() as patch, closing(sqlite3.connect(store.folder / "kumite.db")) as other:
            patch.setattr(answering, "PATIENCE_SECONDS", 0.01)
            other.execute("BEGIN EXCLUSIVE")
            yield

    return busy


def test_a_moderator_is_whoever_the_file_lists_now(server, mods, ann, store):
    mo = server.user("Mo", mods)
    assert mo.run("fight judge").text == "Judged."
    assert "Only a moderator" in ann.run("fight judge").text
    file = store.folder / "campaign.yaml"
    file.write_text(file.read_text().replace(str(mods.id), str(ann.id)))
    assert ann.run("fight judge").text == "Judged."
    assert "Only a moderator" in mo.run("fight judge").text


def test_a_role_of_the_same_name_makes_no_moderator(server):
    assert "Only a moderator" in server.user("Bo", server.role("Mods")).run("fight judge").text


def test_a_button_checks_who_presses_it(server, mods):
    mo = server.user("Mo", mods)
    (message,) = mo.run("keep", name="Ren").messages
    assert mo.press(message, "Judge").text == "Judged."
    server.join(mo)
    assert "Only a moderator" in mo.press(message, "Judge").text


def test_a_broken_file_stops_moderators_and_not_players(server, mods, ann, store):
    (store.folder / "campaign.yaml").write_text("ruleset: [")
    assert "kumite check" in server.user("Mo", mods).run("fight judge").text
    assert ann.run("keep", name="Ren").text == "Kept Ren."


def test_another_server_gets_nothing(stand_in, server, ann, store):
    (message,) = ann.run("keep", name="Ren").messages
    other = stand_in.server()
    other.join(ann)
    assert list(stand_in.commands) == [server.id]
    stand_in.commands[other.id] = stand_in.commands[server.id]
    assert "own server" in ann.run("keep", name="Aiko", where=other.general).text
    assert ann.autocomplete("keep", "name", where=other.general) == []
    message.channel = other.general
    assert "own server" in ann.press(message, "Edit").text
    assert kept(store) == ["Ren"]


def test_a_direct_message_gets_nothing(server, ann, store):
    direct, opened = server.direct_messages(), ann.press(ann.run("keep", name="Aiko").messages[0], "Edit")
    opened.channel = direct
    for answer in ann.run("keep", name="Ren", where=direct), ann.submit(opened, "Hello"):
        assert answer.text == "This bot plays only in its campaign's own server."
    assert ann.autocomplete("keep", "name", where=direct) == []
    assert kept(store) == ["Aiko"]


def test_a_busy_store_holds_up_no_first_reply(ann, store, busy):
    with busy():
        replies = [ann.run("keep", name=str(number), wait=False).acknowledged() for number in range(12)]
        assert ann.autocomplete("keep", "name") == []
    assert [each.handled().text for each in replies] == [f"Kept {number}." for number in range(12)]
    assert all(each.private for each in replies)


def test_a_text_box_that_is_late_comes_behind_a_button(ann, busy):
    (message,) = ann.run("keep", name="Ren").messages
    with busy():
        late = ann.press(message, "Edit", wait=False).acknowledged()
    opened = ann.press(late.handled().messages[0], "Open the text box")
    assert ann.submit(opened).text == "7: Ren"


def test_a_public_reply_that_is_late_is_still_public(ann, server, busy):
    with busy():
        late = ann.run("say", text="hi", public=True, wait=False).acknowledged()
    late.handled()
    assert server.general.text == f"hi\n**hi**{ann.mention}"


def test_a_text_too_long_for_a_box_is_left_out_and_not_cut(ann):
    opened = ann.press(ann.run("keep", name="x" * 4001).messages[-1], "Edit")
    (field,) = opened.fields
    assert not field.get("value")
    assert "too long" in field["placeholder"]


def test_buttons_and_open_boxes_outlive_a_restart(ann, bot, store, run_bot):
    (message,) = ann.run("keep", name="Ren").messages
    opened = ann.press(message, "Edit")
    bot.stop()
    run_bot(lambda: Bot(store, [commands]))
    assert ann.submit(opened, "Kick").text == "7: Kick"
    assert ann.press(message, "Edit").box


def test_a_button_that_the_bot_no_longer_has_says_so(ann, bot, store, run_bot):
    (message,) = ann.run("keep", name="Ren").messages
    bot.stop()
    run_bot(lambda: Bot(store, []))
    assert "out of date" in ann.press(message, "Edit").text


def test_an_interaction_that_comes_twice_acts_once(ann, store):
    assert ann.run("keep", name="Ren").send().text == "Kept Ren."
    assert kept(store) == ["Ren"]


def test_one_that_is_too_late_to_answer_does_nothing(stand_in, ann, store):
    held = stand_in.hold_request("callback")
    late = ann.run("keep", name="Ren", wait=False)
    held.happened()
    stand_in.advance(4)
    held.release()
    assert (late.handled().text, kept(store)) == ("", [])


@pytest.mark.parametrize("route", ["callback", "webhooks"])
@pytest.mark.parametrize("mishap", ["lose_request", "lose_response", "rate_limit"])
def test_a_mishap_on_the_way_leaves_one_change_and_one_answer(stand_in, ann, store, mishap, route):
    getattr(stand_in, mishap)(route)
    assert ann.run("keep", name="Ren").text == "Kept Ren."
    assert kept(store) == ["Ren"]
    # The bot learns that its first deferral arrived when the second is refused.
    assert len(stand_in.take_faults()) == ((mishap, route) == ("lose_response", "callback"))


def test_an_answer_that_outlives_its_token_comes_with_the_next(stand_in, server, ann, busy):
    with busy():
        late = ann.run("keep", name="Ren", wait=False).acknowledged()
        stand_in.advance(16 * 60)
    assert late.handled().text == ""
    assert "Ren" not in server.user("Bo").run("keep", name="Aiko").text
    assert ann.run("say", text="hi", public=True).text.endswith("reached you:**\nKept Ren.")
    assert "Ren" not in server.general.text
    assert "Ren" not in ann.run("say", text="hi").text


@pytest.mark.parametrize(("letter", "length", "times"), [("w", 4, 1500), ("_", 5000, 1), ("🔥", 2500, 1)])
def test_a_long_reply_is_split_and_all_of_it_is_private(ann, letter, length, times):
    reply = ann.run("say", text=letter * length, times=times)
    assert len(reply.messages) > 2
    assert reply.private
    assert reply.text.count(letter) == length * (times + 1)


def test_users_text_stays_text_and_pings_nobody(ann, server):
    ann.run("say", text="@everyone <@&5> ||a|| [b](c)", public=True)
    (message,) = server.general.messages
    assert message.text.splitlines()[0] == "@\u200beveryone \\<@\u200b\\&5\\> \\|\\|a\\|\\| \\[b\\](c)"
    assert message.pings == set()


def test_only_a_moderator_is_told_which_file_was_refused(server, mods, ann):
    reply = ann.run("fail", text="No.", refuse=True)
    assert (reply.text, reply.private) == ("No. Mend it.", True)
    reply = server.user("Mo", mods).run("fail", text="No.", refuse=True)
    assert reply.text == "ren.yaml, line 3: No. Mend it."


def test_a_fault_is_logged_by_its_place_and_not_its_text(ann, caplog, monkeypatch):
    monkeypatch.setattr(caplog.handler, "formatter", SecretFreeFormatter("a.token"))
    reply = ann.run("fail", text="Hidden Blade")
    logging.getLogger("discord").warning("It was a.token.")
    assert "a fault of its own" in reply.text
    assert "KeyError" in caplog.text
    assert "in fail" in caplog.text
    assert "Hidden Blade" not in reply.text + caplog.text
    assert "It was [token]." in caplog.text


def test_autocomplete_offers_25_at_most_and_the_best_first(server, mods, ann, store):
    for name in ["Karen", "Ren", "x" * 101, *map(str, range(30))]:
        store.links.issue(name)
    assert ann.autocomplete("keep", "name", "re") == ["Ren", "Karen"]
    assert len(ann.autocomplete("keep", "name")) == 25
    assert ann.autocomplete("fight judge", "name", "re") == []
    assert server.user("Mo", mods).autocomplete("fight judge", "name", "kar") == ["Karen"]


def test_a_missing_permission_is_named(server, ann):
    thread = server.general.thread("duel")
    server.general.deny("send_messages")
    assert "to Send Messages here" in ann.run("here").text
    assert ann.run("here", where=thread).text == "Fine."
    server.general.deny("send_messages_in_threads", "read_message_history")
    assert "Send Messages in Threads or Read Message History" in ann.run("here", where=thread).text


def test_an_attachment_is_read_up_to_its_limit(ann):
    assert ann.run("here", file=File("a.txt", b"12345")).text == "12345"
    assert "over the limit of 5 bytes" in ann.run("here", file=File("a.txt", b"123456")).text
