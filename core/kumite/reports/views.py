"""Filters the record to what one viewer may see. Formats get only this, so none can leak a secret."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby, repeat
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple

from kumite.engine.fight import State
from kumite.engine.fighters import Gauge
from kumite.engine.secrets import Audience, Secret
from kumite.lazy_fields import lazy_dataclass
from kumite.reports.record import EventRecord, FighterRecord, StatusRecord, Step, Sum, Term
from kumite.short_fighter_names import choose_name
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.ruleset import Ruleset

PUBLIC = "public"
MODERATOR = "moderator"
FOR_THE_MODERATOR = ("reminder", "claim")  # Kinds of event that nobody else reads, whatever their audience.
_NO_NEWS = ("advice", "undo", "accept", "end", *FOR_THE_MODERATOR)  # Kinds that tell of no play.


class SeenEvent(NamedTuple):
    kind: str
    time: Amount | None
    actor: str | None
    target: str | None
    pieces: list[tuple[str, str]]  # Text, and the template's slot that it fills, if any.
    working: list[Sum]
    nested: bool
    house_rules: list[str]
    secret: bool  # The public view doesn't have it.
    facts: Mapping[str, str] = {}  # As this viewer reads them, whether or not its sentence gives them.
    follows: int = 0  # How many events back, in this view, its line opens.

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)


class SeenStatus(NamedTuple):
    name: str
    level: int
    detail: str
    left: str


class SeenChange(NamedTuple):
    """All of a round's gains, or all of its losses, that had one cause."""

    amount: Amount
    cause: str | None  # Empty if none was given, and None if the viewer may not know.


class SeenPool(NamedTuple):
    gauge: Gauge
    before: Amount
    lost: Amount
    gained: Amount
    now: Amount
    max: Amount
    changes: Sequence[SeenChange] = ()


class SeenFighter(NamedTuple):
    team: str
    owner: str | None
    out: bool
    gone: bool
    pools: dict[str, SeenPool]
    statuses: list[SeenStatus]
    at: tuple[Amount, Amount] | None


@lazy_dataclass()
class SeenRound:
    """One round, as a viewer may see it."""

    number: int
    events: list[SeenEvent]
    fighters: dict[str, SeenFighter]
    field: list[SeenStatus]


@lazy_dataclass()
class Report:
    """A fight's record, as a viewer may see it."""

    ruleset: str
    view: str
    state: State
    winner: str | None
    start: dict[str, SeenFighter]
    rounds: list[SeenRound]
    seconds: int | None


def view(
    ruleset: "Ruleset", start: Mapping[str, FighterRecord], steps: Sequence[Step], viewer: str = PUBLIC
) -> Report:
    """What `public`, `moderator` or a fighter may see of some steps, given how everyone stood before them."""
    everyone = {name: each for step in steps for name, each in step.fighters.items()} | dict(start)
    players = [name for name, standing in everyone.items() if not standing.owner]
    viewer = choose_name(viewer, [PUBLIC, MODERATOR, *players], "view")
    reader = _Viewer(
        ruleset, viewer, {name for name, each in everyone.items() if viewer in (name, each.owner)}
    )
    rounds, before = [], start
    for number, group in groupby(reader.noticed(start, steps), key=lambda step: step.round):
        played = list(group)
        events = [seen for step in played for seen in reader.events(step.events)]
        last = played[-1]
        fighters = reader.fighters(last.fighters, before, played)
        rounds.append(SeenRound(number, events, fighters, reader.statuses(last.field)))
        before = last.fighters
    state, winner = (steps[-1].state, steps[-1].winner) if steps else ("ongoing", None)
    return Report(
        ruleset.name, viewer, state, winner, reader.fighters(start, start, []), rounds, ruleset.seconds
    )


def _summed(changes: Iterable[SeenChange]) -> list[SeenChange]:
    """In the order that they first came. Secret ones go last, so that their place gives nothing away."""
    sums: dict[tuple[str | None, bool], Amount] = {}
    for amount, cause in changes:
        sums[cause, amount > 0] = sums.get((cause, amount > 0), 0) + amount
    summed = [SeenChange(amount, cause) for (cause, _), amount in sums.items()]
    return [each for each in summed if each.cause is not None] + sorted(e for e in summed if e.cause is None)


