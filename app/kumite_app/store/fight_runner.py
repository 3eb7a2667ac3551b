"""Carrying out each kind of log entry. A live fight and a replayed export both go through here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from kumite import Catalogue, Fight, Refusal, Rulebook, Secret, hooks, listed
from kumite.hosting.fights import restore, save
from kumite.hosting.posts import Adjustment, Note, PostDue, read_call
from kumite.hosting.reports import EventRecord, Step, write_opening, write_up
from kumite.hosting.sheets import read_setup, read_sheet
from kumite.words import tidy
from kumite_app import remedies
from kumite_app.files.encounter import begin_fight
from kumite_app.store import log_entries as log
from kumite_app.store.fight_log import FightLog, PendingPosts, Position, StepResult
from kumite_app.store.log_entries import LogEntry
from kumite_app.store.notices import after_change, after_posting, after_undo, pending_after, rechecked
from kumite_app.store.pacing import paced_after, paced_after_undo
from kumite_app.store.posting import Echo, missing, player, read_echo, round_due
from kumite_app.store.sides import side_names, team_named
from kumite_app.store.typed_dice import TypedDice
from kumite_app.store.undoing import next_undo

# What the record says of the moderator's acts that bear on fairness, by kind of event.
NOTICES = {
    "undo": "Undo: the moderator takes back {what}{detail}.{why}",
    "dice": "Real dice were typed in{faces}.",
    "accept": "The moderator accepts a change to the house rule {rule} (hash {was}, now {now}).",
    "amend": "The moderator amends {actor}'s sheet{keys}.{why}",
}


@dataclass(frozen=True)
class Undone:
    what: str  # Such as `round 3` or `Aiko's turn in round 3`. For the moderator alone.
    restored: list[str]  # Those whose posts are back.
    withdrawn: list[log.Posted]  # Posts that answered what has now been undone.


class FightRunner:
    def __init__(self, fight_log: FightLog, load_rules: Callable[[], Rulebook]) -> None:
        self.fight_log = fight_log
        self._load_rules = load_rules

    @cached_property
    def rules(self) -> Rulebook:
        return self._load_rules()

    @contextmanager
    def playing(self, position: Position, dice: TypedDice | None = None) -> Iterator[Fight]:
        """Restore the fight at a position. The caller may change it and record that, or drop it."""
        with self.rules.blaming():
            fight = restore(self.rules, position.saved, dice or TypedDice(self.fight_log.seed))
            if position.state != "ongoing" and not fight.over:
                fight.finish(position.winner)
            if unpinned := [each for each in fight.all(Adjustment) if each.post is None]:
                self._pin(unpinned)
            yield fight

    def _pin(self, adjustments: Sequence[Adjustment]) -> None:
        """Tie each adjustment that was made before its post to the first post that came, not a later one."""
        last_move, _ = next(self.fight_log.standing())
        for row in self.fight_log.rows():
            if row.number > last_move.number and isinstance(post := row.entry, log.Posted):
                for each in adjustments:
                    if each.post is None and (each.poster, each.round) == (post.fighter, post.round):
                        each.post = post.text

    def ongoing(self) -> Position:
        position = self.fight_log.position()
        if position.state != "ongoing":
            mend = remedies.END_OR_UNDO(fight=self.fight_log.name, several=self.fight_log.one_of_several)
            raise Refusal(f"The fight {self.fight_log.name} is over.", mend)
        return position

    def start(self, entry: log.Start) -> None:
        dice = TypedDice(self.fight_log.seed, entry.dice)
        with self.rules.blaming():
            setup = read_setup(self.rules, entry.fighters, {}, entry.rulings, entry.scene, stored=True)
            fight = begin_fight(setup, dice)
            tell_typed(fight, dice)
            outcome = StepResult(position_of(fight), write_opening(fight))
        self.record(entry, outcome)

    def echo(self, fighter: str, text: str, round: int | None, new: bool = True) -> Echo:
        position = self.ongoing()
        with self.playing(position) as fight:
            return read_echo(fight, position, self.fight_log.pending, fighter, text, round, new)

    def post(self, entry: log.Posted) -> None:
        self.fight_log.add(entry, entry.round)
        pending = after_posting(self.fight_log.pending, entry)
        self.fight_log.keep(paced_after(self.fight_log, pending, entry))

    def call(self, entry: log.Called) -> Step:
        position = self.fight_log.position()
        with self.playing(position) as fight:
            posts = entry.npc_posts | self.fight_log.pending.texts
            fight.agenda.posts = {
                name: PostDue(round_due(position, name), posts.get(name)) for name in position.teams
            }
            call = read_call(fight, entry.text)
            if not isinstance(call.action, Note):
                self.ongoing()
            fight.agenda.add(fight, call)
            return self._write_up(entry, fight, position)

    def join(self, entry: log.Joined) -> Step:
        position, dice = self.ongoing(), TypedDice(self.fight_log.seed, entry.dice)
        with self.playing(position, dice) as fight:
            told, sides = len(fight.events), side_names(fight.fighters)
            fighter = fight.join(read_sheet(Catalogue(self.rules, {}, stored=True), entry.sheet))
            team = sides.get(fighter.team, fighter.team)
            side = "" if team == fighter.name else ", on the side of {team}"
            fight.tell("join", f"{{actor}} joins the fight{side}.", fighter, team=team)
            fight.events.insert(told, fight.events.pop())
            tell_typed(fight, dice)
            return self._write_up(entry, fight, position)

    def leave(self, entry: log.Left) -> Step:
        position = self.ongoing()
        with self.playing(position) as fight:
            fighter = player(fight, entry.fighter)
            if entry.why:
                fight.tell("call", "Moderator: {why}", why=tidy(entry.why))
            fight.remove(fighter)
            fight.judge()
            return self._write_up(entry, fight, position)

    def amend(self, entry: log.Amended) -> Step:
        position = self.ongoing()
        with self.playing(position) as fight:
            for written in entry.sheets:
                sheet = read_sheet(Catalogue(self.rules, {}, stored=True), written)
                fighter = player(fight, sheet.name)
                was = fighter.sheet.written()
                keys = listed(key for key in was | written if was.get(key) != written.get(key))
                changed = Secret(f" ({keys})", (fighter.name,) if fight.ruleset.private_sheets else None)
                fight.tell("amend", NOTICES["amend"], fighter, keys=changed, why=_reason(entry.why))
                fight.amend(fighter, sheet)
            fight.judge()
            return self._write_up(entry, fight, position)

    def undo(self, entry: log.Undid) -> Undone:
        """Take back one step, call, join, leave or amend. It needs no rule, so a broken one can't stop it."""
        fight_log, later = self.fight_log, self.fight_log.pending
        dice, public, awaited = later.dice, False, missing(fight_log.position(), later)
        if (undo := next_undo(fight_log)) is None:
            raise Refusal("There is nothing to undo.")
        for move in undo.moves:
            outcome, earlier = fight_log.outcome(move.number), fight_log.pending_before(move.number)
            fight_log.take_back(move.number)
            assert outcome
            position, stepped = fight_log.position(), isinstance(move.entry, log.Played)
            dice = [move.entry.dice, *dice] if isinstance(move.entry, log.Played) else dice
            public |= stepped or any(e.seen_by is None or e.cover for e in outcome.step.events)
        kept = earlier.posts if stepped else earlier.posts | later.posts
        posts = {name: post for name, post in kept.items() if name in position.teams}
        notices = after_undo(later, posts, move.number, fight_log.latest() + 1)
        pending = PendingPosts(posts=posts, dice=dice if any(dice) else [], notices=notices)
        fight_log.keep(paced_after_undo(fight_log, pending, stepped, awaited))
        facts = {
            "what": Secret(undo.what, None),
            "detail": Secret(undo.detail, ()),
            "why": Secret(_reason(entry.why), None),
        }
        notice = EventRecord("undo", NOTICES["undo"], facts=facts, seen_by=None if public else ())
        fight_log.add(entry, position.round, notice)
        restored = [name for name, post in posts.items() if later.posts.get(name) != post]
        return Undone(
            undo.described, restored, [p for name, p in later.posts.items() if posts.get(name) != p]
        )

    def accept(self, entry: log.Accepted) -> None:
        texts = {"rule": entry.rule, "was": entry.was[:12], "now": entry.now[:12]}
        facts = {name: Secret(text, None) for name, text in texts.items()}
        notice = EventRecord("accept", NOTICES["accept"], facts=facts)
        self.fight_log.add(entry, self.fight_log.position().round, notice)
        self.fight_log.accept(entry.rule, entry.now)
        self.fight_log.keep(paced_after(self.fight_log, self.fight_log.pending, entry))

    def end(self, entry: log.Ended) -> None:
        """End the fight. An unfinished one is a draw, unless the moderator names its winner."""
        last = self.fight_log.last_result()
        position, events = last.position.but(drawn=[]), []
        named = entry.winner and team_named(position, entry.winner)
        if position.state == "ongoing":
            events.append(EventRecord("end", "The moderator ends the fight."))
            state = "won" if named else "drawn"
            position = position.but(state=state, winner=named or None, waiting=[])
        elif named and named != position.winner:
            raise Refusal("The fight already has its result.", "End it without naming a winner.")
        step = replace(
            last.step,
            round=position.round,
            events=events,
            changes=[],
            state=position.state,
            winner=position.winner,
        )
        self.record(entry, StepResult(position, step))

    def record(self, entry: LogEntry, outcome: StepResult) -> None:
        """Log a change to the fight, and clear the pending posts that it has used up."""
        pending = self.fight_log.pending
        before = self.fight_log.position() if isinstance(entry, log.Played) and pending.posts else None
        self.fight_log.advance(entry, outcome)
        left = pending_after(pending, entry, outcome, self.fight_log.latest())
        self.fight_log.keep(paced_after(self.fight_log, left, entry))
        if before and before.teams.keys() - outcome.position.teams.keys() and self.fight_log.pending.posts:
            with self.playing(outcome.position) as fight:
                self._warn_posters(fight, before)
        if isinstance(entry, log.Ended):
            self.fight_log.end()

    def _write_up(self, entry: LogEntry, fight: Fight, before: Position) -> Step:
        position, step = position_of(fight, before), write_up(fight, advise=False)
        if any(position.saved[part] != before.saved[part] for part in ("fighters", "statuses")):
            step = _advised(fight, step)
        self.record(entry, StepResult(position, step))
        self._warn_posters(fight, before)
        return step

    def _warn_posters(self, fight: Fight, before: Position) -> None:
        pending = self.fight_log.pending
        notices = after_change(fight, before, pending, self.fight_log.latest())
        notices = rechecked(fight, pending, notices, self.fight_log.latest())
        if notices != pending.notices:
            self.fight_log.keep(pending.but(notices=notices))


