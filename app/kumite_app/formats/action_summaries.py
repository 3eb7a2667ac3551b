"""A round as a moderator tells it: one summary for each action, with its hits and damage summed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kumite import show_number
from kumite.hosting.reports import SeenEvent
from kumite_app.formats import wording
from kumite_app.formats.working import event_working, has_dice


class ActionSummary(NamedTuple):
    """One action or event, as one line of the report."""

    sentences: list[SeenEvent]  # The first opens the line. One may stand for several events.
    events: list[SeenEvent]  # All that it tells of, as they happened.
    nested: bool  # It hangs under the entry before, as a reaction does.

    def rolls(self) -> list[str]:
        """Its working, a line for each event, if it has any dice that its sentences leave out."""
        opening, *rest = self.events
        if not (any(map(has_dice, self.events)) or any(event.kind == "chance" for event in rest)):
            return []
        lines = [event_working(opening)]
        for event in rest:
            if (working := event_working(event)) or event.kind == "chance":
                lines.append(
                    " ".join(filter(None, (wording.tag(event), event.text, working and f"({working})")))
                )
        return [line for line in lines if line]


def in_full(events: Sequence[SeenEvent]) -> list[ActionSummary]:
    """Each event on a line of its own."""
    return [ActionSummary([event], [event], event.nested) for event in events]


def in_brief(events: Sequence[SeenEvent], latest: bool) -> list[ActionSummary]:
    """One summary for each action. Of the advice, only the last in the latest round is kept."""
    stale = [place for place, event in enumerate(events) if event.kind == "action"]
    stale += [place for place, (a, b) in enumerate(pairwise(events)) if a.kind != "advice" == b.kind]
    fresh = max(stale, default=0) if latest else len(events)
    lines: dict[int, list[SeenEvent]] = {}
    for place, event in enumerate(events):
        if event.kind != "advice" or place >= fresh:
            opening = place - event.follows
            lines.setdefault(opening if opening in lines else place, []).append(event)
    return [ActionSummary(list(_sentences(line)), line, line[0].nested) for line in lines.values()]


def _sentences(line: Sequence[SeenEvent]) -> Iterator[SeenEvent]:
    """The events' sentences. A chance roll has none, since its effect has a sentence of its own."""
    yield line[0]
    alike: dict[object, list[SeenEvent]] = {}
    for event in line[1:]:
        if event.kind != "chance":
            alike.setdefault(_likeness(event), []).append(event)
    for events in alike.values():
        yield events[0] if len(events) == 1 else _summed(events)


def _likeness(event: SeenEvent) -> object:
    """A key that is equal for events which can be told in one sentence."""
    varies = "result" if _is_hit(event) else "amount" if _is_damage(event) else None
    words = tuple((None if slot == varies else text) for text, slot in event.pieces)
    return event.kind, event.secret, "share" in event.facts, words


def _is_hit(event: SeenEvent) -> bool:
    return event.kind == "roll" and "result" in event.facts


def _is_damage(event: SeenEvent) -> bool:
    states_amount = any(slot == "amount" for _, slot in event.pieces)
    return event.kind == "damage" and len(event.working) == 1 and states_amount


def _summed(events: Sequence[SeenEvent]) -> SeenEvent:
    first = events[0]
    if _is_hit(first):
        return _filled(first, "result", _hits(events))
    if _is_damage(first):
        return _filled(first, "amount", show_number(sum(event.working[0].total for event in events)))
    return first._replace(pieces=[*first.pieces, (f" (×{len(events)})", "")])


def _filled(event: SeenEvent, slot: str, words: str) -> SeenEvent:
    return event._replace(pieces=[(words if each == slot else text, each) for text, each in event.pieces])


def _hits(rolls: Sequence[SeenEvent]) -> str:
    """Such as `8 of 10 hits land (6 full, 2 at 75%, 1 of them critical)`, from `share` and `critical`."""
    if not all(roll.facts.get("share", "").isdecimal() for roll in rolls):
        results = Counter(roll.facts["result"] for roll in rolls)
        return "; ".join(f"{result} ×{count}" if count > 1 else result for result, count in results.items())
    shares = Counter(share for roll in rolls if (share := int(roll.facts["share"])))
    if not shares:
        return "both hits miss" if len(rolls) == 2 else f"all {len(rolls)} hits miss"
    grades = [
        f"{shares[s]} full" if s == 100 else f"{shares[s]} at {s}%" for s in sorted(shares, reverse=True)
    ]
    if critical := sum(roll.facts.get("critical") == "1" for roll in rolls):
        grades.append(f"{critical} of them critical")
    landed = shares.total()
    return f"{landed} of {len(rolls)} hits land{'s' * (landed == 1)} ({', '.join(grades)})"
