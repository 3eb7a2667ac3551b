"""The stand-in itself: what it holds, its thread, and the ways a test waits for it or upsets it."""

import asyncio
import mimetypes
import threading
from contextlib import contextmanager
from functools import partial

import discord
from aiohttp import web

from tests.bot.stand_in import rest
from tests.bot.stand_in.gateway import Gateway
from tests.bot.stand_in.rest import Mishap
from tests.bot.stand_in.servers import Server
from tests.bot.stand_in.users import User

PATIENCE_SECONDS = 30  # Only a failing test waits this long.
USUAL_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    embed_links=True,
    attach_files=True,
).value


class StandIn:
    """Its clock, `now`, moves only by `advance`, so a slow machine makes no reply late."""

    def __init__(self):
        self.token = "stand-in.bot.token"
        self.now = self.times_ready = self._last_id = 0
        self._changed = threading.Condition()
        self.servers, self.channels, self.commands = {}, {}, {}
        self.interactions, self.nonces, self.attachments = {}, {}, {}
        self.requests, self.faults, self.mishaps = [], [], []
        self.bot_user = User(self, "Kumite")
        self.gateway = Gateway(self)

    def server(self, name="Dojo", *, id=None, permissions=USUAL_PERMISSIONS):
        """A server that the bot has been invited to, with the channel `general`."""
        with self.changing():
            server = Server(self, name, id or self.new_id(), permissions)
            self.servers[server.id] = server
            server.dispatch("GUILD_CREATE", {k: v for k, v in server.payload().items() if k != "unavailable"})
        return server

    def command(self, name, server):
        offered = self.commands.get(server.id, []) + self.commands.get(None, [])
        return next((each for each in offered if each["name"] == name), None)

    def attach(self, name, data):
        id = str(self.new_id())
        self.attachments[id] = data
        url = f"http://127.0.0.1:{self.port}/cdn/{id}"
        about = {"filename": name, "size": len(data), "content_type": mimetypes.guess_type(name)[0]}
        return {"id": id, "url": url, "proxy_url": url, **about}

    def new_id(self):
        with self._changed:
            self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(discord.utils.utcnow()))
            return self._last_id

    @contextmanager
    def changing(self):
        with self._changed:
            yield
            self._changed.notify_all()

    def wait_until(self, condition, what="the condition"):
        """Tries the condition after each request of the bot's, and returns its first true value."""
        with self._changed:
            found = self._changed.wait_for(condition, PATIENCE_SECONDS)
        assert found, f"Waited in vain for {what() if callable(what) else what}. Faults: {self.faults}"
        return found

    def take_faults(self):
        taken, self.faults = self.faults, []
        return taken

    def advance(self, seconds):
        self.now += seconds

    def drop_connection(self, *, resumable=True):
        """A bot that resumes is told what it missed. One that can't must start a new session."""
        self.gateway.drop(resumable)

    def rate_limit(self, pattern, *, times=1, retry_after=0.01):
        refusal = {"message": "You are being rate limited.", "retry_after": retry_after, "global": False}
        return self._plan(pattern, times, response=(429, refusal))

    def fail(self, pattern, *, times=1, status=503, code=0):
        return self._plan(pattern, times, response=(status, {"message": "Failed", "code": code}))

    def lose_request(self, pattern, *, times=1):
        return self._plan(pattern, times)

    def lose_response(self, pattern, *, times=1):
        return self._plan(pattern, times, acts=True)

    def hold_request(self, pattern):
        return self._plan(pattern, 1, held=asyncio.Event())

    def hold_response(self, pattern):
        return self._plan(pattern, 1, acts=True, held=asyncio.Event())

    def _plan(self, pattern, times, **how):
        self.mishaps.append(Mishap(self, pattern, times, **how))
        return self.mishaps[-1]

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self._thread.start()
        assert started.wait(PATIENCE_SECONDS), "The stand-in didn't start."
        return self

    def __exit__(self, *error):
        self.loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _serve(self, started):
        self.loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_route("*", "/api/v10/{path:.*}", partial(rest.serve, self))
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/{id}", self._download)
        app.router.add_post("/launcher/ready", self._note)
        app.router.add_post("/launcher/handled/{token}", self._note)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        started.set()
        await self._stopping.wait()
        await runner.cleanup()

    async def _download(self, http):
        return web.Response(body=self.attachments[http.match_info["id"]])

    async def _note(self, http):
        with self.changing():
            if token := http.match_info.get("token"):
                self.interactions[token].times_handled += 1
            else:
                self.times_ready += 1
        return web.Response()