class _Viewer(NamedTuple):
    ruleset: "Ruleset"
    viewer: str
    own: set[str]

    def see(self, audience: Audience) -> bool:
        return audience is None or self.viewer == MODERATOR or not self.own.isdisjoint(audience)

    def word(self, secret: Secret) -> str:
        return secret.text if self.see(secret.seen_by) else secret.cover

    def noticed(self, start: Mapping[str, FighterRecord], steps: Sequence[Step]) -> list[Step]:
        """The steps, hiding the effects of secret calls at their end until this viewer sees more play."""
        states, known = [dict(start), *(step.fighters for step in steps)], len(steps)
        while known and self._is_no_news(steps[known - 1], states[known - 1]):
            known -= 1
        blank = (replace(step, changes=[], causes=(), fighters=states[known]) for step in steps[known:])
        return [*steps[:known], *blank]

    def _is_no_news(self, step: Step, before: Mapping[str, FighterRecord]) -> bool:
        record = [each for each in step.events if each.kind not in _NO_NEWS]
        if any(map(self._event, record)):
            return False
        return record[0].kind in ("call", "note") if record else step.fighters == before and not step.changes

    def events(self, step: Sequence[EventRecord]) -> list[SeenEvent]:
        """The events that the viewer may read. One whose cause is hidden gets a line of its own."""
        events: list[SeenEvent] = []
        places: dict[int, int] = {}  # From the step's to this view's, for what is read in full.
        outermost = latest = 0  # The places of the last event that isn't nested, and the last action too.
        for place, record in enumerate(step):
            if record.kind in FOR_THE_MODERATOR:
                events += filter(None, [self.event(record)] if self.viewer == MODERATOR else [])
                continue
            outermost = outermost if record.nested else place
            latest = place if record.kind == "action" or not record.nested else latest
            if record.kind == "roll" and record.actor == step[outermost].actor:
                latest = outermost  # The attack goes on, after a reaction to it.
            if seen := self.event(record):
                if self.see(record.seen_by):
                    places[place] = len(events)
                opening = latest if record.follows is None else place - record.follows
                follows = len(events) - places.get(opening, len(events))
                nested = record.nested and (bool(follows) or not self._is_covered(step[outermost]))
                events.append(seen._replace(follows=follows, nested=nested))
        return events

    def _is_covered(self, record: EventRecord) -> bool:
        return record.kind == "action" and not self.see(record.seen_by)

    def event(self, record: EventRecord) -> SeenEvent | None:
        seen = self._event(record)
        guises = {each.name: each for each in record.guises if not self.see(each.seen_by)}
        if not (seen and guises):
            return seen
        names = "|".join(map(re.escape, sorted(guises, key=len, reverse=True)))
        pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w|'s )")

        def taken_for(name: str | None) -> str | None:
            return guises[name].passes_for if name in guises else name

        def disguised(text: str) -> str:
            return pattern.sub(lambda name: guises[name[0]].words, text)

        return seen._replace(
            actor=taken_for(seen.actor),
            target=taken_for(seen.target),
            pieces=[(disguised(text) if slot else text, slot) for text, slot in seen.pieces],
            facts={name: disguised(text) for name, text in seen.facts.items()},
            working=[replace(each, owner=taken_for(each.owner)) for each in seen.working],
        )

    def _event(self, record: EventRecord) -> SeenEvent | None:
        if not self.see(record.seen_by):
            if record.cover is None:
                return None
            record = EventRecord(
                record.kind, record.cover, record.actor, time=record.time, nested=record.nested
            )
        words = {name: self.word(fact) for name, fact in record.facts.items()}
        words |= {slot: name for slot, name in (("actor", record.actor), ("target", record.target)) if name}
        pieces = []
        for literal, slot, _, _ in Formatter().parse(record.template):
            pieces += [(literal, "")] if literal else []
            pieces += [(words[slot], slot)] if slot and words[slot] else []
        working = [self.sum(each) for each in record.working]
        secret = record.seen_by is not None and record.cover is None
        return SeenEvent(
            record.kind,
            record.time,
            record.actor,
            record.target,
            pieces,
            working,
            record.nested,
            record.house_rules,
            secret,
            words,
        )

    def sum(self, worked: Sum) -> Sum:
        if self.ruleset.private_sheets and worked.owner and not self.see((worked.owner,)):
            return self._totals_only(worked)
        hidden = Term("hidden effect", 0, source=self.ruleset.name)
        terms = [
            replace(term, seen_by=None)
            if self.see(term.seen_by)
            else replace(hidden, value=term.value, stage=term.stage)
            for term in worked.terms
            if self.see(term.seen_by) or (term.counts and term.value)
        ]
        return replace(worked, terms=terms)

    def _totals_only(self, worked: Sum) -> Sum:
        """The dice, any house rule's part, and the rest as one lump."""
        name = self.ruleset.name
        terms = [Term(t.label, t.value, "die", t.faces, name) for t in worked.terms if t.stage == "die"]
        ruled = [
            Term(term.source, term.value, term.stage, "", term.source, True)
            for term in worked.terms
            if term.house_rule
            and term.counts
            and term.stage not in ("die", "base")
            and self.see(term.seen_by)
        ]
        rest = worked.total - sum(term.value for term in terms + ruled)
        if terms and rest and all(term.stage == "add" for term in ruled):
            terms.append(Term("", rest, source=name))
        ruled += [
            Term(t.source, t.value, "base", "", t.source, True)
            for t in worked.terms
            if t.house_rule and t.stage == "base" and not terms
        ]
        return replace(worked, terms=terms + ruled)

    def statuses(self, records: Iterable[StatusRecord]) -> list[SeenStatus]:
        return [
            SeenStatus(self.word(each.title), each.level, self.word(each.detail), each.left if open_ else "")
            for each in records
            if self.see(each.seen_by)
            for open_ in [self.see(each.title.seen_by) and self.see(each.detail.seen_by)]
        ]

    def fighters(
        self, after: Mapping[str, FighterRecord], before: Mapping[str, FighterRecord], steps: Iterable[Step]
    ) -> dict[str, SeenFighter]:
        moves: dict[tuple[str, str], list[SeenChange]] = {}
        for step in steps:
            causes = chain(step.causes, repeat(None))
            for (name, pool, amount), cause in zip(step.changes, causes, strict=False):
                known = "" if cause is None else cause.text if self.see(cause.seen_by) else None
                moves.setdefault((name, pool), []).append(SeenChange(amount, known))
        seen = {}
        for name, each in after.items():
            if not self.see(each.look.whole):
                continue
            pools = {}
            for gauge in self.ruleset.gauges if self.see(each.look.pools) else ():
                moved, held = moves.get((name, gauge.name), []), each.pools[gauge.name]
                lost, gained = -sum(a for a, _ in moved if a < 0), sum(a for a, _ in moved if a > 0)
                stayed = name in before and not each.owner
                was = before[name].pools[gauge.name].now if stayed else held.now + lost - gained
                pools[gauge.name] = SeenPool(gauge, was, lost, gained, held.now, held.max, _summed(moved))
            at = each.at if self.see(each.look.place) else None
            seen[name] = SeenFighter(
                each.team, each.owner, each.out, each.gone, pools, self.statuses(each.statuses), at
            )
        return seen
