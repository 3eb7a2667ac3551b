"""The websocket by which Discord tells a bot what happens."""

import asyncio
import json
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from discord import Intents

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, BAD_TOKEN, DISALLOWED_INTENTS = 4000, 4004, 4014
PRIVILEGED = Intents(members=True, presences=True, message_content=True).value


@dataclass
class Session:
    intents: Intents
    outbox: asyncio.Queue
    events: list = field(default_factory=list)


class Gateway:
    def __init__(self, stand_in):
        self.stand_in = stand_in
        self.sessions = {}
        self.resumes = 0

    def dispatch(self, event, data, intent=None):
        with self.stand_in.changing():
            for session in self.sessions.values():
                if intent is None or getattr(session.intents, intent):
                    self._tell(session, event, data)

    def drop(self, resumable):
        with self.stand_in.changing():
            for session in self.sessions.values():
                self._send(session.outbox, UNKNOWN_ERROR)
            if not resumable:
                self.sessions.clear()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outbox = asyncio.Queue()
        writer = asyncio.create_task(_write(socket, outbox))
        self._send(outbox, {"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    with self.stand_in.changing():
                        self._receive(outbox, **frame.json())
        finally:
            writer.cancel()
        return socket

    def _receive(self, outbox, op, d):
        if op == HEARTBEAT:
            self._send(outbox, {"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and d["token"] != self.stand_in.token:
            self._send(outbox, BAD_TOKEN)
        elif op == IDENTIFY and d["intents"] & PRIVILEGED:
            self._send(outbox, DISALLOWED_INTENTS)
        elif op == IDENTIFY:
            self._begin(Session(Intents._from_value(d["intents"]), outbox))
        elif op == RESUME and (session := self.sessions.get(d["session_id"])):
            session.outbox = outbox
            for missed in session.events[d["seq"] :]:
                self._send(outbox, missed)
            self._tell(session, "RESUMED", {})
            self.resumes += 1
        elif op == RESUME:
            self._send(outbox, {"op": INVALID_SESSION, "d": False})

    def _begin(self, session):
        stand_in = self.stand_in
        id = str(stand_in.new_id())
        self.sessions[id] = session
        servers = stand_in.servers.values() if session.intents.guilds else []
        ready = {
            "session_id": id,
            "resume_gateway_url": f"ws://127.0.0.1:{stand_in.port}/gateway",
            "user": stand_in.bot_user.payload(),
            "application": {"id": str(stand_in.bot_user.id), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        }
        self._tell(session, "READY", ready)
        for server in servers:
            self._tell(session, "GUILD_CREATE", server.payload())

    def _tell(self, session, event, data):
        session.events.append({"op": DISPATCH, "t": event, "s": len(session.events) + 1, "d": data})
        self._send(session.outbox, session.events[-1])

    def _send(self, outbox, frame):
        self.stand_in.loop.call_soon_threadsafe(outbox.put_nowait, frame)


async def _write(socket, outbox):
    """Sends frames in order, up to a number, which is a code to close with."""
    try:
        while not isinstance(frame := await outbox.get(), int):
            await socket.send_str(json.dumps(frame))
        await asyncio.shield(socket.close(code=frame))
    except ConnectionError:
        pass  # The bot has gone. Its session keeps the events, in case it resumes.
