"""Mends that each front end may put in its own words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Problem


@lazy_dataclass(frozen=True)
class Remedy:
    """Something to be done that each front end does in its own way. `words` suit any of them."""

    words: str

    def __call__(self, **facts: object) -> Mend:
        mend = Mend(self.words.format(**facts).strip())
        mend.remedy, mend.facts = self, facts
        return mend


# A front end's own words for remedies: a template of a remedy's facts, or a function that takes them.
Wording = Mapping[Remedy, str | Callable[..., str]]


class Mend(str):
    """A remedy's words, filled in. It is text, so it goes wherever a problem's mend is handed on."""

    remedy: Remedy
    facts: dict[str, Any]


def _reworded(text: str, wording: Wording) -> str:
    if not isinstance(text, Mend):
        return text
    facts = {name: _reworded(fact, wording) for name, fact in text.facts.items()}
    words = wording.get(text.remedy, text.remedy.words)
    return (words.format(**facts) if isinstance(words, str) else words(**facts)).strip()


def reworded(problem: Problem, wording: Wording) -> Problem:
    """The problem with its mend in a front end's own words, if it has any for it."""
    return replace(problem, mend=_reworded(problem.mend, wording))
