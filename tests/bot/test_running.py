"""`kumite discord`: setting it up, starting it and stopping it."""

import re
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from discord.gateway import DiscordWebSocket

from kumite_app.bot.client import Bot
from kumite_app.files.campaign import Campaign
from tests.bot.campaigns import campaign_in
from tests.bot.stand_in.servers import Server
from tests.command_line import kumite, refusal


@pytest.fixture
def server(stand_in):
    return stand_in.server()


@pytest.fixture
def store(server, tmp_path, monkeypatch):
    store = campaign_in(server, tmp_path / "campaign", server.role("Mods"), ruleset="pow_agl")
    monkeypatch.chdir(store.folder)
    return store


def set_discord(store, text):
    (store.folder / "campaign.yaml").write_text(f"ruleset: pow_agl\ndiscord: {text}\n")


def test_it_prints_the_link_runs_alone_and_stops_cleanly(stand_in, server, store, launch_bot):
    bot = launch_bot(store.folder, token=f' "{stand_in.token}"\r')
    assert "already running" in refusal("discord")
    output = bot.interrupt().output
    link = parse_qs(urlsplit(re.search(r"https://\S+", output)[0]).query)
    granted = {name for name, has in discord.Permissions(int(link["permissions"][0])) if has}
    assert granted == {"read_messages", "send_messages", "send_messages_in_threads", "read_message_history"}
    assert (link["guild_id"], link["scope"]) == ([str(server.id)], ["bot applications.commands"])
    assert (bot.process.returncode, len(output.splitlines())) == (0, 3), output
    assert stand_in.token not in output
    files = [path for path in store.folder.rglob("*") if path.is_file()]
    assert not any(stand_in.token.encode() in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("token", "cause"),
    [("", "isn't set"), ("not.the.one", "doesn't accept"), ("not.the\n.one", "a space or a character")],
)
def test_a_bad_token_gets_a_plain_message(store, monkeypatch, token, cause):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    message = refusal("discord")
    assert cause in message
    assert "not.the" not in message


def test_so_does_a_connection_that_fails(stand_in, store):
    stand_in.lose_request("/users/@me", times=2)
    assert "can't be reached" in refusal("discord")


def test_so_does_a_gateway_that_fails_at_the_first_try(stand_in, store, monkeypatch):
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY / "blocked")
    assert "can't be reached" in refusal("discord")


@pytest.mark.parametrize("unavailable", [None, False], ids=["while connected", "while cut off"])
def test_the_commands_appear_once_the_bot_is_invited(stand_in, store, run_bot, caplog, unavailable):
    set_discord(store, "{server: 123}")
    run_bot(lambda: Bot(store))
    assert "isn't in server 123 yet" in caplog.text
    assert "lists no moderator" in caplog.text
    server = stand_in.servers[123] = Server(stand_in, "Dojo", 123, 0)
    stand_in.gateway.dispatch("GUILD_CREATE", server.payload() | {"unavailable": unavailable})
    stand_in.wait_until(lambda: 123 in stand_in.commands)


def test_a_campaign_with_no_server_is_told_what_to_add(stand_in, store):
    set_discord(store, "")
    assert "discord: {server: ID, moderators: [ID]}" in refusal("discord")
    assert stand_in.requests == []


@pytest.mark.parametrize(
    "text",
    [
        "{server: 1234567890123456789, moderators: [5, 6]}",
        "{Guild: '1234567890123456789', Moderators: ['<@&5>', '<@6>']}",
        "\n  server ID: 1234567890123456789\n  moderators: 5, 6",
    ],
)
def test_ids_are_read_as_people_type_them(store, text):
    set_discord(store, text)
    settings = Campaign(store.folder).settings.discord
    assert (settings.server, settings.moderators) == (1234567890123456789, [5, 6])
    kumite("check")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{server: My Server}", "Developer Mode"),
        ("{server: 1.2345e18}", "expected an ID"),
        ("{server: 4, moderators: [Mods]}", "expected an ID"),
        ("{server: 4, moderators: [4]}", "server's ID is among the moderators"),
        ("{server: 4, token: my.secret}", "DISCORD_TOKEN"),
        ("{server: my.secret}", "expected an ID"),
    ],
)
def test_check_finds_a_mistake_and_never_repeats_a_token(store, text, cause):
    set_discord(store, text)
    message = refusal("check")
    assert "campaign.yaml:2" in message
    assert cause in message
    assert "my.secret" not in message


def test_without_the_extra_help_works_and_the_bot_says_how_to_install_it(store):
    program = """
import sys
sys.modules["discord"] = None
from kumite_app.cli import main
main(["--help"], standalone_mode=False)
main(["discord"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "Run the campaign's Discord bot" in done.stdout
    assert done.stderr.endswith('pip install ".[discord]"\n')
