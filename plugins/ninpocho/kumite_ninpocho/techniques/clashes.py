"""Jutsu Clash: with a major affinity, a conditional meets a Ninjutsu with one of at least its level.

The two roll a Ninjutsu check, and the attacker wins a tie. The loser's technique is negated, and they have -2
dodge against the winner's. The loser's base damage is taken from the winner's: 900 against 600 leaves 300.
"""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal

from kumite import Action, Amount, Line, ModifierTo, hook, occasion_of, verb
from kumite_ninpocho.data.techniques import DamagePart, Technique
from kumite_ninpocho.engine.checks import Side, contest, resisting
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.moves import GREATER, Move, move_name
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.reading.lines import read_technique
from kumite_ninpocho.engine.records import Cast, Fight

BEATS = {"fire": "wind", "wind": "lightning", "lightning": "earth", "earth": "water", "water": "fire"}
ADVANTAGE = 2
LOSERS_DODGE = -2


class Clash(Move):
    def can_answer(self, action: UseTechnique, cause: Cast | None) -> bool:
        if not cause or cause.negated or cause.attacks or cause.technique.school != "ninjutsu":
            return False
        aimed = cause.technique.harmful and any(target.name == action.actor for target in cause.targets)
        return aimed and action.technique.power >= cause.technique.power

    def prepare_cast(self, cast: Cast) -> str | None:
        cause = cast.action.cause
        if not cause or cause.negated:
            return "there is no Ninjutsu to meet"
        cast.targets, cast.redirectable = [cause.user], False
        return None

    def cast_begins(self, cast: Cast) -> None:
        incoming = cast.action.cause
        assert incoming
        attacker = Side(incoming.user, "ninjutsu", modifiers=_advantage(incoming, cast))
        holds = contest(
            cast.fight, attacker, resisting(cast.user, "ninjutsu", *_advantage(cast, incoming)), "in a clash"
        )
        winner, loser = (incoming, cast) if holds else (cast, incoming)
        loser.negated = True
        winner.against += ((loser.user.name, ModifierTo("dodge", LOSERS_DODGE, "lost clash")),)
        _lessen(winner, _base_damage(loser))
        outcome = "is the weaker for it" if winner.damage_parts else "has only its effects left"
        technique = winner.technique
        if not (winner.damage_parts or technique.effects or technique.delivery or technique.manual):
            winner.negated, outcome = True, "is used up in stopping it"
        template = "{target}'s technique is negated, and {actor}'s {outcome}."
        cast.fight.tell("clash", template, winner.user, loser.user, outcome=outcome)


CLASH = Clash("clash", "ninjutsu", GREATER, attack=True, is_reflex=True)


def _element(cast: Cast) -> str:
    element = cast.technique.subtype or ""
    advanced = cast.user.sheet.advanced_elements.get(element)
    return advanced.of[0] if advanced and advanced.of else element


def _advantage(ours: Cast, theirs: Cast) -> tuple[ModifierTo, ...]:
    return (
        (ModifierTo("check", ADVANTAGE, "element"),) if BEATS.get(_element(ours)) == _element(theirs) else ()
    )


def _base_damage(cast: Cast) -> Amount:
    return sum(_base(cast, part) for part in cast.damage_parts if not part.of_max) * cast.technique.hits


def _base(cast: Cast, part: DamagePart) -> Amount:
    relative = part.formula.worked(occasion_of(cast.fight, cast.user, cast)).value if part.formula else 0
    return part.base.value + relative


def _lessen(cast: Cast, by: Amount) -> None:
    """Take `by` off the base damage, in proportion from each part: 900 less 600 leaves 300."""
    total = _base_damage(cast)
    left = max(0, total - by)
    cast.damage_parts = tuple(
        part
        if part.of_max
        else part._replace(
            base=replace(part.base, value=Decimal(_base(cast, part) * left) / total, label="after the clash"),
            formula=None,
        )
        for part in cast.damage_parts
        if left or part.of_max
    )


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    return CLASH if move_name(words) == "clash" else None


@verb("[jutsu] clash [it] [with|using] {technique}")
def read_clash(line: Line, technique: str) -> Action:
    """In a conditional, meet the incoming Ninjutsu with this one."""
    action = read_technique(line, technique)
    action.add(CLASH)
    return action
