"""`Bandit x3`: numbered copies of one sheet."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, islice

from kumite import Refusal, fold, limits
from kumite.refusals import under
from kumite.words import fold_key, quote


def read_copies(typed: str) -> tuple[str, int | None]:
    """A name, and how many copies it asks for, if any. A capital X is part of a name, as in `Mech X2`."""
    name, _, last = typed.strip().rpartition(" ")
    if not (name and re.fullmatch("[x×][0-9]+", last)):
        return typed, None
    if len(last) > 9 or not 1 <= int(last[1:]) <= limits.FIGHTERS:
        cause = f"{quote(typed)} can't be made: a fight is limited to {limits.FIGHTERS} fighters."
        raise Refusal(cause, f"Ask for 1 to {limits.FIGHTERS} copies.")
    return name.strip(), int(last[1:])


def number_copies(name: str, how_many: int, taken: Iterable[str]) -> list[str]:
    """`Bandit 1`, `Bandit 2` and so on, skipping the names that are taken."""
    used = set(map(fold_key, taken))
    numbered = (f"{name} {number}" for number in count(1))
    return list(islice((each for each in numbered if fold_key(each) not in used), how_many))


def original_of(name: str) -> str:
    """The name of the sheet that a copy was made from. Any other name is returned as it is."""
    original, _, number = name.rpartition(" ")
    return original if original and number.isdecimal() else name


def with_copies(fighters: Sequence[object]) -> list[tuple[int, object]]:
    """An encounter's sheets as typed, with the copies written out. Each comes with its place in the file.

    Copies that name no team are one team, named for their sheet.
    """
    taken = [str(_value(typed, "name")) for typed in fighters]
    sheets: list[tuple[int, object]] = []
    for place, typed in enumerate(fighters):
        with under("fighters", place, "name"):
            name, how_many = read_copies(taken[place])
        if how_many is None or not isinstance(typed, Mapping) or len(sheets) > limits.FIGHTERS:
            sheets.append((place, typed))
            continue
        rest = {key: value for key, value in typed.items() if fold(str(key)) not in ("name", "team")}
        names, team = number_copies(name, how_many, taken), _value(typed, "team") or name
        sheets += [(place, {"name": each, "team": team, **rest}) for each in names]
        taken += names
    return sheets


def _value(typed: object, key: str) -> object:
    pairs = typed.items() if isinstance(typed, Mapping) else ()
    return next((value for spelt, value in pairs if fold(str(spelt)) == key), None)
