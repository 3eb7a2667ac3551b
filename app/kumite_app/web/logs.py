"""Keeping private links out of the log. Flask and waitress both log the path of a request that fails."""

import logging
import re

_LINK = re.compile(r"(/(?:moderate|play)/)[\w-]+")


def hide_links(record: logging.LogRecord) -> bool:
    """A logging filter. It takes the token out of any link in a record's message or traceback."""
    text = logging.Formatter().format(record)
    record.msg, record.args = _LINK.sub(r"\1...", text), None
    record.exc_info = record.exc_text = record.stack_info = None
    return True
