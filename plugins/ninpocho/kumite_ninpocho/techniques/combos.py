"""A combo follows the technique before it in half the time, at -1 accuracy or DC for each link, once a round.

It is of the same subtype and no higher rank, unless the first technique's `combo` allows more. After a full
hit, a major affinity links two elements, and sensory mastery links two senses.
"""

import re
from copy import copy
from typing import Annotated, Literal

from pydantic import Field

from kumite import Action, Line, ModifierTo, Options, hook, one_of, quote, verb
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import at_least
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.moves import GREATER, LESSER, lacks
from kumite_ninpocho.engine.options import TechniqueOption, UseLimit
from kumite_ninpocho.engine.reading.lines import read_technique
from kumite_ninpocho.engine.records import Fight, Fighter

TIMING_SHARE = 50
PENALTY_A_LINK = -1
MENTAL_CHAIN = "mental chain"  # The sensory move, whose mastery it needs even within one sense.


class ComboRulings(Options):
    combos: Annotated[Literal["any", "listed"], one_of("any", "listed")] = Field(
        "any", description="Whether any technique opens a combo, or only one with a `combo` field."
    )


class Combo(TechniqueOption):
    """As read from a post, before it is linked to the technique that it follows."""

    def __init__(self, words: str = "combo", after: str = "") -> None:
        self.words, self.after = words, after  # `after` is that technique, if the post names it.

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        return f"a combo comes straight after {self.after or 'another technique'} in the post"


class Link(TechniqueOption):
    """A combo that has been joined to the techniques before it."""

    words = "combo"

    def __init__(self, first: UseTechnique, previous: UseTechnique, place: int, by_move: bool) -> None:
        self.first, self.previous, self.is_move = first, previous, by_move
        penalties = (
            ModifierTo(number, PENALTY_A_LINK * place, "combo") for number in ("accuracy", "genjutsu_dc")
        )
        self.modifiers = (*penalties, ModifierTo("timing", TIMING_SHARE, "combo", "share"))
        self.limits = (UseLimit("a combo"),) if place == 1 else ()

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        first, second = self.first.technique, action.technique
        if not at_least(first.grade, second.grade):
            return f"a combo is of no higher rank than {first.name}"
        if not self.is_move:
            return None
        if reason := _no_move(fighter.sheet, first, second):
            return f"{first.name} doesn't lead into it ({reason})"
        if second.power > first.power:
            return f"a combo by a move is of no higher level than {first.name}"
        moved = first.school == "ninjutsu" and any(option.is_move for option in self.previous.options)
        return "the combo is the affinity move of both techniques" if moved else None

    def why_skipped(self, fighter: Fighter) -> str | None:
        cast = self.previous.cast
        if not (cast and cast.event):
            return "the technique before it didn't happen"
        full = any(attack.best_share == 100 for attack in cast.attacks)
        return "the technique before it was not a full hit" if self.is_move and not full else None


def _no_move(sheet: Sheet, first: Technique, second: Technique) -> str | None:
    if first.school not in ("ninjutsu", "genjutsu") or not (first.harmful and second.harmful):
        return "a combo keeps to one subtype"
    next_degree = GREATER if first.school == "ninjutsu" else LESSER
    return lacks(sheet, first, first.school, GREATER) or lacks(sheet, second, first.school, next_degree)


def _leads_into(fight: Fight, first: Technique, second: Technique) -> bool:
    if not second.tags.isdisjoint(first.combo):
        return True
    alike = (first.school, first.subtype) == (second.school, second.subtype)
    unarmed = "unarmed" in first.tags & second.tags
    return (alike or unarmed) and (fight.options(ComboRulings).combos == "any" or bool(first.combo))


def _can_follow(option: TechniqueOption, *earlier: UseTechnique) -> bool:
    return isinstance(option, Combo) and option.after in ("", *(each.technique.name for each in earlier))


@hook(phase="late")
def arrange_actions(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    first = previous = None
    links = 0
    for place, action in enumerate(actions):
        if not isinstance(action, UseTechnique):
            first = first if isinstance(action, RoundAction) else None
        elif (
            first
            and previous
            and action.options
            and (posted := [each for each in action.options if _can_follow(each, first, previous)])
        ):
            links += 1
            linked = actions[place] = copy(action)
            linked.options = tuple(each for each in action.options if each not in posted)
            chained = any(each.words == MENTAL_CHAIN for each in posted)
            by_move = chained or not _leads_into(fight, first.technique, action.technique)
            linked.add(Link(first, previous, links, by_move))
            previous = linked
        else:
            first, previous, links = action, action, 0


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    if words == MENTAL_CHAIN and technique.school != "genjutsu":
        raise line.refuse("Mental Chain is for a Genjutsu.", "Write (combo) instead.")
    if words.startswith("combo off "):
        named = line.opens_with(sheet_of(line).techniques, words.removeprefix("combo off "))
        if not (named or re.search(r"\b(?:it|that|above|last|previous|first|before|strike|attack)\b", words)):
            raise line.refuse(f"{quote(words)} names no technique on the sheet.", "Write (combo) instead.")
        return Combo(after=named[0].name if named else "")
    return Combo(words) if words in ("combo", MENTAL_CHAIN) else None


@verb("combo|chain [into|with] {technique}")
def read_combo(line: Line, technique: str) -> Action:
    """Follow the line before with this technique, as a combo."""
    action = read_technique(line, technique)
    action.add(Combo())
    return action
