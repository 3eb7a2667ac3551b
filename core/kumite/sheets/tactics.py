"""A sheet's `tactics` as written: posts in order of preference, each with its conditions."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field, WithJsonSchema

from kumite.refusals import Refusal
from kumite.sheets.conditions import Condition, read_condition
from kumite.sheets.models import Model, post_lines, reads
from kumite.sheets.nested import Seldom
from kumite.words import tidy

MOST_TACTICS = 50


def _read_when(typed: object) -> str:
    """The lines of a list are stored as one, and `and` can't join one that has an `or`."""
    lines = [*map(tidy, post_lines(typed))]
    if len(lines) > 1 and any(len(line) > 1 for line in read_condition(*lines).terms):
        raise Refusal("A tactic's list of conditions can't hold an 'or'.", "Write a tactic for each case.")
    return str(read_condition(" and ".join(lines)))


_TEXT_OR_LINES = WithJsonSchema({"type": ["string", "array"]})


class Tactic(Model):
    """A post to play if its conditions hold and it is legal."""

    spellings: ClassVar = {"when": "if", "then": "post", "do": "post"}

    when: Annotated[str, reads(_read_when), _TEXT_OR_LINES] = Field(
        "", alias="if", description="Such as 'my hp below 50%'. Join several with 'and' or 'or'."
    )
    post: Annotated[str, reads(lambda typed: "\n".join(post_lines(typed))), _TEXT_OR_LINES] = Field(
        description="As a player would post it. 'enemy' or 'weakest enemy' may stand for a name."
    )

    @cached_property
    def condition(self) -> Condition:
        return read_condition(self.when) if self.when else read_condition()

    @cached_property
    def sound_for(self) -> set[object]:
        """The line-ups that it has been checked against, so that a simulation checks it once."""
        return set()


def _read_tactics(typed: object) -> list[object]:
    """One tactic may be given without its list, and a post without its key."""
    tactics = typed if isinstance(typed, list | tuple) else [typed]
    if len(tactics) > MOST_TACTICS:
        raise Refusal(f"A sheet is limited to {MOST_TACTICS} tactics.")
    return [{"post": each} if isinstance(each, str | list) else each for each in tactics]


_AS_TYPED = list[Seldom[Tactic] | str | list[object]] | Seldom[Tactic] | str
Tactics = Annotated[
    tuple[Seldom[Tactic], ...], replace(reads(_read_tactics), json_schema_input_type=_AS_TYPED)
]
