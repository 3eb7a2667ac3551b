"""`kumite discord`."""

from importlib.util import find_spec
from pathlib import Path

import click

from kumite import Refusal


@click.command("discord")
def command() -> None:
    """Run the campaign's Discord bot, and print its invite link.

    The token comes from DISCORD_TOKEN, and the server and its moderators from 'discord' in campaign.yaml.
    """
    if find_spec("discord") is None:
        raise Refusal(
            "The bot needs discord.py, which isn't installed.",
            'In your clone of Kumite, run pipx install --force ".[discord]" if you installed it with pipx. '
            'Otherwise run: pip install ".[discord]"',
        )
    # Listing the commands imports this module, and must work without discord.py.
    from kumite_app.bot.running import run

    run(Path())
