"""Everything that can be done to one stored fight."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from kumite import Fight, Refusal, Rulebook, choose
from kumite.hosting.fights import Ask, Dice, restore
from kumite.hosting.posts import refuse_stray_options
from kumite.hosting.reports import MODERATOR, PUBLIC, Report, Step, view
from kumite.words import nearest, quote
from kumite_app.files.campaign import Campaign
from kumite_app.store.database import Database, now
from kumite_app.store.entries import Accepted, Amended, Called, Ended, Joined, Left, Posted, Undid
from kumite_app.store.export import write_export
from kumite_app.store.fight_log import FightLog, Position
from kumite_app.store.house_rules import changed_since, refuse_changed, rules_now
from kumite_app.store.lineups import amended_sheets, joining_sheet
from kumite_app.store.notices import notices_told
from kumite_app.store.posting import Echo, read_new_post
from kumite_app.store.previews import (
    NeedsReview,
    Preview,
    has_unsettled,
    needs_review,
    post_changed,
    preview_of,
    stop_at_later_landing,
    tray_previewed,
)
from kumite_app.store.progress import Progress, progress_of
from kumite_app.store.real_dice import TypedDice
from kumite_app.store.referee import Referee, Undone
from kumite_app.store.reports import report_of, ruleset_named
from kumite_app.store.resolving import Resolved, play_tray
from kumite_app.store.sides import team_named, with_side_names


class Stale(Refusal):
    """The fight has moved on since the caller last looked."""

    def __init__(self) -> None:
        super().__init__("The fight has moved on, so nothing was done.", "See how it stands, and try again.")


class StoredFight:
    """`expect` is a `Progress.step`: given one, a method raises `Stale` if the fight is no longer there.

    `call`, `join`, `leave` and `amend` give the moderator's view of just what they did.
    """

    def __init__(self, folder: Path, database: Database, id: int, name: str) -> None:
        self._folder = folder
        self._database = database
        self.id = id
        self.name = name

    def progress(self) -> Progress:
        with self._reading() as referee:
            return progress_of(referee.fight_log)

    def report(self, viewer: str = PUBLIC, first: int = 1, last: int | None = None) -> Report:
        """Rounds `first` to `last`, by default all. A `first` of -1 is the latest round played."""
        with self._reading() as referee:
            return report_of(referee.fight_log, viewer, first, last)

    def current(self, dice: Dice | None = None) -> Fight:
        """A copy of the fight as it stands, to read or play on. It never has the secret seed."""
        with self._reading() as referee:
            position, rules = referee.fight_log.position(), referee.rules
        with rules.blaming():
            fight = restore(rules, position.saved, dice or Dice(""))
        if position.state != "ongoing":
            fight.finish(position.winner)
        return fight

    def changed_rules(self) -> list[str]:
        """The house rules whose edits stop the fight until they are accepted."""
        with self._reading() as referee:
            recorded = referee.fight_log.house_rules
            return list(changed_since(recorded, self._rules_now(referee.fight_log))) if recorded else []

    def export(self, viewer: str = PUBLIC) -> str:
        with self._reading() as referee:
            return write_export(referee, choose(viewer, (PUBLIC, MODERATOR), "export for the view"))

    def preview(self, fighter: str, text: str, round: int | None = None) -> Echo:
        """What `post` would say, with nothing stored."""
        with self._reading() as referee:
            _require_open(referee.fight_log)
            return _echo(referee, fighter, text, round)

    def post(self, fighter: str, text: str, round: int | None = None, expect: int | None = None) -> Echo:
        """Check a post and keep it, in place of any earlier one. It is refused if it is not for `round`."""
        with self._writing(expect) as referee:
            echo = _echo(referee, fighter, text, round)
            referee.post(Posted(when=now(), fighter=echo.fighter, round=echo.round, text=text))
        return echo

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
        with self._playing_tray(passing, ask, expect, publish) as (referee, resolved, passing):
            changed = post_changed(referee.fight_log.tray)
            if not (changed or has_unsettled(resolved) if publish else needs_review(resolved)):
                return _keep(referee, resolved)
            preview = _note_preview(referee, resolved, passing)
        raise NeedsReview(preview, publish)

    def preview_round(
        self, passing: Collection[str] = (), ask: Ask | None = None, expect: int | None = None
    ) -> Preview:
        """What `resolve` would publish. The record stays as it is, and typed dice are kept for the round."""
        with self._playing_tray(passing, ask, expect) as (referee, resolved, passing):
            return _note_preview(referee, resolved, passing)

    def open_preview(self) -> Preview | None:
        """The last preview, with any call made since. None once it is published, or a post has changed."""
        with self._reading() as referee:
            tray, position = referee.fight_log.tray, referee.fight_log.position()
            if not tray.previewed or post_changed(tray) or position.state != "ongoing":
                return None
            try:
                resolved = play_tray(referee, position, tray.previewed.passing, None, now())
            except Refusal:  # As when someone has joined since. The next resolve says what is wrong.
                return None
            stop_at_later_landing(resolved)
            return preview_of(referee, resolved)

    def call(self, text: str, expect: int | None = None) -> Report:
        """Make a call such as `damage Ren 5 --why "fell"`, or keep it for the moment that it names."""
        refuse_stray_options(text)
        with self._writing(expect) as referee:
            return _moderators(referee, referee.call(Called(when=now(), text=text)))

    def join(
        self,
        name: str,
        team: str | None = None,
        file: Path | None = None,
        ask: Ask | None = None,
        expect: int | None = None,
    ) -> Report:
        """Bring in a character, on the side of a team or a fighter. By default, the sheet's own team."""
        with self._reading() as referee:
            _require_open(referee.fight_log, expect)
            position = referee.ongoing()
        with referee.playing(position) as fight:
            sheet = joining_sheet(Campaign(self._folder), fight, name, file)
        sheet = sheet.but(team=_side(position, team) if team else sheet.team or sheet.name)
        dice = TypedDice(referee.fight_log.seed, ask=ask)
        if ask:
            with referee.playing(position, dice) as fight:
                fight.join(sheet)
        with self._writing(expect) as referee:
            return _moderators(
                referee, referee.join(Joined(when=now(), dice=dice.typed, sheet=sheet.written()))
            )

    def leave(self, name: str, why: str = "", expect: int | None = None) -> Report:
        with self._writing(expect) as referee:
            return _moderators(referee, referee.leave(Left(when=now(), fighter=name, why=why)))

    def amend(
        self, name: str, why: str = "", file: Path | None = None, expect: int | None = None
    ) -> Report | None:
        """Reload a fighter's sheet, or one technique, from its file. None if the file has nothing new."""
        with self._writing(expect) as referee:
            with referee.playing(referee.ongoing()) as fight:
                sheets = amended_sheets(Campaign(self._folder), fight, name, file, referee.fight_log.source)
            if not sheets:
                return None
            return _moderators(referee, referee.amend(Amended(when=now(), sheets=sheets, why=why)))

    def undo(self, why: str = "", expect: int | None = None) -> Undone:
        with self._writing(expect) as referee:
            return referee.undo(Undid(when=now(), why=why))

    def accept(self, rule: str, expect: int | None = None) -> None:
        """Play on by a house rule as it now stands."""
        with self._writing(expect) as referee:
            recorded = referee.fight_log.house_rules
            rule = choose(rule, recorded, "house rule in this fight named")
            changed = changed_since(recorded, self._rules_now(referee.fight_log))
            if rule not in changed:
                raise Refusal(f"The house rule {rule} has not changed.")
            referee.accept(Accepted(when=now(), rule=rule, was=recorded[rule], now=changed[rule]))

    def end(self, winner: str | None = None, expect: int | None = None) -> Progress:
        """Close the fight for good, which reveals its seed."""
        with self._writing(expect) as referee:
            referee.end(Ended(when=now(), winner=winner))
            return progress_of(referee.fight_log)

    @contextmanager
    def _reading(self) -> Iterator[Referee]:
        with self._database.reading() as connection:
            fight_log = FightLog(connection, self.id)
            yield Referee(fight_log, partial(self._rules, fight_log))

    @contextmanager
    def _writing(self, expect: int | None) -> Iterator[Referee]:
        with self._database.writing() as connection:
            fight_log = FightLog(connection, self.id)
            _require_open(fight_log, expect)
            yield Referee(fight_log, partial(self._rules, fight_log))

    @contextmanager
    def _playing_tray(
        self, passing: Collection[str], ask: Ask | None, expect: int | None, as_previewed: bool = False
    ) -> Iterator[tuple[Referee, Resolved, Collection[str]]]:
        """A transaction in which to keep or drop the tray's steps, with those steps and their passes."""

        def play(referee: Referee, position: Position) -> tuple[Resolved, Collection[str]]:
            previewed = referee.fight_log.tray.previewed
            passes = passing or (previewed.passing if as_previewed and previewed else ())
            resolved = play_tray(referee, position, passes, ask, now())
            stop_at_later_landing(resolved)
            return resolved, passes

        if ask is None:
            with self._writing(expect) as referee:
                yield referee, *play(referee, referee.ongoing())
            return
        # Nobody else should have to wait while dice are rolled by hand, so no transaction is open meanwhile.
        with self._reading() as referee:
            _require_open(referee.fight_log, expect)
            seen, position = referee.fight_log.latest(), referee.ongoing()
        played = play(referee, position)
        with self._writing(expect) as referee:
            if referee.fight_log.latest() != seen:
                raise Stale
            yield referee, *played

    def _rules_now(self, fight_log: FightLog) -> Rulebook:
        return rules_now(fight_log.ruleset, list(fight_log.house_rules), self._folder)

    def _rules(self, fight_log: FightLog) -> Rulebook:
        rules = self._rules_now(fight_log)
        refuse_changed(list(changed_since(fight_log.house_rules, rules)), f"{fight_log.command} accept")
        return rules


