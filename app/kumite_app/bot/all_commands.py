"""Every command that the bot has."""

from kumite_app.bot import dice, importing, looking, moderating, posting, previewing, starting
from kumite_app.bot.commands import Commands

ALL_COMMANDS: list[Commands] = [
    posting.commands,
    looking.commands,
    dice.commands,
    starting.commands,
    previewing.commands,
    moderating.commands,
    importing.commands,
]

# The first words of the commands that have two, as Discord's list describes them.
GROUPS = {"fight": "Run the fight in this channel.", "import": "Add sheets and entries to the campaign."}
