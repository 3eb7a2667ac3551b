"""A viewer's share of the stored record. Nothing is played again, and no house rule is loaded."""

from dataclasses import replace
from functools import cache

from kumite import Refusal
from kumite.installed import load_ruleset
from kumite.views import Report, view
from kumite_app.store.ledger import Ledger

_NOTICES = ("undo", "accept", "end")

ruleset_named = cache(load_ruleset)


def report_of(ledger: Ledger, viewer: str, first: int = 1, last: int | None = None) -> Report:
    """Rounds from `first` to `last`, or to the latest. A negative `first` counts back from the latest."""
    position, ruleset = ledger.position(), ruleset_named(ledger.ruleset)
    played = max(position.played, 1)
    first = max(played + 1 + first, 1) if first < 0 else first
    before, steps = ledger.steps(first, position.round if last is None else min(last, position.round))
    report = view(ruleset, before.fighters, steps, viewer) if steps else None
    if report and report.rounds[-1].number > played and not _has_news(report):
        report = _without_last_round(report)
    if report is None:
        raise Refusal(f"{ledger.name} has no round {first}.", f"The latest is round {played}.")
    return report


def _has_news(report: Report) -> bool:
    """Whether this viewer can see a call, a join or the like in a round that is yet to be played."""
    coming = report.rounds[-1]
    before = report.rounds[-2].fighters if len(report.rounds) > 1 else report.start
    moved = any(pool.lost or pool.gained for each in coming.fighters.values() for pool in each.pools.values())
    altered = [(each.statuses, each.at) for each in coming.fighters.values()] != [
        (each.statuses, each.at) for each in before.values()
    ]
    return moved or altered or any(event.kind not in _NOTICES for event in coming.events)


def _without_last_round(report: Report) -> Report | None:
    """Its heading alone would give a secret call away. Its notices close the round before."""
    *rounds, coming = report.rounds
    if not rounds:
        return report if coming.events else None
    closed = replace(rounds[-1], events=rounds[-1].events + coming.events)
    return replace(report, rounds=[*rounds[:-1], closed])
