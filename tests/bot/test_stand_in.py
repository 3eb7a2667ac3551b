"""The stand-in refuses what Discord would. A tiny discord.py client finds that out, without Kumite."""

import discord
import pytest
from discord import app_commands, ui

from tests.bot.stand_in import File

SEND = r"POST /channels/\d+/messages"


class Tiny(discord.Client):
    """`/fight act` does whatever `script` says, and keeps Discord's error codes."""

    def __init__(self, **intents):
        super().__init__(intents=discord.Intents(guilds=True, **intents))
        self.tree, self.codes, self.choices = app_commands.CommandTree(self), [], []
        fight = app_commands.Group(name="fight", description="Fights")
        self.tree.add_command(fight)

        @fight.command()
        async def act(interaction):
            try:
                await self.script(interaction)
            except discord.HTTPException as error:
                self.codes.append(error.code)

        @fight.command()
        async def give(interaction, name: str, to: discord.Member, entry: discord.Attachment):
            roles = [role.name for role in to.roles[1:]]
            await interaction.response.send_message(f"{name} {to.name} {roles} {await entry.read()}")

        @give.autocomplete("name")
        async def names(interaction, typed):
            return [app_commands.Choice(name=typed + each, value=each) for each in self.choices]

    async def setup_hook(self):
        await self.tree.sync()


class Box(ui.Modal, title="Post"):
    post = ui.Label(text="Your post", component=ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.send_message(self.post.component.value, ephemeral=True)


@pytest.fixture
def server(stand_in):
    return stand_in.server()


@pytest.fixture
def ann(server):
    return server.user("Ann")


@pytest.fixture
def bot(server, run_bot):
    return run_bot(Tiny)


@pytest.fixture
def act(bot, ann):
    def act(*steps, wait=True):
        async def script(interaction):
            for step in steps:
                await step(interaction)

        bot.client.script = script
        return ann.run("fight act", wait=wait)

    return act


@pytest.fixture
def send(bot, server):
    def send(*content, to=server.general, **how):
        return bot.call(bot.client.get_partial_messageable(to.id).send(*content, **how))

    return send


def say(text, **how):
    return lambda interaction: interaction.response.send_message(text, **how)


def defer(**how):
    return lambda interaction: interaction.response.defer(**how)


def follow(text, **how):
    return lambda interaction: interaction.followup.send(text, **how)


async def forget(interaction):
    """Gets past discord.py's own guard against a second first reply."""
    interaction.response._response_type = None


def open_box(interaction):
    return interaction.response.send_modal(Box())


def code_of(call, *arguments, **options):
    with pytest.raises(discord.HTTPException) as refused:
        call(*arguments, **options)
    return refused.value.code


def buttons(*labels):
    view = ui.View(timeout=None)
    for label in labels:
        view.add_item(ui.Button(label=label, custom_id=label))
    return view


def test_a_private_reply_is_its_users_alone(act, ann, server):
    reply = act(defer(ephemeral=True), follow("one"), follow("two", ephemeral=True), follow("three"))
    assert reply.text == "one\ntwo\nthree"
    assert [each.text for each in server.general.seen_by(ann)] == ["one", "two", "three"]
    assert [each.text for each in server.general.seen_by(server.user("Bo"))] == ["three"]


def test_a_public_deferral_cannot_turn_private(act, server, stand_in):
    act(defer(), follow("secret", ephemeral=True))
    assert server.general.text == "secret"
    assert len(stand_in.take_faults()) == 1


def test_options_arrive_resolved(bot, ann, server):
    bo = server.user("Bo", server.role("Mods"))
    assert (
        ann.run("fight give", name="Ren", to=bo, entry=File("a.txt", b"hi")).text == "Ren Bo ['Mods'] b'hi'"
    )


def test_a_button_opens_a_text_box(bot, ann, server, send):
    async def offer():
        view = buttons("Post")
        view.children[0].callback = open_box
        await bot.client.get_channel(server.general.id).send("Round 1", view=view)

    bot.call(offer())
    opened = ann.press(server.general.wait_for("Round 1"), "Post")
    with pytest.raises(AssertionError, match="doesn't fit"):
        ann.submit(opened, "x" * 4001)
    reply = ann.submit(opened, "Kick")
    assert (reply.text, reply.private) == ("Kick", True)


def test_25_choices_fit_and_26_do_not(bot, ann, stand_in):
    bot.client.choices = ["n"] * 25
    assert ann.autocomplete("fight give", "name", "Re") == ["Ren"] * 25
    bot.client.choices = ["n"] * 26
    with pytest.raises(AssertionError, match="no list"):
        ann.autocomplete("fight give", "name")
    assert "choices" in stand_in.take_faults()[0]


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ([say("x" * 2001)], 50035),
        ([say(" ")], 50006),
        ([say("x", embed=discord.Embed(description="x" * 4097))], 50035),
        ([say("x", embeds=[discord.Embed(description="x" * 3001)] * 2)], 50035),
        ([lambda each: each.response.send_message("x", view=buttons("x" * 81))], 50035),
        ([lambda each: each.response.send_message("x", view=buttons("a", "a"))], 50035),
        ([lambda each: each.response.send_modal(Box(title="x" * 46))], 50035),
        ([say("one"), forget, say("two")], 40060),
        ([defer(), forget, open_box], 40060),
    ],
)
def test_a_reply_against_the_rules_is_refused_and_is_a_fault(act, bot, stand_in, steps, code):
    act(*steps)
    assert bot.client.codes == [code]
    assert len(stand_in.take_faults()) == 1


