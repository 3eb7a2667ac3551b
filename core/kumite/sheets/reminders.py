"""A rule that Kumite doesn't play, kept in its author's words for the moderator."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from kumite.sheets.models import Model, Name, reads
from kumite.sheets.nested import Seldom
from kumite.sheets.triggers import When


class Reminder(Model):
    """With no `when`, it comes up as its technique or item is used, and each round for an ability."""

    text: str = Field(min_length=1)
    when: When = Field(default="", description="A trigger, such as `I am hit` or `a round starts`.")
    other: Name | None = Field(
        default=None, alias="with", description="It is only for whoever has this entry too."
    )


def _read_reminders(typed: object) -> list[object]:
    """One reminder may be given without its list, and its text without its key."""
    reminders = typed if isinstance(typed, list | tuple) else [typed]
    return [{"text": each} if isinstance(each, str) else each for each in reminders]


_AS_TYPED = list[Seldom[Reminder] | str] | Seldom[Reminder] | str
Reminders = Annotated[
    tuple[Seldom[Reminder], ...], replace(reads(_read_reminders), json_schema_input_type=_AS_TYPED)
]
