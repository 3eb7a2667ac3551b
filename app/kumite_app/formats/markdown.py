"""Markdown, whole or cut into Discord messages."""

import re
from collections.abc import Iterator, Sequence

from kumite.history.views import Report
from kumite_app.formats.markup import Markup

DISCORD_CHARACTERS = 2_000
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&]|:(?=//|\w+:)")
_FENCE = "```"


class Markdown(Markup):
    def escape(self, text: str) -> str:
        # A backslash doesn't stop a mention on Discord; a zero-width space does.
        return _SPECIAL.sub(r"\\\g<0>", text).replace("@", "@\u200b")

    def bold(self, marked: str) -> str:
        return f"**{marked}**"

    def small(self, marked: str) -> str:
        return f"*{marked}*"

    def heading(self, marked: str) -> str:
        return f"## {marked}"

    def bullets(self, items: Sequence[tuple[str, bool]]) -> str:
        return "\n".join(f"{'  ' * nested}- {marked}" for marked, nested in items)

    def fixed_width(self, rows: Sequence[str]) -> str:
        return "\n".join([_FENCE, *rows, _FENCE])


def as_markdown(report: Report) -> str:
    return Markdown().post(report)


def as_discord(report: Report) -> str:
    messages = discord_messages(as_markdown(report))
    if len(messages) == 1:
        return messages[0]
    return "\n\n".join(f"-# Message {n} of {len(messages)}\n{text}" for n, text in enumerate(messages, 1))


def discord_messages(markdown: str) -> list[str]:
    """Cut between lines, and never inside a map, leaving room in each message to number it."""
    room = DISCORD_CHARACTERS - 40
    messages = [""]
    for unit in _units(markdown, room // 2):
        if _length(messages[-1] + unit) > room:
            messages.append("")
        messages[-1] += unit
    return [message.strip("\n") for message in messages]


def _units(markdown: str, longest: int) -> Iterator[str]:
    for unit in re.findall(rf"^{_FENCE}\n[^`]*{_FENCE}\n?|[^\n]*\n|[^\n]+", markdown, re.MULTILINE):
        # An overlong line is cut at a space, and never between a backslash and what it escapes.
        yield from [unit] if len(unit) <= longest else re.findall(r"(?:\\.|\S){1,200}\s*|\s+", unit)


def _length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways that a client may count."""
    return len(text.encode("utf-16-le")) // 2
