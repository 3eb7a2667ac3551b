"""Limits on use: how `uses`, `cooldown` and `shares` are written, and how they are counted in a fight.

A cooldown leaves out the round, turn or action in which it began: with `1 round`, a use in round 1 is next
allowed in round 3.
"""

from __future__ import annotations

import re
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from kumite.engine.secrets import Audience
from kumite.engine.statuses import Status, Until
from kumite.lazy_fields import lazy_dataclass, status_fields
from kumite.refusals import Refusal
from kumite.sheets.models import Lasts, as_typed
from kumite.words import Amount, fold, quote, read_whole, show_number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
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


@lazy_dataclass(frozen=True)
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


class Moment(NamedTuple):
    """When something was used, and on whom."""

    round: int
    at: Amount  # The second of the round, or the turn's place in it.
    targets: tuple[str, ...] = ()


@status_fields
class Usage(Status):
    """Each use of the bearer's limited things."""

    name = "usage"
    shown = False
    stays = True
    log: dict[str, list[Moment]] = field(default_factory=dict)


@status_fields
class Cooldown(Status):
    """Something that the bearer can't use again yet."""

    name = "cooldown"
    stays = True
    key: str
    label: str

    def detail(self) -> str:
        return self.label

    def ends(self, fight: Fight, why: str) -> None:
        if why:
            bearer = fight.fighters[self.bearer]
            template = "{actor}: the cooldown of {label} ends."
            fight.tell("status", template, bearer, seen_by=self.seen_by, label=self.label)


def times_used(fight: Fight, fighter: Fighter, key: str, per: Span, target: str = "") -> int:
    """How often the fighter has used something in the span under way, or used it on one target."""
    usage = fight.ruleset.shares_limits_with(fight, fighter).get(Usage)
    if not usage:
        return 0
    uses = [each for each in usage.log.get(key, ()) if not target or target in each.targets]
    if per == "battle":
        return len(uses)
    if per == "round":
        return sum(each.round == fight.round for each in uses)
    now = fight.ruleset.moment(fight)
    if per == "turn":
        return sum((each.round, each.at) == (fight.round, now) for each in uses)
    seconds = fight.ruleset.seconds or 0
    return sum((fight.round - each.round) * seconds + now - each.at < 10 for each in uses)


def count_use(fight: Fight, fighter: Fighter, key: str, targets: tuple[str, ...] = ()) -> None:
    """Note that the fighter has used something just now."""
    usage = fight.keep(fight.ruleset.shares_limits_with(fight, fighter), Usage)
    usage.log.setdefault(key, []).append(Moment(fight.round, fight.ruleset.moment(fight), targets))


def wait_in_words(fight: Fight, until: Until) -> str:
    """When a cooldown is over, such as `until round 3` or `for 2 more actions`."""
    if until.boundary == "round_end":
        return f"until round {fight.round + int(until.left)}"
    if until.boundary == "second" and (seconds := fight.ruleset.seconds):
        rounds, second = divmod((fight.time or 0) + until.left, seconds)
        return (
            f"until {f'second {show_number(second)} of ' if second else ''}round {fight.round + int(rounds)}"
        )
    unit = "action" if until.boundary == "action_end" else "turn"
    return f"for {show_number(until.left)} more {unit}{'s' * (until.left != 1)}"


class Limit(NamedTuple):
    """The `uses` and `cooldown` of an entry or effect. Those with the same key share their counts."""

    key: str
    label: str  # What a sentence calls it: the entry's name, or its family's.
    uses: Uses | None = None
    cooldown: Lasts | None = None
    own: str = ""  # The entry whose cooldown it is, where its family shares only the uses.

    @classmethod
    def of_family(cls, family: str, uses: Uses | None, cooldown: Lasts | None, entry: str = "") -> Limit:
        """A family written `uses of swaps` leaves the entry a cooldown of its own."""
        name = re.sub(r"(?i)^uses of ", "", family)
        return cls(f"family {fold(name)}", name, uses, cooldown, entry if name != family else "")

    @property
    def cooldown_key(self) -> str:
        return self.own or self.key

    @property
    def cooldown_label(self) -> str:
        return self.own or self.label

    def cooling(self, fight: Fight, fighter: Fighter) -> Until | None:
        """What is left of its cooldown."""
        borne = fight.ruleset.shares_limits_with(fight, fighter).all(Cooldown)
        return next((each.until for each in borne if each.key == self.cooldown_key), None)

    def why_not(
        self, fight: Fight, fighter: Fighter, targets: tuple[str, ...] = (), seconds: Amount = 0
    ) -> str | None:
        """Why the fighter can't use it just now, or so many seconds from now."""
        until = self.cooling(fight, fighter)
        if until and not (until.boundary == "second" and until.left <= seconds):
            return f"{self.cooldown_label} is on cooldown {wait_in_words(fight, until)}"
        if uses := self.uses:
            for target in targets if uses.each_target else ("",):
                if times_used(fight, fighter, self.key, uses.per, target) >= uses.most:
                    return f"{self.label} may be used only {uses.often()}"
        return None

    def spend(self, fight: Fight, fighter: Fighter, targets: tuple[str, ...] = ()) -> None:
        """Count a use, and start its cooldown."""
        count_use(fight, fighter, self.key, targets)
        if not self.cooldown:
            return
        bearer = fight.ruleset.shares_limits_with(fight, fighter)
        seen_by: Audience = (bearer.owner or bearer.name,) if fight.ruleset.private_sheets else None
        seen_by = (fight.origin.seen_by if fight.origin else None) if seen_by is None else seen_by
        lasts = self.cooldown.rolled(fight, fighter, seen_by=seen_by)
        if lasts.unit == "round":
            until = Until("round_end", lasts.count + 1)
        else:
            until = fight.ruleset.until(fight, bearer, lasts)
        cooldown = Cooldown(key=self.cooldown_key, label=self.cooldown_label, until=until, seen_by=seen_by)
        fight.attach(bearer, cooldown)
