"""The part of Discord's REST API that a bot like ours uses. Each route returns its response's JSON."""

import re

from tests.bot.stand_in.limits import Refusal, check_commands
from tests.bot.stand_in.messages import Message

NONCE_SECONDS = 120  # Discord promises only "the past few minutes".
ROUTES = []


def route(methods, pattern):
    def add(handler):
        ROUTES.append((methods.split(), pattern, handler))
        return handler

    return add


def answer(stand_in, request, files):
    for methods, pattern, handler in ROUTES:
        if request.method in methods and (match := re.fullmatch(pattern, request.path)):
            return handler(stand_in, request, files, *match.groups())
    raise Refusal(404, 0, "The stand-in has no such route", fault=True)


@route("GET", "/users/@me")
def bot_user(stand_in, request, files):
    return stand_in.bot_user.payload()


@route("GET", "(?:/oauth2)?/applications/@me")
def application(stand_in, request, files):
    return {
        "id": str(stand_in.bot_user.id),
        "name": stand_in.bot_user.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": {"id": "1", "username": "owner", "discriminator": "0", "avatar": None},
        "verify_key": "",
    }


@route("GET PUT", r"/applications/(\d+)(?:/guilds/(\d+))?/commands")
def commands(stand_in, request, files, application_id, server_id):
    scope = server_id and int(server_id)
    if scope and scope not in stand_in.servers:
        raise Refusal(403, 50001, "Missing Access")
    if request.method == "PUT":
        check_commands(request.body)
        owner = {"application_id": application_id} | ({"guild_id": server_id} if scope else {})
        stand_in.commands[scope] = [each | owner | {"id": str(stand_in.new_id())} for each in request.body]
    return stand_in.commands.get(scope, [])


@route("POST", r"/interactions/\d+/([^/]+)/callback")
def first_reply(stand_in, request, files, token):
    return stand_in.interactions[token].reply(request.body, files)


@route("POST", r"/webhooks/\d+/([^/]+)")
def follow_up(stand_in, request, files, token):
    return stand_in.interactions[token].follow_up(request.body, files).payload()


@route("GET PATCH DELETE", r"/webhooks/\d+/([^/]+)/messages/([^/]+)")
def reply(stand_in, request, files, token, id):
    return _act_on(stand_in.interactions[token].message(id), request, files)


@route("GET", r"/channels/(\d+)")
def channel(stand_in, request, files, id):
    return _channel(stand_in, id).payload()


@route("POST", r"/channels/(\d+)/messages")
def send(stand_in, request, files, id):
    channel, body = _channel(stand_in, id), request.body
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    channel.require(*["attach_files"] * bool(files), *["embed_links"] * bool(body.get("embeds")))
    nonce = body.get("nonce")
    message, sent = stand_in.nonces.get(str(nonce), (None, 0))
    if not (message and body.get("enforce_nonce") and stand_in.now - sent <= NONCE_SECONDS):
        message = Message(channel, body, files)
        if nonce is not None:
            stand_in.nonces[str(nonce)] = message, stand_in.now
        if channel.archived:
            channel.archive(False)
    return message.payload() | ({} if nonce is None else {"nonce": nonce})


@route("GET", r"/channels/(\d+)/messages")
def history(stand_in, request, files, id):
    channel, query = _channel(stand_in, id), request.query
    if not channel.permissions.read_message_history:
        return []
    after, before = int(query.get("after", 0)), int(query.get("before", 2**64))
    found = [each.payload() for each in channel.messages if after < each.id < before]
    limit = int(query.get("limit", 50))
    return (found[:limit] if "after" in query else found[-limit:])[::-1]


@route("GET PATCH DELETE", r"/channels/(\d+)/messages/(\d+)")
def message(stand_in, request, files, channel_id, id):
    channel = _channel(stand_in, channel_id)
    if request.method == "GET":
        channel.require("read_message_history")
    found = next((each for each in channel.messages if each.id == int(id)), None)
    if not found:
        raise Refusal(404, 10008, "Unknown Message")
    if channel.archived and request.method == "PATCH":
        raise Refusal(400, 50083, "Thread is archived")
    return _act_on(found, request, files)


def _channel(stand_in, id):
    if not (channel := stand_in.channels.get(int(id))):
        raise Refusal(404, 10003, "Unknown Channel")
    channel.require()
    return channel


def _act_on(message, request, files):
    if request.method == "DELETE":
        return message.delete()
    if request.method == "PATCH":
        message.edit(request.body, files)
    return message.payload()
