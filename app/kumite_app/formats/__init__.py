"""A viewer's report, worded for a terminal, a forum, a chat or a program."""

from collections.abc import Callable

from kumite.history.views import Report
from kumite_app.formats.bbcode import as_phpbb, as_xenforo
from kumite_app.formats.data import as_json
from kumite_app.formats.markdown import as_discord, as_markdown
from kumite_app.formats.text import as_text

FORMATS: dict[str, Callable[[Report], str]] = {
    "text": as_text,
    "markdown": as_markdown,
    "discord": as_discord,
    "bbcode": as_xenforo,
    "phpbb": as_phpbb,
    "json": as_json,
}
