"""The layout of a post, for any markup. All text reaches the page through `Markup.text`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from kumite.history.views import Report, SeenEvent, SeenFighter
from kumite_app.formats import wording
from kumite_app.formats.map import draw_map
from kumite_app.formats.working import event_working


class Markup(ABC):
    @abstractmethod
    def escape(self, text: str) -> str: ...

    @abstractmethod
    def bold(self, marked: str) -> str: ...

    @abstractmethod
    def small(self, marked: str) -> str: ...

    @abstractmethod
    def heading(self, marked: str) -> str: ...

    @abstractmethod
    def bullets(self, items: Sequence[tuple[str, bool]]) -> str:
        """Each item is marked text, and whether it hangs under the one before."""

    @abstractmethod
    def fixed_width(self, rows: Sequence[str]) -> str: ...

    def text(self, text: str) -> str:
        return self.escape(wording.printable(text))

    def post(self, report: Report) -> str:
        return "\n\n".join(filter(None, self._blocks(report)))

    def standings(self, fighters: Mapping[str, SeenFighter]) -> str:
        items = []
        for name, fighter in fighters.items():
            parts = [f"{pool.gauge.label} {wording.pool_line(pool)}" for pool in fighter.pools.values()]
            rest = " · ".join(filter(None, [*parts, wording.condition(fighter)]))
            items.append((f"{self.title(name, fighter)}: {self.text(rest)}", False))
        return self.bullets(items)

    def title(self, name: str, fighter: SeenFighter) -> str:
        side = wording.allegiance(name, fighter)
        return self.bold(self.text(name)) + (self.text(f" ({side})") if side else "")

    def _blocks(self, report: Report) -> Iterator[str]:
        if notice := wording.privacy_notice(report):
            yield self.bold(self.text(notice))
        for place, played in enumerate(report.rounds):
            yield self.heading(f"Round {played.number}")
            if played.events:
                yield self.bullets(
                    [(self._event(e), e.nested and e is not played.events[0]) for e in played.events]
                )
            yield self.bold("Standing")
            yield self.standings(wording.on_field(report, place))
            if played.field:
                yield self.text(f"Field: {', '.join(map(wording.status_phrase, played.field))}")
            if drawn := draw_map(played.fighters):
                yield from (self.fixed_width(drawn.rows), self.small(self.text(drawn.legend)))
        if outcome := wording.outcome(report):
            yield self.bold(self.text(outcome))

    def _event(self, event: SeenEvent) -> str:
        # Pieces are escaped in runs, so that two harmless ones can't join into a tag.
        runs = groupby(event.pieces, key=lambda piece: wording.is_name(piece[1]))
        texts = [(self.text("".join(text for text, _ in run)), named) for named, run in runs]
        sentence = "".join(self.bold(text) if named else text for text, named in texts)
        working = event_working(event)
        parts = [wording.clock(event), wording.tag(event), sentence]
        return " ".join(filter(None, [*parts, working and self.small(self.text(f"({working})"))]))
