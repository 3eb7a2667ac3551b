"""A viewer's share of the stored record. Nothing is played again, and no house rule is loaded."""

from dataclasses import replace
from functools import cache

from kumite import Refusal
from kumite.history.views import MODERATOR, PUBLIC, Report, view
from kumite.names import choose_name
from kumite.rules.installed import load_ruleset
from kumite_app.store.ledger import Ledger

_NOTICES = ("undo", "accept", "end")

ruleset_named = cache(load_ruleset)


def report_of(ledger: Ledger, viewer: str, first: int = 1, last: int | None = None) -> Report:
    """Rounds from `first` to `last`, or to the latest. A negative `first` counts back from the latest."""
    position = ledger.position()
    played = max(position.played, 1)
    first = max(played + 1 + first, 1) if first < 0 else first
    last = position.round if last is None else min(last, position.round)
    absent = Refusal(f"{ledger.name} has no round {first}.", f"The latest is round {played}.")
    if first > last:
        raise absent
    before, steps = ledger.steps(first, last)
    if not steps:
        raise absent
    everyone = ledger.last_outcome().step.fighters
    viewer = choose_name(
        viewer, [PUBLIC, MODERATOR, *(name for name in everyone if not everyone[name].owner)], "view"
    )
    # One who joined later has no secrets in these rounds.
    eyes = viewer if viewer == MODERATOR or viewer in steps[-1].fighters else PUBLIC
    report = replace(view(ruleset_named(ledger.ruleset), before.fighters, steps, eyes), view=viewer)
    *rounds, coming = report.rounds
    if coming.number <= played or _has_news(report):
        return report
    # Its heading alone would give a secret call away. Its notices close the round before.
    if rounds:
        rounds[-1] = replace(rounds[-1], events=rounds[-1].events + coming.events)
    elif not coming.events:
        raise absent
    return replace(report, rounds=rounds or [coming])


def _has_news(report: Report) -> bool:
    """Whether this viewer can see a call, a join or the like in a round that is yet to be played."""
    coming = report.rounds[-1]
    before = report.rounds[-2].fighters if len(report.rounds) > 1 else report.start
    was, now = (
        [(each.statuses, each.at, [pool.now for pool in each.pools.values()]) for each in fighters.values()]
        for fighters in (before, coming.fighters)
    )
    return was != now or any(event.kind not in _NOTICES for event in coming.events)
