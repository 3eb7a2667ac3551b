"""Healing. A critical heals double, and a fallen fighter is healed by half and only by medical techniques.

Chakra burn can't pay for healing. Only a technique with `heals_illusions` heals illusionary damage.
"""

from __future__ import annotations

from decimal import Decimal

from kumite import (
    Amount,
    Change,
    Gauge,
    HealEffect,
    Modifier,
    Number,
    Secret,
    Status,
    Use,
    announce_healing,
    hook,
    status_fields,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.damage import restore
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, SeemingLoss
from kumite_ninpocho.engine.records import FALLEN_SHARE, Attack, Cast, Fight, Fighter
from kumite_ninpocho.quantities import HEALING, HEALING_RECEIVED

CRITICAL_HEALING = 2


@hook
def technique_lands(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    technique, patient = attack.cast.technique, attack.target
    if technique.heals:
        bases = attack.bases(Modifier(technique.heal, "base", "base"), technique.heal_relative)
        _heal(attack, patient, bases, technique.heal_percent)


def _heal(attack: Attack, patient: Fighter, bases: tuple[Modifier, ...], percent: Amount) -> None:
    fight, technique = attack.cast.fight, attack.cast.technique
    if patient.out and technique.kind != "medical":
        fight.tell(
            "heal", "Only a medical technique can help {actor} now.", patient, seen_by=attack.cast.seen_by
        )
        return
    number = _healing(attack, patient, bases, percent)
    if technique.heals_illusions and (illusion := patient.get(IllusionaryDamage)):
        illusion.hp = max(0, illusion.hp - number.total)
    label = Secret(technique.name, attack.cast.seen_by)
    healed = restore(
        fight, patient, "hp", number.total, "healing", (number,), seen_by=label.seen_by, label=label
    )
    attack.healed += healed
    hooks.healed(fight, patient, attack, number.total)
    if patient is attack.target and any(each.key in ("heal", "effects") for each in technique.effects):
        attack.cast.note(_Healings).append((attack, healed))
        fight.keep(attack.user, HealingInParts)
    else:
        announce_healing(fight, attack.user, patient, healed, attack)


class _Healings(list[tuple[Attack, Amount]]):
    """What each part of a technique's healing gave back to its targets."""


class HealingInParts(Status):
    """Triggers hear once of all that one use heals a patient for, when it is over."""

    name = "healing in parts"
    shown = False

    @hook(phase="early")
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        for attack in cast.attacks:
            total = sum(healed for each, healed in cast.note(_Healings) if each is attack)
            announce_healing(fight, fighter, attack.target, total, attack)


def _healing(attack: Attack, patient: Fighter, bases: tuple[Modifier, ...], percent: Amount) -> Number:
    """No bonus or critical changes the part that is a percent of the maximum."""
    share, label = Decimal(patient.pools["hp"].max * percent) / 100, f"{percent}% of the maximum"
    if bases:
        number = attack.number(HEALING, *bases)
        attack.cast.fight.consult(patient, HEALING_RECEIVED, number)
        if attack.critical:
            number.add(CRITICAL_HEALING, "critical", "times")
    else:
        number = Number(HEALING, attack.user.name, [Modifier(share, label, "base")])
    if patient.out:
        number.add(FALLEN_SHARE, "knocked out", "share")
        share, label = share * FALLEN_SHARE / 100, f"{FALLEN_SHARE}% of {label}"
    if bases and share:
        number.add(share, label, "after")
    return number


class Heal(HealEffect, NinpochoEffect):
    """`{heal: 300, on: self}` heals as a technique does. It may be dice or `10%`, and have `pool: cp`."""

    key = "heal"
    moves_allowances = True

    def restores_hp(self) -> bool:
        return self.pool in (None, "hp")

    def move(self, use: Use, gauge: Gauge, amount: Modifier) -> None:
        patient = self.bearer(use)
        if gauge.refills:  # It gives back what has been spent this round.
            label = Secret(use.name, use.seen_by)
            restore(use.fight, patient, gauge.name, amount.value, use.name, (), True, use.seen_by, label)
        elif gauge.name == "hp" and isinstance(use, EffectContext) and use.attack:
            percent = self.percent
            if self.formula and self.formula.unit:
                percent = self.formula.worked(use.occasion()).value
            _heal(use.attack, patient, () if percent else (amount,), percent)
        elif not patient.out or _is_medical_action(use):
            number, label = Number(HEALING, use.user.name, [amount]), Secret(use.name, use.seen_by)
            restore(
                use.fight, patient, gauge.name, number.total, use.name, (number,), True, use.seen_by, label
            )


def _is_medical_action(use: Use) -> bool:
    """Whether it is of an action that a medical technique grants, and so may help the fallen."""
    entry = use.asked.entry if use.asked and not use.fired else None
    return any(each.name == entry and each.kind == "medical" for each in use.user.sheet.techniques)


class Healer(Status):
    """Stops a healing jutsu that its user has too little CP for."""

    name = "healer"
    shown = False

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if not (
            isinstance(action, UseTechnique) and action.technique.restores_hp and action.technique.is_jutsu
        ):
            return None
        cost = max(1, action.chakra(fight, fighter))
        short = cost - (hooks.cover_cp_cost(fight, fighter, cost, False) or 0) > fighter.pools["cp"].now
        return "too little CP is left" if short else None


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(technique.restores_hp for technique in fighter.sheet.repertoire):
        fight.attach(fighter, Healer())


@status_fields
class IllusionaryDamage(SeemingLoss):
    """How much of the HP lost is illusionary damage."""

    name = "illusionary damage"
    shown = False
    hp: Amount = 0
    suspected: Amount = 0  # What players would take it for: damage from hidden causes, or what healing left.

    @hook
    def beyond_healing(self, fight: Fight, fighter: Fighter, what: str) -> Amount | None:
        return self.hp if what == "hp" else None

    @hook
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        lost = fighter.pools["hp"].max - fighter.pools["hp"].now
        self.hp, self.suspected = min(self.hp, lost), min(self.suspected, lost)

    @hook
    def healed(self, fight: Fight, fighter: Fighter, attack: Attack, amount: Amount) -> None:
        if attack.healed < amount and fighter.pools["hp"].max - fighter.pools["hp"].now == self.hp:
            self.suspected = self.hp


@hook(phase="early")
def pool_changed(fight: Fight, fighter: Fighter, change: Change) -> None:
    if not change.damage or change.pool != "hp":
        return
    tags, label = change.damage.number.tags, change.label
    if "illusionary" in tags:
        fight.keep(fighter, IllusionaryDamage).hp -= change.amount
    if "genjutsu" in tags or (isinstance(label, Secret) and label.seen_by is not None):
        fight.keep(fighter, IllusionaryDamage).suspected -= change.amount
