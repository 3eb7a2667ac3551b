"""The phrases that every format shares."""

import re
from collections.abc import Collection, Mapping
from itertools import dropwhile, takewhile

from kumite import listed, show_number
from kumite.hosting.reports import (
    FOR_THE_MODERATOR,
    MODERATOR,
    PUBLIC,
    Report,
    SeenChange,
    SeenEvent,
    SeenFighter,
    SeenPool,
    SeenStatus,
)

# Control characters, and those that reorder the text around them.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """The text with any control character spelt out, so that it can't act on a terminal or a page."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda odd: odd[0].encode("unicode_escape").decode(), text)


def is_name(slot: str) -> bool:
    return slot in ("actor", "target", "targets")


def clock(event: SeenEvent) -> str:
    return "" if event.time is None or event.nested else f"{event.time:.2f}s"


def tag(event: SeenEvent) -> str:
    """The label that marks an event as outside the public story of the fight."""
    if event.kind in FOR_THE_MODERATOR:
        return "⚑"
    return " ".join(["»"] * (event.kind == "advice") + ["(secret)"] * event.secret)


def pool_line(pool: SeenPool) -> str:
    """Before, change and after, such as `4,100 - 400 = 3,700 / 4,100`."""
    if not (pool.max or pool.before):
        return "none"
    after = f"{show_number(pool.now)} / {show_number(pool.max)}"
    if pool.gauge.refills:
        return f"{after} left"
    moves = [
        f" {sign} {show_number(amount)}" for sign, amount in (("-", pool.lost), ("+", pool.gained)) if amount
    ]
    return f"{show_number(pool.before)}{''.join(moves)} = {after}" if moves else after


def pool_with_causes(pool: SeenPool) -> str:
    """Such as `4,300 - 420 (Heel Drop) - 90 (bleeding) = 3,790 / 4,300`."""
    if not (moves := causes(pool)):
        return pool_line(pool)
    return f"{show_number(pool.before)} {moves} = {show_number(pool.now)} / {show_number(pool.max)}"


def causes(pool: SeenPool) -> str:
    """What changed a pool, in words. It is empty if no change has a cause, or the pool refills."""
    if pool.gauge.refills or all(change.cause == "" for change in pool.changes):
        return ""
    return " ".join(map(_change_phrase, pool.changes))


def _change_phrase(change: SeenChange) -> str:
    cause = "hidden" if change.cause is None else change.cause
    sign, amount = ("-", -change.amount) if change.amount < 0 else ("+", change.amount)
    return f"{sign} {show_number(amount)}{cause and f' ({cause})'}"


def status_phrase(status: SeenStatus) -> str:
    notes = ", ".join(filter(None, (status.detail, status.left and f"{status.left} left")))
    return f"{status.name}{f' {status.level}' if status.level > 1 else ''}{f' ({notes})' if notes else ''}"


def condition(fighter: SeenFighter) -> str:
    state = ["gone" if fighter.gone else "out"] if fighter.out else []
    return ", ".join([*state, *map(status_phrase, fighter.statuses)])


def notes(fighter: SeenFighter) -> str:
    """The fighter's condition, with one technique's effects together: `Mantle (+2 dodge; +10% damage)`."""
    details: dict[SeenStatus, list[str]] = {}
    for status in fighter.statuses:
        details.setdefault(status._replace(detail=""), []).append(status.detail)
    statuses: list[SeenStatus] = []
    for status, each in details.items():
        # Those with no detail, such as two injuries, are only told apart by being listed twice.
        statuses += [status._replace(detail=one) for one in (["; ".join(each)] if all(each) else each)]
    return condition(fighter._replace(statuses=statuses))


def allegiance(name: str, fighter: SeenFighter) -> str:
    if fighter.owner and fighter.owner not in name:
        return f"{fighter.owner}'s"
    return "" if fighter.team in (name, fighter.owner) else fighter.team


def side(name: str, fighters: Mapping[str, SeenFighter]) -> str:
    """Like `allegiance`, but a team that is named after its members is given as `with Bo`."""
    fighter = fighters[name]
    members = [
        other
        for other, each in fighters.items()
        if each.team == fighter.team and not (each.owner or each.gone)
    ]
    if len(members) < 2 or fighter.team != listed(members):
        return allegiance(name, fighter)
    if fighter.owner:
        return allegiance(name, fighter._replace(team=fighter.owner))
    return f"with {listed(other for other in members if other != name)}"


def on_field(report: Report, place: int) -> dict[str, SeenFighter]:
    """A round's fighters, without those who had left before it began."""
    before = report.rounds[place - 1].fighters if place else report.start
    fighters = report.rounds[place].fighters.items()
    return {name: each for name, each in fighters if not (each.gone and name in before and before[name].gone)}


def latest_advice(report: Report) -> list[SeenEvent]:
    """The latest run of advice, unless someone has acted since."""
    events = [event for played in report.rounds for event in played.events]
    recent = dropwhile(lambda event: event.kind not in ("advice", "action"), reversed(events))
    return [*takewhile(lambda event: event.kind == "advice", recent)][::-1]


def privacy_notice(report: Report) -> str:
    if report.view == PUBLIC:
        return ""
    return (
        "The moderator's view. It holds secrets." if report.view == MODERATOR else f"For {report.view} alone."
    )


def wins(team: str, fighters: Collection[str]) -> str:
    """`Leaf wins`, or `Ann and Cy win` for a side that goes by its fighters' names."""
    several = team not in fighters and any(team.endswith(f" and {name}") for name in fighters)
    return f"{team} {'win' if several else 'wins'}"


def outcome(report: Report) -> str:
    if report.state != "won":
        return "The fight is a draw." if report.state == "drawn" else ""
    everyone = {*report.start, *(name for each in report.rounds for name in each.fighters)}
    return f"{wins(report.winner or '', everyone)}."
