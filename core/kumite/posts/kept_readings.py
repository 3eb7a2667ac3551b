"""A post that tactics make is read once. The reading is kept while all that it asked of the fight holds."""

from __future__ import annotations

import re
from dataclasses import field

from kumite import limits
from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.lazy_fields import lazy_dataclass
from kumite.posts.copying import CannotCopy, Copier, Copying
from kumite.posts.lines import AIM
from kumite.posts.posts import check_actions, read_post
from kumite.posts.watching import AsksForState, Checker, Fact, WatchedFight, checker_of
from kumite.refusals import Refusal

MOST_POSTS = 1024  # Kept for one sheet.
MOST_READINGS = 8  # Kept for one post.

# What may tie a line to the one above it: an opening dash, tag or aim, a word such as `again`, or speech.
_TIED = rf'(?im)^(?:[\W_]|{AIM.pattern})|\b(?:again|more)\b|"'


@lazy_dataclass(slots=True, repr=False)
class Reading:
    """What a post was read as, and the facts of the fight that the reading rests on."""

    facts: dict[object, Fact]
    actions: Copier  # It gives None for a post that is refused.
    stands_alone: bool = False  # It is one action line or more, and would be the same among others.
    holds: Checker = field(init=False)

    def __post_init__(self) -> None:
        self.holds = checker_of(self.facts.values())


def legal_actions(fight: Fight, fighter: Fighter, text: str) -> list[Action] | None:
    """The actions of a post, or None if a player would be refused it. They are the caller's to change."""
    actions: list[Action] | None = _reading(fight, fighter, text).actions(fight)
    if actions is not None:
        try:
            check_actions(fight, fighter, actions)
        except Refusal:
            return None
    return actions


def kept_actions(fight: Fight, fighter: Fighter, text: str) -> list[Action] | None:
    """Like `legal_actions`, but it only reads the post, and doesn't ask whether it is legal."""
    actions: list[Action] | None = _reading(fight, fighter, text).actions(fight)
    return actions


def _reading(fight: Fight, fighter: Fighter, text: str) -> Reading:
    kept, key = fighter.sheet.readings, (text, fighter.name, fight.rules, *fight.fighters)
    readings: tuple[Reading, ...] = kept.get(key, ())
    for reading in readings:
        if reading.holds(fight):
            return reading
    reading = _read_by_lines(fight, fighter, text) or _read(fight, fighter.name, text)
    if len(kept) >= MOST_POSTS:  # A search tries very many posts, made of few lines.
        for each in [each for each in kept if "\n" in each[0]] or [*kept]:
            kept.pop(each, None)
    kept[key] = (reading, *readings[: MOST_READINGS - 1])
    return reading


def _read_by_lines(fight: Fight, fighter: Fighter, text: str) -> Reading | None:
    """Many posts share lines, so those whose lines have no bearing on each other are put together."""
    if "\n" not in text or len(text) > limits.POST_CHARACTERS or re.search(_TIED, text):
        return None
    lines = [_reading(fight, fighter, line) for line in text.split("\n")]
    if not all(line.stands_alone for line in lines):
        return None
    copiers = [line.actions for line in lines]

    def join(fight: Fight) -> list[Action]:
        actions = []
        for copy in copiers:
            actions += copy(fight)
        return actions

    return Reading({asked: fact for line in lines for asked, fact in line.facts.items()}, join)


def _read(fight: Fight, poster: str, text: str) -> Reading:
    def afresh(fight: Fight) -> list[Action] | None:
        try:
            return read_post(fight, fight.fighters[poster], text).actions
        except Refusal:
            return None

    watched = WatchedFight(fight)
    facts = watched.notes.facts
    try:
        post = read_post(watched, watched.fighters[poster], text)
        copier = Copying(lambda: afresh(watched)).copier(post.actions)
    except Refusal:
        return Reading(facts, lambda fight: None)
    except (AsksForState, CannotCopy):
        return Reading(facts, afresh)
    assert copier
    return Reading(facts, copier, not (post.blank or post.notes or post.headings or post.unplayed))
