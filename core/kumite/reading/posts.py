"""A player's post, from text to checked actions. Nothing in it is skipped without being understood."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from kumite import hooks, limits
from kumite.builtin.passing import Pass
from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.reading.costs import opening_cost
from kumite.reading.layout import LEAD_IN, MOST_PROBLEMS, Layout
from kumite.reading.lines import Line
from kumite.reading.notes import aim_of
from kumite.refusals import Problem, Refusal
from kumite.words import fold, listed, quote

_REPEAT = re.compile(r"(?:^| )\(?(?:(1?[1-9]|10) ?[x×]|[x×] ?(1?[1-9]|10))\)?(?= |$)", re.IGNORECASE)


class Post(NamedTuple):
    poster: str
    actions: list[Action]
    notes: list[str]
    reports: list[Problem]  # Wrong stated costs and the like, which don't stop it.
    blank: bool  # It held no action, not even `pass`.


def read_post(fight: Fight, poster: Fighter, text: str) -> Post:
    """Read a post, changing nothing. A problem's `where` is the poster, then the line counted from 0."""
    if len(text) > limits.POST_CHARACTERS:
        cause = f"{poster.name}'s post is past the limit of {limits.POST_CHARACTERS:,} characters."
        raise Refusal(cause, where=(poster.name,))
    blank = Line(fight, poster, poster.name, "")
    layout = Layout(blank, text, _readable)
    actions = []
    for line in layout.lines:
        if len(layout.problems) < MOST_PROBLEMS:
            with layout.problems.under():
                actions += _read(line)
                _check_notes(line, actions[-1])
    layout.problems.refuse()
    played = [action for action in actions if not isinstance(action, Pass)]
    return Post(poster.name, played, layout.notes, blank.reports, not layout.lines)


def check_post(fight: Fight, poster: Fighter, text: str) -> Post:
    """Read a post, and refuse it if it is illegal on its face."""
    post = read_post(fight, poster, text)
    for action in post.actions:
        actor = fight.fighters.get(action.actor)
        if actor and (reason := hooks.forbid_action(fight, actor, action)):
            raise action.refuse(f"{quote(action.describe())} is not allowed: {reason.rstrip('.')}.")
    try:
        fight.ruleset.check(fight, poster, post.actions)
    except Refusal as refusal:
        raise Refusal.of(p if p.where else p.under(poster.name) for p in refusal.problems) from None
    return post._replace(reports=list(dict.fromkeys(post.reports)))


def _read(line: Line) -> list[Action]:
    """A line that means nothing as it stands is tried without a lead-in, such as `then`, or a count, `x3`."""
    reported = len(line.reports)
    try:
        return [_read_one(line)]
    except Refusal:
        del line.reports[reported:]
        if len(line.text) > limits.ACTION_CHARACTERS:
            raise
        lead, repeat = LEAD_IN.match(line.text), _REPEAT.search(line.text)
        if repeat and line.repeats == 1:
            count = int(repeat[1] or repeat[2])
            once = replace(line, text=_REPEAT.sub("", line.text, 1).strip(), repeats=count)
            return [action for _ in range(count) for action in _read(once)]
        if lead and lead[0]:
            with suppress(Refusal):
                return [_read_one(replace(line, text=line.text[lead.end() :]))]
        raise


def _read_one(line: Line) -> Action:
    cost = opening_cost(line.text, line.fight.rules.gauges)
    spoken, colon, order = line.text.removeprefix(cost).partition(":")
    if colon and fold(spoken) in line.commanded:
        return replace(line, actor=line.commanded[fold(spoken)]).read(cost + order.strip())
    if colon and (named := line.find_fighter(spoken)):
        assert line.poster
        if named != line.poster.name:
            raise line.refuse(
                f"{line.poster.name} doesn't command {named}.", "Give them a post of their own."
            )
        return replace(line, actor=named).read(cost + order.strip())
    return line.read(line.text)


def _readable(line: Line) -> bool:
    try:
        _read(replace(line, reports=[]))
    except Refusal:
        return False
    return True


def _check_notes(line: Line, action: Action) -> None:
    """A note that names someone whom the action leaves out is not passed over in silence."""
    for note in line.notes:
        aim = aim_of(note, line.names)
        missed = [name for name in aim.targets if name not in ("me", action.actor, *action.targets)]
        if missed and action.targets:
            cause = f"The note {quote(note)} aims at {listed(missed)}, but its action doesn't."
            raise line.refuse(cause, "Name every target on the action's own line.")
        if not action.targets and (unaimed := [name for name in missed + aim.others if name != action.actor]):
            line.report(
                f"The note names {listed(unaimed)}, who is not taken as a target.", "To aim, write 'at NAME'."
            )
