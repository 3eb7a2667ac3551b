"""Trying all the options of a sheet, once. The stand-in has the sheet's rank and stats, and nothing more."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from kumite import Action, Amount, PerSheet, Practice, Refusal, actions_of, options_of
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.action_points import ROUND_AP
from kumite_ninpocho.engine.actions import RoundAction
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.records import Fight
from kumite_ninpocho.engine.weapons import fits
from kumite_ninpocho.posting.tactics.plays import Play, Playbook, costed_part, is_attack
from kumite_ninpocho.posting.tactics.trials import Alone, Trials

USUAL_CP_PRICE = 0.2  # In HP.

_EVERYONES = ("attack enemy", "stealth", "rest ", "defensive stance", "if I am under", "draw ")


class _Option(NamedTuple):
    line: str
    action: Action
    ap: Amount
    cp: Amount


def _learn(fight: Fight, sheet: Sheet) -> Playbook | None:
    """None for a sheet with nothing of its own to choose among."""
    stand_in = type(sheet).model_construct(
        name=sheet.name, rank=sheet.rank, stats=sheet.stats, level=sheet.level, max=sheet.max
    )
    trials = Trials(Practice(fight, sheet, stand_in))
    options = list(_options(trials))
    attacks: dict[str, Alone] = {}
    for option in options:
        with suppress(Refusal):
            if is_attack(option.action):
                attacks[option.line] = trials.alone(option.action)
    if not (usual := _usual_attack(options, attacks)):
        return None
    armed = usual.technique.is_jutsu or usual.weapon
    weapon = next((each for each in sheet.weapons if armed and fits(each, usual)), None)
    if weapon:
        weapons = tuple(each.but(equipped=each is weapon) for each in sheet.weapons)
        trials = Trials(Practice(fight, sheet.but(weapons=weapons), stand_in))
    trials.trade_blows_with(_damage_alone(fight, usual))
    plays = []
    for line, action, ap, cp in options:
        with suppress(Refusal):
            alone = attacks.get(line) or trials.alone(action)
            priced = ap or not alone.ap  # Otherwise its cost can't be told beforehand.
            if priced and (alone.performed or isinstance(action, RoundAction)):
                kind = action.technique.name if line in attacks and isinstance(action, UseTechnique) else line
                plays.append(Play(line, action, ap, cp, trials.findings(action, kind, float(ap), alone)))
    return Playbook(
        plays, weapon.name if weapon else None, trials.rate.dealt * ROUND_AP, not usual.technique.is_jutsu
    )


playbook_of = PerSheet(_learn)


def _options(trials: Trials) -> Iterator[_Option]:
    """The learner's own options that are legal as a fight begins."""
    fight, learner, _, _ = trials.begin(None)
    lines = options_of(fight, learner)
    if len(learner.sheet.weapons) < 2 and all(line.startswith(_EVERYONES) for line in lines):
        return
    for line in lines:
        if line.endswith(" at me") and line.removesuffix(" at me") in lines:
            continue
        actions = actions_of(fight, learner, line) or ()
        if len(actions) == 1 and actions[0].actor == learner.name:
            used = costed_part(actions[0])
            yield _Option(
                line, actions[0], used.ap_and_timing(fight, learner)[0], used.chakra(fight, learner)
            )


def _usual_attack(options: list[_Option], attacks: dict[str, Alone]) -> UseTechnique | None:
    """The best attack that can simply be repeated."""
    rates: list[tuple[float, UseTechnique]] = []
    for line, action, ap, _ in options:
        if line in attacks and isinstance(action, UseTechnique) and ap and not action.options:
            technique, worth = action.technique, attacks[line].worth
            rare = technique.limit or any(limit.per == "battle" for limit in action.limits)
            if technique.damage and not rare and technique.maintain is None:
                value = (
                    worth.dealt / 2 + worth.healed + worth.chakra * USUAL_CP_PRICE
                )  # About half of it lands.
                rates.append((value / float(ap), action))
    return max(rates, key=lambda each: each[0])[1] if rates else None


def _damage_alone(fight: Fight, attack: UseTechnique) -> UseTechnique:
    bare = attack.technique.but(effects=(), alignment=None, condition=None)
    blow = action_for(fight, attack.actor, bare, attack.targets)
    blow.limits, blow.weapon = (), attack.weapon
    return blow
