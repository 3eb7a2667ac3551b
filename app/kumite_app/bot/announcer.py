"""Watching the store, so that every fight's channel keeps up, whichever front end plays it."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import discord

from kumite import Refusal, listed
from kumite_app.bot import permissions
from kumite_app.bot.delivery import DISCORD_ERRORS
from kumite_app.bot.fight_channel import UNKNOWN_CHANNEL, FightChannel
from kumite_app.bot.logs import log

if TYPE_CHECKING:
    from kumite_app.bot.client import Bot

POLL_SECONDS = 1.0
_MOST_DOUBLINGS = 6  # Of the pause after a failure, which so grows to about a minute.


class Announcer:
    """Each channel has a task of its own, so one that is rate-limited or closed holds up no other."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._posters: dict[int, _Poster] = {}
        self.channels: set[int] = set()  # Those that have a fight to tell.

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_deadlines())
            await self._watch(tasks)

    async def caught_up(self) -> None:
        """Post whatever is waiting now. A channel that fails is left for its own task to try again."""
        for poster in await self._posters_needed():
            await poster.catch_up()

    async def _keep_deadlines(self) -> None:
        trouble = _Trouble("Deadlines and NPCs are held up")
        while True:
            # Nobody can post while the bot is cut off, so it doesn't pass them step after step.
            if self._bot.ws and self._bot.ws.open:
                with trouble.noting():
                    await self._bot.work(self._bot.store.play_due)
            await asyncio.sleep(POLL_SECONDS)

    async def _watch(self, tasks: asyncio.TaskGroup) -> None:
        bot, seen, trouble = self._bot, None, _Trouble("No channel is being kept up to date")
        while True:
            asked = bot.changed.is_set()
            bot.changed.clear()
            with trouble.noting():
                if (revision := await bot.work(bot.store.revision)) != seen or asked:
                    for poster in await self._posters_needed():
                        poster.wake(tasks, asked)
                    seen = revision
            await _wait(bot.changed, POLL_SECONDS)

    async def _posters_needed(self) -> list[_Poster]:
        feeds = await self._bot.work(self._bot.store.channels.feeds)
        self.channels = channels = {
            feed.channel for feed in feeds.values() if feed.channel and not feed.finished
        }
        self._posters |= {channel: _Poster(self._bot, channel) for channel in channels - self._posters.keys()}
        return [self._posters[channel] for channel in channels]


class _Poster:
    """Posts one channel's fights, the earlier first."""

    def __init__(self, bot: Bot, channel: int) -> None:
        self._bot = bot
        self._channel = channel
        self._fights: dict[int, FightChannel] = {}
        self._woken, self._asked = asyncio.Event(), asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._posting = asyncio.Lock()
        self._trouble = _Trouble(f"Channel {channel} is behind")

    def wake(self, tasks: asyncio.TaskGroup, asked: bool) -> None:
        """After a failure, only a user's command cuts the pause short."""
        self._task = self._task or tasks.create_task(self._run())
        self._woken.set()
        if asked:
            self._asked.set()

    async def catch_up(self) -> None:
        async with self._posting:
            with self._trouble.noting():
                await self._post_fights()

    async def _run(self) -> None:
        while True:
            if failures := self._trouble.failures:
                await _wait(self._asked, POLL_SECONDS * 2 ** min(failures - 1, _MOST_DOUBLINGS))
            else:
                await self._woken.wait()
            self._woken.clear()
            self._asked.clear()
            await self.catch_up()

    async def _post_fights(self) -> None:
        for fight, feed in (await self._bot.work(self._bot.store.channels.feeds)).items():
            if feed.channel == self._channel and not feed.finished:
                if fight not in self._fights:
                    self._fights[fight] = FightChannel(self._bot, fight, self._channel)
                await self._fights[fight].catch_up()


class _Trouble:
    """Logs why something that is tried again and again fails, once for each cause."""

    def __init__(self, effect: str) -> None:
        self._effect = effect
        self._cause = ""
        self.failures = 0  # In a row.

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.failures += 1
            if (cause := _cause_of(error)) != self._cause:
                foreseen = isinstance(error, (Refusal, *DISCORD_ERRORS))
                log.warning("%s: %s", self._effect, cause, exc_info=not foreseen)
            self._cause = cause
        else:
            self.failures, self._cause = 0, ""


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)


def _cause_of(error: Exception) -> str:
    match error:
        case discord.NotFound() if error.code == UNKNOWN_CHANNEL:
            return "it has been deleted. A moderator can bring its fight to another with /fight here."
        case discord.Forbidden():
            needed = listed(permissions.missing(discord.Permissions.none(), in_thread=False))
            return (
                f"the bot isn't allowed to post there. It needs {needed}, or the like for a thread, which "
                "must not be locked. It will catch up once it is allowed."
            )
        case discord.HTTPException():
            return f"Discord answered with error {error.status}. The bot will try again."
        case Refusal():  # A house rule's refusal could quote a secret.
            return "the store or the campaign can't be used just now. 'kumite check' may say why."
        case _ if isinstance(error, DISCORD_ERRORS):
            return "the connection failed. The bot will try again."
    return "Kumite hit a fault of its own."
