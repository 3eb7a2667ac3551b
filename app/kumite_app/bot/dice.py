"""`/roll` and `/odds`. They need no fight, and never use a fight's dice."""

import secrets
from threading import Lock

from click import unstyle
from discord import app_commands

from kumite import Refusal
from kumite.hosting.dice import read_chat_dice
from kumite_app.bot.commands import Commands
from kumite_app.bot.replies import Reply, bold, joined, verbatim
from kumite_app.bot.request import Request
from kumite_app.formats.odds import odds_as_text
from kumite_app.odds import odds_of

commands = Commands()

_PRIVATE = "Show it only to you."
_working = Lock()  # Odds can take seconds, and many at once would keep posts waiting.
_WAIT_SECONDS = 1


@commands.slash("roll", "Roll dice.", reads_only=True)
@app_commands.describe(dice="Such as 2d6 + 1, 4d6kh3 or d20 + 5 adv stealth.", private=_PRIVATE)
def roll(request: Request, dice: str, private: bool = False) -> Reply:
    rolled = read_chat_dice(dice).roll(lambda sides: secrets.randbelow(sides) + 1)
    return Reply(joined(f"{rolled.faces} = ", bold(str(rolled.value))), public=not private)


@commands.slash("odds", "Chart the odds of dice.", reads_only=True)
@app_commands.describe(
    dice="Such as 4d6kh3.", at_least="Also give the chance of this total or more.", private=_PRIVATE
)
def odds(request: Request, dice: str, at_least: int | None = None, private: bool = False) -> Reply:
    expression = read_chat_dice(dice)
    if not _working.acquire(timeout=_WAIT_SECONDS):
        raise Refusal("Other odds are being worked out.", "Try again in a few seconds.")
    try:
        found = odds_of(expression)
    finally:
        _working.release()
    head, chart, *answer = unstyle(odds_as_text(found, at_least)).split("\n\n")
    return Reply(head, verbatim(chart), *map(bold, answer), public=not private)
