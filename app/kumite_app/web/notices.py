"""What a page says back after a form is sent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from kumite.refusals import Problem
from kumite_app.formats.problems import in_sentences
from kumite_app.web.mends import WORDING


@dataclass(frozen=True)
class Notice:
    title: str
    lines: Sequence[str] = ()
    refused: bool = False
    links: Mapping[str, str] = field(default_factory=dict)  # Newly issued, by holder.


def worded(problems: Iterable[Problem], files: bool = False) -> list[str]:
    """Each problem as a sentence or two. Only the moderator is told of the campaign's files."""
    return [in_sentences(problem, WORDING, files) for problem in problems]
