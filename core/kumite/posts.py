"""A player's post, from text to checked actions. Nothing in it is skipped without being understood."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from kumite import hooks, limits
from kumite.actions import Action
from kumite.builtin.passing import Pass
from kumite.fight import Fight
from kumite.fighters import Fighter
from kumite.lines import Line
from kumite.pasted import Bare, is_plain_heading, is_totals, marked_heading, undress
from kumite.refusals import Problem, Problems, Refusal
from kumite.words import fold, quote

_MOST_PROBLEMS = 20
_REPEAT = re.compile(r"^(1?[1-9]|10) ?[x×] | \(?[x×] ?(1?[1-9]|10)\)?$", re.IGNORECASE)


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
    problems = Problems()
    lines = _action_lines(fight, poster, text, problems)
    actions = []
    for line in lines:
        if len(problems) < _MOST_PROBLEMS:
            with problems.under():
                actions += _read_repeated(line)
    problems.refuse()
    played = [action for action in actions if not isinstance(action, Pass)]
    notes = [note for line in lines for note in line.notes]
    return Post(poster.name, played, notes, lines[0].reports if lines else [], not lines)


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


def _action_lines(fight: Fight, poster: Fighter, text: str, problems: Problems) -> list[Line]:
    lines: list[Line] = []
    blank = Line(fight, poster, poster.name, "")
    above: Bare | None = None
    for bare in undress(text, [*fight.fighters, *(entry.name for entry in poster.sheet.entries)]):
        if len(problems) >= _MOST_PROBLEMS:
            break
        line = replace(blank, text=bare.text.rstrip(".!;") or bare.text, number=bare.number, notes=[])
        if above and bare.dashed and (not above.dashed or bare.indent > above.indent):
            if _looks_like_action(line):
                cause = f"The note {quote(bare.text)} looks like an action."
                problems += line.refuse(
                    cause, "Take its dash off, or put a dash before every action."
                ).problems
            lines[-1].notes.append(bare.text)
        elif _is_heading(line) or is_totals(line.text, fight.rules.gauges):
            above = None
        else:
            above = bare
            lines.append(line)
    return lines


def _read_repeated(line: Line) -> list[Action]:
    """`attack Ren x3` and `3x attack Ren` are three actions, unless the line means something as it is."""
    try:
        return [_read(line)]
    except Refusal:
        repeat = _REPEAT.search(line.text)
        if not repeat or len(line.text) > limits.ACTION_CHARACTERS:
            raise
    once = replace(line, text=line.text[: repeat.start()] + line.text[repeat.end() :])
    return [_read(once) for _ in range(int(repeat[1] or repeat[2]))]


def _read(line: Line) -> Action:
    spoken, colon, order = line.text.partition(":")
    if colon and fold(spoken) in line.commanded:
        return replace(line, actor=line.commanded[fold(spoken)]).read(order.strip())
    if colon and (named := line.find_fighter(spoken)):
        if named != line.actor:
            raise line.refuse(f"{line.actor} doesn't command {named}.", "Give them a post of their own.")
        return line.read(order.strip())
    return line.read(line.text)


def _looks_like_action(line: Line) -> bool:
    assert line.poster
    if len(line.text) > limits.ACTION_CHARACTERS:
        return False
    try:
        _read_repeated(replace(line, reports=[]))
    except Refusal:
        return line.resembles_action()
    return True


def _is_heading(line: Line) -> bool:
    assert line.poster
    if is_plain_heading(line.text, line.poster.name):
        return not line.opens_with(line.poster.sheet.entries)
    words = marked_heading(line.text)
    if words is None or line.find_fighter(words):
        return False
    return len(words.split()) <= 4 and not _looks_like_action(replace(line, text=words))
