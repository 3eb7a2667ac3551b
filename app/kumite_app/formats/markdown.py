"""Markdown, for a forum or for Discord."""

import re
from collections.abc import Sequence

from kumite_app.formats.cutting import Group, Text
from kumite_app.formats.markup import Markup

_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&]|:(?=//|\w+:)|(?<=[wW]{3})\.")


class Markdown(Markup):
    bold = "**", "**"
    small = "*", "*"
    heading = "## ", ""
    fixed_width = "```\n", "\n```"
    bullets = "", ""
    bullet = "- "
    nested_bullet = "  - "
    next_line = "\n  - "

    def escape(self, text: str) -> str:
        # A backslash doesn't stop a mention on Discord; a zero-width space does.
        return _SPECIAL.sub(r"\\\g<0>", text).replace("@", "@\u200b")


class Discord(Markdown):
    most_characters = 2_000

    def spoiler(self, lines: Sequence[Text]) -> Group:
        return Group(lines, " · ", "||", "||")

    def numbering(self, number: int, count: int) -> str:
        return f"-# Message {number} of {count}\n"
