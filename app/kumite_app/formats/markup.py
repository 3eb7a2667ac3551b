"""The layout of a post, for any markup. All text reaches the page through `Markup.text`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from kumite.hosting.reports import FOR_THE_MODERATOR, Report, SeenEvent, SeenFighter, SeenStatus
from kumite_app.formats import wording
from kumite_app.formats.action_summaries import ActionSummary, in_brief, in_full
from kumite_app.formats.cutting import Group, Part, Text, cut, length, whole
from kumite_app.formats.map import Map, draw_map
from kumite_app.formats.working import event_working, totals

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
        """The rolls, folded into a spoiler. None if the forum has no spoilers."""
        return None

    def numbering(self, number: int, count: int) -> str:
        return f"Post {number} of {count}".join(self.small) + "\n\n"

    def text(self, text: str) -> Text:
        return Text(wording.printable(text), self.escape)

    def styled(self, tags: Tags, text: str) -> Group:
        return Group([self.text(text)], "", *tags)

    def listed(self, report: Report, name: str, fighter: SeenFighter) -> bool:
        """Whether a fighter is given under a round's Standing."""
        return True

    def field(self, statuses: Sequence[SeenStatus]) -> Text:
        return self.text(f"Field: {', '.join(map(wording.status_phrase, statuses))}")

    def map(self, drawn: Map) -> list[Part]:
        return ["\n".join(drawn.rows).join(self.fixed_width), self.styled(self.small, drawn.legend)]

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
        latest = place == len(report.rounds) - 1
        if entries := in_full(played.events) if full else in_brief(played.events, latest):
            parts.append(self._entries(entries, full))
        present = wording.on_field(report, place)
        fighters = [
            self._fighter(name, each, wording.side(name, present))
            for name, each in present.items()
            if self.listed(report, name, each)
        ]
        if fighters:
            opening, closing = self.bullets
            parts.append(Group(fighters, "\n", f"{'Standing'.join(self.bold)}\n\n{opening}", closing))
        if played.field:
            parts.append(self.field(played.field))
        if drawn := draw_map(played.fighters):
            parts += self.map(drawn)
        title, again = (f"Round {played.number}{more}".join(self.heading) for more in ("", ", continued"))
        return Group(parts, "\n\n", f"{title}\n\n", reopening=f"{again}\n\n")

    def _entries(self, entries: Sequence[ActionSummary], full: bool) -> Group:
        """Each action grouped with the lines under it, so that a post is only cut between actions."""
        actions: list[list[Part]] = []
        for entry in entries:
            if entry.nested and actions:
                actions[-1].append(self._entry(entry, self.nested_bullet, full))
            else:
                actions.append([self._entry(entry, self.bullet, full)])
        return Group([Group(lines, "\n") for lines in actions], "\n", *self.bullets)

    def _entry(self, entry: ActionSummary, bullet: str, full: bool) -> Group:
        opening, *rest = entry.sentences
        parts: list[Part] = [clock] if (clock := wording.clock(opening)) else []
        parts.append(self._sentence(opening))
        if rest and not opening.text.endswith("."):  # A call is in the moderator's own words.
            parts.append("—")
        parts += map(self._sentence, rest)
        rolls = [] if full else [self.text(line) for line in entry.rolls()]
        if spoiler := rolls and self.spoiler(rolls):
            parts.append(spoiler)
        elif working := event_working(opening) if full else totals(entry.events):
            parts.append(self.styled(self.small, f"({working})"))
        return Group(parts, " ", bullet, reopening=self.bullet)

    def _sentence(self, event: SeenEvent) -> Group:
        # Pieces are escaped in runs, so that two harmless ones can't join into a tag.
        runs = groupby(event.pieces, key=lambda piece: wording.is_name(piece[1]))
        texts = [("".join(text for text, _ in run), named) for named, run in runs]
        tag = wording.tag(event)
        parts = [self.styled(self.bold, text) if named else self.text(text) for text, named in texts]
        if event.kind in FOR_THE_MODERATOR:
            tag = f"{tag} For the moderator:".join(self.bold)
        return Group(parts, "", tag and f"{tag} ")

    def _fighter(self, name: str, fighter: SeenFighter, side: str) -> Group:
        title = whole(Group([self.styled(self.bold, name), self.text(f" ({side})" if side else "")]))
        pools = [pool for pool in fighter.pools.values() if pool.max or pool.before]
        lines = [f"{pool.gauge.label} {wording.pool_with_causes(pool)}" for pool in pools]
        if notes := wording.notes(fighter):
            lines.append(f"Notes: {notes}")
        opening = f"{self.bullet}{title}{self.next_line if lines else ''}"
        return Group([self.text(line) for line in lines], self.next_line, opening)