def _advised(fight: Fight, step: Step) -> Step:
    """The step with fresh advice, which is the moderator's alone if it would give a secret call away."""
    if not step.events:
        return step
    advice = write_up(fight).events
    if all(event.seen_by is not None for event in step.events):
        advice = [replace(event, seen_by=()) for event in advice]
    return replace(step, events=step.events + advice)


def _reason(why: str) -> str:
    return f" Reason: {tidy(why)}" if why.strip() else ""


def tell_typed(fight: Fight, dice: TypedDice) -> None:
    if dice.typed:
        faces = ", ".join(
            f"{who} {purpose} d{sides} ({face})" for who, purpose, sides, face in dice.typed if face
        )
        fight.tell("dice", NOTICES["dice"], faces=Secret(f": {faces}", ()))


def position_of(
    fight: Fight,
    before: Position | None = None,
    acted: Sequence[str] | None = None,
    passed: Sequence[str] = (),
) -> Position:
    """How the fight now stands. `acted` is given after a step, and `passed` are among them."""
    players = [each for each in fight.fighters.values() if not (each.owner or each.gone)]
    same_round = before is not None and before.round == fight.round
    turns = list(acted or ())
    return Position(
        saved=save(fight),
        round=fight.round,
        played=0 if before is None else before.played if acted is None else before.round,
        state=fight.state,
        winner=fight.winner,
        teams={each.name: each.team for each in players},
        out=[each.name for each in players if each.out],
        waiting=[each.name for each in fight.waiting()],
        acted=[*before.acted, *turns] if before and same_round else [],
        missed=[each.name for each in players if hooks.place_passed(fight, each)],
        passed=[*(name for name in before.passed if name not in turns), *passed] if before else [],
        calls=[call.text for call in fight.calls],
        drawn=fight.dice.drawn if isinstance(fight.dice, TypedDice) else [],
    )
