"""Where everyone stands, to scale, with a trail from where they stood before."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from kumite import Amount, show_number
from kumite.hosting.reports import SeenFighter

_WIDTH, _TALLEST, _SHORTEST, _MARGIN = 360, 280, 150, 42  # In the drawing's own units.
_SMALLEST_SPAN = 8  # Metres, so that two who stand together are drawn together.
_SMALLEST_SQUARE = 24
_NEAR = 64, 26  # Two names this close, across and down, would overlap.

Point = tuple[float, float]


@dataclass(frozen=True)
class Token:
    name: str
    out: bool
    place: str  # In metres, as a post would give it.
    at: Point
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


def draw_arena(fighters: Mapping[str, SeenFighter], before: Mapping[str, SeenFighter]) -> ArenaMap | None:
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
    for name, at in places.items():
        x, y = drawn(at)
        near = (t for t in tokens if abs(t.at[0] - x) < _NEAR[0] and abs(t.at[1] - y) < _NEAR[1])
        above = any(not token.name_above for token in near)
        came_from = drawn(earlier[name]) if earlier.get(name, at) != at else None
        place = f"{show_number(at[0])}, {show_number(at[1])}"
        tokens.append(Token(name, fighters[name].out, place, (x, y), came_from, above))
    sizes = (step * 10**power for power in count() for step in (1, 2, 5))
    square = next(metres for metres in sizes if metres * scale >= _SMALLEST_SQUARE)
    gap = square * scale
    return ArenaMap(_WIDTH, height, square, _lines(left, gap, _WIDTH), _lines(top, gap, height), tokens)


def _lines(origin: float, gap: float, length: int) -> list[float]:
    first = origin % gap
    return [round(first + gap * place, 1) for place in range(math.ceil((length - first) / gap))]
