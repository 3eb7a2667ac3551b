"""Getting an answer to the user, within Discord's rules for replies.

The first reply settles whether the answer is private, so every deferral is private.
"""

from collections.abc import Sequence

import aiohttp
import discord

from kumite_app.bot.logs import log
from kumite_app.bot.replies import Box, Button, Reply, modal_of, view_of

_CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *_CONNECTION_ERRORS)
_ALREADY_ANSWERED = 40060  # Discord's error code.
_NOBODY = discord.AllowedMentions.none()


class Delivery:
    """The replies to one interaction."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._sent = 0
        self.user_id = interaction.user.id
        self.deferred = False

    @property
    def can_open_box(self) -> bool:
        return not self.deferred and self._interaction.type is not discord.InteractionType.modal_submit

    async def defer(self) -> bool:
        """Whether Discord took the deferral. It refuses a late one, and a second one."""
        defer, retried = self._interaction.response.defer, False
        try:
            try:
                await defer(ephemeral=True, thinking=True)
            except _CONNECTION_ERRORS:
                retried = True
                await defer(ephemeral=True, thinking=True)
        except DISCORD_ERRORS as error:
            only_response_lost = retried and _code(error) == _ALREADY_ANSWERED
            if not only_response_lost:
                _log_failure(error)
                return False
        self.deferred = True
        return True

    async def open(self, box: Box) -> None:
        try:
            await self._interaction.response.send_modal(modal_of(box))
        except DISCORD_ERRORS as error:
            _log_failure(error)

    async def send(self, reply: Reply) -> list[str]:
        """Send a reply, and give back any of its messages that may not have arrived."""
        if reply.public and self.deferred:
            await self.say(["Done."])  # It takes the private deferral's place.
        return await self.say(reply.messages, reply.buttons, reply.public)

    async def say(self, texts: list[str], buttons: Sequence[Button] = (), public: bool = False) -> list[str]:
        for place, text in enumerate(texts):
            view = view_of(buttons if place == len(texts) - 1 else ())
            try:
                try:
                    await self._say(text, view, public)
                except _CONNECTION_ERRORS:
                    if public:  # It may have arrived, and a roll must not show twice.
                        raise
                    await self._say(text, view, public)
            except DISCORD_ERRORS as error:
                _log_failure(error)
                return texts[place:]
            self._sent += 1
        return []

    async def _say(self, text: str, view: discord.ui.View, public: bool) -> None:
        interaction = self._interaction
        if self._sent:
            await interaction.followup.send(text, view=view, ephemeral=not public, allowed_mentions=_NOBODY)
        elif self.deferred:
            await interaction.edit_original_response(content=text, view=view, allowed_mentions=_NOBODY)
        else:
            send = interaction.response.send_message
            await send(text, view=view, ephemeral=not public, allowed_mentions=_NOBODY)


def _code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def _log_failure(error: Exception) -> None:
    code = _code(error)  # The error's own text may hold the reply's token.
    log.warning("Discord didn't take a reply (%s).", "no connection" if code is None else f"error {code}")
