"""Running a handler and delivering its answer, within Discord's rules for replies.

The first reply is due in 3 seconds, and settles whether the answer is private, so every deferral is private.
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
from kumite_app.bot.commands import Completer, Handler
from kumite_app.bot.logs import log
from kumite_app.bot.replies import Box, Button, Reply, modal_of, view_of
from kumite_app.bot.request import CONNECTION_ERRORS, Request
from kumite_app.store import Store
from kumite_app.web.notices import worded

PATIENCE_SECONDS = 1.5  # Of Discord's 3. The rest is for the journey there and back.
OPEN_BOX = "open-box"
OUT_OF_DATE = "That is out of date, so nothing was done. Use the command again."
_MOST_CHOICES = 25
_CHOICE_CHARACTERS = 100
_MOST_PROBLEMS = 20
_ALREADY_ANSWERED = 40060  # Discord's error code.
_FAULT = "Kumite hit a fault of its own, and the bot's log says where. See how things stand before you retry."


class Answerer:
    def __init__(self, store: Store, workers: Executor) -> None:
        self._store = store
        self._workers = workers
        self._late_boxes: dict[int, tuple[str, Box]] = {}  # By user, each with its button's key.
        self._undelivered: dict[int, list[str]] = {}  # By user.

    async def answer(
        self, interaction: discord.Interaction, handler: Handler, /, *arguments: str, **options: Any
    ) -> None:
        request = Request(interaction, self._store)
        if not handler.reads_only and not await _defer(interaction):
            return
        running = self._start(lambda: _run(handler, request, arguments, options))
        if handler.reads_only and not await _in_time(running) and not await _defer(interaction):
            running.cancel()
            return
        await self.send(interaction, await running)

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
        user, deferred = interaction.user.id, interaction.response.is_done()
        if isinstance(answer, Box) and (deferred or interaction.type is discord.InteractionType.modal_submit):
            # A text box can follow neither, so a button opens it.
            self._late_boxes[user] = (key := secrets.token_hex(8)), answer
            button = Button("Open the text box", OPEN_BOX, key, primary=True)
            answer = Reply("Your text box is ready.", buttons=[button])
        try:
            if isinstance(answer, Box):
                await interaction.response.send_modal(modal_of(answer))
            else:
                await self._send_reply(interaction, answer)
        except CONNECTION_ERRORS as error:
            _log_failure(error)

    async def _send_reply(self, interaction: discord.Interaction, reply: Reply) -> None:
        user, deferred = interaction.user.id, interaction.response.is_done()
        if reply.public and deferred:
            await _say(interaction, "Done.")  # This takes the private deferral's place.
        for number, text in enumerate(reply.messages, 1):
            buttons = reply.buttons if number == len(reply.messages) else ()
            try:
                await _say(interaction, text, view_of(buttons), reply.public)
            except CONNECTION_ERRORS:
                if deferred:  # The handler may have changed something, and its user must hear of that.
                    self._undelivered[user] = reply.messages[number - 1 :]
                raise
        if earlier := self._undelivered.pop(user, None):
            for text in ["**This answer to an earlier command didn't reach you:**", *earlier]:
                await _say(interaction, text)

    def _start(self, work: Callable[[], Any]) -> asyncio.Future[Any]:
        return asyncio.get_running_loop().run_in_executor(self._workers, work)


async def _in_time(running: asyncio.Future[Any]) -> bool:
    await asyncio.wait([running], timeout=PATIENCE_SECONDS)
    return running.done()


async def _defer(interaction: discord.Interaction) -> bool:
    """Whether Discord took the deferral."""
    for again in (False, True):
        try:
            await interaction.response.defer(ephemeral=True, thinking=True)
        except discord.HTTPException as error:
            if again and error.code == _ALREADY_ANSWERED:  # Only the response to the first try was lost.
                interaction.response._response_type = discord.InteractionResponseType.deferred_channel_message
                return True
            _log_failure(error)
            return False
        except CONNECTION_ERRORS as error:
            _log_failure(error)
        else:
            return True
    return False


async def _say(
    interaction: discord.Interaction,
    text: str,
    view: discord.ui.View = discord.utils.MISSING,
    public: bool = False,
) -> None:
    send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
    await send(text, view=view, ephemeral=not public, allowed_mentions=discord.AllowedMentions.none())


def _log_failure(error: Exception) -> None:
    why = f"error {error.code}" if isinstance(error, discord.HTTPException) else "the connection failed"
    log.warning("Discord didn't take a reply (%s).", why)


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
    lines = worded(refusal.problems[:_MOST_PROBLEMS], files=request.is_moderator)
    more = len(refusal.problems) - _MOST_PROBLEMS
    return [*lines, f"... and {more:,} more."] if more > 0 else lines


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
