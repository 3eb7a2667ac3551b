"""The geometry of a page's drawings: the arena to scale, a pool's bar, and a round's timeline."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count, product

from kumite import Amount, show_number
from kumite.hosting.reports import SeenEvent, SeenFighter, SeenPool, SeenRound

_WIDTH, _TALLEST, _SHORTEST, _MARGIN = 360, 280, 150, 42  # In the drawing's own units.
_SMALLEST_SPAN = 8  # Metres, so that two who stand together are drawn together.
_SMALLEST_SQUARE = 24
_RADIUS, _LETTER, _LINE = 12, 7.5, 17  # The room that a token, and a letter and line of its name, take.
_FARTHEST_NUDGE = 10 * _RADIUS
_LONGEST_LABEL = 14

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # Left, top, right, bottom.


@dataclass(frozen=True)
class Token:
    name: str
    label: str
    out: bool
    place: str  # In metres, as a post would give it.
    at: Point
    drawn_at: Point  # Beside `at`, if another token is in the way.
    came_from: Point | None
    name_above: bool


@dataclass(frozen=True)
class ArenaMap:
    width: int
    height: int
    square: int  # Metres.
    columns: list[float]
    rows: list[float]
    tokens: list[Token]
    frame: tuple[float, float, float]  # Where 0, 0 is drawn, and the length of a metre.


def draw_arena(fighters: Mapping[str, SeenFighter], before: Mapping[str, SeenFighter]) -> ArenaMap | None:
    """Where everyone stands, with a trail from where they stood before."""
    places = {name: each.at for name, each in fighters.items() if each.at}
    if not places:
        return None
    earlier = {name: each.at for name, each in before.items() if each.at and name in places}
    xs, ys = ([float(at[axis]) for at in (*places.values(), *earlier.values())] for axis in (0, 1))
    across, down = max(max(xs) - min(xs), _SMALLEST_SPAN), max(ys) - min(ys)
    scale = min((_WIDTH - 2 * _MARGIN) / across, (_TALLEST - 2 * _MARGIN) / (down or 1))
    height = max(round(down * scale) + 2 * _MARGIN, _SHORTEST)
    left, top = _WIDTH / 2 - (max(xs) + min(xs)) / 2 * scale, height / 2 + (max(ys) + min(ys)) / 2 * scale

    def drawn(at: tuple[Amount, Amount]) -> Point:
        return round(left + float(at[0]) * scale, 1), round(top - float(at[1]) * scale, 1)

    tokens: list[Token] = []
    taken: list[Box] = []
    for name, at in places.items():
        label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
        spot, above = _free_spot(drawn(at), label, taken, height)
        taken += _boxes(spot, label, above)
        came_from = drawn(earlier[name]) if earlier.get(name, at) != at else None
        place = f"{show_number(at[0])}, {show_number(at[1])}"
        tokens.append(Token(name, label, fighters[name].out, place, drawn(at), spot, came_from, above))
    sizes = (step * 10**power for power in count() for step in (1, 2, 5))
    square = next(metres for metres in sizes if metres * scale >= _SMALLEST_SQUARE)
    gap = square * scale
    columns, rows = _lines(left, gap, _WIDTH), _lines(top, gap, height)
    return ArenaMap(_WIDTH, height, square, columns, rows, tokens, (left, top, scale))


def _free_spot(at: Point, label: str, taken: list[Box], height: int) -> tuple[Point, bool]:
    """The nearest spot where a token and its name cover no other, and whether the name goes above it."""
    for across, down in _nudges():
        spot = round(at[0] + across, 1), round(at[1] + down, 1)
        for above in (False, True):
            if all(_fits(box, taken, height) for box in _boxes(spot, label, above)):
                return spot, above
    return at, False  # The map is full.


@cache
def _nudges() -> list[Point]:
    steps = range(-_FARTHEST_NUDGE, _FARTHEST_NUDGE + 1, _RADIUS)
    return sorted(product(steps, steps), key=lambda nudge: math.hypot(*nudge))


def _boxes(at: Point, label: str, above: bool) -> list[Box]:
    """What a token's disc and its name cover."""
    x, y = at
    half, top = len(label) * _LETTER / 2, y - _RADIUS - _LINE if above else y + _RADIUS
    return [(x - _RADIUS, y - _RADIUS, x + _RADIUS, y + _RADIUS), (x - half, top, x + half, top + _LINE)]


