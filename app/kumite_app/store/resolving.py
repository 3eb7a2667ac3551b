"""Playing the pending posts. Steps are worked out here, and stored by the caller."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain

from kumite import Fight, Refusal, fold, listed
from kumite.hosting.fights import Ask, choose_name, play_step
from kumite.hosting.posts import Post, check_post, read_post
from kumite.hosting.reports import EventRecord, write_up
from kumite.refusals import AwaitingCall, Problem, Problems
from kumite_app.store.database import now
from kumite_app.store.fight_log import PendingPosts, Position, StepResult
from kumite_app.store.fight_runner import FightRunner, position_of, tell_typed
from kumite_app.store.log_entries import Die, Played
from kumite_app.store.notices import pending_after
from kumite_app.store.typed_dice import TypedDice


class Held(Refusal):
    """The step lacks a post, or has one that can no longer be played."""


@dataclass
class Resolved:
    passing: list[str]  # Whom the moderator asked to pass, as typed.
    steps: list[tuple[Played, StepResult]] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    halted: Refusal | None = None  # Why the next step couldn't be played although it had its posts.

    @property
    def problems(self) -> list[Problem]:
        return self.warnings + (self.halted.problems if self.halted else [])

    def events(self, *kinds: str) -> list[EventRecord]:
        return [event for _, result in self.steps for event in result.step.events if event.kind in kinds]

    @property
    def rounds(self) -> range:
        return range(self.steps[0][1].step.round, self.steps[-1][1].step.round + 1)


def play_pending(
    runner: FightRunner, position: Position, passing: Collection[str], ask: Ask | None
) -> Resolved:
    """Play every step that has its posts. A pass is for one turn of the present round."""
    pending, resolved = runner.fight_log.pending, Resolved(list(passing))
    names = [missing(position, pending) if fold(name) == "all" else [name] for name in passing]
    passes, first = [choose_name(name, position.teams) for name in chain(*names)], position.round
    unused = dict.fromkeys(passes)
    # Dice may be typed afresh after an undo, but not after a preview.
    retyping = ask and not pending.previewed
    while position.state == "ongoing":
        passes = passes if position.round == first else []
        if resolved.steps and set(missing(position, pending)) - set(passes):
            break
        try:
            typed = pending.dice[0] if pending.dice and not retyping else []
            entry, outcome = play_next(runner, position, pending, passes, typed, ask)
        except (Held, AwaitingCall) as refusal:
            if not resolved.steps:
                raise
            resolved.halted = refusal
            break
        resolved.steps.append((entry.but(when=now()), outcome))
        position, left = outcome.position, pending_after(pending, entry, outcome)
        resolved.warnings += [
            Problem(each.cause, "Its text is kept with the fight's status.")
            for each in left.notices
            if each not in pending.notices
        ]
        pending, passes = left, [name for name in passes if name not in entry.awaited]
        unused = {name: None for name in unused if name not in entry.passed}
    resolved.warnings += [
        Problem(f"{name} was not passed: no post of theirs was lacking.") for name in unused
    ]
    # A call is kept for one round only, so play stops before a later round's manual technique.
    told = (o.step.round for _, o in resolved.steps if any(e.kind == "unsettled" for e in o.step.events))
    if number := next((each for each in told if each > resolved.rounds[0]), None):
        resolved.steps = [step for step in resolved.steps if step[1].step.round < number]
        cause = f"Round {number} has a manual technique to call."
        resolved.halted = Refusal(cause, "It is listed once that round has come.")
    return resolved


def missing(position: Position, pending: PendingPosts) -> list[str]:
    """Those whom the next step waits for, and who have not posted for it."""
    posted = [name for name, post in pending.posts.items() if post.round == position.round]
    return [name for name in position.waiting if name not in posted]


def play_next(
    runner: FightRunner,
    position: Position,
    pending: PendingPosts,
    passes: Collection[str],
    typed: Sequence[Die],
    ask: Ask | None = None,
) -> tuple[Played, StepResult]:
    passed = missing(position, pending)
    if lacking := [name for name in passed if name not in passes]:
        raise Held(
            f"Round {position.round} has no post from {listed(lacking)}.",
            "Wait for it, or go on without it by giving --pass NAME.",
        )
    dice = TypedDice(runner.fight_log.seed, typed, ask)
    with runner.playing(position, dice) as fight:
        posts = _read_posts(fight, position, pending)
        for name in position.waiting:
            fight.make_calls_before(name)
        # Such a call can hand the turn to someone who hasn't posted, and then it is a step by itself.
        if fight.judge() or [each.name for each in fight.waiting()] != position.waiting:
            awaited, passed = [], []
        else:
            for name in passed:
                fight.tell("pass", "{actor} sent no post, and passes.", fight.fighters[name])
            awaited = play_step(fight, posts)
        tell_typed(fight, dice)
        step = write_up(fight)
        outcome = StepResult(position_of(fight, position, awaited, passed), step)
    return Played(awaited=awaited, passed=passed, dice=dice.typed), outcome


def _read_posts(fight: Fight, position: Position, pending: PendingPosts) -> dict[str, Post]:
    """Read the posts for a step. They are checked again, since a call may have made one illegal."""
    posts, problems = {}, Problems()
    for name, posted in pending.posts.items():
        fighter, awaited = fight.fighters[name], name in position.waiting
        if posted.round != position.round or fighter.out:
            continue
        try:
            posts[name] = (check_post if awaited and not fight.in_round else read_post)(
                fight, fighter, posted.text
            )
        except Refusal as refusal:
            # One whose turn is yet to come may be right again by then.
            if awaited:
                problems.append(Problem(f"{name}'s post can no longer be played.", "Replace it."))
                problems += refusal.problems
    if problems:
        raise Held.of(problems)
    return posts
