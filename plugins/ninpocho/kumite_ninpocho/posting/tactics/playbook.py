"""What each option of a sheet is worth, found once and kept."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kumite import Action, Amount, PerSheet, Practice, Refusal, actions_of, options_of
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.action_points import ROUND_AP
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, as_timed
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.records import Fight
from kumite_ninpocho.engine.weapons import fits
from kumite_ninpocho.posting.tactics.marks import Mark
from kumite_ninpocho.posting.tactics.referee import Worth
from kumite_ninpocho.posting.tactics.trials import Alone, Findings, Trials

CP_PRICES = (0, 0.15, 0.3, 0.45, 0.6, 0.8, 1, 1.3, 1.7)  # In HP.
USUAL_CP_PRICE = 0.2
SIDE_TARGETS = 0.8  # What damage to another than the weakest enemy is worth.
STAYS = 0.75  # The chance that what lasted through the trial lasts each round more.

_ENEMY = r"(?<!\ban )(?<!\bany )\benemy\b"
_EVERYONES = ("attack enemy", "stealth", "rest", "defensive stance", "if I am under", "draw ")


@dataclass(eq=False)
class Play:
    """An option that has been tried."""

    pieces: tuple[str, ...]  # Its line, cut where its targets go.
    ap: Amount
    cp: Amount
    found: Findings
    attack: bool
    conditional: bool
    most_targets: int
    for_allies: bool
    sealed: bool
    once: bool  # A second use would undo the first, or add nothing.
    repeats: bool  # No limit on use counts it.
    asks: bool  # Its entry has an `if`.

    def __post_init__(self) -> None:
        soon = self.found.at_once.plus(self.found.later[0]).plus(self.found.later[1])
        self.heals = 0 if self.attack else max(0, soon.healed)
        self.restores = max(0, self.found.at_once.chakra)
        self.own_marks: frozenset[Mark] = self.found.own_marks
        self.enemy_marks: frozenset[Mark] = self.found.enemy_marks

    def line(self, targets: str) -> str:
        return targets.join(self.pieces)


class Outlook(NamedTuple):
    """What an option's worth depends on."""

    rounds: float  # That the fight may yet last, this one included.
    cp_price: float
    enemies: int
    exposure: float  # The share of an enemy's attacks to expect.


class Choice(NamedTuple):
    rate: float  # Its worth for each AP.
    play: Play
    first: bool  # It is worth this much only if it is not in force already.


class Playbook:
    def __init__(self, plays: list[Play], weapon: str | None, damage: float) -> None:
        self.plays = plays
        self.weapon = weapon  # That of its usual attack.
        self.damage = damage  # In a round of its usual attack.
        self._ranked: dict[Outlook, list[Choice]] = {}  # There are only so many outlooks.
        self.spending = {hurt: [self._spent(price, hurt) for price in CP_PRICES] for hurt in (False, True)}

    def ranked(self, outlook: Outlook) -> list[Choice]:
        """The choices that are worth anything, best first."""
        if outlook not in self._ranked:
            choices = (choice for play in self.plays for choice in self._choices(play, outlook))
            self._ranked[outlook] = sorted(
                (each for each in choices if each.rate > 0), key=lambda each: -each.rate
            )
        return self._ranked[outlook]

    def _choices(self, play: Play, outlook: Outlook) -> Iterator[Choice]:
        at_once, later = play.found.at_once, play.found.later
        ap = max(0.1, float(play.ap)) + bool(
            self.weapon and play.sealed
        )  # The weapon must be picked up again.
        whole = at_once
        for number in range(6):
            likely = min(1, max(0, outlook.rounds - number)) * STAYS ** max(0, number + 1 - len(later))
            whole = whole.plus(later[min(number, len(later) - 1)], likely)
        first, again = (_value(play, worth, outlook) / ap for worth in (whole, at_once))
        marked = bool(play.own_marks or play.enemy_marks)
        if play.once or marked:
            yield Choice(first, play, True)
        if not play.once:
            yield Choice(min(first, again) if marked else first, play, False)

    def _spent(self, cp_price: float, hurt: bool) -> float:
        """The CP that a round of the best choice that can be repeated would take."""
        for _, play, first in self.ranked(Outlook(3, cp_price, 1, 1)):
            if not first and (play.attack or (hurt and play.heals)) and play.repeats:
                return float(play.cp) * ROUND_AP / max(0.5, float(play.ap))
        return 0


def _value(play: Play, worth: Worth, outlook: Outlook) -> float:
    targets = 1 + SIDE_TARGETS * (min(play.most_targets, outlook.enemies) - 1)
    guard = worth.spared * (targets if play.attack else outlook.exposure if worth.spared > 0 else 1)
    return worth.dealt * targets + guard + worth.healed + worth.chakra * outlook.cp_price


