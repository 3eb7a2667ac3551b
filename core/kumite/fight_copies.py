"""Copies of a fight and of its statuses, to try things on. Sheets and entries are frozen, and so shared."""

import copy
from dataclasses import fields, is_dataclass, replace
from decimal import Decimal
from types import NoneType
from typing import Any, TypeVar

from kumite.engine.dice import Dice
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.posts.calls import read_call
from kumite.sheets.fight_setup import Setup
from kumite.sheets.models import Model

T = TypeVar("T", bound=Status)

_PLAIN = frozenset({int, str, bool, float, Decimal, NoneType})


def copy_fight(fight: Fight, dice: Dice) -> Fight:
    """What saving and restoring would give, without building a schema for each kind of status."""
    rules, sheets = fight.rules, [each.sheet for each in fight.fighters.values()]
    twin: Fight = Fight(Setup(rules, fight.rulings, fight.scene, sheets), dice)
    twin.round, twin.in_round, twin.last_id = fight.round, fight.in_round, fight.last_id
    twin.last_round = fight.round
    dice.begin_round(fight.round)
    dice.counts, dice.used = dict(fight.dice.counts), dict(fight.dice.used)
    for real in fight.fighters.values():
        pools = {name: replace(pool) for name, pool in real.pools.items()}
        fighter = Fighter(real.name, real.team, real.sheet, rules.board.always, real.owner, real.at, pools)
        fighter.out, fighter.gone = real.out, real.gone
        twin.enrol(fighter)
    for status in fight.all_statuses(Status):
        twin.attach(twin.fighters.get(status.bearer), copy_status(status))
    twin.calls = [read_call(twin, call.text) for call in fight.calls]
    twin.agenda.landed = [*fight.agenda.landed]
    if fight.over:
        twin.finish(fight.winner)
    return twin


def copy_status(status: T) -> T:
    """A copy for another fight, which shares nothing that can change in play."""
    twin = object.__new__(type(status))
    vars(twin).update({k: v if type(v) in _PLAIN else _copied(v) for k, v in vars(status).items()})
    return twin


def _copied(value: Any) -> Any:
    if isinstance(value, tuple):
        if _PLAIN.issuperset(map(type, value)):
            return value
        return tuple.__new__(type(value), map(_copied, value))  # A named tuple keeps its class.
    if isinstance(value, list):
        return [_copied(each) for each in value]
    if isinstance(value, dict):
        twin = value.copy()
        twin.update({key: _copied(each) for key, each in value.items()})
        return twin
    if type(value) in _PLAIN or isinstance(value, Model):
        return value
    if is_dataclass(value):
        record = copy.copy(value)
        for field in fields(value):
            object.__setattr__(record, field.name, _copied(getattr(value, field.name)))  # It may be frozen.
        return record
    return copy.deepcopy(value)
