"""Bringing a fighter into a fight, and changing their sheet once they are in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from kumite import hooks, limits
from kumite.engine.fighters import Fighter, Gauge, Pool, S
from kumite.refusals import Problem, Refusal
from kumite.words import Amount, fold, fold_key, show_number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight


def line_up(fight: Fight[S], sheets: Sequence[Any]) -> None:
    """Add the fighters that a fight starts with, or refuse with the problems of all their sheets."""
    _for_each_sheet(sheets, fight.join)
    fight.ruleset.start(fight)
    _for_each_sheet(sheets, lambda sheet: hooks.lined_up(fight, fight.fighters[sheet.name]))


def _for_each_sheet(sheets: Sequence[Any], act: Callable[[Any], object]) -> None:
    problems: list[Problem] = []
    for place, sheet in enumerate(sheets):
        try:
            act(sheet)
        except Refusal as refusal:
            problems += [problem.under("fighters", place) for problem in refusal.problems]
    if problems:
        raise Refusal.of(problems)


def join(fight: Fight[S], sheet: S, owner: Fighter[S] | None = None) -> Fighter[S]:
    """Add a fighter. A player who left comes back with the pools that they left with."""
    team = owner.team if owner else sheet.team or sheet.name
    present = 0
    for other in fight.fighters.values():
        present += not other.gone
        if fold(other.team) == fold(team):
            team = other.team
        if fold_key(other.name) == fold_key(sheet.name) and not _makes_way(other, sheet, owner):
            raise Refusal(f"{other.name} is already in this fight.", "Choose another name.")
    if present >= limits.FIGHTERS:
        raise Refusal(f"A fight is limited to {limits.FIGHTERS} fighters, summons included.")
    always = fight.rules.board.always
    fighter = Fighter(sheet.name, team, sheet, always, owner.name if owner else None, sheet.at)
    borne = [*namesake.statuses] if (namesake := fight.fighters.get(sheet.name)) else []
    for status in borne:
        fight.lift(status)
    fight.enrol(fighter)
    for status in borne:
        if status.stays:
            fight.attach(fighter, status)
    _prepare(fight, fighter)
    for gauge in fight.rules.gauges.values():
        most = _maximum(fight, fighter, gauge)
        now = sheet.now.get(gauge.name, 0 if gauge.counts_up else most)
        if not (-most if gauge.overdraft else 0) <= now <= most:
            cause = f"{sheet.name}'s {gauge.label} can't start at {now}: its maximum is {show_number(most)}."
            raise Refusal(cause, "Mend it, or raise the maximum with 'max'.", ("now", gauge.name))
        if namesake and not namesake.owner and not gauge.refills:
            left_with = namesake.pools[gauge.name].now
            now = left_with if gauge.counts_up else min(left_with, most)
        fighter.pools[gauge.name] = Pool(now, most)
    hooks.joins(fight, fighter)
    return fighter


def amend(fight: Fight[S], fighter: Fighter[S], sheet: S) -> None:
    """Remake the statuses and maximums that follow from the sheet."""
    for status in [status for status in fighter.statuses if status.innate]:
        fight.lift(status)
    earlier, fighter.sheet = fighter.sheet, sheet
    fight.enrol(fighter)
    _prepare(fight, fighter)
    for gauge in fight.rules.gauges.values():
        if not gauge.refills:
            pool, most = fighter.pools[gauge.name], _maximum(fight, fighter, gauge)
            usual = (0, 0) if gauge.counts_up else (pool.max, most)
            gained = sheet.now.get(gauge.name, usual[1]) - earlier.now.get(gauge.name, usual[0])
            pool.max = most
            fight.change(fighter, gauge.name, 0 if fighter.out else gained)


def _prepare(fight: Fight[S], fighter: Fighter[S]) -> None:
    before = fight.last_id
    hooks.prepare(fight, fighter)
    for status in fighter.statuses:
        status.innate |= status.id > before


def _maximum(fight: Fight[S], fighter: Fighter[S], gauge: Gauge) -> Amount:
    stated = fighter.sheet.max.get(gauge.name)
    return fight.number(fighter, gauge.maximum).total if stated is None else stated


def _makes_way(other: Fighter[S], sheet: S, owner: Fighter[S] | None) -> bool:
    """Whether a newcomer may have this fighter's name: a lost minion's, or their own on coming back."""
    return other.gone and bool(other.owner or (owner is None and other.name == sheet.name))
