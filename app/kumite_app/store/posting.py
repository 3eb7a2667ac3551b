"""Taking a post: which round it is for, whether it is legal, and what to say back."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from kumite import Fight, Fighter, Forecast, Refusal, Timed, fold, listed
from kumite.hosting.fights import choose_name
from kumite.hosting.posts import Post, check_post, claims_echoed, only_yields
from kumite.refusals import Problem
from kumite_app import remedies
from kumite_app.store.fight_log import PendingPosts, Position
from kumite_app.store.notices import targets_of

_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}
_ROUND = re.compile(rf"\bround(?: ?[#:]? ?(\d{{1,9}})| ({'|'.join(_SPELT)})| ([ivxl]+))\b")
_ORDINALS = ("first", "second", "third")
_NTH_ROUND = re.compile(rf"\b(?:(\d{{1,9}})(?:st|nd|rd|th)|({'|'.join(_ORDINALS)})) round\b")


@dataclass(frozen=True)
class Echo:
    """How a post was understood. It is for the poster and the moderator alone."""

    fighter: str
    round: int
    actions: list[str]  # None at all is a pass.
    summary: str  # Such as `4.5 of 10 AP`.
    warnings: list[Problem]
    replaces: bool
    remarks: list[str]  # The lines that follow the actions: claims, notes, unplayed text and upkeep.
    timeline: list[Timed] = field(default_factory=list)  # If the ruleset counts seconds.
    seconds: int | None = None  # The length of that line.


def player(fight: Fight, typed: str) -> Fighter:
    """The fighter of that name, who must be one that posts and has not left."""
    present = [each for each in fight.fighters.values() if not each.gone]
    if minion := next((each for each in present if each.owner and fold(each.name) == fold(typed)), None):
        mend = f"Write '{minion.name}: ...' as a line of that post."
        raise Refusal(f"{minion.name} is commanded in {minion.owner}'s post.", mend)
    return fight.fighters[choose_name(typed, [each.name for each in present if not each.owner])]


def round_due(position: Position, name: str) -> int:
    """The round in which the fighter's next turn falls."""
    return position.round + (name in (*position.acted, *position.missed) and name not in position.waiting)


def missing(position: Position, pending: PendingPosts) -> list[str]:
    """Those whom the next step waits for, and who have not posted for it. It never waits for an NPC."""
    return [name for name in pending.lacking(position) if name not in position.npcs]


def read_echo(
    fight: Fight,
    position: Position,
    pending: PendingPosts,
    name: str,
    text: str,
    round: int | None,
    new: bool,
) -> Echo:
    """Check a post. A `new` one is refused if it is, or may be, for another round than the one due."""
    poster = player(fight, name)
    if poster.out:
        raise Refusal(f"{poster.name} is out, and has no turn to post for.")
    due = round_due(position, poster.name)
    # Logs from 0.1 hold posts that were taken for a round in which the poster's place had passed.
    if not new and round == position.round and poster.name not in position.acted:
        due = round
    if round is not None:
        _require_round(poster.name, round, due)
    post = check_post(fight, poster, text)
    if post.blank:
        raise Refusal(f"{poster.name}'s post holds no action.", "To do nothing, write 'pass'.")
    headed = _rounds_in(post.headings) if new else {}
    for line, number in headed.items():
        _require_round(poster.name, number, due, line)
    if new and round is None and not headed and (doubt := _doubt(position, pending, poster.name)):
        mend = remedies.STATE_ROUND(round=due)
        raise Refusal(f"{doubt}, so this post may be late.", mend)
    foreseen = new and not only_yields(poster.name, post.actions)  # A replay shows nobody its echoes.
    forecast = fight.ruleset.forecast(fight, poster, post.actions) if foreseen else Forecast()
    return _echo(fight, pending, poster, post, due, forecast)


def _echo(
    fight: Fight, pending: PendingPosts, poster: Fighter, post: Post, due: int, forecast: Forecast
) -> Echo:
    players = (each for each in fight.fighters.values() if not each.owner)
    gone = [each.name for each in players if each.gone and each.name in targets_of(post)]
    wasted = [Problem(f"{name} has left the fight, so what is aimed at them is wasted.") for name in gone]
    yields = only_yields(poster.name, post.actions)
    actions = [
        action.describe() if action.actor == poster.name else f"{action.actor}: {action.describe()}"
        for action in post.actions
    ]
    summary = "" if yields else forecast.summary or fight.ruleset.summarise(fight, poster, post.actions)
    remarks = [*forecast.remarks, *claims_echoed(fight, post)]
    remarks += [f"note: {note}{'' if note in post.played_notes else ' (not played)'}" for note in post.notes]
    remarks += [each.shown for each in post.unplayed]
    if not yields and (maintained := fight.ruleset.maintained(fight, poster, post.actions)):
        remarks.append(f"stays maintained: {listed(maintained)}")
    return Echo(
        poster.name,
        due,
        actions,
        summary,
        [*post.reports, *wasted, *forecast.warnings],
        poster.name in pending.posts,
        remarks,
        forecast.timeline,
        fight.ruleset.seconds,
    )


def _require_round(name: str, meant: int, due: int, line: int | None = None) -> None:
    if meant != due:
        cause = f"This post is for round {meant}, but {name}'s next turn is in round {due}."
        mend = "It is too late, unless the moderator undoes that." if meant < due else "Post it then."
        raise Refusal(cause, mend, () if line is None else (name, line))


def _rounds_in(headings: dict[int, str]) -> dict[int, int]:
    found = {line: _ROUND.search(fold(heading)) for line, heading in headings.items()}
    rounds = {line: _number(*match.groups()) for line, match in found.items() if match}
    for line, heading in headings.items():
        if nth := _NTH_ROUND.search(fold(heading)):
            rounds.setdefault(line, int(nth[1]) if nth[1] else _ORDINALS.index(nth[2]) + 1)
    return rounds


def _number(digits: str | None, spelt: str | None, roman: str | None) -> int:
    if digits:
        return int(digits)
    if spelt:
        return _SPELT.index(spelt) + 1
    values = [_ROMAN[letter] for letter in roman or ""]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def _doubt(position: Position, pending: PendingPosts, name: str) -> str:
    """Why a post that names no round may be meant for another than the one due."""
    due = round_due(position, name)
    if name in position.passed:
        return f"{name}'s last turn was passed"
    if due > position.round:
        gone = "was played" if name in position.acted else "has gone by"
        return f"{name}'s turn in round {position.round} {gone}"
    for each in pending.notices:
        if each.post.fighter == name and each.dropped and not each.answered and each.post.round != due:
            return f"{name}'s post for round {each.post.round} was not played"
    return ""
