"""A message of the bot's, as users see it and as Discord describes it."""

import re

import discord

from tests.bot.stand_in.limits import BUTTON, Refusal, check_message, embed_texts, leaves

EPHEMERAL, LOADING = 64, 128


class Message:
    def __init__(self, channel, body, files=None, *, only_for=None, thinking=False):
        self.channel, self.only_for, self.thinking = channel, only_for, thinking
        self.id = channel.stand_in.new_id()
        self.body, self.files = {}, {}
        self.versions = []
        self.deleted = False
        if not thinking:
            self.edit(body, files)
        # An edit notifies nobody.
        self.pings = _pings(body)
        channel.history.append(self)

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} message {self.text!r}>"

    @property
    def private(self):
        return self.only_for is not None

    @property
    def content(self):
        return self.body.get("content") or ""

    @property
    def text(self):
        """The content, embeds and attached files."""
        embedded = [text for embed in self.body.get("embeds") or [] for text, _ in embed_texts(embed)]
        attached = [data.decode(errors="replace") for data in self.files.values()]
        return "\n".join(filter(None, [self.content, *embedded, *attached]))

    @property
    def buttons(self):
        found = leaves(self.body.get("components"))
        return {each.get("label"): each for each in found if each["type"] == BUTTON}

    def edit(self, changes, files=None):
        body = self.body | changes
        check_message(body)
        files = (self.files if "attachments" not in changes else {}) | (files or {})
        if not ((body.get("content") or "").strip() or body.get("embeds") or body.get("components") or files):
            raise Refusal(400, 50006, "Cannot send an empty message", fault=True)
        self.body = body | {"content": (body.get("content") or "").strip()}
        self.files, self.thinking = files, False
        self.versions.append(self.text)

    def delete(self):
        self.deleted = True
        if not self.private:
            place = {"channel_id": str(self.channel.id), "guild_id": str(self.channel.server.id)}
            gateway = self.channel.stand_in.gateway
            gateway.dispatch("MESSAGE_DELETE", {"id": str(self.id), **place}, intent="guild_messages")

    def payload(self):
        """Has no nonce, since Discord gives that back only as the message is made."""
        stand_in = self.channel.stand_in
        return {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": stand_in.bot_user.payload(),
            "content": self.content,
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "attachments": [stand_in.attach(name, data) for name, data in self.files.items()],
            "flags": EPHEMERAL * self.private | LOADING * self.thinking,
            "timestamp": discord.utils.snowflake_time(self.id).isoformat(),
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


def _pings(body):
    """The ids of the users and roles notified, and "everyone". Mentions in code count, to be safe."""
    content = body.get("content") or ""
    allowed = body.get("allowed_mentions")
    if allowed is None:
        allowed = {"parse": ["users", "roles", "everyone"]}
    parsed = allowed.get("parse", [])
    pings = {"everyone"} if "everyone" in parsed and re.search("@(everyone|here)", content) else set()
    for kind, pattern in ("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>"):
        named = set(map(int, re.findall(pattern, content)))
        pings |= named if kind in parsed else named & set(map(int, allowed.get(kind, [])))
    return pings
