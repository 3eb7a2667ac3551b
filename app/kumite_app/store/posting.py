"""Taking a post: which round it is for, whether it is legal, and what to say back."""

import re
from dataclasses import dataclass
from itertools import pairwise

from kumite import Fight, Fighter, Refusal, fold, listed
from kumite.builtin.adjustments import claims_echoed
from kumite.names import choose_name
from kumite.reading.posts import check_post
from kumite.refusals import Problem
from kumite_app.store.ledger import Position, Tray

_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}
_ROUND = re.compile(rf"\bround(?: ?[#:]? ?(\d{{1,9}})| ({'|'.join(_SPELT)})| ([ivxl]+))\b")


@dataclass(frozen=True)
class Echo:
    """What was understood. It is for the poster and the moderator alone."""

    fighter: str
    round: int
    actions: list[str]  # None at all is a pass.
    notes: list[str]
    summary: str  # Such as `4.5 of 10 AP`.
    warnings: list[Problem]
    replaces: bool
    played_notes: list[str]  # Those of `notes` that are played.
    unplayed: list[str]  # Quotes, story and chat, each as it is shown.
    maintained: list[str]
    claims: list[str]  # Each as it is shown.

    @property
    def remarks(self) -> list[str]:
        """The lines that follow the actions."""
        notes = [f"note: {note}{'' if note in self.played_notes else ' (not played)'}" for note in self.notes]
        kept = [f"stays maintained: {listed(self.maintained)}"] if self.maintained else []
        return [*self.claims, *notes, *self.unplayed, *kept]


def player(fight: Fight, typed: str) -> Fighter:
    """The fighter of that name, who must be one that posts and has not left."""
    present = [each for each in fight.fighters.values() if not each.gone]
    if minion := next((each for each in present if each.owner and fold(each.name) == fold(typed)), None):
        mend = f"Write '{minion.name}: ...' as a line of that post."
        raise Refusal(f"{minion.name} is commanded in {minion.owner}'s post.", mend)
    return fight.fighters[choose_name(typed, [each.name for each in present if not each.owner])]


def round_due(position: Position, name: str) -> int:
    """The round in which the fighter's next turn falls."""
    return position.round + (name in position.acted and name not in position.waiting)


def read_echo(fight: Fight, position: Position, tray: Tray, name: str, text: str, round: int | None) -> Echo:
    poster = player(fight, name)
    if poster.out:
        raise Refusal(f"{poster.name} is out, and has no turn to post for.")
    due = round_due(position, poster.name)
    if round is not None:
        _require_round(poster.name, round, due)
    post = check_post(fight, poster, text)
    if post.blank:
        raise Refusal(f"{poster.name}'s post holds no action.", "To do nothing, write 'pass'.")
    headed = _rounds_in(post.headings)
    for line, number in headed.items():
        _require_round(poster.name, number, due, line)
    doubts = [] if round is not None or headed else _doubt_round(position, tray, poster.name)
    actions = [
        action.describe() if action.actor == poster.name else f"{action.actor}: {action.describe()}"
        for action in post.actions
    ]
    summary = fight.ruleset.summarise(fight, poster, post.actions)
    return Echo(
        poster.name,
        due,
        actions,
        post.notes,
        summary,
        post.reports + doubts,
        poster.name in tray.posts,
        post.played_notes,
        [each.shown for each in post.unplayed],
        fight.ruleset.maintained(fight, poster, post.actions),
        list(claims_echoed(fight, post)),
    )


def _require_round(name: str, meant: int, due: int, line: int | None = None) -> None:
    if meant != due:
        cause = f"This post is for round {meant}, but {name}'s next turn is in round {due}."
        mend = "It is too late, unless the moderator undoes that." if meant < due else "Post it then."
        raise Refusal(cause, mend, () if line is None else (name, line))


def _rounds_in(headings: dict[int, str]) -> dict[int, int]:
    found = {line: _ROUND.search(fold(heading)) for line, heading in headings.items()}
    return {line: _number(*match.groups()) for line, match in found.items() if match}


def _number(digits: str | None, spelt: str | None, roman: str | None) -> int:
    if digits:
        return int(digits)
    if spelt:
        return _SPELT.index(spelt) + 1
    values = [_ROMAN[letter] for letter in roman or ""]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def _doubt_round(position: Position, tray: Tray, name: str) -> list[Problem]:
    """A post that names no round may be meant for the turn that has just gone by.

    It is refused until someone else's post shows that play has moved on.
    """
    due = round_due(position, name)
    if name in tray.posts or not (due > position.round or name in position.passed):
        return []
    gone = f"{name}'s turn in round {due - 1} was {'passed' if name in position.passed else 'played'}"
    others_acted = due == position.round and bool(position.acted)
    if tray.posts or others_acted:
        return [
            Problem(f"{gone}, so this post is for round {due}.", "If it was meant for the last, replace it.")
        ]
    mend = f"If it is for round {due}, give --round {due}, or head it 'Round {due}'."
    raise Refusal(f"{gone}, so this post may be late.", mend)
