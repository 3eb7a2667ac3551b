"""Where everyone stands, drawn to scale in text."""

from collections.abc import Mapping
from itertools import count
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from kumite import show_number
from kumite.hosting.reports import SeenFighter

_COLUMNS, _ROWS = 24, 10  # A cell is two characters wide, so that it looks square.
_MARKS = ascii_uppercase + digits + ascii_lowercase
_CROWD = "*"


class Map(NamedTuple):
    rows: list[str]  # Marks and dots only, never users' text.
    legend: str


def draw_map(fighters: Mapping[str, SeenFighter]) -> Map | None:
    places = {name: each.at for name, each in fighters.items() if each.at and not each.gone}
    if not places:
        return None
    xs, ys = [x for x, _ in places.values()], [y for _, y in places.values()]
    left, top, width, height = min(xs), max(ys), max(xs) - min(xs), max(ys) - min(ys)
    scales = (step * 10**power for power in count() for step in (1, 2, 5))
    scale = next(metres for metres in scales if width <= metres * _COLUMNS and height <= metres * _ROWS)
    grid = [["."] * (round(width / scale) + 1) for _ in range(round(height / scale) + 1)]
    marks: dict[str, str] = {}
    for name, (x, y) in places.items():
        free = (mark for mark in name[0].upper() + _MARKS if mark in _MARKS and mark not in marks.values())
        marks[name] = next(free, "?")
        row, column = grid[round((top - y) / scale)], round((x - left) / scale)
        row[column] = marks[name] if row[column] == "." else _CROWD
    keys = [f"{marks[name]} {name} ({show_number(x)}, {show_number(y)})" for name, (x, y) in places.items()]
    keys += [f"{_CROWD} several"] * any(_CROWD in row for row in grid)
    return Map([" ".join(row) for row in grid], f"One step is {scale:,} m. {'; '.join(keys)}")
