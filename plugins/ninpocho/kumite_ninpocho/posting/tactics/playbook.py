"""Trying all the options of a sheet, once. The stand-in has the sheet's rank and stats, and nothing more."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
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
LANDS = 0.5  # Of an attack's damage.
HEALS_AGAIN = 0.35  # The share of later rounds that go on healing, for one who is at it now.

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
    if not (regular := _usual_attacks(options, attacks)):
        return None
    usual = regular[0]
    armed = usual.technique.is_jutsu or usual.weapon
    weapon = next((each for each in sheet.weapons if armed and fits(each, usual)), None)
    if weapon:
        weapons = tuple(each.but(equipped=each is weapon) for each in sheet.weapons)
        trials = Trials(Practice(fight, sheet.but(weapons=weapons), stand_in))
    trials.trade_blows_with(_average_blow(fight, regular))
    tried = []
    for line, action, ap, cp in options:
        with suppress(Refusal):
            alone = attacks.get(line) or trials.alone(action)
            priced = ap or not alone.ap  # Otherwise its cost can't be told beforehand.
            if priced and (alone.performed or isinstance(action, RoundAction)):
                kind = action.technique.name if line in attacks and isinstance(action, UseTechnique) else line
                found = trials.findings(action, kind, float(ap), alone)
                tried.append((Play(line, action, ap, cp, found), action, alone))
    with suppress(Refusal):
        _try_while_healing(fight, trials, tried)
    plays, damage = [play for play, _, _ in tried], trials.rate.dealt * ROUND_AP
    return Playbook(
        plays, weapon.name if weapon else None, damage, not usual.technique.is_jutsu, trials.burn()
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


def _usual_attacks(options: list[_Option], attacks: dict[str, Alone]) -> list[UseTechnique]:
    """The attacks that can be made in every round, best first."""
    rates: list[tuple[float, UseTechnique]] = []
    for line, action, ap, _ in options:
        if line in attacks and isinstance(action, UseTechnique) and ap and not action.options:
            technique, worth = action.technique, attacks[line].worth
            rare = technique.limit or any(limit.per == "battle" for limit in action.limits)
            if technique.damage and not rare and technique.maintain is None:
                value = worth.dealt * LANDS + worth.healed + worth.chakra * USUAL_CP_PRICE
                rates.append((value / float(ap), action))
    return [action for _, action in sorted(rates, key=lambda each: -each[0])]


def _average_blow(fight: Fight, attacks: list[UseTechnique]) -> UseTechnique:
    """The best attack. If it can't fill a round, it has the mean figures of those that do."""
    best = attacks[0]
    if not best.limits:
        return _bare(fight, best)
    left, damage, cp = Decimal(ROUND_AP), Decimal(), Decimal()
    for attack in attacks:
        each = attack.technique
        times = min([left / (each.base_ap or 1), *(Decimal(limit.most) for limit in attack.limits)])
        left -= times * each.base_ap
        damage, cp = damage + times * each.damage * each.hits, cp + times * each.cp
    share = Decimal(best.technique.base_ap or 1) / ROUND_AP
    return _bare(fight, best, damage=round(damage * share / best.technique.hits), cp=round(cp * share))


def _bare(fight: Fight, use: UseTechnique, **figures: int) -> UseTechnique:
    """Without its effects and limits, so that every use of it is alike."""
    technique = use.technique.but(effects=(), alignment=None, condition=None, **figures)
    bare = action_for(fight, use.actor, technique, use.targets)
    bare.limits, bare.weapon = (), use.weapon
    return bare


def _try_while_healing(fight: Fight, trials: Trials, tried: list[tuple[Play, Action, Alone]]) -> None:
    """A barrier falls to its maker's attack, and some buffs only help a heal. So try them among heals."""
    heals = [
        (play.heals / float(play.ap), action)
        for play, action, _ in tried
        if isinstance(action, UseTechnique) and play.for_allies and play.ap and not play.limited
    ]
    if not heals:
        return
    heal = max(heals, key=lambda each: each[0])[1]
    healing = trials.answering_with(_bare(fight, heal))
    for play, action, alone in tried:
        hampers = play.found.later[-1].dealt < 0
        if alone.left and not (play.attack or play.conditional or play.heals or alone.orders or hampers):
            now, *after = healing.left_by(action, float(play.ap), alone)
            mixed = zip(play.found.later[1:], after, strict=True)
            play.while_healing = [
                now,
                *(usual.plus(each.plus(usual, -1), HEALS_AGAIN) for usual, each in mixed),
            ]
