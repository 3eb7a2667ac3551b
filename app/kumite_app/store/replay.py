"""Playing a log again, in a store that lasts only as long as it is needed."""

import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import assert_never

from kumite import Refusal, Rulebook, fold
from kumite.refusals import Problem, under
from kumite_app import remedies
from kumite_app.files.rules import load_rules
from kumite_app.store import log_entries as log
from kumite_app.store.export_file import Export, Given
from kumite_app.store.fight_log import FightLog, Pace, StepResult
from kumite_app.store.fight_runner import FightRunner
from kumite_app.store.house_rules import changed_since, refuse_changed
from kumite_app.store.log_entries import LogEntry
from kumite_app.store.resolving import play_next
from kumite_app.store.schema import lay_out


def rules_for(export: Export, rule_files: Sequence[Path], accepted: Collection[str]) -> Rulebook:
    """The export's rules: installed, in the campaign in this folder, or among the files given."""
    rules = load_rules(export.ruleset, export.house_rules, Path(), rule_files)
    recorded = {name: export.house_rule_hashes.get(name, "") for name in export.house_rules}
    changed = [name for name in changed_since(recorded, rules) if fold(name) not in map(fold, accepted)]
    with under("house_rules"):
        refuse_changed(changed, remedies.ACCEPT_RULE_IN_REPLAY)
    return rules


def log_of(export: Export) -> list[LogEntry]:
    """The log, with the set-up put back in its first entry."""
    start, *rest = export.log
    if not isinstance(start, log.Start):
        raise Refusal("The log doesn't open with the fight's start.", where=("log",))
    return [start.but(rulings=export.rulings, scene=export.scene, fighters=export.fighters), *rest]


@contextmanager
def replaying(
    rules: Rulebook,
    seed: str,
    entries: Sequence[LogEntry],
    given: Sequence[Given] = (),
    refused: list[tuple[int, Problem]] | None = None,
) -> Iterator[FightRunner]:
    """Replay a log. If `refused` is given, a refused entry is put there and ends the replay."""
    with closing(sqlite3.connect(":memory:")) as connection:
        lay_out(connection)
        fight_log = FightLog.create(
            connection, {}, name="replayed", ruleset=rules.ruleset.name, version="", seed=seed
        )
        runner = FightRunner(fight_log, lambda: rules)
        outcomes = {each.entry: StepResult(each.position, each.step) for each in given}
        trusted_until = max(
            (at for at, entry in enumerate(entries) if isinstance(entry, log.Accepted)), default=0
        )
        for place, entry in enumerate(entries):
            with under("log", place):
                if runner.fight_log.ended or (place and isinstance(entry, log.Start)):
                    raise Refusal("This entry can't come here: a fight starts once, and its end is final.")
                try:
                    if place < trusted_until and place in outcomes:
                        runner.record(entry, outcomes[place])
                    elif place < trusted_until and isinstance(entry, log.Posted):
                        runner.post(entry)
                    else:
                        carry_out(runner, entry)
                except Refusal as refusal:
                    if refused is None or not place:
                        raise
                    why = " ".join(problem.cause for problem in refusal.problems)
                    number = runner.fight_log.position().round
                    cause = f"In round {number}, this release refuses a {entry.do}: {why}"
                    refused.append((number, Problem(cause, "", ("log", place))))
                    break
        yield runner


def _play_again(runner: FightRunner, entry: log.Played) -> None:
    position, pending = runner.ongoing(), runner.fight_log.pending
    if runner.fight_log.pace != Pace():  # Such a fight hands back a post that has become illegal.
        unplayed = {*entry.passed, *entry.npc_posts}
        posts = {n: p for n, p in pending.posts.items() if n not in unplayed or p.round != position.round}
        runner.fight_log.keep(pending := pending.but(posts=posts))
    played = play_next(runner, position, pending, entry.passed, entry.dice, None, entry.late, entry.npc_posts)
    runner.record(*played)


def carry_out(runner: FightRunner, entry: LogEntry) -> None:
    match entry:
        case log.Start():
            runner.start(entry)
        case log.Posted():
            echo = runner.echo(entry.fighter, entry.text, entry.round, new=False)
            runner.post(entry.but(fighter=echo.fighter))
        case log.Played():
            _play_again(runner, entry)
        case log.Called():
            runner.call(entry)
        case log.Joined():
            runner.join(entry)
        case log.Left():
            runner.leave(entry)
        case log.Amended():
            runner.amend(entry)
        case log.Undid():
            runner.undo(entry)
        case log.Accepted():
            runner.accept(entry)
        case log.Ended():
            runner.end(entry)
        case _:
            assert_never(entry)
