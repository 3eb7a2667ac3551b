"""BBCode for XenForo, and for plain phpBB, which has no tables and no `[plain]`."""

import re
from collections.abc import Mapping, Sequence

from kumite.history.views import Report, SeenFighter
from kumite_app.formats import wording
from kumite_app.formats.markup import Markup

_ACTIVE = re.compile(r"[\[\]@]|[:;]\S|www\.", re.IGNORECASE)  # Tags, mentions, smilies and links.


class PhpBB(Markup):
    def escape(self, text: str) -> str:
        """A zero-width space is the one way to break a tag, a smiley or a link on a stock board."""
        return re.sub(r"[\[@]|[:;](?=\S)|8(?=-\))", "\\g<0>\u200b", text)

    def bold(self, marked: str) -> str:
        return f"[b]{marked}[/b]"

    def small(self, marked: str) -> str:
        return f"[size=85][color=#808080]{marked}[/color][/size]"

    def heading(self, marked: str) -> str:
        return f"[size=150][b]{marked}[/b][/size]"

    def bullets(self, items: Sequence[tuple[str, bool]]) -> str:
        lines = [f"↳ {marked}" if nested else f"[*]{marked}" for marked, nested in items]
        return "\n".join(["[list]", *lines, "[/list]"])

    def fixed_width(self, rows: Sequence[str]) -> str:
        return "\n".join(["[code]", *rows, "[/code]"])


class XenForo(PhpBB):
    def escape(self, text: str) -> str:
        if not _ACTIVE.search(text):
            return text
        # The text's own [/plain] is cut in two, so that it can't close ours.
        return "".join(f"[plain]{part}[/plain]" for part in re.split(r"(?i)(?<=\[)(?=/plain)", text))

    def small(self, marked: str) -> str:
        return f"[size=3][color=#808080]{marked}[/color][/size]"

    def heading(self, marked: str) -> str:
        return f"[size=5][b]{marked}[/b][/size]"

    def standings(self, fighters: Mapping[str, SeenFighter]) -> str:
        labels = {name: pool.gauge.label for each in fighters.values() for name, pool in each.pools.items()}
        header = "".join(f"[th]{self.text(label)}[/th]" for label in ("Fighter", *labels.values(), "Status"))
        rows = [header]
        for name, fighter in fighters.items():
            pools = [wording.pool_line(fighter.pools[pool]) if fighter.pools else "?" for pool in labels]
            cells = [self.title(name, fighter), *pools, self.text(wording.condition(fighter))]
            rows.append("".join(f"[td]{cell}[/td]" for cell in cells))
        return "\n".join(["[table]", *(f"[tr]{row}[/tr]" for row in rows), "[/table]"])


def as_xenforo(report: Report) -> str:
    return XenForo().post(report)


def as_phpbb(report: Report) -> str:
    return PhpBB().post(report)
