"""What a handler answers with: a reply, its buttons, or a text box."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import discord
from discord import ui

from kumite.hosting.reports import Report
from kumite_app.formats.cutting import Group, Part, Text, cut
from kumite_app.formats.forums import Discord
from kumite_app.formats.wording import printable

BOX_CHARACTERS = 4_000
MOST_BUTTONS = 25  # Under one message.
_TITLE_CHARACTERS = 45
_LABEL_CHARACTERS = 80
_HINT_CHARACTERS = 100
_MARKUP = Discord()

Line = str | Group  # A string is plain text, whoever wrote it. Markup comes only from the functions below.


def bold(text: str) -> Group:
    return _MARKUP.styled(_MARKUP.bold, text)


def mention(user_id: int) -> Group:
    """Shows the user's name. In a reply it pings nobody."""
    return Group([f"<@{user_id}>"])


def verbatim(text: str) -> Group:
    """Lines in a fixed width, to line up or to copy."""
    lines = [Text(printable(line.expandtabs()), _in_a_fence) for line in text.splitlines()]
    return Group(lines, "\n", *_MARKUP.fixed_width)


def _in_a_fence(text: str) -> str:
    """A backslash escapes nothing there, so a zero-width space keeps backticks from closing the fence."""
    return text.replace("`", "`\u200b")


def joined(*parts: Line) -> Group:
    return Group([_marked_up(part) for part in parts])


def bulleted(*parts: Line) -> Group:
    return Group([joined(*parts)], opening=_MARKUP.bullet)


def _marked_up(line: Line) -> Part:
    if isinstance(line, Group):
        return line
    return Group([_MARKUP.text(each) for each in line.splitlines()], "\n")


def box_length(text: str) -> int:
    """A text's length as a box counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def shortened(text: str, most: int) -> str:
    """Text for a place that has no markup and can't be cut in two, such as a label."""
    units = " ".join(text.split()).encode("utf-16-le")
    if len(units) <= 2 * most:
        return units.decode("utf-16-le")
    return units[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


class Route:
    """The name of an action, and its arguments. Discord keeps it as a custom ID, so it outlives a restart.

    Anyone who sees the button can read it, so it must hold no secret.
    """

    def __init__(self, action: str, *arguments: int | str) -> None:
        self.custom_id = ":".join(map(str, (action, *arguments)))
        if self.custom_id.count(":") != len(arguments) or len(self.custom_id) > 100:
            raise ValueError("A route holds up to 100 characters, and no colon of its own.")


class Button(Route):
    def __init__(self, label: str, action: str, *arguments: int | str, primary: bool = False) -> None:
        super().__init__(action, *arguments)
        self.label = shortened(label, _LABEL_CHARACTERS)
        self.style = discord.ButtonStyle.primary if primary else discord.ButtonStyle.secondary


def view_of(buttons: Iterable[Button]) -> ui.View:
    """Up to 25 buttons, to send with a message."""
    view = ui.View(timeout=None)
    for each in buttons:
        view.add_item(ui.Button(label=each.label, custom_id=each.custom_id, style=each.style))
    view.stop()  # Presses are routed by their IDs, so discord.py needn't keep the view.
    return view


class Reply:
    """Lines and reports, which only the user sees unless it is `public`. Buttons go under the last."""

    def __init__(self, *parts: Line | Report, buttons: Sequence[Button] = (), public: bool = False) -> None:
        lines: list[Part] = []
        for part in parts:
            lines += _MARKUP.posts(part) if isinstance(part, Report) else [_marked_up(part)]
        pieces = cut(Group(lines, "\n"), _MARKUP.most_characters)
        self.messages = [each for each in pieces if each.strip()] or ["Done."]
        self.buttons = buttons
        self.public = public


@dataclass(frozen=True)
class Field:
    label: str
    text: str = ""  # What it opens with. One that is too long for a box is left out, and the hint says so.
    hint: str = ""
    required: bool = True
    one_line: bool = False


@dataclass(frozen=True)
class Box:
    """A text box of up to five fields. Its route's action gets what was typed as `request.texts`."""

    title: str
    route: Route
    fields: Sequence[Field]


def modal_of(box: Box) -> ui.Modal:
    modal = ui.Modal(title=shortened(box.title, _TITLE_CHARACTERS), custom_id=box.route.custom_id)
    for number, field in enumerate(box.fields):
        fits = box_length(field.text) <= BOX_CHARACTERS
        hint = field.hint if fits else "The earlier text is too long to show here."
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=str(number),
            style=discord.TextStyle.short if field.one_line else discord.TextStyle.paragraph,
            default=field.text if fits and field.text else None,
            placeholder=shortened(hint, _HINT_CHARACTERS) or None,
            required=field.required,
            max_length=BOX_CHARACTERS,
        )
        modal.add_item(ui.Label(text=shortened(field.label, _TITLE_CHARACTERS), component=entry))
    modal.stop()  # As for a view.
    return modal
