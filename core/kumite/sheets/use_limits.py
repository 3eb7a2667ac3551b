"""How often an entry or an effect may be used, as written: `uses`, `cooldown` and `shares`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from kumite.refusals import Refusal
from kumite.sheets.models import Lasts, as_typed
from kumite.words import fold, quote, read_whole

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

Span = Literal["round", "turn", "10 seconds", "battle"]

LIMIT_KEYS = ("uses", "cooldown", "shares")
_SPANS: dict[str, Span] = {
    **dict.fromkeys(("battle", "fight", "scene"), "battle"),
    **dict.fromkeys(("10 seconds", "10s"), "10 seconds"),
    "round": "round",
    "turn": "turn",
}
_TARGET_WORDS = ("target", "victim", "enemy", "attacker")
_COUNTS = {"once": 1, "twice": 2, "thrice": 3}


@dataclass(frozen=True)
class Uses:
    """So many uses in a span of time, such as `2 per round` or `1 per round per target`."""

    most: int = 1
    per: Span = "battle"
    each_target: bool = False  # Each target has a count of its own.

    def __str__(self) -> str:
        return f"{self.most} per {self.per}{' per target' * self.each_target}"

    def often(self) -> str:
        """As a sentence says it: `twice a round`."""
        times = {1: "once", 2: "twice"}.get(self.most, f"{self.most} times")
        span = "in 10 seconds" if self.per == "10 seconds" else f"a {self.per}"
        return f"{times} {span}{' on each target' * self.each_target}"


def read_uses(typed: object) -> Uses:
    count, *words = re.split(r" ?/ ?| (?:per|an?|each|every) ", fold(str(typed)))
    count = re.sub(r" ?(?:times?|uses?|charges?|x)$", "", count)
    spans = [_SPANS[word] for word in words if word in _SPANS]
    targets = [word for word in words if word in _TARGET_WORDS]
    readable = count in _COUNTS or re.fullmatch(r"-?[\d,.]+", count)
    if not readable or len(spans) > 1 or len(spans) + len(targets) < len(words):
        mend = "Write it like '2 per round', '1 per turn', '3 per battle' or '1 per round per target'."
        raise Refusal(f"{quote(typed)} is not a number of uses.", mend)
    if (most := _COUNTS.get(count) or read_whole(count)) < 1:
        raise Refusal("There is at least 1 use.", "For no limit, take 'uses' out.")
    return Uses(most, spans[0] if spans else "battle", bool(targets))


def _write_uses(uses: Uses) -> int | str:
    return uses.most if uses == Uses(uses.most) else str(uses)


TypedUses = Annotated[Uses, as_typed(read_uses, _write_uses)]


def check_spans(rules: Rulebook, uses: Uses | None, cooldown: Lasts | None) -> None:
    """Refuse a span of time that the game doesn't count in."""
    if uses and uses.per in ("turn", "10 seconds"):
        span = Lasts(1, "turn") if uses.per == "turn" else Lasts(10, "second")
        _check_unit(rules, span, "uses", "Count the uses 'per round'.")
    if cooldown:
        _check_unit(rules, cooldown, "cooldown", "Give the cooldown in rounds.")
        if cooldown.unit != "second" and cooldown.count != int(cooldown.count):
            raise Refusal(f"A cooldown is in whole {cooldown.unit}s.", "Round it.", ("cooldown",))


def _check_unit(rules: Rulebook, span: Lasts, key: str, mend: str) -> None:
    try:
        rules.ruleset.check_duration(span)
        counted = span.unit != "second" or rules.ruleset.seconds
    except Refusal as refusal:
        raise Refusal(refusal.problems[0].cause, mend, (key,)) from None
    if not counted:
        raise Refusal(f"{rules.ruleset.name} has no clock to count seconds on.", mend, (key,))
