"""Playing the steps that need nobody's word: an auto fight's, and one whose deadline has passed."""

from dataclasses import replace
from itertools import pairwise

from kumite import Refusal
from kumite.refusals import Problem
from kumite_app.store import deadlines
from kumite_app.store.database import now
from kumite_app.store.fight_log import FightLog, Hold, Previewed, StepResult
from kumite_app.store.fight_runner import FightRunner
from kumite_app.store.log_entries import Played
from kumite_app.store.notices import not_played
from kumite_app.store.posting import missing
from kumite_app.store.resolving import Resolved, Unplayable, play_next

MOST_ROUNDS = 100  # At one go, so that NPCs who can't hurt each other don't hold up a command or a page.
_NEEDS_MODERATOR = ("reminder", "unsettled")  # Kinds of event. A claim doesn't: the rule's figure is used.


def due_at(fight_log: FightLog) -> float | None:
    """When the next step plays by itself, by `deadlines.clock`. None if it waits for someone to act."""
    if fight_log.ended or fight_log.pending.held or not (fight_log.pace.auto or fight_log.pace.deadline):
        return None
    position = fight_log.position()
    if position.state != "ongoing":
        return None
    if missing(position, fight_log.pending):
        return fight_log.pending.due
    return 0 if fight_log.pace.auto else None


def is_due(fight_log: FightLog) -> bool:
    due = due_at(fight_log)
    return due is not None and due <= deadlines.clock()


def play_if_due(runner: FightRunner, played: Resolved) -> None:
    """Play and log the next step, or hold it for the moderator.

    Call it in a write transaction. A step starts the next deadline afresh, so nobody is passed twice for one.
    """
    fight_log = runner.fight_log
    if not is_due(fight_log):
        return
    position, pending = fight_log.position(), fight_log.pending
    late = missing(position, pending)
    try:
        entry, outcome = play_next(runner, position, pending, late, next(iter(pending.dice), []), late=True)
    except Refusal as refusal:
        # The moderator's post for an NPC is not handed back, or its tactics would play in its place at once.
        if isinstance(refusal, Unplayable) and not set(refusal.fighters) & set(position.npcs):
            played.warnings += _hand_back(fight_log, refusal.fighters)
        else:
            played.halted = refusal
            _hold(fight_log, "fault")
    else:
        if any(event.kind in _NEEDS_MODERATOR for event in outcome.step.events):
            _hold(fight_log, "review")
        else:
            played.before = played.before or fight_log.last_result().step
            runner.record(entry := entry.but(when=now()), outcome)
            played.add(entry, outcome, pending, fight_log.pending)


def with_steps_since(fight_log: FightLog, played: Resolved, since: int) -> Resolved:
    """What was played, with every step that stands after the `Progress.step` given, whoever played it."""
    last_seen = since - (fight_log.latest() - fight_log.entries)  # An id counts on from a restore.
    steps: list[tuple[Played, StepResult]] = []
    before = None
    for (row, _), (earlier, _) in pairwise(fight_log.standing()):
        if row.number <= last_seen:
            break
        if isinstance(row.entry, Played) and (outcome := fight_log.outcome(row.number)):
            steps.append((row.entry, outcome))
            before = earlier.number
    opening = fight_log.outcome(before) if before else None
    return replace(played, steps=steps[::-1], before=opening.step if opening else None)


def _hold(fight_log: FightLog, why: Hold) -> None:
    """Stop for the moderator, whose page then shows the step as a preview."""
    previewed = Previewed(posts=fight_log.pending.texts, passing=[])
    fight_log.keep(fight_log.pending.but(held=why, previewed=previewed))


def _hand_back(fight_log: FightLog, fighters: list[str]) -> list[Problem]:
    """Drop posts that have become illegal, so that the fight waits for new ones, with a full deadline."""
    pending, why = fight_log.pending, "it is not legal as things now stand"
    notices = [not_played(pending.posts[name], why, fight_log.latest(posts=False)) for name in fighters]
    posts = {name: post for name, post in pending.posts.items() if name not in fighters}
    kept = [each for each in pending.notices if each.dropped or each.post.fighter not in fighters]
    fight_log.keep(pending.but(posts=posts, notices=kept + notices, due=fight_log.pace.due_from_now()))
    return [Problem(each.cause, "Its text is kept with the fight's status.") for each in notices]
