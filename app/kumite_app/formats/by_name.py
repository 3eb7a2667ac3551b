"""Each format's writer, by the name that users give."""

from collections.abc import Callable

from kumite.hosting.reports import Report
from kumite_app.formats.data import as_json
from kumite_app.formats.forums import Discord, Markdown, PhpBB, XenForo
from kumite_app.formats.markup import Markup
from kumite_app.formats.text import as_text

MARKUPS: dict[str, Markup] = {
    "markdown": Markdown(),
    "discord": Discord(),
    "bbcode": XenForo(),
    "phpbb": PhpBB(),
}
FORMATS: dict[str, Callable[[Report], str]] = {"text": as_text, **MARKUPS, "json": as_json}
