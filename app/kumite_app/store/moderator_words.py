"""What any front end tells the moderator of a fight, and of what they have done to it."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from kumite import listed
from kumite.hosting.reports import PUBLIC, Report
from kumite.refusals import Problem
from kumite_app.store.fight_runner import Undone
from kumite_app.store.previews import Preview
from kumite_app.store.progress import Progress
from kumite_app.store.progress_words import doing, standing
from kumite_app.store.resolving import Resolved
from kumite_app.store.stored_fight import StoredFight


def post_lines(progress: Progress, secrets: bool, npc_posts: Mapping[str, str]) -> Iterator[str]:
    """Whose posts are in. `secrets` adds their texts, what NPCs mean to post, and calls kept for later."""
    for name, player in progress.players.items() if progress.state == "ongoing" else ():
        yield f"{name}: {doing(player, name in progress.missing)}"
        for line in (player.post or npc_posts.get(name, "")).splitlines() if secrets else ():
            yield f"  | {line}"
    for notice in progress.notices:
        yield from notice.lines if secrets else [notice.cause] * notice.dropped
    for call in progress.calls if secrets else ():
        yield f"Call kept for later: {call}"


def why_held(progress: Progress, resolve: str) -> str:
    """Why an auto fight has stopped, and how the front end's `resolve` goes on. It tells no secret."""
    match progress.held:
        case "review":
            return f"A reminder or a manual technique comes up. {resolve} shows it to the moderator."
        case "undo":
            return f"After an undo, the step plays once one of its posts is replaced, or on {resolve}."
        case "fault":
            return f"The step could not be played. {resolve} tells the moderator why, or plays it."
    return ""


def describe_next(progress: Progress, resolve: str, end: str) -> str:
    """What the fight waits for, given the front end's names for two commands."""
    if progress.state != "ongoing":
        return f"The fight is over. {end} closes it and reveals the seed."
    return f"Now in {standing(progress)}. {why_held(progress, resolve)}".rstrip()


def action_lines(preview: Preview) -> Iterator[str]:
    """Each post's actions, by the numbers that the call `adjust` takes."""
    for fighter, actions in groupby(preview.actions, lambda action: action.fighter):
        yield f"{fighter}'s actions:"
        yield from (f"  {action.number}. {action.text}" for action in actions)


def describe_accepted(rule: str) -> str:
    return f"Accepted the change to {rule}."


def describe_resolved(resolved: Resolved) -> str:
    whole = resolved.steps[-1][1].position.round > resolved.rounds[-1]
    return f"Round {resolved.rounds[-1]} is resolved." if whole else "Resolved."


def describe_done(done: Report) -> list[str]:
    """What a call, a join, a leave or an amendment did."""
    return [f"{'  ' * each.nested}{'(secret) ' * each.secret}{each.text}" for each in done.rounds[0].events]


def describe_call(done: Report, text: str) -> list[str]:
    return describe_done(done) or [f"Kept for round {done.rounds[0].number}: {text}"]


def advice_warnings(fight: StoredFight, done: Report) -> Iterator[Problem]:
    fresh = [event.text for event in done.rounds[0].events if event.kind == "advice" and event.secret]
    if not fresh:
        return
    events = (event for played in fight.report(PUBLIC).rounds for event in played.events)
    published = [event.text for event in events if event.kind == "advice"]
    if published and published[-len(fresh) :] != fresh:
        cause = "The advice that the players can read is now wrong, and the new advice is secret."
        yield Problem(cause, "Tell the next player what they should know before they post.")


def describe_unamended(name: str) -> str:
    return f"Nothing was amended: {name} is the same in its file as in the fight."


def describe_undone(undone: Undone) -> list[str]:
    return [f"Undid {undone.what}.", *[f"Posts restored: {listed(undone.restored)}."] * bool(undone.restored)]


def describe_withdrawn(undone: Undone) -> Iterator[str]:
    for post in undone.withdrawn:
        yield f"{post.fighter}'s later post, for round {post.round}, is withdrawn. It read:"
        yield from (f"  {line}" for line in post.text.splitlines())
