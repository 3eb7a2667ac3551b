"""BBCode for XenForo, and for plain phpBB, which has no spoilers and no `[plain]`."""

import re
from collections.abc import Sequence

from kumite_app.formats.cutting import Group, Text
from kumite_app.formats.markup import Markup

_ACTIVE = re.compile(r"[\[\]@]|[:;]\S|www\.", re.IGNORECASE)  # Tags, mentions, smilies and links.


class PhpBB(Markup):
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
