"""What follows a moderator's change: the steps that it lets play, and what the fight then waits for."""

from collections.abc import Iterable

from kumite import Refusal
from kumite.refusals import Problem
from kumite_app.bot.mends import problem_lines
from kumite_app.store import StoredFight
from kumite_app.store.moderator_words import describe_next


def warnings(problems: Iterable[Problem]) -> list[str]:
    return [f"Warning: {line}" for line in problem_lines([*problems], files=True)]


def go_on(fight: StoredFight) -> list[str]:
    try:
        problems = fight.play_due().problems
        return [*warnings(problems), describe_next(fight.progress(), "/fight resolve", "/fight end")]
    except Refusal:  # The change is kept, so a busy store must not report it as refused. The timer plays on.
        return []
