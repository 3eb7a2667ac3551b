"""Every command that the bot has."""

from kumite_app.bot import dice, looking, posting, starting
from kumite_app.bot.commands import Commands

ALL_COMMANDS: list[Commands] = [
    posting.commands,
    looking.commands,
    dice.commands,
    starting.commands,
]

# The first words of the commands that have two, as Discord's list describes them.
GROUPS = {"fight": "Run the fight in this channel."}
