"""The bot's connection to Discord: it registers the commands, and routes each interaction to its handler."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

import discord
from discord import app_commands

from kumite import Refusal
from kumite_app.bot.all_commands import ALL_COMMANDS, GROUPS
from kumite_app.bot.announcer import Announcer
from kumite_app.bot.answering import OPEN_BOX, OUT_OF_DATE, Answerer
from kumite_app.bot.commands import Commands, Completer, Handler, SlashCommand
from kumite_app.bot.logs import log
from kumite_app.bot.permissions import invite_link
from kumite_app.bot.replies import Reply
from kumite_app.files.campaign import Campaign
from kumite_app.files.discord_settings import HOW_TO_COPY, DiscordSettings
from kumite_app.store import Store

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_WORKERS = 8


class Bot(discord.Client):
    def __init__(self, store: Store, commands: Sequence[Commands] = ALL_COMMANDS) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.store = store
        self._settings = _settings_of(Campaign(store.folder))
        self.server_id = self._settings.server
        self.changed = asyncio.Event()  # Set whenever a handler may have changed the store.
        # asyncio's own pool looks up host names, which must not queue behind a busy store.
        self._workers = ThreadPoolExecutor(_WORKERS)
        self.announcer = Announcer(self)
        self._answerer = Answerer(store, self._workers, lambda channel: channel in self.announcer.channels)
        self._actions = {action.name: action for each in commands for action in each.actions}
        self._server = discord.Object(self.server_id)
        self._tree = _Tree(self)
        self._registered = False
        self._announcing: asyncio.Task[None] | None = None
        for each in commands:
            for command in each.slash_commands:
                self._add(command)

    async def work(
        self, function: Callable[Arguments, Result], *arguments: Arguments.args, **options: Arguments.kwargs
    ) -> Result:
        """Call something that may wait for the store or the disk, off the event loop."""
        return await self.loop.run_in_executor(self._workers, partial(function, *arguments, **options))

    async def setup_hook(self) -> None:
        assert self.application_id
        log.info("Invite link: %s", invite_link(self.application_id, self.server_id))
        if not self._settings.moderators:
            log.warning("The campaign's file lists no moderator, so nobody can start a fight in Discord.")
        await self._register_commands()
        self._announcing = asyncio.create_task(self.announcer.run())

    async def close(self) -> None:
        if self._announcing:
            self._announcing.cancel()
        await super().close()
        self._workers.shutdown(wait=False, cancel_futures=True)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id == self.server_id:
            await self._register_commands()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """This is all that the bot hears of an invitation that came while it was cut off."""
        if not self._registered:
            await self.on_guild_join(guild)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route a button or a text box by its ID alone, so that it works after a restart."""
        data: Mapping[str, Any] = interaction.data or {}
        custom_id = data.get("custom_id")
        if not custom_id or not await self.admits(interaction):
            return
        name, *arguments = custom_id.split(":")
        if name == OPEN_BOX:
            await self._answerer.open_late_box(interaction, *arguments)
        elif name in self._actions:
            await self._answer(interaction, self._actions[name], *arguments)
        else:
            await self.tell(interaction, OUT_OF_DATE)

    async def admits(self, interaction: discord.Interaction) -> bool:
        """Whether it comes from the campaign's server. If not, its user is told so."""
        if interaction.guild_id != self.server_id:
            await self.tell(interaction, "This bot plays only in its campaign's own server.")
        return interaction.guild_id == self.server_id

    async def tell(self, interaction: discord.Interaction, why_not: str) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await self._answerer.send(interaction, Reply(why_not))

    async def _answer(
        self, interaction: discord.Interaction, handler: Handler, /, *arguments: str, **options: Any
    ) -> None:
        await self._answerer.answer(interaction, handler, *arguments, **options)
        if not handler.reads_only:
            self.changed.set()

    async def _register_commands(self) -> None:
        try:
            await self._tree.sync(guild=self._server)
        except (discord.Forbidden, discord.NotFound):
            log.warning("The bot isn't in server %s yet. Open the invite link to add it.", self.server_id)
        else:
            self._registered = True
            log.info("The commands are ready in server %s. Press Ctrl-C to stop.", self.server_id)

    def _add(self, command: SlashCommand) -> None:
        handler = command.handler

        @wraps(handler.function)
        async def callback(interaction: discord.Interaction, /, **options: Any) -> None:
            await self._answer(interaction, handler, **options)

        group, _, name = handler.name.rpartition(" ")
        made: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=command.description, callback=callback
        )
        for option, completer in command.complete.items():
            made.autocomplete(option)(_autocomplete(self._answerer, handler, completer))
        if group:
            self._group(group).add_command(made)
        else:
            self._tree.add_command(made, guild=self._server)

    def _group(self, name: str) -> app_commands.Group:
        group = self._tree.get_command(name, guild=self._server)
        if not isinstance(group, app_commands.Group):
            group = app_commands.Group(name=name, description=GROUPS[name])
            self._tree.add_command(group, guild=self._server)
        return group


class _Tree(app_commands.CommandTree[Bot]):
    async def interaction_check(self, interaction: discord.Interaction[Bot], /) -> bool:
        return await self.client.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction[Bot], error: app_commands.AppCommandError, /
    ) -> None:
        """Handlers answer for their own faults, so this is a command that the bot couldn't read."""
        log.error("A command couldn't be run.", exc_info=error.__cause__ or error)
        await self.client.tell(interaction, "The bot couldn't read that command. Check it, and try again.")


def _autocomplete(answerer: Answerer, handler: Handler, completer: Completer) -> Any:
    async def choices(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await answerer.complete(interaction, handler, completer, typed)

    return choices


def _settings_of(campaign: Campaign) -> DiscordSettings:
    if campaign.settings.discord is None:
        raise Refusal(
            "The campaign names no Discord server.",
            f"Add 'discord: {{server: ID, moderators: [ID]}}', with its ID and your own. {HOW_TO_COPY}",
            file=campaign.document.file,
        )
    return campaign.settings.discord
