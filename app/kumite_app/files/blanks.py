"""The places in an imported file that are still `to fill in`, and the dotted keys that name them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from kumite import Refusal, suggest
from kumite.refusals import Where
from kumite.words import fold_key, quote

BLANK = "to fill in"


def blanks_in(data: object, where: Where = ()) -> Iterator[Where]:
    if data == BLANK:
        yield where
    elif isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from blanks_in(value, (*where, step))


def blanked(data: Any, where: Where) -> Any:
    """A copy of the data with a blank at a place, or as near to it as the data goes."""
    if where and isinstance(data, dict):
        return {**data, where[0]: blanked(data.get(where[0]), where[1:])}
    if where and isinstance(data, list) and isinstance(where[0], int):
        return [blanked(each, where[1:]) if place == where[0] else each for place, each in enumerate(data)]
    return BLANK


def dotted(data: Any, where: Where) -> str:
    """A place as `--set` takes it: `master.cp`, or `weapons.Katana.type`."""
    words = []
    for step in where:
        words.append(_steps(data)[step])
        data = data[step]
    return ".".join(words)


def put(data: Any, key: Sequence[str], value: object) -> Any:
    """A copy of the data with a value at the words of a dotted key. None takes the key out."""
    if not key:
        return value
    data = data if isinstance(data, dict | list) else {}
    steps = _steps(data)
    step = next((step for step, word in steps.items() if fold_key(word) == fold_key(key[0])), None)
    if step is None and isinstance(data, list):
        raise Refusal(f"There is no {quote(key[0])} in that list.", suggest(key[0], steps.values()))
    copy: Any = data.copy()
    if step is None:
        step = key[0].strip() if len(key) > 1 and " " in key[0].strip() else fold_key(key[0])
        copy[step] = None
    copy[step] = put(copy[step], key[1:], value)
    if copy[step] is None:
        del copy[step]
    return copy


def _steps(data: dict[str, Any] | list[Any]) -> dict[str | int, str]:
    """The name of each part of a dotted key. A list's item goes by its name, or its number from 1."""
    if isinstance(data, dict):
        return {key: key for key in data}
    names = (each.get("name") if isinstance(each, dict) else None for each in data)
    return {
        place: str(place + 1 if not name or "." in str(name) else name) for place, name in enumerate(names)
    }
