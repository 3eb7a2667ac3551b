"""Points discord.py at the stand-in. As a program, it then runs Kumite: `launcher.py PORT discord`.

It imports nothing from the tests, so the Python of an installed wheel can run it.
"""

import asyncio
import signal
import sys

import aiohttp
import discord
import yarl
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState

_parse_interaction = ConnectionState.parse_interaction_create
_delay_ready = ConnectionState._delay_ready


def point_at(port, patch=setattr):
    """Also cuts discord.py's fixed waits short, and reports when it is ready or has handled something."""
    address = f"127.0.0.1:{port}"
    reports = set()

    async def report(what, after=()):
        await asyncio.gather(*after, return_exceptions=True)
        async with aiohttp.ClientSession() as session:
            await session.post(f"http://{address}/launcher/{what}")

    def parse_interaction(state, data):
        before = asyncio.all_tasks()
        _parse_interaction(state, data)
        task = asyncio.create_task(report(f"handled/{data['token']}", asyncio.all_tasks() - before))
        reports.add(task)
        task.add_done_callback(reports.discard)

    async def delay_ready(state):
        while any(guild.unavailable for guild in state.guilds):
            await asyncio.sleep(0.001)
        state.guild_ready_timeout = 0.001
        await _delay_ready(state)
        await report("ready")

    async def identify_at_once(client, shard_id, *, initial=False):
        pass

    patch(discord.http.Route, "BASE", f"http://{address}/api/v10")
    patch(discord.Asset, "BASE", f"http://{address}/cdn")
    patch(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/gateway"))
    patch(ConnectionState, "parse_interaction_create", parse_interaction)
    patch(ConnectionState, "_delay_ready", delay_ready)
    patch(discord.Client, "before_identify_hook", identify_at_once)
    patch(ExponentialBackoff, "delay", lambda backoff: 0.01)


if __name__ == "__main__":
    from kumite_app.__main__ import run

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores Ctrl-C.
    point_at(int(sys.argv.pop(1)))
    run()
