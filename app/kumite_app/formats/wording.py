"""The phrases that every format shares."""

import re

from kumite import show_number
from kumite.history.views import MODERATOR, PUBLIC, Report, SeenEvent, SeenFighter, SeenPool, SeenStatus

# Control characters, and those that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with any control character spelt out, so that it can't act on a terminal or a page."""
    return _UNPRINTABLE.sub(lambda odd: odd[0].encode("unicode_escape").decode(), text)


def is_name(slot: str) -> bool:
    return slot in ("actor", "target", "targets")


def clock(event: SeenEvent) -> str:
    return "" if event.time is None or event.nested else f"{event.time:.2f}s"


def tag(event: SeenEvent) -> str:
    """What sets an event apart from the public story of the fight."""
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


def status_phrase(status: SeenStatus) -> str:
    notes = ", ".join(filter(None, (status.detail, status.left and f"{status.left} left")))
    return f"{status.name}{f' {status.level}' if status.level > 1 else ''}{f' ({notes})' if notes else ''}"


def condition(fighter: SeenFighter) -> str:
    state = ["gone" if fighter.gone else "out"] if fighter.out else []
    return ", ".join([*state, *map(status_phrase, fighter.statuses)])


def allegiance(name: str, fighter: SeenFighter) -> str:
    if fighter.owner and fighter.owner not in name:
        return f"{fighter.owner}'s"
    return "" if fighter.team in (name, fighter.owner) else fighter.team


def on_field(report: Report, place: int) -> dict[str, SeenFighter]:
    """A round's fighters, less those who had already gone when it began."""
    before = report.rounds[place - 1].fighters if place else report.start
    fighters = report.rounds[place].fighters.items()
    return {name: each for name, each in fighters if not (each.gone and name in before and before[name].gone)}


def privacy_notice(report: Report) -> str:
    if report.view == PUBLIC:
        return ""
    return (
        "The moderator's view. It holds secrets." if report.view == MODERATOR else f"For {report.view} alone."
    )


def outcome(report: Report) -> str:
    return {"won": f"{report.winner} wins.", "drawn": "The fight is a draw.", "ongoing": ""}[report.state]
