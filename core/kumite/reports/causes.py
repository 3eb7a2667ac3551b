"""Finds the action or call that caused each event and change, and who may therefore see it."""

from collections.abc import Sequence

from kumite.engine.events import Change, Event, Origin
from kumite.engine.secrets import Audience, Secret, in_all

_OPENERS = ("action", "call")
_PLAIN_TO_ALL = ("out", "revived")


class Origins:
    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        # The place of the event that opens each origin's line: its action or call, or else its first.
        self._openings: dict[Origin, int] = {}
        for place, event in enumerate(events):
            if event.origin:
                first = events[self._openings.setdefault(event.origin, place)]
                if event.kind in _OPENERS and first.kind not in _OPENERS:
                    self._openings[event.origin] = place

    def follows(self, place: int) -> int | None:
        """How many events back its line opens, or None for an event with no origin."""
        origin = self._events[place].origin
        return max(0, place - self._openings[origin]) if origin else None

    def secrecy(self, event: Event) -> tuple[Audience, str | None]:
        """Who may read an event, and its cover for the rest."""
        origin = event.origin
        if not origin or origin.seen_by is None or event.kind in _PLAIN_TO_ALL:
            return event.seen_by, event.cover
        opens = event is self._opening(origin)
        if event.seen_by is None:
            return origin.seen_by, origin.cover if opens else None
        if opens:
            return in_all(event.seen_by, origin.seen_by), origin.cover and event.cover
        # A rule that names an audience of its own means them to know, as when a victim notices.
        return event.seen_by, None

    def cause(self, change: Change) -> Secret | None:
        """What to put beside a change. It is as secret as the action that caused it."""
        origin = change.origin or Origin()
        opening = self._opening(origin)
        name = change.label or origin.name or (opening.facts.get("name", "") if opening else "")
        named = name if isinstance(name, Secret) else Secret(str(name), None)
        audiences = [named.seen_by, origin.seen_by]
        if opening:
            # A named cost would tell a fighter from their look-alikes.
            disguised = [guise.seen_by for guise in opening.guises if guise.name == change.fighter]
            audiences += [opening.seen_by, *disguised]
        seen_by = in_all(*audiences)
        text = ", ".join(filter(None, (named.text, "as low as it goes"))) if change.floored else named.text
        return Secret(text, seen_by) if text or seen_by is not None else None

    def _opening(self, origin: Origin) -> Event | None:
        return self._events[self._openings[origin]] if origin in self._openings else None
