"""The bot's log, which its operator may share or may be a player, so it holds no secret and no token."""

import logging
import traceback
from pathlib import Path

log = logging.getLogger("kumite.bot")


class SecretFreeFormatter(logging.Formatter):
    """Gives an exception's type and place. Its message is left out, since it may quote a post or a sheet."""

    def __init__(self, token: str) -> None:
        super().__init__(datefmt="%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        # asyncio puts an exception's message on the lines after the first.
        message = record.getMessage().partition("\n")[0]
        lines = [f"{self.formatTime(record, self.datefmt)} {message}"]
        if error := record.exc_info and record.exc_info[1]:
            lines.append(f"  {type(error).__name__}")
            for frame in traceback.extract_tb(error.__traceback__):
                lines.append(f"    {Path(*Path(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}")
        return "\n".join(lines).replace(self._token, "[token]")


def log_to_terminal(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SecretFreeFormatter(token))
    # Below a warning, discord.py logs what users send.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(logging.INFO)
