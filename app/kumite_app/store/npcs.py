"""The posts of a stored fight's NPCs. They are logged with their step, so a replay never asks the tactics."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kumite import Fight, Refusal, hooks
from kumite.hosting.fights import Dice, post_by_tactics, restore
from kumite.refusals import Problem
from kumite_app.files.text import rewording
from kumite_app.store.fight_log import PendingPosts, Position
from kumite_app.store.fight_runner import FightRunner


def npcs_to_play(position: Position, pending: PendingPosts) -> list[str]:
    """The NPCs in the next step for whom the moderator has not posted."""
    return [name for name in pending.lacking(position) if name in position.npcs]


def choose_posts(runner: FightRunner, position: Position, names: Sequence[str]) -> dict[str, str]:
    if not names:
        return {}
    with runner.rules.blaming():
        fight = _without_seed(runner, position)
        return {name: post_by_tactics(fight, fight.fighters[name]) for name in names}


def planned_posts(runner: FightRunner) -> dict[str, str]:
    """What each NPC with no post would do as things stand. A refusal is told when its step is played."""
    position, posted = runner.fight_log.position(), runner.fight_log.pending.posts
    names = [name for name in position.npcs if name not in position.out and name not in posted]
    posts: dict[str, str] = {}
    if names and position.state == "ongoing":
        with suppress(Refusal), runner.rules.blaming():
            fight = _without_seed(runner, position)
            for name in names:
                with suppress(Refusal):
                    posts[name] = post_by_tactics(fight, fight.fighters[name])
    return posts


def refuse_faulty_tactics(runner: FightRunner, names: Collection[str]) -> None:
    """Check the tactics of those who are NPCs as a fight's start does, or a typo would stop their turn."""
    position = runner.fight_log.position()
    for name in (name for name in position.npcs if name in names and position.state == "ongoing"):
        with runner.rules.blaming(), rewording(partial(_of_tactic, name)):
            fight = _without_seed(runner, position)
            hooks.lined_up(fight, fight.fighters[name])


def _of_tactic(name: str, problem: Problem) -> Problem:
    match problem.where:
        case ("tactics", int(place), *_):
            cause = f"{name}'s tactic {place + 1}: {problem.cause.removeprefix(f'{name}: ')}"
            return replace(problem, cause=cause, where=())
    return problem


def _without_seed(runner: FightRunner, position: Position) -> Fight:
    """A copy to choose on, so that tactics can neither foresee a die nor change the fight."""
    return restore(runner.rules, position.saved, Dice(""))
