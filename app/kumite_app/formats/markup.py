"""The layout of a post, for any markup. All text reaches the page through `Markup.text`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import ClassVar

from kumite.history.views import FOR_THE_MODERATOR, Report, SeenEvent, SeenFighter
from kumite_app.formats import wording
from kumite_app.formats.cutting import Group, Part, Text, cut, length, whole
from kumite_app.formats.entries import Entry, in_brief, in_full
from kumite_app.formats.map import draw_map
from kumite_app.formats.working import event_working, has_dice, totals

Tags = tuple[str, str]  # What opens a style, and what closes it.


class Markup(ABC):
    most_characters: ClassVar[int] = 10_000  # XenForo's usual cap on a post.
    bold: ClassVar[Tags]
    small: ClassVar[Tags]
    heading: ClassVar[Tags]
    fixed_width: ClassVar[Tags]
    bullets: ClassVar[Tags]
    bullet: ClassVar[str]
    nested_bullet: ClassVar[str]
    next_line: ClassVar[str]  # Within a bullet.

    @abstractmethod
    def escape(self, text: str) -> str: ...

    def spoiler(self, lines: Sequence[Text]) -> Part | None:
        """Rolls, folded away. None where the board has no spoilers."""
        return None

    def numbering(self, number: int, count: int) -> str:
        return f"Post {number} of {count}".join(self.small) + "\n\n"

    def text(self, text: str) -> Text:
        return Text(wording.printable(text), self.escape)

    def styled(self, tags: Tags, text: str) -> Group:
        return Group([self.text(text)], "", *tags)

    def posts(self, report: Report, full: bool = False) -> list[str]:
        """The report in as few posts as it fits. Each says whom it is for, and which round it is in."""
        notice = wording.privacy_notice(report)
        parts: list[Part] = [self._round(report, place, full) for place in range(len(report.rounds))]
        if outcome := wording.outcome(report):
            parts.append(self.styled(self.bold, outcome))
        page = Group(parts, "\n\n", notice and f"{whole(self.styled(self.bold, notice))}\n\n")
        if length(text := whole(page)) <= self.most_characters:
            return [text]
        posts = cut(page, self.most_characters - length(self.numbering(99_999, 99_999) + "\n\n"))
        return [self.numbering(number, len(posts)) + post for number, post in enumerate(posts, 1)]

    def __call__(self, report: Report, full: bool = False) -> str:
        return "\n\n".join(self.posts(report, full))

    def _round(self, report: Report, place: int, full: bool) -> Group:
        played = report.rounds[place]
        parts: list[Part] = []
        if entries := in_full(played.events) if full else in_brief(played.events):
            if not full:
                entries = _less_old_advice(entries, latest=played is report.rounds[-1])
            parts.append(Group([self._entry(entry, full) for entry in entries], "\n", *self.bullets))
        fighters = [self._fighter(*each) for each in wording.on_field(report, place).items()]
        parts.append(
            Group(fighters, "\n", f"{'Standing'.join(self.bold)}\n\n{self.bullets[0]}", self.bullets[1])
        )
        if played.field:
            parts.append(self.text(f"Field: {', '.join(map(wording.status_phrase, played.field))}"))
        if drawn := draw_map(played.fighters):
            parts += ["\n".join(drawn.rows).join(self.fixed_width), self.styled(self.small, drawn.legend)]
        title, again = (f"Round {played.number}{more}".join(self.heading) for more in ("", ", continued"))
        return Group(parts, "\n\n", f"{title}\n\n", "", f"{again}\n\n")

    def _entry(self, entry: Entry, full: bool) -> Group:
        parts: list[Part] = [clock] if (clock := wording.clock(entry.sentences[0])) else []
        parts += map(self._sentence, entry.sentences)
        if full or entry.events[0].kind in FOR_THE_MODERATOR:
            working = event_working(entry.events[0])
        elif (
            spoiler := self.spoiler([self.text(line) for line in _rolls(entry)])
            if _is_rolled(entry)
            else None
        ):
            parts.append(spoiler)
            working = ""
        else:
            working = "; ".join(filter(None, map(totals, entry.events)))
        if working:
            parts.append(self.styled(self.small, f"({working})"))
        return Group(parts, " ", self.nested_bullet if entry.nested else self.bullet, "", self.bullet)

    def _sentence(self, event: SeenEvent) -> Group:
        # Pieces are escaped in runs, so that two harmless ones can't join into a tag.
        runs = groupby(event.pieces, key=lambda piece: wording.is_name(piece[1]))
        texts = [("".join(text for text, _ in run), named) for named, run in runs]
        tag = wording.tag(event)
        parts = [self.styled(self.bold, text) if named else self.text(text) for text, named in texts]
        return Group(parts, "", tag and f"{tag} ")

    def _fighter(self, name: str, fighter: SeenFighter) -> Group:
        side = wording.allegiance(name, fighter)
        title = Group([self.styled(self.bold, name), self.text(f" ({side})" if side else "")])
        lines = [f"{pool.gauge.label} {wording.pool_with_causes(pool)}" for pool in fighter.pools.values()]
        if condition := wording.condition(fighter):
            lines.append(f"Notes: {condition}")
        return Group([title, *map(self.text, lines)], self.next_line, self.bullet)


def _less_old_advice(entries: Sequence[Entry], latest: bool) -> list[Entry]:
    """Advice is for whoever posts next, so it is stale once anyone has acted."""
    acted = [place for place, entry in enumerate(entries) if entry.events[0].kind == "action"]
    fresh = max(acted, default=0) if latest else len(entries)
    return [
        entry for place, entry in enumerate(entries) if entry.events[0].kind != "advice" or place >= fresh
    ]


def _is_rolled(entry: Entry) -> bool:
    """Whether it has dice that its own words don't give."""
    opening, *rest = entry.events
    return bool(opening.working and has_dice(opening)) or any(map(has_dice, rest))


def _rolls(entry: Entry) -> Iterator[str]:
    for event in entry.events:
        working = event_working(event)
        if event is entry.events[0]:
            yield from filter(None, [working])
        elif working or event.kind == "chance":
            yield " ".join(filter(None, (wording.tag(event), event.text, working and f"({working})")))
