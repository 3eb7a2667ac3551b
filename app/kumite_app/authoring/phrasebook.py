"""A ruleset's short examples of posts, worded for one fighter."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from pathlib import Path

from pydantic import Field

from kumite import Model
from kumite_app.files.document import Document

_BLANK = re.compile("ENEMY|TECHNIQUE")


class Conditional(Model):
    """The halves of `if TRIGGER, then ACTION`."""

    triggers: list[str]
    actions: list[str]


class Phrasebook(Model):
    chips: list[str] = Field([])
    map_chips: list[str] = Field([])  # Only for a fighter who has a place on a map.
    place: str = ""  # The words that move a fighter to `X, Y`.
    examples: dict[str, str] = Field({})  # Each line, and what it does.
    conditional: Conditional | None = None


@cache
def load_phrasebook(path: Path | None) -> Phrasebook:
    return Phrasebook.model_validate(Document.load(path).mapping("a phrasebook") if path else {})


def filled(lines: Iterable[str], enemies: Sequence[str], techniques: Sequence[str]) -> list[str]:
    """Each line in every way that these names fill it. One that no name can fill is left out."""
    names = {"ENEMY": enemies, "TECHNIQUE": techniques}
    return [
        _BLANK.sub("{}", line.replace("{", "{{").replace("}", "}}")).format(*chosen)
        for line in lines
        for chosen in product(*(names[blank] for blank in _BLANK.findall(line)))
    ]
