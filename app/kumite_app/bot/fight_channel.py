"""Bringing one fight's channel up to date, with no message posted twice and none skipped.

A message is stored before it is sent, and crossed off afterwards. After a crash or a failure between the two,
the channel's history says whether it arrived. Its nonce covers a request that is still on its way.
"""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import discord

from kumite_app.bot import channel_messages, planning
from kumite_app.bot.buttons import fight_buttons
from kumite_app.bot.replies import Button, view_of
from kumite_app.store.channels import Feed, Outgoing
from kumite_app.store.news import News

if TYPE_CHECKING:
    from kumite_app.bot.client import Bot

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10003, 10008, 50083  # Discord's error codes.
_OPENING_SEARCH = 1_000  # Messages. A channel's first has no earlier one to search on from.
_NONCE_CHARACTERS = 25


class FightChannel:
    def __init__(self, bot: Bot, fight: int, channel: int) -> None:
        self._bot = bot
        self._channels = bot.store.channels
        self._fight = fight
        self._channel = bot.get_partial_messageable(channel)
        self._untried: Feed | None = None  # A feed whose next message has surely not been sent.
        self._shown: object = None  # What the standings were last edited to.

    async def catch_up(self) -> None:
        try:
            while await self._advance():
                pass
        except discord.NotFound as error:
            if error.code == UNKNOWN_CHANNEL and (feed := await self._feed()):
                await self._swap(feed, feed.but(channel=None))
            raise

    async def _advance(self) -> bool:
        """Do the next thing, and say whether there was one."""
        if (feed := await self._feed()) is None:
            return False
        news = await self._bot.work(self._channels.news, self._fight, feed.told)
        if not feed.opened:
            planned = planning.with_opening(feed, news)
        elif feed.outbox:
            await self._deliver(feed, news)
            return True
        else:
            planned = await self._bot.work(planning.with_news, feed, news)
        if planned == feed and not await self._edit_standings(feed, news):
            planned = feed.but(standings=None)
        if planned == feed:
            users = await self._bot.work(self._bot.store.players.users, news.progress.players)
            planned = planning.with_last_word(feed, news, users)
        if planned != feed:
            await self._swap(feed, planned)
        return planned != feed

    async def _deliver(self, feed: Feed, news: News) -> None:
        outgoing, in_doubt, self._untried = feed.outbox[0], feed != self._untried, None
        message = await self._find(feed, outgoing) if in_doubt else None
        if message is None and in_doubt and outgoing.kind == "prompt":
            # The fight may have moved on since, and wait for someone else.
            await self._swap(feed, feed.but(outbox=[], prompted={}))
            return
        message = message or await self._send(feed, outgoing, news)
        sent = feed.but(outbox=feed.outbox[1:], last_message=message.id)
        await self._swap(feed, sent.but(standings=message.id) if outgoing.kind == "standings" else sent)

    async def _send(self, feed: Feed, outgoing: Outgoing, news: News) -> discord.Message:
        identity = f"{news.progress.seed_hash} {feed.channel} {feed.last_message} {outgoing.text}"
        # Discord's API describes an ID as a string, and a `discord.Object` would send a number.
        users: list[Any] = [SimpleNamespace(id=str(user)) for user in outgoing.mentions]
        buttons = fight_buttons(news.progress) if outgoing.kind in ("standings", "prompt") else []
        message = await self._channel.send(
            outgoing.text,
            view=view_of(buttons),
            suppress_embeds=True,
            nonce=sha256(identity.encode()).hexdigest()[:_NONCE_CHARACTERS],
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
        )
        if outgoing.kind == "standings":
            self._shown = _look(message.id, outgoing.text, buttons)
        return message

    async def _find(self, feed: Feed, outgoing: Outgoing) -> discord.Message | None:
        """The message, if it is in the channel after the last that is known to have arrived."""
        if feed.last_message:
            history = self._channel.history(limit=None, after=discord.Object(feed.last_message))
        else:
            history = self._channel.history(limit=_OPENING_SEARCH)
        async for message in history:
            if message.author == self._bot.user and _letters(message.content) == _letters(outgoing.text):
                return message
        return None

    async def _edit_standings(self, feed: Feed, news: News) -> bool:
        """Bring the standings up to date. False if their message has been deleted."""
        assert feed.standings
        text, buttons = await self._bot.work(channel_messages.standings, news), fight_buttons(news.progress)
        if (shown := _look(feed.standings, text, buttons)) == self._shown:
            return True
        self._shown = None
        try:
            await self._channel.get_partial_message(feed.standings).edit(content=text, view=view_of(buttons))
        except discord.HTTPException as error:
            # The next message reopens an archived thread, and the edit is made then.
            if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                raise
            return error.code == THREAD_ARCHIVED
        self._shown = shown
        return True

    async def _feed(self) -> Feed | None:
        """None if the fight has left this channel, or has nothing more to post."""
        feed = (await self._bot.work(self._channels.feeds)).get(self._fight)
        return feed if feed and feed.channel == self._channel.id and not feed.finished else None

    async def _swap(self, old: Feed, new: Feed) -> None:
        if await self._bot.work(self._channels.swap, self._fight, old, new):
            self._untried = new


def _look(message: int, text: str, buttons: Sequence[Button]) -> object:
    """All that an edit of a message could change."""
    return message, text, [each.custom_id for each in buttons]


def _letters(text: str) -> str:
    """Discord may trim a message's spaces and invisible characters."""
    return "".join(filter(str.isalnum, text))
