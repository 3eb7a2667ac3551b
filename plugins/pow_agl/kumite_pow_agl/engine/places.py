"""Places on the map, in metres and to the centimetre. A fighter with no place is in range of everyone."""

import re
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

from kumite import Amount, Line, hook, read_number, show_number
from kumite_pow_agl.data.sheets import Fight, Fighter

NEIGHBOUR_METRES = 2

Place = tuple[Amount, Amount]
_CENTIMETRE = Decimal("0.01")
_FIGURE = r"[+-]?[\d.][\d.,]*?"
_PLACE = re.compile(rf"[(\[]? ?({_FIGURE})(?: ?[,;] | )({_FIGURE}) ?[)\]]?")
_TIGHT_PLACE = re.compile(r"[(\[]?([+-]?[\d.]+),([+-]?[\d.]+)[)\]]?")
_HEADING = re.compile(
    r"(?:(\d[\d.,]*) ?(?:m|metres?|meters?) )?(to|at|towards?|closer to|away from|from) (.+)", re.IGNORECASE
)


def centimetres(metres: Amount, rounding: str = ROUND_HALF_UP) -> Amount:
    rounded = Decimal(metres).quantize(_CENTIMETRE, rounding)
    return int(rounded) if rounded == int(rounded) else rounded


def square_distance(start: Place, end: Place) -> Amount:
    return (end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2


def _length(start: Place, end: Place) -> Decimal:
    return Decimal(square_distance(start, end)).sqrt()


@lru_cache(maxsize=1024)  # Tactics ask for the same few, many times over.
def distance(start: Place | None, end: Place | None) -> Amount:
    return centimetres(_length(start, end)) if start and end else 0


def show_place(place: Place) -> str:
    return f"({show_number(place[0])}, {show_number(place[1])})"


def read_place(typed: str) -> Place | None:
    match = _PLACE.fullmatch(typed) or _TIGHT_PLACE.fullmatch(typed)
    return match and (centimetres(read_number(match[1])), centimetres(read_number(match[2])))


class Heading(NamedTuple):
    """Where a move or a dodge goes: to a place, or along the line through another fighter."""

    place: Place | None = None
    by: str = ""
    away: bool = False
    stop: Amount | None = NEIGHBOUR_METRES  # How far from the other fighter it ends, if it gets there.
    metres: Amount | None = None  # How far it goes, if not as far as it can.

    def __str__(self) -> str:
        return self.course if self.metres is None else f"{show_number(self.metres)} m {self.course}"

    @property
    def course(self) -> str:
        if self.place:
            return f"to {show_place(self.place)}"
        return f"{'away from' if self.away else 'toward'} {self.by}"

    def end(self, fight: Fight, start: Place, most: Amount) -> Place:
        """Where the move ends. A place that the post states is returned even if it is too far."""
        other = fight.fighters[self.by].at if self.by else None
        if other is None:
            return self.place or start
        most = most if self.metres is None else min(most, self.metres)
        gap = _length(other, start)
        x, y = ((start[0] - other[0]) / gap, (start[1] - other[1]) / gap) if gap else (Decimal(1), Decimal(0))
        sign = 1 if self.away else -1
        if self.stop is None or (wanted := (self.stop - gap) * sign) > most:
            return centimetres(start[0] + x * most * sign), centimetres(start[1] + y * most * sign)
        if wanted <= 0:
            return start
        # Rounded inward, so that whoever stops at their range is within it.
        offset = centimetres(x * self.stop, ROUND_DOWN), centimetres(y * self.stop, ROUND_DOWN)
        return centimetres(other[0] + offset[0]), centimetres(other[1] + offset[1])


def read_heading(line: Line, typed: str) -> Heading:
    match = _HEADING.fullmatch(typed)
    if not match:
        raise line.refuse("It doesn't say where to.", "Write 'to X, Y', 'toward NAME' or 'away from NAME'.")
    metres, word, where = read_number(match[1]) if match[1] else None, match[2].lower(), match[3]
    if word == "to" and (place := read_place(where)):
        if metres is not None:
            raise line.refuse("A place settles the distance.", "Leave the metres out.")
        return Heading(place)
    if word == "to" and not line.find_fighter(where) and re.match(r"[(\[+\-\d]", where):
        mend = "Write two numbers, like 12, -3.5. Inside a file's [list], put the line in quotes."
        raise line.refuse(f"'{where}' is not a place.", mend)
    name = line.fighter(where)
    if name == line.actor:
        raise line.refuse("Nobody can move toward or away from themself.", "Name another fighter.")
    if word.endswith("from"):
        return Heading(by=name, away=True, stop=None, metres=metres)
    return Heading(by=name, metres=metres)


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> list[str]:
    if fighter.at is None and any(other.at for other in fight.fighters.values()):
        return [f"{fighter.name} has no 'at' although others do, so range isn't checked for or against them."]
    return []
