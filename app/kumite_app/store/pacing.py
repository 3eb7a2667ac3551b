"""What each log entry does to a fight's deadline, and to a step that is held for the moderator."""

from collections.abc import Collection

from kumite_app.store import log_entries as log
from kumite_app.store.fight_log import FightLog, Pace, PendingPosts
from kumite_app.store.posting import missing


def paced_after(fight_log: FightLog, pending: PendingPosts, entry: log.LogEntry) -> PendingPosts:
    """The pending posts with their hold and deadline, once the entry is in the log."""
    if fight_log.pace == Pace():
        return pending
    match entry:
        case log.Posted():
            if not pending.held or entry.fighter not in fight_log.position().waiting:
                return pending
            # A fault may have kept the others from posting.
            due = fight_log.pace.due_from_now() if pending.held == "fault" else pending.due
            return pending.but(held=None, previewed=None, due=due)
        case log.Start() | log.Played():
            afresh = True
        case log.Accepted():  # Nobody could post while the rule was in doubt.
            afresh = pending.held in (None, "fault")
        case _:
            awaited = missing(fight_log.result_before_last().position, pending)
            afresh = _awaits_another(fight_log, pending, awaited)
    if not afresh:
        return pending
    previewed = None if pending.held else pending.previewed  # A hold's preview may pass the late.
    return pending.but(held=None, previewed=previewed, due=fight_log.pace.due_from_now())


def paced_after_undo(
    fight_log: FightLog, pending: PendingPosts, stepped: bool, awaited: Collection[str]
) -> PendingPosts:
    """Likewise for the posts that an undo brings back. `awaited` are those who were missing before it."""
    later, pace = fight_log.pending, fight_log.pace
    if stepped or _awaits_another(fight_log, pending, awaited):
        pending = pending.but(due=pace.due_from_now())
    else:  # A new deadline would give a secret call away.
        pending = pending.but(
            due=later.due, held=later.held, previewed=later.previewed if later.held else None
        )
    # A step that has all its posts would at once play itself again.
    replays = pace.auto and not pending.held and not missing(fight_log.position(), pending)
    return pending.but(held="undo") if replays else pending


def _awaits_another(fight_log: FightLog, pending: PendingPosts, awaited: Collection[str]) -> bool:
    return any(name not in awaited for name in missing(fight_log.position(), pending))
