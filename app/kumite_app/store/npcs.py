"""The posts of a stored fight's NPCs. They are logged with their step, so a replay never asks the tactics."""

from collections.abc import Iterable
from contextlib import suppress

from kumite import Refusal
from kumite.hosting.fights import Dice, post_by_tactics, restore
from kumite_app.store.fight_log import PendingPosts, Position
from kumite_app.store.fight_runner import FightRunner


def npcs_to_play(position: Position, pending: PendingPosts) -> list[str]:
    """The NPCs in the next step for whom the moderator has not posted."""
    return [name for name in pending.lacking(position) if name in position.npcs]


def choose_posts(runner: FightRunner, position: Position, names: Iterable[str]) -> dict[str, str]:
    """Each chooses on a copy without the seed, so tactics can neither foresee a die nor change the fight."""
    posts = {}
    for name in names:
        with runner.rules.blaming():
            fight = restore(runner.rules, position.saved, Dice(""))
            posts[name] = post_by_tactics(fight, fight.fighters[name])
    return posts


def planned_posts(runner: FightRunner) -> dict[str, str]:
    """What each NPC with no post would do as things stand. One whose tactics are refused is left out."""
    position = runner.fight_log.position()
    posts: dict[str, str] = {}
    for name in position.npcs if position.state == "ongoing" else ():
        if name not in (*position.out, *runner.fight_log.pending.posts):
            with suppress(Refusal):  # It is reported when the step is played.
                posts |= choose_posts(runner, position, [name])
    return posts
