"""HTTP for the routes: recording, the bot's token, and mishaps on the way."""

import asyncio
import json
import re
from dataclasses import dataclass, field

from aiohttp import web

from tests.bot.stand_in.limits import Refusal
from tests.bot.stand_in.routes import answer


@dataclass
class Request:
    method: str
    path: str
    query: dict
    content_type: str
    body: object
    status: int | None = None


@dataclass
class Mishap:
    """Befalls the next `times` requests whose "METHOD /path {body}" the pattern is found in."""

    stand_in: object = field(repr=False)
    pattern: str
    times: int = 1
    acts: bool = False
    response: tuple | None = None
    held: asyncio.Event | None = None

    def happened(self):
        self.stand_in.wait_until(lambda: not self.times, f"a request like {self.pattern!r}")

    def release(self):
        self.stand_in.loop.call_soon_threadsafe(self.held.set)


async def serve(stand_in, http):
    body, files = await _read(http)
    request = Request(http.method, "/" + http.match_info["path"], dict(http.query), http.content_type, body)
    line = f"{request.method} {request.path} {json.dumps(body, ensure_ascii=False)}"
    with stand_in.changing():
        stand_in.requests.append(request)
        mishap = next(
            (each for each in stand_in.mishaps if each.times and re.search(each.pattern, line)), None
        )
        if not mishap or mishap.acts:
            response = _act(stand_in, request, files, http.headers.get("Authorization"))
        if mishap:
            mishap.times -= 1
    if mishap and mishap.held:
        await mishap.held.wait()
        if not mishap.acts:
            with stand_in.changing():
                response = _act(stand_in, request, files, http.headers.get("Authorization"))
    elif mishap and mishap.response:
        response = mishap.response
    elif mishap:
        http.transport.abort()
        return web.Response()
    request.status, data = response
    # discord.py wants this very content type, takes a 429 without Via for a ban, and queues without a limit.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    headers |= {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}
    if data is None:
        return web.Response(status=request.status)
    return web.Response(status=request.status, body=json.dumps(data).encode(), headers=headers)


async def _read(http):
    if http.content_type != "multipart/form-data":
        return await http.json() if http.can_read_body else None, {}
    form = dict(await http.post())
    body, files = json.loads(form.pop("payload_json")), {}
    for part in form.values():
        with part.file:
            files[part.filename] = part.file.read()
    return body, files


def _act(stand_in, request, files, authorization):
    try:
        has_own_token = request.path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and authorization != f"Bot {stand_in.token}":
            raise Refusal(401, 0, "401: Unauthorized")
        data = answer(stand_in, request, files)
    except Refusal as refusal:
        if refusal.fault:
            stand_in.faults.append(f"{request.method} {request.path}: {refusal}")
        return refusal.status, {"code": refusal.code, "message": str(refusal)}
    except Exception as error:
        stand_in.faults.append(f"The stand-in failed on {request}: {error!r}")
        raise
    return 204 if data is None else 200, data
