"""An NPC's post: what its tactics choose, written out to be read, kept and played like any other."""

from collections.abc import Sequence
from contextlib import suppress

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.posts.posts import check_post
from kumite.refusals import Refusal
from kumite.words import listed


def post_by_tactics(fight: Fight, fighter: Fighter) -> str:
    """The text of a legal post that does what the fighter's tactics choose."""
    actions = hooks.choose_post(fight, fighter)
    described = _described(fighter, actions)
    if actions and any(action.line for action in actions):
        # A sheet's own words may say more than a description, as a note that names a weapon does.
        worded = "\n".join(_as_worded(fighter, action) for action in actions)
        with suppress(Refusal):
            if _described(fighter, check_post(fight, fighter, worded).actions) == described:
                return worded
    try:
        check_post(fight, fighter, described)
    except Refusal as refusal:
        why = refusal.problems[0].cause.removeprefix(f"{fighter.name}: ")
        cause = f"{fighter.name}'s tactics chose a post that is refused: {why}"
        raise Refusal(cause, f"Post for {fighter.name}, or give the sheet 'tactics'.") from None
    return described


def tell_by_tactics(fight: Fight, names: Sequence[str]) -> None:
    """Put on the record whose posts in the coming step are their tactics'."""
    fight.agenda.by_tactics = names
    if len(names) == 1:
        fight.tell("npc", "{actor} is an NPC, played by tactics.", fight.fighters[names[0]])
    elif names:
        fight.tell("npc", "{names} are NPCs, played by tactics.", names=listed(names))


def _described(poster: Fighter, actions: Sequence[Action]) -> str:
    return "\n".join(_ordered(poster, action.actor, action.describe()) for action in actions) or "pass"


def _as_worded(poster: Fighter, action: Action) -> str:
    if not (line := action.line):
        return _ordered(poster, action.actor, action.describe())
    return "\n  ".join([_ordered(poster, line.actor, line.text), *line.taken])


def _ordered(poster: Fighter, actor: str, words: str) -> str:
    return words if actor == poster.name else f"{actor}: {words}"
