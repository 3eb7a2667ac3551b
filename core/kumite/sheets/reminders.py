"""A rule that Kumite doesn't play, kept in its author's words for the moderator."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from kumite.refusals import Refusal
from kumite.sheets.models import Model, reads
from kumite.words import fold, listed, quote

MOMENTS = IS_HIT, HIT, DODGE, MISS, ROUND_STARTS = "I am hit", "I hit", "I dodge", "I miss", "a round starts"


def _read_moment(typed: object) -> str:
    words = fold(str(typed)).replace("’", "'").replace("i'm ", "i am ").removeprefix("when ").rstrip(".")
    for moment in ("", *MOMENTS):
        if fold(moment) == words:
            return moment
    known = listed((f"'{moment}'" for moment in MOMENTS), "or")
    raise Refusal(
        f"A reminder can't come up when {quote(str(typed))}.", f"Write {known}, or leave 'when' out."
    )


class Reminder(Model):
    """With no `when`, it comes up as its technique or item is used, and each round for an ability."""

    text: str = Field(min_length=1)
    when: Annotated[str, reads(_read_moment)] = Field(
        default="", description=f"One of: {', '.join(MOMENTS)}."
    )


def holds_reminders(value: object) -> bool:
    """Whether there is one anywhere in it, such as in a special action or on a summon's sheet."""
    if isinstance(value, Model):
        given = (getattr(value, name) for name in value.model_fields_set)
        return isinstance(value, Reminder) or any(map(holds_reminders, given))
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple | list) else ()
    return any(map(holds_reminders, parts))


def _read_reminders(typed: object) -> list[object]:
    """One reminder may be given without its list, and its text without its key."""
    reminders = typed if isinstance(typed, list | tuple) else [typed]
    return [{"text": each} if isinstance(each, str) else each for each in reminders]


_AS_TYPED = list[Reminder | str] | Reminder | str
Reminders = Annotated[tuple[Reminder, ...], replace(reads(_read_reminders), json_schema_input_type=_AS_TYPED)]
