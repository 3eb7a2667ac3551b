"""Everything that can be done to one stored fight."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from kumite import Fight, Refusal, Rulebook, choose, fold
from kumite.hosting.fights import Ask, Dice, restore
from kumite.hosting.posts import refuse_stray_options
from kumite.hosting.reports import MODERATOR, PUBLIC, Report, Step, view
from kumite.words import nearest, quote
from kumite_app import remedies
from kumite_app.files.campaign import Campaign
from kumite_app.store.auto_play import MOST_ROUNDS, is_due, play_if_due, with_steps_since
from kumite_app.store.database import Database, now
from kumite_app.store.export import write_export
from kumite_app.store.fight_log import FightLog, Position
from kumite_app.store.fight_runner import FightRunner, Undone
from kumite_app.store.house_rules import changed_since, refuse_changed, rules_now
from kumite_app.store.lineups import amended_sheets, joining_sheets
from kumite_app.store.log_entries import Accepted, Amended, Called, Ended, Joined, Left, Posted, Undid
from kumite_app.store.notices import notices_told
from kumite_app.store.npcs import refuse_faulty_tactics
from kumite_app.store.posting import Echo
from kumite_app.store.previews import (
    FOR_REVIEW,
    NeedsReview,
    Preview,
    npc_posts_as_shown,
    pending_after_preview,
    post_changed,
    preview_of,
    previewed_steps,
)
from kumite_app.store.progress import Progress, progress_of
from kumite_app.store.reports import report_of, report_of_steps, ruleset_named
from kumite_app.store.resolving import Resolved, play_pending
from kumite_app.store.sides import team_named, with_side_names
from kumite_app.store.typed_dice import TypedDice
from kumite_app.store.undoing import NextUndo, next_undo


class Stale(Refusal):
    """The fight has moved on since the caller last looked."""

    def __init__(self) -> None:
        super().__init__("The fight has moved on, so nothing was done.", "See how it stands, and try again.")


class StoredFight:
    """One stored fight. Given `expect`, a `Progress.step`, a method raises `Stale` if the fight has moved on.

    `call`, `join`, `leave` and `amend` give the moderator's view of just what they did. Follow any change
    with `play_due`, which is what makes an auto fight run.
    """

    def __init__(self, folder: Path, database: Database, id: int, name: str) -> None:
        self._folder = folder
        self._database = database
        self.id = id
        self.name = name

    def progress(self) -> Progress:
        with self._reading() as runner:
            return progress_of(runner.fight_log)

    def one_of_several(self) -> bool:
        """Whether the campaign has other fights, so that a hint must name this one."""
        with self._reading() as runner:
            return runner.fight_log.one_of_several

    def report(self, viewer: str = PUBLIC, first: int = 1, last: int | None = None) -> Report:
        """Rounds `first` to `last`, by default all. A `first` of -1 is the latest round played."""
        with self._reading() as runner:
            return report_of(runner.fight_log, viewer, first, last)

    def report_steps(self, resolved: Resolved, viewer: str = PUBLIC) -> Report:
        """Just the steps that `resolve` or `play_due` played, of which there must be one."""
        with self._reading() as runner:
            return report_of_steps(runner.fight_log, resolved, viewer)

    def npc_posts(self) -> dict[str, str]:
        """What the NPCs with no post would do as things stand. It is for the moderator alone."""
        with self._reading() as runner:
            return npc_posts_as_shown(runner)

    def current(self) -> Fight:
        """A copy of the fight as it stands, to read or play on. It never has the secret seed."""
        with self._reading() as runner:
            position, rules = runner.fight_log.position(), runner.rules
        with rules.blaming():
            fight = restore(rules, position.saved, Dice(""))
        if position.state != "ongoing":
            fight.finish(position.winner)
        return fight

    def changed_rules(self) -> list[str]:
        """The house rules whose edits stop the fight until they are accepted."""
        with self._reading() as runner:
            recorded = runner.fight_log.house_rules
            return (
                list(changed_since(recorded, rules_now(runner.fight_log, self._folder))) if recorded else []
            )

    def export(self, viewer: str = PUBLIC) -> str:
        with self._reading() as runner:
            return write_export(runner, choose(viewer, (PUBLIC, MODERATOR), "export for the view"))

    def preview(self, fighter: str, text: str, round: int | None = None) -> Echo:
        """What `post` would say, with nothing stored."""
        with self._reading() as runner:
            _require_open(runner.fight_log)
            return runner.echo(fighter, text, round)

    def post(self, fighter: str, text: str, round: int | None = None, expect: int | None = None) -> Echo:
        """Check a post and keep it, in place of any earlier one. It is refused if it is not for `round`."""
        with self._writing(expect) as runner:
            echo = runner.echo(fighter, text, round)
            runner.post(Posted(when=now(), fighter=echo.fighter, round=echo.round, text=text))
        return echo

    def play_due(self, since: int | None = None) -> Resolved:
        """Play each step that needs nobody's word. It may be called at any time, and may play nothing.

        Its `halted` is a rule's fault, for the moderator alone. Given `since`, a `Progress.step`, it also
        has the steps after that which another program, such as the web table, got to first.
        """
        played = Resolved()
        with self._reading() as runner:
            due = is_due(runner.fight_log)
        while due and not (played.steps and len(played.rounds) >= MOST_ROUNDS):
            with self._database.writing() as connection:  # One for each step, so that others get their turn.
                fight_log = FightLog(connection, self.id)
                play_if_due(FightRunner(fight_log, partial(self._rules, fight_log)), played)
                due = is_due(fight_log)
        if since is None:
            return played
        with self._reading() as runner:
            return with_steps_since(runner.fight_log, played, since)

    def resolve(
        self,
        passing: Collection[str] = (),
        ask: Ask | None = None,
        expect: int | None = None,
        publish: bool = False,
    ) -> Resolved:
        """Play every step that has its posts. If the first can't be played, it raises and stores nothing.

        If a reminder or a claim comes up, it raises `NeedsReview` unless told to `publish`. It raises that
        even so if a post has changed since the last preview, or a manual technique's landing has no call.
        `publish` keeps that preview's passes.
        """
        with self._playing_pending(passing, ask, expect, publish) as (runner, resolved):
            changed = post_changed(runner.fight_log.pending)
            if not (changed or resolved.events("unsettled") if publish else resolved.events(*FOR_REVIEW)):
                resolved.before = runner.fight_log.last_result().step
                for entry, result in resolved.steps:
                    runner.record(entry, result)
                return resolved
            preview = _note_preview(runner, resolved)
        raise NeedsReview(preview, publish)

    def preview_round(
        self, passing: Collection[str] = (), ask: Ask | None = None, expect: int | None = None
    ) -> Preview:
        """What `resolve` would publish. The record stays as it is, and typed dice are kept for the round."""
        with self._playing_pending(passing, ask, expect) as (runner, resolved):
            return _note_preview(runner, resolved)

    def open_preview(self) -> Preview | None:
        """The last preview, with any call made since. None once it is published, or a post has changed."""
        with self._reading() as runner:
            resolved = previewed_steps(runner)
            return preview_of(runner, resolved) if resolved else None

    def call(self, text: str, expect: int | None = None) -> Report:
        """Make a call such as `damage Ren 5 --why "fell"`, or keep it for the moment that it names."""
        refuse_stray_options(text)
        with self._writing(expect) as runner:
            npc_posts = npc_posts_as_shown(runner) if fold(text).startswith("adjust ") else {}
            return _report_of_entry(runner, runner.call(Called(when=now(), text=text, npc_posts=npc_posts)))

    def join(
        self,
        name: str,
        team: str | None = None,
        file: Path | None = None,
        ask: Ask | None = None,
        expect: int | None = None,
    ) -> Report:
        """Bring in a character, on the side of a team or a fighter. By default, the sheet's own team.

        `Bandit x2` brings in numbered copies, each as an entry of its own.
        """
        with self._reading() as runner:
            _require_open(runner.fight_log, expect)
            position = runner.ongoing()
        with runner.playing(position) as fight:
            sheets = joining_sheets(Campaign(self._folder), fight, name, file, runner.fight_log.source)
        entries = []
        for sheet in sheets:
            sheet = sheet.but(team=_side(position, team) if team else sheet.team or sheet.name)
            dice = TypedDice(runner.fight_log.seed, ask=ask)
            if ask:
                with runner.playing(position, dice) as fight:
                    fight.join(sheet)
            entries.append(Joined(when=now(), dice=dice.typed, sheet=sheet.written()))
        with self._writing(expect) as runner:
            steps = [runner.join(entry) for entry in entries]
            refuse_faulty_tactics(runner, [sheet.name for sheet in sheets])
            return _report_of_entry(runner, replace(steps[-1], events=[e for s in steps for e in s.events]))

    def leave(self, name: str, why: str = "", expect: int | None = None) -> Report:
        with self._writing(expect) as runner:
            return _report_of_entry(runner, runner.leave(Left(when=now(), fighter=name, why=why)))

    def amend(
        self, name: str, why: str = "", file: Path | None = None, expect: int | None = None
    ) -> Report | None:
        """Reload a fighter's sheet, or one technique, from its file. None if the file has nothing new."""
        with self._writing(expect) as runner:
            with runner.playing(runner.ongoing()) as fight:
                sheets = amended_sheets(Campaign(self._folder), fight, name, file, runner.fight_log.source)
            if not sheets:
                return None
            step = runner.amend(Amended(when=now(), sheets=sheets, why=why))
            refuse_faulty_tactics(runner, [sheet["name"] for sheet in sheets])
            return _report_of_entry(runner, step)

    def next_undo(self) -> NextUndo | None:
        """What `undo` would take back, if anything."""
        with self._reading() as runner:
            return next_undo(runner.fight_log)

    def undo(self, why: str = "", expect: int | None = None) -> Undone:
        with self._writing(expect) as runner:
            return runner.undo(Undid(when=now(), why=why))

    def accept(self, rule: str, expect: int | None = None) -> None:
        """Play on by a house rule as it now stands."""
        with self._writing(expect) as runner:
            recorded = runner.fight_log.house_rules
            rule = choose(rule, recorded, "house rule in this fight named")
            changed = changed_since(recorded, rules_now(runner.fight_log, self._folder))
            if rule not in changed:
                raise Refusal(f"The house rule {rule} has not changed.")
            runner.accept(Accepted(when=now(), rule=rule, was=recorded[rule], now=changed[rule]))

    def end(self, winner: str | None = None, expect: int | None = None) -> Progress:
        """Close the fight for good, which reveals its seed."""
        with self._writing(expect) as runner:
            runner.end(Ended(when=now(), winner=winner))
            return progress_of(runner.fight_log)

    @contextmanager
    def _reading(self) -> Iterator[FightRunner]:
        with self._database.reading() as connection:
            fight_log = FightLog(connection, self.id)
            yield FightRunner(fight_log, partial(self._rules, fight_log))

    @contextmanager
    def _writing(self, expect: int | None) -> Iterator[FightRunner]:
        with self._database.writing() as connection:
            fight_log = FightLog(connection, self.id)
            _require_open(fight_log, expect)
            yield FightRunner(fight_log, partial(self._rules, fight_log))

    @contextmanager
    def _playing_pending(
        self, passing: Collection[str], ask: Ask | None, expect: int | None, as_previewed: bool = False
    ) -> Iterator[tuple[FightRunner, Resolved]]:
        """Play the pending posts in a transaction, which the caller may keep or drop."""

        def play(runner: FightRunner, position: Position) -> Resolved:
            previewed = runner.fight_log.pending.previewed
            passes = passing or (previewed.passing if previewed and as_previewed else ())
            return play_pending(runner, position, passes, ask)

        if ask is None:
            with self._writing(expect) as runner:
                yield runner, play(runner, runner.ongoing())
            return
        # Nobody else should have to wait while dice are rolled by hand, so no transaction is open meanwhile.
        with self._reading() as runner:
            _require_open(runner.fight_log, expect)
            seen, position = runner.fight_log.latest(), runner.ongoing()
        played = play(runner, position)
        with self._writing(expect) as runner:
            if runner.fight_log.latest() != seen:
                raise Stale
            yield runner, played

    def _rules(self, fight_log: FightLog) -> Rulebook:
        rules = rules_now(fight_log, self._folder)
        accept = partial(remedies.ACCEPT_RULE, fight=fight_log.name, several=fight_log.one_of_several)
        refuse_changed(list(changed_since(fight_log.house_rules, rules)), accept)
        return rules


def _require_open(fight_log: FightLog, expect: int | None = None) -> None:
    if expect is not None and expect != fight_log.latest(posts=False):
        raise Stale
    if fight_log.ended:
        raise Refusal(f"The fight {fight_log.name} has ended, and that is final.", "Start another.")


def _note_preview(runner: FightRunner, resolved: Resolved) -> Preview:
    runner.fight_log.keep(pending_after_preview(runner.fight_log.pending, resolved))
    return preview_of(runner, resolved)


def _report_of_entry(runner: FightRunner, step: Step) -> Report:
    """The moderator's report of what an entry did, and of its effect on any pending post."""
    fight_log = runner.fight_log
    told = notices_told(each for each in fight_log.pending.notices if each.entry == fight_log.latest())
    step = with_side_names(replace(step, events=step.events + told))
    return view(ruleset_named(fight_log.ruleset), {}, [step], MODERATOR)


def _side(position: Position, typed: str) -> str:
    """The team of this name, or a new team unless the name looks like a typo."""
    with suppress(Refusal):
        return team_named(position, typed)
    if close := nearest(typed, [*position.teams, *position.teams.values()], 0.75):
        raise Refusal(f"There is no team {quote(typed)}.", f"Did you mean '{close}'?")
    return typed
