"""Each forum's markup: BBCode for XenForo and phpBB, and Markdown for a forum or Discord."""

import re
from collections.abc import Sequence

from kumite_app.formats.cutting import Group, Text
from kumite_app.formats.markup import Markup

_ACTIVE = re.compile(r"[\[\]@]|[:;]\S|www\.", re.IGNORECASE)  # Tags, mentions, smilies and links.


class PhpBB(Markup):
    """Plain phpBB has no spoilers and no `[plain]`."""

    bold = "[b]", "[/b]"
    small = "[size=85][color=#808080]", "[/color][/size]"
    heading = "[size=150][b]", "[/b][/size]"
    fixed_width = "[code]\n", "\n[/code]"
    bullets = "[list]\n", "\n[/list]"
    bullet = "[*]"
    nested_bullet = "↳ "
    next_line = "\n"

    def escape(self, text: str) -> str:
        """Break any tag, smiley or link with a zero-width space, since stock phpBB has no escapes."""
        return re.sub(r"(?i)[\[@]|[:;](?=\S)|8(?=-\))|www(?=\.)", "\\g<0>\u200b", text)


class XenForo(PhpBB):
    small = "[size=3][color=#808080]", "[/color][/size]"
    heading = "[size=5][b]", "[/b][/size]"

    def escape(self, text: str) -> str:
        if not _ACTIVE.search(text):
            return text
        # The text's own [/plain] is cut in two, so that it can't close ours.
        return "".join(f"[plain]{part}[/plain]" for part in re.split(r"(?i)(?<=\[)(?=/plain)", text))

    def spoiler(self, lines: Sequence[Text]) -> Group:
        return Group(lines, "\n", "[spoiler=Rolls]", "[/spoiler]")


_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&]|:(?=//|\w+:)|(?<=[wW]{3})\.")
_OPENS_A_LIST = re.compile(r"^ *(?:(?=[-+] )|\d{1,9}(?=[.)] ))")  # Up to the mark.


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
        escaped = _OPENS_A_LIST.sub(r"\g<0>\\", _SPECIAL.sub(r"\\\g<0>", text))
        # A backslash doesn't stop a mention on Discord; a zero-width space does.
        return escaped.replace("@", "@\u200b")


class Discord(Markdown):
    most_characters = 2_000

    def escape(self, text: str) -> str:
        """Discord makes a link and a card of an invitation, even one with no scheme."""
        return re.sub(r"(?i)(discord(?:app)?)(\.\w+/)", "\\1\u200b\\2", super().escape(text))

    def spoiler(self, lines: Sequence[Text]) -> Group:
        return Group(lines, " · ", "||", "||")

    def numbering(self, number: int, count: int) -> str:
        return f"-# Message {number} of {count}\n"