def _require_open(fight_log: FightLog, expect: int | None = None) -> None:
    if expect is not None and expect != fight_log.latest(posts=False):
        raise Stale
    if fight_log.ended:
        raise Refusal(f"The fight {fight_log.name} has ended, and that is final.", "Start another.")


def _echo(referee: Referee, fighter: str, text: str, round: int | None) -> Echo:
    position = referee.ongoing()
    with referee.playing(position) as fight:
        return read_new_post(fight, position, referee.fight_log.tray, fighter, text, round)


def _keep(referee: Referee, resolved: Resolved) -> Resolved:
    for entry, outcome in resolved.steps:
        referee.record(entry, outcome)
    return resolved


def _note_preview(referee: Referee, resolved: Resolved, passing: Collection[str]) -> Preview:
    referee.fight_log.keep(tray_previewed(referee.fight_log.tray, resolved, list(passing)))
    return preview_of(referee, resolved)


def _moderators(referee: Referee, step: Step) -> Report:
    """What an entry did, and then what that has done to any post."""
    fight_log = referee.fight_log
    told = notices_told(each for each in fight_log.tray.notices if each.entry == fight_log.latest())
    step = with_side_names(replace(step, events=step.events + told))
    return view(ruleset_named(fight_log.ruleset), {}, [step], MODERATOR)


def _side(position: Position, typed: str) -> str:
    """A team in the fight, or a new one unless its name looks like a slip."""
    with suppress(Refusal):
        return team_named(position, typed)
    if close := nearest(typed, [*position.teams, *position.teams.values()], 0.75):
        raise Refusal(f"There is no team {quote(typed)}.", f"Did you mean '{close}'?")
    return typed
