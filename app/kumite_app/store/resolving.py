"""Playing the pending posts. Steps are worked out here, and stored by the caller."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from kumite import Fight, Refusal, fold, listed
from kumite.hosting.fights import Ask, choose_name, play_step, tell_by_tactics
from kumite.hosting.posts import Post, check_post, read_post
from kumite.hosting.reports import EventRecord, Step, write_up
from kumite.refusals import AwaitingCall, Problem, Problems
from kumite_app import remedies
from kumite_app.store.database import now
from kumite_app.store.fight_log import PendingPosts, Position, StepResult
from kumite_app.store.fight_runner import FightRunner, position_of, tell_typed
from kumite_app.store.log_entries import Die, Played
from kumite_app.store.notices import pending_after
from kumite_app.store.npcs import choose_posts, npcs_to_play
from kumite_app.store.posting import missing
from kumite_app.store.typed_dice import TypedDice


class Held(Refusal):
    """The step lacks a post, or has one that can no longer be played."""


class Unplayable(Held):
    fighters: list[str]  # Whose posts can no longer be played.


@dataclass
class Resolved:
    passing: list[str] = field(default_factory=list)  # Whom the moderator asked to pass, as typed.
    steps: list[tuple[Played, StepResult]] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    halted: Refusal | None = None  # Why the next step couldn't be played although it had its posts.
    before: Step | None = None  # The one before these, once they are stored.

    def add(self, entry: Played, outcome: StepResult, pending: PendingPosts, left: PendingPosts) -> None:
        """Add a step, given the pending posts before and after it."""
        self.steps.append((entry, outcome))
        self.warnings += [
            Problem(each.cause, "Its text is kept with the fight's status.")
            for each in left.notices
            if each not in pending.notices and not each.answered
        ]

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
    """Play every step that has its posts. A pass is for one turn of the present round.

    NPCs alone always have their posts, so they play one round.
    """
    pending, resolved = runner.fight_log.pending, Resolved(list(passing))
    names = [missing(position, pending) if fold(name) == "all" else [name] for name in passing]
    passes, first = [choose_name(name, position.teams) for name in chain(*names)], position.round
    unused = dict.fromkeys(passes)
    # A step is held only once it is due, so whoever it lacks has missed the deadline.
    overdue = missing(position, pending) if pending.held else []
    passes += overdue
    # Dice may be typed afresh after an undo, but not after a preview.
    retyping = ask and not pending.previewed
    while position.state == "ongoing":
        passes = passes if position.round == first else []
        if resolved.steps and set(missing(position, pending)) - set(passes):
            break
        if position.round > first and not _has_player(position):
            break
        try:
            typed = pending.dice[0] if pending.dice and not retyping else []
            late = any(name in overdue for name in position.waiting)
            entry, outcome = play_next(runner, position, pending, passes, typed, ask, late)
        except (Held, AwaitingCall) as refusal:
            if not resolved.steps:
                raise
            resolved.halted = refusal
            break
        position, left = outcome.position, pending_after(pending, entry, outcome)
        resolved.add(entry.but(when=now()), outcome, pending, left)
        pending, passes = left, [name for name in passes if name not in entry.awaited]
        unused = {name: None for name in unused if name not in entry.passed}
    resolved.warnings += [
        Problem(f"{name} was not passed: no post of theirs was lacking.") for name in unused
    ]
    _stop_before_a_second_turns_reminder(resolved)
    _stop_before_a_later_rounds_landing(resolved)
    return resolved


def _stop_before_a_second_turns_reminder(resolved: Resolved) -> None:
    """Only a fighter's next turn can be adjusted, and an NPC may have two in a row of steps."""
    had_turn: set[str] = set()
    for place, (entry, outcome) in enumerate(resolved.steps):
        if had_turn & set(entry.awaited) and any(each.kind == "reminder" for each in outcome.step.events):
            del resolved.steps[place:]
            return
        had_turn.update(entry.awaited)


def _stop_before_a_later_rounds_landing(resolved: Resolved) -> None:
    """A call for a manual technique is kept for one round only."""
    told = (o.step.round for _, o in resolved.steps if any(e.kind == "unsettled" for e in o.step.events))
    if number := next((each for each in told if each > resolved.rounds[0]), None):
        resolved.steps = [step for step in resolved.steps if step[1].step.round < number]
        cause = f"Round {number} has a manual technique to call."
        resolved.halted = Refusal(cause, "It is listed once that round has come.")


def _has_player(position: Position) -> bool:
    return bool(position.teams.keys() - {*position.out, *position.npcs})


def play_next(
    runner: FightRunner,
    position: Position,
    pending: PendingPosts,
    passes: Collection[str],
    typed: Sequence[Die],
    ask: Ask | None = None,
    late: bool = False,
    npc_posts: Mapping[str, str] | None = None,
) -> tuple[Played, StepResult]:
    """Play one step. `late` says that the passes are the deadline's. A replay gives the `npc_posts`."""
    passed = missing(position, pending)
    if lacking := [name for name in passed if name not in passes]:
        raise Held(
            f"Round {position.round} has no post from {listed(lacking)}.",
            remedies.WAIT_OR_PASS(),
        )
    npcs = npcs_to_play(position, pending)
    if npc_posts is None:
        try:
            npc_posts = choose_posts(runner, position, npcs)
        except Refusal as refusal:
            raise Held.of(refusal.problems) from None
    elif set(npcs) != npc_posts.keys():
        raise Refusal(f"The posts by tactics are not those of round {position.round}'s NPCs.")
    dice = TypedDice(runner.fight_log.seed, typed, ask)
    with runner.playing(position, dice) as fight:
        posts = _read_posts(fight, position, pending)
        posts |= {name: check_post(fight, fight.fighters[name], npc_posts[name]) for name in npcs}
        for name in position.waiting:
            fight.make_calls_before(name)
        # Such a call can hand the turn to someone who hasn't posted, and then it is a step by itself.
        if fight.judge() or [each.name for each in fight.waiting()] != position.waiting:
            awaited, passed = [], []
        else:
            for name in passed:
                why = "missed the deadline" if late else "sent no post"
                fight.tell("pass", f"{{actor}} {why}, and passes.", fight.fighters[name])
            tell_by_tactics(fight, npcs)
            awaited = play_step(fight, posts)
        tell_typed(fight, dice)
        step = write_up(fight)
        outcome = StepResult(position_of(fight, position, awaited, passed), step)
    entry = Played(awaited=awaited, passed=passed, dice=dice.typed, npc_posts=dict(npc_posts))
    return entry.but(late=late and bool(passed)), outcome


def _read_posts(fight: Fight, position: Position, pending: PendingPosts) -> dict[str, Post]:
    """Read the posts for a step. They are checked again, since a call may have made one illegal."""
    posts, problems, refused = {}, Problems(), []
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
                refused.append(name)
    if problems:
        unplayable = Unplayable.of(problems)
        unplayable.fighters = refused
        raise unplayable
    return posts
