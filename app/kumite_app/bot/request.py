"""Who is asking the bot for something, and where."""

import asyncio
from collections.abc import Coroutine, Mapping
from functools import cached_property
from typing import Any, TypeVar

import discord

from kumite import Refusal, limits
from kumite_app.bot import permissions
from kumite_app.bot.delivery import DISCORD_ERRORS
from kumite_app.files.campaign import Campaign
from kumite_app.store import Store

Result = TypeVar("Result")


class Request:
    """One use of a command, a button or a text box. It is made on the event loop, and used off it."""

    def __init__(self, interaction: discord.Interaction, store: Store) -> None:
        self._interaction = interaction
        self._loop = asyncio.get_running_loop()
        self.store = store
        self.id = interaction.id
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        self.options: dict[str, Any] = vars(interaction.namespace)  # In autocomplete, those filled so far.
        data: Mapping[str, Any] = interaction.data or {}
        self.texts: list[str] = [each["component"]["value"] for each in data.get("components", [])]
        roles = interaction.user.roles if isinstance(interaction.user, discord.Member) else []
        self._ids = {self.user_id, *(role.id for role in roles)}

    @cached_property
    def campaign(self) -> Campaign:
        """Read afresh for each request, so that a change of moderators holds at once."""
        return Campaign(self.store.folder)

    @cached_property
    def is_moderator(self) -> bool:
        try:
            settings = self.campaign.settings.discord
        except Refusal:  # Players play on while the file is being mended.
            return False
        return settings is not None and not self._ids.isdisjoint(settings.moderators)

    def require_moderator(self) -> None:
        if self.is_moderator:
            return
        try:
            Campaign(self.store.folder)
        except Refusal:
            raise Refusal(
                "The campaign's file can't be read, so the bot can't tell who moderates.",
                "Whoever runs the bot can find the fault with 'kumite check'.",
            ) from None
        raise Refusal("Only a moderator can do that.", "The campaign's file lists who moderates.")

    def require_permissions(self) -> None:
        """Refuse unless the bot may keep a fight in this channel."""
        if obstacle := self._wait_for(permissions.obstacle(self._interaction)):
            raise Refusal(*obstacle)

    def download(self, attachment: discord.Attachment, most_bytes: int = limits.FILE_BYTES) -> bytes:
        if attachment.size > most_bytes:
            raise Refusal(f"{attachment.filename} is over the limit of {most_bytes:,} bytes.")
        try:
            return self._wait_for(attachment.read())
        except DISCORD_ERRORS:
            raise Refusal(f"Discord didn't hand over {attachment.filename}.", "Attach it again.") from None

    def _wait_for(self, asking: Coroutine[Any, Any, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(asking, self._loop).result()
