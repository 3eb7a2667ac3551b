"""The least that the bot must be allowed in a fight's channel, and the link that asks for it."""

import discord

from kumite import listed
from kumite_app.bot.delivery import DISCORD_ERRORS

# As Discord's settings name them.
_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "read_message_history": "Read Message History",
}
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))


def missing(granted: discord.Permissions, in_thread: bool) -> list[str]:
    """The names of the permissions that a fight needs here, and the bot lacks."""
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    return [
        name
        for flag, name in _NAMES.items()
        if flag != needless and not granted.is_superset(discord.Permissions(**{flag: True}))
    ]


async def obstacle(interaction: discord.Interaction) -> tuple[str, str] | None:
    """Why the bot can't keep a fight where this comes from, and the mend."""
    channel = interaction.channel
    if lacked := missing(interaction.app_permissions, isinstance(channel, discord.Thread)):
        return (
            f"The bot isn't allowed to {listed(lacked, 'or')} here.",
            "Ask whoever manages the server to allow that in the channel's permissions.",
        )
    # Commands work in a private thread that the bot isn't in, and its permissions don't show that.
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await interaction.client.fetch_channel(channel.id)
        except discord.Forbidden:
            return "The bot isn't in this private thread.", "Mention it in a message here, which adds it."
        except DISCORD_ERRORS:  # That says nothing of the thread.
            pass
    return None


def invite_link(application_id: int, server_id: int) -> str:
    server = discord.Object(server_id)
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, guild=server, disable_guild_select=True
    )
