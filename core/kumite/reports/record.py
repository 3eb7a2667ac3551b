"""Steps written up as plain, storable data. Every secret is still here, marked with who may see it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import field, replace
from decimal import Decimal
from string import Formatter

from kumite import hooks
from kumite.engine.events import Change, Event, Origin
from kumite.engine.fight import Fight, State
from kumite.engine.fighters import Fighter, Look, Pool
from kumite.engine.numbers import STAGES, Modifier, Number, Stage
from kumite.engine.secrets import Audience, Guise, Secret, in_all
from kumite.engine.statuses import Status
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal
from kumite.words import Amount, show_number, simplest

_OPENERS = ("action", "call")
_PLAIN_TO_ALL = ("out", "revived")


@lazy_dataclass()
class Term:
    """A modifier, with its source named as users know it."""

    label: str
    value: Amount
    stage: Stage = "add"
    faces: str = ""  # For dice: the roll as shown, such as `2d8 (3, 5)`.
    source: str = ""
    house_rule: bool = False
    counts: bool = True
    seen_by: Audience = None


@lazy_dataclass()
class Sum:
    """A number and the terms that make it up."""

    name: str
    owner: str | None
    total: Amount
    terms: list[Term]
    title: str = ""


@lazy_dataclass()
class EventRecord:
    """An event as it is stored, secrets and all."""

    kind: str
    template: str
    actor: str | None = None
    target: str | None = None
    facts: dict[str, Secret] = field(default_factory=dict)
    working: list[Sum] = field(default_factory=list)
    time: Amount | None = None
    nested: bool = False  # A consequence of the action or call before it.
    seen_by: Audience = None
    cover: str | None = None
    house_rules: list[str] = field(default_factory=list)
    guises: list[Guise] = field(default_factory=list)
    follows: int | None = None  # How many events back its line opens. With None, `nested` decides.


@lazy_dataclass()
class StatusRecord:
    """A status as it stood at the end of a step."""

    title: Secret
    level: int
    detail: Secret
    left: str = ""
    seen_by: Audience = None


@lazy_dataclass()
class FighterRecord:
    """A fighter as a step left them."""

    team: str
    pools: dict[str, Pool]
    statuses: list[StatusRecord] = field(default_factory=list)
    owner: str | None = None
    out: bool = False
    gone: bool = False
    at: tuple[Amount, Amount] | None = None
    look: Look = field(default_factory=Look)


@lazy_dataclass()
class Step:
    """What happened in one step, and how the fight stood after it."""

    round: int
    events: list[EventRecord]
    changes: list[tuple[str, str, Amount]]  # Fighter, pool and amount.
    fighters: dict[str, FighterRecord]
    field: list[StatusRecord]
    state: State
    winner: str | None
    causes: tuple[Secret | None, ...] = ()  # One for each change, unless the step was stored without them.


class _Origins:
    """Finds the action or call that caused each event and change, and who may therefore see it."""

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


def write_up(fight: Fight, advise: bool = True) -> Step:
    """Move the fight's new events and changes into a step, with every fighter's present state."""
    if advise and not fight.over:
        hooks.advise(fight)
    shown = {id(number) for event in fight.events for number in event.working}
    credits: dict[int, list[str]] = {}
    # A house rule that was named on a reminder would be hidden from the players.
    places = [place for place, event in enumerate(fight.events) if event.kind != "reminder"]
    for place, rule, number in fight.credits if places else ():
        if id(number) not in shown:
            credits.setdefault(places[min(bisect_left(places, place), len(places) - 1)], []).append(rule)
    origins, gauges = _Origins(fight.events), fight.rules.gauges
    step = Step(
        fight.last_round,
        [_event_record(fight, place, origins, credits.get(place, [])) for place in range(len(fight.events))],
        [(change.fighter, change.pool, simplest(change.amount)) for change in fight.changes],
        {name: _fighter_record(fight, fighter) for name, fighter in fight.fighters.items()},
        [_status_record(status) for status in fight.statuses if status.shown],
        fight.state,
        fight.winner,
        tuple(None if gauges[change.pool].refills else origins.cause(change) for change in fight.changes),
    )
    fight.events, fight.changes, fight.credits = [], [], []
    fight.last_round = fight.round
    return step


def write_opening(fight: Fight) -> Step:
    """The step before any other. Its fighters are the fight's start, so it lists no changes."""
    return replace(write_up(fight, advise=False), changes=[], causes=())


def explain(fight: Fight, number: Number) -> Sum:
    losers = number.outranked()
    terms = [_term(fight, modifier, place not in losers) for place, modifier in enumerate(number.modifiers)]
    terms += [_term(fight, modifier, True) for modifier in number.excess()]
    terms.sort(key=lambda term: STAGES.index(term.stage))
    return Sum(number.quantity.name, number.owner, number.total, terms, number.quantity.title)


def _term(fight: Fight, modifier: Modifier, counts: bool) -> Term:
    rules, faces = fight.rules, modifier.faces
    source = rules.names.get(modifier.source, rules.ruleset.name)
    if not isinstance(faces, str):
        faces = f"{modifier.label} ({', '.join(map(str, faces))})" if faces else ""
    house_rule = modifier.source in rules.house_modules
    value = simplest(modifier.value)
    return Term(modifier.label, value, modifier.stage, faces, source, house_rule, counts, modifier.seen_by)


def _fact(value: object) -> Secret:
    if isinstance(value, Secret):
        return value
    if isinstance(value, Fighter):
        return Secret(value.name, None)
    return Secret(show_number(value) if isinstance(value, int | Decimal) else str(value), None)


def _event_record(fight: Fight, place: int, origins: _Origins, house_rules: list[str]) -> EventRecord:
    event = fight.events[place]
    known = {*event.facts, *(["actor"] if event.actor else []), *(["target"] if event.target else [])}
    for _, slot, _, _ in Formatter().parse(event.template):
        if slot is not None and slot not in known:
            rule = f"The rule {house_rules[0]}" if house_rules else "A rule"
            raise Refusal(
                f"{rule} told '{event.template}' without giving '{slot}'.", "Pass it to fight.tell."
            )
    return EventRecord(
        event.kind,
        event.template,
        event.actor,
        event.target,
        {name: _fact(value) for name, value in event.facts.items()},
        [explain(fight, number) for number in event.working],
        None if event.time is None else simplest(event.time),
        event.depth > 1 or (event.depth > 0 and event.kind not in ("action", "skipped")),
        *origins.secrecy(event),
        list(dict.fromkeys(house_rules)),
        list(event.guises),
        origins.follows(place),
    )


def _status_record(status: Status) -> StatusRecord:
    left = ""
    if until := status.until:
        unit = until.boundary.partition("_")[0]
        left = f"{show_number(until.left, 2)} {unit}{'' if until.left == 1 else 's'}"
    return StatusRecord(_fact(status.title()), status.level, _fact(status.detail()), left, status.seen_by)


def _fighter_record(fight: Fight, fighter: Fighter) -> FighterRecord:
    look = fight.look(fighter)
    pools = {name: Pool(simplest(pool.now), simplest(pool.max)) for name, pool in fighter.pools.items()}
    statuses = [_status_record(status) for status in fight.apparent(fighter) if status.shown]
    at = fighter.at and (simplest(fighter.at[0]), simplest(fighter.at[1]))
    return FighterRecord(fighter.team, pools, statuses, fighter.owner, fighter.out, fighter.gone, at, look)