def _fits(box: Box, taken: list[Box], height: int) -> bool:
    left, top, right, bottom = box
    if min(left, top) < 0 or right > _WIDTH or bottom > height:
        return False
    return not any(left < r and x < right and top < b and y < bottom for x, y, r, b in taken)


def _lines(origin: float, gap: float, length: int) -> list[float]:
    first = origin % gap
    return [round(first + gap * place, 1) for place in range(math.ceil((length - first) / gap))]


@dataclass(frozen=True)
class Bar:
    now: str
    before: str  # What the latest round took shows as a paler stretch.
    tone: str


def draw_bar(pool: SeenPool, vital: bool) -> Bar:
    """A pool's bar. The `vital` pool is the one that damage moves, and its colour shows health."""

    def share(amount: Amount) -> float:
        return min(1.0, max(0.0, float(amount / pool.max))) if pool.max > 0 else 0.0

    health = 1 - share(pool.now) if pool.gauge.counts_up else share(pool.now)
    tone = "reserve"
    if vital:
        tone = "well" if health > 0.5 and not pool.gauge.counts_up else "hurt" if health > 0.25 else "dire"
    return Bar(f"{share(pool.now):.1%}", f"{share(pool.before):.1%}", tone)


LANE = 44  # Pixels, as in the style sheet.
_ON_THE_TARGET = ("damage", "heal")


@dataclass(frozen=True)
class TimelineEvent:
    event: SeenEvent
    place: int  # Among the round's events.
    shape: str  # action, damage, heal, out or other
    fighter: str
    x: str
    y: int
    from_y: int | None  # The lane of whoever caused it, if that is another.
    cause: str | None


@dataclass(frozen=True)
class Timeline:
    lanes: dict[str, int]  # The height of each fighter's line.
    ticks: dict[int, str]
    marks: list[TimelineEvent]

    @property
    def height(self) -> int:
        return LANE * len(self.lanes)


def draw_timeline(played: SeenRound, seconds: int | None) -> Timeline | None:
    """A timed round as a line of seconds, with a lane for each fighter."""
    if not seconds:
        return None
    timed = [
        (place, event, event.time) for place, event in enumerate(played.events) if event.time is not None
    ]
    active = {name for _, event, _ in timed for name in (event.actor, event.target)}
    names = [name for name, each in played.fighters.items() if name in active or not each.out]
    lanes = {name: place * LANE + LANE // 2 for place, name in enumerate(names)}
    marks, cause = [], None
    for place, event, time in timed:
        cause = event.actor if event.kind == "action" else cause if event.nested else None
        fighter = (event.target or event.actor) if event.kind in _ON_THE_TARGET else event.actor
        shape = event.kind if event.kind in ("action", "out", *_ON_THE_TARGET) else "other"
        # Other consequences share their action's second, and would only hide its mark.
        if fighter in lanes and not (shape == "other" and event.nested):
            from_y = lanes.get(cause) if cause and cause != fighter and shape in _ON_THE_TARGET else None
            x, y = f"{time / seconds:.2%}", lanes[fighter]
            marks.append(TimelineEvent(event, place, shape, fighter, x, y, from_y, cause))
    stride = -(-seconds // 12)
    ticks = {second: f"{second / seconds:.2%}" for second in range(0, seconds + 1, stride)}
    return Timeline(lanes, ticks, marks) if marks else None
