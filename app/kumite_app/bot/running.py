"""Running the bot until it is stopped, with plain words for whatever keeps it from starting."""

import asyncio
import os
import re
import signal
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import discord

from kumite import Refusal
from kumite_app.bot.client import Bot
from kumite_app.bot.delivery import DISCORD_ERRORS
from kumite_app.bot.logs import log, log_to_terminal
from kumite_app.store import Store
from kumite_app.store.errors import naming_write_faults

TOKEN_VARIABLE = "DISCORD_TOKEN"
LOCK_FILE = ".kumite-bot"
_BAD_TOKEN = 4004  # The code with which the gateway closes.
_UNREACHABLE = "Discord can't be reached.", "Check this computer's connection."
_GET_A_TOKEN = (
    f"Reset the token on the Bot page of Discord's Developer Portal, and put it in {TOKEN_VARIABLE}."
)


def run(folder: Path) -> None:
    store = Store(folder)
    bot, token = Bot(store), _take_token()
    store.revision()  # A damaged store is refused now, and not at the first command.
    log_to_terminal(token)
    with _only_bot(folder):
        try:
            asyncio.run(_serve(bot, token))
        except KeyboardInterrupt:
            # Python lets a change in hand finish. A second Ctrl-C cuts that short, which the store survives.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            log.info("Stopping. Fights go on from here when the bot is next run.")


def _take_token() -> str:
    # It is removed, so that nothing that a house rule starts inherits it.
    token = os.environ.pop(TOKEN_VARIABLE, "").strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise Refusal(f"{TOKEN_VARIABLE} isn't set.", _GET_A_TOKEN)
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal(f"{TOKEN_VARIABLE} holds a space or a character that no token has.", _GET_A_TOKEN)
    return token


async def _serve(bot: Bot, token: str) -> None:
    try:
        async with bot:
            await bot.start(token)
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != _BAD_TOKEN:
            raise Refusal(f"Discord closed the connection, with code {error.code}.", "Try again.") from None
        raise Refusal(f"Discord doesn't accept the token in {TOKEN_VARIABLE}.", _GET_A_TOKEN) from None
    except discord.HTTPException as error:
        raise Refusal(f"Discord answered with error {error.status}.", "Try again later.") from None
    except DISCORD_ERRORS:
        raise Refusal(*_UNREACHABLE) from None
    except AttributeError as error:
        # If the gateway fails at the first try, discord.py looks for a session to resume, and has none.
        if isinstance(error.__context__, (discord.DiscordException, *DISCORD_ERRORS)):
            raise Refusal(*_UNREACHABLE) from None
        raise


@contextmanager
def _only_bot(folder: Path) -> Iterator[None]:
    """Two bots would post each step twice. SQLite's lock works everywhere, and ends with its process."""
    path = folder / LOCK_FILE
    with naming_write_faults(path):
        lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    with closing(lock):
        with naming_write_faults(path):
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise Refusal("This campaign's bot is already running.", "Stop that one first.") from None
        yield