class _Option(NamedTuple):
    text: str
    action: Action
    used: TimedAction  # For a conditional, its answer.
    ap: Amount
    cp: Amount


def _learn(fight: Fight, sheet: Sheet) -> Playbook | None:
    """None for a sheet with nothing to choose among."""
    stand_in = type(sheet).model_construct(
        name=sheet.name, rank=sheet.rank, stats=sheet.stats, level=sheet.level, max=sheet.max
    )
    trials = Trials(Practice(fight, sheet, stand_in))
    options = list(_options(trials))
    alone = {each.text: went for each in options if _is_attack(each.action) and (went := _try(trials, each))}
    if not (usual := _usual_attack(options, alone)):
        return None
    weapons = [
        each for each in sheet.weapons if fits(each, usual) and (usual.technique.is_jutsu or usual.weapon)
    ]
    if weapons:
        armed = tuple(each.but(equipped=each is weapons[0]) for each in sheet.weapons)
        trials = Trials(Practice(fight, sheet.but(weapons=armed), stand_in))
    bare = usual.technique.but(effects=(), condition=None, uses=None, cooldown=None, shares=None)
    blow = action_for(fight, usual.actor, bare, usual.targets)
    blow.limits, blow.weapon = (), usual.weapon
    trials.trade_blows_with(blow)
    plays = [play for each in options if (play := _play(trials, each, alone.get(each.text)))]
    return Playbook(plays, weapons[0].name if weapons else None, trials.rate.dealt * ROUND_AP)


playbook_of = PerSheet(_learn)


def _options(trials: Trials) -> Iterator[_Option]:
    """The learner's own options that are legal as a fight begins."""
    fight, learner, _, _ = trials.begin(None, True, 0.5)
    lines = options_of(fight, learner)
    if all(line.startswith(_EVERYONES) for line in lines):
        return
    for text in lines:
        if text.removesuffix(" at me") != text and text.removesuffix(" at me") in lines:
            continue
        actions = actions_of(fight, learner, text) or ()
        if len(actions) == 1 and actions[0].actor == learner.name:
            timed = as_timed(actions[0])
            used = (timed.held_back() if isinstance(timed, RoundAction) else None) or timed
            cp = used.chakra(fight, learner)
            yield _Option(text, actions[0], used, used.ap_and_timing(fight, learner)[0], cp)


def _is_attack(action: Action) -> bool:
    return isinstance(action, UseTechnique) and action.technique.harmful


def _try(trials: Trials, option: _Option) -> Alone | None:
    try:
        return trials.alone(option.action)
    except Refusal:
        return None


def _usual_attack(options: list[_Option], alone: dict[str, Alone]) -> UseTechnique | None:
    """The best attack that can simply be repeated."""
    best, most = None, 0.0
    for text, action, _, ap, _ in options:
        if text in alone and isinstance(action, UseTechnique) and ap >= 0.5:
            technique, worth = action.technique, alone[text].worth
            rare = technique.limit or any(limit.per == "battle" for limit in action.limits)
            if technique.damage and not (rare or action.options or technique.maintain is not None):
                rate = (worth.dealt / 2 + worth.healed + worth.chakra * USUAL_CP_PRICE) / float(ap)
                if best is None or rate > most:
                    best, most = action, rate
    return best


def _play(trials: Trials, option: _Option, went: Alone | None) -> Play | None:
    text, action, used, ap, cp = option
    technique = used.technique if isinstance(used, UseTechnique) else None
    conditional, attack = isinstance(action, RoundAction), _is_attack(action)
    went = went or _try(trials, option)
    if not went or (went.ap and not ap):
        return None
    try:
        found = trials.findings(action, technique.name if technique and attack else text, float(ap), went)
    except Refusal:
        return None
    most_targets = 1
    if isinstance(action, UseTechnique) and attack and not action.technique.hits_a_target:
        most_targets = action.technique.most_targets + sum(each.more_targets for each in action.options)
    lasting = bool(went.left) and not (attack or (technique and technique.heals))
    holds = (
        technique
        and attack
        and (found.own_marks or found.enemy_marks)
        and (technique.school == "genjutsu" or technique.maintain is not None)
    )
    entry = technique or getattr(used, "mode", None)
    return Play(
        tuple(re.split(_ENEMY, text)),
        ap,
        cp,
        found,
        attack,
        conditional,
        most_targets,
        bool(technique and not (attack or conditional) and technique.heals),
        bool(technique and technique.hands and not conditional),
        bool(lasting or holds or conditional),
        not (used.limits or (entry and entry.limit)),
        bool(technique and technique.condition),
    )
