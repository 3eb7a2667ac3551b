"""Finding what a fighter's options are worth, by trying them in a practice fight against a stand-in.

A practice fight is made from sheets alone, and its dice are not the real fight's. So it can tell a fighter
nothing that their player doesn't know, and what is learnt in it holds for every fight under the same rules.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.dice import Dice
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, S
from kumite.engine.statuses import Status
from kumite.posts.posts import check_post, read_post
from kumite.refusals import Refusal
from kumite.sheets.fight_setup import Setup
from kumite.sheets.sheets import Sheet

T = TypeVar("T")
Outcome = TypeVar("Outcome", bound=Hashable)

LEARNER, STAND_IN = "learner", "enemy"  # Named for the role, so that an option reads as it is written.
MOST_KEPT = 128

_ROLE = r"\b(?:(?:weakest|strongest|nearest) (enemy|ally)|all (enemies|allies))\b"


class EvenDice(Dice):
    """Every die falls in the middle, but the learner's follow `luck`: 0 is the worst, and 1 the best."""

    def __init__(self, luck: float = 0.5) -> None:
        super().__init__("practice")
        self.luck = luck

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        luck = self.luck if roller == LEARNER else 0.5
        height = 1 - luck if purpose == "chance" else luck  # A chance is met by rolling low.
        return max(1, min(sides, round(height * sides + 0.25)))


class Practice(Generic[S]):
    """Practice fights between a sheet and a stand-in, under the rules, rulings and scene of a real fight."""

    def __init__(self, fight: Fight[S], sheet: S, stand_in: S) -> None:
        self._setup = Setup(fight.rules, fight.rulings, fight.scene, ())
        self.sheet, self.stand_in = _as(sheet, LEARNER), _as(stand_in, STAND_IN)

    def begin(self, dice: Dice) -> tuple[Fight[S], Fighter[S], Fighter[S]]:
        """A fresh fight, its learner and its stand-in."""
        fight: Fight[S] = Fight(self._setup, dice)
        learner, stand_in = fight.join(self.sheet), fight.join(self.stand_in)
        fight.ruleset.start(fight)
        return fight, learner, stand_in


def _as(sheet: S, name: str) -> S:
    return sheet.but(name=name, team=None, tactics=(), now={}, at=None)


def options_of(fight: Fight, fighter: Fighter) -> list[str]:
    """Every answer to `post_options`, once each, with each role cut down to `enemy` or `me`."""
    lines = (line for answer in hooks.post_options(fight, fighter) for line in answer)
    plain = (re.sub(_ROLE, lambda role: "enemy" if "enem" in role[0] else "ally", line) for line in lines)
    return list(dict.fromkeys(re.sub(r"(?<!\ban )\bally\b", "me", line) for line in plain))


def actions_of(fight: Fight, fighter: Fighter, text: str, *, checked: bool = True) -> list[Action] | None:
    """What a post means, or None if it would be refused. Unless `checked`, it need only be understood."""
    try:
        return (check_post if checked else read_post)(fight, fighter, text).actions
    except Refusal:
        return None


def over_luck(
    outcome_at: Callable[[float], Outcome], halvings: int = 3
) -> dict[Outcome, tuple[float, float]]:
    """Each outcome that luck can bring, with its chance and a luck that brings it.

    It tries the worst luck and the best, and halves only the spans whose ends differ.
    """
    found: dict[Outcome, tuple[float, float]] = {}

    def spans(low: float, worse: Outcome, high: float, better: Outcome, left: int) -> None:
        if worse != better and left:
            middle = (low + high) / 2
            between = outcome_at(middle)
            spans(low, worse, middle, between, left - 1)
            spans(middle, between, high, better, left - 1)
            return
        for outcome, luck in ((worse, low), (better, high)):
            chance, first = found.get(outcome, (0, luck))
            found[outcome] = chance + (high - low) / 2, first

    spans(0, outcome_at(0), 1, outcome_at(1), halvings)
    return found


def known_statuses(viewer: Fighter, bearer: Fighter | Fight) -> Iterator[Status]:
    """The statuses in force on a fighter or the field that the viewer's player may know of."""
    player = viewer.owner or viewer.name
    own = isinstance(bearer, Fighter) and player in (bearer.name, bearer.owner)
    for status in bearer.statuses:
        if (status.seen_by is None or player in status.seen_by) and (own or not status.innate):
            yield status


class PerSheet(Generic[T]):
    """Keeps what a function works out for a sheet. It must use nothing of the fight but its set-up.

    Sheets that differ only in name, team, tactics, place and starting pools share one answer.
    """

    def __init__(self, work_out: Callable[[Fight, Any], T]) -> None:
        self._work_out = work_out
        self._by_content: dict[Hashable, T] = {}
        self._by_identity: dict[Hashable, tuple[T, Sequence[object]]] = {}

    def __call__(self, fight: Fight, sheet: Sheet) -> T:
        identity = id(sheet), id(fight.rulings), id(fight.scene), fight.rules
        if kept := self._by_identity.get(identity):
            return kept[0]
        content = fight.rules, _content(sheet), repr((fight.rulings.written(), fight.scene.written()))
        if content not in self._by_content:
            _keep(self._by_content, content, self._work_out(fight, sheet))
        answer = self._by_content[content]
        # Holding the three keeps their ids from being given to others.
        _keep(self._by_identity, identity, (answer, (sheet, fight.rulings, fight.scene)))
        return answer


def _content(sheet: Sheet) -> str:
    return repr(_as(sheet, LEARNER).written())


def _keep(kept: dict[Hashable, T], key: Hashable, value: T) -> None:
    if len(kept) >= MOST_KEPT:
        kept.pop(next(iter(kept)), None)
    kept[key] = value
