"""Running a handler off the event loop, so that the first reply comes within 3 seconds.

Discord takes only one first reply, so a handler that changes something runs only once its deferral is taken:
an interaction that comes twice, or too late to answer, changes nothing.
"""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

import discord
from discord.app_commands import Choice

from kumite import Refusal, fold
from kumite_app.bot import permissions
from kumite_app.bot.commands import Completer, Handler
from kumite_app.bot.delivery import Delivery
from kumite_app.bot.logs import log
from kumite_app.bot.mends import problem_lines
from kumite_app.bot.replies import Box, Button, Reply
from kumite_app.bot.request import Request
from kumite_app.store import Store

PATIENCE_SECONDS = 1.5  # Of Discord's 3. The rest is for the journey there and back.
OPEN_BOX = "open-box"
OUT_OF_DATE = "That is out of date, so nothing was done. Use the command again."
_MOST_CHOICES = 25
_CHOICE_CHARACTERS = 100
_EARLIER = "**This answer to an earlier command may not have reached you:**"
_FAULT = "Kumite hit a fault of its own, and the bot's log says where. See how things stand before you retry."


class Answerer:
    def __init__(self, store: Store, workers: Executor, has_fight: Callable[[int], bool]) -> None:
        self._has_fight = has_fight
        self._store = store
        self._workers = workers
        self._late_boxes: dict[int, tuple[str, Box]] = {}  # By user, each with its button's key.
        self._undelivered: dict[int, list[str]] = {}  # By user.

    async def answer(
        self, interaction: discord.Interaction, handler: Handler, /, *arguments: str, **options: Any
    ) -> None:
        request, delivery = Request(interaction, self._store), Delivery(interaction)
        if not handler.reads_only and not await delivery.defer():
            return
        running = self._start(lambda: _run(handler, request, arguments, options))
        if handler.reads_only and not await _in_time(running) and not await delivery.defer():
            running.cancel()
            return
        undelivered = await self._deliver(delivery, answer := await running)
        if undelivered and not handler.reads_only:  # Its user must hear what was changed.
            self._undelivered.setdefault(request.user_id, []).extend(undelivered)
        if isinstance(answer, Reply) and not undelivered and self._has_fight(request.channel_id):
            await _warn_of_obstacle(interaction, delivery)

    async def complete(
        self, interaction: discord.Interaction, handler: Handler, completer: Completer, typed: str
    ) -> list[Choice[str]]:
        """The choices that hold what was typed. This can't be deferred, so a slow store gives none."""
        request = Request(interaction, self._store)
        running = self._start(lambda: _choices(handler, completer, request, typed))
        if await _in_time(running):
            return [Choice(name=name, value=name) for name in running.result()]
        running.cancel()
        return []

    async def open_late_box(self, interaction: discord.Interaction, key: str) -> None:
        kept, box = self._late_boxes.get(interaction.user.id, ("", None))
        await self.send(interaction, box if box and key == kept else Reply(OUT_OF_DATE))

    async def send(self, interaction: discord.Interaction, answer: Reply | Box) -> None:
        await self._deliver(Delivery(interaction), answer)

    async def _deliver(self, delivery: Delivery, answer: Reply | Box) -> list[str]:
        """Send an answer, then any that the user missed. It gives back the messages that may be lost."""
        user = delivery.user_id
        if isinstance(answer, Box):
            if delivery.can_open_box:
                await delivery.open(answer)
                return []
            self._late_boxes[user] = (key := secrets.token_hex(8)), answer
            button = Button("Open the text box", OPEN_BOX, key, primary=True)
            answer = Reply("Your text box is ready.", buttons=[button])
        if undelivered := await delivery.send(answer):
            return undelivered
        if (earlier := self._undelivered.pop(user, [])) and await delivery.say([_EARLIER, *earlier]):
            self._undelivered.setdefault(user, []).extend(earlier)
        return []

    def _start(self, work: Callable[[], Any]) -> asyncio.Future[Any]:
        return asyncio.get_running_loop().run_in_executor(self._workers, work)


async def _warn_of_obstacle(interaction: discord.Interaction, delivery: Delivery) -> None:
    """Replies need no permission, so they are the one way to say why the channel has fallen silent."""
    if obstacle := await permissions.obstacle(interaction):
        await delivery.say(Reply(f"Warning: this channel may be behind. {' '.join(obstacle)}").messages)


async def _in_time(running: asyncio.Future[Any]) -> bool:
    await asyncio.wait([running], timeout=PATIENCE_SECONDS)
    return running.done()


def _run(
    handler: Handler, request: Request, arguments: tuple[str, ...], options: dict[str, Any]
) -> Reply | Box:
    try:
        if handler.moderators:
            request.require_moderator()
        return handler.function(request, *arguments, **options)
    except Refusal as refusal:
        return Reply(*refusal_lines(refusal, request))
    except Exception:
        log.exception("A fault stopped '%s'.", handler.name)
        return Reply(_FAULT)


def refusal_lines(refusal: Refusal, request: Request) -> list[str]:
    return problem_lines(refusal.problems, request.is_moderator)


def _choices(handler: Handler, completer: Completer, request: Request, typed: str) -> list[str]:
    if handler.moderators and not request.is_moderator:
        return []
    try:
        names = dict.fromkeys(completer(request))
    except Refusal:  # The command itself will say what is wrong.
        return []
    wanted = fold(typed)
    found = [name for name in names if wanted in fold(name) and 0 < len(name) <= _CHOICE_CHARACTERS]
    return sorted(found, key=lambda name: not fold(name).startswith(wanted))[:_MOST_CHOICES]
