"""How long fighters have to post: reading it, wording it, and the clock that it runs on."""

import re
import time
from datetime import UTC, datetime

from kumite import Refusal
from kumite.words import quote

_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_SHORT = {"wk": "week", "hr": "hour", "min": "minute", "sec": "second"} | {unit[0]: unit for unit in _SECONDS}
_PART = r"([0-9]{1,9}(?:\.[0-9]{1,3})?) ?([a-z]+)(?:,? (?:and )?)?"
_LONGEST_DAYS = 365


def clock() -> float:
    """Seconds since 1970. It is the wall's clock, which runs on while the computer sleeps or is off."""
    return time.time()


def read_deadline(typed: str) -> int:
    """The seconds in `48h`, `2 days` or `1h 30m`."""
    text = " ".join(typed.lower().split())
    parts = re.findall(_PART, text) if len(text) < 100 and re.fullmatch(f"(?:{_PART})+", text) else []
    units = [_unit(word) for _, word in parts]
    if not parts or not all(units):
        raise Refusal(
            f"The deadline {quote(typed)} is not a length of time.", "Write it like 48h, 2d or 30m."
        )
    seconds = round(sum(float(figure) * unit for (figure, _), unit in zip(parts, units, strict=True)))
    if not 1 <= seconds <= _LONGEST_DAYS * _SECONDS["day"]:
        raise Refusal(f"A deadline is from 1 second to {_LONGEST_DAYS} days, so it can't be {quote(typed)}.")
    return seconds


def _unit(word: str) -> int:
    singular = word.removesuffix("s") if len(word) > 2 else word  # `ms` is not minutes.
    return _SECONDS.get(_SHORT.get(singular, singular), 0)


def show_span(seconds: float) -> str:
    """A length of time in its two largest units, rounded down: `1 day 23 hours`."""
    left = max(int(seconds), 0)
    parts: list[str] = []
    for unit in ("day", "hour", "minute", "second"):
        figure, left = divmod(left, _SECONDS[unit])
        if figure or parts:
            parts.append(f"{figure} {unit}{'s' * (figure > 1)}" if figure else "")
    return " ".join(filter(None, parts[:2])) or "0 seconds"


def show_moment(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