@pytest.mark.parametrize(
    ("pattern", "seconds", "codes"),
    [("callback", 3, []), ("callback", 4, [10062]), ("webhooks", 900, []), ("webhooks", 901, [50027])],
)
def test_a_token_runs_out(act, bot, stand_in, pattern, seconds, codes):
    held = stand_in.hold_request(pattern)
    reply = act(defer(), follow("x" * 2000), wait=False)
    held.happened()
    stand_in.advance(seconds)
    held.release()
    assert bool(reply.handled().text) == (not codes)
    assert bot.client.codes == codes


def test_an_interaction_delivered_twice_takes_one_reply(act, bot):
    assert act(say("once")).send().text == "once"
    assert bot.client.codes == [40060]


def test_a_bad_token_and_privileged_intents_are_refused(run_bot):
    with pytest.raises(discord.LoginFailure):
        run_bot(Tiny, token="wrong")
    with pytest.raises(discord.PrivilegedIntentsRequired):
        run_bot(lambda: Tiny(message_content=True))


def test_permissions_hold(bot, server, send):
    thread = server.general.thread("duel")
    server.general.deny("send_messages", "attach_files")
    assert code_of(send, "x") == 50013
    assert code_of(send, file=discord.File(__file__), to=thread) == 50013
    send("x", to=thread)
    server.general.deny("view_channel")
    assert code_of(send, "x", to=thread) == 50001
    server.general.deny()
    send(file=discord.File(__file__))
    assert server.general.text.startswith('"""The stand-in')


def test_what_is_deleted_or_archived_is_out_of_reach(bot, server, send):
    thread = server.general.thread("duel")
    sent = send("x", to=thread)
    thread.archive()
    assert code_of(bot.call, sent.edit(content="y")) == 50083
    send("wake", to=thread)
    bot.call(sent.edit(content="y"))
    assert thread.messages[0].versions == ["x", "y"]
    thread.messages[0].delete()
    assert code_of(bot.call, sent.edit(content="z")) == 10008
    thread.delete()
    assert code_of(send, "x", to=thread) == 10003


def test_only_allowed_mentions_ping(server, send, ann):
    text = f"@here {ann.mention} <@7> <@&8>"
    send(text)
    send(text, allowed_mentions=discord.AllowedMentions.none())
    send(text, allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=[ann]))
    assert [each.pings for each in server.general.messages] == [{"everyone", ann.id, 7, 8}, set(), {ann.id}]


def test_a_nonce_makes_a_lost_response_safe_to_retry_for_a_while(stand_in, server, send):
    stand_in.lose_response(SEND)
    with pytest.raises(Exception, match=r"disconnected|reset"):
        send("step", nonce="1")
    assert [send("step", nonce="1").id] == [each.id for each in server.general.messages]
    stand_in.advance(600)
    send("step", nonce="1")
    assert server.general.text == "step\nstep"


def test_a_rate_limited_request_does_nothing_until_it_is_retried(stand_in, server, send):
    stand_in.rate_limit(SEND, times=2)
    send("step")
    assert [each.status for each in stand_in.requests[-3:]] == [429, 429, 200]
    assert server.general.text == "step"


def test_history_is_read_in_pages(bot, server, send):
    async def read(**how):
        return [each.content async for each in bot.client.get_channel(server.general.id).history(**how)]

    first, *_ = [send(text) for text in "abcd"]
    assert bot.call(read(limit=2)) == ["d", "c"]
    assert bot.call(read(limit=2, after=first)) == ["b", "c"]


def test_a_dropped_connection_resumes_with_what_was_missed(act, stand_in):
    stand_in.drop_connection()
    assert act(say("back")).text == "back"
    assert (stand_in.gateway.resumes, stand_in.times_ready) == (1, 1)


def test_a_lost_session_starts_anew(act, stand_in):
    stand_in.drop_connection(resumable=False)
    stand_in.wait_until(lambda: stand_in.times_ready == 2)
    assert act(say("back")).text == "back"
    assert stand_in.gateway.resumes == 0


def test_the_launcher_runs_kumite_as_a_process(launch_bot, tmp_path):
    assert "Usage: kumite" in launch_bot(tmp_path, "--help", wait=False).ended().output
