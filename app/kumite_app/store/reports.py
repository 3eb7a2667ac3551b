"""A viewer's share of the stored record. Nothing is played again, and no house rule is loaded."""

from dataclasses import replace
from functools import cache

from kumite import Refusal
from kumite.hosting.fights import choose_name
from kumite.hosting.reports import MODERATOR, PUBLIC, Report, view
from kumite.hosting.rulebooks import load_ruleset
from kumite_app.store.fight_log import FightLog
from kumite_app.store.notices import notices_told
from kumite_app.store.resolving import Resolved
from kumite_app.store.sides import with_side_names

_NOTICES = ("undo", "accept", "end", "unplayed")

ruleset_named = cache(load_ruleset)


def report_of_steps(fight_log: FightLog, resolved: Resolved, viewer: str) -> Report:
    """Just these steps, without the rest of their round."""
    assert resolved.before
    steps = [with_side_names(outcome.step) for _, outcome in resolved.steps]
    before = with_side_names(resolved.before)
    return view(ruleset_named(fight_log.ruleset), before.fighters, steps, viewer)


def report_of(fight_log: FightLog, viewer: str, first: int = 1, last: int | None = None) -> Report:
    """Rounds from `first` to `last`, or to the latest. A negative `first` counts back from the latest."""
    position = fight_log.position()
    played = max(position.played, 1)
    first = max(played + 1 + first, 1) if first < 0 else first
    last = position.round if last is None else min(last, position.round)
    absent = Refusal(f"{fight_log.name} has no round {first}.", f"The latest is round {played}.")
    if first > last:
        raise absent
    before, steps = fight_log.steps(first, last)
    if position.state != "ongoing" and played < position.round and last >= played:
        closing = fight_log.steps(position.round)[1]
        # What ended the fight between rounds closes the last one. A joiner's dice need a round of their own.
        if not any(event.kind == "join" for step in closing for event in step.events):
            steps = [step for step in steps if step.round <= played]
            steps += [replace(step, round=played) for step in closing if steps]
    if not steps:
        raise absent
    everyone, notices = fight_log.last_result().step.fighters, fight_log.pending.notices
    players = [*(name for name in everyone if not everyone[name].owner), *(n.post.fighter for n in notices)]
    viewer = choose_name(viewer, [PUBLIC, MODERATOR, *dict.fromkeys(players)], "view")
    # A player's latest round also has the earlier notices that they may not have seen.
    told = notices_told(
        each
        for each in notices
        if each.post.fighter == viewer
        if first <= min(each.post.round, played) <= last or (last >= played and not each.answered)
    )
    steps[-1] = replace(steps[-1], events=steps[-1].events + told)
    before, steps = with_side_names(before), [with_side_names(step) for step in steps]
    # One who joined later has no secrets in these rounds.
    eyes = viewer if viewer == MODERATOR or viewer in steps[-1].fighters else PUBLIC
    report = replace(view(ruleset_named(fight_log.ruleset), before.fighters, steps, eyes), view=viewer)
    *rounds, coming = report.rounds
    # A round that is yet to be played is shown if this viewer can see a call, a join or the like in it.
    if coming.number <= played or any(event.kind not in _NOTICES for event in coming.events):
        return report
    # Its heading alone would give a secret call away. Its notices close the round before.
    if rounds:
        rounds[-1] = replace(rounds[-1], events=rounds[-1].events + coming.events)
    elif not coming.events:
        raise absent
    return replace(report, rounds=rounds or [coming])
