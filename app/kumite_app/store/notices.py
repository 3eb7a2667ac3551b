"""What a poster must be told of a post that was accepted: that it won't be played, or may be wasted."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from kumite import Fight, Refusal, Secret, known_to, listed
from kumite.hosting.posts import Post, check_post, read_post
from kumite.hosting.reports import EventRecord
from kumite_app.store.fight_log import PendingPosts, Position, StepResult
from kumite_app.store.log_entries import Ended, LogEntry, Played, Posted, PostNotice

_NOW_ILLEGAL = "can't be played as things now stand"


def pending_after(
    pending: PendingPosts, entry: LogEntry, outcome: StepResult, number: int = 0
) -> PendingPosts:
    """The posts still pending after a change. Each that is dropped unplayed leaves a notice."""
    played = entry.awaited if isinstance(entry, Played) else []
    position, posts, notices = outcome.position, {}, list(pending.notices)
    acted = {event.actor for event in outcome.step.events if event.kind == "action"}
    for name, post in pending.posts.items():
        if name in played and post.round <= position.played:
            if name in position.out and name not in acted:
                notices.append(not_played(post, f"{name} was out before acting", number))
        elif why := _why_unplayed(post, entry, position):
            notices.append(not_played(post, why, number))
        else:
            posts[name] = post
    notices = [each for each in notices if each.dropped or each.post in posts.values()]
    if isinstance(entry, Played):
        notices = [
            each.but(answered=True) if _tactics_took_over(each.post, entry, position) else each
            for each in notices
        ]
        return PendingPosts(posts=posts, dice=pending.dice[1:], notices=notices)
    return pending.but(posts=posts, notices=notices)


def _tactics_took_over(post: Posted, entry: Played, position: Position) -> bool:
    """Nobody may ever post for an NPC again, so its tactics' post answers the notice of an unplayed one."""
    return post.fighter in entry.npc_posts and post.round <= position.played


def _why_unplayed(post: Posted, entry: LogEntry, position: Position) -> str:
    name = post.fighter
    if name not in position.teams:
        return f"{name} left the fight"
    if position.state != "ongoing" or isinstance(entry, Ended):
        return "the fight was over first"
    if post.round < position.round:
        return f"{name} was out" if name in position.out else f"{name} had no turn in that round"
    return ""


def not_played(post: Posted, why: str, number: int) -> PostNotice:
    cause = f"{post.fighter}'s post for round {post.round} was not played: {why}."
    return PostNotice(post=post, cause=cause, entry=number)


def notices_told(notices: Iterable[PostNotice]) -> list[EventRecord]:
    """The notices as events. They hide nothing, so pass only those that the viewer may read."""
    lines = (line.strip() for notice in notices for line in notice.lines)
    return [EventRecord("unplayed", "{line}", facts={"line": Secret(line, None)}) for line in lines]


def after_change(fight: Fight, before: Position, pending: PendingPosts, number: int) -> list[PostNotice]:
    """The notices after fighters go out, leave or return. A return renews every warning."""
    absent = {name for name, fighter in fight.fighters.items() if fighter.gone or fighter.out}
    standing = before.teams.keys() - set(before.out)
    if fight.fighters.keys() - absent - standing:
        return [
            *(each for each in pending.notices if each.dropped),
            *_at_risk(fight, absent, pending, number),
        ]
    fallen = (absent & standing) | {name for name in before.teams if fight.fighters[name].gone}
    return [*pending.notices, *_at_risk(fight, fallen, pending, number)]


def _at_risk(fight: Fight, fallen: set[str], pending: PendingPosts, number: int) -> Iterator[PostNotice]:
    """Warnings for the waiting posts whose poster or target is among the fallen."""
    for name, post in pending.posts.items() if fallen else ():
        cause = ""
        if name in fallen:
            cause = f"is played only if {name}, who is now out, is back up by then."
        else:
            with suppress(Refusal):  # A post that can't be read any more holds its step, and says why.
                if lost := fallen & targets_of(read_post(fight, fight.fighters[name], post.text)):
                    cause = f"is aimed at {listed(sorted(lost))}, now out of the fight. It can be replaced."
        if cause:
            cause = f"{name}'s post for round {post.round} {cause}"
            yield PostNotice(post=post, cause=cause, entry=number, dropped=False)


def rechecked(
    fight: Fight, pending: PendingPosts, notices: list[PostNotice], number: int
) -> list[PostNotice]:
    """The notices, with a warning for each waiting post that is now illegal, and none for one that isn't."""
    kept = [each for each in notices if _NOW_ILLEGAL not in each.cause]
    for name, post in pending.posts.items():
        if fight.fighters[name].out or any(each.post == post for each in kept):
            continue
        # Asked twice, so that the warning is true and gives no secret away.
        if _why_illegal(fight, post) and (why := _why_illegal(known_to(fight, name), post)):
            cause = f"{name}'s post for round {post.round} {_NOW_ILLEGAL}: {why} Replace it."
            fresh = PostNotice(post=post, cause=cause, entry=number, dropped=False)
            kept.append(next((each for each in notices if each.cause == cause), fresh))
    return kept


def _why_illegal(fight: Fight, post: Posted) -> str:
    try:
        check_post(fight, fight.fighters[post.fighter], post.text)
    except Refusal as refusal:
        return refusal.problems[0].cause.removeprefix(f"{post.fighter}: ")
    return ""


def targets_of(post: Post) -> set[str]:
    return {name for action in post.actions for name in action.targets}


def after_posting(pending: PendingPosts, post: Posted) -> PendingPosts:
    """A new post replaces the fighter's last, and shows that they have seen their notices."""
    notices = [
        each.but(answered=True) if each.post.fighter == post.fighter else each
        for each in pending.notices
        if each.dropped or each.post.fighter != post.fighter
    ]
    return pending.but(posts=pending.posts | {post.fighter: post}, notices=notices)


def after_undo(later: PendingPosts, posts: dict[str, Posted], undone: int, number: int) -> list[PostNotice]:
    """The notices once these posts are back, and every entry from `undone` on is taken back."""
    notices = [
        each
        for each in later.notices
        if (each.post not in posts.values() if each.dropped else each.entry < undone)
    ]
    for name, post in later.posts.items():
        if posts.get(name) != post:
            back = f", and their earlier post for round {posts[name].round} is back" if name in posts else ""
            notices.append(not_played(post, f"the moderator undid what came before it{back}", number))
    return [each for each in notices if each.dropped or each.post in posts.values()]
